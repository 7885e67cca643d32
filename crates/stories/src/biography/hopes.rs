//! Which of someone's goals their biography tells, and what came of each.

use std::cmp::Reverse;

use kinstead_sim::{Effect, Entry, KindId, LifeMoment, PersonId, Seq, Span, Topic, Trigger, World};

use super::episodes::Episode;
use super::threads::ChapterKind;
use crate::answer::why_given_up;
use crate::grammar::{ordinal, spell_number};
use crate::mind::attempts_at;
use crate::news::{is_backstage, topic};
use crate::particulars::is_a_post_taken;
use crate::templates::TemplateContext;
use crate::{Prose, Sentence, StoryContent};

const MOST_TOLD: usize = 4;
/// A goal that ended sooner than this is no part of a life's story.
const SHORTEST: Span = Span(18 * Span::MONTH.0);
/// Only of one that was formed so near their death is it said that they did not live to do it.
const LAST_YEARS: Span = Span(6 * Span::YEAR.0);

/// An episode for each goal that is told, with the entry that formed it and any that ended it. Those
/// still pursued, tried for or come of something are told before the rest, and no aim is told twice.
pub(super) fn hopes<'a>(
    world: &World,
    story_content: &'a StoryContent,
    person: PersonId,
) -> Vec<Episode<'a>> {
    let (log, kinds) = (world.log(), &world.content().kinds);
    let mut passages = story_content.threads.iter().flat_map(|it| &it.passages);
    let Some(passage) = passages.find(|it| it.of.has_id(world, kinds.formed_goal)) else {
        return Vec::new();
    };
    let own = || log.of(person).iter().copied().filter(|it| log[*it].subject() == Some(person));
    let endings = Vec::from_iter(
        own().filter(|it| [kinds.reached_goal, kinds.gave_up_goal].contains(&log[*it].kind)),
    );
    let ending = |formed: Seq| {
        endings
            .iter()
            .copied()
            .find(|it| log[*it].about == log[formed].about && log[*it].follows_from(formed))
    };
    let mut goals = Vec::from_iter(
        own().filter(|it| log[*it].kind == kinds.formed_goal).map(|it| (it, ending(it))),
    );
    goals.retain(|(formed, ended)| match ended {
        // Nor is one that was never acted on, and only ended with the person whom it was about.
        Some(ended) => {
            let is_gone =
                |it: &PersonId| world.people()[*it].died.is_some_and(|it| it <= log[*ended].minute);
            let was_idle = log[*ended].people.get(1).is_some_and(is_gone)
                && attempts_at(world, *formed).next().is_none();
            log[*ended].minute - log[*formed].minute >= SHORTEST && !was_idle
        }
        None if world.people()[person]
            .died
            .is_some_and(|it| it - log[*formed].minute > LAST_YEARS) =>
        {
            false
        }
        // A goal is dropped with no more said when its holder leaves town.
        None => !log.of(person).iter().any(|it| it > formed && log[*it].kind == kinds.left_town),
    });
    // One about another person that has lain untried for years has been overtaken by their lives.
    goals.retain(|(formed, ended)| {
        ended.is_some()
            || log[*formed].people.len() == 1
            || world.now() - log[*formed].minute <= LAST_YEARS
            || attempts_at(world, *formed).next().is_some()
    });
    // The making of a friend is told elsewhere.
    goals.retain(|(formed, _)| !is_for_a_friend(world, *formed));
    goals.retain(|(formed, ended)| ended.is_none_or(|it| makes_sense_alone(world, *formed, it)));
    goals.sort_by_cached_key(|(formed, ended)| {
        Reverse(
            attempts_at(world, *formed).take(3).count()
                + 2 * log[*formed].causes.len().min(1)
                + if ended.is_some() {
                    1
                } else {
                    4 * usize::from(world.goals(person).any(|(held, _)| held.cause == *formed))
                },
        )
    });
    goals.retain(|(formed, _)| !follows_a_peace(world, *formed));
    let mut days = Vec::new();
    // Two that one event gave rise to would read as the same.
    goals.retain(|(formed, _)| {
        let day = (log[*formed].minute.date(), log[*formed].people.get(1));
        let is_new = day.1.is_none() || !days.contains(&day);
        days.push(day);
        is_new
    });
    let mut aims = Vec::new();
    let episodes = goals.into_iter().filter_map(|(formed, ended)| {
        aims.push(world.goal_in(&log[formed]).map(|it| it.state).filter(|it| !aims.contains(it))?);
        let entries = [formed].into_iter().chain(ended).map(|it| (it, Some(passage))).collect();
        Some(Episode {
            thread: None,
            chapter_kind: ChapterKind::Hopes,
            entries,
            is_folded: false,
            is_repeat: false,
        })
    });
    episodes.take(MOST_TOLD).collect()
}

/// The kinds of entry that would fulfil a goal.
pub(super) fn fulfilments(world: &World, formed: &Entry) -> Vec<KindId> {
    let cues = world.goal_in(formed).into_iter().flat_map(|it| &it.reached);
    Vec::from_iter(cues.flat_map(|it| &it.upon).filter_map(|it| match it {
        Trigger::Moment(LifeMoment::ChildBorn) => Some(world.content().kinds.born),
        it => it.entry(),
    }))
}

