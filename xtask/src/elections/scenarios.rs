//! The scenarios that have aims, each played in two ways and not at all.

use anyhow::{Context, Result, ensure};
use kinstead_sim::{
    Command, Department, Fact, HomeForm, Key, Past, Paving, PersonFacts, Premises, Span, Terrain,
    Tile, World, Zone,
};
use kinstead_stories::Progress;
use kinstead_tests::play::{Mayor, attempt, build_around, middle, obey, run};
use rayon::prelude::*;

use super::Trial;

/// What is done on the first day of each month, counted from 0.
type Way = fn(&mut World, usize);

const SERVICES: [(Department, &str); 5] = [
    (Department::Schools, "school"),
    (Department::Health, "public_clinic"),
    (Department::Water, "waterworks"),
    (Department::Police, "police_station"),
    (Department::Fire, "fire_station"),
];

const WAYS: [(&str, [(&str, Way); 2]); 5] = [
    (
        "last_shift",
        [
            ("building works", build_works),
            ("zoning", |it, month| zone(it, month, &[Zone::Workshops, Zone::Shops])),
        ],
    ),
    (
        "the_young_leave",
        [("building homes", build_homes_and_work), ("zoning, and grants", woo_newcomers)],
    ),
    (
        "boom",
        [("building flats", build_flats), ("zoning", |it, month| zone(it, month, &Zone::ALL))],
    ),
    (
        "two_banks",
        [
            ("a bridge on bonds", bridge_the_river),
            ("services and work on each bank", make_each_bank_a_town),
        ],
    ),
    (
        "washing_day",
        [("a clean air act", clear_the_air_by_law), ("moving the chimneys", move_the_chimneys)],
    ),
];

pub(super) fn each_is_won_in_two_ways_and_lost_in_idleness(trial: &Trial) -> Result<()> {
    let content = trial.data.content();
    let mut is_each_fair = true;
    for scenario in &content.civic.scenarios {
        let predicament = content.politics.predicament(Key::of(&scenario.id));
        let Some(predicament) = predicament.filter(|it| !it.aims.is_empty()) else { continue };
        let (_, ways) = WAYS
            .iter()
            .find(|(id, _)| *id == scenario.id)
            .with_context(|| format!("{} has no ways to play it", scenario.id))?;
        let start = World::start_scenario(&trial.data, scenario, Past::Shipped).world;
        let ways = [("doing nothing", (|_, _| {}) as Way), ways[0], ways[1]];
        let ends: Vec<World> = ways.par_iter().map(|(_, way)| play(start.clone(), *way)).collect();
        let readings = |world: &World| {
            Vec::from_iter(predicament.tests().map(|it| Progress::now(world, it).reading))
                .join(", ")
        };
        println!("{}, from {}", scenario.name, readings(&start));
        for (place, ((name, _), end)) in ways.iter().zip(&ends).enumerate() {
            trial.seen.finish(end, &start)?;
            let stars =
                end.politics().result.as_ref().map_or(0, |it| predicament.stars(&it.readings));
            let ending = end
                .civic()
                .term()
                .and_then(|it| Some(&content.civic.ending(it.closing.as_ref()?.0)?.label));
            println!(
                "  By {name}: {stars} stars, with {}. {}",
                readings(end),
                ending.map_or("", |it| it)
            );
            is_each_fair &= (stars > 0) == (place > 0);
        }
    }
    ensure!(
        is_each_fair,
        "a scenario was won by doing nothing, or lost by a way that should win it"
    );
    Ok(())
}

/// Every way mends what breaks and keeps the power on, so that only its aims tell it from another.
fn play(mut world: World, way: Way) -> World {
    for quarter in 0.. {
        if world.civic().present_term().is_none() {
            break;
        }
        if quarter % 120 == 0 {
            way(&mut world, quarter / 120);
            if world.is_short_of_power() {
                build_around(&mut world, Tile::new(0, 0), 1, |at| Command::BuildPlant { at });
            }
        }
        Mayor::Thoughtful.answer_incidents(&mut world);
        world.advance(Span::HOUR * 6);
    }
    world
}

fn workplace(at: Tile) -> Command {
    Command::BuildWorkplace { at, trade: None }
}

fn flats(at: Tile) -> Command {
    Command::BuildHome { at, form: HomeForm::Flats }
}

fn build_works(world: &mut World, month: usize) {
    let trade = ["factory", "warehouse", "joinery", "brewery"][month % 4];
    if (2..14).contains(&month) {
        build_around(world, Tile::new(0, 0), 2, |at| Command::BuildWorkplace {
            at,
            trade: Some(trade.into()),
        });
    }
}

fn zone(world: &mut World, month: usize, zones: &[Zone]) {
    for zone in zones.iter().copied().filter(|_| month < 12) {
        let near = if zone == Zone::Workshops { Tile::new(0, 0) } else { middle(world) };
        build_around(world, near, 2, |at| Command::Zone { at, zone });
    }
}

fn build_flats(world: &mut World, month: usize) {
    build_around(world, middle(world), usize::from(month < 18), flats);
}

