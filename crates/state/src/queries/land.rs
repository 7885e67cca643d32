//! How the land stands, and which acts of the player made it so.

use kinstead_government::Department;

use kinstead_foundation::{BuildingId, PersonId, Seq};
use kinstead_world_grid::{GrowthBlocker, Land, Lot, LotGrowth, Tile, Zone};

use crate::State;

impl State {
    /// The buildings on lots that are zoned for shops or workshops.
    pub fn premises_on_lots(&self) -> impl Iterator<Item = (BuildingId, Lot)> {
        let lots = self.map.lots().filter(|(_, lot)| lot.zone != Zone::Homes);
        lots.filter_map(|(tile, lot)| Some((self.map.building_at(tile)?, lot)))
    }

    /// The map, with the count that was taken as the month began. Its sweep is what the end of the
    /// month will do.
    pub fn land(&self) -> Land<'_> {
        Land { map: &self.map, rules: &self.content.town.zoning, count: self.census.for_growth }
    }

    /// A hamlet is not, since it gets by on generators.
    pub fn is_short_of_power(&self) -> bool {
        let [load, capacity] = self.land().load_and_capacity();
        load > capacity
            && self.census.latest().residents > self.content.government.generators_serve.0
    }

    /// Whether the power runs out before it reaches a building.
    pub fn is_dark(&self, building: BuildingId) -> bool {
        self.is_short_of_power() && self.land().has_power(self.map[building].tile) == Some(false)
    }

    /// Who would lose their home or their job, as things stand, if a verdict were carried out.
    pub fn at_risk(&self, verdict: LotGrowth) -> Vec<PersonId> {
        let Some(building) = self.map.building_at(verdict.tile).filter(|_| verdict.shrinks())
        else {
            return Vec::new();
        };
        let kept = verdict.dwellings_kept(self.map[building].dwellings());
        let households = self.dwellings.households_in(building).iter().skip(kept);
        let mut people: Vec<_> =
            households.flat_map(|it| self.households[*it].members.iter().copied()).collect();
        if let Some(id) = self.business_in(building) {
            let blueprint = self.blueprint(id);
            let business = &self.businesses[id];
            let size = Lot::room_at(verdict.next_level, blueprint.largest()).min(business.size);
            let positions = if verdict.next_level == 0 { &[] } else { blueprint.positions(size) };
            people.extend(self.workforce.surplus_staff(
                &self.content.careers,
                id,
                positions,
                business.owner,
            ));
        }
        people
    }

    /// The player's latest act on a tile.
    pub fn act_on(&self, tile: Tile) -> Option<Seq> {
        self.construction.acts.get(&tile).copied()
    }

    /// The acts that are to blame for what a tile lacks, oldest first.
    pub fn causes_of_lack(&self, lack: GrowthBlocker, tile: Tile) -> Vec<Seq> {
        let is_road_removed = |act: &Seq| self.log[*act].kind == self.content.kinds.road_removed;
        let mut acts: Vec<Seq> = match lack {
            GrowthBlocker::Road => {
                tile.within(1).filter_map(|it| self.act_on(it)).filter(is_road_removed).collect()
            }
            GrowthBlocker::Power => self.construction.power_cut.into_iter().collect(),
            GrowthBlocker::CleanAir => {
                self.land().smoke_sources(tile).filter_map(|it| self.act_on(it)).collect()
            }
            GrowthBlocker::Demand => Vec::new(),
        };
        acts.sort_unstable();
        acts
    }

    /// The latest park that the player has laid near a home, and any rise in the parks' funding.
    pub(super) fn causes_of_parks(&self, home: BuildingId) -> Vec<Seq> {
        let acts = self.map[home].tile.within(Land::REACH).filter_map(|it| self.act_on(it));
        let laid = acts.filter(|it| self.log[*it].kind == self.content.kinds.park_laid).max();
        laid.into_iter().chain(self.cause_of_plenty(Department::Parks)).collect()
    }
}
