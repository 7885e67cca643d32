//! The closing review of a term: what happened, where, and to whom.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use kinstead_sim::civic::{Incident, Term, TermSnapshot};
use kinstead_sim::{
    About, Cents, DistrictId, IncidentId, Newsworthiness, PersonId, Seq, Topic, World,
};

use super::incident_story::{severity, victim_entries};
use super::mayor_record::MayorRecord;
use super::tolls::{standing_measures, tolls};
use crate::grammar::spell_number;
use crate::news::{news_level, topic};
use crate::politics::agreeing;
use crate::timing::describe_span;
use crate::{Progress, Prose, Touched, capitalised, counted, entry_text};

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
    /// Whom the records trace something good to, such as a home, a job or a fault put right in time. Those with the
    /// same `what` are together, and someone may be under several.
    pub helped: Vec<AffectedPerson>,
    /// The same for what was bad.
    pub hurt: Vec<AffectedPerson>,
    /// The taxes, funding and policies that still stand, each with those on whom it bears.
    pub measures: Vec<(Seq, Vec<Touched>)>,
    /// If it was a scenario's term and ran its course: how its aims stood, and how many of those were needed.
    pub aims: Option<(Vec<Progress>, usize)>,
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
    /// What follows "12 people", such as "lost their home".
    pub what: String,
    pub incident: Option<IncidentId>,
    pub entry: Seq,
    /// A sentence on what the mayor had to do with it, unless the entry says so.
    pub part: String,
    /// How many times it befell them.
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

        let mut helped = affected_people(
            world,
            &incidents,
            "had a fault put right, or were paid for it",
            |it| record.describe_help(it),
        );
        let mut hurt =
            affected_people(world, &incidents, "suffered a fault that you left or botched", |it| {
                record.describe_blame(it)
            });
        let [helps, harms] = [&helped, &hurt]
            .map(|all| BTreeMap::from_iter(all.iter().map(|it| (it.person, it.times))));
        // Someone who was both helped and hurt is listed under whichever happened more often.
        helped.retain(|it| harms.get(&it.person) < Some(&it.times));
        hurt.retain(|it| helps.get(&it.person) <= Some(&it.times));
        let [hurt_otherwise, helped_otherwise] = tolls(&record, term.began.entry);
        let [hurt, helped] =
            [[hurt_otherwise, hurt], [helped_otherwise, helped]].map(|it| it.concat());
        let result = world.politics().result.as_ref().filter(|it| it.entry > term.began.entry);
        let result =
            result.and_then(|it| Some((it, world.content().politics.predicament(it.scenario)?)));
        let title = match result.map(|(it, predicament)| predicament.stars(&it.readings)) {
            Some(stars @ 1..) => format!("Won, with {}", counted(stars, "star", "stars")),
            _ => ending.map_or("Your term so far".into(), |it| it.label.clone()),
        };
        Some(Self {
            title,
            aims: result.map(|(result, predicament)| {
                let read = predicament
                    .tests()
                    .zip(&result.readings)
                    .map(|(test, it)| Progress::at(test, *it));
                (read.collect(), predicament.aims.len())
            }),
            measures: standing_measures(&record),
            summary: opening.text(describe_totals(&districts)),
            timeline: timeline(world, term),
            helped,
            hurt,
            snapshots,
            districts,
        })
    }
}

impl AffectedPerson {
    /// How many different people some are.
    pub fn headcount(all: &[Self]) -> usize {
        BTreeSet::from_iter(all.iter().map(|it| it.person)).len()
    }

    /// Those whom the same thing befell, each lot under a heading such as "12 people lost their home".
    pub fn grouped(all: &[Self]) -> impl Iterator<Item = (String, &[Self])> {
        all.chunk_by(|a, b| a.what == b.what).map(|lot| {
            let people = capitalised(&counted(lot.len(), "person", "people"));
            (format!("{people} {}", agreeing(&lot[0].what, lot.len())), lot)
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
            && (it.people.is_empty() || matches!(it.about, Some(About::Demand(_))))
            && news_level(world, it) >= Newsworthiness::Notable
    });
    notable.map(|(seq, _)| seq).collect()
}

/// Lists everyone reached by the incidents that the mayor had some `part` in.
fn affected_people(
    world: &World,
    incidents: &[(IncidentId, &Incident)],
    what: &str,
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
            let new = |times| AffectedPerson {
                person,
                what: what.into(),
                incident: Some(*id),
                entry,
                part: part.clone(),
                times,
            };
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