fn build_homes_and_work(world: &mut World, month: usize) {
    if month.is_multiple_of(2) && month < 30 {
        build_around(world, middle(world), 1, flats);
        build_around(world, middle(world), 1, workplace);
    }
}

fn woo_newcomers(world: &mut World, month: usize) {
    _ = obey(world, "enact welcome_grant");
    zone(world, month / 2, &Zone::ALL);
}

/// At the narrowest place where a road comes down to each bank.
fn bridge_the_river(world: &mut World, month: usize) {
    let map = world.map();
    let is_water = |it: Tile| map.contains(it) && map.terrain(it) == Terrain::Water;
    let spans = map.tiles().filter(|it| map.is_road(*it)).flat_map(|from| {
        [[1, 0], [0, 1]].into_iter().filter_map(move |[x, y]| {
            let width =
                (1..).take_while(|it| is_water(from.offset([x * it, y * it]))).count() as i16;
            let to = from.offset([x * (width + 1), y * (width + 1)]);
            (width > 0 && map.contains(to) && map.is_road(to)).then_some((width, from, to))
        })
    });
    if let Some((_, from, to)) = spans.min().filter(|_| month == 0) {
        let sum = world.room_for_bonds().0 / 200;
        _ = obey(world, &format!("bonds {sum}"));
        attempt(world, &Command::BuildRoad { from, to, paving: Paving::STREET });
    }
}

fn make_each_bank_a_town(world: &mut World, month: usize) {
    if month == 0 {
        run(world, "tax 7\nbonds 400000");
        for (department, trade) in SERVICES {
            let worst_off = world
                .residents_in(None)
                .into_iter()
                .filter(|it| world.shortfall_for(department, *it) > 60.0);
            let homes = Vec::from_iter(worst_off.filter_map(|it| world.households().home_of(it)));
            if let Some(near) = homes.get(homes.len() / 2).map(|it| world.map()[*it].tile) {
                build_on_the_bank(world, near, |at| Command::BuildWorkplace {
                    at,
                    trade: Some(trade.into()),
                });
            }
        }
    }
    let is_jobless =
        |it: &_| world.is_in_labour_force(*it) && world.workforce().post(*it).is_none();
    let homes = world
        .residents_in(None)
        .into_iter()
        .filter(is_jobless)
        .filter_map(|it| world.households().home_of(it));
    for near in Vec::from_iter(homes.take(2).map(|it| world.map()[it].tile))
        .into_iter()
        .filter(|_| month < 23)
    {
        if world.count_now().unemployment() > 0.06 {
            build_on_the_bank(world, near, workplace);
        }
        let wants_homes = month.is_multiple_of(3) && world.count_now().unemployment() < 0.08;
        for zone in Zone::ALL.into_iter().filter(|it| *it != Zone::Homes || wants_homes) {
            build_on_the_bank(world, near, |at| Command::Zone { at, zone });
        }
    }
}

/// On the nearest free tile that a road joins to a home.
fn build_on_the_bank(world: &mut World, home: Tile, command: impl Fn(Tile) -> Command) {
    let map = world.map().clone();
    let is_on_the_bank = |at: &Tile| {
        let neighbours =
            at.within(2).filter(|it| map.contains(*it)).filter_map(|it| map.building_at(it));
        map.door_side(*at).is_some()
            && neighbours
                .take(1)
                .any(|it| map.building_at(home).is_some_and(|home| map.are_joined(home, it)))
    };
    let mut sites = Vec::from_iter(map.tiles().filter(is_on_the_bank));
    sites.sort_by_key(|it| it.steps_to(home));
    _ = sites.into_iter().any(|at| attempt(world, &command(at)));
}

fn clear_the_air_by_law(world: &mut World, _: usize) {
    _ = obey(world, "enact clean_air");
    plant_parks(world);
}

/// Two a month go to the corner of the map, and parks do the rest.
fn move_the_chimneys(world: &mut World, month: usize) {
    let is_a_home = |it: Tile| {
        world.map().contains(it)
            && world.map().building_at(it).is_some_and(|it| world.map()[it].dwellings() > 0)
    };
    let works = world
        .businesses()
        .open()
        .filter(|(id, _)| world.blueprint(*id).premises == Premises::Workshop);
    let nuisances =
        works.map(|(_, it)| world.map()[it.building].tile).filter(|it| it.within(2).any(is_a_home));
    for at in Vec::from_iter(nuisances.take(2)) {
        attempt(world, &Command::Bulldoze { at });
        attempt(world, &Command::BuildPark { at });
        build_around(world, Tile::new(0, 0), 1, |at| Command::Zone { at, zone: Zone::Workshops });
    }
    if month >= 12 {
        plant_parks(world);
    }
}

fn plant_parks(world: &mut World) {
    for person in world.residents_in(None) {
        let home =
            world.households().home_of(person).filter(|_| world.fact(person, Fact::Smoke) >= 1.0);
        let near = home.into_iter().flat_map(|it| world.map()[it].tile.within(2));
        _ = Vec::from_iter(near).into_iter().any(|at| attempt(world, &Command::BuildPark { at }));
    }
}
