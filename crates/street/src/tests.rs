//! The street on random road networks, which are far worse than anyone would build.

use std::collections::BTreeMap;

use kinstead_foundation::data::DataFiles;
use kinstead_foundation::{BuildingId, Dice, GoodId, Key, Minute, PersonId, Seed, Span};
use kinstead_world_grid::{
    BuildingUse, Fixture, HomeForm, Map, Paving, Road, Tile, TownRules, TravelMode, TravelRules,
    Works,
};

use crate::{Delivery, Mover, MoverPurpose, STEP, Street, StreetTrip, TILE, Vehicle};

pub(crate) const SIZE: i16 = 18;
/// Networks with stops that cannot be reached, loops too short for two, and jams that feed themselves.
const HARDEST: [u64; 7] = [55, 83, 177, 368, 369, 405, 498];
/// No vehicle goes further in a step.
const LONGEST_STEP: f32 = 13.0 * STEP;

pub(crate) struct TestTown {
    pub(crate) map: Map,
    rules: TownRules,
    pub(crate) travel: TravelRules,
    dice: Dice,
}

impl TestTown {
    pub(crate) fn bare(seed: u64) -> Self {
        let mut files = DataFiles::default();
        files.insert("town.yaml", include_str!("../../../data/town.yaml"));
        files.insert("travel.yaml", include_str!("../../../data/travel.yaml"));
        let rules = TownRules::load(&files).unwrap();
        let travel = TravelRules::load(&files).unwrap();
        Self { map: Map::generate(Seed(seed), SIZE), rules, travel, dice: Dice::new(Key(seed)) }
    }

    pub(crate) fn random(seed: u64) -> Self {
        let mut town = Self::bare(seed);
        let pavings = [Road::Street, Road::Avenue, Road::Ring].map(Paving::TwoWay);
        for _ in 0..3 + seed % 14 {
            let from = town.any_tile();
            let to = town.any_tile();
            let paving = pavings.get(town.dice.below(4)).copied().unwrap_or(Paving::OneWay);
            town.build(Works::Road { from, to, paving });
        }
        for fixture in [Fixture::Signals, Fixture::Roundabout, Fixture::BusStop].repeat(40) {
            let at = town.any_tile();
            town.build(Works::Fixture { at, fixture });
        }
        for _ in 0..120 {
            let at = town.any_tile();
            town.build(Works::Building { at, used_as: BuildingUse::Home(HomeForm::House) });
        }
        town
    }

    fn any_tile(&mut self) -> Tile {
        let [x, y] = [(); 2].map(|()| self.dice.below(SIZE as _) as i16);
        Tile::new(x, y)
    }

    pub(crate) fn build(&mut self, works: Works) {
        if self.map.quote(works, &self.rules).is_ok() {
            self.map.apply_construction(works, Minute(0));
        }
    }

    /// All at once, and half of them to the same two doors.
    pub(crate) fn rush(&mut self, count: u32, ways: &[TravelMode]) -> Vec<StreetTrip> {
        let buildings = self.map.buildings().len();
        let trip = |n: u32| {
            let among = [buildings, if n.is_multiple_of(2) { buildings } else { 2 }];
            let [from, to] = among.map(|it| Some(BuildingId(self.dice.below(it) as u32)));
            let (errand, way) = match n % 5 {
                0 => (
                    MoverPurpose::Delivery(Delivery { good: GoodId(n as _), from: None, to: None }),
                    TravelMode::Car,
                ),
                _ => (MoverPurpose::Person(PersonId(n)), ways[n as usize % ways.len()]),
            };
            StreetTrip {
                errand,
                way,
                from,
                to,
                departs: Minute(1),
                arrives: Minute(1) + Span::HOUR,
            }
        };
        (0..count).map(trip).collect()
    }

    pub(crate) fn street(&self, trips: &[StreetTrip]) -> Street {
        let mut street = Street::new(&self.map, Minute(0));
        street.sync_trips(&self.map, &self.travel, trips.iter().copied());
        street
    }

