//! Finding a way for a walker, along pavements and over crossings.

use glam::Vec2;
use kinstead_foundation::BuildingId;
use kinstead_world_grid::{Map, Side, Tile};
use pathfinding::directed::astar::astar;

use crate::path::{Path, centre, toward};

/// The distance from the middle of the road to the kerb.
const KERB: f32 = 3.5;
// Costs, in about a street unit each.
const HALF_A_SIDE: u32 = 4;
const TO_THE_NEXT_TILE: u32 = 4;
const OVER_A_ROAD: u32 = 13;
/// The search's estimate for a tile. It is a little over what one costs, for a shorter search.
const ESTIMATE_PER_TILE: u32 = 15;

/// The pavement at the middle of one side of a tile of road.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Kerb {
    pub(crate) tile: Tile,
    pub(crate) side: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum PavementNode {
    Middle(Kerb),
    /// The corner that is clockwise from a kerb.
    Corner(Kerb),
}

/// Where a path is on the roadway.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crossing {
    pub(crate) tile: Tile,
    /// The arms whose traffic it stops: one twice over, or both for the middle of a straight road.
    pub(crate) arms: [Side; 2],
    /// How far along the path the near kerb is.
    pub(crate) starts_at: f32,
    /// How far along the path the far kerb is.
    pub(crate) ends_at: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Footpath {
    pub(crate) path: Path,
    /// The crossings still to come, with the next one last.
    pub(crate) crossings: Vec<Crossing>,
}

impl Kerb {
    pub(crate) fn outside(map: &Map, building: BuildingId) -> Self {
        Self { tile: map[building].doorstep(), side: map[building].facing.opposite() }
    }

    fn turned(self, quarters: usize) -> Self {
        Self { side: self.side.turned(quarters), ..self }
    }
}

impl Footpath {
    /// Finds a path between two kerbs. It keeps `offset` from the middle of the road, and has the
    /// points of `before` and `after` at its ends.
    pub(crate) fn find(
        map: &Map,
        [from, to]: [Kerb; 2],
        offset: f32,
        [before, after]: [&[Vec2]; 2],
    ) -> Option<Self> {
        map.tiles_between(from.tile, to.tile)?;
        let estimate = |node: &PavementNode| node.kerb().tile.steps_to(to.tile) * ESTIMATE_PER_TILE;
        let (nodes, _) = astar(
            &PavementNode::Middle(from),
            |it| it.onward(map),
            estimate,
            |it| *it == PavementNode::Middle(to),
        )?;

        let mut points = before.to_vec();
        points.push(nodes[0].place(offset));
        let mut along: f32 = points.array_windows().map(|[from, to]| from.distance(*to)).sum();
        let mut crossings = Vec::new();
        for &[node, next] in nodes.array_windows() {
            let start = along;
            along += node.place(offset).distance(next.place(offset));
            points.push(next.place(offset));
            if let Some(arms) = node.arms_crossed(next) {
                crossings.push(Crossing {
                    tile: node.kerb().tile,
                    arms,
                    starts_at: start + offset - KERB,
                    ends_at: along - offset + KERB,
                });
            }
        }
        points.extend(after);
        crossings.reverse();
        Some(Self { path: Path::through(points), crossings })
    }

    pub(crate) fn off_the_road(points: Vec<Vec2>) -> Self {
        Self { path: Path::through(points), crossings: Vec::new() }
    }
}

impl PavementNode {
    fn kerb(self) -> Kerb {
        let (Self::Middle(kerb) | Self::Corner(kerb)) = self;
        kerb
    }

    fn place(self, offset: f32) -> Vec2 {
        let middle = centre(self.kerb().tile);
        let out = toward(self.kerb().side) * offset;
        if let Self::Corner(_) = self { middle + out + out.perp() } else { middle + out }
    }

    fn onward(self, map: &Map) -> impl Iterator<Item = (Self, u32)> + use<> {
        let kerb = self.kerb();
        let tile = self.kerb().tile;
        let is_midway = map.axis(tile).is_some();
        // Along one side of the tile, from a corner at either end of it.
        let along = |side: Kerb, far_corner: Kerb, mirrored: usize| {
            let next = tile.toward(side.side);
            if !map.is_road(next) {
                return [Some((Self::Middle(side), HALF_A_SIDE)), None];
            }
            let beyond = Self::Corner(Kerb { tile: next, side: kerb.side.turned(mirrored) });
            [
                Some((beyond, TO_THE_NEXT_TILE)),
                (!is_midway && map.has_crossing(tile))
                    .then_some((Self::Corner(far_corner), OVER_A_ROAD)),
            ]
        };
        let found = match self {
            Self::Corner(_) => {
                [along(kerb, kerb.turned(3), 1), along(kerb.turned(1), kerb.turned(1), 3)]
            }
            Self::Middle(_) => {
                let over = is_midway && map.has_crossing(tile);
                let corners =
                    [kerb, kerb.turned(3)].map(|it| Some((Self::Corner(it), HALF_A_SIDE)));
                [corners, [over.then_some((Self::Middle(kerb.turned(2)), OVER_A_ROAD)), None]]
            }
        };
        found.into_iter().flatten().flatten()
    }

    fn arms_crossed(self, next: Self) -> Option<[Side; 2]> {
        match (self, next) {
            (Self::Middle(a), Self::Middle(_)) => Some([1, 3].map(|turn| a.side.turned(turn))),
            (Self::Corner(a), Self::Corner(b)) if a.tile == b.tile => {
                Some([if a.turned(1) == b { b.side } else { a.side }; 2])
            }
            _ => None,
        }
    }
}
