//! Whether a driver may go on.

use kinstead_world_grid::{JunctionControl, Map, Side};

use crate::driver::Driver;
use crate::moves::{Move, MoveShape, Port};
use crate::roadway::{Hindrance, QueueTicket, RELEASE, Reach, Roadway, STOP_LINE, Waiter};
use crate::routing::Leg;
use crate::{SECOND, STEP, Steps};

/// Those who must give way are let in after this long, so that nobody waits for ever.
const PATIENCE: Steps = 4 * SECOND;
const PATIENCE_IN_A_GATE: Steps = 8 * SECOND;
/// Someone who has lost a whole green for want of room has room kept for them through the red.
const ROOM_KEPT_FROM: Steps = 9 * SECOND;
/// After so long, keeping it may be what holds the jam together. From then on it is kept for such
/// waiters only by spells of this length, which are the same for them all.
const ROOM_KEPT_UNTIL: Steps = 30 * SECOND;
/// Traffic at this speed is not pulled out in front of.
const FLOWING_SPEED: f32 = 3.0;
const AT_THE_LINE: f32 = 0.2;

/// A driver's request for the legs up to the next place where they could queue. They get all or
/// none.
struct ClaimRequest<'a> {
    map: &'a Map,
    roadway: &'a Roadway,
    driver: &'a Driver,
    legs: usize,
}

/// Claims more of a driver's route if they may have it, and otherwise keeps their turn.
pub(crate) fn ask(driver: &mut Driver, reach: Reach, map: &Map, roadway: &mut Roadway) -> bool {
    let mut ahead = driver.legs.range(driver.held..);
    let count = ahead.len();
    let legs = ahead.position(|leg| leg.can_queue).map_or(count, |last| last + 1);
    let request = ClaimRequest { map, roadway, driver, legs };
    let now = roadway.now;
    if request.control() == JunctionControl::Stop && !request.has_stopped() {
        return false;
    }
    let turn = QueueTicket { due: driver.last_moved + request.patience(), plate: driver.plate };
    let is_green = request.is_green();
    let has_room = request.has_room(reach);
    let obstacle =
        if is_green && has_room { request.cross_traffic() } else { Some(Hindrance::Room) };
    let is_granted = obstacle.is_none() && request.is_turn_of(turn);
    let hindrance = obstacle.unwrap_or(Hindrance::Passing);

    driver.is_blocked = !has_room || hindrance == Hindrance::Queue;
    let waited = now - driver.last_moved;
    let is_in_spell = waited < ROOM_KEPT_UNTIL || now / ROOM_KEPT_UNTIL % 2 == 0;
    let may_keep_room = is_in_spell && (is_green || waited > ROOM_KEPT_FROM);
    if is_granted {
        driver.claim(legs, roadway);
    } else if turn.due < now && (hindrance == Hindrance::Passing || may_keep_room) {
        for leg in driver.legs.range(driver.held..driver.held + legs) {
            roadway.patches[leg.tile].wait(Waiter {
                turn,
                across: leg.across,
                hindrance,
                asked: now,
            });
        }
    }
    is_granted
}

impl ClaimRequest<'_> {
    fn legs(&self) -> impl Iterator<Item = &Leg> {
        self.driver.legs.range(self.driver.held..self.driver.held + self.legs)
    }

    fn first(&self) -> &Leg {
        &self.driver.legs[self.driver.held]
    }

    fn control(&self) -> JunctionControl {
        self.roadway.control(self.map, self.first().tile, self.first().across.from)
    }

    fn to_the_line(&self) -> f32 {
        self.driver.horizon() - STOP_LINE - self.driver.nose
    }

    fn has_stopped(&self) -> bool {
        self.driver.is_standing() && self.to_the_line() < AT_THE_LINE
    }

    /// How long the driver must give way for. It is zero for those who have the right of way.
    fn patience(&self) -> Steps {
        let Leg { across, can_queue, .. } = self.first();
        match self.control() {
            _ if across.from.is_gate() => PATIENCE_IN_A_GATE,
            JunctionControl::GiveWay => PATIENCE,
            JunctionControl::Stop | JunctionControl::Circle => 0,
            _ if !can_queue && across.turns_left() => PATIENCE / 2,
            _ => 0,
        }
    }

    /// Whether the first signal on the way will still be green when the driver gets to the line.
    fn is_green(&self) -> bool {
        let from_the_road = self.legs().filter(|leg| !leg.across.from.is_gate());
        let mut lights = from_the_road.filter_map(|leg| {
            Some(self.roadway.signal(self.map, leg.tile)?.green_left(leg.across.from.side()))
        });
        lights.next().is_none_or(|left| {
            left as f32 * STEP * self.driver.speed.max(FLOWING_SPEED) > self.to_the_line().max(0.0)
        })
    }

    /// Whether the driver is sure to get clear of everywhere that they must not stand.
    fn has_room(&self, mut reach: Reach) -> bool {
        let mut start = self.driver.horizon();
        let mut needed = f32::INFINITY;
        for (place, leg) in self.legs().enumerate() {
            self.roadway.follow(self.driver.plate, leg, start, &mut reach);
            needed = match leg.across.from {
                _ if !leg.can_queue => f32::INFINITY,
                Port::Gate(_) => start + leg.length - STOP_LINE,
                Port::Side(_) if place == 0 => start,
                Port::Side(_) => start + self.driver.length() + RELEASE + 0.1,
            };
            start += leg.length;
        }
        reach.sure >= needed && (self.driver.held > 0 || reach.now > self.driver.nose)
    }

    /// How crossing vehicles hold the driver up. None if no vehicle is in the way.
    fn cross_traffic(&self) -> Option<Hindrance> {
        let will_pass = self.legs().flat_map(|leg| {
            let claims = self.roadway.patches[leg.tile].in_the_way(self.driver.plate, leg.across);
            claims.map(|it| it.sure > it.across.clear_of(leg.across))
        });
        let all_will_pass = will_pass.reduce(|all, next| all && next)?;
        Some(if all_will_pass { Hindrance::Passing } else { Hindrance::Queue })
    }

    fn is_turn_of(&self, turn: QueueTicket) -> bool {
        let now = self.roadway.now;
        let is_promised = |leg: &Leg| {
            let patch = &self.roadway.patches[leg.tile];
            patch.is_walked_over(leg.across, now) || patch.is_promised(turn, leg.across, now)
        };
        !self.legs().any(is_promised) && (turn.due <= now || !self.would_cut_in())
    }

    /// Whether someone is bearing down on the first tile whose way over it the driver would be in.
    fn would_cut_in(&self) -> bool {
        let Leg { tile, across, .. } = *self.first();
        Side::ALL.into_iter().filter(|side| Port::Side(*side) != across.from).any(|side| {
            let from = Port::Side(side);
            let to = Port::Side(side.opposite());
            let straight_on = Move { from, to, shape: MoveShape::Plain };
            let has_priority = match self.roadway.signal(self.map, tile) {
                Some(signal) => signal.is_green(side),
                None => matches!(
                    self.roadway.control(self.map, tile, from),
                    JunctionControl::Open | JunctionControl::Priority
                ),
            };
            let beside = self.roadway.patches.get(tile.toward(side));
            let mut coming = beside.into_iter().flat_map(|it| &it.claims);
            has_priority
                && (to == across.to || straight_on.crosses(across))
                && coming.any(|it| {
                    it.across.to == to && it.speed > FLOWING_SPEED && it.tail < it.length - 4.0
                })
        })
    }
}
