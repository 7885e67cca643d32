//! The laws of everyday life.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_sim::{Cell, Facing, Feelings, Location, MOST_CARRIED, Span, World};

pub fn everyone_is_in_one_place(world: &World) -> Result<(), String> {
    let days = world.daily_life();
    let now = world.now();
    let homes = world.households().iter().map(|(id, it)| (Location::Home(id), it.home));
    let venues =
        world.businesses().open().map(|(id, it)| (Location::Business(id), Some(it.building)));
    let mut seen = BTreeSet::new();
    for (place, building) in homes.chain(venues) {
        for person in days.people_at(place) {
            require!(seen.insert(person), "{person:?} is in two places");
            let is_there = world.activity(person).is_some_and(|it| it.building == building);
            require!(
                is_there && world.households().is_resident(person),
                "{person:?} cannot be in {place:?}"
            );
        }
    }
    for person in world.households().residents() {
        let activity = world.activity(person).ok_or(format!("{person:?} is nowhere"))?;
        let is_on_the_map = activity.arrives <= now && activity.location != Location::Away;
        require!(seen.contains(&person) == is_on_the_map, "{person:?} is lost: {activity:?}");
        require!(
            activity.departs <= now && now < activity.ends,
            "{person:?} is out of time: {activity:?}"
        );
        require!(
            activity.ends - activity.departs < Span::DAY * 2,
            "{person:?} is stuck: {activity:?}"
        );
        let stands = activity.building.is_none_or(|it| world.map()[it].demolished.is_none());
        require!(stands, "{person:?} is in a demolished building");
    }
    Ok(())
}

/// Whoever is in a meeting has the other there, at the same thing, with them.
pub fn meetings_occupy_both(world: &World) -> Result<(), String> {
    let (daily, now) = (&world.content().daily, world.now());
    for life in world.daily_life().residents().filter(|it| it.activity.arrives <= now) {
        let Some(other) = life.counterpart(daily) else { continue };
        let (own, theirs) = (life.activity, world.activity(other));
        let is_mirrored = theirs.is_some_and(|it| {
            it.is_in(own.location, now) && (it.action, it.with) == (own.action, Some(life.person))
        });
        require!(is_mirrored, "{:?} is at {own:?}, and the other at {theirs:?}", life.person);
    }
    Ok(())
}

pub fn things_are_conserved(world: &World) -> Result<(), String> {
    let things = world.daily_life();
    let mut keys = BTreeSet::new();
    let mut loans = BTreeMap::new();
    for (holder, thing) in things.belongings() {
        require!(keys.insert(thing.key), "{thing:?} is in two places");
        let are_here = [holder, thing.owner].iter().all(|it| world.households().is_resident(*it));
        require!(
            are_here,
            "{thing:?}, held by {holder:?}, is with or belongs to someone who is gone"
        );
        require!(things.held_by(holder).len() <= MOST_CARRIED + 1, "{holder:?} hoards");
        require!(
            holder == thing.owner || loans.insert(thing.owner, holder).is_none(),
            "{thing:?} is a second loan"
        );
    }
    for person in world.households().residents() {
        let known = things.lent_by(person).map(|(_, borrower)| borrower);
        require!(known == loans.get(&person).copied(), "{person:?} has lost track of a loan");
    }
    let left = things.statistics().things_acquired - things.statistics().things_discarded;
    require!(keys.len() == left as usize, "{left} things should be left, and {} are", keys.len());
    Ok(())
}

pub(super) fn feelings_are_bounded(world: &World) -> Result<(), String> {
    for person in world.households().residents() {
        let known: BTreeSet<_> = world.feelings(person).map(|(other, _)| other).collect();
        let is_tidy = known.len() == world.feelings(person).count() && !known.contains(&person);
        require!(is_tidy && known.len() <= Feelings::MOST_KNOWN, "{person:?} knows {known:?}");
        for (other, feeling) in world.feelings(person) {
            require!(
                feeling.warmth.abs() <= 100.0 && (0.0..=100.0).contains(&feeling.spark),
                "{feeling:?}"
            );
            let are_grown =
                [person, other].iter().all(|it| super::is_grown(world, *it, world.now()));
            let are_kin = || {
                !super::near_ancestors(world, person)
                    .is_disjoint(&super::near_ancestors(world, other))
            };
            require!(
                feeling.spark == 0.0 || are_grown && !are_kin(),
                "{person:?} must not fancy {other:?}"
            );
        }
    }
    Ok(())
}

pub(super) fn furniture_stands_clear(world: &World) -> Result<(), String> {
    let homes = world.households().iter().filter_map(|(_, it)| world.interior_of(it.members[0]));
    let mut lived_in = BTreeSet::new();
    for interior in homes {
        require!(lived_in.insert(interior), "two households share {interior:?}");
        let plan = world.floor_plan(interior).ok_or(format!("{interior:?} has no plan"))?;
        let mut covered = BTreeSet::new();
        for item in plan.items() {
            let cells: Vec<Cell> = item.corner.spanning(item.extent).collect();
            for cell in cells.iter().copied() {
                let is_inside =
                    (0..plan.size[0]).contains(&cell.x) && (0..plan.size[1]).contains(&cell.z);
                require!(is_inside && covered.insert(cell), "{item:?} overlaps in {interior:?}");
                let is_cut = |side: &Facing| {
                    cells.contains(&cell.toward(*side))
                        && plan.partition(cell.edge(*side)).is_some()
                };
                require!(
                    !Facing::ALL.iter().any(is_cut),
                    "a wall runs through {item:?} in {interior:?}"
                );
            }
        }
    }
    Ok(())
}
