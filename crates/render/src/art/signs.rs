//! Signs, lettered in capitals of three dots by five.

use ecolor::Color32 as Colour;

use super::mesh::{Detail, Material, Mesh};
use super::palette::{self, tone};
use super::roads::BESIDE_THE_GATE;
use super::shapes::{Block, Wall};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,'!?-&$:%";
/// The dots of each of the [`LETTERS`]. Each octal digit is a row, from the top.
const DOTS: [u16; LETTERS.len()] = [
    0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152,
    0o55655, 0o44447, 0o57755, 0o75555, 0o75557, 0o75744, 0o75571, 0o65655, 0o34216, 0o72222,
    0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247, 0o25552, 0o26227, 0o61247, 0o61216,
    0o55711, 0o74616, 0o34757, 0o71222, 0o75757, 0o75716, 0o00002, 0o00024, 0o22000, 0o22202,
    0o61202, 0o00700, 0o25253, 0o36362, 0o02020, 0o51245,
];
const LARGEST_DOT: f32 = 0.0135;
const WIDEST: f32 = 0.64;
const MOST_LETTERS: usize = 16;

/// A board on two posts along the front of a plot, so `high` up and lettered on both sides.
pub(super) fn sign(mesh: &mut Mesh, label: &str, colour: Colour, high: f32) {
    let label = deunicode::deunicode(label);
    let short = label.rsplit(' ').next().filter(|_| label.len() > MOST_LETTERS).unwrap_or(&label);
    let text: String = short.trim_end_matches("'s").chars().take(MOST_LETTERS).collect();
    let dots = (4 * text.chars().count() + 3) as f32;
    let dot = LARGEST_DOT.min(WIDEST / dots);
    let width = dots * dot;
    let board =
        Block::new([(BESIDE_THE_GATE + width / 2.0).max(0.0), 0.455], [width, 8.0 * dot, 0.014])
            .lifted(high);
    if mesh.shows(Detail::Middle) {
        mesh.block(board, tone(colour, 0.72));
    }
    if mesh.shows(Detail::Near) {
        for end in [-0.5, 0.5] {
            mesh.turned(
                board.centre + glam::Vec2::X * end * (width - 0.016),
                3,
                &[[0.007, 0.0], [0.007, high]],
                palette::IRON,
            );
        }
        for side in [0, 2].into_iter().take(if mesh.derelict { 0 } else { 2 }) {
            lettering(mesh, board.walls()[side], &text, high + 1.5 * dot, dot);
        }
    }
}

/// Writes across the middle of a wall, from a height up. Anything but [`LETTERS`] is left blank.
pub(super) fn lettering(mesh: &mut Mesh, wall: Wall, text: &str, low: f32, dot: f32) {
    let left = -dot * (2.0 * text.chars().count() as f32 - 1.0);
    for (place, letter) in text.chars().enumerate() {
        let rows = LETTERS.find(letter.to_ascii_uppercase()).map_or(0, |it| DOTS[it]);
        for column in 0..3 {
            let dots: [bool; 5] =
                std::array::from_fn(|row| rows >> (3 * row + 2 - column) & 1 == 1);
            let along = left + dot * (4 * place + column) as f32;
            let mut bottom = low;
            for run in dots.chunk_by(|a, b| a == b) {
                let top = bottom + dot * run.len() as f32;
                if run[0] {
                    mesh.panel(
                        wall,
                        along,
                        dot,
                        [bottom, top],
                        1,
                        Material::Lamp.paint(palette::TRIM),
                    );
                }
                bottom = top;
            }
        }
    }
}
