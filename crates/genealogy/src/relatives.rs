//! Walks outward from one person through the family graph.

use kinstead_foundation::{Minute, PersonId};
use smallvec::SmallVec;

use crate::People;

pub(crate) type PersonList = SmallVec<[PersonId; 8]>;

impl People {
    /// Full and half siblings, oldest first.
    pub fn siblings(&self, person: PersonId) -> PersonList {
        let mut siblings = self.children_of(self[person].parents());
        siblings.retain(|sibling| *sibling != person);
        siblings
    }

    /// Spouses past and present and any present sweetheart, latest first.
    pub fn partners(&self, person: PersonId) -> PersonList {
        let mut partners = PersonList::new();
        for other in self.unions_of(person).rev().map(|union| union.other(person)) {
            if !partners.contains(&other) && self.as_couple(person, other).is_some() {
                partners.push(other);
            }
        }
        partners
    }

    pub fn grandchildren(&self, person: PersonId) -> PersonList {
        self.children_of(self.children(person).iter().copied())
    }

    pub fn grandparents(&self, person: PersonId) -> PersonList {
        self[person].parents().flat_map(|parent| self[parent].parents()).collect()
    }

    /// Relatives, living or dead, in rings from the nearest out: children, parents, siblings,
    /// grandchildren, grandparents, wards, guardians, nieces and nephews, aunts and uncles, first
    /// cousins, foster siblings. Someone may be in two.
    pub fn relatives_by_closeness(&self, person: PersonId) -> impl Iterator<Item = PersonList> {
        let parents = move || self[person].parents();
        let aunts_and_uncles = move || parents().flat_map(|parent| self.siblings(parent));
        (0..11).map(move |ring| match ring {
            0 => self.children_of([person]),
            1 => parents().collect(),
            2 => self.siblings(person),
            3 => self.grandchildren(person),
            4 => self.grandparents(person),
            5 => self.wards(person),
            6 => self.guardians(person),
            7 => self.children_of(self.siblings(person)),
            8 => aunts_and_uncles().collect(),
            9 => self.children_of(aunts_and_uncles()),
            _ => self.foster_siblings(person),
        })
    }

    /// The nearest living relative who is `fit`. A mother comes before a father.
    pub(crate) fn next_of_kin(
        &self,
        person: PersonId,
        fit: impl Fn(PersonId) -> bool,
    ) -> Option<PersonId> {
        self.relatives_by_closeness(person).flatten().find(|kin| self[*kin].is_alive() && fit(*kin))
    }

    /// Who shares an estate: the spouse, or else the nearest ring of kin in which anyone is alive.
    pub fn heirs(&self, person: PersonId) -> PersonList {
        if let Some(spouse) = self.surviving_spouse(person) {
            return PersonList::from_slice(&[spouse]);
        }
        let mut living = self.relatives_by_closeness(person).map(|mut ring| {
            ring.retain(|kin| self[*kin].is_alive());
            ring
        });
        living.find(|ring| !ring.is_empty()).unwrap_or_default()
    }

    /// Lists those, living or dead, who are in line for someone's business: their children, oldest
    /// first, then their spouse, and then their wards.
    pub fn successors(&self, person: PersonId) -> impl Iterator<Item = PersonId> {
        self.children(person)
            .iter()
            .copied()
            .chain(self.last_spouse(person))
            .chain(self.wards(person))
    }

    pub fn surviving_spouse(&self, person: PersonId) -> Option<PersonId> {
        self.last_spouse(person).filter(|it| self[*it].is_alive())
    }

    /// Whether a parent's death leaves a child a minor with no parent alive.
    pub fn is_orphaned_by(&self, child: PersonId, parent: PersonId, now: Minute) -> bool {
        let other_lives = self[child].parents().any(|it| it != parent && self[it].is_alive());
        !other_lives && !self[child].is_adult(now)
    }

