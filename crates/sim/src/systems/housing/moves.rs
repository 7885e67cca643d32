//! The one routine by which anyone changes household, home or town.

use kinstead_events::{LifeMoment, Place};
use kinstead_foundation::{DwellingId, HouseholdId, PersonId, Seq};
use kinstead_genealogy::Party;
use kinstead_state::State;

use crate::consequence::{Consequence, Destination, Moved, Movers};
use crate::town::{Town, system};

system!(Moves changes households, dwellings, census);

pub(crate) fn begin(town: &mut Town<Moves>, movers: &Movers, to: Destination, causes: Vec<Seq>) {
    let party = match *movers {
        Movers::Party(ref party) => party.clone(),
        Movers::HouseholdOf(member) => town.custody().with_household(member),
        Movers::FamilyOf(adult) => town.custody().with_family(adult),
        Movers::WithWards(adult) => town.custody().with_wards(adult),
    };
    let cause = record_move(town, &party, to, causes);
    carry_out(town, party, to, cause);
}

pub(crate) fn carry_out(town: &mut Town<Moves>, party: Party, to: Destination, cause: Seq) {
    let moved = Moved {
        old_household: town.households().id_of(party[0]),
        old_home: town.interior_of(party[0]),
        lived_with_a_parent: party
            .iter()
            .copied()
            .filter(|it| town.custody().lives_with_parent(*it))
            .collect(),
        party,
        to,
        cause,
    };
    let now = town.now();
    let household = household_at(town, &moved.party, to, cause);
    for person in moved.party.iter().copied() {
        let Some(household) = household else {
            town.queue(Consequence::LeaveTown { person, party: moved.party.clone(), cause });
            continue;
        };
        if let Some(emptied) = town.edit().households.join(person, household, now) {
            town.edit().dwellings.move_out(emptied);
        }
        town.queue(Consequence::CheckCommute { person, cause });
        town.queue(Consequence::FindSchoolSeat { child: person });
    }
    town.queue(Consequence::FinishMove { moved: Box::new(moved) });
}

/// Sees to both homes, and to whoever was left behind.
pub(crate) fn finish(town: &mut Town<Moves>, moved: &Moved) {
    let Moved { ref party, cause, .. } = *moved;
    let leader = party[0];
    if let Destination::Dwelling(home) = moved.to {
        town.queue(Consequence::Relist { home });
        town.queue(Consequence::MakeFitToLet { tenant: leader });
    }
    if let Some(from) = moved.old_home {
        town.queue(Consequence::Relist { home: from.building });
        town.queue(Consequence::MoveFurniture { mover: leader, from });
        town.queue(Consequence::SellLostDwellings { building: from.building, cause });
        let deed = town.deeds().get(DwellingId { building: from.building, unit: from.dwelling });
        if let Some(owner) = deed.map(|it| it.owner).filter(|it| party.contains(it)) {
            town.announce(LifeMoment::HomeToSpare, owner, None, Some(cause));
        }
    }
    for person in moved.lived_with_a_parent.iter().copied() {
        if !town.custody().lives_with_parent(person) && is_adult(town, person) {
            town.announce(LifeMoment::LeftParents, person, None, Some(cause));
        }
    }
    match moved.old_household {
        Some(household) if is_adult(town, leader) => {
            if town.households().id_of(leader) != Some(household) {
                town.edit().households.record_loss(household, cause);
            }
            town.queue(Consequence::FindGuardians { household, cause });
        }
        // A child moves alone only to a guardian, and whatever sent them sees to the others.
        Some(_) => {}
        None => welcome(town, party, cause),
    }
}

pub(crate) fn leave_household(town: &mut Town<Moves>, person: PersonId, cause: Seq) {
    let now = town.now();
    let Some(household) = town.households().id_of(person) else { return };
    if let Some(emptied) = town.edit().households.remove(person) {
        town.edit().dwellings.move_out(emptied);
    }
    if town.people()[person].is_alive() {
        town.edit().households.end_stay(person, now);
    } else if town.people().is_of_age(person, now) {
        town.edit().households.record_loss(household, cause);
    }
}

/// A child who comes with other kin, or whose parent has just come, goes to live with the parent.
fn welcome(town: &mut Town<Moves>, newcomers: &[PersonId], cause: Seq) {
    for person in newcomers.iter().copied() {
        town.queue(Consequence::EnterTown { person, cause });
    }
    let children = newcomers.iter().flat_map(|it| town.people().children(*it));
    for person in Party::from_iter(newcomers.iter().chain(children).copied()) {
        town.queue(Consequence::Reunite { person, cause });
    }
}

fn record_move(
    town: &mut Town<Moves>,
    party: &[PersonId],
    to: Destination,
    causes: Vec<Seq>,
) -> Seq {
    let kinds = &town.content.kinds;
    let leader = party[0];
    let old_home = town.households().home_of(leader);
    let new_home = match to {
        Destination::With(host) => town.households().home_of(host),
        Destination::Dwelling(home) => Some(home),
        Destination::Homeless | Destination::Away => None,
    };
    let (kind, home) = match to {
        _ if !town.households().is_resident(leader) => (kinds.arrived, new_home),
        Destination::Away => (kinds.left_town, old_home),
        Destination::With(guardian) if !is_adult(town, leader) => {
            town.queue(Consequence::Foster { ward: leader, guardian });
            let entry = town.entry(kinds.taken_in, &[leader, guardian]);
            return town.record(entry.because(causes));
        }
        _ => match (old_home, new_home) {
            (None, None) => (kinds.stayed_homeless, None),
            (Some(_), None) => (kinds.lost_home, old_home),
            (None, Some(_)) => (kinds.rehoused, new_home),
            (Some(_), Some(_)) => (kinds.moved, new_home),
        },
    };
    if kind == kinds.rehoused {
        town.edit().census.this_month.rehousings += 1;
    }
    let entry = town.entry(kind, party).at(home.map_or(Place::Town, Place::Building));
    town.record_for_all(entry.because(causes))
}

/// The household that the party ends up in. One that moves whole stays the same household.
fn household_at(
    town: &mut Town<Moves>,
    party: &[PersonId],
    to: Destination,
    cause: Seq,
) -> Option<HouseholdId> {
    let dwelling = match to {
        Destination::Away => return None,
        Destination::With(host) => return town.households().id_of(host),
        Destination::Dwelling(home) => {
            let own = party.iter().find_map(|it| town.spare_home_in(*it, home, true));
            Some(own.unwrap_or_else(|| town.dwellings().first_empty(home)))
        }
        Destination::Homeless => None,
    };
    let now = town.now();
    let key = town.people()[party[0]].key.with(now.0);
    let Sections { households, dwellings, .. } = town.edit();
    let whole =
        households.id_of(party[0]).filter(|own| households[*own].members.len() == party.len());
    let household = whole.unwrap_or_else(|| households.create(key, now, cause));
    if let Some(old) = households[household].dwelling() {
        dwellings.move_out(old);
    }
    if let Some(new) = dwelling {
        dwellings.move_in(new, household);
    }
    households.set_dwelling(household, dwelling, now, cause);
    Some(household)
}

fn is_adult(state: &State, person: PersonId) -> bool {
    state.people()[person].is_adult(state.now())
}
