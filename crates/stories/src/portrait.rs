//! A face, composed from someone's looks and age, for the client to paint and the book to print.

use std::f32::consts::PI;

use ecolor::Color32 as Colour;
use kinstead_sim::{Dice, Minute, Person, Sex};
use libm::{cosf, sinf};

use crate::Appearance;
use crate::colour::{hex, tone};

const BACKGROUND: Colour = hex(0xF7F2E7);
const SPECTACLES: Colour = hex(0x2B2A28);
const LIPS: Colour = hex(0x9A4A3F);
const SEPIA: [Colour; 2] = [hex(0x4A3B2C), hex(0xF1E6D0)];

/// One shape of a portrait, which fills a circle of radius 1 about the origin. Down is positive.
#[derive(Clone, Debug, PartialEq)]
pub enum Daub {
    Oval {
        at: [f32; 2],
        radii: [f32; 2],
    },
    /// Convex.
    Patch(Vec<[f32; 2]>),
    Line(Vec<[f32; 2]>),
    Ring {
        at: [f32; 2],
        radius: f32,
    },
}

impl Daub {
    /// Of lines and rings.
    pub const THICKNESS: f32 = 0.03;
}

/// From the back to the front. The dead are in sepia, as they last looked.
pub fn portrait(person: &Person, now: Minute) -> Vec<(Daub, Colour)> {
    let (looks, age) = (Appearance::of(person, now), person.age(now));
    let mut style = Dice::new(person.key.with(1));
    let (long, parting) = (looks.has_long_hair, style.between(-0.2, 0.2));
    let (bearded, balding) =
        (style.chance(0.3) && age > 20, style.between(35.0, 130.0) < age as f32);
    let is_man = person.sex == Sex::Male;
    let hairless = age < 1 || is_man && balding;
    // A child's head is rounder, and sits lower.
    let (y, wide, tall) = if age < 12 { (0.02, 0.44, 0.45) } else { (-0.08, 0.39, 0.48) };
    let oval = |at, radii, colour| (Daub::Oval { at, radii }, colour);

    let mut daubs =
        vec![oval([0.0, 0.0], [1.0, 1.0], looks.clothes.lerp_to_gamma(BACKGROUND, 0.76))];
    if long {
        daubs.push(oval(
            [0.0, y + 0.1],
            [wide + 0.14, style.between(0.56, 0.7)],
            tone(looks.hair, 0.9),
        ));
    }
    let shoulders = [[-0.5, 0.58], [-0.16, 0.48], [0.16, 0.48], [0.5, 0.58]];
    daubs.push((Daub::Patch(arc(0.27, 0.46, 8).chain(shoulders).collect()), looks.clothes));
    daubs.push(oval([0.0, 0.44], [0.15, 0.18], tone(looks.skin, 0.9)));

    if person.looks.curl > 55 && !hairless {
        let curl = |[x, up]: [f32; 2]| {
            oval([x * (wide + 0.02), y - 0.05 + up * tall], [0.16, 0.16], looks.hair)
        };
        daubs.extend(arc(0.95, 1.1, 7).map(curl));
    }
    if age >= 1 {
        daubs.push(oval(
            [0.0, y - 0.1],
            [wide + 0.055, if hairless { 0.26 } else { tall }],
            looks.hair,
        ));
    }
    if !long {
        daubs.extend(
            [-wide, wide].map(|x| oval([x, y + 0.06], [0.07, 0.1], tone(looks.skin, 0.95))),
        );
    }
    daubs.push(oval([0.0, y], [wide, tall], looks.skin));
    if !hairless {
        daubs.push(oval([parting - 0.13, y - tall + 0.11], [0.27, 0.15], looks.hair));
        daubs.push(oval([parting / 2.0 + 0.17, y - tall + 0.12], [0.21, 0.13], looks.hair));
    }
    if is_man && bearded {
        let jaw = arc(0.08, 0.84, 8).map(|[x, down]| [x * wide, y + 0.04 + down * tall]);
        daubs.push((Daub::Patch(jaw.collect()), looks.hair));
    }

    for side in [-1.0, 1.0] {
        let eye = [side * 0.16, y + 0.02];
        daubs.push(oval(eye, [0.047, 0.058], tone(looks.eyes, 0.7)));
        daubs.push((
            Daub::Line(vec![[side * 0.09, y - 0.1], [side * 0.23, y - 0.09]]),
            tone(looks.hair, 0.8),
        ));
        if age > 50 && person.key.fraction() < 0.6 {
            daubs.push((Daub::Ring { at: eye, radius: 0.125 }, SPECTACLES));
        }
    }
    daubs.push(oval([0.0, y + 0.14], [0.05, 0.035], tone(looks.skin, 0.88)));
    let (mouth, smile) = (y + 0.26, 0.015 + f32::from(person.traits.sociability) / 2000.0);
    let lips = vec![[-0.11, mouth], [-0.04, mouth + smile], [0.04, mouth + smile], [0.11, mouth]];
    daubs.push((Daub::Line(lips), LIPS));

    for (_, colour) in daubs.iter_mut().filter(|_| !person.is_alive()) {
        *colour = SEPIA[0].lerp_to_gamma(SEPIA[1], colour.intensity());
    }
    daubs
}

/// Points on the unit circle, with the angles in half turns.
fn arc(from: f32, sweep: f32, steps: u8) -> impl Iterator<Item = [f32; 2]> {
    let angles =
        (0..=steps).map(move |step| PI * (from + sweep * f32::from(step) / f32::from(steps)));
    angles.map(|angle| [cosf(angle), sinf(angle)])
}
