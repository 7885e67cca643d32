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

    /// The floor plan that a dwelling had before anyone changed it.
    pub fn plan_as_let(&self, interior: Interior) -> Option<&FloorPlan> {
        let building = &self.map[interior.building];
        let BuildingUse::Home(form) = building.used_as else { return None };
        let key = building.key().with(interior.dwelling.into());
        self.stock_plan(interior, HOME_FORMS[form as usize], key)
    }

    fn stock_plan(&self, interior: Interior, layout: &str, key: Key) -> Option<&FloorPlan> {
        let wealth = NeighbourhoodWealth::ALL[self.map[interior.building].wealth as usize];
        self.content.daily.interiors.plan(layout, wealth, key.and(Key(self.seed().0)))
    }

    /// The floor plan of an interior. A building that is gone or closed has none, nor has a park.
    pub fn floor_plan(&self, interior: Interior) -> Option<&FloorPlan> {
        let building = Some(&self.map[interior.building]).filter(|it| it.demolished.is_none())?;
        let stock = |kind: &str, key: Key| self.stock_plan(interior, kind, key);
        match (building.used_as, self.occupant(interior)) {
            (BuildingUse::Home(_), _) => {
                self.interiors.changed(interior).or_else(|| self.plan_as_let(interior))
            }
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
