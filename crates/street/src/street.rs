//! Everyone who is on the street now.

use std::collections::BTreeMap;

use kinstead_foundation::Minute;
use kinstead_world_grid::{JunctionControl, Map, Tile, TravelMode, TravelRules};

use crate::buses::Buses;
use crate::fleet::Fleet;
use crate::itinerary::TripPlanner;
use crate::timetable::Timetable;
use crate::traveller::Traveller;
use crate::{MINUTE, Mover, MoverPurpose, STEP, Signal, Steps, StreetTrip};

/// Of the trips that are under way when the street starts, so many are taken up at once, and then so
/// many a step. Finding all of a city's routes in one go would stop the game for many seconds.
const CAUGHT_UP_AT_ONCE: usize = 3000;
const CAUGHT_UP_A_STEP: usize = 12;

#[derive(Clone, Debug)]
pub struct Street {
    pub(crate) fleet: Fleet,
    buses: Buses,
    timetable: Timetable,
    pub(crate) travellers: BTreeMap<MoverPurpose, Traveller>,
    /// Life's trips as last heard of, and those held over until the one before has been acted out.
    scheduled: BTreeMap<MoverPurpose, StreetTrip>,
    held_over: BTreeMap<MoverPurpose, StreetTrip>,
    /// The trips that were under way at the start, and have yet to be taken up.
    backlog: Vec<StreetTrip>,
    signals: Vec<Tile>,
    punctuality: BTreeMap<TravelMode, Punctuality>,
    /// The revision of the map as last seen. None until the first trips have been taken up.
    map_revision: Option<u32>,
}

/// How the finished trips within the town compare with the times that life gave them. All are sums,
/// in minutes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Punctuality {
    pub trips: u32,
    pub in_life: f32,
    pub on_the_street: f32,
    /// The sum of the difference in each trip, early or late.
    pub error: f32,
}

impl Street {
    /// An empty street, at the start of a minute.
    pub fn new(map: &Map, now: Minute) -> Self {
        Self {
            fleet: Fleet::new(map, now.0 * MINUTE),
            buses: Buses::default(),
            timetable: Timetable::default(),
            travellers: BTreeMap::new(),
            scheduled: BTreeMap::new(),
            held_over: BTreeMap::new(),
            backlog: Vec::new(),
            signals: Vec::new(),
            punctuality: BTreeMap::new(),
            map_revision: None,
        }
    }

    /// Takes up those of life's present `passages` that are new. The first time, they are put as far
    /// along as they have got.
    pub fn sync_trips(
        &mut self,
        map: &Map,
        travel: &TravelRules,
        passages: impl Iterator<Item = StreetTrip>,
    ) {
        let catches_up = self.map_revision.is_none();
        self.apply_map_changes(map, travel);
        let before =
            std::mem::replace(&mut self.scheduled, passages.map(|it| (it.errand, it)).collect());
        self.held_over
            .extend(self.scheduled.iter().filter(|(errand, it)| before.get(errand) != Some(it)));
        let ready =
            self.held_over.extract_if(.., |errand, _| !self.travellers.contains_key(errand));
        let mut ready = Vec::from_iter(ready.map(|(_, passage)| passage));
        if catches_up {
            self.backlog = ready.split_off(CAUGHT_UP_AT_ONCE.min(ready.len()));
        }
        self.start_trips(map, travel, ready, catches_up);
    }

    /// Advances by 1/30 s, and says whether that completes a game minute.
    pub fn step(&mut self, map: &Map, travel: &TravelRules) -> bool {
        self.apply_map_changes(map, travel);
        let mut late = self.backlog.split_off(self.backlog.len().saturating_sub(CAUGHT_UP_A_STEP));
        late.retain(|it| self.scheduled.get(&it.errand) == Some(it));
        self.start_trips(map, travel, late, true);
        self.fleet.roadway.now += 1;
        self.fleet.step(map);
        self.buses.step(map, &mut self.fleet);
        let planner = TripPlanner { map, travel, buses: &self.buses };
        let now = self.fleet.roadway.now;
        for (_, arrived) in
            self.travellers.extract_if(.., |_, it| it.step(planner, &mut self.fleet))
        {
            if let Some(taken) = arrived.minutes_taken(now) {
                let StreetTrip { way, departs, arrives, .. } = arrived.passage;
                self.punctuality.entry(way).or_default().add((arrives - departs).0 as f32, taken);
            }
        }
        self.steps_into_minute() == 0
    }

    pub fn minute(&self) -> Minute {
        Minute(self.fleet.roadway.now.div_euclid(MINUTE))
    }

