//! The blocks that the toy town is made of.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2, vec3};

use super::mesh::{Material, Mesh, Paint};
use super::{above, palette};

/// An upright box.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    pub(super) centre: Vec2,
    pub(super) half: Vec2,
    pub(super) bottom: f32,
    pub(super) top: f32,
}

/// One side of a block, on which doors and windows are measured from its middle and from the
/// ground.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wall {
    middle: Vec2,
    out: Vec2,
    pub(super) width: f32,
}

impl Block {
    /// Standing on the ground, with its middle at `x`, `z`.
    pub(super) fn new([x, z]: [f32; 2], [width, height, depth]: [f32; 3]) -> Self {
        Self { centre: vec2(x, z), half: vec2(width, depth) / 2.0, bottom: 0.0, top: height }
    }

    pub(super) fn lifted(self, by: f32) -> Self {
        Self { bottom: self.bottom + by, top: self.top + by, ..self }
    }

    pub(super) fn between(self, bottom: f32, top: f32) -> Self {
        Self { bottom, top, ..self }
    }

    /// A slab on top of this one that sticks out by `margin` all round.
    pub(super) fn cap(self, margin: f32, thickness: f32) -> Self {
        Self { half: self.half + margin, bottom: self.top, top: self.top + thickness, ..self }
    }

    pub(super) fn front(self) -> Wall {
        self.walls()[0]
    }

    /// Front, right, back and left.
    pub(super) fn walls(self) -> [Wall; 4] {
        [Vec2::Y, Vec2::X, -Vec2::Y, -Vec2::X].map(|out| Wall {
            middle: self.centre + out * self.half,
            out,
            width: 2.0 * out.perp().abs().dot(self.half),
        })
    }

    /// The corners at a height, anticlockwise from above, starting at the front left.
    pub(super) fn corners(self, height: f32) -> [Vec3; 4] {
        [vec2(-1.0, 1.0), vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)]
            .map(|corner| above(self.centre + corner * self.half, height))
    }
}

impl Wall {
    /// The point `along` to the right of the middle, and `out` from the surface.
    pub(super) fn at(self, along: f32, height: f32, out: f32) -> Vec3 {
        above(self.middle - self.out.perp() * along + self.out * out, height)
    }

    /// A block that sticks out of the wall.
    pub(super) fn ledge(self, along: f32, width: f32, [bottom, top]: [f32; 2], out: f32) -> Block {
        let half = (self.out.abs() * out + self.out.perp().abs() * width) / 2.0;
        Block {
            centre: self.middle - self.out.perp() * along + self.out * out / 2.0,
            half,
            bottom,
            top,
        }
    }
}

impl Mesh {
    pub(super) fn block(&mut self, block: Block, paint: impl Into<Paint>) {
        let paint = paint.into();
        self.sides(block, paint);
        self.face(&block.corners(block.top), paint);
    }

    /// A block with no top, for when a roof will cover it.
    pub(super) fn sides(&mut self, block: Block, paint: impl Into<Paint>) {
        self.taper(block.corners(block.bottom), block.corners(block.top), paint);
    }

    /// The four faces between two rings of corners.
    pub(super) fn taper(&mut self, lower: [Vec3; 4], upper: [Vec3; 4], paint: impl Into<Paint>) {
        let paint = paint.into();
        for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            self.face(&[lower[this], lower[next], upper[next], upper[this]], paint);
        }
    }

    /// A rectangle on a wall. Higher `layer`s lie over lower ones.
    pub(super) fn panel(
        &mut self,
        wall: Wall,
        along: f32,
        width: f32,
        [low, high]: [f32; 2],
        layer: u8,
        paint: impl Into<Paint>,
    ) {
        let left = along - width / 2.0;
        let right = along + width / 2.0;
        let out = 0.003 * f32::from(layer).max(0.3);
        self.face(
            &[(left, low), (right, low), (right, high), (left, high)]
                .map(|(u, v)| wall.at(u, v, out)),
            paint,
        );
    }

    /// A rectangle lying on the ground.
    pub(super) fn mat(&mut self, at: [f32; 2], [width, depth]: [f32; 2], paint: impl Into<Paint>) {
        self.face(&Block::new(at, [width, 0.0, depth]).corners(0.004), paint);
    }

    /// A shape turned on a lathe, from a profile of radius and height that runs upward.
    pub(super) fn turned(
        &mut self,
        at: Vec2,
        sides: u8,
        profile: &[[f32; 2]],
        paint: impl Into<Paint>,
    ) {
        let paint = paint.into();
        // Each is turned a little differently, so that rows of trees do not catch the light alike.
        let twist = at.x * 37.0 + at.y * 17.0;
        let point = |side: u8, [radius, height]: [f32; 2]| {
            let (sin, cos) = (twist + TAU * f32::from(side) / f32::from(sides)).sin_cos();
            above(at, height) + vec3(sin, 0.0, cos) * radius
        };
        for band in profile.windows(2) {
            for side in 0..sides {
                let [a, b] = [side, side + 1].map(|side| point(side, band[0]));
                let [d, c] = [side, side + 1].map(|side| point(side, band[1]));
                match (band[0][0], band[1][0]) {
                    (0.0, _) => self.face(&[a, c, d], paint),
                    (_, 0.0) => self.face(&[a, b, c], paint),
                    _ => self.face(&[a, b, c, d], paint),
                }
            }
        }
    }

    /// Puffs that the shader sends up from a chimney. `size` is from 0 to 1.
    pub(super) fn smoke(&mut self, source: Vec3, size: f32) {
        const PUFFS: u8 = 4;
        for puff in 0..PUFFS {
            let first = self.vertices.len();
            let paint = Material::Smoke
                .paint(palette::hex(0xF2F0EC))
                .with_alpha(f32::from(puff) / f32::from(PUFFS));
            self.turned(
                vec2(source.x, source.z),
                5,
                &[[0.0, -0.9], [0.9, -0.4], [0.85, 0.45], [0.0, 0.9]],
                paint,
            );
            let middle = self.place(vec2(source.x, source.z));
            for vertex in &mut self.vertices[first..] {
                let [x, y, z] = ((vertex.position - above(middle, 0.0)) * size * 127.0)
                    .to_array()
                    .map(|it| it as i8);
                vertex.position = above(middle, source.y);
                vertex.normal = [x, y, z, vertex.normal[3]];
            }
        }
    }

    /// A faceted ball.
    pub(super) fn ball(&mut self, centre: Vec3, radius: f32, sides: u8, paint: impl Into<Paint>) {
        let profile = [[0.45, -0.85], [1.0, -0.25], [0.85, 0.55], [0.0, 1.0]];
        let profile = profile.map(|[out, up]| [out * radius, centre.y + up * radius]);
        self.turned(vec2(centre.x, centre.z), sides, &profile, paint);
    }
}
