//! Roofs, windows, doors and fences: what homes and workplaces have in common.

use ecolor::Color32 as Colour;
use glam::{Vec2, Vec3, vec2};
use kinstead_sim::Dice;

use super::mesh::{Detail, Material, Mesh};
use super::palette::{self, tone};
use super::roads::BESIDE_THE_GATE;
use super::shapes::{Block, Wall};

pub(super) const STOREY: f32 = 0.165;
const EAVES: f32 = 0.028;

#[derive(Clone, Copy, Debug)]
pub(super) enum Roof {
    /// The ridge runs along the street.
    Ridge,
    /// The gable faces the street.
    Gable,
    Hipped,
    Mansard,
    Flat,
}

/// Walls under a roof.
#[derive(Clone, Copy, Debug)]
pub(super) struct Body {
    pub(super) block: Block,
    pub(super) walls: Colour,
    pub(super) roof: Roof,
    pub(super) tiles: Colour,
}

impl Body {
    /// Makes a body in colours picked from the town's usual ones.
    pub(super) fn new(
        at: [f32; 2],
        [width, depth]: [f32; 2],
        storeys: u8,
        roof: Roof,
        dice: &mut Dice,
    ) -> Self {
        let block = Block::new(at, [width, f32::from(storeys) * STOREY + 0.02, depth]);
        let tiles = tone(*dice.pick(&palette::ROOFS), dice.between(0.94, 1.1));
        Self { block, walls: *dice.pick(&palette::WALLS), roof, tiles }
    }

    /// Another part of the same building.
    pub(super) fn wing(
        self,
        at: [f32; 2],
        [width, depth]: [f32; 2],
        storeys: u8,
        roof: Roof,
    ) -> Self {
        Self {
            block: Block::new(at, [width, f32::from(storeys) * STOREY + 0.02, depth]),
            roof,
            ..self
        }
    }

    /// The height of the top of its roof.
    pub(super) fn peak(self) -> f32 {
        let half = self.block.half;
        self.block.top
            + match self.roof {
                Roof::Ridge => half.y * 0.82,
                Roof::Gable => half.x * 0.82,
                Roof::Hipped => half.min_element() * 0.7,
                Roof::Mansard => 0.12,
                Roof::Flat => 0.025,
            }
    }
}

impl Mesh {
    pub(super) fn body(&mut self, body: Body) {
        let Body { block, walls, roof, tiles } = body;
        let peak = body.peak();
        let tiling = Material::Roof.paint(tiles);
        self.shade_ground(block.centre, block.half, 0.0, [0.0, block.top.midpoint(peak)]);
        self.sides(block, walls);
        let eaves = block.cap(EAVES, 0.012).lifted(-0.018);
        let shrunk = |by: Vec2| Block { half: eaves.half - by, ..eaves }.corners(peak);
        match roof {
            Roof::Ridge | Roof::Gable => {
                let ends = if matches!(roof, Roof::Ridge) { [1, 3] } else { [0, 2] };
                for wall in ends.map(|end| block.walls()[end]) {
                    self.pitch(wall, block, peak, walls, tiles);
                }
            }
            Roof::Hipped => {
                self.sides(eaves, tone(tiles, 0.8));
                self.taper(
                    eaves.corners(eaves.top),
                    shrunk(Vec2::splat(eaves.half.min_element() - 0.001)),
                    tiling,
                );
            }
            Roof::Mansard => {
                self.sides(eaves, palette::TRIM);
                self.taper(eaves.corners(eaves.top), shrunk(Vec2::splat(0.09)), tiling);
                self.face(&shrunk(Vec2::splat(0.09)), Material::Roof.paint(tone(tiles, 1.12)));
            }
            Roof::Flat => {
                self.block(block.cap(0.012, 0.025), tone(walls, 1.04));
                self.face(
                    &block.cap(-0.025, 0.0).corners(peak + 0.003),
                    Material::Roof.paint(tiles),
                );
            }
        }
    }

    /// The gable over an end wall, and the slope to its right. The other end adds the other slope.
    fn pitch(&mut self, end: Wall, block: Block, peak: f32, walls: Colour, tiles: Colour) {
        let half = end.width / 2.0;
        let length = 2.0 * block.half.element_sum() - end.width;
        self.face(
            &[end.at(-half, block.top, 0.0), end.at(half, block.top, 0.0), end.at(0.0, peak, 0.0)],
            walls,
        );
        let edge = half + EAVES;
        let low = block.top - EAVES * 0.82;
        let near = EAVES;
        let far = -length - EAVES;
        let thickness = Vec3::Y * 0.016;
        let slope = [
            end.at(edge, low, near),
            end.at(edge, low, far),
            end.at(0.0, peak, far),
            end.at(0.0, peak, near),
        ];
        self.face(&slope.map(|corner| corner + thickness), Material::Roof.paint(tiles));
        if self.shows(Detail::Near) {
            for (a, b) in [(slope[3], slope[0]), (slope[0], slope[1]), (slope[1], slope[2])] {
                self.face(&[a, b, b + thickness, a + thickness], tone(tiles, 0.8));
            }
        }
    }

