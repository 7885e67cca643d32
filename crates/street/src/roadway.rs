//! What is on each tile of road, and who is waiting to come onto it.

use kinstead_world_grid::{Grid, JunctionControl, Map, Side, Tile};

use crate::moves::{Move, Port};
use crate::routing::Leg;
use crate::swerving::Hazard;
use crate::{SECOND, Signal, Steps};

/// A vehicle stops this far short of a tile that it has not claimed.
pub(crate) const STOP_LINE: f32 = 0.7;
/// A vehicle keeps a claim until its tail is this far past the tile.
pub(crate) const RELEASE: f32 = 0.4;
/// The gap between one vehicle and the next on the straight.
const GAP: f32 = STOP_LINE + RELEASE;
/// The gap is wider on a curve, where corners swing out.
const GAP_ON_A_CURVE: f32 = 2.1;
/// A crossing lies within this distance of its side of the tile.
const CROSSING_DEPTH: f32 = 3.0;
/// A lane counts as jammed for this long after someone was last stuck in it.
const JAM_REMEMBERED: Steps = 3 * SECOND;

#[derive(Clone, Debug)]
pub(crate) struct Roadway {
    pub(crate) patches: Grid<TileTraffic>,
    pub(crate) now: Steps,
    /// How far the signals' clock is ahead.
    pub(crate) signal_offset: Steps,
    pub(crate) hazards: Vec<Hazard>,
}

/// The state of the traffic on one tile.
#[derive(Clone, Debug)]
pub(crate) struct TileTraffic {
    /// The claims on the tile, oldest first, which is the order in which those who share a lane go
    /// through.
    pub(crate) claims: Vec<Claim>,
    pub(crate) waiters: Vec<Waiter>,
    /// For each side, when a walker last held its crossing.
    pub(crate) walked: [Steps; 4],
    /// For each side, when traffic toward it last stuck.
    pub(crate) stuck: [Steps; 4],
    /// Whether the power is out, which puts its signals out.
    pub(crate) has_no_power: bool,
    /// How many of its signals have been knocked down. One is enough to put them all out.
    pub(crate) signals_down: u8,
}

/// A vehicle's right to make a move. Its owner brings it up to date at each step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Claim {
    pub(crate) plate: u32,
    pub(crate) across: Move,
    pub(crate) length: f32,
    /// How far along the move its tail is, and how far it is sure to get.
    pub(crate) tail: f32,
    pub(crate) sure: f32,
    pub(crate) speed: f32,
}

/// Someone who has been refused a claim. It lapses unless they ask again at the next step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Waiter {
    pub(crate) turn: QueueTicket,
    pub(crate) across: Move,
    pub(crate) hindrance: Hindrance,
    pub(crate) asked: Steps,
}

/// What holds a waiter up, which decides whom they may hold up in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hindrance {
    /// Only traffic that is sure to pass is in their way.
    Passing,
    /// A queue stands across their way.
    Queue,
    /// There is no room beyond, or the light is red.
    Room,
}

/// A place in the one queue that all drivers are in: the earlier goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct QueueTicket {
    pub(crate) due: Steps,
    pub(crate) plate: u32,
}

/// How far a vehicle's nose may go now, and how far it is sure to be able to go in the end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    pub(crate) now: f32,
    pub(crate) sure: f32,
}

impl Reach {
    pub(crate) const CLEAR: Self = Self { now: f32::INFINITY, sure: f32::INFINITY };
}

impl Roadway {
    pub(crate) fn new(map: &Map, now: Steps) -> Self {
        let long_ago = [Steps::MIN / 2; 4];
        let empty = |_| TileTraffic {
            claims: Vec::new(),
            waiters: Vec::new(),
            walked: long_ago,
            stuck: long_ago,
            has_no_power: false,
            signals_down: 0,
        };
        Self {
            patches: Grid::from_fn(map.size(), empty),
            now,
            signal_offset: 0,
            hazards: Vec::new(),
        }
    }

    /// What the lights on a tile show. None where there are no signals, or they are dark.
    pub(crate) fn signal(&self, map: &Map, tile: Tile) -> Option<Signal> {
        let is_lit = map.lanes()[tile].control() == JunctionControl::Signals
            && !self.patches[tile].is_dark();
        is_lit.then(|| Signal::at(tile, self.now + self.signal_offset))
    }

