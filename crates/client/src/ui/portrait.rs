//! A face, painted from someone's looks and age.

use std::f32::consts::PI;

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};
use kinstead_sim::{Dice, Minute, Person, PersonId, Sex, World};

use super::theme;
use crate::art::Appearance;
use crate::art::palette::{hex, tone};

/// Fills the circle at `centre`. The dead are in sepia, as they last looked.
pub(super) fn paint(painter: &Painter, centre: Pos2, radius: f32, world: &World, id: PersonId) {
    paint_likeness(painter, centre, radius, &world.people()[id], world.now());
}

pub(super) fn paint_likeness(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    person: &Person,
    now: Minute,
) {
    let (looks, age) = (Appearance::of(person, now), person.age(now));
    let brush = Brush { painter, centre, radius, faded: !person.is_alive() };
    let mut style = Dice::new(person.key.with(1));
    let (long, parting) = (looks.has_long_hair, style.between(-0.2, 0.2));
    let (bearded, balding) =
        (style.chance(0.3) && age > 20, style.between(35.0, 130.0) < age as f32);
    let is_man = person.sex == Sex::Male;
    // A child's head is rounder, and sits lower.
    let (y, wide, tall) = if age < 12 { (0.02, 0.44, 0.45) } else { (-0.08, 0.39, 0.48) };

    brush.oval([0.0, 0.0], [1.0, 1.0], looks.clothes.lerp_to_gamma(theme::PAPER, 0.76));
    if long {
        brush.oval([0.0, y + 0.1], [wide + 0.14, style.between(0.56, 0.7)], tone(looks.hair, 0.9));
    }
    let hem = (0..=8)
        .map(|n| PI * (0.27 + 0.46 * n as f32 / 8.0))
        .map(|angle| [angle.cos(), angle.sin()]);
    brush.shape(hem.chain([[-0.5, 0.58], [-0.16, 0.48], [0.16, 0.48], [0.5, 0.58]]), looks.clothes);
    brush.oval([0.0, 0.44], [0.15, 0.18], tone(looks.skin, 0.9));
    let hairless = age < 1 || is_man && balding;
    if person.looks.curl > 55 && !hairless {
        for angle in (0..=7).map(|n| PI * (0.95 + 1.1 * n as f32 / 7.0)) {
            brush.oval(
                [angle.cos() * (wide + 0.02), y - 0.05 + angle.sin() * tall],
                [0.16, 0.16],
                looks.hair,
            );
        }
    }
    if age >= 1 {
        brush.oval([0.0, y - 0.1], [wide + 0.055, if hairless { 0.26 } else { tall }], looks.hair);
    }
    for side in [-1.0, 1.0].into_iter().filter(|_| !long) {
        brush.oval([side * wide, y + 0.06], [0.07, 0.1], tone(looks.skin, 0.95));
    }
    brush.oval([0.0, y], [wide, tall], looks.skin);
    if !hairless {
        brush.oval([parting - 0.13, y - tall + 0.11], [0.27, 0.15], looks.hair);
        brush.oval([parting / 2.0 + 0.17, y - tall + 0.12], [0.21, 0.13], looks.hair);
    }
    if is_man && bearded {
        brush.shape(
            (0..=8)
                .map(|n| PI * (0.08 + 0.84 * n as f32 / 8.0))
                .map(|it| [it.cos() * wide, y + 0.04 + it.sin() * tall]),
            looks.hair,
        );
    }

    for side in [-1.0, 1.0] {
        brush.oval([side * 0.16, y + 0.02], [0.047, 0.058], tone(looks.eyes, 0.7));
        brush.line(&[[side * 0.09, y - 0.1], [side * 0.23, y - 0.09]], tone(looks.hair, 0.8));
        if age > 50 && person.key.fraction() < 0.6 {
            painter.circle_stroke(
                brush.at([side * 0.16, y + 0.02]),
                0.125 * radius,
                Stroke::new(0.025 * radius, theme::INK),
            );
        }
    }
    brush.oval([0.0, y + 0.14], [0.05, 0.035], tone(looks.skin, 0.88));
    let smile = 0.015 + f32::from(person.traits.sociability) / 2000.0;
    brush.line(
        &[[-0.11, y + 0.26], [-0.04, y + 0.26 + smile], [0.04, y + 0.26 + smile], [0.11, y + 0.26]],
        hex(0x9A4A3F),
    );
}

/// Paints in units of the portrait's radius.
struct Brush<'a> {
    painter: &'a Painter,
    centre: Pos2,
    radius: f32,
    faded: bool,
}

impl Brush<'_> {
    fn at(&self, point: [f32; 2]) -> Pos2 {
        self.centre + egui::Vec2::from(point) * self.radius
    }

    fn oval(&self, at: [f32; 2], [wide, tall]: [f32; 2], colour: Color32) {
        self.painter.add(Shape::ellipse_filled(
            self.at(at),
            vec2(wide, tall) * self.radius,
            self.tint(colour),
        ));
    }

    fn shape(&self, corners: impl Iterator<Item = [f32; 2]>, colour: Color32) {
        self.painter.add(Shape::convex_polygon(
            corners.map(|it| self.at(it)).collect(),
            self.tint(colour),
            Stroke::NONE,
        ));
    }

    fn line(&self, points: &[[f32; 2]], colour: Color32) {
        self.painter.line(
            points.iter().map(|it| self.at(*it)).collect(),
            Stroke::new(0.035 * self.radius, self.tint(colour)),
        );
    }

    fn tint(&self, colour: Color32) -> Color32 {
        if self.faded {
            hex(0x4A3B2C).lerp_to_gamma(hex(0xF1E6D0), colour.intensity())
        } else {
            colour
        }
    }
}
