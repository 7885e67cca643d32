//! Buses, each running out along its line and back all day.

use kinstead_world_grid::{Map, Ride, RoadConditions, Side, Tile, TravelRules};

use crate::fleet::Fleet;
use crate::footpath::Kerb;
use crate::moves::Port;
use crate::path::{centre, toward};
use crate::routing::{Gate, Leg};
use crate::{MoverPurpose, SECOND, Steps, Vehicle};

/// How long a bus stands at a stop.
const DWELL: Steps = 3 * SECOND / 2;
/// The time allowed for going round the block at the two ends of a line.
const MINUTES_TO_TURN: f32 = 16.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Buses {
    /// For each line, the side by which a bus leaves each stop in one round trip.
    rounds: Vec<Vec<Gate>>,
    running: Vec<Bus>,
}

/// One stop, in one direction: a place in the round of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StopCall {
    line: usize,
    place: usize,
}

#[derive(Clone, Copy, Debug)]
struct Bus {
    plate: u32,
    /// The stop at which the bus stands, or to which it is going next.
    call: StopCall,
    is_standing: bool,
}

impl Buses {
    /// Spreads enough buses over each line that has changed, in place of those that it had.
    pub(crate) fn apply_map_changes(&mut self, map: &Map, travel: &TravelRules, fleet: &mut Fleet) {
        let lines = &map.bus_lines().lines;
        let before =
            std::mem::replace(&mut self.rounds, lines.iter().map(|it| round(map, it)).collect());
        let is_kept = |line: usize| before.get(line) == self.rounds.get(line);
        fleet.withdraw(
            map,
            |it| matches!(it.errand, MoverPurpose::Bus { line, .. } if !is_kept(line)),
        );
        self.running.retain(|bus| fleet.get(bus.plate).is_some());
        for (line, stops) in lines.iter().enumerate() {
            if self.running.iter().any(|bus| bus.call.line == line) {
                continue;
            }
            let end_to_end = Ride { line, from: 0, to: stops.len() - 1 };
            let minutes = 2.0
                * TravelRules::bus_minutes(map, end_to_end, RoadConditions::RUSH_HOUR)
                + MINUTES_TO_TURN;
            let count = (minutes / travel.minutes_between_buses.0).ceil() as usize;
            let whole_round = self.whole_round(line, map, fleet);
            for number in 0..count {
                let errand = MoverPurpose::Bus { line, number };
                self.place_bus(
                    errand,
                    &whole_round[whole_round.len() * number / count..],
                    map,
                    fleet,
                );
            }
        }
    }

    pub(crate) fn step(&mut self, map: &Map, fleet: &mut Fleet) {
        let mut running = std::mem::take(&mut self.running);
        running.retain_mut(|bus| self.keep_running(bus, map, fleet));
        self.running = running;
    }

    /// Where a ride begins and ends.
    pub(crate) fn calls(&self, Ride { line, from, to }: Ride) -> [StopCall; 2] {
        let calls = self.rounds[line].len();
        [from, to].map(|stop| StopCall {
            line,
            place: if from < to { stop } else { (calls - stop) % calls },
        })
    }

    /// Where people stand for a bus, which is on its right.
    pub(crate) fn kerb(&self, call: StopCall) -> Kerb {
        let stop = self.rounds[call.line][call.place];
        Kerb { tile: stop.tile, side: stop.port.side().turned(1) }
    }

    /// The plate of each bus that is standing at a stop.
    pub(crate) fn standing_at(&self, call: StopCall) -> impl Iterator<Item = u32> {
        self.running.iter().filter(move |it| it.is_standing && it.call == call).map(|it| it.plate)
    }

    /// The plate of the bus that will be at a stop first.
    pub(crate) fn next_at(&self, call: StopCall) -> Option<u32> {
        let calls = self.rounds[call.line].len();
        let on_the_line = self.running.iter().filter(|it| it.call.line == call.line);
        on_the_line.min_by_key(|it| (call.place + calls - it.call.place) % calls).map(|it| it.plate)
    }

    /// Sends a bus on once it has stood for long enough. Returns whether it is still on the road.
    fn keep_running(&self, bus: &mut Bus, map: &Map, fleet: &mut Fleet) -> bool {
        let Some(driver) = fleet.get(bus.plate) else { return false };
        bus.is_standing = driver.has_halted();
        if !bus.is_standing || fleet.roadway.now - driver.last_moved < DWELL {
            return true;
        }
        let Some(((next, legs), driver)) =
            self.leaving(bus.call, map, fleet).zip(fleet.get_mut(bus.plate))
        else {
            // No stop can be reached from here, and it must not block the road for good.
            fleet.withdraw(map, |it| it.plate == bus.plate);
            return false;
        };
        driver.legs.extend(legs);
        driver.escapes = 0;
        bus.call = next;
        bus.is_standing = false;
        true
    }

    /// The next stop that can be reached from one, and the way there.
    fn leaving(
        &self,
        StopCall { line, place }: StopCall,
        map: &Map,
        fleet: &Fleet,
    ) -> Option<(StopCall, Vec<Leg>)> {
        let round = &self.rounds[line];
        (1..=round.len()).map(|on| (place + on) % round.len()).find_map(|next| {
            let legs = fleet.router(map).route(round[place].beyond(), round[next], false)?;
            legs.last()?.can_queue.then_some((StopCall { line, place: next }, legs))
        })
    }

    /// Every leg of a line, out and back, each with the stop that it leads to.
    fn whole_round(&self, line: usize, map: &Map, fleet: &Fleet) -> Vec<(StopCall, Leg)> {
        let places = 0..self.rounds[line].len();
        let hops = places.filter_map(|place| self.leaving(StopCall { line, place }, map, fleet));
        hops.flat_map(|(call, legs)| legs.into_iter().map(move |leg| (call, leg))).collect()
    }

    /// Stands a bus at the first free place on what is left of a round.
    fn place_bus(
        &mut self,
        errand: MoverPurpose,
        rest_of_round: &[(StopCall, Leg)],
        map: &Map,
        fleet: &mut Fleet,
    ) {
        for hop in rest_of_round.chunk_by(|a, b| a.0 == b.0 && a.1.exit().beyond() == b.1.entry()) {
            let legs: Vec<Leg> = hop.iter().map(|(_, leg)| *leg).collect();
            if let Some(plate) = fleet.place(map, errand, Vehicle::Bus, &legs)
                && let Some(driver) = fleet.get_mut(plate)
            {
                driver.halts = true;
                self.running.push(Bus { plate, call: hop[0].0, is_standing: false });
                return;
            }
        }
    }
}

/// Each stop out and back, facing the way that the line goes, or else the way that the road does.
fn round(map: &Map, stops: &[Tile]) -> Vec<Gate> {
    let tiles: Vec<Tile> =
        stops.iter().chain(stops[1..stops.len() - 1].iter().rev()).copied().collect();
    let call = |at: usize| {
        let [before, here, after] =
            [tiles.len() - 1, 0, 1].map(|on| tiles[(at + on) % tiles.len()]);
        let onward = centre(if before == after { here } else { after }) - centre(before);
        let suits = |side: &Side| toward(*side).dot(onward) as i32;
        let exits =
            map.lanes()[here].exits().filter(|it| !map.is_barred(here.toward(it.opposite()), *it));
        Gate { tile: here, port: Port::Side(exits.max_by_key(suits).unwrap_or(Side::North)) }
    };
    (0..tiles.len()).map(call).collect()
}
