//! The closing review of a term: what happened, where, and to whom.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kinstead_sim::civic::{Incident, Snapshot, Term};
use kinstead_sim::{Cents, DistrictId, IncidentId, News, PersonId, Seq, Topic, World};

use super::account::{befallen, gravity};
use super::record::Record;
use crate::news::{news, topic};
use crate::timing::length;
use crate::words::spelt;
use crate::{Prose, capitalised, counted, tell};

/// Of the last term, or of the present one so far.
#[derive(Clone, Debug)]
pub struct Review {
    /// "Voted out".
    pub title: String,
    pub summary: Prose,
    /// How things stood at its beginning, and at its end.
    pub snapshots: [Snapshot; 2],
    pub timeline: Vec<Seq>,
    pub districts: Vec<DistrictReview>,
    /// Those reached by an incident that was answered in time, or paid for it.
    pub helped: Vec<Affected>,
    /// Those reached by one that was neglected, that spread from one, or that came back.
    pub hurt: Vec<Affected>,
}

#[derive(Clone, Debug)]
pub struct DistrictReview {
    pub district: DistrictId,
    /// Before and after. One that formed during the term has no before.
    pub trust: [Option<f32>; 2],
    pub infrastructure: [Option<f32>; 2],
    pub incidents: usize,
    pub neglected: usize,
    pub spent: Cents,
}

/// Someone, with the worst that they went through. Those who went through the most come first.
#[derive(Clone, Debug)]
pub struct Affected {
    pub person: PersonId,
    pub incident: IncidentId,
    pub entry: Seq,
    /// What the mayor had to do with it.
    pub part: String,
    /// How many incidents there were like that for them.
    pub times: usize,
}

impl Review {
    /// None if nobody has stood for mayor.
    pub fn of(world: &World) -> Option<Self> {
        let (civic, term) = (world.civic(), world.civic().term()?);
        let (ending, opening, until, closing) = match &term.closing {
            Some((notice, ended, snapshot)) => {
                let ending = world.content().civic.ending(*notice);
                (ending, tell(world, ended.entry, None), ended.minute, snapshot.clone())
            }
            None => {
                let so_far = length(world.now() - term.began.minute);
                let opening = Prose::new(format!("You have been mayor for {so_far}."));
                (None, opening, world.now(), civic.snapshot(world.hour()))
            }
        };
        let record = Record { world, from: term.began.minute, until };
        let snapshots = [term.opening.clone(), closing];
        let incidents = Vec::from_iter(civic.found().filter(|(_, it)| record.covers(it)));
        let formed = civic.districts().ids().take(snapshots[1].districts.len());
        let districts = Vec::from_iter(
            formed.map(|id| DistrictReview::of(id, &record, &snapshots, &incidents)),
        );

        let mut helped = affected(world, &incidents, |it| record.help(it));
        let mut hurt = affected(world, &incidents, |it| record.harm(it));
        let [helps, harms] = [&helped, &hurt]
            .map(|all| BTreeMap::from_iter(all.iter().map(|it| (it.person, it.times))));
        // Whoever was both counts as what they were more often.
        helped.retain(|it| harms.get(&it.person) < Some(&it.times));
        hurt.retain(|it| helps.get(&it.person) <= Some(&it.times));
        Some(Self {
            title: ending.map_or("Your term so far".into(), |it| it.label.clone()),
            summary: opening.text(totals(&districts)),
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
        record: &Record,
        snapshots: &[Snapshot; 2],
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
            neglected: own().filter(|it| record.left_waiting(it).is_some()).count(),
            spent: orders.filter(|it| record.spans(it.ordered.minute)).map(|it| it.price).sum(),
        }
    }
}

/// The town hall's notable news of a term.
fn timeline(world: &World, term: &Term) -> Vec<Seq> {
    let log = world.log();
    let last = term.closing.as_ref().map_or(log.next_seq(), |(_, ended, _)| ended.entry);
    let during = log.since(term.began.entry).take_while(|(seq, _)| *seq <= last);
    let notable = during.filter(|(_, it)| {
        topic(world, it) == Topic::Civic && it.people.is_empty() && news(world, it) >= News::Notable
    });
    notable.map(|(seq, _)| seq).collect()
}

/// Everyone reached by the incidents that the mayor had some `part` in.
fn affected(
    world: &World,
    incidents: &[(IncidentId, &Incident)],
    part: impl Fn(&Incident) -> Option<String>,
) -> Vec<Affected> {
    let log = world.log();
    let mut people = BTreeMap::<PersonId, Affected>::new();
    for (id, incident) in incidents {
        let Some(part) = part(incident) else { continue };
        let mut worst = BTreeMap::new();
        for entry in befallen(world, incident) {
            log[entry].people.iter().for_each(|person| _ = worst.entry(*person).or_insert(entry));
        }
        for person in world.reached_by(incident) {
            let Some(entry) = worst.get(&person).copied() else { continue };
            let new = |times| Affected { person, incident: *id, entry, part: part.clone(), times };
            let known = people.entry(person).or_insert_with(|| new(0));
            if gravity(world, entry) > gravity(world, known.entry) {
                *known = new(known.times);
            }
            known.times += 1;
        }
    }
    let mut people = Vec::from_iter(people.into_values());
    people.sort_by_key(|it| Reverse((gravity(world, it.entry), it.times)));
    people
}

fn totals(districts: &[DistrictReview]) -> String {
    let count = |of: fn(&DistrictReview) -> usize| districts.iter().map(of).sum::<usize>();
    let spent: Cents = districts.iter().map(|it| it.spent).sum();
    let spent = if spent == Cents::ZERO { "nothing".into() } else { spent.to_string() };
    match (count(|it| it.incidents), count(|it| it.neglected)) {
        (0, _) => " No incident came before you.".into(),
        (all, neglected) => format!(
            " {} came before you. You neglected {}, and spent {spent} on remedies.",
            capitalised(&counted(all, "incident", "incidents")),
            if neglected == 0 { "none".into() } else { spelt(neglected) },
        ),
    }
}
