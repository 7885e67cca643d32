//! A life as prose, in chapters.
//!
//! A *thread* is one strand of life, such as jobs or friendships. Its entries are gathered into
//! *episodes*: one job, one friendship. The episodes that matter most are told, with a *passage*
//! for each entry. The others are *folded*, which means that they are only counted. A few goals have a chapter of
//! their own, each with what came of it.

mod afield;
mod episodes;
mod folding;
mod hopes;
mod narrator;
mod phrases;
mod threads;
mod ties;

use kinstead_sim::{PersonId, World};
use strum::VariantArray;

use self::episodes::{Episode, collect_episodes};
use self::folding::fold_episodes;
use self::narrator::Narrator;
use self::threads::ChapterKind;
pub(crate) use self::threads::Thread;
use crate::namesakes::disambiguate_names;
use crate::{Sentence, StoryContent};

/// A paragraph ends with the first episode that brings it to this many sentences.
const SENTENCES_PER_PARAGRAPH: usize = 4;

/// One chapter of a biography.
#[derive(Clone, Debug)]
pub struct Chapter {
    pub title: &'static str,
    pub paragraphs: Vec<Vec<Sentence>>,
}

/// Writes a person's biography. Chapters with nothing in them are left out.
pub fn biography(world: &World, story_content: &StoryContent, person: PersonId) -> Vec<Chapter> {
    let mut episodes = collect_episodes(world, story_content, person);
    ties::keep_one_story_each(world, person, &mut episodes);
    fold_episodes(world, story_content, person, &mut episodes);
    let mut narrator = Narrator::new(world, person);
    let afield = afield::earlier_life(world, person);
    let has_no_earlier_life = afield.is_empty();
    let chapter = |chapter_kind: ChapterKind| {
        let own: Vec<&Episode> =
            episodes.iter().filter(|it| it.chapter_kind == chapter_kind).collect();
        if chapter_kind == ChapterKind::Love && has_no_earlier_life {
            narrator.name_earlier_children();
        }
        let paragraphs = narrate(&mut narrator, &own);
        let title = chapter_kind.title(&world.people()[person], world.now());
        (!paragraphs.is_empty()).then_some(Chapter { title, paragraphs })
    };
    let first = (!has_no_earlier_life)
        .then_some(Chapter { title: "Far from here", paragraphs: vec![afield] });
    let mut chapters = Vec::from_iter(
        first.into_iter().chain(ChapterKind::VARIANTS.iter().copied().filter_map(chapter)),
    );
    let sentences = chapters.iter_mut().flat_map(|it| it.paragraphs.iter_mut().flatten());
    disambiguate_names(world, Some(person), sentences.map(|it| &mut it.prose));
    chapters
}

fn narrate(narrator: &mut Narrator, episodes: &[&Episode]) -> Vec<Vec<Sentence>> {
    let mut paragraphs = Vec::new();
    let mut folded = Vec::<&Episode>::new();
    for (index, episode) in episodes.iter().copied().enumerate() {
        if episode.is_folded {
            folded.push(episode);
        } else {
            narrator.tell(episode);
        }
        // In a sequential thread, such as jobs, folded episodes are counted just before the next
        // one that is told. In any other thread they are counted after its last episode.
        let is_same_thread = |other: &&Episode| other.thread_index() == episode.thread_index();
        let next = episodes[index + 1..].iter().copied().find(is_same_thread);
        if next.is_none_or(|next| !next.is_folded && next.is_in_sequential_thread()) {
            let are_all = episodes.iter().filter(|it| is_same_thread(it)).all(|it| it.is_folded);
            narrator.tell_folded(
                &Vec::from_iter(folded.extract_if(.., |it| is_same_thread(it))),
                are_all,
            );
        }
        if narrator.sentence_count() >= SENTENCES_PER_PARAGRAPH {
            paragraphs.push(narrator.end_paragraph());
        }
    }
    match (narrator.end_paragraph(), paragraphs.last_mut()) {
        (rest, Some(last)) if rest.len() <= 1 => last.extend(rest),
        (rest, _) if rest.is_empty() => {}
        (rest, _) => paragraphs.push(rest),
    }
    paragraphs
}