    /// Whether two people are first cousins or nearer by blood, or are step-kin or foster kin.
    pub fn are_close_family(&self, a: PersonId, b: PersonId) -> bool {
        let by_blood = self.common_descent(a, b, 3).is_some_and(|(up, down)| up + down <= 4);
        let elders_of_b = || self[b].parents().chain([b]);
        let joined = |elder| {
            let mut partners = self.unions_of(elder).map(|union| union.other(elder));
            partners
                .any(|partner| (elder, partner) != (a, b) && elders_of_b().any(|e| e == partner))
        };
        by_blood || self[a].parents().chain([a]).any(joined) || self.by_fostering(a, b).is_some()
    }

    /// The generations up from `a` and from `b` to their nearest common ancestor, looking no more
    /// than `depth` back. Everyone counts as their own ancestor.
    pub(crate) fn common_descent(&self, a: PersonId, b: PersonId, depth: u8) -> Option<(u8, u8)> {
        let of_b = self.ancestors(b, depth);
        let shared = self.ancestors(a, depth).into_iter().filter_map(|(ancestor, up)| {
            of_b.iter().find(|(other, _)| *other == ancestor).map(|(_, down)| (up, *down))
        });
        shared.min_by_key(|(up, down)| up + down)
    }

    /// Someone's latest partner, if they married and never divorced.
    fn last_spouse(&self, person: PersonId) -> Option<PersonId> {
        let last = self.unions_of(person).next_back()?;
        (last.is_marriage() && !last.is_parted()).then(|| last.other(person))
    }

    /// Returns a person and their ancestors, nearest first, each with how many generations back
    /// they are.
    fn ancestors(&self, person: PersonId, depth: u8) -> SmallVec<[(PersonId, u8); 32]> {
        let mut found = SmallVec::from_slice(&[(person, 0)]);
        let mut next = 0;
        while let Some(&(ancestor, back)) = found.get(next).filter(|(_, back)| *back < depth) {
            found.extend(self[ancestor].parents().map(|parent| (parent, back + 1)));
            next += 1;
        }
        found
    }

    fn children_of(&self, parents: impl IntoIterator<Item = PersonId>) -> PersonList {
        let children = parents.into_iter().flat_map(|parent| self.children(parent));
        self.oldest_first(children.copied())
    }

    /// Sorts people oldest first, and drops any repeats.
    pub(crate) fn oldest_first(&self, people: impl Iterator<Item = PersonId>) -> PersonList {
        let mut people = PersonList::from_iter(people);
        people.sort_by_key(|person| (self[*person].born, self[*person].key));
        people.dedup();
        people
    }
}

#[cfg(test)]
mod tests {
    use kinstead_foundation::Minute;

    use crate::fixture::Clan;

    #[test]
    fn an_estate_goes_to_the_spouse_then_the_children_then_further_out() {
        let mut clan = Clan::new();
        let [gran, grandad, mum, aunt] =
            ["gran", "grandad", "mum", "aunt"].map(|name| clan.id(name));
        assert_eq!(clan.people.heirs(grandad)[..], [gran]);
        clan.people.record_death(gran, Minute(0));
        assert_eq!(clan.people.heirs(grandad)[..], [mum, aunt]);
        clan.people.record_death(mum, Minute(0));
        clan.people.record_death(aunt, Minute(0));
        assert!(clan.people.heirs(grandad).contains(&clan.id("cousin")));
    }

    #[test]
    fn close_family_reaches_first_cousins_and_step_kin_but_no_further() {
        let clan = Clan::new();
        let close = |name| clan.people.are_close_family(clan.id("me"), clan.id(name));
        for name in ["gran", "half_sibling", "aunt", "cousin", "stepdad", "step_sibling"] {
            assert!(close(name), "{name}");
        }
        for name in ["cousins_child", "spouse", "stranger"] {
            assert!(!close(name), "{name}");
        }
    }
}
