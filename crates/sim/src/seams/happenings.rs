//! From the schedule and from triggers to the log.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use kinstead_events::{Candidate, Entry, Happening, Moment, Origin, Prompt, Trigger};
use kinstead_foundation::{HouseholdId, KindId, PersonId, Seq};

use super::ownership::Ownerless;
use crate::World;

/// Work in hand during one tick or command. The buffers are kept only to be reused.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pending {
    prompts: VecDeque<Prompt>,
    pub(super) ownerless: VecDeque<Ownerless>,
    happened: Vec<(PersonId, KindId)>,
    candidates: Vec<Candidate>,
    birthdays: Vec<PersonId>,
    /// Those of whom everyday life has yet to hear what has changed.
    pub(super) changed: Vec<PersonId>,
    pub(super) changed_households: Vec<HouseholdId>,
}

impl World {
    pub(crate) fn resolve_life_events(&mut self) {
        let content = Arc::clone(&self.content);
        let mut schedule = mem::take(&mut self.schedule);
        let mut candidates = mem::take(&mut self.pending.candidates);
        let mut birthdays = mem::take(&mut self.pending.birthdays);
        schedule.take_due(self, &mut candidates, &mut birthdays);
        self.schedule = schedule;

        for person in birthdays.drain(..) {
            self.stir(person);
            self.mark_school_birthday(person);
            self.announce(Moment::Birthday, person, None, None);
        }
        self.answer_prompts();
        for candidate in candidates.drain(..) {
            if let Some(happening) = content.catalogue.try_candidate(candidate, self) {
                self.carry_out(happening);
                self.answer_prompts();
            }
        }
        (self.pending.candidates, self.pending.birthdays) = (candidates, birthdays);
    }

    /// Ends a tick or a command: follows up every trigger, and replans everyone who was touched.
    pub(crate) fn settle(&mut self) {
        self.answer_prompts();
        while let Some(ownerless) = self.pending.ownerless.pop_front() {
            self.hand_over(ownerless);
            self.answer_prompts();
        }
        self.pending.happened.clear();
        self.tell_everyday_life();
        let mut schedule = mem::take(&mut self.schedule);
        schedule.replan(&self.content.catalogue, self);
        self.schedule = schedule;
    }

    /// Settles after a change to a great many people, one person's triggers at a time.
    pub(crate) fn settle_one_by_one(&mut self) {
        for prompt in mem::take(&mut self.pending.prompts) {
            self.prompt(prompt);
            self.answer_prompts();
            self.pending.happened.clear();
        }
        self.settle();
    }

    /// An entry for something that the player does now.
    pub(super) fn act(&self, kind: KindId, people: &[PersonId]) -> Entry {
        Entry { origin: Origin::Player, ..Entry::new(self.now(), kind, people) }
    }

    /// Logs an entry, which is a trigger for its subject.
    pub(crate) fn record(&mut self, entry: Entry) -> Seq {
        let other = entry.people.get(1).copied();
        self.record_for(entry, 1, other)
    }

    /// Logs an entry in which everyone plays the same part, and which is a trigger for each of
    /// them.
    pub(crate) fn record_for_all(&mut self, entry: Entry) -> Seq {
        self.record_for(entry, usize::MAX, None)
    }

    pub(crate) fn announce(
        &mut self,
        moment: Moment,
        subject: PersonId,
        other: Option<PersonId>,
        cause: Option<Seq>,
    ) {
        self.prompt(Prompt { trigger: Trigger::Moment(moment), subject, other, cause });
    }

    fn record_for(&mut self, entry: Entry, subjects: usize, other: Option<PersonId>) -> Seq {
        let (trigger, cause) = (Trigger::Entry(entry.kind), Some(self.log.next_seq()));
        for (place, person) in entry.people.iter().copied().enumerate() {
            self.stir(person);
            if place < subjects {
                self.prompt(Prompt { trigger, subject: person, other, cause });
            }
        }
        self.log.append(entry)
    }

    /// Notes that something about someone has changed.
    pub(super) fn stir(&mut self, person: PersonId) {
        self.schedule.stir(person);
        self.pending.changed.push(person);
    }

    fn prompt(&mut self, prompt: Prompt) {
        self.pending.prompts.push_back(prompt);
    }

    pub(super) fn answer_prompts(&mut self) {
        while let Some(prompt) = self.pending.prompts.pop_front() {
            if !self.households.is_resident(prompt.subject) {
                continue;
            }
            let content = Arc::clone(&self.content);
            for event in content.catalogue.upon(prompt.trigger) {
                if let Some(happening) = event.try_prompt(prompt, self) {
                    self.carry_out(happening);
                }
            }
        }
    }

    /// Makes an event happen in full, or not at all.
    pub(super) fn carry_out(&mut self, Happening { event, entry }: Happening) {
        let subject = entry.people[0];
        if event.together && !self.are_together([subject, entry.people[1]]) {
            return self.make_tryst(entry);
        }
        if self.pending.happened.iter().any(|(to, kind)| *to == subject && event.excludes(*kind)) {
            return;
        }
        let Some((entry, arranged)) = self.arrange(&event.effects, entry) else { return };
        self.pending.happened.push((subject, event.kind));
        let cast = entry.people.clone();
        let seq = self.record(entry);
        for effect in &event.effects {
            self.apply(*effect, &cast, arranged, seq);
        }
    }
}
