//! Gathering a life's entries into episodes.

use kinstead_sim::{Entry, News, PersonId, Seq, World};

use super::threads::{OLD_AGE, Part, Passage, Side, Thread, Tie};
use crate::Lore;
use crate::life::{death_of, entries_of};
use crate::news::{news, topic};

pub(super) struct Episode<'a> {
    /// With its place in the lore. None for a notable entry that no thread has a passage for.
    pub(super) thread: Option<(usize, &'a Thread)>,
    pub(super) part: Part,
    /// In order of time; never empty.
    pub(super) entries: Vec<(Seq, Option<&'a Passage>)>,
    pub(super) is_folded: bool,
    /// Whether an earlier episode that is told had the same thread and person, place or town.
    pub(super) is_repeat: bool,
}

/// A passage that fits an entry, with its thread and that thread's place in the lore.
type Fit<'a> = ((usize, &'a Thread), &'a Passage);

/// One person's episodes so far, in order of their beginnings.
struct Life<'w, 'a> {
    world: &'w World,
    person: PersonId,
    episodes: Vec<Episode<'a>>,
}

/// In order of their beginnings, with none folded yet.
pub(super) fn episodes<'a>(world: &World, lore: &'a Lore, person: PersonId) -> Vec<Episode<'a>> {
    let mut life = Life { world, person, episodes: Vec::new() };
    let mut gathered = Vec::new();
    // A child who is born after its father's death still belongs in the list of his children.
    let death = death_of(world, person);
    let is_posthumous = |seq: &Seq| death.is_some_and(|death| death < *seq);
    let posthumous = world.log().of(person).iter().copied().filter(is_posthumous);
    for seq in entries_of(world, person).into_iter().chain(posthumous) {
        let fits = passages_for(world, lore, &world.log()[seq], person);
        if let Some(fit) = fits.iter().find(|(_, passage)| passage.gathered) {
            gathered.push((seq, *fit));
        } else if !is_posthumous(&seq) {
            life.add(seq, &fits);
        }
    }
    gathered.into_iter().rev().for_each(|(seq, fit)| life.gather(seq, fit));
    life.episodes.sort_by_key(Episode::first);
    life.episodes
}

/// The first that fits in each thread. An entry goes by its effects only if no passage has its id.
fn passages_for<'a>(
    world: &World,
    lore: &'a Lore,
    entry: &Entry,
    person: PersonId,
) -> Vec<Fit<'a>> {
    let side = if entry.subject() == Some(person) { Side::Subject } else { Side::Other };
    let has_id = |passage: &Passage| passage.of.has_id(world, entry.kind);
    let goes_by_id = lore.threads.iter().flat_map(|thread| &thread.passages).any(has_id);
    let fits = |it: &&Passage| {
        it.side.is_none_or(|it| it == side)
            && if goes_by_id { has_id(it) } else { it.of.selects(world, entry) }
    };
    lore.threads
        .iter()
        .enumerate()
        .filter_map(|thread| Some((thread, thread.1.passages.iter().find(fits)?)))
        .collect()
}

