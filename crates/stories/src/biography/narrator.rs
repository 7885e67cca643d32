//! Turning episodes into sentences, each worded to follow from the one before.

use std::mem;

use kinstead_sim::{
    BusinessId, Entry, Kinship, Minute, PersonId, Place, Seq, Span, Template, TemplatePiece, Topic,
    Union, World,
};

use super::episodes::Episode;
use super::hopes::outcome;
use super::phrases::{
    dated_names, idleness, jobs, new_work, old_trade, time_apart, unhurt, unused_studies,
};
use super::threads::Passage;
use crate::answer::choice_behind;
use crate::explanation::Choice;
use crate::life_story::{birth_of, death_of, entries_of};
use crate::news::topic;
use crate::obituary::survivors;
use crate::particulars::is_a_post_taken;
use crate::templates::{TemplateContext, in_rotation};
use crate::{Link, Prose, Sentence, counted, entry_text, timing};

/// After a longer gap than this, a sentence gives its year and not "so many years later".
const LONGEST_GAP: Span = Span(12 * Span::YEAR.0);
/// `{when}` is the first of a passage's own placeholders.
const WHEN: TemplatePiece = TemplatePiece::Own(0);

/// Writes the sentences of one biography, remembering what it has already said.
pub(super) struct Narrator<'a> {
    world: &'a World,
    person: PersonId,
    paragraph: Vec<Sentence>,
    /// The people who have been named in this paragraph.
    already_named: Vec<PersonId>,
    /// Those who have been named at all, other than in a hope.
    known: Vec<PersonId>,
    setting: Option<Place>,
    /// The time of the last sentence, if it gave one, and how many sentences in a row have been
    /// dated relative to the one before.
    last_time: Option<(Minute, u8)>,
    /// The list of wordings that each sentence so far came from, so that a list is used in
    /// rotation.
    used_wordings: Vec<*const Template>,
    /// The reasons that have been given, each of which is given twice at most.
    grounds_given: Vec<String>,
    /// The businesses that have been named.
    firms: Vec<BusinessId>,
    /// Whether the last job was left out.
    has_left_a_gap: bool,
}

impl<'a> Narrator<'a> {
    pub(super) fn new(world: &'a World, person: PersonId) -> Self {
        Self {
            world,
            person,
            paragraph: Vec::new(),
            already_named: Vec::new(),
            known: Vec::new(),
            setting: None,
            last_time: None,
            used_wordings: Vec::new(),
            grounds_given: Vec::new(),
            firms: Vec::new(),
            has_left_a_gap: false,
        }
    }

    pub(super) fn sentence_count(&self) -> usize {
        self.paragraph.len()
    }

    pub(super) fn end_paragraph(&mut self) -> Vec<Sentence> {
        self.already_named.clear();
        self.last_time = None;
        mem::take(&mut self.paragraph)
    }

