//! What a resident wants, and what they carry.

use kinstead_sim::{PersonId, Seq, World};

use crate::Prose;
use crate::explanation::Choice;
use crate::namesakes::disambiguate_names;
use crate::templates::TemplateContext;

/// A goal that someone is pursuing.
#[derive(Clone, Debug)]
pub struct Hope {
    /// What follows "wants to".
    pub aim: Prose,
    /// What follows "because".
    pub grounds: Option<Prose>,
    pub formed: Seq,
    /// The choices that it has counted in, oldest first.
    pub attempts: Vec<Seq>,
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

impl Hope {
    /// Oldest first.
    pub fn all(world: &World, person: PersonId) -> Vec<Self> {
        let hope = |formed: Seq| {
            Some(Self {
                aim: aim_of(world, formed)?,
                grounds: Choice::of(world, formed).and_then(|it| it.grounds(2, false)),
                formed,
                attempts: attempts_at(world, formed).collect(),
            })
        };
        world.goals(person).filter_map(|(held, _)| hope(held.cause)).collect()
    }
}

impl Burden {
    /// Someone's memories, heaviest first, with those of one kind toward one person together.
    pub fn all(world: &World, person: PersonId) -> Vec<Self> {
        // Only they are known by a given name alone.
        let people = world.people();
        let family =
            people[person].parents().chain(people.partners(person)).chain(people.siblings(person));
        let family = Vec::from_iter(family.chain(people.children(person).iter().copied()));
        let mut memories = world.memories(person);
        // A grudge or a debt that could tell only on its person dies with them.
        let has_died_since = |toward: PersonId, since| world.people()[toward].died > Some(since);
        // So does a couple's quarrel, which their parting would have ended too.
        let (minds, divorce) = (&world.content().minds, world.content().kinds.divorced);
        let is_a_quarrel = |kind| {
            minds
                .memory_kind(kind)
                .is_some_and(|it| it.ended_by.contains(&divorce) && !it.eased_by.is_empty())
        };
        memories.retain(|(it, _)| {
            !it.toward.is_some_and(|toward| has_died_since(toward, it.since))
                || !minds.is_personal(it.kind) && !is_a_quarrel(it.kind)
        });
        memories.sort_by_key(|(it, _)| (it.kind, it.toward, it.entry));
        let alike = memories.chunk_by(|(a, _), (b, _)| (a.kind, a.toward) == (b.kind, b.toward));
        let mut burdens = Vec::from_iter(alike.filter_map(|alike| {
            let (first, _) = alike[0];
            let kind = world.content().minds.memory_kind(first.kind)?;
            let cast = &Vec::from_iter([person].into_iter().chain(first.toward));
            let context = TemplateContext {
                cast,
                already_named: if first.toward.is_some_and(|it| family.contains(&it)) {
                    cast
                } else {
                    &cast[..1]
                },
                ..TemplateContext::of(world, &world.log()[first.entry])
            };
            Some(Self {
                feeling: context.fill([&kind.feeling])?.capitalised(),
                weight: alike.iter().map(|(_, weight)| weight).sum::<f32>().min(100.0),
                entries: alike.iter().map(|(it, _)| it.entry).collect(),
            })
        }));
        burdens.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        disambiguate_names(world, Some(person), burdens.iter_mut().map(|it| &mut it.feeling));
        let mut told = std::collections::BTreeSet::new();
        burdens.retain(|it| told.insert(it.feeling.to_string()));
        burdens
    }
}

/// How well two people suit each other by nature, if that is anything out of the usual.
pub fn likeness_label(world: &World, pair: [PersonId; 2]) -> Option<&'static str> {
    match world.likeness(pair) {
        83.0.. => Some("alike"),
        ..75.0 => Some("very different"),
        _ => None,
    }
}

fn aim_of(world: &World, formed: Seq) -> Option<Prose> {
    let entry = &world.log()[formed];
    TemplateContext::of(world, entry).fill([world.goal_in(entry)?.text()])
}

/// The choices of its subject's in which a goal was a reason for what they chose.
pub(crate) fn attempts_at(world: &World, formed: Seq) -> impl Iterator<Item = Seq> {
    let person = world.log()[formed].people[0];
    world.log().of(person).iter().copied().filter(move |seq| {
        let entry = &world.log()[*seq];
        let mut reasons = entry.deliberation().into_iter().flat_map(|it| &it.reasons);
        entry.subject() == Some(person)
            && reasons.any(|it| it.option == 0 && it.points > 0 && it.cites.contains(&formed))
    })
}
