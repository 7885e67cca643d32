//! What people hold for and against a politician, and how they came to know it.

use std::collections::BTreeMap;

use kinstead_foundation::{Key, Minute, PersonId, Seq};
use kinstead_records::Persist;

use crate::Politician;

/// A new opinion pushes out the lightest beyond so many.
const MOST_HELD: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = OpinionSource)]
pub enum Source {
    Lived,
    /// Someone close to them, who lived it, has told them.
    Told,
    Read,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Opinion {
    /// The key of what kind of thing it was.
    pub matter: Key,
    pub of: Politician,
    /// What happened, and when.
    pub entry: Seq,
    pub since: Minute,
    pub source: Source,
}

/// All that one politician was found to have done in one matter, in one month.
#[derive(Clone, Copy, Debug, Persist)]
pub struct PrintedStory {
    /// That of the first case, as a reader holds it.
    pub opinion: Opinion,
    pub people: u32,
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Opinions {
    held: BTreeMap<PersonId, Vec<Opinion>>,
}

impl Source {
    pub const NAMES: [(&str, Self); 3] =
        [("lived", Self::Lived), ("told", Self::Told), ("read", Self::Read)];
}

impl Opinions {
    pub fn of(&self, person: PersonId) -> &[Opinion] {
        self.held.get(&person).map_or(&[], Vec::as_slice)
    }

    pub fn all(&self) -> impl Iterator<Item = (PersonId, &Opinion)> {
        self.held.iter().flat_map(|(person, held)| held.iter().map(|it| (*person, it)))
    }

    /// Whether it is of something that they have neither lived nor been told.
    pub fn is_news(&self, person: PersonId, opinion: &Opinion) -> bool {
        self.of(person).iter().all(|it| it.entry != opinion.entry)
    }

    pub fn add(&mut self, person: PersonId, opinion: Opinion, weight: impl Fn(&Opinion) -> f32) {
        if !self.is_news(person, &opinion) {
            return;
        }
        let held = self.held.entry(person).or_default();
        held.push(opinion);
        // Which of equals is dropped must not go by the order in which they were heard.
        held.sort_by(|a, b| weight(b).total_cmp(&weight(a)).then(a.entry.cmp(&b.entry)));
        held.truncate(MOST_HELD);
    }

    pub fn retain(&mut self, is_kept: impl Fn(PersonId, &Opinion) -> bool) {
        self.held.retain(|person, held| {
            held.retain(|it| is_kept(*person, it));
            !held.is_empty()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_heaviest_are_kept_and_nobody_is_told_what_they_lived() {
        let opinion = |entry, source| Opinion {
            matter: Key(0),
            of: Politician::Player,
            entry: Seq(entry),
            since: Minute(0),
            source,
        };
        let (mut opinions, ann) = (Opinions::default(), PersonId(0));
        for source in [Source::Lived, Source::Told] {
            (0..12).for_each(|it| opinions.add(ann, opinion(it, source), |it| it.entry.0 as f32));
        }
        let kept = Vec::from_iter((4..12).rev().map(|it| opinion(it, Source::Lived)));
        assert_eq!(opinions.of(ann), kept);
    }
}
