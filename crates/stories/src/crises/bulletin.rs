//! An incident in one line, worded by its threat's own `headline` and `report`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kinstead_sim::civic::Incident;
use kinstead_sim::yaml::{Listed, Word};
use kinstead_sim::{Data, DataError, IncidentId, Minute, Place, Template, World};
use serde::Deserialize;

use crate::lore::templates;
use crate::telling::Teller;
use crate::{Lore, Prose, capitalised};

/// A line of the ticker.
#[derive(Clone, Debug)]
pub struct Bulletin {
    pub incident: IncidentId,
    pub status: Status,
    /// When it came to be so.
    pub since: Minute,
    pub headline: Prose,
}

/// The most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Neglected,
    Unanswered,
    UnderRepair,
    Mended,
    /// It ended with no repair.
    Over,
}

/// The headline and the report of each threat, by its id in data.
#[derive(Clone, Debug)]
pub(crate) struct Desk(BTreeMap<String, Vec<Template>>);

/// The rest of a threat is checked with the rules.
#[derive(Deserialize)]
struct Written {
    id: Word,
    headline: Word,
    report: Word,
}

impl Bulletin {
    /// The incident must have been found.
    pub fn of(world: &World, lore: &Lore, id: IncidentId) -> Self {
        let incident = world.civic().incident(id);
        let (status, since) = Status::of(world, incident);
        Self { incident: id, status, since, headline: lore.desk.headline(world, incident) }
    }

    /// Every open incident, the most pressing first, and then the last few of those that ended.
    pub fn latest(world: &World, lore: &Lore, ended: usize) -> Vec<Self> {
        let past = world.civic().found().rev().filter(|(_, it)| it.ended.is_some()).take(ended);
        let mut all = Vec::from_iter(
            world.civic().known().chain(past).map(|(id, _)| Self::of(world, lore, id)),
        );
        all.sort_by_key(|it| (it.status.min(Status::Mended), Reverse(it.since)));
        all
    }
}

impl Status {
    /// With when it came to be so.
    pub fn of(world: &World, incident: &Incident) -> (Self, Minute) {
        let (charter, now) = (&world.content().civic, world.now());
        let neglected = incident.neglected_from(charter).filter(|from| *from <= now);
        match (incident.ended, incident.repair(charter), neglected) {
            (Some(ended), Some(_), _) => (Self::Mended, ended.minute),
            (Some(ended), None, _) => (Self::Over, ended.minute),
            (None, Some(repair), _) => (Self::UnderRepair, repair.ordered.minute),
            (None, None, Some(from)) => (Self::Neglected, from),
            (None, None, None) => (Self::Unanswered, incident.found.map_or(now, |it| it.minute)),
        }
    }

    pub fn label(self) -> &'static str {
        ["Neglected", "Unanswered", "Under repair", "Dealt with", "Over"][self as usize]
    }
}

impl Desk {
    pub(crate) fn load(data: &Data) -> Result<Self, DataError> {
        let names = &data.content().civic.threat_names;
        let compile = |Listed { file, item }: Listed<Written>| {
            let word = |text, field| templates(file, (&[text], field), &[], &["district"]);
            let id = names.name(names.resolve(file, &item.id, "id")?).to_owned();
            Ok((id, [word(item.headline, "headline")?, word(item.report, "report")?].concat()))
        };
        data.files().list("threats")?.into_iter().map(compile).collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn headline(&self, world: &World, incident: &Incident) -> Prose {
        self.word(world, incident, 0)
    }

    pub(crate) fn report(&self, world: &World, incident: &Incident) -> Prose {
        self.word(world, incident, 1)
    }

    fn word(&self, world: &World, incident: &Incident, which: usize) -> Prose {
        let charter = &world.content().civic;
        let template =
            self.0.get(charter.threat_names.name(incident.threat)).and_then(|it| it.get(which));
        let own = [Prose::default().place(world, Place::District(incident.district))];
        let teller = Teller { own: &own, ..Teller::of(world, &world.log()[incident.began.entry]) };
        teller
            .fill(template)
            .unwrap_or_else(|| Prose::new(capitalised(&charter.threats[incident.threat].label)))
    }
}
