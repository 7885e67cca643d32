//! Paving the edges of just enough blocks, and bridging the river.

use super::TownSite;
use super::blocks::{Block, Blocks};
use crate::{Cover, Map, Road, Side, Terrain, Tile};

const LONGEST_BRIDGE: usize = 6;
/// No block offers more lots than this, so a first guess from it is never too many.
const MOST_LOTS_PER_BLOCK: usize = 24;

/// Paves outward from the centre until there are `lots` beside the roads, or no blocks are left.
pub(super) fn lay(map: &mut Map, site: TownSite, plan: &Blocks, lots: usize) {
    let wild = map.clone();
    let mut taken = lots / MOST_LOTS_PER_BLOCK + 1;
    loop {
        taken = taken.min(plan.blocks.len());
        pave(map, site, plan, taken);
        // Lots along the roads out of town are too far to count on.
        let reach = plan.blocks[..taken].iter().flat_map(|block| block.inside());
        let inner = reach.filter(|tile| is_lot(map, *tile)).count();
        if inner * 11 >= lots * 10 || taken == plan.blocks.len() {
            return;
        }
        taken += 1 + taken / 30;
        map.clone_from(&wild);
    }
}

/// Whether a building could go here.
pub(super) fn is_lot(map: &Map, tile: Tile) -> bool {
    is_bare(map, tile) && map.door_side(tile).is_some()
}

pub(super) fn is_bare(map: &Map, tile: Tile) -> bool {
    map.contains(tile) && map.cover(tile) == Cover::None && map.terrain(tile) != Terrain::Water
}

pub(super) fn is_waterside(map: &Map, tile: Tile) -> bool {
    tile.neighbours().iter().any(|it| map.terrain(*it) == Terrain::Water)
}

fn pave(map: &mut Map, site: TownSite, plan: &Blocks, taken: usize) {
    let blocks = &plan.blocks[..taken];
    mark_out_roads(map, site.centre, plan, blocks);
    bridge_main_roads(map, plan);
    keep_reachable_roads(map, site.centre);
    set_land_aside(map, site.centre, blocks);
}

fn mark_out_roads(map: &mut Map, centre: Tile, plan: &Blocks, blocks: &[Block]) {
    let on_avenue =
        |tile: Tile| plan.avenue_columns.contains(&tile.x) || plan.avenue_rows.contains(&tile.y);
    // The two avenues that cross at the centre run on out of the valley.
    let high_roads = (0..map.size()).flat_map(|n| [Tile::new(n, centre.y), Tile::new(centre.x, n)]);
    for tile in plan.ring.iter().flat_map(|ring| ring.edge()) {
        map.cover[tile] = Cover::Road(Road::Ring);
    }
    let spokes = plan.ring.iter().flat_map(|ring| ring.inside()).filter(|tile| on_avenue(*tile));
    for tile in blocks.iter().flat_map(|block| block.edge()).chain(high_roads).chain(spokes) {
        if is_bare(map, tile) {
            map.cover[tile] = if on_avenue(tile) { Cover::AVENUE } else { Cover::STREET };
        }
    }
}

fn bridge_main_roads(map: &mut Map, plan: &Blocks) {
    for tile in map.tiles() {
        if map.road(tile) > Some(Road::Street) {
            for (side, lines, line) in [
                (Side::East, &plan.avenue_rows, tile.y),
                (Side::South, &plan.avenue_columns, tile.x),
            ] {
                if lines.contains(&line) {
                    bridge(map, tile, side);
                }
            }
        }
    }
}

/// Only road that the centre can reach is really laid, and has its trees felled.
fn keep_reachable_roads(map: &mut Map, centre: Tile) {
    let steps = map.steps_from(centre);
    for tile in map.tiles() {
        match steps(tile) {
            Some(_) => map.set_cover(tile, map.cover(tile)),
            None => map.cover[tile] = Cover::None,
        }
    }
}

/// Reserves land for the railway, the square and the parks.
fn set_land_aside(map: &mut Map, centre: Tile, blocks: &[Block]) {
    let railway =
        map.railway().into_iter().flat_map(|y| (0..map.size()).map(move |x| Tile::new(x, y)));
    for tile in railway.filter(|tile| !map.is_road(*tile)).collect::<Vec<_>>() {
        map.set_cover(tile, Cover::Arches);
    }
    let square =
        centre.offset([1, 1]).area_to(centre.offset([2, 2])).map(|tile| (tile, Cover::Square));
    let parks = blocks.iter().filter(|block| block.is_park).flat_map(|block| block.inside());
    for (tile, cover) in square.chain(parks.map(|tile| (tile, Cover::Park))) {
        if is_bare(map, tile) {
            map.set_cover(tile, cover);
        }
    }
}

/// Carries an avenue over the water ahead of it, if it goes on at the other bank.
fn bridge(map: &mut Map, bank: Tile, side: Side) {
    let ahead = std::iter::successors(Some(bank.toward(side)), |tile| Some(tile.toward(side)));
    let is_water = |tile: &Tile| map.terrain(*tile) == Terrain::Water;
    let span: Vec<Tile> = ahead.take(LONGEST_BRIDGE).take_while(is_water).collect();
    if span.last().is_some_and(|last| map.is_road(last.toward(side))) {
        for tile in span {
            map.cover[tile] = Cover::Road(map.road(tile).unwrap_or(Road::Avenue));
        }
    }
}

/// Takes up the stubs of street that lead to no door, such as those cut off by the river.
pub(super) fn trim_dead_ends(map: &mut Map) {
    let mut suspects: Vec<Tile> = map.tiles().collect();
    while let Some(tile) = suspects.pop() {
        let beside = tile.neighbours();
        let has_door = |tile_beside: &Tile| {
            map.building_at(*tile_beside).is_some_and(|id| map[id].doorstep() == tile)
        };
        let ways_on = beside.iter().filter(|next| map.is_road(**next) || !map.contains(**next));
        if map.is_road(tile) && ways_on.count() < 2 && !beside.iter().any(has_door) {
            map.clear(tile);
            suspects.extend(beside);
        }
    }
}
