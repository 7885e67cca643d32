//! Every vehicle that is on the road, or waiting in a gate to be.

use kinstead_foundation::Key;
use kinstead_world_grid::{Map, Tile};

use crate::driver::{Driver, HALT};
use crate::right_of_way::ask;
use crate::roadway::Roadway;
use crate::routing::{Gate, Leg, Router};
use crate::{MoverPurpose, SECOND, Steps, Vehicle};

/// A driver who has been blocked for so long looks for another way, and again at each
/// `REROUTE_INTERVAL`. They
/// hold out longer each time, or a jam could be fed for ever by those who go round and round it.
const REROUTES_AFTER: Steps = 9 * SECOND;
const REROUTE_INTERVAL: Steps = 3 * SECOND;

#[derive(Clone, Debug)]
pub(crate) struct Fleet {
    /// The drivers, in order of plate.
    pub(crate) drivers: Vec<Driver>,
    pub(crate) roadway: Roadway,
    plates_issued: u32,
    /// For each circuit, how many more vehicles may come out. It takes one for each straight
    /// tile, about a seventh of what would fill it, so that a jam always has somewhere to go.
    vacancies: Vec<i32>,
}

impl Fleet {
    /// An empty fleet. It must [take in the map](Self::apply_map_changes) before anything drives.
    pub(crate) fn new(map: &Map, now: Steps) -> Self {
        let roadway = Roadway::new(map, now);
        Self { drivers: Vec::new(), roadway, plates_issued: 0, vacancies: Vec::new() }
    }

    pub(crate) fn router<'a>(&'a self, map: &'a Map) -> Router<'a> {
        Router { map, roadway: &self.roadway, plate: self.plates_issued, escapes: 0 }
    }

    pub(crate) fn get(&self, plate: u32) -> Option<&Driver> {
        self.drivers.get(self.drivers.binary_search_by_key(&plate, |it| it.plate).ok()?)
    }

    pub(crate) fn get_mut(&mut self, plate: u32) -> Option<&mut Driver> {
        let place = self.drivers.binary_search_by_key(&plate, |it| it.plate).ok()?;
        self.drivers.get_mut(place)
    }

    /// Has a vehicle wait in its gate for a gap, and returns its plate.
    pub(crate) fn send(&mut self, errand: MoverPurpose, vehicle: Vehicle, legs: Vec<Leg>) -> u32 {
        self.plates_issued += 1;
        self.drivers.push(Driver::new(self.plates_issued, errand, vehicle, legs, self.roadway.now));
        self.plates_issued
    }

    /// Stands a vehicle on the first free leg of a route, for a trip that is already under way.
    pub(crate) fn place(
        &mut self,
        map: &Map,
        errand: MoverPurpose,
        vehicle: Vehicle,
        legs: &[Leg],
    ) -> Option<u32> {
        let is_free = |leg: &Leg| {
            let mut claims = self.roadway.patches[leg.tile].claims.iter();
            let is_oncoming = |from, to| (from, to) == (leg.across.to, leg.across.from);
            leg.can_queue
                && leg.across.is_straight()
                && claims.all(|it| is_oncoming(it.across.from, it.across.to))
        };
        let legs = &legs[legs.iter().position(is_free)?..];
        let vacancies =
            Some(&mut self.vacancies[circuit(map, legs[0].tile)]).filter(|it| **it > 0)?;
        *vacancies -= 1;
        let plate = self.send(errand, vehicle, legs.to_vec());
        let driver = self.drivers.last_mut()?;
        driver.nose = HALT - 3.0 * Key(plate.into()).with(0).fraction();
        driver.claim(1, &mut self.roadway);
        driver.publish(driver.nose, &mut self.roadway);
        Some(plate)
    }

    pub(crate) fn step(&mut self, map: &Map) {
        let Self { drivers, roadway, vacancies, .. } = self;
        drivers.retain_mut(|driver| {
            let mut reach = driver.reach(roadway);
            let is_inside = driver.held == 0;
            let vacancies = &mut vacancies[circuit(map, driver.legs[0].tile)];
            if driver.wants_more(reach) && (!is_inside || *vacancies > 0) {
                let waited = roadway.now - driver.last_moved;
                let has_given_up =
                    waited >= REROUTES_AFTER * (1 + driver.escapes.min(8).pow(2) / 2);
                if ask(driver, reach, map, roadway) {
                    driver.escapes += Steps::from(has_given_up && !is_inside);
                    *vacancies -= i32::from(is_inside);
                    reach = driver.reach(roadway);
                } else if driver.is_blocked && has_given_up && waited % REROUTE_INTERVAL == 0 {
                    reroute(driver, &router(map, roadway, driver), driver.goal(), true);
                }
            }
            if driver.held > 0 {
                driver.drive(reach, roadway);
            }
            *vacancies += i32::from(driver.legs.is_empty());
            !driver.legs.is_empty()
        });
    }

    /// After a change to the roads, finds another way for those who need one, or else the way back.
    /// Those who have neither, or have lost the road from under them, are taken off it.
    pub(crate) fn apply_map_changes(&mut self, map: &Map) {
        let Self { drivers, roadway, .. } = self;
        drivers.retain_mut(|driver| {
            let router = router(map, roadway, driver);
            let can_go_on = driver.legs.range(..driver.held).all(|leg| map.is_road(leg.tile))
                && (driver.legs.range(driver.held..).all(|leg| router.still_allows(leg))
                    || reroute(driver, &router, driver.goal(), false)
                    || !driver.halts && reroute(driver, &router, driver.origin, false));
            if !can_go_on {
                driver.release_all(roadway);
            }
            can_go_on
        });
        self.count_vacancies(map);
    }

    pub(crate) fn withdraw(&mut self, map: &Map, is_gone: impl Fn(&Driver) -> bool) {
        for mut driver in self.drivers.extract_if(.., |it| is_gone(it)) {
            driver.release_all(&mut self.roadway);
        }
        self.count_vacancies(map);
    }

    fn count_vacancies(&mut self, map: &Map) {
        let circuits = map.tiles().map(|tile| circuit(map, tile)).max().unwrap_or(0);
        self.vacancies = vec![0; circuits + 1];
        for tile in map.tiles().filter(|tile| map.axis(*tile).is_some()) {
            self.vacancies[circuit(map, tile)] += 1;
        }
        self.vacancies.iter_mut().for_each(|it| *it = 1.max(*it));
        for driver in self.drivers.iter().filter(|it| it.held > 0) {
            self.vacancies[circuit(map, driver.legs[0].tile)] -= 1;
        }
    }
}

fn circuit(map: &Map, tile: Tile) -> usize {
    map.lanes()[tile].circuit as usize
}

fn router<'a>(map: &'a Map, roadway: &'a Roadway, driver: &Driver) -> Router<'a> {
    Router { map, roadway, plate: driver.plate, escapes: driver.escapes }
}

/// Changes what a driver has not yet claimed, if there is a way.
fn reroute(driver: &mut Driver, router: &Router, goal: Gate, is_escaping: bool) -> bool {
    let Some(legs) = router.route(driver.legs[driver.held].entry(), goal, is_escaping) else {
        return false;
    };
    driver.legs.truncate(driver.held);
    driver.legs.extend(legs);
    true
}
