//! Advertising, which hangs out over the pavement to be read from both ways along the road.

use ecolor::Color32 as Colour;
use glam::Vec2;
use kinstead_sim::{Building, SignKind};

use super::mesh::Mesh;
use super::palette::{self, tone};
use super::shapes::Block;
use super::{middle, signs, toward};

pub fn hoarding(
    mesh: &mut Mesh,
    building: &Building,
    medium: SignKind,
    colour: Colour,
    words: &str,
) {
    // Its width, the heights of its two edges, and the most letters on a line.
    let (width, [low, high], letters) = match medium {
        SignKind::Screen => (0.42, [0.2, 0.43], 20),
        SignKind::Billboard => (0.36, [0.22, 0.37], 13),
        SignKind::Storefront | SignKind::Fare => (0.22, [0.17, 0.26], 12),
    };
    // It stands at the corner of the plot that is away from the gate, with x across the road.
    let out = toward(building.facing);
    mesh.stand_facing(middle(building.tile) + out * 0.49 - out.perp() * 0.46, out.perp());
    let board = Block::new([0.0, 0.0], [width, 0.0, 0.02]).between(low, high);
    mesh.turned(Vec2::ZERO, 4, &[[0.014, 0.0], [0.012, low]], palette::IRON);
    mesh.block(board, if medium == SignKind::Screen { palette::IRON } else { palette::TRIM });

    // A name is set as large as its longest word allows.
    let plain = deunicode::deunicode(words);
    let longest = plain.split(' ').map(str::len).max().unwrap_or(0);
    let letters = longest.max(plain.len().div_ceil(2)).clamp(8, letters);
    let dot = (width - 0.04) / (4 * letters) as f32;
    let mut lines = textwrap::wrap(&plain, letters);
    lines.truncate(((high - low - 0.02) / (6.5 * dot)) as usize);
    let foot = low.midpoint(high) - dot * (3.25 * lines.len() as f32 - 0.75);
    for wall in [0, 2].map(|side| board.walls()[side]) {
        mesh.panel(wall, 0.0, width - 0.02, [low + 0.01, high - 0.01], 0, tone(colour, 0.7));
        for (row, line) in lines.iter().rev().enumerate() {
            signs::lettering(mesh, wall, line, foot + 6.5 * dot * row as f32, dot);
        }
    }
}
