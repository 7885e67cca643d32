//! The street in a real town's morning rush, and what roads do to lives.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_sim::taxi::Taxi;
use kinstead_sim::{
    ActionFailure, Command, Fixture, HomeForm, JourneyMode, Mover, MoverPurpose, Paving, PersonId,
    Road, STEPS_PER_SECOND, Side, Span, TILE, Terrain, Tile, Traffic, TravelMode, Vehicle, Weather,
    World,
};
use kinstead_stories::describe_errand;
use kinstead_tests::play::{build_near_middle, data_with, reloaded, remove_road, town};

const STEPS: u32 = 9000;
/// In street units. Nothing on the road does more than 12 a second.
const LONGEST_STRIDE: f32 = 1.3;

/// What was seen of one run.
#[derive(Debug, Default)]
struct Rush {
    peak: usize,
    /// In seconds, on the road and in a gate.
    longest_wait: f32,
    longest_in_a_gate: f32,
    riders: BTreeSet<MoverPurpose>,
    kinds: Vec<Vehicle>,
    /// How many went round the taxi.
    passed: usize,
}

fn large_town() -> World {
    static TOWN: std::sync::OnceLock<World> = std::sync::OnceLock::new();
    TOWN.get_or_init(|| town(1, 5000)).clone()
}

/// Checks at every third step that nothing overlaps, jumps, or comes or goes but through a gate.
fn watch(
    world: &mut World,
    traffic: &mut Traffic,
    taxi: Option<Mover>,
    meddle: impl Fn(&mut Traffic),
) -> Rush {
    let is_out_of_sight = |it: &Mover| {
        it.outside[1] - it.outside[0].max(-it.vehicle.footprint().x / 2.0) < LONGEST_STRIDE
            || it.outside[0] > it.vehicle.footprint().x / 2.0 - LONGEST_STRIDE
    };
    let seen_now = |traffic: &Traffic| {
        BTreeMap::from_iter(traffic.street.vehicles(1.0).map(|it| (it.plate, it)))
    };
    let mut rush = Rush::default();
    let mut before = seen_now(traffic);
    let mut last_moved = BTreeMap::new();
    let mut passed = BTreeSet::new();
    for step in (3..=STEPS).step_by(3) {
        for _ in 0..3 {
            meddle(traffic);
            traffic.step(world);
        }
        let now = seen_now(traffic);
        let mut by_x: Vec<&Mover> = now.values().collect();
        by_x.sort_by(|a, b| a.position.x.total_cmp(&b.position.x));
        for (at, it) in by_x.iter().enumerate() {
            let mut near =
                by_x[at + 1..].iter().take_while(|other| other.position.x - it.position.x < 5.0);
            assert!(!near.any(|other| other.overlaps(it)), "step {step}: {it:?}");
            assert!(!taxi.is_some_and(|taxi| taxi.overlaps(it)), "step {step}: {it:?}");
            if taxi.is_some_and(|taxi| {
                taxi.position.distance(it.position) < 2.0 && taxi.heading.dot(it.heading) > 0.9
            }) {
                passed.insert(it.plate);
            }
            match before.remove(&it.plate) {
                Some(was) => {
                    assert!(was.position.distance(it.position) < LONGEST_STRIDE, "{was:?} {it:?}")
                }
                None => assert!(is_out_of_sight(it), "step {step}: {it:?} came from nowhere"),
            }
            let moved = last_moved.entry(it.plate).or_insert(step);
            if it.speed > 0.3 {
                *moved = step;
            }
            rush.longest_wait =
                rush.longest_wait.max((step - *moved) as f32 / STEPS_PER_SECOND as f32);
            if !rush.kinds.contains(&it.vehicle) {
                rush.kinds.push(it.vehicle);
            }
            if step % 150 == 0 && it.vehicle == Vehicle::Bus {
                rush.riders.extend(traffic.street.aboard(it.errand).map(|it| it.errand));
            }
        }
        assert!(before.values().all(is_out_of_sight), "step {step}: one of {before:?} vanished");
        rush.peak = rush.peak.max(now.len());
        rush.longest_in_a_gate =
            rush.longest_in_a_gate.max(traffic.street.longest_wait_in_a_gate());
        before = now;
    }
    rush.passed = passed.len();
    println!("{rush:?}");
    rush
}

