//! Wording episodes one after another, mindful of what has just been said.

use std::mem;

use kinstead_sim::{Entry, Kinship, Minute, PersonId, Piece, Place, Seq, Span, Template, World};

use super::episodes::Episode;
use super::threads::Passage;
use crate::life::{birth_of, death_of, entries_of};
use crate::remembrance::survivors;
use crate::telling::{Teller, in_turn};
use crate::{Prose, Sentence, counted, tell, timing};

/// A longer gap is not counted from the sentence before, but given its year.
const LONGEST_GAP: Span = Span(12 * Span::YEAR.0);
/// The place of `when` among a passage's own gaps.
const WHEN: Piece = Piece::Own(0);

pub(super) struct Narrator<'a> {
    world: &'a World,
    person: PersonId,
    paragraph: Vec<Sentence>,
    /// Those named in this paragraph.
    familiar: Vec<PersonId>,
    setting: Option<Place>,
    /// When the last sentence was set, if it said, and how many in a row have counted from another.
    clock: Option<(Minute, u8)>,
    /// The lists of wordings that have been drawn on, so that each is gone through in turn.
    used: Vec<*const Template>,
}

impl<'a> Narrator<'a> {
    pub(super) fn new(world: &'a World, person: PersonId) -> Self {
        Self {
            world,
            person,
            paragraph: Vec::new(),
            familiar: Vec::new(),
            setting: None,
            clock: None,
            used: Vec::new(),
        }
    }

    pub(super) fn sentences(&self) -> usize {
        self.paragraph.len()
    }

    pub(super) fn end_paragraph(&mut self) -> Vec<Sentence> {
        (self.familiar, self.clock) = Default::default();
        mem::take(&mut self.paragraph)
    }

    pub(super) fn tell(&mut self, episode: &Episode) {
        let world = self.world;
        for (seq, passage) in episode.entries.iter().copied() {
            // A passage's wordings were written for the ids that it names, and may not be true of
            // another event that has the same effect.
            let is_worded = |it: &Passage, seq: Seq| it.of.has_id(world, world.log()[seq].kind);
            if let Some(passage) = passage.filter(|it| is_worded(it, seq)) {
                let alike = Vec::from_iter(
                    episode.entries_of(passage).filter(|it| is_worded(passage, *it)),
                );
                let is_again = episode.is_repeat && Some(seq) == episode.opening()
                    || self.has_unlogged_siblings(&world.log()[seq]);
                if alike.last() == Some(&seq) {
                    self.tell_passage(passage, &alike, is_again);
                }
            } else {
                self.tell_in_its_own_words(seq);
            }
            if death_of(world, self.person) == Some(seq) {
                let survivors = survivors(world, self.person, "was survived by");
                self.paragraph.extend(survivors.map(|it| it.citing([seq])));
            }
        }
    }

    /// Counts up some episodes of one thread.
    pub(super) fn fold(&mut self, episodes: &[&Episode]) {
        if let Some((_, thread)) = episodes.first().and_then(|it| it.thread) {
            let openings: Vec<Seq> = episodes.iter().map(|it| it.first()).collect();
            self.say(&thread.folded, &[], &openings);
            self.clock = None;
        }
    }

    /// Those whose births were never logged, and so belong to no episode.
    pub(super) fn name_earlier_children(&mut self) {
        let (world, log, people) = (self.world, self.world.log(), self.world.people());
        let mut children = people.children(self.person).to_vec();
        children.retain(|child| birth_of(world, *child).is_none());
        let Some(youngest) = children.last().map(|it| &people[*it]) else { return };
        let mut entries = entries_of(world, self.person).into_iter();
        let Some(first) = entries.find(|seq| log[*seq].minute >= youngest.born) else { return };

        let (year, name) = (log[first].minute.date().year, &people[self.person].name.given);
        let had = match children.len() {
            1 => youngest.sex.choose("a daughter,", "a son,").into(),
            count => counted(count, "child", "children") + ":",
        };
        let names = Prose::list(children.iter().map(|it| Prose::default().given_name(world, *it)));
        let prose = Prose::new(format!("By {year} {name} had {had} ")).then(names).text(".");
        self.familiar.extend(children);
        self.paragraph.push(prose.citing([first]));
    }

    /// Whether an entry is the birth of their child, to a couple who came with children already.
    fn has_unlogged_siblings(&self, entry: &Entry) -> bool {
        let (world, people) = (self.world, self.world.people());
        let is_unlogged_sibling = |child: &PersonId| {
            birth_of(world, *child).is_none()
                && people[*child].parents().eq(people[entry.people[0]].parents())
        };
        entry.kind == world.content().kinds.born
            && people.children(self.person).iter().any(is_unlogged_sibling)
    }

    fn tell_in_its_own_words(&mut self, seq: Seq) {
        let year = self.world.log()[seq].minute.date().year;
        let prose = tell(self.world, seq, Some(self.person)).text(format!(" That was in {year}."));
        self.familiar.extend(prose.people());
        self.paragraph.push(prose.citing([seq]));
        self.clock = None;
    }

