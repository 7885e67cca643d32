//! Triangles being gathered, with the shade and light that they put on the ground.

use bytemuck::{Pod, Zeroable};
use ecolor::Color32 as Colour;
use glam::{Vec2, Vec3, Vec3Swizzles};
use kinstead_sim::Side;

use super::palette;

/// Matches `Vertex` in `models.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: [i8; 4],
    pub colour: [u8; 4],
}

/// How the shader treats a surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Material {
    Plain,
    Window,
    Leaves,
    Lamp,
    Smoke,
    Roof,
    /// Livery, skin and hair take their colours from the mover.
    Livery,
    Skin,
    Hair,
    LeftLeg,
    RightLeg,
    Indoors,
    /// A lamp of a traffic signal.
    Signal,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Paint {
    pub(super) colour: Colour,
    pub(super) material: Material,
    /// Opacity in a mover or an overlay. In scenery, a roll that picks which windows light up and
    /// which trees blossom.
    pub(super) alpha: u8,
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Material::Plain.paint(colour)
    }
}

impl Material {
    pub(super) fn paint(self, colour: Colour) -> Paint {
        Paint { colour, material: self, alpha: 255 }
    }
}

impl Paint {
    pub(super) fn with_alpha(self, alpha: f32) -> Self {
        Self { alpha: (alpha * 255.0) as u8, ..self }
    }

    /// What becomes of a surface once a building is shut.
    fn neglected(self) -> Option<Self> {
        let faded = self.colour.lerp_to_gamma(palette::DUST, 0.62);
        match self.material {
            Material::Smoke => None,
            Material::Leaves => Some(self),
            Material::Window => Some(palette::BOARDS.into()),
            Material::Lamp => Some(palette::DUST.into()),
            _ => Some(Self { colour: faded, ..self }),
        }
    }
}

/// How much of a model is worth its triangles. Dice are rolled alike at every level, so nothing
/// changes its look as the camera comes closer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Far,
    Middle,
    Near,
}

/// The patch of ground under something, for shading it.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub centre: Vec2,
    pub half: Vec2,
    pub rounding: f32,
    /// The heights between which it blocks the sun.
    pub span: [f32; 2],
}

#[derive(Clone, Debug)]
pub struct Mesh {
    pub detail: Detail,
    /// While this is set, whatever is added is faded, boarded up, unlit and smokeless.
    pub(super) derelict: bool,
    /// While this is set, whatever is added is lamplit at night.
    pub(super) indoors: bool,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub footprints: Vec<Footprint>,
    pub lamps: Vec<Vec2>,
    origin: Vec2,
    /// Where a model's +z points.
    ahead: Vec2,
}

impl Mesh {
    pub fn new(detail: Detail) -> Self {
        Self {
            detail,
            derelict: false,
            indoors: false,
            vertices: Vec::new(),
            indices: Vec::new(),
            footprints: Vec::new(),
            lamps: Vec::new(),
            origin: Vec2::ZERO,
            ahead: Vec2::Y,
        }
    }

    /// Places and turns whatever is added from now on.
    pub fn stand_at(&mut self, origin: Vec2, facing: Side) {
        self.stand_facing(origin, super::toward(facing));
    }

    pub fn stand_facing(&mut self, origin: Vec2, ahead: Vec2) {
        self.origin = origin;
        self.ahead = ahead;
    }

    /// Makes a ghost of what was added since the vertex `first`: seen through, and tinted so much.
    pub fn tint_from(&mut self, first: usize, colour: Colour, by: f32) {
        for vertex in &mut self.vertices[first..] {
            let [r, g, b, _] = vertex.colour;
            let [r, g, b, _] = Colour::from_rgb(r, g, b).lerp_to_gamma(colour, by).to_array();
            vertex.colour = [r, g, b, 200];
        }
    }

    pub(super) fn shows(&self, detail: Detail) -> bool {
        self.detail >= detail
    }

    /// Adds a flat convex face, whose corners run anticlockwise seen from outside.
    pub(super) fn face(&mut self, corners: &[Vec3], paint: impl Into<Paint>) {
        let paint = paint.into();
        let Some(Paint { colour, material, alpha }) =
            (if self.derelict { paint.neglected() } else { Some(paint) })
        else {
            return;
        };
        let material =
            if self.indoors && material == Material::Plain { Material::Indoors } else { material };
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or(Vec3::Y);
        let [x, y, z] = (self.turn(normal) * 127.0).to_array().map(|part| part as i8);
        let first = self.vertices.len() as u32;
        for corner in corners {
            // Walls darken toward the ground, where less of the sky reaches.
            let shade = if corner.y < 0.01 && normal.y < 0.5 { 0.82 } else { 1.0 };
            let [r, g, b, _] = palette::tone(colour, shade).to_array();
            let position = self.turn(*corner) + super::above(self.origin, 0.0);
            self.vertices.push(Vertex {
                position,
                normal: [x, y, z, material as i8],
                colour: [r, g, b, alpha],
            });
        }
        self.indices.extend(
            (2..corners.len() as u32).flat_map(|next| [first, first + next - 1, first + next]),
        );
    }

    pub(super) fn shade_ground(&mut self, centre: Vec2, half: Vec2, rounding: f32, span: [f32; 2]) {
        let half = self.turn(super::above(half, 0.0)).xz().abs();
        self.footprints.push(Footprint { centre: self.place(centre), half, rounding, span });
    }

    pub(super) fn light_ground(&mut self, at: Vec2) {
        if !self.derelict {
            self.lamps.push(self.place(at));
        }
    }

    pub(super) fn place(&self, point: Vec2) -> Vec2 {
        self.origin + self.turn(super::above(point, 0.0)).xz()
    }

    fn turn(&self, v: Vec3) -> Vec3 {
        let Vec2 { x: sin, y: cos } = self.ahead;
        Vec3::new(v.x * cos + v.z * sin, v.y, v.z * cos - v.x * sin)
    }
}
