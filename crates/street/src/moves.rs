//! The ways across one tile of road, and which of them get in each other's way.

use std::f32::consts::TAU;
use std::sync::OnceLock;

use glam::Vec2;
use kinstead_world_grid::Side;

use crate::TILE;
use crate::path::{Path, toward};

/// How far to the right of the middle of the road vehicles keep.
pub(crate) const LANE: f32 = 1.5;
/// How far the mouth of a gate is from the middle of a road's tile, toward the building.
pub const GATE_OUT: f32 = 6.4;
/// How far to the left the mouth of a gate is, so that the building keeps the middle of its plot.
pub const GATE_ASIDE: f32 = 4.0;

const TURNING_RADIUS: f32 = 3.0;
const CIRCLE_RADIUS: f32 = 3.1;
/// How far round a circle a vehicle has come by the time that it is on it, in radians.
const JOINING: f32 = 0.6;
/// Moves whose lines come closer than this cannot be made at once. Opposite lanes are 3 apart.
const CLEARANCE: f32 = 2.6;
/// Lines are compared at points this far apart.
const SAMPLE_SPACING: f32 = 0.2;

/// Where a vehicle comes onto a tile or leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Port {
    Side(Side),
    Gate(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveShape {
    Plain,
    /// The move goes round the island of a roundabout, or the end of a dead end.
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) from: Port,
    pub(crate) to: Port,
    pub(crate) shape: MoveShape,
}

const MOVES: usize = 8 * 8 * 2;
static LINES: [OnceLock<Path>; MOVES] = [const { OnceLock::new() }; MOVES];
static CLEARINGS: [[OnceLock<f32>; MOVES]; MOVES] =
    [const { [const { OnceLock::new() }; MOVES] }; MOVES];

impl Port {
    pub(crate) fn side(self) -> Side {
        let (Self::Side(side) | Self::Gate(side)) = self;
        side
    }

    pub(crate) fn is_gate(self) -> bool {
        matches!(self, Self::Gate(_))
    }

    /// Where a vehicle with some heading passes the port, measured from the middle of the tile.
    pub(crate) fn place(self, heading: Vec2) -> Vec2 {
        let out = toward(self.side());
        match self {
            Self::Side(_) => out * TILE / 2.0 + heading.perp() * LANE,
            Self::Gate(_) => out * GATE_OUT - out.perp() * GATE_ASIDE,
        }
    }

    fn number(self) -> usize {
        self.side() as usize + 4 * usize::from(self.is_gate())
    }
}

impl Move {
    /// The line that the move follows, measured from the middle of the tile.
    pub(crate) fn line(self) -> &'static Path {
        LINES[self.number()].get_or_init(|| Path::rounding(&self.corners(), TURNING_RADIUS))
    }

    /// How far along this move a vehicle's tail must be to be out of the way of another move. It is
    /// minus infinity if it is never in the way.
    pub(crate) fn clear_of(self, other: Self) -> f32 {
        *CLEARINGS[self.number()][other.number()].get_or_init(|| {
            if self.to.is_gate() && self.to == other.from {
                // A gate is one lane wide, all the way in.
                return f32::MAX;
            }
            let points = |it: Self| {
                let grains = 0..=(it.line().length() / SAMPLE_SPACING).ceil() as u16;
                grains.map(move |n| {
                    (f32::from(n) * SAMPLE_SPACING, it.line().at(f32::from(n) * SAMPLE_SPACING).0)
                })
            };
            let is_near = |point: Vec2| points(other).any(|(_, it)| it.distance(point) < CLEARANCE);
            let last = points(self).rfind(|(_, point)| is_near(*point));
            last.map_or(f32::NEG_INFINITY, |(along, _)| along + SAMPLE_SPACING)
        })
    }

    /// Whether two moves cross. Those of one shape that share a beginning or an end do not: one
    /// follows the other.
    pub(crate) fn crosses(self, other: Self) -> bool {
        let are_apart = self.from != other.from && self.to != other.to;
        (are_apart || self.shape != other.shape) && self.clear_of(other).is_finite()
    }

    pub(crate) fn is_straight(self) -> bool {
        self.shape == MoveShape::Plain
            && self.to == Port::Side(self.from.side().opposite())
            && !self.from.is_gate()
    }

    pub(crate) fn turns_left(self) -> bool {
        self.shape == MoveShape::Plain && self.to.side() == self.from.side().turned(1)
    }

    pub(crate) fn uses(self, arm: Side) -> bool {
        [self.from, self.to].contains(&Port::Side(arm))
    }

    fn number(self) -> usize {
        (self.from.number() * 8 + self.to.number()) * 2 + self.shape as usize
    }

    fn corners(self) -> Vec<Vec2> {
        let inward = -toward(self.from.side());
        let outward = toward(self.to.side());
        let start = self.from.place(inward);
        let end = self.to.place(outward);
        let sweep = (start.to_angle() - end.to_angle()).rem_euclid(TAU) - 2.0 * JOINING;
        let between = match self.shape {
            MoveShape::Round if sweep > 0.0 => {
                let pieces = (sweep * 2.0).ceil();
                let angle = |n: u8| start.to_angle() - JOINING - sweep * f32::from(n) / pieces;
                (0..=pieces as u8).map(|n| Vec2::from_angle(angle(n)) * CIRCLE_RADIUS).collect()
            }
            _ if inward == outward => Vec::new(),
            _ => return vec![start, start + inward * (end - start).dot(inward), end],
        };
        [vec![start, start + inward * 1.2], between, vec![end - outward * 1.2, end]].concat()
    }
}

#[cfg(test)]
mod tests {
    use kinstead_world_grid::Side::{East, North, South, West};

    use super::*;

    fn plain(from: Side, to: Side) -> Move {
        Move { from: Port::Side(from), to: Port::Side(to), shape: MoveShape::Plain }
    }

    #[test]
    fn traffic_keeps_to_the_right_and_crosses_only_where_real_traffic_does() {
        let eastbound = plain(West, East);
        assert_eq!(eastbound.line().at(6.0), (Vec2::new(0.0, LANE), Vec2::X));
        assert!(plain(West, North).turns_left());
        assert!(eastbound.crosses(plain(North, South)) && eastbound.crosses(plain(East, South)));
        assert!(!eastbound.crosses(plain(East, West)) && !eastbound.crosses(plain(East, North)));
    }
}
