//! A mayor who grows bare land into a town by zoning what the demand bars ask for and building what
//! the news advises, and who knows only what a player can see.

use std::ops::Range;

use kinstead_sim::{Command, Paving, Terrain, Tile, World, Zone};
use kinstead_stories::NewsFeed;

use super::end_month;

/// The high street runs down this column. Side streets cross it every third row.
const HIGH_STREET: i16 = 32;
const ARM: i16 = 9;
/// The rows that each zone's side streets may take, nearest the middle of town first.
const STREETS: [&[i16]; 3] = [&[28, 25, 22, 19, 16, 13], &[31, 34, 37, 40], &[43, 46, 49, 52, 55]];
/// How many lots of a zone are kept ready to grow.
const SPARE_LOTS: usize = 6;
const POWER_STATION: Range<i16> = 58..62;
const SERVICES: [&str; 3] = ["waterworks", "police_station", "fire_station"];

/// Lets the mayor act, and then a month pass.
pub fn govern_for_a_month(world: &mut World) {
    for zone in Zone::ALL {
        let is_bare = |world: &World| {
            world.map().lots().filter(|(_, it)| it.zone == zone && it.level == 0).count()
        };
        while world.land().demand(zone) > 0
            && is_bare(world) < SPARE_LOTS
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
        _ = world.execute(&Command::BuildRoad { from, to, paving: Paving::STREET });
    }
    let is_advised = |trade: &&str| {
        feed.advice
            .as_ref()
            .is_some_and(|it| it.contains(&format!("a {}", trade.replace('_', " "))))
    };
    if let Some(trade) = SERVICES.into_iter().find(is_advised) {
        build(world, Zone::Workshops, |at| Command::BuildWorkplace {
            at,
            trade: Some(trade.into()),
        });
    }
    if world.map().stock().parks * 120 < world.count_now().residents {
        build(world, Zone::Homes, |at| Command::BuildPark { at });
    }
    if let [load, capacity] = world.land().load_and_capacity()
        && load > capacity
    {
        let mut sites =
            POWER_STATION.flat_map(|y| (0..ARM).map(move |x| Tile::new(HIGH_STREET + x, y)));
        sites.any(|at| world.execute(&Command::BuildPlant { at }).is_ok());
    }
    end_month(world);
}

/// Builds on the next free tile of a zone's streets, paving the way there.
fn build(world: &mut World, zone: Zone, command: impl Fn(Tile) -> Command) -> bool {
    let along = |row: i16| {
        (1..=ARM).flat_map(move |far| [-far, far].map(|x| Tile::new(HIGH_STREET + x, row)))
    };
    let doorsteps = STREETS[zone as usize].iter().flat_map(|row| along(*row));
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
        _ = world.execute(&Command::BuildRoad { from, to, paving: Paving::STREET });
    }
    world.execute(&command(at)).is_ok()
}
