//! What one person is to another.

use kinstead_foundation::PersonId;

use crate::{People, Sex};

/// Far enough back to find fourth cousins.
const GENERATIONS_SEARCHED: u8 = 5;

/// A tie of blood or marriage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    Spouse,
    /// In a courtship.
    Partner,
    /// Divorced.
    FormerSpouse,
    /// So many generations up: 1 is a parent.
    Ancestor(u8),
    Descendant(u8),
    Sibling,
    HalfSibling,
    /// The sibling of an ancestor so many generations up.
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
}

impl People {
    /// What `other` is to `person`, if anything.
    pub fn kinship(&self, person: PersonId, other: PersonId) -> Option<Kinship> {
        if person == other {
            return None;
        }
        self.as_couple(person, other)
            .or_else(|| self.by_blood(person, other))
            .or_else(|| self.by_marriage(person, other))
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

    /// Ties by marriage outlast a death, but not a divorce.
    fn by_marriage(&self, person: PersonId, other: PersonId) -> Option<Kinship> {
        let spouses = |of: PersonId| {
            let kept = self.unions_of(of).filter(|union| union.is_marriage() && !union.is_parted());
            kept.map(move |union| union.other(of))
        };
        let step_parents = |of: PersonId| self[of].parents().flat_map(spouses);
        let parents_in_law = |of| spouses(of).flat_map(|spouse| self[spouse].parents());
        let spouses_siblings = |of| spouses(of).flat_map(|spouse| self.siblings(spouse));
        let ties = [
            (step_parents(person).any(|id| id == other), Kinship::StepParent),
            (step_parents(other).any(|id| id == person), Kinship::StepChild),
            (
                step_parents(person).any(|id| self.children(id).contains(&other)),
                Kinship::StepSibling,
            ),
            (parents_in_law(person).any(|id| id == other), Kinship::ParentInLaw),
            (parents_in_law(other).any(|id| id == person), Kinship::ChildInLaw),
            (spouses_siblings(person).any(|id| id == other), Kinship::SiblingInLaw),
            (spouses_siblings(other).any(|id| id == person), Kinship::SiblingInLaw),
        ];
        ties.into_iter().find_map(|(holds, kinship)| holds.then_some(kinship))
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
        }
    }
}

#[cfg(test)]
mod tests {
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
}
