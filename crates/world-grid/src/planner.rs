//! Laying out a settled town: first its blocks, then the streets round them, then each lot.

mod amenities;
mod blocks;
mod lots;
mod streets;
mod traffic;

use kinstead_foundation::{BuildingId, Key, Minute, Seed};

use crate::noise::noise;
use crate::{Map, Tile, WorkplaceImpact};

/// Dwellings on an average residential lot, over houses, terraces and flats.
const DWELLINGS_PER_LOT: f32 = 1.85;

/// A town with so many buildings has signals.
const LOTS_FOR_SIGNALS: usize = 120;
/// A town with so many buildings has a ring road, buses, a railway, a quay and landmarks.
const LOTS_FOR_A_RING_ROAD: usize = 420;

/// What a town must have room for.
#[derive(Clone, Debug)]
pub struct TownRequirements {
    pub dwellings: usize,
    pub workplaces: Vec<(Siting, WorkplaceImpact)>,
    /// How many buildings one power plant serves.
    pub plant_capacity: usize,
    pub built: Minute,
}

/// Where a workplace belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Siting {
    /// On the avenues, toward the centre.
    HighStreet,
    /// Evenly among the homes.
    Neighbourhood,
    /// Together, at one edge of town.
    Industrial,
    /// Out of town, among fields.
    Rural,
}

/// The side of a map that leaves a town of so many people room to grow.
pub fn map_size_for(people: usize) -> i16 {
    (((people as f32).sqrt() * 1.6 / 16.0).ceil() as i16 * 16).clamp(64, Map::LARGEST)
}

/// Builds a town on wild land. Returns the building for each workplace in the brief, or none for
/// those that the map had no room for.
pub fn plan_town(map: &mut Map, seed: Seed, brief: &TownRequirements) -> Vec<Option<BuildingId>> {
    // Trial streets are laid behind the stock's back, so it is counted afresh.
    map.stock.take();
    let mut dice = seed.dice(Key(0), Key::of("town plan"), 0);
    let site = TownSite { centre: map.middle(), sprawl: dice.key() };
    let mut blocks = blocks::divide(map.size(), site, &mut dice);
    let homes = (brief.dwellings as f32 / DWELLINGS_PER_LOT) as usize;
    // There is power for a fifth more than is planned.
    let plants = ((homes + brief.workplaces.len()) * 6 / 5).div_ceil(brief.plant_capacity);
    let mut lots = homes + brief.workplaces.len() + plants;
    if lots >= LOTS_FOR_A_RING_ROAD {
        lots += amenities::LOTS_TAKEN + brief.workplaces.len() / amenities::WORKPLACES_PER_CAR_PARK;
        blocks.draw_ring(map, site, lots);
        map.terminals.railway = Some(blocks.row_for_railway(site));
    }
    streets::lay(map, site, &blocks, lots);
    let workplaces = lots::fill(map, site, brief, [lots, homes, plants], &mut dice);
    streets::trim_dead_ends(map);
    if lots >= LOTS_FOR_SIGNALS {
        traffic::fit(map, site, &blocks);
    }
    workplaces
}

/// Where the town is, and the lie of its outline.
#[derive(Clone, Copy, Debug)]
struct TownSite {
    centre: Tile,
    sprawl: Key,
}

