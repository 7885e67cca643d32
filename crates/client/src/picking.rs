//! What is under the pointer, found by following its ray on the CPU.

use glam::Vec2;
use kinstead_render::{Lens, SKYLINE, art};
use kinstead_sim::{Map, Mover, TILE, Tile, World};
use kinstead_stories::Link;

use crate::navigation::Page;

/// People are small and on the move, so a click this many points away still finds them.
const REACH: f32 = 13.0;
const HEIGHTS_TRIED: u8 = 30;

pub(crate) fn pick(world: &World, movers: &[Mover], lens: Lens, pointer: Vec2) -> Option<Page> {
    let reach = REACH.max(lens.screen.y * 0.15 / lens.distance);
    let near = movers.iter().filter_map(|mover| {
        let [middle, nose] = [0.0, mover.vehicle.footprint().x / 2.0].map(|ahead| {
            lens.to_screen(art::above(
                (mover.position + mover.heading * ahead) / TILE,
                0.07 + art::ride_height(mover.vehicle),
            ))
        });
        let apart = middle?.distance(pointer);
        (apart < reach.max(middle?.distance(nose?))).then_some((apart, mover.errand))
    });
    let errand = near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, errand)| errand);
    let page = errand
        .map(|it| it.person().map_or(Page::Vehicle(it), |it| Page::of(Link::Person(it), world)));
    page.or_else(|| {
        let building = world.map().building_at(pick_tile(world.map(), lens, pointer))?;
        Some(Page::of(Link::Building(building), world))
    })
}

/// The tile of whatever is built under the pointer, or else of the ground there.
pub(crate) fn pick_tile(map: &Map, lens: Lens, pointer: Vec2) -> Tile {
    let ceiling = SKYLINE.min(lens.eye.y * 0.9);
    let high = lens.to_ground(pointer, ceiling);
    let low = lens.to_ground(pointer, 0.0);
    let struck = (1..=HEIGHTS_TRIED).rev().find_map(|step| {
        let up = f32::from(step) / f32::from(HEIGHTS_TRIED);
        let at = low.lerp(high, up);
        let tile = art::tile_at(low.lerp(high, up));
        let on_its_walls = (at - art::middle(tile)).abs().max_element() < 0.38;
        (on_its_walls && up * ceiling <= art::height(map, tile)).then_some(tile)
    });
    struck.unwrap_or(art::tile_at(low))
}
