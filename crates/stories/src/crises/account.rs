//! The story of one incident, told through the people whom it reached.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use kinstead_sim::civic::{Incident, Source};
use kinstead_sim::{IncidentId, News, PersonId, Seq, Span, Topic, World};

use super::{Bulletin, incident_of};
use crate::news::{news, topic};
use crate::timing::length;
use crate::{Lore, Prose, capitalised, counted};

#[derive(Clone, Debug)]
pub struct IncidentStory {
    pub bulletin: Bulletin,
    /// What went wrong, how long that was hidden, and what it has come to.
    pub report: Prose,
    /// Its beginning, what the town hall did, and what it brought on, in order.
    pub timeline: Vec<Seq>,
    /// What befell people, the worst first, with each person in one entry at most.
    pub victims: Vec<Seq>,
}

impl IncidentStory {
    /// The incident must have been found.
    pub fn of(world: &World, lore: &Lore, id: IncidentId) -> Self {
        let (incident, log) = (world.civic().incident(id), world.log());
        let mut victims = befallen(world, incident);
        let mut told = BTreeSet::new();
        victims.retain(|seq| log[*seq].subject().is_some_and(|it| told.insert(it)));
        Self {
            bulletin: Bulletin::of(world, lore, id),
            report: lore
                .desk
                .report(world, incident)
                .text(delay(incident))
                .text(toll(world, incident)),
            timeline: timeline(world, id),
            victims,
        }
    }
}

/// The entries about the people whom an incident reached, and what at once came of those, the worst
/// first.
pub(crate) fn befallen(world: &World, incident: &Incident) -> Vec<Seq> {
    let log = world.log();
    let mut entries = BTreeSet::from_iter(world.harm_of(incident));
    let sequels = |seq: Seq| {
        let later = log[seq].subject().map_or(&[][..], |it| log.of(it)).iter().copied();
        later.filter(move |it| {
            log[*it].causes.contains(&seq) && log[*it].minute - log[seq].minute <= Span::DAY
        })
    };
    entries.extend(Vec::from_iter(entries.iter().copied().flat_map(sequels)));
    let mut entries = Vec::from_iter(entries);
    entries.retain(|seq| news(world, &log[*seq]) > News::Backstage);
    entries.sort_by_key(|seq| Reverse(gravity(world, *seq)));
    entries
}

/// Of two entries that are as much news, the one that is not the town hall's business is the graver.
pub(super) fn gravity(world: &World, seq: Seq) -> (News, bool) {
    let entry = &world.log()[seq];
    (news(world, entry), topic(world, entry) != Topic::Civic)
}

fn timeline(world: &World, id: IncidentId) -> Vec<Seq> {
    let (incident, log) = (world.civic().incident(id), world.log());
    let began = incident.began.entry;
    let last = incident.ended.map_or(log.next_seq(), |it| it.entry);
    let during = log.since(began).take_while(|(seq, _)| *seq <= last);
    let official =
        during.filter(|(_, it)| it.people.is_empty() && incident_of(world, it) == Some(id));
    let brought_on = [Source::Cascade(id), Source::Relapse(id), Source::Twin(id)];
    let offspring = world.civic().found().filter(|(_, it)| brought_on.contains(&it.source));

    let mut entries = BTreeSet::from([began]);
    entries.extend(official.map(|(seq, _)| seq));
    entries.extend(offspring.filter_map(|(_, it)| Some(it.found?.entry)));
    entries.into_iter().collect()
}

fn delay(incident: &Incident) -> String {
    let hidden = incident.found.map_or(Span::ZERO, |found| found.minute - incident.began.minute);
    match incident.source {
        Source::Relapse(_) => {
            " It has happened here before, and what was done then did not last.".into()
        }
        _ if hidden >= Span::DAY => {
            format!(" Nobody at the town hall heard for {}.", length(hidden))
        }
        _ => String::new(),
    }
}

/// " It has reached 41 people. Eleven were ill or hurt, and one business had to shut."
fn toll(world: &World, incident: &Incident) -> String {
    let (log, content) = (world.log(), world.content());
    let entries = Vec::from_iter(befallen(world, incident).into_iter().map(|seq| &log[seq]));
    let unwell = entries.iter().filter(|it| topic(world, it) == Topic::Health);
    let unwell: BTreeSet<PersonId> = unwell.filter_map(|it| it.subject()).collect();
    let shut = entries.iter().filter(|it| it.kind == content.kinds.business_shut).count();
    let worst = [
        (unwell.len(), "was ill or hurt", "were ill or hurt"),
        (shut, "business had to shut", "businesses had to shut"),
    ];
    let worst = worst
        .into_iter()
        .filter(|(count, ..)| *count > 0)
        .map(|(count, one, many)| counted(count, one, many));
    let worst = capitalised(&worst.collect::<Vec<_>>().join(", and "));
    let reached = match world.reached_by(incident).len() {
        0 => return String::new(),
        count => counted(count, "person", "people"),
    };
    let verb = if incident.ended.is_some() { "reached" } else { "has reached" };
    format!(" It {verb} {reached}.{}", if worst.is_empty() { worst } else { format!(" {worst}.") })
}
