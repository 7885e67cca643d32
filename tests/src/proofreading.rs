//! Holding what is written about a town against what happened in it.
//!
//! The checks read the finished English, and take the facts from the family graph, the census and
//! the raw log. They share no code with the `stories` crate, so that one mistake cannot pass both.

mod claims;
mod details;
mod lives;
mod names;
mod numbers;
mod papers;
mod sequence;
mod ties;
mod wording;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use kinstead_sim::{Entry, Seq, World};
use kinstead_stories::{FoundStories, Sentence, Story, biography, entry_text};

use self::ties::TieHistory;
use crate::play::STORY_CONTENT;

/// Every story there is, of every pattern.
pub fn all_stories(world: &World) -> Vec<Story> {
    FoundStories::find(world, &STORY_CONTENT)
        .best((world, &STORY_CONTENT), usize::MAX, |_, _| true)
        .collect()
}

/// Checks every story, and returns the patterns that had any.
pub fn stories(world: &World) -> Result<BTreeSet<String>, String> {
    let ties = TieHistory::replay(world)?;
    let mut misprints = Misprints::default();
    let mut patterns = BTreeSet::new();
    for story in all_stories(world) {
        misprints.reading = format!("\"{}\"", story.title);
        claims::check(world, &ties, &story, &mut misprints);
        let sentences = Vec::from_iter(&story.sentences);
        for sentence in &sentences {
            let fits = details::fits(world, sentence, &story.people);
            misprints.require(fits, "a detail that no cited entry has", &sentence.prose);
        }
        let texts = story.sentences.iter().map(|it| &it.prose).chain([&story.title]);
        names::check(world, None, texts, &mut misprints);
        sequence::check_times(world, &sentences, &mut misprints);
        wording::check_sentences(world, &sentences, &mut misprints);
        patterns.insert(story.pattern);
    }
    misprints.verdict().map(|()| patterns)
}

/// Checks the biography of everyone on record, and returns how many sentences that was.
pub fn biographies(world: &World) -> Result<usize, String> {
    let mut misprints = Misprints::default();
    let mut count = 0;
    for (id, person) in world.people().persons().iter() {
        misprints.reading = format!("the life of {} ({id:?})", person.name);
        let chapters = biography(world, &STORY_CONTENT, id);
        let (afield, sentences): (Vec<_>, Vec<_>) = chapters
            .iter()
            .flat_map(|it| it.paragraphs.iter().flatten())
            .partition(|it| cited(world, it).any(|it| kind_name(world, it) == "word_spread"));
        lives::check(world, id, &sentences, &mut misprints);
        lives::check_milestones(world, id, [&afield, &sentences], &mut misprints);
        names::check(world, Some(id), sentences.iter().map(|it| &it.prose), &mut misprints);
        sequence::check_times(world, &sentences, &mut misprints);
        sequence::check_references(world, id, &sentences, &mut misprints);
        wording::check_sentences(world, &sentences, &mut misprints);
        count += sentences.len();
    }
    misprints.verdict().map(|()| count)
}

/// Checks every entry of the log in its own words, and every edition of the paper.
pub fn records(world: &World) -> Result<(), String> {
    let mut misprints = Misprints::default();
    for (seq, entry) in world.log().since(Seq(0)) {
        misprints.reading = format!("entry {}", seq.0);
        let prose = entry_text(world, seq, None);
        names::check(world, None, [&prose], &mut misprints);
        wording::check_entry(world, entry, &prose, &mut misprints);
    }
    papers::check(world, &mut misprints);
    misprints.verdict()
}

/// What has been found wrong so far.
#[derive(Default)]
struct Misprints {
    /// The text that is being checked.
    reading: String,
    /// For each kind of misprint, how many there are, and the first.
    found: BTreeMap<String, (usize, String)>,
}

impl Misprints {
    fn require(&mut self, holds: bool, kind: &str, text: &dyn Display) {
        if !holds {
            let example = || (0, format!("in {}: {text}", self.reading));
            self.found.entry(kind.into()).or_insert_with(example).0 += 1;
        }
    }

    fn verdict(self) -> Result<(), String> {
        let lines =
            self.found.iter().map(|(kind, (count, first))| format!("{count} × {kind}, {first}"));
        lines.reduce(|all, line| format!("{all}\n{line}")).map_or(Ok(()), Err)
    }
}

fn kind_name<'a>(world: &'a World, entry: &Entry) -> &'a str {
    world.content().events.kind_names.name(entry.kind)
}

/// The entries that a sentence rests on, the main one first.
fn cited<'a>(world: &'a World, sentence: &Sentence) -> impl Iterator<Item = &'a Entry> + Clone {
    sentence.cited_entries.iter().map(|seq| &world.log()[*seq])
}
