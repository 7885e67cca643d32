//! Those who have been knocked down, and the ambulances that come for them.

use kinstead_world_grid::{Map, Tile};

use super::TaxiSurroundings;
use crate::fleet::Fleet;
use crate::moves::Port;
use crate::path::tile_at;
use crate::routing::{Gate, Leg};
use crate::{Mover, MoverPurpose, SECOND, Steps, Street, Vehicle};

const SETS_OUT_AFTER: Steps = 6 * SECOND;
const LOADING: Steps = 3 * SECOND;
/// Someone whom no ambulance can get to is helped away by passers-by after so long.
const HELPED_AWAY_AFTER: Steps = 40 * SECOND;
/// An ambulance stops on a straight road within so many tiles.
const NEAR_ENOUGH: i16 = 2;

#[derive(Clone, Debug)]
pub(super) struct Casualty {
    pub(super) mover: Mover,
    since: Steps,
    ambulance: Option<u32>,
}

impl Casualty {
    pub(super) fn new(walker: &Mover, street: &Street) -> Self {
        let mover = Mover::new(walker.errand, Vehicle::Fallen, (walker.position, walker.heading));
        Self { mover, since: street.fleet.roadway.now, ambulance: None }
    }

    /// Advances the casualty by one step, and returns whether they still lie there.
    pub(super) fn is_still_there(
        &mut self,
        street: &mut Street,
        town: &impl TaxiSurroundings,
    ) -> bool {
        let fleet = &mut street.fleet;
        let map = town.map();
        let now = fleet.roadway.now;
        if now - self.since == SETS_OUT_AFTER {
            self.ambulance = self.send_for_help(fleet, town);
        }
        let Some(ambulance) = self.ambulance.and_then(|plate| fleet.get(plate)) else {
            return now - self.since < HELPED_AWAY_AFTER;
        };
        if !ambulance.has_halted() || now - ambulance.last_moved < LOADING {
            return true;
        }
        let plate = ambulance.plate;
        let here = ambulance.legs[ambulance.held - 1].exit();
        let way_back = fleet.router(map).route(here.beyond(), ambulance.origin, false);
        match way_back.zip(fleet.get_mut(plate)) {
            Some((legs, ambulance)) => {
                ambulance.legs.extend(legs);
                ambulance.halts = false;
            }
            None => fleet.withdraw(map, |it| it.plate == plate),
        }
        false
    }

    fn send_for_help(&self, fleet: &mut Fleet, town: &impl TaxiSurroundings) -> Option<u32> {
        let map = town.map();
        let scene = tile_at(self.mover.position);
        let mut stops =
            Vec::from_iter(scene.within(NEAR_ENOUGH).filter(|it| map.axis(*it).is_some()));
        stops.sort_by_key(|it| it.steps_to(scene));
        let legs = stops.into_iter().find_map(|stop| {
            let hospital = town.hospital(stop).map(|it| Gate::of(map, it));
            let from = |base| way_to(stop, base, map, fleet);
            hospital.and_then(from).or_else(|| from(Gate::out_of_town(map, stop)?))
        })?;
        let plate = fleet.send(MoverPurpose::Ambulance, Vehicle::Ambulance, legs);
        fleet.get_mut(plate)?.halts = true;
        Some(plate)
    }
}

/// The shorter way to a halt on either side of the road.
fn way_to(tile: Tile, from: Gate, map: &Map, fleet: &Fleet) -> Option<Vec<Leg>> {
    let halts = map.lanes()[tile].exits().map(|side| Gate { tile, port: Port::Side(side) });
    halts.filter_map(|halt| fleet.router(map).route(from, halt, false)).min_by_key(Vec::len)
}
