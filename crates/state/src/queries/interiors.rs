//! The insides of buildings, and who is in them.

use kinstead_content::{HOME_FORMS, fallback_layout};
use kinstead_daily_life::{FloorPlan, HomeLevel, Interior, Location, NeighbourhoodWealth};
use kinstead_foundation::{BuildingId, DwellingId, Key, PersonId};
use kinstead_world_grid::{BuildingUse, HomeForm};

use crate::State;

impl State {
    /// The inside of the dwelling that someone lives in.
    pub fn interior_of(&self, person: PersonId) -> Option<Interior> {
        let DwellingId { building, unit } = self.households.of(person)?.dwelling()?;
        Some(Interior { building, dwelling: unit })
    }

    /// The household or the open business that is in an interior.
    pub fn occupant(&self, interior: Interior) -> Option<Location> {
        let Interior { building, dwelling } = interior.on(HomeLevel::Ground);
        let household = self.dwellings.occupant(DwellingId { building, unit: dwelling });
        household.map(Location::Home).or_else(|| self.business_in(building).map(Location::Business))
    }

    /// The floor plan that a dwelling had before anyone changed it.
    pub fn plan_as_let(&self, interior: Interior) -> Option<&FloorPlan> {
        let building = &self.map[interior.building];
        let BuildingUse::Home(form) = building.used_as else { return None };
        let key = building.key().with(interior.dwelling.into());
        match interior.level() {
            HomeLevel::Ground => self.stock_plan(interior, HOME_FORMS[form as usize], key),
            HomeLevel::Upstairs => None,
            HomeLevel::Garden => self
                .content
                .daily
                .interiors
                .bare_garden()
                .filter(|_| self.is_a_house(interior.building)),
        }
    }

    /// Whether a building is one dwelling on a plot of its own, which can be built onto.
    pub fn is_a_house(&self, building: BuildingId) -> bool {
        let building = &self.map[building];
        building.used_as == BuildingUse::Home(HomeForm::House) && building.dwellings() <= 1
    }

    /// The plan of each level that an interior has, from the ground up and then out.
    pub fn levels_of(
        &self,
        interior: Interior,
    ) -> impl Iterator<Item = (HomeLevel, &FloorPlan)> + Clone {
        let levels = &HomeLevel::ALL
            [..if self.is_a_house(interior.building) { HomeLevel::ALL.len() } else { 1 }];
        levels.iter().filter_map(move |it| Some((*it, self.floor_plan(interior.on(*it))?)))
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
