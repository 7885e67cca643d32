//! Gathering a life's entries into episodes.

use kinstead_sim::{About, Entry, Newsworthiness, PersonId, Seq, World};

use super::hopes::hopes;
use super::threads::{ChapterKind, JoinKey, OLD_AGE, Passage, Thread, Viewpoint};
use crate::StoryContent;
use crate::life_story::{death_of, entries_of};
use crate::news::{news_level, topic};
use crate::particulars::is_a_post_taken;

/// The entries of one job, one friendship or the like, each with the passage that tells it.
pub(super) struct Episode<'a> {
    /// The thread, with its index in the story content. A notable entry that no thread has a
    /// passage for has no thread.
    pub(super) thread: Option<(usize, &'a Thread)>,
    pub(super) chapter_kind: ChapterKind,
    /// The entries are in order of time, and there is at least one.
    pub(super) entries: Vec<(Seq, Option<&'a Passage>)>,
    pub(super) is_folded: bool,
    /// Whether an earlier episode that is told had the same thread and person, place or town.
    pub(super) is_repeat: bool,
}

/// A passage that matches an entry, with its thread and that thread's index in the story content.
#[derive(Clone, Copy)]
struct PassageMatch<'a> {
    thread_index: usize,
    thread: &'a Thread,
    passage: &'a Passage,
}

/// Collects one person's episodes, in the order in which they began.
struct EpisodeBuilder<'w, 'a> {
    world: &'w World,
    person: PersonId,
    episodes: Vec<Episode<'a>>,
}

/// Returns a person's episodes in the order in which they began, with none folded yet.
pub(super) fn collect_episodes<'a>(
    world: &World,
    story_content: &'a StoryContent,
    person: PersonId,
) -> Vec<Episode<'a>> {
    let mut builder = EpisodeBuilder { world, person, episodes: Vec::new() };
    let mut gathered = Vec::new();
    // A child who is born after its father's death still belongs in the list of his children.
    let death = death_of(world, person);
    let is_posthumous = |seq: &Seq| death.is_some_and(|death| death < *seq);
    let posthumous = world.log().of(person).iter().copied().filter(is_posthumous);
    for seq in entries_of(world, person).into_iter().chain(posthumous) {
        if world.goal_in(&world.log()[seq]).is_some() || only_regains_a_rank(world, seq) {
            continue;
        }
        let matches = passages_for(world, story_content, &world.log()[seq], person);
        if let Some(matched) = matches.iter().find(|it| it.passage.gathered) {
            gathered.push((seq, *matched));
        } else if !is_posthumous(&seq) {
            builder.add(seq, &matches);
        }
    }
    for (seq, matched) in gathered.into_iter().rev() {
        builder.gather(seq, matched);
    }
    // A childhood friendship that went on into adult life is told with that.
    for episode in
        builder.episodes.iter_mut().filter(|it| it.chapter_kind == ChapterKind::Childhood)
    {
        let (last, _) = episode.entries[episode.entries.len() - 1];
        if let Some((_, thread)) =
            episode.thread.filter(|_| world.people()[person].is_adult(world.log()[last].minute))
        {
            episode.chapter_kind = thread.chapter;
        }
    }
    builder.episodes.extend(hopes(world, story_content, person));
    builder.episodes.sort_by_key(Episode::first);
    builder.episodes
}

/// Rising to a rank that was held before is no step forward, and is told only if it is where a career ends.
fn only_regains_a_rank(world: &World, seq: Seq) -> bool {
    let (log, entry) = (world.log(), &world.log()[seq]);
    let rank = |it: &Entry| match it.about {
        Some(About::Rank(rank)) => Some(&world.content().careers.ranks[rank]),
        _ => None,
    };
    let is_as_high = |earlier: &Seq| {
        let ranks = rank(&log[*earlier]).zip(rank(entry));
        is_a_post_taken(world, *earlier)
            && ranks.is_some_and(|(held, new)| held.job == new.job && held.step >= new.step)
    };
    entry.kind == world.content().kinds.promoted
        && log.of(entry.people[0]).iter().take_while(|it| **it < seq).any(is_as_high)
        && log.of(entry.people[0]).iter().any(|it| {
            *it > seq && log[*it].subject() == entry.subject() && is_a_post_taken(world, *it)
        })
}