    pub(super) fn tell(&mut self, episode: &Episode) {
        let world = self.world;
        if let (formed, Some(passage)) = episode.entries[0]
            && world.log()[formed].kind == world.content().kinds.formed_goal
        {
            return self.tell_goal(passage, formed, episode.entries.get(1).map(|(seq, _)| *seq));
        }
        let mut is_explained = false;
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
                if episode.is_in_sequential_thread()
                    && mem::take(&mut self.has_left_a_gap)
                    && !passage.after_a_gap.is_empty()
                {
                    self.add_sentence(&passage.after_a_gap, Some(passage), &[seq]);
                } else if alike.last() == Some(&seq) {
                    self.tell_passage(passage, &alike, is_again);
                    if !is_explained {
                        self.explain(passage, seq);
                    }
                }
                is_explained |= passage.explains_the_rest;
            } else {
                self.tell_without_passage(seq);
            }
            if death_of(world, self.person) == Some(seq) {
                let survivors = survivors(world, self.person, "was survived by");
                self.paragraph.extend(survivors.map(|it| it.citing([seq])));
            }
        }
    }

    /// Adds one sentence that counts some folded episodes of one thread. One alone is left out.
    pub(super) fn tell_folded(&mut self, episodes: &[&Episode], are_all: bool) {
        match episodes {
            [] => {}
            [only] => self.has_left_a_gap |= only.is_in_sequential_thread(),
            [first, ..] => {
                let Some((_, thread)) = first.thread else { return };
                let openings: Vec<Seq> = episodes.iter().map(|it| it.first()).collect();
                let wordings = if are_all { &thread.all_folded } else { &thread.folded };
                self.add_sentence(wordings, None, &openings);
                self.last_time = None;
            }
        }
    }

    /// Names the children whose births were never logged, and who so belong to no episode.
    pub(super) fn name_earlier_children(&mut self) {
        let world = self.world;
        let log = self.world.log();
        let people = self.world.people();
        let mut children = people.children(self.person).to_vec();
        children.retain(|child| birth_of(world, *child).is_none());
        let Some(youngest) = children.last().map(|it| &people[*it]) else { return };
        let mut entries = entries_of(world, self.person).into_iter();
        let Some(first) = entries.find(|seq| log[*seq].minute >= youngest.born) else { return };

        let year = log[first].minute.date().year;
        let name = &people[self.person].name.given;
        let had = match children.len() {
            1 => youngest.sex.choose("a daughter,", "a son,").into(),
            count => counted(count, "child", "children") + ":",
        };
        let names = Prose::list(children.iter().map(|it| Prose::default().given_name(world, *it)));
        let prose = Prose::new(format!("By {year} {name} had {had} ")).then(names).text(".");
        self.already_named.extend(children);
        self.paragraph.push(prose.citing([first]));
    }

    /// Whether `entry` is the birth of a child to a couple whose earlier children were born before
    /// the log began.
    fn has_unlogged_siblings(&self, entry: &Entry) -> bool {
        let world = self.world;
        let people = self.world.people();
        let is_unlogged_sibling = |child: &PersonId| {
            birth_of(world, *child).is_none()
                && people[*child].parents().eq(people[entry.people[0]].parents())
        };
        entry.kind == world.content().kinds.born
            && people.children(self.person).iter().any(is_unlogged_sibling)
    }

    fn tell_goal(&mut self, passage: &Passage, formed: Seq, ended: Option<Seq>) {
        let told = self.paragraph.len();
        self.tell_passage(passage, &[formed], false);
        self.explain(passage, formed);
        if self.paragraph.len() > told {
            self.paragraph.extend(outcome(self.world, formed, ended, &self.already_named));
            self.last_time = None;
        }
    }

    /// Adds to the last sentence the reasons for the choice behind an entry, if one was behind it. One
    /// that is only to be `excused` is left alone unless much spoke against it.
    fn explain(&mut self, passage: &Passage, seq: Seq) {
        let excused = !passage.explained;
        if excused && !passage.excused {
            return;
        }
        let Some(behind) = choice_behind(self.world, seq, self.person) else { return };
        let Some(choice) = Choice::of(self.world, behind) else { return };
        let Some(last) = self.paragraph.last_mut().filter(|it| it.cited_entries[0] == seq) else {
            return;
        };
        let (people, chooser) = (self.world.people(), choice.chooser());
        let is_plain_who = chooser == self.person
            || people[chooser].sex != people[self.person].sex
                && last.prose.people().any(|it| it == chooser);
        let Some(mut grounds) = choice.notable_grounds(!is_plain_who) else { return };
        if excused {
            let Some(misgiving) = choice.misgiving() else { return };
            grounds = grounds.text(", although ").then(misgiving);
        }
        // It has just been said how long they had been without work.
        if !excused && is_a_post_taken(self.world, seq) && idleness(self.world, seq).is_some() {
            return;
        }
        let words = grounds.to_string();
        if self.grounds_given.iter().filter(|it| **it == words).count() >= 2 - usize::from(excused)
        {
            return;
        }
        self.grounds_given.push(words);
        for phrase in &mut grounds.0 {
            match phrase.link.and_then(Link::person) {
                Some(it) if it == self.person => phrase.link = None,
                Some(it) if !self.already_named.contains(&it) => {
                    phrase.text = self.world.people()[it].name.to_string()
                }
                _ => {}
            }
        }
        self.already_named.extend(grounds.people());
        last.prose = mem::take(&mut last.prose)
            .without_full_stop()
            .text(", because ")
            .then(grounds)
            .text(".");
        last.cited_entries.extend(Some(behind).filter(|it| *it != seq));
    }

    fn tell_without_passage(&mut self, seq: Seq) {
        let year = self.world.log()[seq].minute.date().year;
        let prose =
            entry_text(self.world, seq, Some(self.person)).text(format!(" That was in {year}."));
        self.already_named.extend(prose.people());
        self.paragraph.push(prose.citing([seq]));
        self.last_time = None;
    }

    fn tell_passage(&mut self, passage: &Passage, alike: &[Seq], is_again: bool) {
        if is_again && !passage.again.is_empty() {
            self.add_sentence(&passage.again, Some(passage), alike);
        } else if alike.len() > 1 && !passage.many.is_empty() {
            self.add_sentence(&passage.many, Some(passage), alike);
        } else {
            self.add_sentence(&passage.text, Some(passage), &alike[alike.len() - 1..]);
        }
    }

    /// Adds one sentence about `entries`, with the details of the last of them.
    fn add_sentence(&mut self, wordings: &[Template], passage: Option<&Passage>, entries: &[Seq]) {
        let world = self.world;
        let last = &self.world.log()[entries[entries.len() - 1]];
        let count = last.count.filter(|_| entries.len() == 1).unwrap_or(entries.len() as u16);
        // Where two people met is no news once the story has had them together.
        let have_met = last.people.len() == 2
            && topic(world, last) == Topic::Love
            && self.others(last).all(|it| self.known.contains(&it));
        let entry =
            Entry { count: Some(count), place: last.place.filter(|_| !have_met), ..last.clone() };
        let cast: Vec<PersonId> = [self.person].into_iter().chain(self.others(last)).collect();
        let earlier = self.reference_time(entry.minute);
        let context = TemplateContext {
            cast: &cast,
            protagonist: Some(self.person),
            already_named: &self.already_named,
            setting: self.setting,
            ..TemplateContext::of(world, &entry)
        };
        let own = self.placeholder_values(&context, earlier, entries);
        let context = TemplateContext { own_values: &own, ..context };
        let first = world.people()[self.person].key.with(last.kind.0.into()).0 >> 32;
        let uses = self.used_wordings.iter().filter(|it| **it == wordings.as_ptr()).count();
        let mut templates = (passage.into_iter().flat_map(|it| &it.preferred))
            .chain(in_rotation(wordings, first + uses as u64))
            .chain(passage.into_iter().flat_map(|it| &it.otherwise));
        let Some((template, prose)) = templates.find_map(|it| Some((it, context.fill([it])?)))
        else {
            return;
        };

        let says = |wanted: &[TemplatePiece]| template.0.iter().any(|piece| wanted.contains(piece));
        if says(&[TemplatePiece::Place, TemplatePiece::Town]) {
            self.setting = entry.place.and_then(|place| world.far_town(place));
        }
        let run = self
            .last_time
            .filter(|_| earlier.is_some() && says(&[WHEN]))
            .map_or(0, |(_, run)| run + 1);
        self.last_time = (entries.len() == 1).then_some((entry.minute, run));
        self.already_named.extend(prose.people());
        if world.goal_in(last).is_none() {
            self.known.extend(prose.people());
        }
        self.used_wordings.push(wordings.as_ptr());
        let prose = self.tell_firms_apart(prose);
        self.paragraph.push(prose.capitalised().citing(entries.iter().rev().copied()));
    }

    fn tell_firms_apart(&mut self, mut prose: Prose) -> Prose {
        let firms = self.world.businesses();
        for phrase in &mut prose.0 {
            let Some(Link::Business(firm)) = phrase.link else { continue };
            if !self.firms.contains(&firm) {
                if self.firms.iter().any(|it| firms[*it].name == firms[firm].name) {
                    phrase.text.push_str(" (another firm of the same name)");
                }
                self.firms.push(firm);
            }
        }
        prose
    }

    /// Returns the time that a sentence is dated relative to, or `None` if it should give its year.
    fn reference_time(&self, minute: Minute) -> Option<Minute> {
        let (earlier, run) = self.last_time?;
        let is_same_year = earlier.date().year == minute.date().year;
        (is_same_year || run == 0 && minute - earlier <= LONGEST_GAP).then_some(earlier)
    }

    /// Counting the days between two things would suggest that one came of the other.
    fn when(&self, earlier: Option<Minute>, seq: Seq) -> String {
        let entry = &self.world.log()[seq];
        let is_close = |it: Minute| {
            it < entry.minute
                && it.date() != entry.minute.date()
                && it.date().year == entry.minute.date().year
                && entry.minute - it < Span::MONTH * 2
        };
        let mut last = self.paragraph.last().into_iter().flat_map(|it| &it.cited_entries);
        let is_a_sequel =
            !is_a_post_taken(self.world, seq) && last.any(|it| entry.follows_from(*it));
        match earlier.is_some_and(is_close) && !is_a_sequel {
            true => "later that year".into(),
            false => timing::since(earlier, entry.minute),
        }
    }

    fn placeholder_values(
        &self,
        context: &TemplateContext,
        earlier: Option<Minute>,
        entries: &[Seq],
    ) -> [Prose; 17] {
        let world = self.world;
        let minute = context.entry.minute;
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
        let year = |seq: Seq| world.log()[seq].minute.date().year;
        let years = match [entries[0], entries[entries.len() - 1]].map(year) {
            [first, last] if first == last => format!("in {first}"),
            [first, last] => format!("between {first} and {last}"),
        };
        [
            Prose::new(self.when(earlier, entries[entries.len() - 1])),
            Prose::new(timing::at_age(subject, minute)),
            Prose::new(they),
            Prose::new(their),
            Prose::new(subject.sex.choose("her", "him")),
            context
                .cast
                .get(1)
                .map(|other| self.name_with_kinship(context, *other, their))
                .unwrap_or_default(),
            dated_names(world, self.person, entries),
            Prose::new(minute.date().year.to_string()),
            Prose::new(years),
            jobs(world, entries),
            idleness(world, entries[0]).unwrap_or_default(),
            new_work(world, entries[0]).unwrap_or_default(),
            time_apart(world, context.entry, |_| true).unwrap_or_default(),
            time_apart(world, context.entry, Union::is_marriage).unwrap_or_default(),
            unhurt(world, entries[0]).unwrap_or_default(),
            unused_studies(world, entries[0]).unwrap_or_default(),
            old_trade(world, entries[0]).unwrap_or_default(),
        ]
    }

    /// Names someone with their kinship, as in "her brother Rui". Ties by marriage come and go, so
    /// only blood relatives get the word.
    fn name_with_kinship(&self, context: &TemplateContext, other: PersonId, their: &str) -> Prose {
        use Kinship::*;
        let people = self.world.people();
        let then = context.entry.minute;
        let latest = people
            .unions_of(self.person)
            .rfind(|it| it.other(self.person) == other && it.began <= then);
        let had_parted =
            |it: &&Union| it.is_parted() && it.ended.is_some_and(|(end, _)| end <= then);
        if let Some(union) = latest.filter(had_parted) {
            let former = if union.married.is_some() {
                people[other].sex.choose("wife", "husband")
            } else {
                "sweetheart"
            };
            return Prose::new(format!("{their} former {former} ")).then(context.name(other));
        }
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
            _ => context.name(other),
        }
    }

    fn others(&self, entry: &Entry) -> impl Iterator<Item = PersonId> {
        entry.people.iter().copied().filter(|it| *it != self.person)
    }
}
