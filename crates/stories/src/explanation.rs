//! Why someone chose as they did.

use kinstead_sim::{Deliberation, Entry, KindId, PersonId, Reason, Seq, Template, World};

use crate::Prose;
use crate::templates::TemplateContext;

/// A choice that won by fewer points than this was close.
const CLOSE: i16 = 6;

#[derive(Clone, Debug)]
pub struct Explanation {
    /// A sentence or two, as a friend would put it.
    pub summary: Prose,
    /// The decisive first, and then the heaviest.
    pub reasons: Vec<ToldReason>,
    /// What they might have done, the likeliest first.
    pub passed_over: Vec<Prose>,
    pub by_whim: bool,
}

#[derive(Clone, Debug)]
pub struct ToldReason {
    pub prose: Prose,
    /// In favour of the choice, or if below 0 against it.
    pub points: i16,
    pub is_decisive: bool,
    pub cites: Vec<Seq>,
}

/// Something that weighs on a resident.
#[derive(Clone, Debug)]
pub struct Burden {
    /// How it sits with them, such as "Resents Edson".
    pub feeling: Prose,
    /// From 0 to 100, for all its entries together.
    pub weight: f32,
    /// Oldest first.
    pub entries: Vec<Seq>,
}

impl Explanation {
    /// It is `None` for an entry that nobody decided.
    pub fn of(world: &World, seq: Seq) -> Option<Self> {
        let entry = &world.log()[seq];
        let deliberation = entry.deliberation()?;
        let option = |kind: Option<KindId>, people: &[PersonId]| {
            let options = &world.content().minds.decision(deliberation.decision)?.options;
            let option = options
                .iter()
                .find(|it| it.event == kind)
                .or(options.first().filter(|_| kind.is_none()))?;
            fill(world, entry, &option.text, people)
        };
        let reasons = Vec::from_iter(
            deliberation.reasons.iter().filter_map(|it| tell(world, entry, deliberation, it)),
        );
        let choice = option(Some(entry.kind), &entry.people).unwrap_or_else(|| Prose::new("do so"));
        let opening =
            Prose::default().given_name(world, entry.subject()?).text(" chose to ").then(choice);
        Some(Self {
            summary: summarise(opening, &reasons, deliberation),
            passed_over: deliberation
                .passed_over
                .iter()
                .filter_map(|it| option(it.kind, &it.people))
                .collect(),
            by_whim: deliberation.by_whim,
            reasons,
        })
    }
}

impl Burden {
    /// Someone's memories, heaviest first, with those of one kind toward one person together.
    pub fn all(world: &World, person: PersonId) -> Vec<Self> {
        let mut memories = world.memories(person);
        memories.sort_by_key(|(it, _)| (it.kind, it.toward, it.entry));
        let alike = memories.chunk_by(|(a, _), (b, _)| (a.kind, a.toward) == (b.kind, b.toward));
        let mut burdens = Vec::from_iter(alike.filter_map(|alike| {
            let (first, _) = alike[0];
            let kind = world.content().minds.memory_kind(first.kind)?;
            let cast = Vec::from_iter([person].into_iter().chain(first.toward));
            Some(Self {
                feeling: fill(world, &world.log()[first.entry], &kind.feeling, &cast)?
                    .capitalised(),
                weight: alike.iter().map(|(_, weight)| weight).sum::<f32>().min(100.0),
                entries: alike.iter().map(|(it, _)| it.entry).collect(),
            })
        }));
        burdens.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        burdens
    }
}

fn tell(
    world: &World,
    entry: &Entry,
    deliberation: &Deliberation,
    reason: &Reason,
) -> Option<ToldReason> {
    let about = match reason.option.checked_sub(1) {
        Some(passed) => &deliberation.passed_over.get(usize::from(passed))?.people[..],
        None => &entry.people,
    };
    let text = &world.content().minds.consideration(reason.consideration)?.text;
    // A reason that is about someone who was passed over must say so.
    let rival = about.get(1).filter(|it| !entry.people.contains(it));
    let lead =
        rival.map(|it| Prose::new("as for ").person(world, *it).text(", ")).unwrap_or_default();
    Some(ToldReason {
        prose: lead.then(fill(world, entry, text, about)?),
        points: reason.points,
        is_decisive: reason.is_decisive,
        cites: reason.cites.iter().copied().filter(|it| !world.civic().is_hidden(*it)).collect(),
    })
}

/// Gives the decisive reasons, or else the heaviest, and the heaviest against if it is worth a mention.
fn summarise(opening: Prose, reasons: &[ToldReason], deliberation: &Deliberation) -> Prose {
    const MOST_GIVEN: usize = 3;
    const WORTH_A_MENTION: i16 = 8;
    let in_favour = reasons.iter().filter(|it| it.points > 0).enumerate();
    let given = in_favour.filter(|(place, it)| it.is_decisive || *place == 0).take(MOST_GIVEN);
    let given = Vec::from_iter(given.map(|(_, it)| it.prose.clone()));
    let mut summary = match given.is_empty() {
        true => opening.text(", since too little spoke for anything else"),
        false => opening.text(" because ").then(Prose::list(given)),
    };
    if let Some(against) = reasons.iter().find(|it| it.points <= -WORTH_A_MENTION) {
        summary = summary.text(", although ").then(against.prose.clone());
    }
    summary.text(match deliberation {
        Deliberation { by_whim: true, .. } => ". It could have gone either way.",
        Deliberation { lead: ..CLOSE, .. } => ". It was close.",
        _ => ".",
    })
}

/// People go by their given names, since they have been named in full already.
fn fill(world: &World, entry: &Entry, template: &Template, cast: &[PersonId]) -> Option<Prose> {
    TemplateContext { cast, already_named: cast, ..TemplateContext::of(world, entry) }
        .fill([template])
}