/// At three offsets of the signals' clock.
fn rush_hour_flows(
    park: impl Fn(&World, &mut Traffic) -> Option<Mover>,
    meddle: impl Fn(&mut Traffic),
) -> [Rush; 3] {
    let runs = [0, 150, 300].map(|offset| {
        let mut world = large_town();
        let mut traffic = Traffic::new(&world);
        traffic.street.offset_signals(offset);
        let taxi = park(&world, &mut traffic);
        watch(&mut world, &mut traffic, taxi, &meddle)
    });
    assert!(runs.iter().all(|it| it.peak > 100 && it.longest_wait <= 36.0), "{runs:?}");
    assert!(runs.iter().filter(|it| it.longest_wait > 24.0).count() <= 1, "{runs:?}");
    runs
}

#[test]
fn the_morning_rush_flows_with_buses_running_and_people_on_them() {
    for rush in rush_hour_flows(|_, _| None, |_| {}) {
        assert!(rush.riders.len() > 5, "{rush:?}");
        assert!(
            [Vehicle::Car, Vehicle::Scooter, Vehicle::Truck, Vehicle::Bus]
                .iter()
                .all(|it| rush.kinds.contains(it))
        );
    }
}

#[test]
fn it_flows_with_a_quarter_of_the_signals_dark() {
    let world = large_town();
    let signals =
        Vec::from_iter(Traffic::new(&world).street.signals(world.map()).map(|(tile, _)| tile));
    let dark = Vec::from_iter(signals.into_iter().step_by(4));
    assert!(dark.len() > 3);
    rush_hour_flows(
        |_, _| None,
        |traffic| traffic.street.set_signal_power(|tile| !dark.contains(&tile)),
    );
}

#[test]
fn it_flows_round_the_taxi_parked_just_past_a_busy_junction() {
    // The ways out of junctions, busiest first in a run without it.
    let mut world = large_town();
    let mut plates = BTreeMap::<_, BTreeSet<_>>::new();
    let mut traffic = Traffic::new(&world);
    for _ in 0..STEPS / 2 {
        traffic.step(&mut world);
        for it in traffic.street.vehicles(1.0) {
            let [x, y] = (it.position / TILE).to_array().map(|it| it as i16);
            let heading = it.heading.round().to_array().map(|it| it as i16);
            let is_exit = |side: &Side| {
                side.step() == heading
                    && world.map().is_junction(Tile::new(x, y).toward(side.opposite()))
            };
            Side::ALL.into_iter().find(is_exit).into_iter().for_each(|side| {
                _ = plates.entry((Tile::new(x, y), side)).or_default().insert(it.plate)
            });
        }
    }
    let mut exits = Vec::from_iter(plates);
    exits.sort_by_key(|(_, plates)| std::cmp::Reverse(plates.len()));

    let park = |world: &World, traffic: &mut Traffic| {
        let mut exits = exits.iter().map(|(exit, _)| *exit);
        exits
            .find_map(|(tile, side)| Taxi::parked(world.map(), &mut traffic.street, tile, side))?
            .movers(1.0)
            .next()
    };
    assert!(rush_hour_flows(park, |_| {}).iter().all(|it| it.passed > 15));
}

