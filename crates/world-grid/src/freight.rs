//! When trucks set out, and how long they are on the road.

use kinstead_foundation::{BuildingId, Key, Minute, Span};

use crate::{Map, TravelRules};

/// The minutes that a truck is allowed for its way in or out of town. In town it is allowed a
/// minute a tile.
const MINUTES_FROM_THE_EDGE: u32 = 40;
/// The minutes that a truck is allowed for the gates at its two ends.
const MINUTES_AT_THE_GATES: u32 = 4;

impl TravelRules {
    /// When the truck for a regular `load` set out today. None if it has not, or not yet.
    pub fn truck_departure(&self, load: Key, now: Minute) -> Option<Minute> {
        let [first, last] = self.delivery_hours.map(|hour| hour.0 * 60.0);
        let midnight = now - now.within(Span::DAY);
        let departs = midnight + Span((first + (last - first) * load.fraction()) as i64);
        let round = (load.0 % 1000) as i64 + now.count(Span::DAY);
        (departs <= now && round % self.days_between_deliveries.0 as i64 == 0).then_some(departs)
    }

    /// The quay, if a building's dealings with the world outside go over it.
    pub fn quay_for(&self, map: &Map, building: BuildingId) -> Option<BuildingId> {
        let quay = map.quay()?;
        (map.road_distance(quay, building)? <= self.reach_of_the_quay.0 as u32).then_some(quay)
    }
}

impl Map {
    /// How long a delivery takes. An end with no building is out of town. None if no road joins the
    /// two.
    pub fn time_by_truck(&self, from: Option<BuildingId>, to: Option<BuildingId>) -> Option<Span> {
        let on_the_road = match from.zip(to) {
            Some((from, to)) => self.road_distance(from, to)?,
            None => MINUTES_FROM_THE_EDGE,
        };
        Some(Span((on_the_road + MINUTES_AT_THE_GATES).into()))
    }
}