fn is_for_a_friend(world: &World, formed: Seq) -> bool {
    let wanted = fulfilments(world, &world.log()[formed]).into_iter();
    wanted
        .flat_map(|it| &world.content().events.kinds[it].effects)
        .any(|it| matches!(it, Effect::Befriend(_)))
}

/// Whether a goal's ending can be told with no more said. One that was given up cannot if the like came
/// to pass meanwhile or later, or the couple whom it was about came together again.
fn makes_sense_alone(world: &World, formed: Seq, ended: Seq) -> bool {
    let (log, kinds) = (world.log(), world.content().kinds);
    let (person, end) = (log[formed].people[0], &log[ended]);
    if end.kind == kinds.reached_goal {
        return true;
    }
    let mut unions = world.people().unions_of(person);
    if unions.any(|it| it.began > end.minute && end.people.get(1) == Some(&it.other(person))) {
        return false;
    }
    let wanted = fulfilments(world, end);
    // A new job may look like a promotion.
    let is_the_like = |seq: &Seq| {
        let entry = &log[*seq];
        wanted.contains(&entry.kind)
            || wanted.contains(&kinds.promoted)
                && entry.minute < end.minute
                && is_a_post_taken(world, *seq)
    };
    !log.of(person).iter().filter(|it| **it > formed).any(is_the_like)
}

/// Only the first quarrel with anyone is told, so a goal that came of a later one would be a puzzle.
fn follows_a_peace(world: &World, formed: Seq) -> bool {
    let (log, kinds) = (world.log(), &world.content().events.kinds);
    let &[person, other] = &log[formed].people[..] else { return false };
    let earlier = log.of(person).iter().take_while(|it| **it < formed).map(|it| &log[*it]);
    let mut effects =
        earlier.filter(|it| it.people.contains(&other)).flat_map(|it| &kinds[it.kind].effects);
    effects.any(|it| matches!(it, Effect::Forget(_)))
}

/// Says what came of a goal, once it has been told that it was formed.
pub(super) fn outcome(
    world: &World,
    formed: Seq,
    ended: Option<Seq>,
    named: &[PersonId],
) -> Option<Sentence> {
    let log = world.log();
    let person = log[formed].people[0];
    let (they, their) = world.people()[person].sex.choose(("She", "her"), ("He", "his"));
    // Only what had to be asked of someone else is a try, and "tried twice" would be misread of a baby.
    let is_of_a_baby = world.goal_in(&log[formed]).is_some_and(|goal| {
        goal.reached.iter().any(|it| it.upon.contains(&Trigger::Moment(LifeMoment::ChildBorn)))
    });
    let is_a_try = |it: &Seq| {
        is_backstage(world, &log[*it])
            && !matches!(topic(world, &log[*it]), Topic::Study | Topic::Home)
    };
    let tries = attempts_at(world, formed).filter(|it| !is_of_a_baby && is_a_try(it)).count();
    let Some(ended) = ended else {
        let words = match world.people()[person].died {
            Some(_) => format!("{they} did not live to do it."),
            None if !world.goals(person).any(|(held, _)| held.cause == formed) => return None,
            None if tries > 0 => format!("{they} is still trying."),
            None => format!("{they} still hopes to."),
        };
        return Some(Prose::new(words).citing([formed]));
    };
    let entry = &log[ended];
    let year = entry.minute.date().year;
    if entry.kind == world.content().kinds.reached_goal {
        let tries = if tries > 1 {
            format!(", at the {} try", ordinal(tries as u16))
        } else {
            String::new()
        };
        return Some(
            Prose::new(format!("{they} had {their} wish in {year}{tries}."))
                .citing([ended, formed]),
        );
    }
    let has_died = |it: &&PersonId| world.people()[**it].died.is_some_and(|it| it <= entry.minute);
    if let Some(&dead) = entry.people.get(1).filter(has_died) {
        let told = Prose::default().given_name(world, dead).text("'s death put an end to that.");
        return Some(told.citing([ended, formed]));
    }
    let tried = match tries {
        0 | 1 => String::new(),
        2 => "tried twice, and ".into(),
        _ => format!("tried {} times, and ", spell_number(tries)),
    };
    let opening = Prose::new(format!("{they} {tried}gave up the hope in {year}"));
    let context = TemplateContext {
        protagonist: Some(person),
        already_named: named,
        ..TemplateContext::of(world, entry)
    };
    // That nothing came of it goes without saying.
    let has_lapsed = entry.causes.is_empty()
        && world
            .goal_in(entry)
            .and_then(|it| it.patience)
            .is_some_and(|it| entry.minute - log[formed].minute >= it);
    let reason =
        why_given_up(&context).filter(|_| !has_lapsed).map(|it| Prose::new(", because ").then(it));
    Some(opening.then(reason.unwrap_or_default()).text(".").citing([ended, formed]))
}
