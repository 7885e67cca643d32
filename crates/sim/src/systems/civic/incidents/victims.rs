//! Whom an incident strikes, and who was behind it.

use kinstead_civic::{Incident, Suspect, VictimGroup};
use kinstead_daily_life::Location;
use kinstead_foundation::{DistrictId, PersonId, Seq};
use kinstead_state::{State, site_to_tile};

/// One of a few adults of a district.
pub(super) fn find_culprit(state: &State, district: DistrictId) -> Option<PersonId> {
    culprit_if(state, district, None)
}

/// The loss of a culprit's job, if with it the culprit would have been someone else.
pub(super) fn motive(state: &State, district: DistrictId, culprit: PersonId) -> Option<Seq> {
    let (_, lost_job) = state.workforce().last_change(culprit)?;
    (culprit_if(state, district, Some(culprit)) != Some(culprit)).then_some(lost_job)
}

fn culprit_if(state: &State, district: DistrictId, in_work: Option<PersonId>) -> Option<PersonId> {
    let rules = &state.content().civic;
    let chance = state.dice(state.civic().districts()[district].key(), "culprit").key();
    let adults = state.indexes().residents.aged(rules.suspects_ages(), state.now(), chance);
    let adults = adults.filter(|it| state.business_of(*it).is_none());
    rules.choose_culprit(adults.map(|person| {
        Suspect {
            person,
            is_local: state
                .households()
                .home_of(person)
                .is_none_or(|home| state.district_of(home) == Some(district)),
            is_employed: state.workforce().post(person).is_some() || in_work == Some(person),
            recklessness: state.people()[person].traits.recklessness().into(),
        }
    }))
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
