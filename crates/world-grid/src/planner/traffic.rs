//! Fitting a planned town's roads with signals, roundabouts, one-way streets and bus stops.

use super::TownSite;
use super::blocks::Blocks;
use crate::{Fixture, Map, Road, Side, Terrain, Tile};

/// The least number of steps from one set of signals to the next.
const SIGNAL_SPACING: i16 = 4;
/// The least number of steps from one bus stop to the next.
const STOP_SPACING: i16 = 5;
/// So many of the blocks at the centre are driven round one way.
const ONE_WAY_BLOCKS: usize = 4;
/// Besides the ring road, buses run along one avenue in so many.
const AVENUES_PER_BUS_LINE: usize = 2;

pub(super) fn fit(map: &mut Map, site: TownSite, plan: &Blocks) {
    let mut roads: Vec<Tile> = map.tiles().filter(|tile| map.is_road(*tile)).collect();
    roads.sort_by_key(|tile| tile.steps_to(site.centre));
    let main_arms = |map: &Map, tile: Tile| {
        map.arms(tile).filter(|side| map.road(tile.toward(*side)) > Some(Road::Street)).count()
    };
    let is_on_high_road = |tile: Tile| tile.x == site.centre.x || tile.y == site.centre.y;
    for tile in roads.iter().copied() {
        let fixture = match (map.road(tile), main_arms(map, tile)) {
            (Some(Road::Ring), 3..) if is_on_high_road(tile) => Fixture::Roundabout,
            (Some(Road::Avenue), 3..) => Fixture::Signals,
            _ => continue,
        };
        map.edit_fittings(tile, |it| it.fixture = Some(fixture));
    }
    if plan.ring.is_none() {
        return;
    }

    for tile in roads.iter().copied() {
        if map.road(tile) == Some(Road::Avenue) && map.arms(tile).count() == 4 {
            fit_apart(map, tile, Fixture::Signals, SIGNAL_SPACING);
        }
    }
    plan.blocks
        .iter()
        .take(ONE_WAY_BLOCKS)
        .for_each(|block| make_one_way_loop(map, &block.corners()));
    place_bus_stops(map, site, plan, roads);
}

fn place_bus_stops(map: &mut Map, site: TownSite, plan: &Blocks, roads: Vec<Tile>) {
    for tile in roads {
        let has_buses = |lines: &[i16], line, centre| {
            let place = |of| lines.iter().position(|it| *it == of);
            place(line)
                .zip(place(centre))
                .is_some_and(|(a, b)| a.abs_diff(b) % AVENUES_PER_BUS_LINE == 0)
        };
        let is_on_a_line = match map.axis(tile) {
            None => false,
            Some(_) if map.road(tile) == Some(Road::Ring) => true,
            Some(Side::North) => has_buses(&plan.avenue_columns, tile.x, site.centre.x),
            Some(_) => has_buses(&plan.avenue_rows, tile.y, site.centre.y),
        };
        let is_built_up = tile.within(2).filter(|it| map.building_at(*it).is_some()).count() > 2;
        let is_clear = |it: Tile| map.fixture(it).is_none() && Some(it.y) != map.railway();
        if is_on_a_line
            && is_built_up
            && map.terrain(tile) != Terrain::Water
            && tile.within(1).all(is_clear)
        {
            fit_apart(map, tile, Fixture::BusStop, STOP_SPACING);
        }
    }
}

fn fit_apart(map: &mut Map, tile: Tile, fixture: Fixture, steps: i16) {
    let is_in_line = |near: &Tile| near.x == tile.x || near.y == tile.y;
    if tile.within(steps).filter(is_in_line).all(|near| map.fixture(near) != Some(fixture)) {
        map.edit_fittings(tile, |it| it.fixture = it.fixture.or(Some(fixture)));
    }
}

/// Makes each street round a block run clockwise, unless that would leave somewhere cut off.
fn make_one_way_loop(map: &mut Map, corners: &[Tile; 4]) {
    for side in Side::ALL {
        let [from, to] = [3, 0].map(|turn| corners[(side as usize + turn) % 4]);
        let run: Vec<Tile> = from.path_to(to).collect();
        let is_street = |tile: &Tile| map.road(*tile) == Some(Road::Street);
        if !run.iter().all(|it| map.is_road(*it)) || !run[1..run.len() - 1].iter().all(is_street) {
            continue;
        }
        for is_one_way in [true, false] {
            run[..run.len() - 1].iter().for_each(|tile| map.set_one_way(*tile, side, is_one_way));
            if run.iter().all(|tile| map.lanes()[*tile].circuit == map.lanes()[from].circuit) {
                break;
            }
        }
    }
}
