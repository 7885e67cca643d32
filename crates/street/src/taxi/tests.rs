//! The table of crashes, on a crossroads with a house at the end of one arm.

use glam::vec2;
use kinstead_foundation::{Dice, Key, Minute};
use kinstead_world_grid::{BuildingUse, Fixture, HomeForm, Paving, TravelMode, Works};

use super::surroundings::is_walled;
use super::*;
use crate::tests::{SIZE, TestTown};
use crate::{StreetTrip, TILE};

const CROSSROADS: Tile = Tile::new(9, 9);
const CHILD: PersonId = PersonId(7);
const GO: Controls = Controls {
    throttle: true,
    brake: false,
    left: false,
    right: false,
    handbrake: false,
    boost: false,
};

impl TaxiSurroundings for TestTown {
    fn map(&self) -> &Map {
        &self.map
    }

    fn is_spared(&self, person: PersonId) -> bool {
        person == CHILD
    }

    fn hospital(&self, _: Tile) -> Option<BuildingId> {
        Some(BuildingId(0))
    }
}

struct Scene {
    valley: TestTown,
    street: Street,
    taxi: Taxi,
}

impl Scene {
    /// Buildings 0 and 1 are at the two ends of the road that runs east, and 2 and 3 beside it.
    fn new() -> Self {
        let build = |seed| {
            let mut valley = TestTown::bare(seed);
            for [from, to] in [[(2, 9), (15, 9)], [(9, 2), (9, 15)]] {
                let [from, to] = [from, to].map(|(x, y)| Tile::new(x, y));
                valley.build(Works::Road { from, to, paving: Paving::STREET });
            }
            valley.build(Works::Fixture { at: CROSSROADS, fixture: Fixture::Signals });
            for (x, y) in [(1, 9), (16, 9), (3, 10), (7, 10)] {
                valley.build(Works::Building {
                    at: Tile::new(x, y),
                    used_as: BuildingUse::Home(HomeForm::House),
                });
            }
            Some(valley).filter(|it| it.map.buildings().len() == 4)
        };
        let valley = (0..).find_map(build).unwrap();
        let taxi = Taxi::new(Car::new(centre(Tile::new(9, 3)), Vec2::Y));
        Self { street: valley.street(&[]), valley, taxi }
    }

    fn put(&mut self, position: Vec2, velocity: Vec2) {
        self.taxi.car = Car { velocity, ..Car::new(position, velocity.normalize_or(Vec2::X)) };
    }

    fn run(&mut self, steps: Steps, controls: Controls) -> Vec<TaxiEvent> {
        let step = |_| {
            self.street.step(&self.valley.map, &self.valley.travel);
            self.taxi.step(&mut self.street, &self.valley, controls)
        };
        (0..steps).flat_map(step).collect()
    }

    fn hit_the_house(&mut self, speed: f32, controls: Controls) {
        self.put(vec2(16.0 * TILE - 1.12, 9.5 * TILE), Vec2::X * speed);
        self.run(1, controls);
    }

    /// Sets someone off from the third building to the fourth, and returns them when well on the way.
    fn send(&mut self, errand: MoverPurpose, way: TravelMode) -> Mover {
        let departs = self.street.minute();
        let [from, to] = [2, 3].map(|it| Some(BuildingId(it)));
        let trip = StreetTrip { errand, way, from, to, departs, arrives: Minute(departs.0 + 9) };
        self.street.sync_trips(&self.valley.map, &self.valley.travel, [trip].into_iter());
        let is_well_on = |it: &Mover| it.position.x > 4.6 * TILE;
        let step = |_| {
            self.run(1, Controls::default());
            self.street.find(errand, 1.0).filter(is_well_on)
        };
        (0..60 * SECOND).find_map(step).unwrap()
    }

    fn run_down(&mut self, person: PersonId, speed: f32) -> Vec<TaxiEvent> {
        let walker = self.send(MoverPurpose::Person(person), TravelMode::Walking);
        self.put(walker.position + Vec2::X * 1.4, Vec2::NEG_X * speed);
        self.run(3, Controls::default())
    }

    fn count(&self, vehicle: Vehicle) -> usize {
        self.street
            .movers(1.0)
            .chain(self.taxi.movers(1.0))
            .filter(|it| it.vehicle == vehicle)
            .count()
    }
}

