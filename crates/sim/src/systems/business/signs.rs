//! Keeping up the signs on the map, and letting them to businesses.

use kinstead_economy::{Business, SignKind};
use kinstead_foundation::Key;
use kinstead_world_grid::SignLocation;

use crate::town::{Town, system};

system!(Advertising changes signs; reads map, households, businesses);

/// Counts the month's views, makes up the stock, and lets what is empty.
pub(crate) fn tend(town: &mut Town<Advertising>) {
    let content = town.content;
    let terms = &content.taxi.signs;
    let now = town.now();
    let chance = town.dice(Key(0), "signs").key();
    let Sections { signs, map, households, businesses } = town.edit();
    signs.count_views(terms, |at| map.load(map[at].doorstep()));
    signs.remove_at(|at| map[at].demolished.is_some());

    let pitches = [
        Some(SignLocation::Central),
        Some(SignLocation::Roadside),
        Some(SignLocation::Shopfront),
        None,
    ];
    for (medium, pitch) in SignKind::ALL.into_iter().zip(pitches) {
        let wanted = signs.shortfall(terms, medium, households.resident_count());
        let taken = Vec::from_iter(signs.all().iter().filter_map(|it| it.at));
        let places = match pitch {
            Some(pitch) if wanted > 0 => {
                map.sign_locations(pitch, wanted, &taken).into_iter().map(Some).collect()
            }
            _ => vec![None; wanted],
        };
        places.into_iter().for_each(|at| signs.add(medium, at));
    }

    let has_a_counter = |it: &Business| {
        let sells = content.businesses.blueprints[it.blueprint].sells;
        content.daily.counter_goods().any(|(_, good)| Some(good) == sells)
    };
    let sellers = Vec::from_iter(businesses.open().filter(|(_, it)| has_a_counter(it)));
    signs.renew_leases(terms, &sellers, (now, chance));
}
