//! Choosing which episodes of a life are only counted.

use std::cmp::Reverse;

use kinstead_sim::{PersonId, World};

use super::episodes::Episode;
use super::threads::{Part, Thread, Tie};
use crate::Lore;

/// Folds the lesser episodes, and marks the told ones that take up an earlier told one again.
pub(super) fn fold(world: &World, lore: &Lore, person: PersonId, episodes: &mut Vec<Episode>) {
    for (place, thread) in lore.threads.iter().enumerate() {
        for part in Part::ALL {
            let own = episodes
                .iter_mut()
                .filter(|it| (it.thread_place(), it.part) == (Some(place), part));
            fold_the_least(world, person, thread, own.collect());
        }
    }

    let are_tied = |a: &Episode, b: &Episode| {
        a.tie().is_some()
            && a.thread_place() == b.thread_place()
            && a.shares_tie(world, &world.log()[b.first()], person)
    };
    // What is folded is counted as other people, so nobody may be both told and counted, or be
    // counted twice.
    for at in (0..episodes.len()).rev() {
        if episodes[at].is_folded && episodes[at].tie() == Some(Tie::Person) {
            if episodes.iter().any(|it| !it.is_folded && are_tied(it, &episodes[at])) {
                episodes[at].is_folded = false;
            } else if episodes[..at].iter().any(|it| are_tied(it, &episodes[at])) {
                episodes.remove(at);
            }
        }
    }
    for at in 0..episodes.len() {
        episodes[at].is_repeat =
            episodes[..at].iter().any(|it| !it.is_folded && are_tied(it, &episodes[at]));
    }
}

/// Of one thing after another, the first, the last and the longest are told. Otherwise it is those
/// in which most happened.
fn fold_the_least(
    world: &World,
    person: PersonId,
    thread: &Thread,
    mut episodes: Vec<&mut Episode>,
) {
    let start = |episode: &Episode| world.log()[episode.first()].minute;
    let rank = |at: usize| {
        let episode = &episodes[at];
        let next = episodes
            .get(at + 1)
            .filter(|_| episode.is_in_succession())
            .map_or(world.now(), |it| start(it));
        let last = world.log()[episode.entries[episode.entries.len() - 1].0].minute;
        let length = if episode.is_open() { next } else { last } - start(episode);
        let is_an_end = episode.is_in_succession() && (at == 0 || at + 1 == episodes.len());
        let fullness = if episode.is_in_succession() { 0 } else { episode.entries.len() };
        Reverse((is_an_end, fullness, length))
    };
    // Without their present partner, someone would seem to be single.
    let present_union = world.people().union(person).map(|union| union.cause);
    let is_a_must = |at: &usize| {
        let mut entries = episodes[*at].entries.iter();
        entries.any(|(seq, it)| it.is_some_and(|it| it.always) || Some(*seq) == present_union)
    };
    let mut optional: Vec<usize> = (0..episodes.len()).filter(|at| !is_a_must(at)).collect();
    optional.sort_by_key(|at| rank(*at));
    optional.into_iter().skip(thread.told).for_each(|at| episodes[at].is_folded = true);
}