/// Returns the first matching passage of each thread. An entry is matched by its effects only if no
/// passage names its id.
fn passages_for<'a>(
    world: &World,
    story_content: &'a StoryContent,
    entry: &Entry,
    person: PersonId,
) -> Vec<PassageMatch<'a>> {
    let is_theirs = |viewpoint| match viewpoint {
        Viewpoint::Subject => entry.subject() == Some(person),
        Viewpoint::Second => entry.people.get(1) == Some(&person),
        Viewpoint::Other => entry.subject() != Some(person),
    };
    let has_id = |passage: &Passage| passage.of.has_id(world, entry.kind);
    let goes_by_id = story_content.threads.iter().flat_map(|thread| &thread.passages).any(has_id);
    let matches = |it: &&Passage| {
        it.viewpoint.is_none_or(is_theirs)
            && if goes_by_id { has_id(it) } else { it.of.selects(world, entry) }
    };
    story_content
        .threads
        .iter()
        .enumerate()
        .filter_map(|(thread_index, thread)| {
            let passage = thread.passages.iter().find(matches)?;
            Some(PassageMatch { thread_index, thread, passage })
        })
        .collect()
}

impl<'a> EpisodeBuilder<'_, 'a> {
    fn add(&mut self, seq: Seq, matches: &[PassageMatch<'a>]) {
        let world = self.world;
        let entry = &self.world.log()[seq];
        let joinable = matches
            .iter()
            .filter_map(|matched| Some((self.open_episode(entry, *matched)?, matched.passage)));
        if let Some((index, passage)) = joinable.max_by_key(|(index, _)| *index) {
            let entries = &mut self.episodes[index].entries;
            let is_ruled_out =
                entries.iter().any(|(seq, _)| passage.unless.selects(world, &world.log()[*seq]));
            entries.retain(|(earlier, told)| {
                let stood = entry.minute - world.log()[*earlier].minute;
                !passage.closes || told.is_none_or(|it| it.must_stand <= stood)
            });
            if !passage.text.is_empty() && !is_ruled_out {
                entries.push((seq, Some(passage)));
            }
            return;
        }
        // A sequel makes no sense without its beginning, unless it is one that must be told.
        let can_begin =
            |it: &Passage| !it.text.is_empty() && (it.always || !it.closes && !it.caused);
        let beginning = matches.iter().copied().find(|it| can_begin(it.passage));
        if beginning.is_some()
            || matches.is_empty() && news_level(world, entry) >= Newsworthiness::Notable
        {
            self.begin(seq, beginning);
        }
    }

    /// Returns the index of the open episode that an entry would continue.
    fn open_episode(&self, entry: &Entry, matched: PassageMatch) -> Option<usize> {
        let PassageMatch { thread_index, thread, passage } = matched;
        if passage.opens {
            return None;
        }
        // In a sequential thread each episode ends the one before, so only the latest can be
        // continued.
        let is_candidate = |episode: &Episode| {
            episode.thread_index() == Some(thread_index)
                && (thread.is_sequential() || episode.has_same_key(self.world, entry, self.person))
                && (!passage.caused
                    || episode.entries.iter().any(|(seq, _)| {
                        entry.follows_from(*seq)
                            || entry
                                .causes
                                .iter()
                                .any(|it| self.world.log()[*it].causes.contains(seq))
                    }))
        };
        let index = self.episodes.iter().rposition(is_candidate)?;
        let episode = &self.episodes[index];
        (episode.is_open() && episode.has_same_key(self.world, entry, self.person)).then_some(index)
    }

    /// Adds an entry to the episode that has later entries of the same passage, or else to the last
    /// episode that began before it, even if that has ended.
    fn gather(&mut self, seq: Seq, matched: PassageMatch<'a>) {
        let PassageMatch { thread_index, passage, .. } = matched;
        let entry = &self.world.log()[seq];
        let last_where = |test: &dyn Fn(&Episode) -> bool| {
            self.episodes.iter().rposition(|it| {
                it.thread_index() == Some(thread_index)
                    && it.has_same_key(self.world, entry, self.person)
                    && test(it)
            })
        };
        let found = last_where(&|it| it.entries_of(passage).next().is_some())
            .or_else(|| last_where(&|it| it.first() < seq));
        let Some(index) = found else { return self.begin(seq, Some(matched)) };
        let entries = &mut self.episodes[index].entries;
        entries.insert(entries.partition_point(|(other, _)| *other < seq), (seq, Some(passage)));
    }

    fn begin(&mut self, seq: Seq, matched: Option<PassageMatch<'a>>) {
        let thread = matched.map(|it| (it.thread_index, it.thread));
        let passage = matched.map(|it| it.passage);
        let chapter_kind = self.chapter_for(matched.map(|it| it.thread), &self.world.log()[seq]);
        let entries = vec![(seq, passage)];
        self.episodes.push(Episode {
            thread,
            chapter_kind,
            entries,
            is_folded: false,
            is_repeat: false,
        });
    }

    /// Chooses the chapter for an episode that begins with `entry`.
    fn chapter_for(&self, thread: Option<&Thread>, entry: &Entry) -> ChapterKind {
        let subject = &self.world.people()[self.person];
        let is_personal = thread.is_some_and(|it| it.joined_by == Some(JoinKey::Person));
        match thread.map_or(ChapterKind::for_topic(topic(self.world, entry)), |it| it.chapter) {
            _ if !subject.is_adult(entry.minute) => ChapterKind::Childhood,
            ChapterKind::Fortunes if !is_personal && subject.age(entry.minute) >= OLD_AGE => {
                ChapterKind::OldAge
            }
            chapter_kind => chapter_kind,
        }
    }
}

