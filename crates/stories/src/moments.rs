//! What is worth stopping the clock for, in a household that is played.

use kinstead_sim::{Effect, Entry, Newsworthiness, Origin, PersonId, Question, Seq, Span, World};
use serde::{Deserialize, Serialize};

use crate::answer::answer_beneath_entry;
use crate::life_change::LifeChange;
use crate::news::news_level;
use crate::{Prose, entry_text};

/// A turning point is put to the player if something could be said for acting on it: no more than so
/// many points short.
const WITHIN_REACH: f32 = -10.0;
/// It is not put again until they have left it alone for so long, unless they are about to act.
const RESPITE: Span = Span::YEAR;

/// How much of its deciding the played household brings to the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Asking {
    Everything,
    /// Whatever they are about to do, whatever is asked of them, and turning points that could go either way.
    #[default]
    WhatMatters,
    /// Only the turning points that they are about to take, or are asked to.
    TurningPoints,
    /// No questions, and no news but a death.
    Nothing,
}

impl Asking {
    pub fn covers(self, world: &World, question: &Question) -> bool {
        let Some(decision) = world.content().minds.decision(question.decision) else {
            return false;
        };
        let is_at_hand = !question.options[0].is_leaning || decision.options[0].event.is_some();
        let is_open =
            question.options[1..].iter().any(|it| it.is_in_mind && it.score > WITHIN_REACH);
        match self {
            Self::Everything => true,
            Self::WhatMatters => {
                is_at_hand || decision.is_a_turning_point && is_open && !was_let_be(world, question)
            }
            Self::TurningPoints => is_at_hand && decision.is_a_turning_point,
            Self::Nothing => false,
        }
    }
}

/// Whether someone has lately had the same thing in mind, and carried on as before.
fn was_let_be(world: &World, question: &Question) -> bool {
    let own = world.log().of(question.person).iter().rev().map(|it| &world.log()[*it]);
    own.take_while(|it| world.now() - it.minute < RESPITE).any(|it| {
        it.kind == world.content().kinds.let_it_be
            && it.subject() == Some(question.person)
            && it.deliberation().is_some_and(|it| it.decision == question.decision)
    })
}

/// Something great that has happened to a household, with whatever came of it at once.
#[derive(Clone, Debug)]
pub struct Moment {
    pub lead: Seq,
    pub headline: Prose,
    pub why: Prose,
    /// Its people, those of the household first.
    pub faces: Vec<PersonId>,
    pub sequels: Vec<Seq>,
    /// The babies who were born to the household in it.
    pub newborn: Vec<PersonId>,
}

impl Moment {
    /// The entries from `first` on that are great news for some people, oldest first.
    pub fn entries(world: &World, household: &[PersonId], first: Seq) -> Vec<Seq> {
        let lately = |person: &PersonId| {
            world.log().of(*person).iter().rev().copied().take_while(move |it| *it >= first)
        };
        let own = household.iter().flat_map(lately).filter(|it| is_great(world, household, *it));
        let children = household.iter().flat_map(|it| world.people().children(*it));
        let of_children = children.flat_map(lately).filter(|it| is_family_news(world, *it));
        let mut entries = Vec::from_iter(own.chain(of_children));
        entries.sort_unstable();
        entries.dedup();
        entries
    }

    /// Tells them together, under the greatest.
    pub fn of(world: &World, household: &[PersonId], entries: &[Seq]) -> Option<Self> {
        let log = world.log();
        let is_a_birth = |it: &Seq| log[*it].kind == world.content().kinds.born;
        let lead = *entries
            .iter()
            .rev()
            .max_by_key(|it| (is_a_birth(it), news_level(world, &log[**it])))?;
        let mut faces = log[lead].people.to_vec();
        faces.sort_by_key(|it| !household.contains(it));
        Some(Self {
            lead,
            headline: entry_text(world, lead, None),
            why: answer_beneath_entry(world, lead),
            faces,
            sequels: entries.iter().copied().filter(|it| *it != lead).collect(),
            newborn: entries
                .iter()
                .copied()
                .filter(is_a_birth)
                .filter(|it| log[*it].people.iter().any(|it| household.contains(it)))
                .filter_map(|it| log[it].subject())
                .collect(),
        })
    }
}

/// The entry for someone's death, if that is `first` or later.
pub fn death_since(world: &World, person: PersonId, first: Seq) -> Option<Seq> {
    let mut lately = world.log().of(person).iter().rev().copied().take_while(|it| *it >= first);
    lately.find(|it| {
        world.log()[*it].subject() == Some(person)
            && LifeChange::Death.happened_in(world, &world.log()[*it])
    })
}

fn is_great(world: &World, household: &[PersonId], seq: Seq) -> bool {
    let (entry, kinds) = (&world.log()[seq], world.content().kinds);
    let is_their_own = entry.subject().is_some_and(|it| household.contains(&it));
    let changes_their_days = |it: &Effect| {
        matches!(it, Effect::TakeJob | Effect::ChangeJob | Effect::Conceive(_) | Effect::Court(_))
    };
    match entry.origin {
        _ if world.civic().is_hidden(seq) => false,
        Origin::Player => false,
        // The player has just been asked about that, so it is news only if a life turns on it.
        Origin::Decided(_) if is_their_own => news_level(world, entry) >= Newsworthiness::Notable,
        Origin::Decided(_) => {
            is_an_answer(world, entry) && news_level(world, entry) > Newsworthiness::Backstage
                || news_level(world, entry) >= Newsworthiness::Routine
        }
        _ if [kinds.born, kinds.moved].contains(&entry.kind) => true,
        _ if [kinds.refused_for_income, kinds.refused_for_credit].contains(&entry.kind) => true,
        _ if [kinds.started_school, kinds.came_of_age, kinds.lost_a_promotion]
            .contains(&entry.kind) =>
        {
            is_their_own
        }
        _ if [kinds.reached_goal, kinds.gave_up_goal, kinds.promoted, kinds.fell_behind]
            .contains(&entry.kind) =>
        {
            is_their_own
        }
        _ => {
            is_their_own && news_level(world, entry) >= Newsworthiness::Notable
                || LifeChange::Wedding.happened_in(world, entry)
                || world.content().events.kinds[entry.kind].effects.iter().any(changes_their_days)
        }
    }
}

fn is_an_answer(world: &World, entry: &Entry) -> bool {
    let decision = entry.deliberation().and_then(|it| world.content().minds.decision(it.decision));
    decision.is_some_and(|it| it.options[0].event.is_some())
}

/// What parents hear of a child who has left home.
fn is_family_news(world: &World, seq: Seq) -> bool {
    let (entry, kinds) = (&world.log()[seq], world.content().kinds);
    [kinds.born, kinds.divorced, kinds.graduated, kinds.left_town].contains(&entry.kind)
        || LifeChange::Wedding.happened_in(world, entry)
}
