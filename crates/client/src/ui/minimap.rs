//! The whole valley at a pixel a tile, painted from the layout.

use egui::{
    Align2, Color32, ColorImage, Pos2, Rect, Sense, Stroke, TextureHandle, TextureId,
    TextureOptions, Ui, vec2,
};
use glam::Vec2;
use kinstead_render::art::palette;
use kinstead_sim::{BuildingUse, Cover, Map, Terrain, Tile};

use super::layout::strip;
use super::widgets::named;
use super::{PanelContext, theme};
use crate::intent::Intent;

pub(super) const SIDE: f32 = 150.0;

/// The picture, and the interface and the revision of the map that it was made for.
#[derive(Default)]
pub(super) struct Minimap(Option<((egui::Context, u32), TextureHandle)>);

impl Minimap {
    pub(super) fn picture(
        &mut self,
        ui: &Ui,
        map: &Map,
        options: TextureOptions,
        colour: fn(&Map, Tile) -> Color32,
    ) -> TextureId {
        self.0
            .take_if(|((context, revision), _)| context != ui.ctx() || *revision != map.revision());
        let (_, picture) = self.0.get_or_insert_with(|| {
            let image = ColorImage::new(
                [map.size() as usize; 2],
                map.tiles().map(|tile| colour(map, tile)).collect(),
            );
            ((ui.ctx().clone(), map.revision()), ui.ctx().load_texture("minimap", image, options))
        });
        picture.id()
    }
}

pub(super) fn show(ui: &Ui, context: &mut PanelContext, minimap: &mut Minimap) {
    let map = context.world.map();
    let picture = minimap.picture(ui, map, TextureOptions::LINEAR, colour);
    strip(ui, "minimap", Align2::LEFT_BOTTOM, vec2(theme::MARGIN, -theme::MARGIN), 5, |ui| {
        let (rect, response) = ui.allocate_exact_size(vec2(SIDE, SIDE), Sense::click_and_drag());
        let painter = ui.painter_at(rect);
        let scale = SIDE / f32::from(map.size());
        let lens = context.game.lens;
        painter.image(
            picture,
            rect,
            Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0)),
            Color32::WHITE,
        );
        let in_view = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| {
            let at = lens.to_ground(corner * lens.screen, 0.0) * scale;
            rect.min + vec2(at.x, at.y)
        });
        painter.add(egui::Shape::closed_line(in_view.into(), Stroke::new(1.5, Color32::WHITE)));
        if let Some(pointer) = named(response, "Minimap").interact_pointer_pos() {
            context.emit(Intent::LookAt(
                Vec2::new(pointer.x - rect.min.x, pointer.y - rect.min.y) / scale,
            ));
        }
    });
}

/// A tile's colour for finding a way: only roads, water and greenery stand out.
pub(super) fn plain_colour(map: &Map, tile: Tile) -> Color32 {
    match map.cover(tile) {
        Cover::Road(_) => palette::ROAD,
        Cover::Building(_) | Cover::Lot | Cover::Plant | Cover::Square => palette::STONE,
        _ => colour(map, tile),
    }
}

fn colour(map: &Map, tile: Tile) -> Color32 {
    match (map.cover(tile), map.terrain(tile)) {
        (Cover::STREET, _) => palette::PAVEMENT,
        (Cover::Road(_), _) => palette::ROAD,
        (Cover::Arches, _) => palette::TIMBER,
        (Cover::Building(id), _) if matches!(map[id].used_as, BuildingUse::Workplace(_)) => {
            theme::BLUE
        }
        (Cover::Lot, _) => {
            map.lot(tile).map_or(palette::MEADOW, |lot| palette::ZONES[lot.zone as usize])
        }
        (Cover::Plant, _) => theme::INK,
        (Cover::Building(_), _) => palette::ROOFS[2],
        (Cover::Square, _) => palette::TRIM,
        (Cover::Field, _) => palette::WHEAT,
        (Cover::Park, _) | (_, Terrain::Woods) => palette::HEDGE,
        (_, Terrain::Water) => palette::WATER,
        (_, Terrain::Meadow) => palette::MEADOW,
    }
}