    /// Runs until every trip is over, and returns where each errand's vehicle was last seen.
    fn drain(&self, street: &mut Street, seed: u64) -> BTreeMap<MoverPurpose, Mover> {
        let mut seen = BTreeMap::<MoverPurpose, Mover>::new();
        for step in 0..150_000 {
            street.step(&self.map, &self.travel);
            let vehicles: Vec<Mover> = street.vehicles(1.0).collect();
            for (at, it) in vehicles.iter().enumerate() {
                let last = seen.insert(it.errand, *it).unwrap_or(*it);
                assert!(
                    last.position.distance(it.position) < LONGEST_STEP,
                    "seed {seed}: {last:?} {it:?}"
                );
                let mut near = vehicles[..at]
                    .iter()
                    .filter(|other| other.position.distance_squared(it.position) < 25.0);
                let hit = near.find(|other| other.overlaps(it));
                assert!(hit.is_none(), "seed {seed}, step {step}: {it:?} {hit:?}");
            }
            if street.has_no_trips() {
                return seen;
            }
        }
        panic!("seed {seed} never drained");
    }
}

#[test]
fn on_any_network_every_jam_drains_with_no_overlap_and_every_drive_ends_in_its_gate() {
    let mut drives = 0;
    for seed in (0..40).chain(HARDEST) {
        let mut town = TestTown::random(seed);
        let trips = town.rush(
            240,
            &[
                TravelMode::Car,
                TravelMode::Car,
                TravelMode::Scooter,
                TravelMode::Car,
                TravelMode::Walking,
                TravelMode::Bus,
                TravelMode::Car,
            ],
        );
        let mut street = town.street(&trips);
        street.set_signal_power(|tile| tile.x % 4 != 0);
        let seen = town.drain(&mut street, seed);
        for (trip, last) in trips.iter().filter_map(|it| Some((it, seen.get(&it.errand)?))) {
            let [x, y] = (last.position / TILE).to_array().map(|it| it as i16);
            assert_eq!(town.map.building_at(Tile::new(x, y)), trip.to, "seed {seed}");
            drives += 1;
        }
    }
    assert!(drives > 4000, "{drives}");
}

#[test]
fn more_trips_than_are_taken_up_at_once_all_come_out_within_seconds() {
    let mut town = TestTown::random(1);
    let mut trips = town.rush(4500, &[TravelMode::Walking]);
    trips.retain(|it| it.errand.person().is_some());
    let alone = trips.chunks(1000).map(|some| town.street(some).travellers.len()).sum::<usize>();
    let mut street = town.street(&trips);
    assert!(street.travellers.len() < alone);
    (0..60).for_each(|_| _ = street.step(&town.map, &town.travel));
    assert_eq!(street.travellers.len(), alone);
}

#[test]
fn roads_can_be_dug_up_and_laid_under_moving_traffic() {
    for seed in 0..16 {
        let mut town = TestTown::random(seed);
        let trips = town.rush(120, &[TravelMode::Car, TravelMode::Bus, TravelMode::Cycling]);
        let mut street = town.street(&trips);
        for _ in 0..12 {
            (0..90).for_each(|_| _ = street.step(&town.map, &town.travel));
            let at = town.any_tile();
            let to = town.any_tile();
            town.build(Works::Clearance { at });
            town.build(Works::Road { from: to, to: to.offset([2, 0]), paving: Paving::STREET });
        }
        (0..150).for_each(|_| _ = street.step(&town.map, &town.travel));
        town.drain(&mut street, seed);
    }
}

#[test]
fn walkers_leave_the_pavement_only_at_crossings() {
    let mut crossed = 0;
    for seed in 0..6 {
        let mut town = TestTown::random(seed);
        let trips = town.rush(60, &[TravelMode::Walking, TravelMode::Cycling]);
        let mut street = town.street(&trips);
        while !street.has_no_trips() {
            street.step(&town.map, &town.travel);
            for walker in street
                .movers(1.0)
                .filter(|it| matches!(it.vehicle, Vehicle::Feet | Vehicle::Bicycle))
            {
                let [x, y] = (walker.position / TILE).to_array().map(|it| it as i16);
                let tile = Tile::new(x, y);
                let within = walker.position - crate::path::centre(Tile::new(x, y));
                let is_on = |arm| {
                    within.dot(crate::path::toward(arm)) > -3.0
                        && within.perp_dot(crate::path::toward(arm)).abs() < 3.0
                };
                if town.map.is_road(tile) && town.map.arms(tile).any(is_on) {
                    assert!(town.map.has_crossing(tile), "seed {seed}: {walker:?}");
                    crossed += 1;
                }
            }
        }
    }
    assert!(crossed > 1000);
}
