//! A mayor who grows bare land into a town by zoning what the demand bars ask for and building what
//! the news advises, and who knows only what a player can see.

use std::ops::{Range, RangeInclusive};

use kinstead_sim::{Command, Department, Lever, Measure, Paving, Span, Terrain, Tile, World, Zone};
use kinstead_stories::{NewsFeed, ServiceReport};

use super::attempt;

/// The high street runs down this column. Side streets cross it every third row.
const HIGH_STREET: i16 = 32;
/// How far the side streets run each way: at first, and once those are full.
const ARMS: [i16; 2] = [9, 30];
/// The rows that each zone's side streets may take, nearest the middle of town first.
const STREETS: [&[i16]; 3] =
    [&[28, 25, 22, 19, 16, 13, 10, 7, 4], &[31, 34, 37, 40], &[43, 46, 49, 52, 55]];
/// How many lots of a zone are kept ready to grow, and for how many residents one more is.
const SPARE_LOTS: usize = 6;
const RESIDENTS_A_LOT: usize = 300;
const POWER_STATION: Range<i16> = 58..62;
const SERVICES: [(Department, &str); 4] = [
    (Department::Water, "waterworks"),
    (Department::Police, "police_station"),
    (Department::Fire, "fire_station"),
    (Department::Health, "public_clinic"),
];
/// They spend on a service whose page gives it less than this, in a town that is large enough to mind.
const LEAST_STANDARD: f32 = 75.0;
const LARGE_ENOUGH: usize = 900;
const TAX: u8 = 7;
const MONTHS_IN_HAND: i64 = 3;

/// Lets the mayor act, and then the rest of the month pass. They do something else `each_day`.
pub fn govern_for_a_month(world: &mut World, each_day: fn(&mut World)) {
    let can_expand = keep_the_books(world);
    for zone in Zone::ALL.into_iter().filter(|_| can_expand) {
        let is_bare = |world: &World| {
            world.map().lots().filter(|(_, it)| it.zone == zone && it.level == 0).count()
        };
        while world.land().demand(zone) > 0
            && is_bare(world) < SPARE_LOTS + world.households().resident_count() / RESIDENTS_A_LOT
            && build(world, zone, |at| Command::Zone { at, zone })
        {}
    }
    if world.count_now().unschooled > 10 {
        build(world, Zone::Homes, |at| Command::BuildWorkplace {
            at,
            trade: Some("school".into()),
        });
    }
    let mut feed = NewsFeed::new(world);
    feed.refresh_advice(world);
    if feed.advice.as_ref().is_some_and(|it| it.contains("to the edge of the map")) {
        let [from, to] = [31, 0].map(|y| Tile::new(HIGH_STREET, y));
        attempt(world, &Command::BuildRoad { from, to, paving: Paving::STREET });
    }
    let is_advised = |(_, trade): &(Department, &str)| {
        feed.advice
            .as_ref()
            .is_some_and(|it| it.contains(&format!("a {}", trade.replace('_', " "))))
    };
    if let Some((_, trade)) = SERVICES.into_iter().find(is_advised) {
        build(world, Zone::Shops, |at| Command::BuildWorkplace { at, trade: Some(trade.into()) });
    }
    if world.map().stock().parks * 120 < world.count_now().residents {
        build(world, Zone::Homes, |at| Command::BuildPark { at });
    }
    if let [load, capacity] = world.land().load_and_capacity()
        && load > capacity
    {
        let mut sites =
            POWER_STATION.flat_map(|y| (0..ARMS[1]).map(move |x| Tile::new(HIGH_STREET + x, y)));
        sites.any(|at| attempt(world, &Command::BuildPlant { at }));
    }
    let end = world.now().next(Span::MONTH);
    while world.now() < end {
        each_day(world);
        world.advance(world.now().next(Span::DAY) - world.now());
    }
}

/// A large town is taxed for its services, which get more funding and then more buildings as they fall short. It keeps
/// some months' costs in hand, on bonds if need be. Returns whether it is fit to grow.
fn keep_the_books(world: &mut World) -> bool {
    if world.households().resident_count() < LARGE_ENOUGH {
        return true;
    }
    if world.ledger().tax != TAX {
        attempt(world, &Command::Tax(TAX));
    }
    let is_stretched =
        |(it, _): &(Department, &str)| ServiceReport::of(world, *it).standard < LEAST_STANDARD;
    let stretched = Vec::from_iter(SERVICES.into_iter().filter(is_stretched));
    for (department, trade) in &stretched {
        let funding = world.government().funding(*department).saturating_add(25);
        if !attempt(world, &Command::Govern(Measure::Set(Lever::Funding(*department), funding))) {
            let premises = |at| Command::BuildWorkplace { at, trade: Some((*trade).into()) };
            _ = Zone::ALL.into_iter().any(|zone| build(world, zone, premises));
        }
    }
    let reserve = world.budget_forecast().running_costs * MONTHS_IN_HAND;
    let is_short = world.count_now().treasury < reserve;
    let is_solvent = !is_short || attempt(world, &Command::Govern(Measure::IssueBonds(reserve)));
    is_solvent && stretched.is_empty()
}

/// Builds on the next free tile of a zone's streets, paving the way there.
fn build(world: &mut World, zone: Zone, command: impl Fn(Tile) -> Command) -> bool {
    let rows = |reach: RangeInclusive<i16>| {
        let along = move |row: &i16| {
            reach
                .clone()
                .flat_map(|far| [-far, far].map(|x| Tile::new(HIGH_STREET + x, *row)))
                .collect::<Vec<_>>()
        };
        STREETS[zone as usize].iter().flat_map(along)
    };
    let doorsteps = rows(1..=ARMS[0]).chain(rows(ARMS[0] + 1..=ARMS[1]));
    let sites = doorsteps.flat_map(|doorstep| [-1, 1].map(|y| (doorstep, doorstep.offset([0, y]))));
    let is_free = |(doorstep, at): &(Tile, Tile)| {
        let is_dry = |tile| world.map().terrain(tile) != Terrain::Water;
        is_dry(*doorstep) && world.quote(&Command::Zone { at: *at, zone }).is_ok()
    };
    let Some((doorstep, at)) = sites.into_iter().find(is_free) else { return false };
    let middle = Tile::new(HIGH_STREET, 31);
    let corner = Tile::new(HIGH_STREET, doorstep.y);
    for (from, to) in [(middle, corner), (corner, doorstep)] {
        // Most of the way is paved already, and sometimes all of it.
        attempt(world, &Command::BuildRoad { from, to, paving: Paving::STREET });
    }
    attempt(world, &command(at))
}