#[test]
fn it_survives_five_walls_at_top_speed_but_not_six_and_one_at_full_boost_takes_a_third() {
    let mut scene = Scene::new();
    scene.hit_the_house(4.9, Controls::default());
    assert_eq!(scene.taxi.damage(), 0.0);
    for hits in 1..=6 {
        scene.hit_the_house(Car::TOP_SPEED, GO);
        assert_eq!(scene.taxi.is_wrecked(), hits == 6);
    }
    let mut scene = Scene::new();
    scene.hit_the_house(Car::BOOSTED_SPEED, Controls { boost: true, ..GO });
    assert!((scene.taxi.damage() - 1.0 / 3.0).abs() < 1e-4);
}

#[test]
fn a_crash_is_as_severe_as_the_other_party_is_heavy() {
    let against = |other: Vehicle| severity(18.0, Vehicle::Taxi.mass(), other.mass());
    assert_eq!([Vehicle::Car, Vehicle::Bus, Vehicle::Engine].map(against), [9.0, 16.0, 18.0]);
}

#[test]
fn under_random_hands_it_never_enters_a_wall_and_is_never_hurt_by_less_than_five() {
    let mut crashes = 0;
    let mut nudges = 0;
    for seed in 0..24 {
        let mut valley = TestTown::random(seed);
        let mut dice = Dice::new(Key(seed));
        let trips = valley.rush(80, &[TravelMode::Car, TravelMode::Walking]);
        let mut street = valley.street(&trips);
        let map = &valley.map;
        let Some(taxi) =
            map.tiles().find_map(|it| Taxi::parked(map, &mut street, it, map.axis(it)?))
        else {
            continue;
        };
        let mut scene = Scene { valley, street, taxi };
        for _ in 0..300 {
            let controls =
                Controls { brake: dice.chance(0.2), ..Controls::from(dice.below(64) as u8 | 1) };
            // Far faster than it can go by itself, too.
            scene.taxi.car.velocity *= if dice.chance(0.05) { 6.0 } else { 1.0 };
            for _ in 0..dice.below(20) {
                scene.taxi.damage = 0.0;
                let from = scene.taxi.car.position;
                let was_burning = scene.taxi.wrecks().any(|it| it.1 < 0.0);
                let mishaps = scene.run(1, controls);
                for point in
                    (0_u8..=20).map(|it| from.lerp(scene.taxi.car.position, f32::from(it) / 20.0))
                {
                    assert!(!is_walled(&scene.valley.map, tile_at(point)), "seed {seed}: {point}");
                }
                let is_hard = |it: &TaxiEvent| {
                    matches!(it, TaxiEvent::Crash { severity: 5.0.. } | TaxiEvent::Ablaze)
                };
                assert!(
                    scene.taxi.damage == 0.0 || was_burning || mishaps.iter().any(is_hard),
                    "seed {seed}"
                );
                crashes += usize::from(scene.taxi.damage > 0.0);
                nudges += usize::from(scene.taxi.damage == 0.0 && !mishaps.is_empty());
            }
            assert!(scene.taxi.car.position.max_element() < f32::from(SIZE) * TILE);
        }
    }
    assert!(crashes > 100 && nudges > 100, "{crashes} {nudges}");
}

#[test]
fn a_felled_signal_costs_nothing_and_darkens_its_junction_until_it_is_put_back_unseen() {
    let mut scene = Scene::new();
    let pole = StreetFurniture::on(&scene.valley.map, CROSSROADS)[0].position;
    scene.put(pole - Vec2::Y * 1.5, Vec2::Y * Car::TOP_SPEED);
    assert_eq!(scene.run(2, Controls::default()), [TaxiEvent::Felled(FurnitureKind::Signal)]);
    assert!(scene.taxi.damage() == 0.0 && scene.taxi.car.position.y < pole.y);

    let mut is_dark_after = |seconds, tiles_west: f32, heading: Vec2| {
        scene.put(centre(CROSSROADS) - Vec2::X * tiles_west * TILE, heading * 0.01);
        scene.run(seconds * SECOND, Controls::default());
        scene.street.signals(&scene.valley.map).all(|(_, signal)| signal.is_none())
    };
    assert!(is_dark_after(19, 4.0, Vec2::NEG_X), "too soon");
    assert!(is_dark_after(2, 4.0, Vec2::X), "in sight");
    assert!(is_dark_after(2, 1.4, Vec2::NEG_X), "too near");
    assert!(!is_dark_after(1, 4.0, Vec2::NEG_X));
}

