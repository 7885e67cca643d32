//! Painting a portrait.

use egui::{Painter, Pos2, Shape, Stroke, Vec2};
use kinstead_sim::{Minute, Person, PersonId, World};
use kinstead_stories::{Daub, portrait};

/// Fills the circle at `centre`.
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
    let place = |point: [f32; 2]| centre + Vec2::from(point) * radius;
    painter.extend(portrait(person, now).into_iter().map(|(daub, colour)| {
        let pen = Stroke::new(Daub::THICKNESS * radius, colour);
        match daub {
            Daub::Oval { at, radii } => {
                Shape::ellipse_filled(place(at), Vec2::from(radii) * radius, colour)
            }
            Daub::Patch(corners) => Shape::convex_polygon(
                corners.into_iter().map(place).collect(),
                colour,
                Stroke::NONE,
            ),
            Daub::Line(points) => Shape::line(points.into_iter().map(place).collect(), pen),
            Daub::Ring { at, radius: own } => Shape::circle_stroke(place(at), own * radius, pen),
        }
    }));
}
