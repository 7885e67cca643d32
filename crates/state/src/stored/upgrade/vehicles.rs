//! The cars and scooters that format 1 did not store, since they followed from each person's key.

use std::collections::BTreeMap;

use kinstead_content::Content;
use kinstead_events::Motor;
use kinstead_foundation::{Key, Span};
use kinstead_records::{Persist, v1};

/// The share of adults who had something to drive, and the share of those whose it was a scooter.
const DRIVERS: f32 = 0.58;
const ON_SCOOTERS: f32 = 0.16;

/// Puts each grown resident in the state for whatever they drove.
pub(super) fn with_vehicles(
    states: v1::States,
    (town, people, households): (&v1::Town, &v1::People, &v1::Households),
    content: &Content,
) -> v1::States {
    let mut states =
        BTreeMap::from_iter(states.0.into_iter().map(|(person, held)| (person.0, held)));
    for (_, household) in &households.households.0 {
        for (id, person) in household
            .members
            .iter()
            .filter_map(|it| Some((it.0, people.persons.get(it.0 as usize)?)))
        {
            let place =
                Key(person.key.0).and(Key(town.seed.0)).and(Key::of("motor")).fraction() / DRIVERS;
            let motor = if place < ON_SCOOTERS { Motor::Scooter } else { Motor::Car };
            let drives =
                place < 1.0 && town.now.0.saturating_sub(person.born.0) >= 18 * Span::YEAR.0;
            if let Some(state) = content.events.state_for(motor).filter(|_| drives) {
                let held = v1::Held {
                    state: state.to_record(),
                    since: town.now,
                    cause: household.cause,
                    with: None,
                };
                states.entry(id).or_default().push(held);
            }
        }
    }
    v1::States(states.into_iter().map(|(person, held)| (v1::PersonId(person), held)).collect())
}
