//! What is on the roads, and how a road is doing.

use kinstead_sim::{
    BusinessId, Fixture, JunctionControl, Map, MoverPurpose, Place, Side, Tile, World, next_train,
};

use crate::{Prose, TileCondition, capitalised, counted};

pub fn errand_name(world: &World, errand: MoverPurpose) -> String {
    match errand {
        MoverPurpose::Person(person) => world.people()[person].name.to_string(),
        MoverPurpose::Delivery(load) => {
            format!("A load of {}", world.content().businesses.goods[load.good].label)
        }
        MoverPurpose::Bus { line, .. } => format!("The number {} bus", line + 1),
        MoverPurpose::Patrol(_) | MoverPurpose::Police => "A police car".into(),
        MoverPurpose::Train => "The train".into(),
        MoverPurpose::Boat => "The freight boat".into(),
        MoverPurpose::Taxi => "Your taxi".into(),
        MoverPurpose::Ambulance => "An ambulance".into(),
        MoverPurpose::Wreck => "A wreck".into(),
    }
}

/// Describes where a vehicle is going, and why.
pub fn describe_errand(world: &World, errand: MoverPurpose) -> Prose {
    match errand {
        MoverPurpose::Person(person) => crate::describe_activity(world, person).unwrap_or_default(),
        MoverPurpose::Delivery(load) => {
            let by_boat = load.from.or(load.to).is_some_and(|it| world.ships_by_boat(it));
            let end = |prose: Prose, end: Option<BusinessId>| match end {
                Some(business) => prose.place(world, Place::Business(business)),
                None => {
                    prose.text(if by_boat { "the boat at the quay" } else { "a firm out of town" })
                }
            };
            let why = match (load.from, load.to) {
                (Some(_), Some(_)) => ", which buys from it.",
                (None, _) => ", which gets no more of it in town.",
                (_, None) => ": it makes more than the town buys.",
            };
            end(end(Prose::new("From "), load.from).text(" to "), load.to).text(why)
        }
        MoverPurpose::Bus { line, .. } => {
            let stops = world.map().bus_lines().lines.get(line).map_or(0, Vec::len);
            Prose::new(format!(
                "It runs out and back past {}, for those with no car.",
                counted(stops, "stop", "stops")
            ))
        }
        MoverPurpose::Train => Prose::new(format!(
            "It brings newcomers, and takes those with no car to work out of town. The next stops here at {}.",
            next_train(world.now()).clock()
        )),
        MoverPurpose::Boat => {
            Prose::new("It carries what the businesses near the quay buy and sell out of town.")
        }
        MoverPurpose::Patrol(officer) => {
            let patrol = Prose::default().person(world, officer).text(" is on patrol");
            world
                .workplace(officer)
                .into_iter()
                .fold(patrol, |prose, it| prose.text(" from ").building(world, it))
                .text(".")
        }
        MoverPurpose::Taxi => Prose::new("It goes where you drive it."),
        MoverPurpose::Ambulance => Prose::new("It is for someone whom you knocked down."),
        MoverPurpose::Police => Prose::new("It is after you."),
        MoverPurpose::Wreck => Prose::new("It is going nowhere."),
    }
}

/// Describes the commuters on a road tile, as in "46 drive to work here".
pub fn describe_road_load(map: &Map, tile: Tile) -> String {
    let delay = (map.rush_hour_slowdown(tile) - 1.0) * 100.0;
    match map.load(tile) {
        0 => "Nobody drives to work here".into(),
        1 => "1 drives to work here".into(),
        load if delay < 5.0 => format!("{load} drive to work here"),
        load => format!("{load} drive to work here, {delay:.0}% slower for it"),
    }
}

/// Returns the tile inspector's lines for a road, and none for any other tile.
pub fn road_report(world: &World, tile: Tile) -> Vec<TileCondition> {
    let map = world.map();
    let mut conditions = Vec::new();
    let mut add = |name, is_met, reading: &str| {
        conditions.push(TileCondition { name, is_met, reading: capitalised(reading) })
    };
    if !map.is_road(tile) {
        return conditions;
    }
    let share = format!("{} commuters, {:.0}% full", map.load(tile), map.congestion(tile) * 100.0);
    add("Traffic", Some(map.congestion(tile) < 1.0), &share);
    match map.lanes()[tile].controls[0] {
        JunctionControl::Open => {}
        JunctionControl::Signals if world.land().powers_signals_at(tile) => {
            add("Junction", None, "signals")
        }
        JunctionControl::Signals => add("Junction", Some(false), "signals, with no power"),
        JunctionControl::Circle => add("Junction", None, "roundabout"),
        JunctionControl::Stop => add("Junction", None, "everyone stops"),
        JunctionControl::Priority | JunctionControl::GiveWay => {
            add("Junction", None, "the side road gives way")
        }
    }
    let is_one_way =
        |side: Side| map.is_barred(tile, side) || map.is_barred(tile.toward(side), side.opposite());
    if map.arms(tile).any(is_one_way) {
        let is_trap = map.lanes()[tile].exits().next().is_none();
        add(
            "One way",
            Some(!is_trap),
            if is_trap { "no way round to come back" } else { "with a way back round" },
        );
    }
    if map.fixture(tile) == Some(Fixture::BusStop) {
        match map.bus_lines().line_at(tile) {
            Some(line) => add("Bus stop", Some(true), &format!("on line {}", line + 1)),
            None => add("Bus stop", Some(false), "a line needs a second stop"),
        }
    }
    conditions
}
