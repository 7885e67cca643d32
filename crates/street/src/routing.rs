//! Finding a way for a vehicle, lane by lane.

use kinstead_foundation::BuildingId;
use kinstead_world_grid::{COST_UNITS_PER_MINUTE, JunctionControl, Map, Road, Side, Tile};
use pathfinding::directed::astar::astar;

use crate::moves::{Move, MoveShape, Port};
use crate::roadway::Roadway;
use crate::{Steps, units_a_second};

/// The speed round a corner, in street units a second.
const TURNING_SPEED: f32 = 5.5;

// Costs, in the map's hundredths of a minute.
const RIGHT_TURN: u32 = 15;
const LEFT_TURN: u32 = 45;
const TURNING_BACK: u32 = 120;
/// The cost of turning in across oncoming traffic.
const LEFT_INTO_A_GATE: u32 = 100;
/// The cost of turning in across oncoming traffic where the wait would be in a junction.
const LEFT_INTO_A_GATE_AT_A_JUNCTION: u32 = 500;
const JAMMED_LANE: u32 = 130;
/// A cost that is more than that of any way round.
const PROHIBITIVE_COST: u32 = 50_000;
/// Each driver finds each tile up to this much worse, so that equal ways are shared out. It grows with
/// each jam that they have had to escape, so that they do not go back to it the same way for ever.
const COST_JITTER: u64 = 16;
const COST_JITTER_PER_ESCAPE: u64 = 60;
/// The search's estimate for a tile. It is a little over the least that one costs, which gives up a
/// little of the best way for a far shorter search.
const ESTIMATE_PER_TILE: u32 = (0.7 * COST_UNITS_PER_MINUTE) as u32;

/// A port of a tile, where a drive begins or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Gate {
    pub(crate) tile: Tile,
    pub(crate) port: Port,
}

/// One tile of a route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Leg {
    pub(crate) tile: Tile,
    pub(crate) across: Move,
    pub(crate) length: f32,
    pub(crate) speed_limit: f32,
    /// Whether a vehicle can stand here without blocking anyone but those behind it.
    pub(crate) can_queue: bool,
}

pub(crate) struct Router<'a> {
    pub(crate) map: &'a Map,
    pub(crate) roadway: &'a Roadway,
    pub(crate) plate: u32,
    pub(crate) escapes: Steps,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum RouteNode {
    /// The vehicle is about to come onto a tile. `is_escaping` holds until the first place to
    /// queue.
    At {
        gate: Gate,
        is_escaping: bool,
    },
    Arrived,
}

impl Gate {
    pub(crate) fn of(map: &Map, building: BuildingId) -> Self {
        Self { tile: map[building].doorstep(), port: Port::Gate(map[building].facing.opposite()) }
    }

    /// The nearest road out of the valley that can be driven to from a tile.
    pub(crate) fn out_of_town(map: &Map, from: Tile) -> Option<Self> {
        let lanes = map.lanes();
        let reachable =
            map.valley_exits().filter(|(tile, _)| lanes[*tile].circuit == lanes[from].circuit);
        let (tile, side) = reachable.min_by_key(|(tile, _)| tile.steps_to(from))?;
        Some(Self { tile, port: Port::Side(side) })
    }

    /// Where a vehicle that leaves by this port comes onto the next tile.
    pub(crate) fn beyond(self) -> Self {
        let side = self.port.side();
        Self { tile: self.tile.toward(side), port: Port::Side(side.opposite()) }
    }
}

impl Leg {
    pub(crate) fn entry(&self) -> Gate {
        Gate { tile: self.tile, port: self.across.from }
    }

    pub(crate) fn exit(&self) -> Gate {
        Gate { tile: self.tile, port: self.across.to }
    }
}

