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
    pub change: MemoryChange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoryChange {
    Added,
    /// The memories that are like this one are halved.
    Eased,
    /// They are taken away.
    Ended,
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

    /// Whether someone's decisions are the player's.
    pub fn is_played(&self, person: PersonId) -> bool {
        self.minds.played.is_some_and(|it| self.households.live_together(it, person))
    }

    /// Everyone whose life the player has taken up, in order, and each as often as they did.
    pub fn played_so_far(&self) -> impl DoubleEndedIterator<Item = PersonId> {
        let entries = self.journal.iter().map(|act| &self.log[act.entry]);
        entries.filter(|it| it.kind == self.content.kinds.began_playing).filter_map(Entry::subject)
    }

    /// Who could carry on someone's line, the nearest first. Those who live elsewhere must be grown, and free to travel.
    pub fn heirs(&self, person: PersonId) -> Vec<PersonId> {
        let people = &self.people;
        let partner = people
            .unions_of(person)
            .next_back()
            .filter(|it| !it.is_parted())
            .map(|it| it.other(person));
        let mut heirs = Vec::new();
        for kin in partner.into_iter().chain(people.relatives_by_closeness(person).flatten()) {
            let can_come =
                || people[kin].is_adult(self.now()) && !self.family_elsewhere(kin).is_empty();
            if people[kin].is_alive()
                && !heirs.contains(&kin)
                && (self.households.is_resident(kin) || can_come())
            {
                heirs.push(kin);
            }
        }
        heirs
    }

    /// Who would come to town with someone who lives elsewhere, themselves first.
    pub fn family_elsewhere(&self, head: PersonId) -> Vec<PersonId> {
        let is_resident = |person| self.households.is_resident(person);
        self.elsewhere.family_of(
            &self.people,
            &self.content.demography,
            self.now(),
            head,
            is_resident,
        )
    }

    /// What tells an option from the others of its decision, in any branch of a town.
    pub fn option_key(&self, option: &Alternative) -> Key {
        let careers = &self.content.careers;
        let key = self.whim_key(option);
        let key = match option.about.filter(|_| option.kind.is_some()) {
            Some(About::Course(course)) => key.and(Key::of(careers.course_names.name(course))),
            Some(About::Rank(rank)) => {
                key.and(Key::of(careers.job_names.name(careers.ranks[rank].job)))
            }
            Some(About::Trade(trade)) => key.and(trade),
            _ => key,
        };
        match option.place.filter(|_| option.kind.is_some() && option.people.len() == 1) {
            Some(Place::Building(building)) => key.and(self.map[building].key()),
            _ => key,
        }
    }

    /// What an option's whim goes by. It is the same for every course and every home.
    pub fn whim_key(&self, option: &Alternative) -> Key {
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
            let change = match entry.kind {
                it if kind.ended_by.contains(&it) => MemoryChange::Ended,
                it if kind.eased_by.contains(&it) => MemoryChange::Eased,
                it if kind.upon.contains(&it) => MemoryChange::Added,
                _ => continue,
            };
            let mut holders = Vec::from_iter(self.holders(kind, entry));
            if let (MemoryChange::Ended, &[a, b, ..]) = (change, &entry.people[..]) {
                holders.extend([(a, Some(b)), (b, Some(a))]);
            }
            impressions.extend(holders.into_iter().map(|(person, toward)| {
                let (since, weight) = (entry.minute, kind.weight);
                let memory = Memory { kind: kind.key, entry: seq, since, toward, weight };
                Impression { person, memory, change }
            }));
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
            Holder::ChildrenOfEach => {
                let sides = subject.zip(other).into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
                let children = sides.flat_map(|(parent, enemy)| {
                    self.people.children(parent).iter().map(move |child| (*child, enemy))
                });
                children
                    .filter(|(child, enemy)| {
                        child != enemy && self.people[*child].parents().all(|it| it != *enemy)
                    })
                    .map(|(child, enemy)| (child, Some(enemy)))
                    .collect()
            }
        });
        holders.filter(move |(person, _)| {
            let [youngest, oldest] = kind.ages;
            self.people[*person].born <= then
                && (youngest..=oldest).contains(&self.people[*person].age(then))
        })
    }
}
