//! The layers of homes: their prices, who owns them, and which can be had.

use kinstead_sim::{BuildingId, Cents, Tenure, World};

/// Where each band after the first begins, in dollars.
const PRICE_BANDS: [i64; 3] = [130_000, 180_000, 250_000];

pub(super) fn price(world: &World, home: BuildingId) -> Option<(usize, String)> {
    let dwelling = world.dwellings_in(home).next()?;
    let price = world.price_of(dwelling);
    let band = PRICE_BANDS.partition_point(|from| Cents::dollars(*from) <= price);
    Some((band, format!("{price} to buy, or {} a month to rent", world.rent_of(dwelling))))
}

pub(super) fn tenure(world: &World, home: BuildingId) -> Option<(usize, String)> {
    let tenures = Vec::from_iter(
        world.dwellings().households_in(home).iter().filter_map(|it| world.tenure(*it)),
    );
    let owners = tenures.iter().filter(|it| **it == Tenure::Own).count();
    let band = match (*tenures.first()?, owners) {
        (Tenure::Social, 0) => 0,
        (_, 0) => 1,
        _ => 2 + usize::from(owners == tenures.len()),
    };
    Some((band, format!("{owners} of {} households here own their home", tenures.len())))
}

pub(super) fn on_offer(world: &World, home: BuildingId) -> Option<(usize, String)> {
    let offers = world.dwellings_in(home).filter_map(|it| {
        let is_empty = world.dwellings().occupant(it).is_none() && world.empty_dwellings(home) > 0;
        Some(match (world.asking_price(it), is_empty) {
            (Some(price), true) => {
                (2, format!("For sale at {price}, or to let at {} a month", world.rent_of(it)))
            }
            (None, true) => (1, format!("To let at {} a month", world.rent_of(it))),
            (price, false) => (0, format!("For sale at {}, with its tenants", price?)),
        })
    });
    offers.max_by_key(|(band, _)| *band)
}
