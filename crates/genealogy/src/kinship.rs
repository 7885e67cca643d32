//! What one person is to another.

use kinstead_foundation::PersonId;

use crate::relatives::PersonList;
use crate::{People, Sex, Union};

/// Kinship is searched far enough back to find fourth cousins.
const GENERATIONS_SEARCHED: u8 = 5;

/// A tie of blood, marriage or fostering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    Spouse,
    /// A partner in a courtship.
    Partner,
    /// A spouse from a marriage that ended in divorce.
    FormerSpouse,
    /// An ancestor this many generations up, where 1 is a parent.
    Ancestor(u8),
    Descendant(u8),
    Sibling,
    HalfSibling,
    /// The sibling of an ancestor this many generations up.
    AuntOrUncle(u8),
    NieceOrNephew(u8),
    Cousin {
        degree: u8,
        removed: u8,
    },
    StepParent,
    StepChild,
    StepSibling,
    ParentInLaw,
    ChildInLaw,
    SiblingInLaw,
    FosterParent,
    FosterChild,
    FosterSibling,
}

/// A kinship, and the people through whom it runs.
type KinshipPath = (Kinship, PersonList);

impl People {
    /// What `other` is to `person`, if anything.
    pub fn kinship(&self, person: PersonId, other: PersonId) -> Option<Kinship> {
        if person == other {
            return None;
        }
        self.as_couple(person, other)
            .or_else(|| Some(self.nearer_than_by_blood(person, other)?.0))
            .or_else(|| self.by_blood(person, other))
    }

    /// A stepmother is called that, and not a third cousin. An aunt is still an aunt.
    fn nearer_than_by_blood(&self, person: PersonId, other: PersonId) -> Option<KinshipPath> {
        let is_near =
            self.common_descent(person, other, 3).is_some_and(|(up, down)| up + down <= 3);
        if is_near { None } else { self.by_marriage_or_fostering(person, other) }
    }

    /// The people whom their [`kinship`](Self::kinship) runs through, from `person` to `other`.
    pub fn path_of_kinship(&self, person: PersonId, other: PersonId) -> Option<Vec<PersonId>> {
        if self.as_couple(person, other).is_some() {
            return Some(vec![person, other]);
        }
        if let Some((_, through)) = self.nearer_than_by_blood(person, other) {
            return Some([&[person], &through[..], &[other]].concat());
        }
        let (up, down) = self.common_descent(person, other, GENERATIONS_SEARCHED)?;
        let others = self.lines_up(other, down);
        self.lines_up(person, up).into_iter().find_map(|own| {
            let theirs = others.iter().find(|theirs| theirs.last() == own.last())?;
            Some(own.into_iter().chain(theirs.iter().rev().skip(1).copied()).collect())
        })
    }

    /// Returns every line from someone to an ancestor this many `generations` up.
    fn lines_up(&self, person: PersonId, generations: u8) -> Vec<Vec<PersonId>> {
        let longer = |line: &Vec<PersonId>| {
            let parents = self[line[line.len() - 1]].parents();
            Vec::from_iter(parents.map(|parent| [&line[..], &[parent]].concat()))
        };
        (0..generations)
            .fold(vec![vec![person]], |lines, _| lines.iter().flat_map(longer).collect())
    }

    pub(crate) fn as_couple(&self, person: PersonId, other: PersonId) -> Option<Kinship> {
        let mut together =
            self.unions_of(person).rev().filter(|union| union.other(person) == other);
        together.find_map(|union| {
            let parted = union.is_parted();
            match (union.is_marriage(), parted) {
                (true, false) => Some(Kinship::Spouse),
                (true, true) => Some(Kinship::FormerSpouse),
                (false, false) => Some(Kinship::Partner),
                (false, true) => None,
            }
        })
    }

    fn by_blood(&self, person: PersonId, other: PersonId) -> Option<Kinship> {
        Some(match self.common_descent(person, other, GENERATIONS_SEARCHED)? {
            (up, 0) => Kinship::Ancestor(up),
            (0, down) => Kinship::Descendant(down),
            (1, 1) if self[person].parents().eq(self[other].parents()) => Kinship::Sibling,
            (1, 1) => Kinship::HalfSibling,
            (up, 1) => Kinship::AuntOrUncle(up - 1),
            (1, down) => Kinship::NieceOrNephew(down - 1),
            (up, down) => Kinship::Cousin { degree: up.min(down) - 1, removed: up.abs_diff(down) },
        })
    }

