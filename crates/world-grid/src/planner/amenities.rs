//! Siting a larger town's station, quay, landmarks and car parks.

use kinstead_foundation::{BuildingId, Minute};

use super::TownSite;
use super::streets::{is_lot, is_waterside};
use crate::travel::CAR_PARK_REACH;
use crate::{Amenity, Building, BuildingUse, Cover, Map, Road, Side, Tile, Wealth};

/// How many lots the amenities take between them, car parks aside.
pub(super) const LOTS_TAKEN: usize = 2 + Amenity::LANDMARKS.len();
pub(super) const WORKPLACES_PER_CAR_PARK: usize = 25;

/// Builds the amenities that need a particular kind of lot, before anything else takes it.
pub(super) fn build(map: &mut Map, site: TownSite, lots: &[Tile], built: Minute) {
    let beside_railway = |map: &Map, tile: Tile| map.railway() == Some(tile.y - 1);
    let station = first_lot(map, lots, |it| beside_railway(map, it) && is_side_on(map, it));
    map.terminals.station = put(map, station, Amenity::Station, built);

    let quay = first_lot(map, lots, |it| is_waterside(map, it) && map.boat_route(it).is_some());
    map.terminals.quay = put(map, quay, Amenity::Quay, built);

    let near = [[3, 1], [-4, 4], [5, -9]].map(|offset| site.centre.offset(offset));
    for (landmark, near) in Amenity::LANDMARKS.into_iter().zip(near) {
        let lot =
            lots.iter().copied().filter(|it| is_lot(map, *it)).min_by_key(|it| it.steps_to(near));
        put(map, lot, landmark, built);
    }
}

/// Puts each car park where it serves the most workplaces that have none.
pub(super) fn add_car_parks(map: &mut Map, lots: &[Tile], count: usize, built: Minute) {
    let uses = |map: &Map, tile: Tile, reach| {
        Vec::from_iter(tile.within(reach).filter_map(|it| Some(map[map.building_at(it)?].used_as)))
    };
    let mut lots = lots.to_vec();
    lots.sort_by_cached_key(|lot| {
        let served = uses(map, *lot, CAR_PARK_REACH).into_iter();
        std::cmp::Reverse(served.filter(|it| matches!(it, BuildingUse::Workplace(_))).count())
    });
    for _ in 0..count {
        let has_one = |lot| {
            uses(map, lot, 2 * CAR_PARK_REACH).contains(&BuildingUse::Amenity(Amenity::CarPark))
        };
        let lot = first_lot(map, &lots, |it| !has_one(it));
        put(map, lot, Amenity::CarPark, built);
    }
}

fn first_lot(map: &Map, lots: &[Tile], suits: impl Fn(Tile) -> bool) -> Option<Tile> {
    lots.iter().copied().find(|tile| is_lot(map, *tile) && suits(*tile))
}

/// Whether a lot has arches behind it to hold a platform, and its door on a quiet side.
fn is_side_on(map: &Map, lot: Tile) -> bool {
    map.cover(lot.toward(Side::North)) == Cover::Arches
        && map.door_side(lot).is_some_and(|side| map.road(lot.toward(side)) != Some(Road::Ring))
}

fn put(map: &mut Map, lot: Option<Tile>, amenity: Amenity, built: Minute) -> Option<BuildingId> {
    let place = (lot?, map.door_side(lot?)?);
    Some(map.add_building(Building::new(
        place,
        BuildingUse::Amenity(amenity),
        Wealth::Middling,
        built,
    )))
}
