//! The history of a building.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_sim::{BuildingId, Entry, Minute, News, Origin, Place, Seq, Topic, World};

use crate::outcome::Outcome;
use crate::{Prose, capitalised, counted};

#[derive(Clone, Debug, Default)]
pub struct BuildingHistory {
    /// Oldest first: its building and its fate, who moved in or was turned out, who was born or died
    /// there, and the fortunes of the businesses in it.
    pub entries: Vec<Seq>,
}

impl BuildingHistory {
    pub fn of(world: &World, building: BuildingId) -> Self {
        let own = in_town(world).filter(|(_, it)| *it == building);
        Self { entries: own.map(|(seq, _)| seq).collect() }
    }

    pub(crate) fn of_all(world: &World) -> BTreeMap<BuildingId, Self> {
        let mut all: BTreeMap<_, _> =
            world.map().buildings().ids().map(|it| (it, Self::default())).collect();
        in_town(world)
            .for_each(|(seq, building)| all.entry(building).or_default().entries.push(seq));
        all
    }

    /// "It has stood since 2004. 14 people have lived here, and it has seen three births and
    /// one death."
    pub fn summary(&self, world: &World, building: BuildingId) -> Prose {
        let (site, kinds) = (&world.map()[building], world.content().kinds);
        let year = site.built.date().year;
        let mut summary = Prose::new(match site.demolished {
            Some(demolished) => format!("It stood from {year} to {}.", demolished.date().year),
            None if site.built.0 <= 0 => "It has stood since the records began.".into(),
            None => format!("It has stood since {year}."),
        });
        let of_kinds = |wanted: Vec<_>| {
            self.entries
                .iter()
                .map(|seq| &world.log()[*seq])
                .filter(move |it| wanted.contains(&it.kind))
        };
        let born = of_kinds(vec![kinds.born]);
        let died = self.entries.iter().filter(|it| Outcome::Death.is_of(world, &world.log()[**it]));
        let moved_in = of_kinds(vec![kinds.arrived, kinds.moved, kinds.rehoused])
            .flat_map(|it| it.people.iter().copied());
        let residents: BTreeSet<_> =
            moved_in.chain(born.clone().flat_map(Entry::subject)).collect();
        if !residents.is_empty() {
            let lived = capitalised(&counted(residents.len(), "person has", "people have"));
            let (births, deaths) = (
                counted(born.count(), "birth", "births"),
                counted(died.count(), "death", "deaths"),
            );
            summary = summary
                .text(format!(" {lived} lived here, and it has seen {births} and {deaths}."));
        }
        let tenants = world.businesses().all().iter().filter(|(_, it)| it.building == building);
        let tenants: Vec<_> =
            tenants.map(|(id, _)| Prose::default().place(world, Place::Business(id))).collect();
        if tenants.is_empty() {
            summary
        } else {
            summary.text(" It has housed ").then(Prose::list(tenants)).text(".")
        }
    }
}

/// The entries that are part of some building's history. Who met there, studied there or worked
/// there is part of their own.
fn in_town(world: &World) -> impl Iterator<Item = (Seq, BuildingId)> {
    let (log, kinds) = (world.log(), &world.content().catalogue.kinds);
    let founding = log.first_from(Minute(0));
    log.since(founding).filter_map(|(seq, entry)| {
        let building = match entry.place? {
            Place::Building(building) => building,
            Place::Business(business) => world.businesses()[business].building,
            Place::Town | Place::District(_) | Place::OutOfTown | Place::Far(_) => return None,
        };
        let kind = &kinds[entry.kind];
        let is_its_own =
            !matches!(kind.topic, Topic::Love | Topic::Friends | Topic::Study | Topic::Work)
                || Outcome::Death.is_of(world, entry);
        let is_told = kind.news > News::Backstage
            || kind.topic == Topic::Town
            || entry.origin == Origin::Player;
        (is_its_own && is_told && !world.civic().is_hidden(seq)).then_some((seq, building))
    })
}
