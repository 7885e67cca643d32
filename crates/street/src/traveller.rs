//! One trip, acted out stage by stage.

use std::collections::VecDeque;

use kinstead_world_grid::Map;

use crate::buses::Call;
use crate::fleet::Fleet;
use crate::itinerary::{Planner, Stage};
use crate::walker::Walker;
use crate::{MINUTE, Mover, Passage, Steps};

/// Nobody waits for a bus, or sits on one, for longer.
const LONGEST_ON_THE_BUSES: Steps = 150 * MINUTE;

#[derive(Clone, Debug)]
pub(crate) struct Traveller {
    pub(crate) passage: Passage,
    /// When they set out, unless the street took them up on the way.
    set_out: Option<Steps>,
    state: State,
    /// When that began.
    since: Steps,
    to_come: VecDeque<Stage>,
}

#[derive(Clone, Debug)]
enum State {
    Indoors(Steps),
    Walking(Box<Walker>),
    Driving(u32),
    /// Standing where their walk ended.
    AtStop(Box<Walker>, [Call; 2]),
    /// The plate of the bus, and where they get off.
    Aboard(u32, Call),
    Done,
}

impl Traveller {
    /// A trip that should have begun already is taken up as far along as life has it if
    /// `catches_up`, and otherwise begins now.
    pub(crate) fn new(
        passage: Passage,
        catches_up: bool,
        planner: Planner,
        fleet: &mut Fleet,
    ) -> Option<Self> {
        let ((begins, stages), now) = (planner.plan(&passage)?, fleet.roadway.now);
        let (state, set_out) = (State::Indoors(begins - now), Some(begins.max(now)));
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

    /// Returns whether the trip is over.
    pub(crate) fn step(&mut self, planner: Planner, fleet: &mut Fleet) -> bool {
        let spent = fleet.roadway.now - self.since;
        let is_over = match &mut self.state {
            State::Indoors(steps) => spent >= *steps,
            State::Walking(walker) => walker.step(planner.map, &mut fleet.roadway),
            State::Driving(plate) => fleet.get(*plate).is_none(),
            State::AtStop(..) | State::Aboard(..) if spent > LONGEST_ON_THE_BUSES => {
                return self.give_up();
            }
            State::AtStop(_, [on, off]) => {
                if let Some(plate) = planner.buses.standing_at(*on).next() {
                    self.state = State::Aboard(plate, *off);
                }
                false
            }
            State::Aboard(plate, _) if fleet.get(*plate).is_none() => return self.give_up(),
            State::Aboard(plate, off) => planner.buses.standing_at(*off).any(|it| it == *plate),
            State::Done => true,
        };
        if is_over {
            let next = self.to_come.pop_front();
            self.begin(next, planner, fleet);
        }
        matches!(self.state, State::Done)
    }

    /// After a change to the roads, returns whether any of the trip is left. With no way to its end, a
    /// driver still has to get off the road.
    pub(crate) fn heed(&mut self, map: &Map) -> bool {
        let is_cut_off = self
            .passage
            .from
            .zip(self.passage.to)
            .is_some_and(|(from, to)| !map.are_joined(from, to));
        if is_cut_off {
            (self.to_come, self.set_out) = (VecDeque::new(), None);
        }
        !is_cut_off || matches!(self.state, State::Driving(_))
    }

    /// Only while they are on foot or on a bicycle.
    pub(crate) fn mover(&self, between: f32) -> Option<Mover> {
        let (State::Walking(walker) | State::AtStop(walker, _)) = &self.state else { return None };
        Some(walker.mover(self.passage.errand, between))
    }

    /// The plate of what they are driving or riding in.
    pub(crate) fn plate(&self) -> Option<u32> {
        if let State::Driving(plate) | State::Aboard(plate, _) = self.state {
            Some(plate)
        } else {
            None
        }
    }

    /// How many minutes the trip has taken, if it is a person's, within the town, and has been acted
    /// out from its start.
    pub(crate) fn minutes_taken(&self, now: Steps) -> Option<f32> {
        let Passage { errand, from, to, .. } = self.passage;
        let is_timed = errand.person().is_some() && from.is_some() && to.is_some();
        self.set_out.filter(|_| is_timed).map(|set_out| (now - set_out) as f32 / MINUTE as f32)
    }

    fn give_up(&mut self) -> bool {
        (self.state, self.set_out) = (State::Done, None);
        true
    }

    fn begin(&mut self, stage: Option<Stage>, planner: Planner, fleet: &mut Fleet) {
        self.since = fleet.roadway.now;
        match (stage, std::mem::replace(&mut self.state, State::Done)) {
            (None, _) => {}
            (Some(Stage::Indoors(steps)), _) => self.state = State::Indoors(steps),
            (Some(Stage::Walk(walker)), _) => self.state = State::Walking(walker),
            (Some(Stage::Ride(calls)), State::Walking(walker)) => {
                self.state = State::AtStop(walker, calls)
            }
            (Some(Stage::Drive(vehicle, [from, to])), _)
                if let Some(legs) = fleet.router(planner.map).route(from, to, false) =>
            {
                self.state = State::Driving(fleet.send(self.passage.errand, vehicle, legs));
            }
            _ => _ = self.give_up(),
        }
    }

    fn skip(&mut self, mut steps: Steps, planner: Planner, fleet: &mut Fleet) {
        (self.state, self.set_out) = (State::Done, None);
        while let Some(passed) = self.to_come.pop_front_if(|it| planner.duration(it) <= steps) {
            steps -= planner.duration(&passed);
        }
        let Some(stage) = self.to_come.pop_front() else { return };
        let whole = planner.duration(&stage);
        let state = match stage {
            Stage::Indoors(_) => Some(State::Indoors(whole - steps)),
            Stage::Walk(mut walker) => {
                walker.skip(steps);
                Some(State::Walking(walker))
            }
            Stage::Ride([_, off]) => {
                planner.buses.next_at(off).map(|plate| State::Aboard(plate, off))
            }
            Stage::Drive(vehicle, [from, to]) => {
                fleet.router(planner.map).route(from, to, false).and_then(|legs| {
                    let rest = &legs[legs.len() * steps as usize / whole as usize..];
                    fleet.place(planner.map, self.passage.errand, vehicle, rest).map(State::Driving)
                })
            }
        };
        self.state = state.unwrap_or(State::Done);
    }
}
