//! Gathering a life's entries into episodes, and choosing which to fold away.

use std::cmp::Reverse;

use kinstead_sim::{Entry, News, PersonId, Seq, World};

use super::threads::{OLD_AGE, Part, Passage, Side, Thread, Tie};
use crate::Lore;
use crate::life::entries_of;
use crate::news::{news, topic};

pub(super) struct Episode<'a> {
    /// With its place in the lore. None for a notable entry that no thread has a passage for.
    pub(super) thread: Option<(usize, &'a Thread)>,
    pub(super) part: Part,
    /// In order of time; never empty.
    pub(super) entries: Vec<(Seq, Option<&'a Passage>)>,
    pub(super) is_folded: bool,
    /// Whether an earlier episode of its thread had the same person, place or town.
    pub(super) is_repeat: bool,
}

/// In order of their beginnings.
pub(super) fn episodes<'a>(world: &World, lore: &'a Lore, person: PersonId) -> Vec<Episode<'a>> {
    let mut episodes: Vec<Episode> = Vec::new();
    for seq in entries_of(world, person) {
        let entry = &world.log()[seq];
        let passages = passages_for(world, lore, entry, person);
        let joining = passages.iter().filter(|(_, it)| !it.opens).find_map(|(thread, passage)| {
            let latest =
                episodes.iter().rposition(|it| it.takes(world, thread.0, entry, person))?;
            episodes[latest].is_open().then_some((latest, *passage))
        });
        // An ending makes no sense without its beginning, unless it is one that must be told.
        let beginning =
            passages.iter().find(|(_, it)| !it.text.is_empty() && (it.always || !it.closes));
        if let Some((at, passage)) = joining {
            episodes[at].entries.extend((!passage.text.is_empty()).then_some((seq, Some(passage))));
        } else if beginning.is_some() || passages.is_empty() && news(world, entry) >= News::Notable
        {
            let (thread, passage) = beginning.copied().unzip();
            let is_repeat = thread.is_some_and(|(place, thread)| {
                thread.joined_by.is_some()
                    && episodes.iter().any(|it| it.takes(world, place, entry, person))
            });
            let part = part_for(world, thread.map(|(_, it)| it), entry, person);
            let entries = vec![(seq, passage)];
            episodes.push(Episode { thread, part, entries, is_folded: false, is_repeat });
        }
    }
    for (place, thread) in lore.threads.iter().enumerate() {
        for part in Part::ALL {
            let own = episodes
                .iter_mut()
                .filter(|it| (it.thread_place(), it.part) == (Some(place), part));
            fold_the_least(world, thread, own.collect());
        }
    }
    episodes
}

/// The chapter for an episode that begins with `entry`.
fn part_for(world: &World, thread: Option<&Thread>, entry: &Entry, person: PersonId) -> Part {
    let subject = &world.people()[person];
    let is_personal = thread.is_some_and(|it| it.joined_by == Some(Tie::Person));
    match thread.map_or(Part::of(topic(world, entry)), |it| it.chapter) {
        _ if !subject.is_adult(entry.minute) => Part::Childhood,
        Part::Fortunes if !is_personal && subject.age(entry.minute) >= OLD_AGE => Part::OldAge,
        part => part,
    }
}

/// The first that fits in each thread.
fn passages_for<'a>(
    world: &World,
    lore: &'a Lore,
    entry: &Entry,
    person: PersonId,
) -> Vec<((usize, &'a Thread), &'a Passage)> {
    let side = if entry.subject() == Some(person) { Side::Subject } else { Side::Other };
    let fits = |it: &&Passage| it.side.is_none_or(|it| it == side) && it.of.has(world, entry.kind);
    lore.threads
        .iter()
        .enumerate()
        .filter_map(|thread| Some((thread, thread.1.passages.iter().find(fits)?)))
        .collect()
}

/// Of one thing after another, the first, the last and the longest are told. Otherwise it is those
/// in which most happened.
fn fold_the_least(world: &World, thread: &Thread, mut episodes: Vec<&mut Episode>) {
    let start = |episode: &Episode| world.log()[episode.entries[0].0].minute;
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
    let is_a_must =
        |at: &usize| episodes[*at].entries.iter().any(|(_, it)| it.is_some_and(|it| it.always));
    let mut optional: Vec<usize> = (0..episodes.len()).filter(|at| !is_a_must(at)).collect();
    optional.sort_by_key(|at| rank(*at));
    optional.into_iter().skip(thread.told).for_each(|at| episodes[at].is_folded = true);
}

impl Episode<'_> {
    pub(super) fn thread_place(&self) -> Option<usize> {
        self.thread.map(|(place, _)| place)
    }

    /// Whether its thread is one thing after another, as jobs are and friendships are not.
    pub(super) fn is_in_succession(&self) -> bool {
        self.thread.is_some_and(|(_, thread)| thread.joined_by == Some(Tie::Place))
    }

    fn is_open(&self) -> bool {
        self.entries.iter().all(|(_, passage)| passage.is_some_and(|it| !it.closes))
    }

    /// Whether it is of the thread at a `place` in the lore, and shares that thread's tie with `entry`.
    fn takes(&self, world: &World, place: usize, entry: &Entry, person: PersonId) -> bool {
        let Some((_, thread)) = self.thread.filter(|(own, _)| *own == place) else { return false };
        let first = &world.log()[self.entries[0].0];
        match thread.joined_by {
            None => true,
            Some(Tie::Place) => first.place == entry.place,
            Some(Tie::Town) => first
                .place
                .zip(entry.place)
                .is_some_and(|(a, b)| world.far_town(a) == world.far_town(b)),
            Some(Tie::Person) => {
                entry.people.iter().any(|it| *it != person && first.people.contains(it))
            }
        }
    }
}