    fn by_marriage_or_fostering(&self, person: PersonId, other: PersonId) -> Option<KinshipPath> {
        let from_their_side = || {
            let (kinship, mut through) = self.by_marriage(other, person)?;
            through.reverse();
            match kinship {
                Kinship::StepParent => Some((Kinship::StepChild, through)),
                Kinship::ParentInLaw => Some((Kinship::ChildInLaw, through)),
                _ => Some((kinship, through)),
            }
        };
        (self.by_marriage(person, other).or_else(from_their_side))
            .or_else(|| self.by_fostering(person, other))
    }

    /// Finds a kinship through a marriage of `person` or of a parent of theirs. It ties only those
    /// who were alive while it lasted. The tie then outlasts a death, but not a divorce.
    fn by_marriage(&self, person: PersonId, other: PersonId) -> Option<KinshipPath> {
        let lived_during = |union: &Union, id: PersonId| {
            union.married.is_some_and(|wedding| self[id].died.is_none_or(|died| wedding < died))
                && union.ended.is_none_or(|(ended, _)| self[id].born < ended)
        };
        let spouses = |of: PersonId| {
            let ties_both = move |union: &&Union| {
                !union.is_parted() && lived_during(union, person) && lived_during(union, other)
            };
            self.unions_of(of).filter(ties_both).map(move |union| union.other(of))
        };
        for parent in self[person].parents() {
            for spouse in spouses(parent) {
                if spouse == other {
                    return Some((Kinship::StepParent, PersonList::from_slice(&[parent])));
                } else if self.children(spouse).contains(&other) {
                    return Some((Kinship::StepSibling, PersonList::from_slice(&[parent, spouse])));
                }
            }
        }
        spouses(person).find_map(|spouse| {
            let is_parent = self[spouse].parents().any(|parent| parent == other);
            let kinship = if is_parent { Kinship::ParentInLaw } else { Kinship::SiblingInLaw };
            (is_parent || self.siblings(spouse).contains(&other))
                .then(|| (kinship, PersonList::from_slice(&[spouse])))
        })
    }

    pub(crate) fn by_fostering(&self, person: PersonId, other: PersonId) -> Option<KinshipPath> {
        let own = self.guardians(person);
        let theirs = self.guardians(other);
        if own.contains(&other) {
            return Some((Kinship::FosterParent, PersonList::new()));
        } else if theirs.contains(&person) {
            return Some((Kinship::FosterChild, PersonList::new()));
        }
        let has_parent = |child: PersonId, elder| self[child].parents().any(|it| it == elder);
        let shared = (own.iter().find(|it| theirs.contains(it) || has_parent(other, **it)))
            .or_else(|| theirs.iter().find(|it| has_parent(person, **it)))?;
        Some((Kinship::FosterSibling, PersonList::from_slice(&[*shared])))
    }
}

