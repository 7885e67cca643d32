//! Marking the selected tile, the tool's cursor, and what its stroke would build.

use kinstead_render::Colour;
use kinstead_render::art::{self, Ghost, Mesh, palette};
use kinstead_sim::{Blueprint, Tile, classic};

use crate::scene::LandView;
use crate::tools::{Preview, Roadwork, Tool, Tools};

pub(crate) fn draw(
    mesh: &mut Mesh,
    land_view: LandView,
    tools: &Tools,
    preview: Option<&Preview>,
    selected: Option<Tile>,
) {
    let map = land_view.land.map;
    if let Some(tile) = selected {
        art::ring(mesh, art::middle(tile), 0.66, palette::ACCENT);
    }
    if let Some(tile) = tools.cursor.pointed
        && map.contains(tile)
        && tools.in_hand != Tool::Select
    {
        art::cursor(mesh, tile);
    }
    let Some(Preview { tiles, trade, words }) = preview else { return };
    let blueprint = land_view
        .world
        .zip(*trade)
        .map(|(world, trade)| &world.content().businesses.blueprints[trade]);
    for (tile, is_possible) in tiles.iter().filter(|(tile, _)| map.contains(*tile)) {
        let colour = match tools.in_hand {
            _ if words.is_err() => palette::ACCENT,
            _ if !is_possible => continue,
            Tool::BULLDOZE => palette::ACCENT,
            Tool::ROAD => palette::ROAD,
            _ => Colour::WHITE,
        };
        art::tinted_tile(mesh, *tile, colour);
        if *is_possible && let Some(ghost) = ghost(tools, blueprint) {
            art::ghost(mesh, map, land_view.seed, *tile, ghost);
        }
    }
}

fn ghost<'a>(tools: &Tools, blueprint: Option<&'a Blueprint>) -> Option<Ghost<'a>> {
    Some(match tools.in_hand {
        Tool::Land(classic::Tool::Zone(zone)) => Ghost::Zone(zone),
        Tool::PLANT => Ghost::Plant,
        Tool::ROAD if tools.roadwork == Roadwork::CarPark => Ghost::CarPark,
        Tool::PARK => Ghost::Park,
        Tool::Home => Ghost::Home(tools.home),
        _ => Ghost::Workplace(blueprint?),
    })
}