    /// A body with windows all round, and a door in the middle of its front if it has a colour for
    /// one.
    pub(super) fn lived_in(&mut self, body: Body, door: Option<Colour>, dice: &mut Dice) {
        self.body(body);
        for (side, wall) in body.block.walls().into_iter().enumerate() {
            self.windows(
                wall,
                0..(body.block.top / STOREY) as u8,
                side == 0 && door.is_some(),
                dice,
            );
        }
        if let Some(door) = door {
            self.door(body.block.front(), 0.0, door);
        }
    }

    /// Evenly spaced windows on some storeys, leaving room for a door in the middle if asked.
    pub(super) fn windows(
        &mut self,
        wall: Wall,
        storeys: std::ops::Range<u8>,
        door: bool,
        dice: &mut Dice,
    ) {
        let count = (wall.width / 0.165).round().max(1.0);
        for storey in storeys {
            let sill = f32::from(storey) * STOREY + 0.06;
            for place in 0..count as u8 {
                let along = wall.width * ((f32::from(place) + 0.5) / count - 0.5);
                let luck = dice.fraction();
                if !(door && storey == 0 && along.abs() < 0.085) {
                    self.window(wall, along, 0.062, [sill, sill + 0.075], luck);
                }
            }
        }
    }

    /// The lower its `luck`, the earlier in the evening it is lit.
    pub(super) fn window(
        &mut self,
        wall: Wall,
        along: f32,
        width: f32,
        [sill, head]: [f32; 2],
        luck: f32,
    ) {
        if self.shows(Detail::Near) {
            self.panel(wall, along, width + 0.02, [sill - 0.012, head + 0.01], 1, palette::TRIM);
        }
        if self.shows(Detail::Middle) || luck < 0.3 {
            self.panel(
                wall,
                along,
                width,
                [sill, head],
                2,
                Material::Window.paint(palette::GLASS).with_alpha(luck),
            );
        }
    }

    pub(super) fn door(&mut self, wall: Wall, along: f32, colour: Colour) {
        if self.shows(Detail::Near) {
            self.panel(wall, along, 0.086, [0.0, 0.137], 3, palette::TRIM);
        }
        if self.shows(Detail::Middle) {
            self.panel(wall, along, 0.066, [0.012, 0.125], 4, colour);
        }
    }

    /// A dial that is lit at night, with its middle at a height.
    pub(super) fn clock(&mut self, wall: Wall, height: f32, width: f32) {
        let rim = Vec::from_iter((0..10_u8).map(|n| {
            let out = Vec2::from_angle(f32::from(n) * std::f32::consts::TAU / 10.0) * width / 2.0;
            wall.at(out.x, height + out.y, 0.003)
        }));
        self.face(&rim, Material::Lamp.paint(palette::TRIM));
        let hand = width / 12.0;
        self.panel(wall, 0.0, hand, [height, height + 5.0 * hand], 2, palette::IRON);
        self.panel(
            wall,
            1.3 * hand,
            3.6 * hand,
            [height - hand / 2.0, height + hand / 2.0],
            2,
            palette::IRON,
        );
    }

    /// A chimney through the roof, `along` its ridge from the middle, from -1 to 1.
    pub(super) fn chimney(&mut self, body: Body, along: f32) {
        let Block { centre, half, top, .. } = body.block;
        let offset = if matches!(body.roof, Roof::Gable) {
            vec2(0.04, along * half.y)
        } else {
            vec2(along * half.x, -0.04)
        };
        let stack = Block {
            centre: centre + offset,
            half: Vec2::splat(0.026),
            bottom: top,
            top: body.peak() + 0.05,
        };
        if self.shows(Detail::Middle) {
            self.sides(stack, palette::BRICK);
            self.face(&stack.corners(stack.top), tone(palette::BRICK, 0.55));
        }
    }

    /// A fence or hedge round a lot, with a gate at `gate` along the front.
    pub(super) fn boundary(&mut self, gate: f32, thickness: f32, height: f32, colour: Colour) {
        const EDGE: f32 = 0.465;
        let left = gate - 0.06;
        let right = gate + 0.06;
        let runs = [
            Block::new(
                [left.midpoint(BESIDE_THE_GATE), EDGE],
                [(left - BESIDE_THE_GATE).max(0.0), height, thickness],
            ),
            Block::new([(right + EDGE) / 2.0, EDGE], [EDGE - right, height, thickness]),
            Block::new([0.0, -EDGE], [2.0 * EDGE, height, thickness]),
            Block::new([-EDGE, 0.0], [thickness, height, 2.0 * EDGE]),
            Block::new([EDGE, 0.0], [thickness, height, 2.0 * EDGE]),
        ];
        for run in runs {
            if self.shows(Detail::Near) {
                self.block(run, colour);
            } else if self.shows(Detail::Middle) {
                self.face(&run.cap(0.004, 0.0).corners(height), colour);
            }
        }
    }

    /// Paving from a door at `x`, `z` to the street.
    pub(super) fn front_path(&mut self, [x, z]: [f32; 2]) {
        if self.shows(Detail::Middle) {
            self.mat([x, z.midpoint(0.56)], [0.085, 0.56 - z], palette::PAVEMENT);
        }
    }
}