    pub fn steps_into_minute(&self) -> u32 {
        self.fleet.roadway.now.rem_euclid(MINUTE) as u32
    }

    /// Everyone in view, as they stand `between` the last step and this one, from 0 to 1.
    pub fn movers(&self, between: f32) -> impl Iterator<Item = Mover> {
        let walkers = self.travellers.values().filter_map(move |it| it.mover(between));
        self.vehicles(between)
            .chain(walkers)
            .chain(self.timetable.movers(self.fleet.roadway.now, between))
    }

    /// The vehicles that are on the road, or on their way through a gate.
    pub fn vehicles(&self, between: f32) -> impl Iterator<Item = Mover> {
        let out = self.fleet.drivers.iter().filter(|it| it.held > 0);
        out.map(move |it| it.mover(between))
    }

    /// The walker or vehicle that an errand is on, or the bus that it is in.
    pub fn find(&self, errand: MoverPurpose, between: f32) -> Option<Mover> {
        match self.travellers.get(&errand) {
            Some(it) if let Some(plate) = it.plate() => Some(self.fleet.get(plate)?.mover(between)),
            Some(it) => it.mover(between),
            None if errand.person().is_some() => None,
            None => self.movers(between).find(|it| it.errand == errand),
        }
    }

    /// The trip that is being acted out, which life may have finished with.
    pub fn passage(&self, errand: MoverPurpose) -> Option<StreetTrip> {
        self.travellers.get(&errand).map(|it| it.passage)
    }

    /// Everyone who is in the vehicle that is on an errand.
    pub fn aboard(&self, errand: MoverPurpose) -> impl Iterator<Item = StreetTrip> {
        let plate = self.fleet.drivers.iter().find(|it| it.errand == errand).map(|it| it.plate);
        let aboard =
            self.travellers.values().filter(move |it| plate.is_some() && it.plate() == plate);
        aboard.map(|it| it.passage)
    }

    /// Each junction with signals, and what they show unless they are dark.
    pub fn signals(&self, map: &Map) -> impl Iterator<Item = (Tile, Option<Signal>)> {
        self.signals.iter().map(|tile| (*tile, self.fleet.roadway.signal(map, *tile)))
    }

    /// The longest that any vehicle has now been waiting inside its gate, in seconds.
    pub fn longest_wait_in_a_gate(&self) -> f32 {
        let inside = self.fleet.drivers.iter().filter(|it| it.held == 0);
        inside.map(|it| self.fleet.roadway.now - it.last_moved).max().unwrap_or(0) as f32 * STEP
    }

    pub fn punctuality(&self) -> &BTreeMap<TravelMode, Punctuality> {
        &self.punctuality
    }

    /// Whether every trip has been acted out.
    #[cfg(test)]
    pub(crate) fn has_no_trips(&self) -> bool {
        self.travellers.is_empty() && self.held_over.is_empty()
    }

    /// Puts the signals' clock forward.
    pub fn offset_signals(&mut self, steps: u32) {
        self.fleet.roadway.signal_offset = Steps::from(steps);
    }

    /// Sets which signals have power. A junction whose signals are dark is an all-way stop.
    pub fn set_signal_power(&mut self, is_lit: impl Fn(Tile) -> bool) {
        for tile in &self.signals {
            self.fleet.roadway.patches[*tile].has_no_power = !is_lit(*tile);
        }
    }

    fn start_trips(
        &mut self,
        map: &Map,
        travel: &TravelRules,
        passages: Vec<StreetTrip>,
        catches_up: bool,
    ) {
        let planner = TripPlanner { map, travel, buses: &self.buses };
        for passage in passages {
            let traveller = Traveller::new(passage, catches_up, planner, &mut self.fleet);
            self.travellers.extend(traveller.map(|it| (passage.errand, it)));
        }
    }

    /// Takes in any change to the map.
    fn apply_map_changes(&mut self, map: &Map, travel: &TravelRules) {
        if self.map_revision.replace(map.revision()) != Some(map.revision()) {
            self.fleet.apply_map_changes(map);
            self.buses.apply_map_changes(map, travel, &mut self.fleet);
            self.travellers.retain(|_, it| it.apply_map_changes(map));
            self.timetable = Timetable::of(map);
            self.signals = map
                .tiles()
                .filter(|it| map.lanes()[*it].control() == JunctionControl::Signals)
                .collect();
        }
    }
}

impl Punctuality {
    fn add(&mut self, in_life: f32, on_the_street: f32) {
        self.trips += 1;
        self.in_life += in_life;
        self.on_the_street += on_the_street;
        self.error += (in_life - on_the_street).abs();
    }
}