impl<'a> Life<'_, 'a> {
    fn add(&mut self, seq: Seq, fits: &[Fit<'a>]) {
        let (world, entry) = (self.world, &self.world.log()[seq]);
        let joinable = fits.iter().filter_map(|fit| Some((self.open_episode(entry, *fit)?, fit.1)));
        if let Some((at, passage)) = joinable.max_by_key(|(at, _)| *at) {
            let entries = &mut self.episodes[at].entries;
            let is_ruled_out =
                entries.iter().any(|(seq, _)| passage.unless.selects(world, &world.log()[*seq]));
            if !passage.text.is_empty() && !is_ruled_out {
                entries.push((seq, Some(passage)));
            }
            return;
        }
        // A sequel makes no sense without its beginning, unless it is one that must be told.
        let can_begin =
            |it: &Passage| !it.text.is_empty() && (it.always || !it.closes && !it.caused);
        let beginning = fits.iter().copied().find(|(_, passage)| can_begin(passage));
        if beginning.is_some() || fits.is_empty() && news(world, entry) >= News::Notable {
            self.begin(seq, beginning);
        }
    }

    /// The place of the episode that an entry would carry on.
    fn open_episode(&self, entry: &Entry, ((place, thread), passage): Fit) -> Option<usize> {
        if passage.opens {
            return None;
        }
        // Of one thing after another, each ends the one before.
        let is_candidate = |episode: &Episode| {
            episode.thread_place() == Some(place)
                && (thread.is_succession() || episode.shares_tie(self.world, entry, self.person))
                && (!passage.caused
                    || episode.entries.iter().any(|it| entry.causes.contains(&it.0)))
        };
        let at = self.episodes.iter().rposition(is_candidate)?;
        let episode = &self.episodes[at];
        (episode.is_open() && episode.shares_tie(self.world, entry, self.person)).then_some(at)
    }

    /// Puts an entry with the later ones like it, or else in the last episode that began before it,
    /// even if that has ended.
    fn gather(&mut self, seq: Seq, fit @ ((place, _), passage): Fit<'a>) {
        let entry = &self.world.log()[seq];
        let last_where = |test: &dyn Fn(&Episode) -> bool| {
            self.episodes.iter().rposition(|it| {
                it.thread_place() == Some(place)
                    && it.shares_tie(self.world, entry, self.person)
                    && test(it)
            })
        };
        let found = last_where(&|it| it.entries_of(passage).next().is_some())
            .or_else(|| last_where(&|it| it.first() < seq));
        let Some(at) = found else { return self.begin(seq, Some(fit)) };
        let entries = &mut self.episodes[at].entries;
        entries.insert(entries.partition_point(|it| it.0 < seq), (seq, Some(passage)));
    }

    fn begin(&mut self, seq: Seq, fit: Option<Fit<'a>>) {
        let (thread, passage) = fit.unzip();
        let part = self.part_for(thread.map(|(_, it)| it), &self.world.log()[seq]);
        let entries = vec![(seq, passage)];
        self.episodes.push(Episode { thread, part, entries, is_folded: false, is_repeat: false });
    }

    /// The chapter for an episode that begins with `entry`.
    fn part_for(&self, thread: Option<&Thread>, entry: &Entry) -> Part {
        let subject = &self.world.people()[self.person];
        let is_personal = thread.is_some_and(|it| it.joined_by == Some(Tie::Person));
        match thread.map_or(Part::of(topic(self.world, entry)), |it| it.chapter) {
            _ if !subject.is_adult(entry.minute) => Part::Childhood,
            Part::Fortunes if !is_personal && subject.age(entry.minute) >= OLD_AGE => Part::OldAge,
            part => part,
        }
    }
}

impl Episode<'_> {
    pub(super) fn first(&self) -> Seq {
        self.entries[0].0
    }

    /// Its first entry but for any that were gathered into it from before.
    pub(super) fn opening(&self) -> Option<Seq> {
        self.entries.iter().find(|(_, it)| !it.is_some_and(|it| it.gathered)).map(|(seq, _)| *seq)
    }

    pub(super) fn thread_place(&self) -> Option<usize> {
        self.thread.map(|(place, _)| place)
    }

    pub(super) fn tie(&self) -> Option<Tie> {
        self.thread.and_then(|(_, thread)| thread.joined_by)
    }

    pub(super) fn is_in_succession(&self) -> bool {
        self.thread.is_some_and(|(_, thread)| thread.is_succession())
    }

    pub(super) fn is_open(&self) -> bool {
        self.entries.iter().all(|(_, passage)| passage.is_some_and(|it| !it.closes))
    }

    /// Those of its entries that one passage tells.
    pub(super) fn entries_of(&self, passage: &Passage) -> impl Iterator<Item = Seq> {
        let own = self
            .entries
            .iter()
            .filter(move |(_, it)| it.is_some_and(|it| std::ptr::eq(it, passage)));
        own.map(|(seq, _)| *seq)
    }

    /// Whether `entry` has the person, place or town that its thread is joined by.
    pub(super) fn shares_tie(&self, world: &World, entry: &Entry, person: PersonId) -> bool {
        let first = &world.log()[self.first()];
        let town = |entry: &Entry| entry.place.map(|place| world.far_town(place));
        match self.tie() {
            None => true,
            Some(Tie::Place) => first.place == entry.place,
            Some(Tie::Town) => town(first) == town(entry),
            Some(Tie::Person) => {
                entry.people.iter().any(|it| *it != person && first.people.contains(it))
            }
        }
    }
}
