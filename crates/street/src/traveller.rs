//! One trip, acted out stage by stage.

use std::collections::VecDeque;

use kinstead_world_grid::Map;

use crate::buses::StopCall;
use crate::fleet::Fleet;
use crate::itinerary::{Stage, TripPlanner};
use crate::walker::Walker;
use crate::{MINUTE, Mover, Steps, StreetTrip};

/// Nobody waits for a bus, or sits on one, for longer.
const LONGEST_ON_THE_BUSES: Steps = 150 * MINUTE;

#[derive(Clone, Debug)]
pub(crate) struct Traveller {
    pub(crate) passage: StreetTrip,
    /// When they set out, unless the street took them up on the way.
    set_out: Option<Steps>,
    state: TripState,
    /// When the present state began.
    since: Steps,
    to_come: VecDeque<Stage>,
}

#[derive(Clone, Debug)]
enum TripState {
    Indoors(Steps),
    Walking(Box<Walker>),
    Driving(u32),
    /// They are standing where their walk ended.
    AtStop(Box<Walker>, [StopCall; 2]),
    /// They are on the bus with this plate, and get off at this stop.
    Aboard(u32, StopCall),
    Done,
}

impl Traveller {
    /// A trip that should have begun already is taken up as far along as life has it if
    /// `catches_up`, and otherwise begins now.
    pub(crate) fn new(
        passage: StreetTrip,
        catches_up: bool,
        planner: TripPlanner,
        fleet: &mut Fleet,
    ) -> Option<Self> {
        let (begins, stages) = planner.plan(&passage)?;
        let now = fleet.roadway.now;
        let state = TripState::Indoors(begins - now);
        let set_out = Some(begins.max(now));
        let mut traveller = Self { passage, set_out, state, since: now, to_come: stages.into() };
        if catches_up && begins < now {
            let total: Steps = traveller.to_come.iter().map(|it| planner.duration(it)).sum();
            let allowed = if passage.to.is_some() {
                (passage.arrives.0 * MINUTE - begins).max(1)
            } else {
                total.max(1)
            };
            traveller.skip(total * (now - begins) / allowed, planner, fleet);
        }
        Some(traveller)
    }

    /// Advances the trip by one step, and returns whether it is over.
    pub(crate) fn step(&mut self, planner: TripPlanner, fleet: &mut Fleet) -> bool {
        let spent = fleet.roadway.now - self.since;
        let is_over = match &mut self.state {
            TripState::Indoors(steps) => spent >= *steps,
            TripState::Walking(walker) => walker.step(planner.map, &mut fleet.roadway),
            TripState::Driving(plate) => fleet.get(*plate).is_none(),
            TripState::AtStop(..) | TripState::Aboard(..) if spent > LONGEST_ON_THE_BUSES => {
                return self.give_up();
            }
            TripState::AtStop(_, [on, off]) => {
                if let Some(plate) = planner.buses.standing_at(*on).next() {
                    self.state = TripState::Aboard(plate, *off);
                }
                false
            }
            TripState::Aboard(plate, _) if fleet.get(*plate).is_none() => return self.give_up(),
            TripState::Aboard(plate, off) => planner.buses.standing_at(*off).any(|it| it == *plate),
            TripState::Done => true,
        };
        if is_over {
            let next = self.to_come.pop_front();
            self.begin(next, planner, fleet);
        }
        matches!(self.state, TripState::Done)
    }

    /// After a change to the roads, returns whether any of the trip is left. With no way to its end, a
    /// driver still has to get off the road.
    pub(crate) fn apply_map_changes(&mut self, map: &Map) -> bool {
        let is_cut_off = self
            .passage
            .from
            .zip(self.passage.to)
            .is_some_and(|(from, to)| !map.are_joined(from, to));
        if is_cut_off {
            self.to_come = VecDeque::new();
            self.set_out = None;
        }
        !is_cut_off || matches!(self.state, TripState::Driving(_))
    }

    /// The traveller as they are seen. None unless they are on foot or on a bicycle.
    pub(crate) fn mover(&self, between: f32) -> Option<Mover> {
        let (TripState::Walking(walker) | TripState::AtStop(walker, _)) = &self.state else {
            return None;
        };
        Some(walker.mover(self.passage.errand, between))
    }

    /// The plate of what they are driving or riding in.
    pub(crate) fn plate(&self) -> Option<u32> {
        if let TripState::Driving(plate) | TripState::Aboard(plate, _) = self.state {
            Some(plate)
        } else {
            None
        }
    }

    /// How many minutes the trip has taken, if it is a person's, within the town, and has been acted
    /// out from its start.
    pub(crate) fn minutes_taken(&self, now: Steps) -> Option<f32> {
        let StreetTrip { errand, from, to, .. } = self.passage;
        let is_timed = errand.person().is_some() && from.is_some() && to.is_some();
        self.set_out.filter(|_| is_timed).map(|set_out| (now - set_out) as f32 / MINUTE as f32)
    }

    fn give_up(&mut self) -> bool {
        self.state = TripState::Done;
        self.set_out = None;
        true
    }

    fn begin(&mut self, stage: Option<Stage>, planner: TripPlanner, fleet: &mut Fleet) {
        self.since = fleet.roadway.now;
        match (stage, std::mem::replace(&mut self.state, TripState::Done)) {
            (None, _) => {}
            (Some(Stage::Indoors(steps)), _) => self.state = TripState::Indoors(steps),
            (Some(Stage::Walk(walker)), _) => self.state = TripState::Walking(walker),
            (Some(Stage::Ride(calls)), TripState::Walking(walker)) => {
                self.state = TripState::AtStop(walker, calls)
            }
            (Some(Stage::Drive(vehicle, [from, to])), _)
                if let Some(legs) = fleet.router(planner.map).route(from, to, false) =>
            {
                self.state = TripState::Driving(fleet.send(self.passage.errand, vehicle, legs));
            }
            _ => _ = self.give_up(),
        }
    }

    fn skip(&mut self, mut steps: Steps, planner: TripPlanner, fleet: &mut Fleet) {
        self.state = TripState::Done;
        self.set_out = None;
        while let Some(passed) = self.to_come.pop_front_if(|it| planner.duration(it) <= steps) {
            steps -= planner.duration(&passed);
        }
        let Some(stage) = self.to_come.pop_front() else { return };
        let whole = planner.duration(&stage);
        let state = match stage {
            Stage::Indoors(_) => Some(TripState::Indoors(whole - steps)),
            Stage::Walk(mut walker) => {
                walker.skip(steps);
                Some(TripState::Walking(walker))
            }
            Stage::Ride([_, off]) => {
                planner.buses.next_at(off).map(|plate| TripState::Aboard(plate, off))
            }
            Stage::Drive(vehicle, [from, to]) => {
                fleet.router(planner.map).route(from, to, false).and_then(|legs| {
                    let rest = &legs[legs.len() * steps as usize / whole as usize..];
                    fleet
                        .place(planner.map, self.passage.errand, vehicle, rest)
                        .map(TripState::Driving)
                })
            }
        };
        self.state = state.unwrap_or(TripState::Done);
    }
}