#[test]
fn walkers_are_unhurt_then_injured_then_killed_and_a_child_never() {
    let outcome = |person, speed| match Scene::new().run_down(person, speed)[..] {
        [TaxiEvent::Struck { is_fatal, .. }] => Some(is_fatal),
        _ => None,
    };
    let adult = [1.75, 2.3, 7.9, 8.4].map(|speed| outcome(PersonId(1), speed));
    assert_eq!(adult, [None, Some(false), Some(false), Some(true)]);
    assert_eq!(outcome(CHILD, 12.0), None);
}

#[test]
fn an_ambulance_sets_out_after_six_seconds_and_takes_the_fallen_away() {
    let mut scene = Scene::new();
    scene.run_down(PersonId(1), 5.0);
    let mut counts_after = |steps| {
        scene.run(steps, Controls::default());
        [Vehicle::Fallen, Vehicle::Ambulance].map(|it| scene.count(it))
    };
    assert_eq!(counts_after(11 * SECOND / 2), [1, 0]);
    assert_eq!(counts_after(SECOND), [1, 1]);
    assert!((0..25).any(|_| counts_after(SECOND) == [0, 1]));
    assert_eq!(counts_after(90 * SECOND), [0, 0]);
}

#[test]
fn a_wreck_burns_for_two_seconds_and_its_blast_reaches_further_than_its_fire() {
    let harm_at = |distance: f32| {
        let mut scene = Scene::new();
        let car = scene.send(MoverPurpose::Person(PersonId(1)), TravelMode::Car);
        scene.street.fleet.drivers[0].damage = 1.0;
        scene.put(car.position - Vec2::X * distance, Vec2::ZERO);
        assert_eq!(scene.run(2 * SECOND - 1, Controls::default()), [TaxiEvent::Ablaze]);
        let scorched = scene.taxi.damage();
        assert_eq!(scene.run(1, Controls::default()), [TaxiEvent::Blast]);
        [scorched > 0.0, scene.taxi.damage() > scorched, scene.taxi.car.velocity.x < 0.0]
    };
    assert_eq!([3.0, 9.0, 10.5].map(harm_at), [[true; 3], [false, true, true], [false; 3]]);
}

#[test]
fn each_death_that_a_patrol_sees_is_a_star_and_brings_more_down_until_the_arrest() {
    let mut scene = Scene::new();
    assert!(!scene.run_down(PersonId(1), 9.0).contains(&TaxiEvent::Star), "nobody saw it");
    let patrol = scene.send(MoverPurpose::Patrol(PersonId(2)), TravelMode::Car);
    let mut seen = Vec::new();
    for _ in 0..4 {
        assert!(scene.taxi.police.witness(&mut scene.street, &scene.valley.map, patrol.position));
        scene.put(centre(Tile::new(2, 9)), Vec2::X * 8.0);
        scene.run(SECOND, GO);
        let across = |it: &Mover| {
            it.errand == MoverPurpose::Police && it.heading.x == 0.0 && it.speed == 0.0
        };
        seen.push((
            scene.taxi.stars(),
            scene.taxi.movers(1.0).any(|it| across(&it)),
            scene.count(Vehicle::Helicopter),
        ));
    }
    assert_eq!(seen, [(1, false, 0), (2, false, 0), (3, true, 0), (4, true, 1)]);
    let stand = Controls { handbrake: true, ..Controls::default() };
    assert!(scene.run(20 * SECOND, stand).contains(&TaxiEvent::Arrested { stars: 4 }));
    assert_eq!((scene.taxi.stars(), scene.count(Vehicle::PoliceCar)), (0, 0));
}

#[test]
fn a_course_goes_round_the_block_rather_than_against_a_one_way_street() {
    let [west, east] = [Tile::new(3, 9), Tile::new(9, 9)];
    let block = [east, Tile::new(9, 7), Tile::new(3, 7), west];
    let build = |seed| {
        let mut valley = TestTown::bare(seed);
        for pair in block.windows(2) {
            valley.build(Works::Road { from: pair[0], to: pair[1], paving: Paving::STREET });
        }
        valley.build(Works::Road { from: west, to: east, paving: Paving::OneWay });
        let is_whole = (3..=9).all(|x| [7, 9].iter().all(|y| valley.map.is_road(Tile::new(x, *y))));
        is_whole.then_some(valley)
    };
    let map = (0..).find_map(build).unwrap().map;
    let row_at_halfway = |from: Tile, to: Tile| {
        let heading = (centre(to) - centre(from)).normalize();
        let course = TaxiRoute::find(&map, (centre(from), heading), to).unwrap();
        tile_at(course.ahead(course.distance_left() / 2.0)).y
    };
    assert_eq!([row_at_halfway(west, east), row_at_halfway(east, west)], [9, 7]);
}
