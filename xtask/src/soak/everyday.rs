//! Measures everyday life: sleep, hunger, company and belongings.

use std::collections::BTreeSet;

use kinstead_sim::{Bond, FloorPlan, Interior, Seq, World};

use super::Mean;

#[derive(Debug, Default)]
pub(super) struct Everyday {
    /// For each town, in hours a day.
    pub(super) sleep: Mean,
    /// For each town, the turns on which someone starved with money for food.
    pub(super) starved_with_money: Mean,
    /// For each resident each year.
    pub(super) spirits: Mean,
    pub(super) friends: Mean,
    pub(super) rivals: Mean,
    pub(super) things: Mean,
    /// Of the courtships begun in town, those that say where the two met.
    pub(super) met_somewhere: Mean,
    pub(super) actions: BTreeSet<String>,
    pub(super) objects: BTreeSet<String>,
}

impl Everyday {
    pub(super) fn year_end(&mut self, world: &World, first: Seq) {
        let days = world.daily_life();
        let content = world.content();
        for person in world.households().residents() {
            self.spirits.0.extend(days.resident(person).map(|life| f64::from(life.spirits)));
            self.friends.0.push(world.ties().with_bond(person, Bond::Friend).count() as f64);
            self.rivals.0.push(world.ties().with_bond(person, Bond::Rival).count() as f64);
            self.things.0.push(days.held_by(person).len() as f64);
        }
        let is_courtship = |kind| content.events.kind_names.name(kind) == "began_courting";
        for (_, entry) in world.log().since(first).filter(|(_, entry)| is_courtship(entry.kind)) {
            self.met_somewhere.count(entry.place.is_some());
        }

        let homes =
            world.households().iter().filter_map(|(_, it)| world.interior_of(it.members[0]));
        let venues = world
            .businesses()
            .open()
            .map(|(_, it)| Interior { building: it.building, dwelling: 0 });
        let homes = homes.flat_map(|it| world.levels_of(it)).map(|(_, plan)| plan);
        let furniture =
            homes.chain(venues.filter_map(|it| world.floor_plan(it))).flat_map(FloorPlan::items);
        let kinds: BTreeSet<_> =
            furniture.map(|it| it.kind).chain(days.belongings().map(|(_, it)| it.kind)).collect();
        self.objects
            .extend(kinds.into_iter().map(|kind| content.daily.interiors.names.name(kind).into()));
    }

    pub(super) fn finish(&mut self, world: &World) {
        let usage = world.daily_life().statistics();
        self.sleep.0.push(24.0 * usage.slept as f64 / usage.lived as f64);
        self.starved_with_money.0.push(usage.starving.with_money as f64);
        let done = usage.done.iter();
        self.actions
            .extend(done.map(|(action, _)| world.content().daily.names.name(action).into()));
    }

    pub(super) fn absorb(&mut self, town: &Self) {
        self.sleep.absorb(&town.sleep);
        self.starved_with_money.absorb(&town.starved_with_money);
        self.spirits.absorb(&town.spirits);
        self.friends.absorb(&town.friends);
        self.rivals.absorb(&town.rivals);
        self.things.absorb(&town.things);
        self.met_somewhere.absorb(&town.met_somewhere);
        self.actions.extend(town.actions.iter().cloned());
        self.objects.extend(town.objects.iter().cloned());
    }
}
