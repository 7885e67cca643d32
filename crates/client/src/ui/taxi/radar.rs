//! The round map, which turns so that ahead is up.

use std::f32::consts::TAU;

use egui::epaint::Vertex;
use egui::{Align2, Color32, Sense, Shape, Stroke, TextureOptions, Ui, pos2, vec2};
use glam::Vec2;
use kinstead_render::art::palette;
use kinstead_sim::taxi::TaxiStop;
use kinstead_sim::{Map, MoverPurpose, TILE};

use crate::game::TaxiSeat;
use crate::ui::minimap::{Minimap, plain_colour};
use crate::ui::theme;
use crate::ui::widgets::named;

const RADIUS: f32 = 88.0;
/// The distance from the radar's middle to its rim, in street units.
const REACH: f32 = 11.0 * TILE;
const SLICES: u32 = 40;

pub(super) fn show(
    ui: &Ui,
    map: &Map,
    seat: &TaxiSeat,
    goals: impl Iterator<Item = TaxiStop>,
    minimap: &mut Minimap,
) {
    let picture = minimap.picture(ui, map, TextureOptions::NEAREST, plain_colour);
    let area = egui::Area::new(egui::Id::unique("radar"))
        .anchor(Align2::LEFT_BOTTOM, vec2(theme::MARGIN, -theme::MARGIN));
    area.fade_in(false).show(ui.ctx(), |ui| {
        let (rect, response) =
            ui.allocate_exact_size(egui::Vec2::splat(2.0 * RADIUS + 14.0), Sense::hover());
        named(response, "Map of the route");
        let painter = ui.painter();
        let centre = rect.center();
        let here = seat.car().position;
        // Whatever is beyond the rim is shown on it.
        let place = |point: Vec2| {
            let offset = (point - here).clamp_length_max(REACH) * RADIUS / REACH;
            centre + vec2(offset.dot(seat.chase.facing.perp()), -offset.dot(seat.chase.facing))
        };

        let mut disc = egui::Mesh::with_texture(picture);
        for slice in 0..SLICES {
            let point = here + Vec2::from_angle(TAU * slice as f32 / SLICES as f32) * REACH;
            let uv = point / TILE / f32::from(map.size());
            disc.vertices.push(Vertex {
                pos: place(point),
                uv: pos2(uv.x, uv.y),
                color: Color32::WHITE,
            });
        }
        (2..SLICES).for_each(|slice| disc.add_triangle(0, slice - 1, slice));
        painter.add(disc);

        let colour = if seat.shift.ride().is_some() { palette::STATUS[0] } else { palette::TAXI };
        if let Some((course, _)) = seat.shift.destination() {
            let points = (0..=(course.distance_left() / 4.0) as u16)
                .map(|it| course.ahead(f32::from(it) * 4.0));
            let route =
                Vec::from_iter(points.take_while(|it| it.distance(here) < REACH).map(place));
            painter.line(route.clone(), Stroke::new(6.0, theme::INK));
            painter.line(route, Stroke::new(3.5, colour));
        }
        painter.circle_stroke(centre, RADIUS - 1.0, Stroke::new(5.0, theme::PAPER));
        let outline = Stroke::new(1.5, theme::INK);
        goals.for_each(|stop| _ = painter.circle(place(stop.middle()), 5.5, colour, outline));
        for police in seat.shift.taxi().movers(1.0).filter(|it| it.errand == MoverPurpose::Police) {
            painter.rect_filled(
                egui::Rect::from_center_size(place(police.position), vec2(8.0, 8.0)),
                1,
                theme::ACCENT,
            );
        }
        let dart = [vec2(0.0, -8.0), vec2(6.0, 6.0), vec2(-6.0, 6.0)].map(|it| centre + it);
        painter.add(Shape::convex_polygon(dart.into(), Color32::WHITE, outline));
    });
}