#[test]
fn life_keeps_the_streets_times_and_is_the_same_without_it() {
    for mut world in [large_town(), town(2, 2000)] {
        let mut unwatched = world.clone();
        let mut traffic = Traffic::new(&world);
        (0..2 * STEPS).for_each(|_| _ = traffic.step(&mut world));
        unwatched.advance(world.now() - unwatched.now());
        assert_eq!(world.hash(), unwatched.hash());

        let times = traffic.street.punctuality();
        println!("{times:#?}");
        assert!(
            [TravelMode::Walking, TravelMode::Cycling, TravelMode::Car]
                .iter()
                .all(|way| times[way].trips > 50)
        );
        for (way, it) in times.iter().filter(|(_, it)| it.trips > 20) {
            assert!((it.in_life / it.on_the_street - 1.0).abs() < 0.25, "{way:?}: {it:?}");
        }
        let [error, all] =
            times.values().fold([0.0; 2], |[a, b], it| [a + it.error, b + it.on_the_street]);
        assert!(error < 0.25 * all, "{error} in {all}");
    }
}

#[test]
fn everyone_on_the_street_is_on_a_trip_by_road_and_watching_them_changes_nothing() {
    let mut world = town(1, 600);
    let mut unwatched = world.clone();
    let mut traffic = Traffic::new(&world);
    let mut most = 0;
    while world.now().within(Span::DAY) < Span::HOUR * 9 {
        for mover in traffic.street.movers(0.5) {
            let trip = traffic.street.passage(mover.errand).unwrap();
            assert!(
                trip.departs <= world.now() && world.now() < trip.arrives + Span::HOUR,
                "{mover:?}"
            );
            assert!(!describe_errand(&world, mover.errand).to_string().is_empty());
            let tile =
                Tile::new((mover.position.x / TILE) as i16, (mover.position.y / TILE) as i16);
            let ends = [trip.from, trip.to];
            assert!(
                world.map().is_road(tile) || ends.contains(&world.map().building_at(tile)),
                "{mover:?}"
            );
            assert!(world.map().is_road(tile) || world.map().terrain(tile) != Terrain::Water);
        }
        most = most.max(traffic.street.movers(0.5).count());
        traffic.step(&mut world);
    }
    unwatched.advance(Span::HOUR * 2);
    assert!(most > 30, "{most}");
    assert_eq!(world.hash(), unwatched.hash());
}

fn bridges(world: &World) -> Vec<Tile> {
    let map = world.map();
    Vec::from_iter(map.tiles().filter(|it| map.is_road(*it) && map.terrain(*it) == Terrain::Water))
}

fn minutes_to_work(world: &World, workers: &[PersonId]) -> i64 {
    workers.iter().filter_map(|it| world.commute(*it)).map(|it| it.duration.0).sum()
}

#[test]
fn a_second_bridge_shortens_commutes_and_brings_work_within_reach() {
    let mut world = large_town();
    let mut removed = Vec::new();
    for at in bridges(&world) {
        let bulldoze = [Command::Bulldoze { at }];
        if world.estimate(&bulldoze).is_ok_and(|it| it.quote.stranded.is_empty()) {
            remove_road(&mut world, at);
            removed.push(at);
        }
    }
    world.advance(Span::MONTH);
    // No town is so wide that much of it lies beyond the usual limit.
    let mut world =
        reloaded(&data_with(&[("careers.yaml", "longest_commute: 30")]).unwrap(), world);
    let workers: Vec<PersonId> = world.workforce().workers().collect();
    let out_of_reach =
        |world: &World| workers.iter().map(|it| world.prospects(*it).out_of_reach).sum::<usize>();
    let slow = minutes_to_work(&world, &workers);
    let beyond = out_of_reach(&world);
    for at in removed {
        world
            .execute(&Command::BuildRoad { from: at, to: at, paving: Paving::TwoWay(Road::Avenue) })
            .unwrap();
    }
    let quick = minutes_to_work(&world, &workers);
    assert!(quick * 20 < slow * 19, "{quick} {slow}");
    assert!(out_of_reach(&world) < beyond, "{beyond}");
}

