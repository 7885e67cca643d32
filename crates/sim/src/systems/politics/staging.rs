//! What a scenario does to a town's people and businesses.

use kinstead_economy::LotKind;
use kinstead_events::Place;
use kinstead_foundation::{Key, Span, StateId};
use kinstead_world_grid::Works;

use crate::consequence::{Consequence, Destination, Movers};
use crate::deliberating::taking_up;
use crate::town::{Town, system};

system!(Staging changes politics, map, construction);

/// The owners of the largest works give notice.
pub(crate) fn doom(town: &mut Town<Staging>, count: usize, notice: Span) {
    let is_a_works = |it: &_| {
        town.blueprint(*it).sells.is_some()
            && town.blueprint(*it).premises.ground() == LotKind::Industrial
    };
    let mut works = Vec::from_iter(town.businesses().open_ids().into_iter().filter(is_a_works));
    works.sort_by_key(|it| {
        (std::cmp::Reverse(town.workforce().staff(*it).count()), town.businesses()[*it].key)
    });
    for business in works.into_iter().take(count) {
        let entry = town.entry(town.content.kinds.closure_announced, &[]);
        let entry =
            town.record_for_business(business, entry.with_count((notice.0 / Span::DAY.0) as usize));
        let day = town.now() + notice;
        town.edit().politics.doomed.push((business, day, entry));
    }
}

/// The owners take the machines and pull the building down, so nobody can take it on.
pub(crate) fn close_the_doomed(town: &mut Town<Staging>) {
    let now = town.now();
    for (business, _, cause) in town.politics().doomed.clone().into_iter().filter(|it| it.1 <= now)
    {
        town.edit().politics.doomed.retain(|it| it.0 != business);
        if town.businesses()[business].closed.is_none() {
            let at = town.map()[town.businesses()[business].building].tile;
            let Sections { map, construction, .. } = town.edit();
            map.apply_construction(Works::Clearance { at }, now);
            construction.is_pending = true;
            town.queue(Consequence::CloseBusiness { business, cause });
        }
    }
}

/// The household is the `nth` to come.
pub(crate) fn bring_household(town: &mut Town<Staging>, nth: usize) {
    let mut dice = town.dice(Key(nth as u64), "drawn by the boom");
    let (people, now) = (town.people(), town.now());
    let (is_resident, can_work) =
        (|it| town.households().is_resident(it), |it| people.age(it, now) < 55);
    if let Some(party) = town.elsewhere().draw_household(
        people,
        &town.content.demography,
        now,
        &mut dice,
        is_resident,
        can_work,
    ) {
        town.queue(Consequence::moving(
            Movers::Party(party.into()),
            Destination::Homeless,
            town.info().founded,
        ));
    }
}

pub(crate) fn stir(town: &mut Town<Staging>, goal: StateId, under: i32) {
    let Some(goal) = town.content.minds.goal(goal) else { return };
    for person in town.residents_in(None) {
        let is_of_the_age =
            town.is_a_voter(person) && town.people().age(person, town.now()) < under;
        if let Some(entry) = taking_up(town, goal, person, None).filter(|_| is_of_the_age) {
            town.queue(Consequence::FormGoal { entry: Box::new(entry.at(Place::Town)) });
        }
    }
}
