//! What a journey needs to know of the building at each end, gathered from the map into a few bytes.
//! A large town's map does not fit in the processor's cache, and its doors do.

use std::sync::OnceLock;

use kinstead_foundation::{BuildingId, Id};

use crate::travel::CAR_PARK_REACH;
use crate::{Amenity, BuildingUse, Map, Tile};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Door {
    pub(crate) step: Tile,
    /// The connected piece of road that it is on, and the circuit of lanes.
    pub(crate) piece: u16,
    pub(crate) circuit: u32,
    pub(crate) congestion: f32,
    pub(crate) is_a_home: bool,
    pub(crate) has_a_car_park: bool,
}

impl Map {
    #[inline]
    pub(crate) fn door(&self, building: BuildingId) -> &Door {
        let unknown = || self.buildings.iter().map(|_| OnceLock::new()).collect();
        self.road_cache.doors.get_or_init(unknown)[building.index()].get_or_init(|| {
            let step = self[building].doorstep();
            let is_a_home = matches!(self[building].used_as, BuildingUse::Home(_));
            Door {
                piece: self.piece_of_road(step),
                circuit: self.lanes()[step].circuit,
                congestion: self.congestion(step),
                has_a_car_park: !is_a_home && self.car_park_for(building).is_some(),
                is_a_home,
                step,
            }
        })
    }

    /// A car park that is near a building, and can be driven to from its door.
    pub(crate) fn car_park_for(&self, building: BuildingId) -> Option<BuildingId> {
        let circuit = |it: BuildingId| self.lanes()[self[it].doorstep()].circuit;
        let near = self[building].tile.within(CAR_PARK_REACH).filter_map(|it| self.building_at(it));
        near.into_iter().find(|it| {
            self[*it].used_as == BuildingUse::Amenity(Amenity::CarPark)
                && circuit(*it) == circuit(building)
        })
    }
}