#[test]
fn a_journey_whose_road_is_bulldozed_fails_with_the_reason() {
    let mut world = town(1, 2000);
    world.advance(Span(40));
    let mut traffic = Traffic::new(&world);
    let is_under_way = |it: &PersonId| {
        let is_at_the_wheel = traffic
            .street
            .find(MoverPurpose::Person(*it), 1.0)
            .is_some_and(|it| it.plate.is_some());
        is_at_the_wheel
            && world.activity(*it).is_some_and(|it| {
                it.mode == JourneyMode::Drive
                    && it.from.and(it.building).is_some()
                    && it.arrives > world.now() + Span(5)
            })
    };
    let driver = world.households().residents().find(is_under_way).unwrap();
    let trip = world.activity(driver).unwrap();
    let door = world.map()[trip.building.unwrap()].tile;
    for at in door.neighbours() {
        remove_road(&mut world, at);
    }
    let last = world.daily_life().resident(driver).unwrap().diary.latest_first().next().unwrap();
    assert_eq!((last.action, last.failure), (trip.action, Some(ActionFailure::NoRoad)));
    assert_ne!(world.activity(driver).unwrap().building, trip.building);
    for _ in 0..1500 {
        traffic.step(&mut world);
        let car = traffic.street.find(MoverPurpose::Person(driver), 1.0);
        assert!(car.is_none_or(
            |it| (it.position / TILE).floor().to_array() != [door.x, door.y].map(f32::from)
        ));
    }
}

#[test]
fn two_stops_make_a_line_that_people_with_no_car_ride() {
    let mut world = town(1, 2000);
    let riders = |world: &World| {
        world
            .workforce()
            .workers()
            .filter(|it| world.commute(*it).is_some_and(|it| it.mode == JourneyMode::Bus))
            .count()
    };
    let stops = Vec::from_iter(
        world.map().tiles().filter(|it| world.map().fixture(*it) == Some(Fixture::BusStop)),
    );
    let before = riders(&world);
    stops.iter().for_each(|at| _ = world.execute(&Command::Bulldoze { at: *at }).unwrap());
    assert!(before > 0 && riders(&world) == 0 && stops.iter().all(|it| world.map().is_road(*it)));
    assert!(Traffic::new(&world).street.vehicles(1.0).all(|it| it.vehicle != Vehicle::Bus));
    stops
        .iter()
        .for_each(|at| _ = world.execute(&Command::Fit { at: *at, fixture: Fixture::BusStop }));
    assert!(riders(&world) > 0);
    assert!(Traffic::new(&world).street.vehicles(1.0).any(|it| it.vehicle == Vehicle::Bus));
}

#[test]
fn foul_weather_keeps_people_in_and_the_train_brings_newcomers() {
    let mut world = town(3, 2000);
    let mut outings = [[0; 2]; 2];
    world.advance(Span(3 * 60 + 5));
    for _ in 0..90 {
        world.advance(Span::HOUR * 6);
        let is_out = |it: &PersonId| {
            world.content().daily.actions[world.activity(*it).unwrap().action].is_outing()
        };
        let [out, days] = &mut outings[usize::from(world.weather() != Weather::Fair)];
        (*out, *days) = (*out + world.households().residents().filter(is_out).count(), *days + 1);
        world.advance(Span::HOUR * 18);
    }
    let [fair, foul] = outings.map(|[out, days]| out as f32 / days as f32);
    assert!(foul < 0.9 * fair, "{fair} {foul}");

    // Only those who come at ten o'clock are seen to travel.
    world.advance(Span(Span::DAY.0 - 5));
    let built = world.now();
    build_near_middle(&mut world, |at| Command::BuildHome { at, form: HomeForm::Flats });
    world.advance(Span(5));
    let is_new = |it: &PersonId| world.households().stay(*it).unwrap().arrived == built;
    let mut newcomers = world.households().residents().filter(is_new);
    assert!(newcomers.any(|it| world.activity(it).unwrap().mode == JourneyMode::Train));
}
