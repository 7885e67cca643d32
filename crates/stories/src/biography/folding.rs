//! Choosing which episodes of a life are only counted.

use std::cmp::Reverse;

use kinstead_sim::{PersonId, Place, Seq, Span, Topic, World};
use strum::VariantArray;

use super::episodes::Episode;
use super::threads::{ChapterKind, JoinKey, Thread};
use crate::StoryContent;
use crate::news::topic;

/// A job that ended sooner than this is only counted.
const SHORTEST_TOLD: Span = Span(2 * Span::MONTH.0);
const LONGEST_LEFT_OUT: Span = Span(3 * Span::YEAR.0);

/// Folds the minor episodes, and marks each episode that repeats an earlier one that is told.
pub(super) fn fold_episodes(
    world: &World,
    story_content: &StoryContent,
    person: PersonId,
    episodes: &mut Vec<Episode>,
) {
    let named = Vec::from_iter(
        episodes
            .iter()
            .flat_map(|it| &it.entries)
            .flat_map(|(seq, _)| world.log()[*seq].people.iter().copied()),
    );
    let recurs =
        |other: &PersonId| *other != person && named.iter().filter(|it| *it == other).count() > 1;
    let is_passing = |it: &Episode| !world.log()[it.first()].people.iter().any(recurs);
    for (thread_index, thread) in story_content.threads.iter().enumerate() {
        for &chapter_kind in ChapterKind::VARIANTS {
            let own = episodes.iter_mut().filter(|it| {
                (it.thread_index(), it.chapter_kind) == (Some(thread_index), chapter_kind)
            });
            fold_minor_episodes(world, person, thread, own.collect(), is_passing);
        }
    }

    let have_same_key = |a: &Episode, b: &Episode| {
        // One firm out of town is not another.
        let is_nameless = world.log()[a.first()].place == Some(Place::OutOfTown);
        a.join_key().is_some()
            && !is_nameless
            && a.thread_index() == b.thread_index()
            && a.has_same_key(world, &world.log()[b.first()], person)
    };
    // Folded episodes are counted as "other" people, so nobody may be both named and counted, or be
    // counted twice.
    for index in (0..episodes.len()).rev() {
        if episodes[index].is_folded && episodes[index].join_key() == Some(JoinKey::Person) {
            if episodes.iter().any(|it| !it.is_folded && have_same_key(it, &episodes[index])) {
                episodes[index].is_folded = false;
            } else if episodes[..index].iter().any(|it| have_same_key(it, &episodes[index])) {
                episodes.remove(index);
            }
        }
    }
    drop_hopes_with_untold_ends(world, episodes);
    for index in 0..episodes.len() {
        let episode = &episodes[index];
        let begins_alike = |it: &Episode| {
            let kind = |it: &Episode| world.log()[it.first()].kind;
            it.join_key().is_none()
                && it.thread.is_some()
                && it.thread_index() == episode.thread_index()
                && kind(it) == kind(episode)
        };
        let mut told = episodes[..index].iter().filter(|it| !it.is_folded);
        episodes[index].is_repeat = told.any(|it| have_same_key(it, episode) || begins_alike(it));
    }
}

/// A wish for love or promotion cannot be said to have come true, if the reader never hears how.
fn drop_hopes_with_untold_ends(world: &World, episodes: &mut Vec<Episode>) {
    let told = episodes.iter().filter(|it| !it.is_folded).flat_map(|it| &it.entries);
    let told = Vec::from_iter(told.map(|(seq, _)| *seq));
    episodes.retain(|episode| {
        let (last, _) = episode.entries[episode.entries.len() - 1];
        let end = &world.log()[last];
        let is_untold = |seq: &Seq| {
            let entry = &world.log()[*seq];
            (topic(world, entry) == Topic::Love || entry.kind == world.content().kinds.promoted)
                && !told.contains(seq)
        };
        end.kind != world.content().kinds.reached_goal || !end.causes.last().is_some_and(is_untold)
    });
}

/// Folds the episodes beyond the thread's limit. A sequential thread keeps its first, last and
/// longest episodes. Any other thread keeps those with the most entries.
fn fold_minor_episodes(
    world: &World,
    person: PersonId,
    thread: &Thread,
    mut episodes: Vec<&mut Episode>,
    is_passing: impl Fn(&Episode) -> bool,
) {
    let start = |episode: &Episode| world.log()[episode.first()].minute;
    let rank = |index: usize| {
        let episode = &episodes[index];
        let next = episodes
            .get(index + 1)
            .filter(|_| episode.is_in_sequential_thread())
            .map_or(world.now(), |it| start(it));
        let (last_seq, _) = episode.entries[episode.entries.len() - 1];
        let last = world.log()[last_seq].minute;
        let length = if episode.is_open() { next } else { last } - start(episode);
        let is_an_end =
            episode.is_in_sequential_thread() && (index == 0 || index + 1 == episodes.len());
        let fullness = if episode.is_in_sequential_thread() { 0 } else { episode.entries.len() };
        Reverse((is_an_end, fullness, length))
    };
    // Without their last partner, or one whom they lost, someone would seem to have been single.
    let unions = world.people().unions_of(person).filter(|it| !it.is_parted());
    let lasting = Vec::from_iter(unions.map(|it| it.cause));
    let must_be_told = |index: &usize| {
        let mut entries = episodes[*index].entries.iter();
        entries.any(|(seq, it)| it.is_some_and(|it| it.always) || lasting.contains(seq))
    };
    let (passing, mut optional): (Vec<_>, Vec<_>) =
        (0..episodes.len()).filter(|index| !must_be_told(index)).partition(|index| {
            thread.must_recur && is_passing(episodes[*index])
                || is_fleeting(world, episodes[*index])
        });
    optional.sort_by_key(|index| rank(*index));
    for index in optional.into_iter().skip(thread.most_told).chain(passing) {
        episodes[index].is_folded = true;
    }
    // A job that is left out between two that are told may be what led from one to the other.
    for index in 1..episodes.len().saturating_sub(1) {
        let [before, own, after] = [index - 1, index, index + 1].map(|it| &*episodes[it]);
        let rank = |it: &Episode| world.log()[it.first()].about;
        let is_a_link = thread.is_sequential()
            && !before.is_folded
            && !after.is_folded
            && rank(own) != rank(before)
            && start(after) - start(own) >= LONGEST_LEFT_OUT;
        episodes[index].is_folded &= !is_a_link || is_fleeting(world, episodes[index]);
    }
}

fn is_fleeting(world: &World, episode: &Episode) -> bool {
    let (log, (last, _)) = (world.log(), episode.entries[episode.entries.len() - 1]);
    episode.is_in_sequential_thread()
        && !episode.is_open()
        && log[last].minute - log[episode.first()].minute < SHORTEST_TOLD
}
