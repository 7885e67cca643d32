//! Buses, each running out along its line and back all day.

use kinstead_world_grid::{Going, Map, Ride, Side, Tile, Travel};

use crate::fleet::Fleet;
use crate::footpath::Kerb;
use crate::moves::Port;
use crate::path::{centre, toward};
use crate::routing::{Gate, Leg};
use crate::{Errand, SECOND, Steps, Vehicle};

/// How long a bus stands at a stop.
const DWELL: Steps = 3 * SECOND / 2;
/// Allowed for going round the block at the two ends of a line.
const MINUTES_TO_TURN: f32 = 16.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Buses {
    /// For each line, the side by which a bus leaves each stop in one round trip.
    rounds: Vec<Vec<Gate>>,
    running: Vec<Bus>,
}

/// One stop, in one direction: a place in the round of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    line: usize,
    place: usize,
}

#[derive(Clone, Copy, Debug)]
struct Bus {
    plate: u32,
    /// Where it stands, or is going next.
    call: Call,
    is_standing: bool,
}

impl Buses {
    /// Spreads enough buses over each line that has changed, in place of those that it had.
    pub(crate) fn heed(&mut self, map: &Map, travel: &Travel, fleet: &mut Fleet) {
        let lines = &map.bus_lines().lines;
        let before =
            std::mem::replace(&mut self.rounds, lines.iter().map(|it| round(map, it)).collect());
        let is_kept = |line: usize| before.get(line) == self.rounds.get(line);
        fleet.withdraw(map, |it| matches!(it.errand, Errand::Bus { line, .. } if !is_kept(line)));
        self.running.retain(|bus| fleet.get(bus.plate).is_some());
        for (line, stops) in lines.iter().enumerate() {
            if self.running.iter().any(|bus| bus.call.line == line) {
                continue;
            }
            let minutes = 2.0 * Travel::along_line(map, stops, Going::RUSH_HOUR) + MINUTES_TO_TURN;
            let count = (minutes / travel.minutes_between_buses.0).ceil() as usize;
            let whole_round: Vec<(Call, Leg)> =
                Vec::from_iter((0..self.rounds[line].len()).flat_map(|place| {
                    let next = self.leaving(Call { line, place }, map, fleet);
                    next.into_iter()
                        .flat_map(|(call, legs)| legs.into_iter().map(move |leg| (call, leg)))
                }));
            for number in 0..count {
                let errand = Errand::Bus { line, number };
                self.put_on(errand, &whole_round[whole_round.len() * number / count..], map, fleet);
            }
        }
    }

    pub(crate) fn step(&mut self, map: &Map, fleet: &mut Fleet) {
        for at in 0..self.running.len() {
            let Bus { plate, call, .. } = self.running[at];
            let halted = fleet.get(plate).filter(|it| it.has_halted());
            self.running[at].is_standing = halted.is_some();
            if halted.is_none_or(|it| fleet.roadway.now - it.last_moved < DWELL) {
                continue;
            }
            if let Some((next, legs)) = self.leaving(call, map, fleet)
                && let Some(driver) = fleet.get_mut(plate)
            {
                driver.legs.extend(legs);
                driver.escapes = 0;
                self.running[at] = Bus { plate, call: next, is_standing: false };
            } else {
                // No stop can be reached from here, and it must not block the road for good.
                fleet.withdraw(map, |it| it.plate == plate);
            }
        }
    }

    /// Where a ride begins and ends.
    pub(crate) fn calls(&self, Ride { line, from, to }: Ride) -> [Call; 2] {
        let calls = self.rounds[line].len();
        [from, to]
            .map(|stop| Call { line, place: if from < to { stop } else { (calls - stop) % calls } })
    }

    /// Where people stand for a bus, which is on its right.
    pub(crate) fn kerb(&self, call: Call) -> Kerb {
        let stop = self.rounds[call.line][call.place];
        Kerb { tile: stop.tile, side: stop.port.side().turned(1) }
    }

    /// The plate of each bus that is standing at a stop.
    pub(crate) fn standing_at(&self, call: Call) -> impl Iterator<Item = u32> {
        self.running.iter().filter(move |it| it.is_standing && it.call == call).map(|it| it.plate)
    }

    /// The plate of the bus that will be at a stop first.
    pub(crate) fn next_at(&self, call: Call) -> Option<u32> {
        let calls = self.rounds[call.line].len();
        let on_the_line = self.running.iter().filter(|it| it.call.line == call.line);
        on_the_line.min_by_key(|it| (call.place + calls - it.call.place) % calls).map(|it| it.plate)
    }

    /// The stop that a bus is at or is going to.
    pub(crate) fn next_stop(&self, plate: u32) -> Option<Tile> {
        self.running.iter().find(|it| it.plate == plate).map(|it| self.kerb(it.call).tile)
    }

    /// The next stop that can be reached from one, and the way there.
    fn leaving(
        &self,
        Call { line, place }: Call,
        map: &Map,
        fleet: &Fleet,
    ) -> Option<(Call, Vec<Leg>)> {
        let round = &self.rounds[line];
        (1..=round.len()).map(|on| (place + on) % round.len()).find_map(|next| {
            let legs = fleet.router(map).route(round[place].beyond(), round[next], false)?;
            legs.last()?.can_queue.then_some((Call { line, place: next }, legs))
        })
    }

    fn put_on(
        &mut self,
        errand: Errand,
        rest_of_round: &[(Call, Leg)],
        map: &Map,
        fleet: &mut Fleet,
    ) {
        for hop in rest_of_round.chunk_by(|a, b| a.0 == b.0 && a.1.exit().beyond() == b.1.entry()) {
            let legs: Vec<Leg> = hop.iter().map(|(_, leg)| *leg).collect();
            if let Some(plate) = fleet.place(map, errand, Vehicle::Bus, &legs) {
                fleet.get_mut(plate).into_iter().for_each(|driver| driver.halts = true);
                return self.running.push(Bus { plate, call: hop[0].0, is_standing: false });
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
