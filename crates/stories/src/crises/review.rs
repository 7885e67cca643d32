//! The closing review of a term: what happened, where, and to whom.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kinstead_sim::civic::{Incident, Term, TermSnapshot};
use kinstead_sim::{Cents, DistrictId, IncidentId, Newsworthiness, PersonId, Seq, Topic, World};

use super::incident_story::{severity, victim_entries};
use super::mayor_record::MayorRecord;
use crate::grammar::spell_number;
use crate::news::{news_level, topic};
use crate::timing::describe_span;
use crate::{Prose, capitalised, counted, entry_text};

/// The review of the last term, or of the present one so far.
#[derive(Clone, Debug)]
pub struct TermReview {
    /// How the term ended, such as "Voted out".
    pub title: String,
    pub summary: Prose,
    /// The state of the town at the beginning of the term and at its end.
    pub snapshots: [TermSnapshot; 2],
    pub timeline: Vec<Seq>,
    pub districts: Vec<DistrictReview>,
    /// The people reached by an incident that was answered in time, or who were compensated for it.
    pub helped: Vec<AffectedPerson>,
    /// The people reached by an incident that was neglected, spread from an unanswered one, or came
    /// back.
    pub hurt: Vec<AffectedPerson>,
}

/// How one district fared during a term.
#[derive(Clone, Debug)]
pub struct DistrictReview {
    pub district: DistrictId,
    /// Trust at the beginning of the term and at its end. A district that formed during the term
    /// has no first value.
    pub trust: [Option<f32>; 2],
    pub infrastructure: [Option<f32>; 2],
    pub incidents: usize,
    pub neglected: usize,
    pub spent: Cents,
}

/// A person whom the mayor helped or hurt, with the worst that they went through. In a list, those
/// who went through the most come first.
#[derive(Clone, Debug)]
pub struct AffectedPerson {
    pub person: PersonId,
    pub incident: IncidentId,
    pub entry: Seq,
    /// A sentence on what the mayor had to do with the incident.
    pub part: String,
    /// The number of such incidents that reached this person.
    pub times: usize,
}

impl TermReview {
    /// Returns `None` if nobody has stood for mayor.
    pub fn of(world: &World) -> Option<Self> {
        let civic = world.civic();
        let term = world.civic().term()?;
        let (ending, opening, until, closing) = match &term.closing {
            Some((notice, ended, snapshot)) => {
                let ending = world.content().civic.ending(*notice);
                (ending, entry_text(world, ended.entry, None), ended.minute, snapshot.clone())
            }
            None => {
                let so_far = describe_span(world.now() - term.began.minute);
                let opening = Prose::new(format!("You have been mayor for {so_far}."));
                (None, opening, world.now(), civic.snapshot(world.civic_context()))
            }
        };
        let record = MayorRecord { world, from: term.began.minute, until };
        let district_count = closing.districts.len();
        let snapshots = [term.opening.clone(), closing];
        let incidents =
            Vec::from_iter(civic.found_incidents().filter(|(_, it)| record.was_open(it)));
        let formed = civic.districts().ids().take(district_count);
        let districts = Vec::from_iter(
            formed.map(|id| DistrictReview::of(id, &record, &snapshots, &incidents)),
        );

        let mut helped = affected_people(world, &incidents, |it| record.describe_help(it));
        let mut hurt = affected_people(world, &incidents, |it| record.describe_blame(it));
        let [helps, harms] = [&helped, &hurt]
            .map(|all| BTreeMap::from_iter(all.iter().map(|it| (it.person, it.times))));
        // Someone who was both helped and hurt is listed under whichever happened more often.
        helped.retain(|it| harms.get(&it.person) < Some(&it.times));
        hurt.retain(|it| helps.get(&it.person) <= Some(&it.times));
        Some(Self {
            title: ending.map_or("Your term so far".into(), |it| it.label.clone()),
            summary: opening.text(describe_totals(&districts)),
            timeline: timeline(world, term),
            helped,
            hurt,
            snapshots,
            districts,
        })
    }
}

impl DistrictReview {
    fn of(
        id: DistrictId,
        record: &MayorRecord,
        snapshots: &[TermSnapshot; 2],
        incidents: &[(IncidentId, &Incident)],
    ) -> Self {
        let own = || incidents.iter().map(|(_, it)| *it).filter(move |it| it.district == id);
        let gauges = snapshots.each_ref().map(|it| it.districts.get(usize::from(id.0)).copied());
        let orders = own().flat_map(|it| &it.responses);
        Self {
            district: id,
            trust: gauges.map(|it| it.map(|[trust, _]| trust)),
            infrastructure: gauges.map(|it| it.map(|[_, infrastructure]| infrastructure)),
            incidents: own().count(),
            neglected: own().filter(|it| record.time_neglected(it).is_some()).count(),
            spent: orders.filter(|it| record.includes(it.ordered.minute)).map(|it| it.price).sum(),
        }
    }
}

/// Lists the town hall's notable entries during a term.
fn timeline(world: &World, term: &Term) -> Vec<Seq> {
    let log = world.log();
    let last = term.closing.as_ref().map_or(log.next_seq(), |(_, ended, _)| ended.entry);
    let during = log.since(term.began.entry).take_while(|(seq, _)| *seq <= last);
    let notable = during.filter(|(_, it)| {
        topic(world, it) == Topic::Civic
            && it.people.is_empty()
            && news_level(world, it) >= Newsworthiness::Notable
    });
    notable.map(|(seq, _)| seq).collect()
}

/// Lists everyone reached by the incidents that the mayor had some `part` in.
fn affected_people(
    world: &World,
    incidents: &[(IncidentId, &Incident)],
    part: impl Fn(&Incident) -> Option<String>,
) -> Vec<AffectedPerson> {
    let log = world.log();
    let mut people = BTreeMap::<PersonId, AffectedPerson>::new();
    for (id, incident) in incidents {
        let Some(part) = part(incident) else { continue };
        let mut worst = BTreeMap::new();
        for entry in victim_entries(world, incident) {
            for person in &log[entry].people {
                worst.entry(*person).or_insert(entry);
            }
        }
        for person in world.people_harmed_by(incident) {
            let Some(entry) = worst.get(&person).copied() else { continue };
            let new =
                |times| AffectedPerson { person, incident: *id, entry, part: part.clone(), times };
            let known = people.entry(person).or_insert_with(|| new(0));
            if severity(world, entry) > severity(world, known.entry) {
                *known = new(known.times);
            }
            known.times += 1;
        }
    }
    let mut people = Vec::from_iter(people.into_values());
    people.sort_by_key(|it| Reverse((severity(world, it.entry), it.times)));
    people
}

fn describe_totals(districts: &[DistrictReview]) -> String {
    let count = |of: fn(&DistrictReview) -> usize| districts.iter().map(of).sum::<usize>();
    let spent: Cents = districts.iter().map(|it| it.spent).sum();
    let spent = if spent == Cents::ZERO { "nothing".into() } else { spent.to_string() };
    match (count(|it| it.incidents), count(|it| it.neglected)) {
        (0, _) => " No incident came before you.".into(),
        (all, neglected) => format!(
            " {} came before you. You neglected {}, and spent {spent} on remedies.",
            capitalised(&counted(all, "incident", "incidents")),
            if neglected == 0 { "none".into() } else { spell_number(neglected) },
        ),
    }
}
