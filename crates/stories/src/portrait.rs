//! A face, composed from someone's looks and age, for the client to paint and the book to print.

use std::f32::consts::PI;

use ecolor::Color32 as Colour;
use kinstead_sim::{Dice, Outfit, Person};
use libm::{cosf, sinf};

use crate::Appearance;
use crate::colour::{hex, scale_brightness};

const BACKGROUND: Colour = hex(0xF7F2E7);
const SPECTACLES: Colour = hex(0x2B2A28);
const LIPS: Colour = hex(0x9A4A3F);
const DARK_SEPIA: Colour = hex(0x4A3B2C);
const LIGHT_SEPIA: Colour = hex(0xF1E6D0);

/// One shape of a portrait, which fills a circle of radius 1 about the origin. Down is positive.
#[derive(Clone, Debug, PartialEq)]
pub enum PortraitShape {
    Oval {
        at: [f32; 2],
        radii: [f32; 2],
    },
    /// A filled convex polygon.
    Polygon(Vec<[f32; 2]>),
    Line(Vec<[f32; 2]>),
    Ring {
        at: [f32; 2],
        radius: f32,
    },
}

impl PortraitShape {
    /// The stroke width of lines and rings.
    pub const THICKNESS: f32 = 0.03;
}

/// Returns a portrait's shapes from back to front. The dead are in sepia, as they last looked.
pub fn portrait(person: &Person, looks: Appearance) -> Vec<(PortraitShape, Colour)> {
    let Appearance { age, has_long_hair: long, is_bald: hairless, .. } = looks;
    let mut style = Dice::new(person.key.with(3));
    let parting = style.between(-0.2, 0.2);
    // A child's head is rounder, and sits lower.
    let (y, wide, tall) = if age < 12 { (0.02, 0.44, 0.45) } else { (-0.08, 0.39, 0.48) };
    let oval = |at, radii, colour| (PortraitShape::Oval { at, radii }, colour);

    let mut shapes =
        vec![oval([0.0, 0.0], [1.0, 1.0], looks.clothes.lerp_to_gamma(BACKGROUND, 0.76))];
    if long {
        shapes.push(oval(
            [0.0, y + 0.1],
            [wide + 0.14, style.between(0.56, 0.7)],
            scale_brightness(looks.hair, 0.9),
        ));
    }
    let shoulders = [[-0.5, 0.58], [-0.16, 0.48], [0.16, 0.48], [0.5, 0.58]];
    shapes.push((
        PortraitShape::Polygon(arc(0.27, 0.46, 8).chain(shoulders).collect()),
        looks.clothes,
    ));
    if matches!(looks.outfit, Outfit::Suit | Outfit::WhiteCoat) {
        let shirt = vec![[-0.17, 0.5], [0.17, 0.5], [0.0, 0.92]];
        shapes.push((PortraitShape::Polygon(shirt), BACKGROUND));
    }
    shapes.push(oval([0.0, 0.44], [0.15, 0.18], scale_brightness(looks.skin, 0.9)));

    if looks.has_curls && !hairless {
        let curl = |[x, up]: [f32; 2]| {
            oval([x * (wide + 0.02), y - 0.05 + up * tall], [0.16, 0.16], looks.hair)
        };
        shapes.extend(arc(0.95, 1.1, 7).map(curl));
    }
    if age >= 1 {
        shapes.push(oval(
            [0.0, y - 0.1],
            [wide + 0.055, if hairless { 0.26 } else { tall }],
            looks.hair,
        ));
    }
    if !long {
        shapes.extend(
            [-wide, wide]
                .map(|x| oval([x, y + 0.06], [0.07, 0.1], scale_brightness(looks.skin, 0.95))),
        );
    }
    shapes.push(oval([0.0, y], [wide, tall], looks.skin));
    if !hairless {
        shapes.push(oval([parting - 0.13, y - tall + 0.11], [0.27, 0.15], looks.hair));
        shapes.push(oval([parting / 2.0 + 0.17, y - tall + 0.12], [0.21, 0.13], looks.hair));
    }
    if looks.has_beard {
        let jaw = arc(0.08, 0.84, 8).map(|[x, down]| [x * wide, y + 0.04 + down * tall]);
        shapes.push((PortraitShape::Polygon(jaw.collect()), looks.hair));
    }

    for side in [-1.0, 1.0] {
        let eye = [side * 0.16, y + 0.02];
        shapes.push(oval(eye, [0.047, 0.058], scale_brightness(looks.eyes, 0.7)));
        shapes.push((
            PortraitShape::Line(vec![[side * 0.09, y - 0.1], [side * 0.23, y - 0.09]]),
            scale_brightness(looks.hair, 0.8),
        ));
        if looks.has_spectacles {
            shapes.push((PortraitShape::Ring { at: eye, radius: 0.125 }, SPECTACLES));
        }
    }
    shapes.push(oval([0.0, y + 0.14], [0.05, 0.035], scale_brightness(looks.skin, 0.88)));
    let mouth = y + 0.26;
    let smile = 0.06 * looks.cheer;
    let lips = vec![[-0.11, mouth], [-0.04, mouth + smile], [0.04, mouth + smile], [0.11, mouth]];
    shapes.push((PortraitShape::Line(lips), LIPS));

    if !person.is_alive() {
        for (_, colour) in &mut shapes {
            *colour = DARK_SEPIA.lerp_to_gamma(LIGHT_SEPIA, colour.intensity());
        }
    }
    shapes
}

/// Returns points along the unit circle. The angles are in half turns.
fn arc(from: f32, sweep: f32, steps: u8) -> impl Iterator<Item = [f32; 2]> {
    let angles =
        (0..=steps).map(move |step| PI * (from + sweep * f32::from(step) / f32::from(steps)));
    angles.map(|angle| [cosf(angle), sinf(angle)])
}
