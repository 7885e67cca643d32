//! The closing review of a term: what happened, where, and to whom.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kinstead_sim::civic::{Incident, Snapshot, Source};
use kinstead_sim::{
    Cents, DistrictId, IncidentId, Minute, News, Origin, PersonId, Seq, Span, Topic, World,
};

use super::account::befallen;
use crate::news::news;
use crate::timing::{duration, length};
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
        let (civic, log, content) = (world.civic(), world.log(), world.content());
        let term = civic.term()?;
        let (from, until) =
            (term.began.minute, term.closing.as_ref().map_or(world.now(), |(_, it, _)| it.minute));
        let closing = term
            .closing
            .as_ref()
            .map_or_else(|| civic.snapshot(world.hour()), |(.., it)| it.clone());
        let snapshots = [term.opening.clone(), closing];
        let is_in_term = |it: &Incident| {
            it.found.is_some_and(|it| it.minute <= until)
                && it.ended.is_none_or(|it| it.minute > from)
        };
        let incidents = Vec::from_iter(civic.found().filter(|(_, it)| is_in_term(it)));
        let record = Record { world, from, until };

        let district = |id: DistrictId| {
            let own = || incidents.iter().map(|(_, it)| *it).filter(move |it| it.district == id);
            let gauge = |which: usize| {
                snapshots.each_ref().map(|it| Some(it.districts.get(usize::from(id.0))?[which]))
            };
            let orders = own()
                .flat_map(|it| &it.responses)
                .filter(|it| (from..=until).contains(&it.ordered.minute));
            DistrictReview {
                district: id,
                trust: gauge(0),
                infrastructure: gauge(1),
                incidents: own().count(),
                neglected: own().filter(|it| record.left_waiting(it).is_some()).count(),
                spent: orders.map(|it| it.price).sum(),
            }
        };
        let districts = Vec::from_iter(
            civic.districts().ids().take(snapshots[1].districts.len()).map(district),
        );
        let last = term.closing.as_ref().map_or(log.next_seq(), |(_, it, _)| it.entry);
        let timeline =
            log.since(term.began.entry).take_while(|(seq, _)| *seq <= last).filter(|(_, it)| {
                content.catalogue.kinds[it.kind].topic == Topic::Civic
                    && it.people.is_empty()
                    && news(world, it) >= News::Notable
            });
        let opening = term.closing.as_ref().map_or_else(
            || Prose::new(format!("You have been mayor for {}.", length(until - from))),
            |(_, it, _)| tell(world, it.entry, None),
        );
        let ending = term.closing.as_ref().and_then(|(notice, ..)| content.civic.ending(*notice));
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
            timeline: timeline.map(|(seq, _)| seq).collect(),
            helped,
            hurt,
            snapshots,
            districts,
        })
    }
}

/// What the mayor did and left undone, between two minutes.
struct Record<'a> {
    world: &'a World,
    from: Minute,
    until: Minute,
}

impl Record<'_> {
    /// For how long an incident went unanswered, if that was long enough to be neglect.
    fn left_waiting(&self, incident: &Incident) -> Option<Span> {
        let charter = &self.world.content().civic;
        let answered = incident.repair(charter).map(|it| it.ordered).or(incident.ended);
        let end = answered.map_or(self.until, |it| it.minute.min(self.until));
        incident.neglected_from(charter).filter(|neglected| *neglected.max(&self.from) < end)?;
        Some(end - incident.found?.minute.max(self.from))
    }

    fn is_mayors(&self, order: Seq) -> bool {
        let entry = &self.world.log()[order];
        entry.origin == Origin::Player && (self.from..=self.until).contains(&entry.minute)
    }

    fn help(&self, incident: &Incident) -> Option<String> {
        let remedies = &self.world.content().civic.remedies;
        let is_prompt = self.left_waiting(incident).is_none();
        let helps = |remedy: &kinstead_sim::civic::Remedy| {
            remedy.compensates || remedy.repairs && is_prompt
        };
        let orders = incident
            .responses
            .iter()
            .filter(|it| self.is_mayors(it.ordered.entry) && helps(&remedies[it.remedy]));
        let orders = Vec::from_iter(orders.map(|it| remedies[it.remedy].ordered.as_str()));
        (!orders.is_empty()).then(|| {
            format!(
                "You ordered {}{}.",
                orders.join(" and "),
                if is_prompt { " in good time" } else { "" }
            )
        })
    }

    fn harm(&self, incident: &Incident) -> Option<String> {
        let (civic, charter) = (self.world.civic(), &self.world.content().civic);
        let label = |it: &Incident| &charter.threats[it.threat].label;
        if let Some(waited) = self.left_waiting(incident) {
            return Some(format!("You left the {} for {}.", label(incident), duration(waited)));
        }
        match incident.source {
            Source::Cascade(of) => {
                let of = civic.incident(of);
                let could_have_stopped_it = incident.began.minute > of.found?.minute.max(self.from);
                could_have_stopped_it.then(|| {
                    format!("It spread from the {}, which you had not answered.", label(of))
                })
            }
            Source::Relapse(of) => {
                let repair = civic
                    .incident(of)
                    .repair(charter)
                    .filter(|it| self.is_mayors(it.ordered.entry))?;
                Some(format!(
                    "You had ordered {}, and it did not hold.",
                    charter.remedies[repair.remedy].ordered
                ))
            }
            _ => None,
        }
    }
}

/// Everyone reached by the incidents that the mayor had some `part` in.
fn affected(
    world: &World,
    incidents: &[(IncidentId, &Incident)],
    part: impl Fn(&Incident) -> Option<String>,
) -> Vec<Affected> {
    let log = world.log();
    let weight = |seq: Seq| {
        (
            news(world, &log[seq]),
            world.content().catalogue.kinds[log[seq].kind].topic != Topic::Civic,
        )
    };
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
            if weight(entry) > weight(known.entry) {
                *known = new(known.times);
            }
            known.times += 1;
        }
    }
    let mut people = Vec::from_iter(people.into_values());
    people.sort_by_key(|it| Reverse((weight(it.entry), it.times)));
    people
}

fn totals(districts: &[DistrictReview]) -> String {
    let count = |of: fn(&DistrictReview) -> usize| districts.iter().map(of).sum::<usize>();
    let spent: Cents = districts.iter().map(|it| it.spent).sum();
    match (count(|it| it.incidents), count(|it| it.neglected)) {
        (0, _) => " No incident came before you.".into(),
        (all, neglected) => format!(
            " {} came before you. You neglected {}, and spent {spent} on remedies.",
            capitalised(&counted(all, "incident", "incidents")),
            if neglected == 0 { "none".into() } else { spelt(neglected) },
        ),
    }
}