impl Kinship {
    /// The word for a relative of this sex: "great-aunt", "second cousin once removed".
    pub fn term(self, sex: Sex) -> String {
        let parent = sex.choose("mother", "father");
        let child = sex.choose("daughter", "son");
        let sibling = sex.choose("sister", "brother");
        let greats = |count: u8| "great-".repeat(count.into());
        match self {
            Self::Spouse => sex.choose("wife", "husband").into(),
            Self::Partner => "partner".into(),
            Self::FormerSpouse => sex.choose("former wife", "former husband").into(),
            Self::Ancestor(1) => parent.into(),
            Self::Ancestor(up) => format!("{}grand{parent}", greats(up - 2)),
            Self::Descendant(1) => child.into(),
            Self::Descendant(down) => format!("{}grand{child}", greats(down - 2)),
            Self::Sibling => sibling.into(),
            Self::HalfSibling => format!("half-{sibling}"),
            Self::AuntOrUncle(up) => greats(up - 1) + sex.choose("aunt", "uncle"),
            Self::NieceOrNephew(down) => greats(down - 1) + sex.choose("niece", "nephew"),
            Self::Cousin { degree, removed } => {
                let degree = ["", "second ", "third ", "fourth "][usize::from(degree - 1)];
                let removed = ["", " once removed", " twice removed", " thrice removed"]
                    [usize::from(removed)];
                format!("{degree}cousin{removed}")
            }
            Self::StepParent => format!("step{parent}"),
            Self::StepChild => format!("step{child}"),
            Self::StepSibling => format!("step{sibling}"),
            Self::ParentInLaw => format!("{parent}-in-law"),
            Self::ChildInLaw => format!("{child}-in-law"),
            Self::SiblingInLaw => format!("{sibling}-in-law"),
            Self::FosterParent => format!("foster {parent}"),
            Self::FosterChild => format!("foster {child}"),
            Self::FosterSibling => format!("foster {sibling}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use kinstead_foundation::Minute;

    use super::*;
    use crate::fixture::Clan;

    #[test]
    fn every_kind_of_kin_gets_its_word_in_both_directions() {
        let clan = Clan::new();
        let term = |a, b| {
            let kinship = clan.people.kinship(clan.id(a), clan.id(b));
            kinship.map_or("none".into(), |kinship| kinship.term(Sex::Female))
        };
        for (a, b, b_to_a, a_to_b) in [
            ("me", "mum", "mother", "daughter"),
            ("me", "gran", "grandmother", "granddaughter"),
            ("cousins_child", "gran", "great-grandmother", "great-granddaughter"),
            ("me", "sibling", "sister", "sister"),
            ("me", "half_sibling", "half-sister", "half-sister"),
            ("me", "aunt", "aunt", "niece"),
            ("cousins_child", "mum", "great-aunt", "great-niece"),
            ("me", "cousin", "cousin", "cousin"),
            ("me", "cousins_child", "cousin once removed", "cousin once removed"),
            ("me", "stepdad", "stepmother", "stepdaughter"),
            ("me", "step_sibling", "stepsister", "stepsister"),
            ("me", "spouse", "wife", "wife"),
            ("mum", "dad", "former wife", "former wife"),
            ("spouse", "mum", "mother-in-law", "daughter-in-law"),
            ("spouse", "sibling", "sister-in-law", "sister-in-law"),
            ("me", "stranger", "none", "none"),
        ] {
            assert_eq!((term(a, b), term(b, a)), (b_to_a.into(), a_to_b.into()), "{a} and {b}");
        }
    }

    #[test]
    fn a_marriage_ties_only_those_who_were_alive_while_it_lasted() {
        let kinship_if_dead_at = |minute| {
            let mut clan = Clan::new();
            clan.people.record_death(clan.id("stepdad"), Minute(minute));
            ["stepdad", "step_sibling"].map(|it| clan.people.kinship(clan.id("me"), clan.id(it)))
        };
        // "me" is born at minute 3, and the step-sibling at minute 6.
        assert_eq!(kinship_if_dead_at(2), [None, None]);
        assert_eq!(kinship_if_dead_at(4), [Some(Kinship::StepParent), None]);
        assert_eq!(kinship_if_dead_at(9), [Kinship::StepParent, Kinship::StepSibling].map(Some));
    }

    #[test]
    fn the_path_is_the_one_that_the_word_names() {
        let clan = Clan::new();
        for path in [
            &["me", "mum", "gran", "aunt", "cousin"][..],
            &["me", "mum", "stepdad", "step_sibling"],
            &["stepdad", "mum", "me"],
            &["sibling", "me", "spouse"],
            &["gran", "mum", "me"],
        ] {
            let ids = Vec::from_iter(path.iter().map(|name| clan.id(name)));
            assert_eq!(
                clan.people.path_of_kinship(ids[0], ids[ids.len() - 1]),
                Some(ids),
                "{path:?}"
            );
        }
    }

    #[test]
    fn fostering_makes_kin_of_a_ward_and_the_guardians_whole_family() {
        let mut clan = Clan::new();
        let [ward, gran, grandad, aunt] =
            ["his_ex", "gran", "grandad", "aunt"].map(|it| clan.id(it));
        assert!(!clan.people.are_close_family(ward, aunt));
        clan.people.foster(ward, gran, Minute(0));
        let people = &clan.people;
        assert_eq!(people.kinship(ward, grandad), Some(Kinship::FosterParent));
        assert_eq!(people.kinship(gran, ward), Some(Kinship::FosterChild));
        assert_eq!(people.kinship(aunt, ward), Some(Kinship::FosterSibling));
        assert!(people.are_close_family(ward, aunt) && people.are_close_family(aunt, ward));
    }
}
