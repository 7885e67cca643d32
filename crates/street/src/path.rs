//! A line to be followed.

use glam::Vec2;
use kinstead_world_grid::{Side, Tile};

use crate::TILE;

/// How many points there are in each rounded corner.
const CORNER_POINTS: u8 = 7;

/// Two or more points, each with its distance from the start.
#[derive(Clone, Debug)]
pub(crate) struct Path(Vec<(f32, Vec2)>);

impl Path {
    pub(crate) fn through(mut points: Vec<Vec2>) -> Self {
        points.dedup_by(|a, b| a.distance(*b) < 1e-3);
        if let [only] = points[..] {
            points.push(only + Vec2::X * 0.01);
        }
        let measured = points.iter().scan((0.0, points[0]), |(length, previous), point| {
            *length += point.distance(std::mem::replace(previous, *point));
            Some((*length, *point))
        });
        Self(measured.collect())
    }

    /// A path that begins to turn `radius` before each corner, or as early as there is room to.
    pub(crate) fn rounding(corners: &[Vec2], radius: f32) -> Self {
        let last = corners.len() - 1;
        let mut points = vec![corners[0]];
        for at in 1..last {
            let corner = corners[at];
            let room = |other: usize| {
                corner.distance(corners[other])
                    / if other == 0 || other == last { 1.0 } else { 2.0 }
            };
            let reach = radius.min(room(at - 1)).min(room(at + 1));
            let [enter, leave] = [at - 1, at + 1].map(|it| corner.move_towards(corners[it], reach));
            points.extend((0..CORNER_POINTS).map(|point| {
                let t = f32::from(point) / f32::from(CORNER_POINTS - 1);
                enter.lerp(corner, t).lerp(corner.lerp(leave, t), t)
            }));
        }
        points.push(corners[last]);
        Self::through(points)
    }

    pub(crate) fn length(&self) -> f32 {
        self.0.last().map_or(0.0, |(length, _)| *length)
    }

    /// The position and heading at a distance from the start. It runs straight on past its ends.
    pub(crate) fn at(&self, along: f32) -> (Vec2, Vec2) {
        let next = self.0.partition_point(|(at, _)| *at <= along).clamp(1, self.0.len() - 1);
        let (start, from) = self.0[next - 1];
        let (_, to) = self.0[next];
        let heading = (to - from).normalize();
        (from + heading * (along - start), heading)
    }
}

pub(crate) fn centre(tile: Tile) -> Vec2 {
    (Vec2::new(tile.x.into(), tile.y.into()) + 0.5) * TILE
}

pub(crate) fn tile_at(point: Vec2) -> Tile {
    let [x, y] = (point / TILE).floor().to_array();
    Tile::new(x as i16, y as i16)
}

pub(crate) fn toward(side: Side) -> Vec2 {
    Vec2::from(side.step().map(f32::from))
}
