//! Whom an incident strikes, and who was behind it.

use kinstead_civic::{Incident, Suspect, VictimGroup};
use kinstead_daily_life::Location;
use kinstead_foundation::{DistrictId, PersonId, Seq};
use kinstead_state::{State, site_to_tile};

/// One of those who have turned to crime.
pub(super) fn find_culprit(
    state: &State,
    district: DistrictId,
    bound_to_happen: bool,
) -> Option<PersonId> {
    let rules = &state.content().civic;
    let chance = state.dice(state.civic().districts()[district].key(), "culprit").key();
    let adults = state.indexes().residents.aged(rules.suspects_ages(), state.now(), chance);
    let suspects = adults.filter(|it| state.business_of(*it).is_none()).map(|person| Suspect {
        person,
        is_local: state
            .households()
            .home_of(person)
            .is_none_or(|home| state.district_of(home) == Some(district)),
        is_lawless: motive(state, person).is_some(),
        recklessness: state.people()[person].traits.recklessness().into(),
    });
    rules.choose_culprit(suspects, bound_to_happen)
}

/// The entry by which someone turned to crime, if they have not left it since.
pub(super) fn motive(state: &State, person: PersonId) -> Option<Seq> {
    let mut held = state.active_states().of(person).iter();
    held.find(|it| state.content().events.states[it.state].lawless).map(|it| it.cause)
}

/// The residents whom an incident could strike, in the order in which it would.
pub(super) fn exposed(state: &State, incident: &Incident, among: VictimGroup) -> Vec<PersonId> {
    let homes = incident.building.into_iter().flat_map(|it| state.dwellings().households_in(it));
    let mut people: Vec<PersonId> = match among {
        VictimGroup::Occupants => {
            let places = homes
                .map(|it| Location::Home(*it))
                .chain(incident.business.map(Location::Business));
            places.flat_map(|place| state.daily_life().people_at(place)).collect()
        }
        VictimGroup::Keepers => {
            let owner = incident.business.and_then(|it| state.businesses()[it].owner);
            homes
                .flat_map(|it| state.custody().adults(&state.households()[*it].members))
                .chain(owner)
                .collect()
        }
        VictimGroup::Customers => {
            let buys_there = |id| {
                let haunt = |counter| {
                    state.daily_life().household(id).and_then(|hearth| hearth.usual_shop(counter))
                };
                (0..state.content().daily.counters.len())
                    .filter_map(haunt)
                    .any(|it| Some(it) == incident.business)
            };
            state
                .households()
                .iter()
                .filter(|(id, _)| buys_there(*id))
                .flat_map(|(_, it)| it.members.clone())
                .collect()
        }
        VictimGroup::Neighbours => {
            let near = site_to_tile(incident.at)
                .within(state.content().civic.neighbourhood())
                .filter_map(|it| state.map().building_at(it));
            near.flat_map(|home| state.residents_of(home)).collect()
        }
    };
    let chance = state.dice(site_to_tile(incident.at).key(), "victims").key();
    people.retain(|person| state.households().is_resident(*person));
    people.sort_by_cached_key(|person| state.people()[*person].key.and(chance));
    people
}
