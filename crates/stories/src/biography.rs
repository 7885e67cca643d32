//! A life as prose, in chapters.
//!
//! A *thread* is one strand of life, such as jobs or friendships. Its entries are gathered into
//! *episodes*: one job, one friendship. The episodes that matter most are told, a *passage* for each
//! entry, and the others are folded into a count.

mod episodes;
mod folding;
mod narrator;
mod threads;

use kinstead_sim::{PersonId, World};

use self::episodes::{Episode, episodes};
use self::folding::fold;
use self::narrator::Narrator;
use self::threads::Part;
pub(crate) use self::threads::Thread;
use crate::namesakes::tell_namesakes_apart;
use crate::{Lore, Sentence};

/// A paragraph ends with the first episode that brings it to so many sentences.
const PARAGRAPH: usize = 4;

#[derive(Clone, Debug)]
pub struct Chapter {
    pub title: &'static str,
    pub paragraphs: Vec<Vec<Sentence>>,
}

/// Only the chapters that have anything in them.
pub fn biography(world: &World, lore: &Lore, person: PersonId) -> Vec<Chapter> {
    let mut episodes = episodes(world, lore, person);
    fold(world, lore, person, &mut episodes);
    let mut narrator = Narrator::new(world, person);
    let chapter = |part: Part| {
        let mut own: Vec<&Episode> = episodes.iter().filter(|it| it.part == part).collect();
        // Fortunes have little to do with each other, and read better by subject than by date.
        if part == Part::Fortunes {
            own.sort_by_key(|episode| episode.thread.map(|(place, _)| place));
        }
        if part == Part::Love {
            narrator.name_earlier_children();
        }
        let paragraphs = narrate(&mut narrator, &own);
        let title = part.title(&world.people()[person], world.now());
        (!paragraphs.is_empty()).then_some(Chapter { title, paragraphs })
    };
    let mut chapters = Vec::from_iter(Part::ALL.into_iter().filter_map(chapter));
    let sentences = chapters.iter_mut().flat_map(|it| it.paragraphs.iter_mut().flatten());
    tell_namesakes_apart(world, Some(person), sentences.map(|it| &mut it.prose));
    chapters
}

fn narrate(narrator: &mut Narrator, episodes: &[&Episode]) -> Vec<Vec<Sentence>> {
    let (mut paragraphs, mut folded) = (Vec::new(), Vec::<&Episode>::new());
    for (place, episode) in episodes.iter().copied().enumerate() {
        if episode.is_folded {
            folded.push(episode);
        } else {
            narrator.tell(episode);
        }
        // Folded episodes are counted up before the next of their thread is told, if the thread is
        // one thing after another, and otherwise after its last.
        let is_akin = |other: &&Episode| other.thread_place() == episode.thread_place();
        let next = episodes[place + 1..].iter().copied().find(is_akin);
        if next.is_none_or(|next| !next.is_folded && next.is_in_succession()) {
            narrator.fold(&folded.extract_if(.., |it| is_akin(it)).collect::<Vec<_>>());
        }
        let changes_subject = next.is_none() && episode.part == Part::Fortunes;
        if narrator.sentences() >= if changes_subject { PARAGRAPH / 2 } else { PARAGRAPH } {
            paragraphs.push(narrator.end_paragraph());
        }
    }
    match (narrator.end_paragraph(), paragraphs.last_mut()) {
        (rest, Some(last)) if rest.len() <= 1 => last.extend(rest),
        (rest, _) => paragraphs.extend(Some(rest).filter(|it| !it.is_empty())),
    }
    paragraphs
}