impl Router<'_> {
    /// Finds the legs between two gates. A driver who `is_escaping` from a jam takes any first step
    /// that is free, however far round it leads. That is what lets every jam drain.
    pub(crate) fn route(&self, from: Gate, to: Gate, is_escaping: bool) -> Option<Vec<Leg>> {
        let circuit = |gate: Gate| self.map.lanes().get(gate.tile).map_or(0, |it| it.circuit);
        if circuit(from) == 0 || circuit(from) != circuit(to) {
            return None;
        }
        let estimate = |node: &RouteNode| match node {
            RouteNode::At { gate, .. } => gate.tile.steps_to(to.tile) * ESTIMATE_PER_TILE,
            RouteNode::Arrived => 0,
        };
        let start = RouteNode::At { gate: from, is_escaping };
        let (nodes, _) =
            astar(&start, |node| self.onward(*node, to), estimate, |it| *it == RouteNode::Arrived)?;
        let leg = |pair: &[RouteNode]| match *pair {
            [RouteNode::At { gate, .. }, RouteNode::At { gate: next, .. }] => {
                Some(self.leg(gate, next.beyond().port))
            }
            [RouteNode::At { gate, .. }, _] => Some(self.leg(gate, to.port)),
            _ => None,
        };
        nodes.windows(2).map(leg).collect()
    }

    pub(crate) fn leg(&self, Gate { tile, port: from }: Gate, to: Port) -> Leg {
        let across = self.way_across(tile, from, to);
        let open_road = units_a_second(self.map.road(tile).unwrap_or(Road::Street).speed_limit());
        Leg {
            tile,
            across,
            length: across.line().length(),
            speed_limit: if across.is_straight() { open_road } else { TURNING_SPEED },
            can_queue: self.can_queue(tile, across),
        }
    }

    /// Whether the road is still as it was when a leg was planned.
    pub(crate) fn still_allows(&self, leg: &Leg) -> bool {
        let leads_on = match leg.across.to {
            Port::Gate(side) => !self.map.is_road(leg.tile.toward(side)),
            Port::Side(side) => {
                self.exits(leg.entry()).any(|it| it == side)
                    || self.map.valley_exit(leg.tile) == Some(side)
            }
        };
        leads_on && self.map.is_road(leg.tile) && self.leg(leg.entry(), leg.across.to) == *leg
    }

    fn way_across(&self, tile: Tile, from: Port, to: Port) -> Move {
        let shape = match self.map.lanes()[tile].control() {
            JunctionControl::Circle => MoveShape::Round,
            _ if from.side() == to.side() => MoveShape::Round,
            _ => MoveShape::Plain,
        };
        Move { from, to, shape }
    }

    fn can_queue(&self, tile: Tile, across: Move) -> bool {
        across.shape == MoveShape::Plain
            && !across.to.is_gate()
            && !self.map.lanes()[tile].is_junction()
    }

    /// The sides by which a driver may leave a tile. They turn back only at a roundabout, or where
    /// there is no other way on.
    fn exits(&self, Gate { tile, port }: Gate) -> impl Iterator<Item = Side> + use<> {
        let lanes = self.map.lanes()[tile];
        let may_turn_back =
            lanes.control() == JunctionControl::Circle || lanes.exits().all(|it| it == port.side());
        lanes.exits().filter(move |it| may_turn_back || *it != port.side())
    }

    fn onward(
        &self,
        node: RouteNode,
        goal: Gate,
    ) -> impl Iterator<Item = (RouteNode, u32)> + use<> {
        let mut found = [None; 5];
        if let RouteNode::At { gate, is_escaping } = node {
            for side in self.exits(gate) {
                let across = self.way_across(gate.tile, gate.port, Port::Side(side));
                let can_queue = self.can_queue(gate.tile, across);
                let is_trap = is_escaping && can_queue && self.roadway.is_jammed(gate.tile, side);
                let next = Gate { port: across.to, ..gate }.beyond();
                let cost = self.cost(gate.tile, across) + PROHIBITIVE_COST * u32::from(is_trap);
                found[side as usize] = Some((
                    RouteNode::At { gate: next, is_escaping: is_escaping && !can_queue },
                    cost,
                ));
            }
            let is_possible = gate.port.side() != goal.port.side()
                && !(gate.port.is_gate() && goal.port.is_gate());
            if gate.tile == goal.tile && is_possible {
                let cost = self.cost(gate.tile, self.way_across(gate.tile, gate.port, goal.port));
                found[4] =
                    Some((RouteNode::Arrived, cost + PROHIBITIVE_COST * u32::from(is_escaping)));
            }
        }
        found.into_iter().flatten()
    }

    fn cost(&self, tile: Tile, across: Move) -> u32 {
        let lanes = self.map.lanes();
        let from = across.from.side();
        let follows_a_junction = || lanes.get(tile.toward(from)).is_some_and(|it| it.is_junction());
        let manoeuvre = match across.to.side() {
            side if side == from => TURNING_BACK,
            _ if across.turns_left() && !across.to.is_gate() => LEFT_TURN,
            _ if across.turns_left() && follows_a_junction() => LEFT_INTO_A_GATE_AT_A_JUNCTION,
            _ if across.turns_left() => LEFT_INTO_A_GATE,
            _ => RIGHT_TURN * u32::from(!across.is_straight()),
        };
        let usual = f32::from(lanes[tile].costs[from as usize]) * self.map.rush_hour_slowdown(tile);
        let jam = JAMMED_LANE * u32::from(self.roadway.is_jammed(tile, across.to.side()));
        let jitter = tile.key().with(self.plate.into()).with(self.escapes).0
            % (COST_JITTER + COST_JITTER_PER_ESCAPE * self.escapes.min(20) as u64);
        usual as u32 + manoeuvre + jam + jitter as u32
    }
}
