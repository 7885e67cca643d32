//! Painting a portrait.

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use kinstead_sim::{Person, PersonId, World};
use kinstead_stories::{Appearance, PortraitShape, portrait};

/// Fills the circle at `centre`.
pub(super) fn paint(painter: &Painter, centre: Pos2, radius: f32, world: &World, id: PersonId) {
    paint_likeness(painter, centre, radius, &world.people()[id], Appearance::close_up(world, id));
}

/// Paints a portrait in a frame of some colour, which points down at `tip`.
pub(super) fn pin(painter: &Painter, tip: Pos2, colour: Color32, world: &World, id: PersonId) {
    let head = tip - vec2(0.0, 27.0);
    let point = vec![tip, head + vec2(-11.0, 11.0), head + vec2(11.0, 11.0)];
    painter.add(Shape::convex_polygon(point, colour, Stroke::NONE));
    painter.circle_filled(head, 18.0, colour);
    paint(painter, head, 15.5, world, id);
}

pub(super) fn paint_likeness(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    person: &Person,
    looks: Appearance,
) {
    let place = |point: [f32; 2]| centre + Vec2::from(point) * radius;
    painter.extend(portrait(person, looks).into_iter().map(|(daub, colour)| {
        let pen = Stroke::new(PortraitShape::THICKNESS * radius, colour);
        match daub {
            PortraitShape::Oval { at, radii } => {
                Shape::ellipse_filled(place(at), Vec2::from(radii) * radius, colour)
            }
            PortraitShape::Polygon(corners) => Shape::convex_polygon(
                corners.into_iter().map(place).collect(),
                colour,
                Stroke::NONE,
            ),
            PortraitShape::Line(points) => {
                Shape::line(points.into_iter().map(place).collect(), pen)
            }
            PortraitShape::Ring { at, radius: own } => {
                Shape::circle_stroke(place(at), own * radius, pen)
            }
        }
    }));
}
