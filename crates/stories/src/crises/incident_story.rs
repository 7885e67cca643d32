//! The story of one incident, told through the people whom it reached.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use kinstead_sim::civic::{Incident, IncidentSource};
use kinstead_sim::{IncidentId, Newsworthiness, PersonId, Seq, Span, Topic, World};

use super::{IncidentSummary, incident_of};
use crate::news::{news_level, topic};
use crate::timing::describe_span;
use crate::{Prose, StoryContent, capitalised, counted};

#[derive(Clone, Debug)]
pub struct IncidentStory {
    pub bulletin: IncidentSummary,
    /// What went wrong, how long that was hidden, and what it has come to.
    pub report: Prose,
    /// The incident's beginning, what the town hall did, and the incidents that it caused, in
    /// order.
    pub timeline: Vec<Seq>,
    /// The entries for what happened to people, the worst first, with at most one for each person.
    pub victims: Vec<Seq>,
}

impl IncidentStory {
    /// Tells the story of an incident, which must have been found.
    pub fn of(world: &World, story_content: &StoryContent, id: IncidentId) -> Self {
        let incident = world.civic().incident(id);
        let log = world.log();
        let mut victims = victim_entries(world, incident);
        let mut told = BTreeSet::new();
        victims.retain(|seq| log[*seq].subject().is_some_and(|it| told.insert(it)));
        Self {
            bulletin: IncidentSummary::of(world, story_content, id),
            report: story_content
                .threat_texts
                .report(world, incident)
                .text(describe_delay(incident))
                .text(describe_harm(world, incident)),
            timeline: timeline(world, id),
            victims,
        }
    }
}

/// Returns the entries about the people whom an incident reached, and those that followed from them
/// within a day, the worst first.
pub(crate) fn victim_entries(world: &World, incident: &Incident) -> Vec<Seq> {
    let log = world.log();
    let mut entries = BTreeSet::from_iter(world.harm_entries(incident));
    let sequels = |seq: Seq| {
        let later = log[seq].subject().map_or(&[][..], |it| log.of(it)).iter().copied();
        later.filter(move |it| {
            log[*it].causes.contains(&seq) && log[*it].minute - log[seq].minute <= Span::DAY
        })
    };
    entries.extend(Vec::from_iter(entries.iter().copied().flat_map(sequels)));
    let mut entries = Vec::from_iter(entries);
    entries.retain(|seq| news_level(world, &log[*seq]) > Newsworthiness::Backstage);
    entries.sort_by_key(|seq| Reverse(severity(world, *seq)));
    entries
}

/// Ranks an entry by how bad it was. Of two that are equally newsworthy, a personal one is worse
/// than a civic one.
pub(super) fn severity(world: &World, seq: Seq) -> (Newsworthiness, bool) {
    let entry = &world.log()[seq];
    (news_level(world, entry), topic(world, entry) != Topic::Civic)
}

fn timeline(world: &World, id: IncidentId) -> Vec<Seq> {
    let incident = world.civic().incident(id);
    let log = world.log();
    let began = incident.began.entry;
    let last = incident.ended.map_or(log.next_seq(), |it| it.entry);
    let during = log.since(began).take_while(|(seq, _)| *seq <= last);
    let official =
        during.filter(|(_, it)| it.people.is_empty() && incident_of(world, it) == Some(id));
    let sources =
        [IncidentSource::Cascade(id), IncidentSource::Relapse(id), IncidentSource::Twin(id)];
    let caused_incidents =
        world.civic().found_incidents().filter(|(_, it)| sources.contains(&it.source));

    let mut entries = BTreeSet::from([began]);
    entries.extend(official.map(|(seq, _)| seq));
    entries.extend(caused_incidents.filter_map(|(_, it)| Some(it.found?.entry)));
    entries.into_iter().collect()
}

fn describe_delay(incident: &Incident) -> String {
    let hidden = incident.found.map_or(Span::ZERO, |found| found.minute - incident.began.minute);
    match incident.source {
        IncidentSource::Relapse(_) => {
            " It has happened here before, and what was done then did not last.".into()
        }
        _ if hidden >= Span::DAY => {
            format!(" Nobody at the town hall heard for {}.", describe_span(hidden))
        }
        _ => String::new(),
    }
}

/// Sums up the harm, as in " It has reached 41 people. Three were ill or hurt, and one business had
/// to shut."
fn describe_harm(world: &World, incident: &Incident) -> String {
    let log = world.log();
    let content = world.content();
    let entries = Vec::from_iter(victim_entries(world, incident).into_iter().map(|seq| &log[seq]));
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
    let reached = match world.people_harmed_by(incident).len() {
        0 => return String::new(),
        count => counted(count, "person", "people"),
    };
    let verb = if incident.ended.is_some() { "reached" } else { "has reached" };
    format!(" It {verb} {reached}.{}", if worst.is_empty() { worst } else { format!(" {worst}.") })
}
