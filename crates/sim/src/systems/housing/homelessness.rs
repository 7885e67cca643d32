//! Losing a home, and finding a roof again.

use kinstead_foundation::{BuildingId, Cents, PersonId, Seq};
use kinstead_genealogy::Party;
use kinstead_housing::Means;
use kinstead_state::State;

use crate::consequence::{Consequence, Destination, Movers};
use crate::town::{Town, system};

system!(Homelessness changes nothing);

/// Sends people to an empty dwelling, or else to kin, or else onto the street.
pub(crate) fn turn_out(town: &mut Town<Homelessness>, party: Party, cause: Seq) {
    let present = town.households().home_of(party[0]);
    let stands = |home| town.map()[home].demolished.is_none() && Some(home) != present;
    let dwelling = town.find_dwelling(party[0]).map(Destination::Dwelling);
    let to = dwelling.or_else(|| town.custody().find_host(&party, stands).map(Destination::With));
    town.queue(Consequence::moving(
        Movers::Party(party),
        to.unwrap_or(Destination::Homeless),
        cause,
    ));
}

/// The latest household goes first.
pub(crate) fn evacuate(
    town: &mut Town<Homelessness>,
    building: BuildingId,
    room_for: usize,
    cause: Seq,
) {
    let households = town.dwellings().households_in(building);
    if let Some(latest) = households.iter().skip(room_for).next_back() {
        let party = town.custody().with_household(town.households()[*latest].members[0]);
        turn_out(town, party, cause);
        town.queue(Consequence::Evacuate { building, room_for, cause });
    }
}

/// Looks for a roof for each homeless household, longest waiting first. An `offer` is one home and
/// the entry that made it free; with none, they search the town.
pub(crate) fn rehouse_all(town: &mut Town<Homelessness>, offer: Option<(BuildingId, Seq)>) {
    let homeless = town.households().iter().map(|(_, it)| it).filter(|it| it.home.is_none());
    let mut waiting =
        Vec::from_iter(homeless.map(|it| (it.since, it.key, it.members[0], it.cause)));
    waiting.sort_unstable();
    for (_, _, member, lost_home) in waiting {
        town.queue(Consequence::Rehouse { member, lost_home, offer });
    }
}

pub(crate) fn rehouse(
    town: &mut Town<Homelessness>,
    member: PersonId,
    lost_home: Seq,
    offer: Option<(BuildingId, Seq)>,
) {
    let party = town.custody().with_household(member);
    let mut causes = vec![lost_home];
    let to = match offer {
        Some((home, freed)) => {
            causes.push(freed);
            (town.empty_dwellings(home) > 0).then_some(Destination::Dwelling(home))
        }
        // No landlord takes back a tenant on the day of the eviction.
        None if town.log()[lost_home].minute == town.now() => None,
        None => {
            causes.extend(town.hirings_since(&party, lost_home));
            search(town, &party, lost_home)
        }
    };
    if let Some(to) = to {
        town.queue(Consequence::Move { movers: Movers::Party(party), to, causes });
    }
}

/// An empty dwelling, for which the evicted must show that they can pay. Failing that a spare
/// room with strangers, who want a lodger with an income. Kin and friends have to be asked.
fn search(state: &State, party: &[PersonId], lost_home: Seq) -> Option<Destination> {
    let rules = &state.content().housing;
    let means = Means {
        income: state.household_income(party),
        savings: state.ledger().savings(party),
        needs: state.cost_of_needs(party),
    };
    let was_evicted = state.log()[lost_home].kind == state.content().kinds.evicted;
    if let Some(home) = state.find_dwelling(party[0])
        && (!was_evicted || rules.can_pay_rent(state.rent(home), means))
    {
        return Some(Destination::Dwelling(home));
    }
    let mut dice = state.dice(state.people()[party[0]].key, "spare room");
    if !rules.is_room_offered(&mut dice) {
        return None;
    }
    let landlord = state.custody().find_landlord(party, &state.indexes().residents, dice.key());
    landlord.filter(|_| rules.can_pay_rent(Cents::ZERO, means)).map(Destination::With)
}