    pub(crate) fn control(&self, map: &Map, tile: Tile, from: Port) -> JunctionControl {
        match map.lanes()[tile].controls[from.side() as usize] {
            _ if from.is_gate() => JunctionControl::GiveWay,
            JunctionControl::Signals if self.patches[tile].is_dark() => JunctionControl::Stop,
            control => control,
        }
    }

    pub(crate) fn is_jammed(&self, tile: Tile, toward: Side) -> bool {
        self.now - self.patches[tile].stuck[toward as usize] < JAM_REMEMBERED
    }

    /// Shortens a reach to keep behind those ahead on a leg, which begins at `start`.
    pub(crate) fn follow(&self, plate: u32, leg: &Leg, start: f32, reach: &mut Reach) {
        let is_own = |it: &Claim| it.plate == plate && it.across == leg.across;
        for ahead in self.patches[leg.tile].claims.iter().take_while(|it| !is_own(it)) {
            // Those who came in together are measured from the start, and others from the end.
            let (shift, parted) =
                match (ahead.across.from == leg.across.from, ahead.across.to == leg.across.to) {
                    (_, true) => (leg.length - ahead.length, ahead.length + RELEASE),
                    (true, false) => (0.0, ahead.across.clear_of(leg.across)),
                    (false, false) => continue,
                };
            let gap = if ahead.across.is_straight() && leg.across.is_straight() {
                GAP
            } else {
                GAP_ON_A_CURVE
            };
            for (limit, tail) in [(&mut reach.now, ahead.tail), (&mut reach.sure, ahead.sure)] {
                if tail <= parted && ahead.plate != plate {
                    *limit = limit.min(start + (tail + shift - gap).max(-STOP_LINE));
                }
            }
        }
    }
}

impl TileTraffic {
    fn is_dark(&self) -> bool {
        self.has_no_power || self.signals_down > 0
    }

    /// The vehicles that cross a move and have not yet got out of its way.
    pub(crate) fn in_the_way(&self, plate: u32, across: Move) -> impl Iterator<Item = &Claim> {
        let crossing =
            self.claims.iter().filter(move |it| it.plate != plate && it.across.crosses(across));
        crossing.filter(move |it| it.tail <= it.across.clear_of(across))
    }

    /// Whether someone with an earlier turn is to have the road first. One who cannot go yet holds
    /// up only those who could not get through either, or two could hold each other up for ever.
    pub(crate) fn is_promised(&self, turn: QueueTicket, across: Move, now: Steps) -> bool {
        let earlier = |it: &&Waiter| it.turn < turn && it.across.from != across.from;
        self.waiting(now).filter(earlier).any(|it| match it.hindrance {
            Hindrance::Passing => it.across.to == across.to || it.across.crosses(across),
            Hindrance::Queue => self
                .in_the_way(it.turn.plate, it.across)
                .any(|claim| claim.across.from == across.from),
            Hindrance::Room => it.across.to == across.to,
        })
    }

    /// Whether no vehicle is on the crossing over one arm, or has the right to come onto it.
    pub(crate) fn is_clear_to_walk(&self, arm: Side) -> bool {
        let is_coming_in =
            |it: &Claim| it.across.from == Port::Side(arm) && it.tail < CROSSING_DEPTH;
        !self.claims.iter().any(|it| it.across.to == Port::Side(arm) || is_coming_in(it))
    }

    pub(crate) fn is_walked_over(&self, across: Move, now: Steps) -> bool {
        Side::ALL.into_iter().any(|arm| now - self.walked[arm as usize] <= 1 && across.uses(arm))
    }

    pub(crate) fn waiting(&self, now: Steps) -> impl Iterator<Item = &Waiter> {
        self.waiters.iter().filter(move |it| now - it.asked <= 1)
    }

    pub(crate) fn wait(&mut self, waiter: Waiter) {
        let is_other =
            |it: &Waiter| (it.turn.plate, it.across) != (waiter.turn.plate, waiter.across);
        self.waiters.retain(|it| waiter.asked - it.asked <= 1 && is_other(it));
        self.waiters.push(waiter);
    }
}
