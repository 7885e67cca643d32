//! Rings, marked tiles and ghosts, which the overlay is made of.

use egui::Color32 as Colour;
use glam::Vec2;
use kinstead_sim::{BlueprintId, Lot, Side, Tile, Wealth, classic};

use super::mesh::{Mesh, Paint};
use super::shapes::Block;
use super::{Subject, homes, land, lots, middle, palette, workplaces};
use crate::tools::{Preview, Roadwork, Tool, Tools};
use crate::ui::theme;

pub(crate) fn ring(mesh: &mut Mesh, at: Vec2, radius: f32, colour: Colour) {
    mesh.stand_at(at, Side::South);
    mesh.turned(Vec2::ZERO, 28, &[[radius + 0.015, 0.02], [radius, 0.021]], Colour::WHITE);
    mesh.turned(Vec2::ZERO, 28, &[[radius, 0.021], [radius - 0.05, 0.022]], colour);
}

/// Colours a tile. With a `rise` from 0 to 1, it also stands a column on what is there, which is so
/// `tall`.
pub(crate) fn column(mesh: &mut Mesh, at: Vec2, tall: f32, rise: Option<f32>, colour: Colour) {
    mesh.stand_at(at, Side::South);
    let paint = Paint::from(colour).with_alpha(0.93);
    if let Some(rise) = rise {
        mesh.block(
            Block::new([0.0, 0.0], [0.44, 0.03 + 0.9 * rise, 0.44]).lifted(tall + 0.08),
            paint,
        );
    }
    mesh.face(&Block::new([0.0, 0.0], [1.0, 0.0, 1.0]).corners(0.018), paint.with_alpha(0.8));
}

/// A low wall along one side of a tile.
pub(crate) fn border(mesh: &mut Mesh, at: Vec2, side: Side) {
    mesh.stand_at(at, side);
    mesh.block(Block::new([0.0, 0.46], [1.08, 0.14, 0.08]), theme::INK);
}

/// A raised band of some width along the middle of a tile's road.
pub(crate) fn ribbon(
    mesh: &mut Mesh,
    map: &kinstead_sim::Map,
    tile: Tile,
    width: f32,
    colour: Colour,
) {
    let height = 0.16 + 0.02 * width;
    mesh.stand_at(middle(tile), Side::South);
    mesh.face(&Block::new([0.0, 0.0], [width, 0.0, width]).corners(height), colour);
    for arm in map.arms(tile) {
        mesh.stand_at(middle(tile), arm);
        mesh.face(
            &Block::new([0.0, 0.25 + width / 4.0], [width, 0.0, 0.5 - width / 2.0]).corners(height),
            colour,
        );
    }
}

/// The selected tile, the tool's cursor, and what its stroke would do.
pub(crate) fn marks(
    mesh: &mut Mesh,
    subject: Subject,
    tools: &Tools,
    preview: Option<&Preview>,
    selected: Option<Tile>,
) {
    let on_map = |tile: &Tile| subject.land.map.contains(*tile);
    if let Some(tile) = selected {
        ring(mesh, middle(tile), 0.66, theme::ACCENT);
    }
    if let Some(tile) = tools.pointed.filter(on_map).filter(|_| tools.in_hand != Tool::Select) {
        for side in Side::ALL {
            mesh.stand_at(middle(tile), side);
            mesh.block(Block::new([0.0, 0.5], [1.06, 0.04, 0.06]), Colour::WHITE);
        }
    }
    let Some(Preview { tiles, trade, words }) = preview else { return };
    for (tile, is_possible) in tiles.iter().filter(|(tile, _)| on_map(tile)) {
        let colour = match tools.in_hand {
            _ if words.is_err() => theme::ACCENT,
            _ if !is_possible => continue,
            Tool::BULLDOZE => theme::ACCENT,
            Tool::ROAD => palette::ROAD,
            _ => Colour::WHITE,
        };
        mesh.stand_at(middle(*tile), Side::South);
        mesh.block(
            Block::new([0.0, 0.0], [0.96, 0.02, 0.96]),
            Paint::from(colour).with_alpha(0.55),
        );
        if *is_possible {
            ghost(mesh, subject, tools, *tile, *trade);
        }
    }
}

/// What a tool would put on a tile, as it would look, but seen through.
fn ghost(mesh: &mut Mesh, subject: Subject, tools: &Tools, at: Tile, trade: Option<BlueprintId>) {
    let (first, mut dice, map) = (mesh.vertices.len(), subject.dice(at), subject.land.map);
    mesh.stand_at(middle(at), map.frontage(at).unwrap_or(Side::South));
    match (tools.in_hand, subject.world.zip(trade)) {
        (Tool::Land(classic::Tool::Zone(zone)), _) => {
            lots::lot(mesh, Lot { zone, level: 0 }, Wealth::Middling, &mut dice)
        }
        (Tool::PLANT, _) => lots::plant(mesh, &mut dice),
        (Tool::ROAD, _) if tools.roadwork == Roadwork::CarPark => {
            super::amenities::amenity(mesh, kinstead_sim::Amenity::CarPark, map, at, &mut dice)
        }
        (Tool::PARK, _) => land::park(mesh, &mut dice),
        (Tool::Home, _) => homes::home(mesh, tools.home, map.wealth_around(at), &mut dice),
        (_, Some((world, trade))) => {
            workplaces::workplace(mesh, &world.content().trades.all[trade], 1, &mut dice)
        }
        _ => {}
    }
    mesh.tint_from(first, Colour::WHITE, 0.0);
}
