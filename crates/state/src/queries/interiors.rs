//! The insides of buildings, and who is in them.

use kinstead_content::{HOME_FORMS, fallback_layout};
use kinstead_daily_life::{FloorPlan, Interior, Location, NeighbourhoodWealth};
use kinstead_foundation::{DwellingId, Key, PersonId};
use kinstead_world_grid::BuildingUse;

use crate::State;

impl State {
    /// The inside of the dwelling that someone lives in.
    pub fn interior_of(&self, person: PersonId) -> Option<Interior> {
        let DwellingId { building, unit } = self.households.of(person)?.dwelling()?;
        Some(Interior { building, dwelling: unit })
    }

    /// The household or the open business that is in an interior.
    pub fn occupant(&self, Interior { building, dwelling }: Interior) -> Option<Location> {
        let household = self.dwellings.occupant(DwellingId { building, unit: dwelling });
        household.map(Location::Home).or_else(|| self.business_in(building).map(Location::Business))
    }

    /// The floor plan of an interior. A building that is gone or closed has none, nor has a park.
    pub fn floor_plan(&self, interior: Interior) -> Option<&FloorPlan> {
        let building = Some(&self.map[interior.building]).filter(|it| it.demolished.is_none())?;
        let stock = |kind: &str, key: Key| {
            self.content.daily.interiors.plan(
                kind,
                NeighbourhoodWealth::ALL[building.wealth as usize],
                key.and(Key(self.seed().0)),
            )
        };
        match (building.used_as, self.occupant(interior)) {
            (BuildingUse::Home(form), _) => self.interiors.changed(interior).or_else(|| {
                stock(HOME_FORMS[form as usize], building.key().with(interior.dwelling.into()))
            }),
            (_, Some(Location::Business(id))) => {
                let business = &self.businesses[id];
                let premises = self.blueprint(id).premises;
                stock(
                    self.content.businesses.blueprint_names.name(business.blueprint),
                    business.key,
                )
                .or_else(|| stock(&fallback_layout(premises), business.key))
            }
            _ => None,
        }
    }
}