impl Episode<'_> {
    pub(super) fn first(&self) -> Seq {
        let (seq, _) = self.entries[0];
        seq
    }

    /// Returns the episode's first entry, not counting earlier ones that were gathered into it.
    pub(super) fn opening(&self) -> Option<Seq> {
        self.entries.iter().find(|(_, it)| !it.is_some_and(|it| it.gathered)).map(|(seq, _)| *seq)
    }

    pub(super) fn thread_index(&self) -> Option<usize> {
        self.thread.map(|(index, _)| index)
    }

    pub(super) fn join_key(&self) -> Option<JoinKey> {
        self.thread.and_then(|(_, thread)| thread.joined_by)
    }

    pub(super) fn is_in_sequential_thread(&self) -> bool {
        self.thread.is_some_and(|(_, thread)| thread.is_sequential())
    }

    pub(super) fn is_open(&self) -> bool {
        self.entries.iter().all(|(_, passage)| passage.is_some_and(|it| !it.closes))
    }

    /// Returns the episode's entries that `passage` tells.
    pub(super) fn entries_of(&self, passage: &Passage) -> impl Iterator<Item = Seq> {
        let own = self
            .entries
            .iter()
            .filter(move |(_, it)| it.is_some_and(|it| std::ptr::eq(it, passage)));
        own.map(|(seq, _)| *seq)
    }

    /// Whether `entry` has the person, place or town that identifies this episode within its
    /// thread.
    pub(super) fn has_same_key(&self, world: &World, entry: &Entry, person: PersonId) -> bool {
        let first = &world.log()[self.first()];
        let town = |entry: &Entry| entry.place.map(|place| world.far_town(place));
        match self.join_key() {
            None => true,
            Some(JoinKey::Place) => first.place == entry.place,
            Some(JoinKey::Town) => town(first) == town(entry),
            Some(JoinKey::Person) => {
                entry.people.iter().any(|it| *it != person && first.people.contains(it))
            }
        }
    }
}
