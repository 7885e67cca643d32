//! What people want, and what an entry leaves in whose mind. That goes by the log and the family tree alone, so it is the same
//! for an entry that is new as for one that is recalled from an old record.

use kinstead_content::Goal;
use kinstead_events::{About, ActiveState, Alternative, Entry, Place, Template};
use kinstead_foundation::{Key, PersonId, Seq};
use kinstead_minds::{Holder, Memory, MemoryKind};

use crate::State;

/// What one entry does to one person's memories.
#[derive(Clone, Copy, Debug)]
pub struct Impression {
    pub person: PersonId,
    pub memory: Memory,
    /// Whether it eases the memories that are like this one, and adds none.
    pub eases: bool,
}

impl State {
    /// What someone still feels, each with its weight, heaviest first.
    pub fn memories(&self, person: PersonId) -> Vec<(Memory, f32)> {
        self.minds.felt(&self.content.minds, person, self.now())
    }

    /// What someone is pursuing, oldest first.
    pub fn goals(&self, person: PersonId) -> impl Iterator<Item = (ActiveState, &Goal)> {
        let held = self
            .active_states
            .of(person)
            .iter()
            .filter(|it| self.content.events.states[it.state].is_goal);
        held.filter_map(|it| Some((*it, self.content.minds.goal(it.state)?)))
    }

    /// The goal that an entry is about.
    pub fn goal_in(&self, entry: &Entry) -> Option<&Goal> {
        let About::Goal(state) = entry.about? else { return None };
        self.content.minds.goal(state)
    }

    /// What tells an option from the others of its decision, in any branch of a town.
    pub fn option_key(&self, option: &Alternative) -> Key {
        let Some(kind) = option.kind else { return Key(0) };
        let event = Key::of(self.content.events.kind_names.name(kind));
        let key = option.people.iter().fold(event, |key, it| key.and(self.people[*it].key));
        match option.place {
            Some(Place::Business(employer)) if option.about.is_some() => {
                key.and(self.businesses[employer].key)
            }
            _ => key,
        }
    }

    pub fn impressions_of(&self, seq: Seq) -> Vec<Impression> {
        let entry = &self.log[seq];
        let mut impressions = Vec::new();
        for kind in &self.content.minds.memories {
            let eases = kind.eased_by.contains(&entry.kind);
            if eases || kind.upon.contains(&entry.kind) {
                impressions.extend(self.holders(kind, entry).map(|(person, toward)| {
                    let memory = Memory {
                        kind: kind.key,
                        entry: seq,
                        since: entry.minute,
                        toward,
                        weight: kind.weight,
                    };
                    Impression { person, memory, eases }
                }));
            }
        }
        impressions
    }

    /// Those whose entries could have left someone a memory: themselves, their parents and their partners.
    pub fn lives_recalled_by(&self, person: PersonId) -> impl Iterator<Item = PersonId> {
        let partners = self.people.unions_of(person).map(move |it| it.other(person));
        [person].into_iter().chain(self.people[person].parents()).chain(partners)
    }

    /// Each with whom their memory is toward.
    fn holders<'a>(
        &'a self,
        kind: &'a MemoryKind<Template>,
        entry: &'a Entry,
    ) -> impl Iterator<Item = (PersonId, Option<PersonId>)> {
        let (subject, other, then) = (entry.subject(), entry.people.get(1).copied(), entry.minute);
        let holders = kind.held_by.iter().flat_map(move |holder| match holder {
            Holder::Subject => Vec::from_iter(subject.map(|it| (it, other))),
            Holder::Other => Vec::from_iter(other.map(|it| (it, subject))),
            Holder::Everyone => entry.people.iter().map(|it| (*it, None)).collect(),
            Holder::Partner => Vec::from_iter(subject.and_then(|subject| {
                let mut unions = self.people.unions_of(subject);
                let union = unions
                    .find(|it| it.began <= then && it.ended.is_none_or(|(end, _)| then < end))?;
                Some((union.other(subject), Some(subject)))
            })),
            Holder::Children => {
                let children = subject.into_iter().flat_map(|it| self.people.children(it)).copied();
                let is_of_both = |it: &PersonId| {
                    other.is_none_or(|other| self.people[*it].parents().any(|it| it == other))
                };
                children.filter(is_of_both).map(|it| (it, None)).collect()
            }
        });
        holders.filter(move |(person, _)| {
            let [youngest, oldest] = kind.ages;
            self.people[*person].born <= then
                && (youngest..=oldest).contains(&self.people[*person].age(then))
        })
    }
}
