//! The line that a mover follows from one door to another.

use glam::Vec2;
use kinstead_world_grid::Tile;

use crate::TILE;

/// How far in front of the middle of its tile a building's door is.
const DOOR: f32 = 0.18 * TILE;
/// Points in each rounded corner.
const CORNER_POINTS: u8 = 5;

/// Points, each with its distance from the start.
#[derive(Clone, Debug)]
pub(crate) struct Path(Vec<(f32, Vec2)>);

impl Path {
    /// Runs from the building on `from` along `roads` to the building on `to`, keeping `offset` to
    /// the right of the middle of the road, with corners rounded by `radius`.
    pub(crate) fn new(from: Tile, roads: &[Tile], to: Tile, offset: f32, radius: f32) -> Self {
        let centres: Vec<Vec2> =
            [from].iter().chain(roads).chain([&to]).map(|tile| centre(*tile)).collect();
        let last = centres.len() - 2;
        let heading = |leg: usize| (centres[leg + 1] - centres[leg]) / TILE;
        // The first and last legs go straight to the doors.
        let shift =
            |leg: usize| heading(leg).perp() * if leg == 0 || leg == last { 0.0 } else { offset };

        let mut points = vec![centres[0] + heading(0) * DOOR];
        for (leg, middle) in centres.iter().enumerate().take(last + 1).skip(1) {
            let (before, after) = (heading(leg - 1), heading(leg));
            if before == after {
                points.extend([shift(leg - 1), shift(leg)].map(|shift| middle + shift));
                continue;
            }
            let corner = middle + shift(leg - 1) + shift(leg);
            let (enter, leave) = (corner - before * radius, corner + after * radius);
            points.extend((0..CORNER_POINTS).map(|point| {
                let t = f32::from(point) / f32::from(CORNER_POINTS - 1);
                enter.lerp(corner, t).lerp(corner.lerp(leave, t), t)
            }));
        }
        points.push(centres[last + 1] - heading(last) * DOOR);
        points.dedup();

        let measured = points.iter().scan((0.0, points[0]), |(length, previous), point| {
            *length += point.distance(std::mem::replace(previous, *point));
            Some((*length, *point))
        });
        Self(measured.collect())
    }

    pub(crate) fn length(&self) -> f32 {
        self.0.last().map_or(0.0, |(length, _)| *length)
    }

    /// The position and heading at a distance from the start.
    pub(crate) fn at(&self, along: f32) -> (Vec2, Vec2) {
        let next = self.0.partition_point(|(at, _)| *at <= along).clamp(1, self.0.len() - 1);
        let ((start, from), (end, to)) = (self.0[next - 1], self.0[next]);
        (from.lerp(to, ((along - start) / (end - start)).clamp(0.0, 1.0)), (to - from).normalize())
    }
}

pub(crate) fn centre(tile: Tile) -> Vec2 {
    (Vec2::new(tile.x.into(), tile.y.into()) + 0.5) * TILE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_runs_unbroken_from_door_to_door_and_keeps_to_the_right() {
        let roads: Vec<Tile> = Tile::new(0, 1).path_to(Tile::new(4, 3)).collect();
        let path = Path::new(Tile::new(0, 0), &roads, Tile::new(5, 3), 1.5, 2.0);
        let points: Vec<Vec2> =
            (0..=500).map(|n| path.at(path.length() * n as f32 / 500.0).0).collect();

        assert_eq!(points[0], centre(Tile::new(0, 0)) + Vec2::Y * DOOR);
        assert!(points[500].distance(centre(Tile::new(5, 3)) - Vec2::X * DOOR) < 1e-3);
        assert!(points.windows(2).all(|pair| pair[0].distance(pair[1]) < path.length() / 490.0));
        // Heading east, the right-hand side is south.
        let eastbound = points.iter().find(|point| point.x > 2.0 * TILE).unwrap();
        assert_eq!(eastbound.y, 1.5 * TILE + 1.5);
    }
}
