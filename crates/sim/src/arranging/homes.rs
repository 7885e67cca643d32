//! Which dwellings an effect could be about, and whether it is possible with one.

use kinstead_daily_life::Improvement;
use kinstead_events::{About, Entry, HomeEffect, Place, Reach};
use kinstead_foundation::{BuildingId, Cents, PersonId};
use kinstead_state::State;

use crate::systems::housing::{furnishing, remodelling};

/// The buildings that someone would think of or, for the player, all that there are. It is `None` for
/// what is only ever done with their own home.
pub(super) fn candidates(
    state: &State,
    effect: HomeEffect,
    person: PersonId,
    reach: Reach,
) -> Option<Vec<BuildingId>> {
    let own = state.households().home_of(person);
    let all: Vec<_> = match (effect, reach) {
        (HomeEffect::BuyHome, Reach::InMind(_)) => {
            own.into_iter().chain(state.homes_viewed(person)).collect()
        }
        (HomeEffect::BuyToLet, Reach::InMind(_)) => state.lettings_heard_of(person).collect(),
        (HomeEffect::BuyHome | HomeEffect::BuyToLet, Reach::All) => {
            state.homes_for_sale().map(|(it, _)| it.building).collect()
        }
        (HomeEffect::ListSpareHome | HomeEffect::MoveIntoSpareHome, _) => {
            state.spare_homes(person).map(|it| it.building).collect()
        }
        _ => return None,
    };
    let mut seen = std::collections::BTreeSet::new();
    Some(all.into_iter().filter(|it| seen.insert(*it)).collect())
}

/// The building that an entry is about, or else the first that would do, with the entry's details.
pub(super) fn arrange(state: &State, effect: HomeEffect, entry: &Entry) -> Option<Details> {
    let person = entry.people[0];
    let buildings = match entry.place {
        _ if !state.people().is_of_age(person, state.now()) => return None,
        Some(Place::Building(building)) => vec![building],
        _ => candidates(state, effect, person, Reach::InMind(1))
            .unwrap_or_else(|| Vec::from_iter(state.households().home_of(person))),
    };
    buildings.into_iter().find_map(|it| details(state, effect, person, it))
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Details {
    pub(super) building: BuildingId,
    pub(super) sum: Option<Cents>,
    pub(super) about: Option<About>,
}

fn details(
    state: &State,
    effect: HomeEffect,
    person: PersonId,
    building: BuildingId,
) -> Option<Details> {
    let mut about = None;
    let sum = match effect {
        HomeEffect::BuyHome => Some(state.home_purchase(person, building)?.price),
        HomeEffect::BuyToLet => Some(state.letting_purchase(person, building)?.price),
        HomeEffect::ListSpareHome => {
            Some(state.price_of(state.spare_home_in(person, building, false)?))
        }
        HomeEffect::MoveIntoSpareHome => {
            state.spare_home_in(person, building, true).map(|_| None)?
        }
        HomeEffect::SellHome => {
            let (dwelling, _) = state.own_home(person)?;
            let price = state.quick_price_of(dwelling);
            let in_hand = state.ledger().savings(&state.custody().with_partner(person));
            (state.proceeds_of(dwelling, price) + in_hand >= Cents::ZERO).then_some(Some(price))?
        }
        HomeEffect::AddStorey => {
            let home = state.floor_plan(state.interior_of(person)?)?;
            // Drawing up a storey is slow, so the price is tried first.
            let price = state.content().daily.interiors.price_of_a_storey(home);
            (price <= state.household_savings(person)).then_some(())?;
            Some(remodelling::quote(state, person, Some(&Improvement::AddStorey)).ok()?.0.price)
        }
        HomeEffect::BuyFurniture => {
            // Nothing can be delivered to a home with no road.
            state.households().home_of(person).filter(|it| !state.map().is_cut_off(*it))?;
            None
        }
        HomeEffect::WearOutFurniture => {
            about = Some(About::Object(furnishing::next_to_wear_out(state, person)?.1));
            None
        }
    };
    Some(Details { building, sum, about })
}
