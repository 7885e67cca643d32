//! What a system is given: the whole town to read, a few sections to change, and the queue.

use std::marker::PhantomData;
use std::ops::Deref;

use kinstead_content::Content;
use kinstead_events::{Entry, FiredTrigger, LifeMoment, Origin, Place, Trigger};
use kinstead_foundation::{BusinessId, HouseholdId, KindId, PersonId, Seq};
use kinstead_state::{SectionsMut, State};

use crate::consequence::Consequence;
use crate::queue::{Governor, Ownerless, Queue};

/// One system's hold on the town. It reads as a [`State`], and changes only the sections that `S`
/// names, besides adding to the log. A system cannot turn its `Town` into another system's, so it
/// cannot call one: it [queues](Self::queue) a consequence.
pub(crate) struct Town<'a, S> {
    /// The content outlives any one borrow of the town, so it can be read while a section is changed.
    pub(crate) content: &'a Content,
    state: &'a mut State,
    queue: &'a mut Queue,
    system: PhantomData<S>,
}

/// The sections that a system may change. [`system!`] implements it.
pub(crate) trait System {
    type Sections<'a>;

    fn select(all: SectionsMut<'_>) -> Self::Sections<'_>;
}

/// Declares a system: its name, the sections that it `changes`, and any that it `reads` while it is
/// changing those.
macro_rules! system {
    ($name:ident changes nothing) => {
        pub(crate) enum $name {}

        impl $crate::town::System for $name {
            type Sections<'a> = ();

            fn select(_: kinstead_state::SectionsMut<'_>) {}
        }
    };
    ($name:ident changes $($changed:ident),* $(; reads $($read:ident),+)?) => {
        pub(crate) enum $name {}

        #[allow(dead_code, reason = "a system that only logs and queues has no use for it")]
        pub(crate) struct Sections<'a> {
            $($changed: &'a mut kinstead_foundation::Shared<kinstead_state::section::$changed>,)*
            $($($read: &'a kinstead_state::section::$read,)+)?
        }

        impl $crate::town::System for $name {
            type Sections<'a> = Sections<'a>;

            #[inline]
            fn select(all: kinstead_state::SectionsMut<'_>) -> Sections<'_> {
                Sections { $($changed: all.$changed,)* $($($read: all.$read,)+)? }
            }
        }
    };
}
pub(crate) use system;

impl<'a, S: System> Town<'a, S> {
    pub(crate) fn new(content: &'a Content, state: &'a mut State, queue: &'a mut Queue) -> Self {
        Self { content, state, queue, system: PhantomData }
    }

    #[inline]
    pub(crate) fn edit(&mut self) -> S::Sections<'_> {
        S::select(self.state.edit())
    }

    /// Has the tick carry out a consequence once this system returns. They are carried out in the
    /// order of queueing, each with all of its own consequences before the next.
    pub(crate) fn queue(&mut self, consequence: Consequence) {
        self.queue.consequences.push(consequence);
    }

    /// Leaves the choice of an owner until the flush, when it is known who is still in town.
    pub(crate) fn queue_succession(
        &mut self,
        business: BusinessId,
        former: Option<PersonId>,
        cause: Seq,
    ) {
        self.queue.ownerless.push_back(Ownerless { business, former, cause });
    }

    /// An entry of this minute that follows from a rule.
    pub(crate) fn entry(&self, kind: KindId, people: &[PersonId]) -> Entry {
        Entry::new(self.now(), kind, people)
    }

    /// An entry for something that the player does this minute, or a resident mayor with the player's levers.
    pub(crate) fn act(&self, kind: KindId, people: &[PersonId]) -> Entry {
        match self.queue.governor {
            Some(Governor { mayor, cause }) => self.entry(kind, mayor.as_slice()).because(cause),
            None => Entry { origin: Origin::Player, ..self.entry(kind, people) },
        }
    }

    /// Logs an entry, which is a trigger for its subject.
    pub(crate) fn record(&mut self, entry: Entry) -> Seq {
        let other = entry.people.get(1).copied();
        self.record_for(entry, 1, other)
    }

    /// Logs an entry that changes nothing: no event follows it, and nobody remembers it or plans afresh.
    pub(crate) fn note(&mut self, entry: Entry) -> Seq {
        self.state.edit().log.append(entry)
    }

    /// Logs an entry in which everyone plays the same part, and which is a trigger for each.
    pub(crate) fn record_for_all(&mut self, entry: Entry) -> Seq {
        self.record_for(entry, usize::MAX, None)
    }

    /// Logs an entry about a business, and adds it to the business's own story.
    pub(crate) fn record_for_business(&mut self, id: BusinessId, entry: Entry) -> Seq {
        let seq = self.record(entry.at(Place::Business(id)));
        self.state.edit().businesses[id].entries.push(seq);
        seq
    }

    /// Reports a turning point that has no entry of its own, for events to follow.
    pub(crate) fn announce(
        &mut self,
        moment: LifeMoment,
        subject: PersonId,
        other: Option<PersonId>,
        cause: Option<Seq>,
    ) {
        self.queue.triggers.push_back(FiredTrigger {
            trigger: Trigger::Moment(moment),
            subject,
            other,
            cause,
        });
    }

    /// Notes that something about someone has changed, so that the flush plans their life afresh.
    pub(crate) fn mark_dirty(&mut self, person: PersonId) {
        self.queue.dirty_people.push(person);
    }

    pub(crate) fn mark_household_dirty(&mut self, household: HouseholdId) {
        self.queue.dirty_households.push(household);
    }

    /// The events that have happened since the last flush, each with its subject.
    pub(crate) fn happened(&mut self) -> &mut Vec<(PersonId, KindId)> {
        &mut self.queue.happened
    }

    fn record_for(&mut self, entry: Entry, subjects: usize, other: Option<PersonId>) -> Seq {
        let trigger = Trigger::Entry(entry.kind);
        let cause = Some(self.log().next_seq());
        for subject in entry.people.iter().copied().take(subjects) {
            self.queue.triggers.push_back(FiredTrigger { trigger, subject, other, cause });
        }
        if let Some((subject, asker)) = other.zip(entry.subject()) {
            let trigger = Trigger::Offer(entry.kind);
            self.queue.triggers.push_back(FiredTrigger {
                trigger,
                subject,
                other: Some(asker),
                cause,
            });
        }
        self.queue.unremembered.extend(cause);
        self.queue.dirty_people.extend(&entry.people);
        self.state.edit().log.append(entry)
    }
}

impl<S> Deref for Town<'_, S> {
    type Target = State;

    fn deref(&self) -> &State {
        self.state
    }
}
