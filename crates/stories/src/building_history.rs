//! The history of a building.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_sim::{BuildingId, Entry, Minute, Newsworthiness, Origin, Place, Seq, Topic, World};

use crate::life_change::LifeChange;
use crate::{Prose, capitalised, counted};

#[derive(Clone, Debug, Default)]
pub struct BuildingHistory {
    /// The building's entries, oldest first: its construction and fate, who moved in or was
    /// evicted, who was born or died there, and the fortunes of the businesses in it.
    pub entries: Vec<Seq>,
}

impl BuildingHistory {
    pub fn of(world: &World, building: BuildingId) -> Self {
        let own = building_entries(world).filter(|(_, it)| *it == building);
        Self { entries: own.map(|(seq, _)| seq).collect() }
    }

    pub(crate) fn of_all(world: &World) -> BTreeMap<BuildingId, Self> {
        let mut all: BTreeMap<_, _> =
            world.map().buildings().ids().map(|it| (it, Self::default())).collect();
        for (seq, building) in building_entries(world) {
            all.entry(building).or_default().entries.push(seq);
        }
        all
    }

    /// Sums up the history, as in "It has stood since 2004. 14 people have lived here, and it has
    /// seen three births and one death."
    pub fn summary(&self, world: &World, building: BuildingId) -> Prose {
        let site = &world.map()[building];
        let kinds = world.content().kinds;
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
        let died = self
            .entries
            .iter()
            .filter(|it| LifeChange::Death.happened_in(world, &world.log()[**it]));
        let moved_in = of_kinds(vec![kinds.arrived, kinds.moved, kinds.rehoused])
            .flat_map(|it| it.people.iter().copied());
        let residents: BTreeSet<_> =
            moved_in.chain(born.clone().flat_map(Entry::subject)).collect();
        if !residents.is_empty() {
            let lived = capitalised(&counted(residents.len(), "person has", "people have"));
            let births = counted(born.count(), "birth", "births");
            let deaths = counted(died.count(), "death", "deaths");
            summary = summary
                .text(format!(" {lived} lived here, and it has seen {births} and {deaths}."));
        }
        if let Some(dwelling) = world.dwellings_in(building).next() {
            let sales = of_kinds(vec![kinds.bought_home, kinds.bought_to_let]).count();
            let sales = if sales > 0 {
                format!("Residents have bought here {}, and a", counted(sales, "time", "times"))
            } else {
                "A".into()
            };
            summary = summary.text(format!(
                " {sales} home in it would fetch {} today.",
                world.price_of(dwelling)
            ));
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

/// Lists the entries that belong to some building's history. Meeting, studying or working there
/// belongs to the person's history and not the building's.
fn building_entries(world: &World) -> impl Iterator<Item = (Seq, BuildingId)> {
    let log = world.log();
    let kinds = &world.content().events.kinds;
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
                || LifeChange::Death.happened_in(world, entry);
        let is_told = kind.news > Newsworthiness::Backstage
            || kind.topic == Topic::Town
            || entry.origin == Origin::Player;
        (is_its_own && is_told && !world.civic().is_hidden(seq)).then_some((seq, building))
    })
}