    fn tell_passage(&mut self, passage: &Passage, alike: &[Seq], is_again: bool) {
        if is_again && !passage.again.is_empty() {
            self.say(&passage.again, &passage.otherwise, alike);
        } else if alike.len() > 1 && !passage.many.is_empty() {
            self.say(&passage.many, &passage.otherwise, alike);
        } else {
            self.say(&passage.text, &passage.otherwise, &alike[alike.len() - 1..]);
        }
    }

    /// One sentence about some entries, with the details of the last.
    fn say(&mut self, wordings: &[Template], otherwise: &[Template], entries: &[Seq]) {
        let (world, last) = (self.world, &self.world.log()[entries[entries.len() - 1]]);
        let count = last.count.filter(|_| entries.len() == 1).unwrap_or(entries.len() as u16);
        let entry = Entry { count: Some(count), ..last.clone() };
        let cast: Vec<PersonId> = [self.person].into_iter().chain(self.others(last)).collect();
        let earlier = self.count_from(entry.minute);
        let teller = Teller {
            cast: &cast,
            protagonist: Some(self.person),
            familiar: &self.familiar,
            setting: self.setting,
            ..Teller::of(world, &entry)
        };
        let own = self.gaps(&teller, earlier, entries);
        let teller = Teller { own: &own, ..teller };
        let first = world.people()[self.person].key.with(last.kind.0.into()).0 >> 32;
        let uses = self.used.iter().filter(|it| **it == wordings.as_ptr()).count();
        let mut templates = in_turn(wordings, first + uses as u64).chain(otherwise);
        let Some((template, prose)) = templates.find_map(|it| Some((it, teller.fill([it])?)))
        else {
            return;
        };

        let says = |wanted: &[Piece]| template.0.iter().any(|piece| wanted.contains(piece));
        if says(&[Piece::Place, Piece::Town]) {
            self.setting = entry.place.and_then(|place| world.far_town(place));
        }
        let run =
            self.clock.filter(|_| earlier.is_some() && says(&[WHEN])).map_or(0, |(_, run)| run + 1);
        self.clock = (entries.len() == 1).then_some((entry.minute, run));
        self.familiar.extend(prose.people());
        self.used.push(wordings.as_ptr());
        self.paragraph.push(prose.capitalised().citing(entries.iter().rev().copied()));
    }

    /// What to count a sentence's time from, unless the reader is due a year.
    fn count_from(&self, minute: Minute) -> Option<Minute> {
        let (earlier, run) = self.clock?;
        let is_same_year = earlier.date().year == minute.date().year;
        (is_same_year || run == 0 && minute - earlier <= LONGEST_GAP).then_some(earlier)
    }

    fn gaps(&self, teller: &Teller, earlier: Option<Minute>, entries: &[Seq]) -> [Prose; 8] {
        let (world, minute) = (self.world, teller.entry.minute);
        let subject = &world.people()[self.person];
        let their = subject.sex.choose("her", "his");
        // A pronoun would be unclear just after someone else of the same sex.
        let is_clear =
            |last: &Sentence| last.prose.people().all(|it| world.people()[it].sex != subject.sex);
        let they = self
            .paragraph
            .last()
            .filter(|it| is_clear(it))
            .map_or(&*subject.name.given, |_| subject.sex.choose("she", "he"));
        let dated = entries.iter().map(|seq| &world.log()[*seq]).filter_map(|entry| {
            let other = self.others(entry).next()?;
            Some(
                Prose::default()
                    .given_name(world, other)
                    .text(format!(" ({})", entry.minute.date().year)),
            )
        });
        [
            Prose::new(timing::since(earlier, minute)),
            Prose::new(timing::at_age(subject, minute)),
            Prose::new(they),
            Prose::new(their),
            Prose::new(subject.sex.choose("her", "him")),
            teller.cast.get(1).map(|other| self.kin(teller, *other, their)).unwrap_or_default(),
            Prose::list(dated.collect::<Vec<_>>()),
            Prose::new(minute.date().year.to_string()),
        ]
    }

    /// "her brother Rui". Ties by marriage come and go, so only blood gets its word.
    fn kin(&self, teller: &Teller, other: PersonId, their: &str) -> Prose {
        use Kinship::*;
        let people = self.world.people();
        match people.kinship(self.person, other) {
            Some(
                kinship @ (Ancestor(_)
                | Descendant(_)
                | Sibling
                | HalfSibling
                | AuntOrUncle(1)
                | NieceOrNephew(1)
                | Cousin { degree: 1, removed: 0 }),
            ) => Prose::new(format!("{their} {} ", kinship.term(people[other].sex)))
                .given_name(self.world, other),
            _ => teller.name(other),
        }
    }

    fn others(&self, entry: &Entry) -> impl Iterator<Item = PersonId> {
        entry.people.iter().copied().filter(|it| *it != self.person)
    }
}