impl TownSite {
    /// Distance from the centre, warped so that the town grows further in some directions.
    fn remoteness(self, tile: Tile) -> f32 {
        let x = f32::from(tile.x - self.centre.x);
        let y = f32::from(tile.y - self.centre.y);
        libm::hypotf(x, y) * (0.75 + 0.5 * noise(self.sprawl, x, y, 17.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Amenity, BuildingUse, Cover, Fixture, Road, Side, Terrain, Wealth};

    fn town(seed: u64, people: usize) -> (Map, Vec<Option<BuildingId>>) {
        let sitings =
            [Siting::HighStreet, Siting::Neighbourhood, Siting::Industrial, Siting::Rural];
        let workplaces = sitings
            .into_iter()
            .cycle()
            .take(people / 20)
            .map(|it| (it, WorkplaceImpact::Quiet))
            .collect();
        let brief = TownRequirements {
            dwellings: people * 4 / 9,
            workplaces,
            plant_capacity: 250,
            built: Minute(0),
        };
        let mut map = Map::generate(Seed(seed), map_size_for(people));
        let workplaces = plan_town(&mut map, Seed(seed), &brief);
        (map, workplaces)
    }

    #[test]
    fn a_town_of_any_size_meets_its_brief_with_every_door_on_one_network() {
        for (seed, people) in
            (0..24).zip([20, 60, 400, 2000].into_iter().cycle()).chain([(1, 20_000)])
        {
            let (map, workplaces) = town(seed, people);
            let dwellings: usize = map.buildings().iter().map(|(_, it)| it.dwellings()).sum();
            assert!(
                (people * 4 / 9..people * 4 / 9 + 12).contains(&dwellings),
                "seed {seed}: {dwellings}"
            );
            assert!(workplaces.iter().all(|id| id.is_some_and(
                |id| map[id].used_as == BuildingUse::Workplace(WorkplaceImpact::Quiet)
            )));
            assert!(map.stock().plants * 250 >= map.buildings().len(), "seed {seed}");
            for (id, building) in map.buildings().iter() {
                assert_ne!(map.terrain(building.tile), Terrain::Water);
                assert!(
                    map.road_distance(BuildingId(0), id).is_some(),
                    "seed {seed}: {building:?}"
                );
            }
        }
    }

    #[test]
    fn the_default_town_has_bridges_parks_a_square_and_quarters_of_each_kind() {
        for seed in 0..8 {
            let (map, _) = town(seed, 2000);
            assert!(
                map.tiles().any(|tile| map.is_road(tile) && map.terrain(tile) == Terrain::Water)
            );
            for cover in [Cover::AVENUE, Cover::STREET, Cover::Park, Cover::Square, Cover::Field] {
                assert!(map.tiles().any(|tile| map.cover(tile) == cover), "seed {seed}: {cover:?}");
            }
            for wealth in [Wealth::Modest, Wealth::Middling, Wealth::Rich] {
                assert!(map.buildings().iter().any(|(_, building)| building.wealth == wealth));
            }
        }
    }

    #[test]
    fn a_larger_town_has_every_kind_of_road_and_terminal_and_can_be_driven_all_round() {
        for (seed, people) in (0..12).zip([2000, 5000].into_iter().cycle()) {
            let (map, _) = town(seed, people);
            let has = |test: &dyn Fn(Tile) -> bool| map.tiles().any(test);
            assert!(has(&|it| map.road(it) == Some(Road::Ring)));
            assert!(
                has(&|it| Side::ALL.iter().any(|side| map.is_barred(it, *side))),
                "seed {seed}"
            );
            for fixture in [Fixture::Signals, Fixture::Roundabout, Fixture::BusStop] {
                assert!(has(&|it| map.fixture(it) == Some(fixture)), "seed {seed}: {fixture:?}");
            }
            for amenity in [Amenity::CarPark, Amenity::Station, Amenity::Quay, Amenity::Minster] {
                let mut buildings = map.buildings().iter();
                assert!(
                    buildings.any(|(_, it)| it.used_as == BuildingUse::Amenity(amenity)),
                    "seed {seed}: {amenity:?}"
                );
            }
            let circuit = |id| map.lanes()[map[id].doorstep()].circuit;
            assert!(
                map.buildings().ids().all(|id| circuit(id) == circuit(BuildingId(0))),
                "seed {seed}"
            );
            assert!(map.bus_lines().lines.iter().all(|stops| stops.len() > 1));
        }
    }

    #[test]
    fn the_distance_table_is_close_to_the_shortest_ways() {
        let (map, _) = town(3, 2000);
        let count = map.buildings().len() as u32;
        let mut routed = 0;
        let mut error = 0;
        for pair in 0..300 {
            let from = BuildingId(pair * 7 % count);
            let to = BuildingId((pair * 131 + 5) % count);
            let tiles = 1 + map.steps_from(map[from].doorstep())(map[to].doorstep()).unwrap();
            routed += tiles;
            error += map.road_distance(from, to).unwrap().abs_diff(tiles);
        }
        assert!(error * 5 < routed, "off by {error} tiles in {routed}");
    }
}
