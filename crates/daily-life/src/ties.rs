//! Friendships and rivalries between residents.

use kinstead_foundation::{DenseMap, PersonId, Seq};
use kinstead_records::Persist;
use smallvec::SmallVec;

/// Nobody keeps up more ties than this.
const MOST_TIES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Bond {
    Friend,
    Rival,
}

/// One end of a tie. The other person holds its twin.
#[derive(Clone, Copy, Debug, PartialEq, Persist)]
pub struct Tie {
    pub other: PersonId,
    pub bond: Bond,
    pub cause: Seq,
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Ties(DenseMap<PersonId, SmallVec<[Tie; 3]>>);

impl Ties {
    /// Returns a person's ties, oldest first.
    pub fn of(&self, person: PersonId) -> &[Tie] {
        self.0.get(person).map_or(&[], |ties| ties)
    }

    pub fn with_bond(&self, person: PersonId, bond: Bond) -> impl Iterator<Item = PersonId> {
        self.of(person).iter().filter(move |tie| tie.bond == bond).map(|tie| tie.other)
    }

    pub fn between(&self, a: PersonId, b: PersonId) -> Option<Tie> {
        self.of(a).iter().find(|tie| tie.other == b).copied()
    }

    /// Whether tying two people by `bond` would be news, and both have room for it.
    pub fn may_tie(&self, a: PersonId, b: PersonId, bond: Bond) -> bool {
        match self.between(a, b) {
            Some(tie) => tie.bond != bond,
            None => self.of(a).len() < MOST_TIES && self.of(b).len() < MOST_TIES,
        }
    }

    pub fn add(&mut self, a: PersonId, b: PersonId, bond: Bond, cause: Seq) {
        self.remove(a, b);
        self.0.or_default(a).push(Tie { other: b, bond, cause });
        self.0.or_default(b).push(Tie { other: a, bond, cause });
    }

    pub fn remove(&mut self, a: PersonId, b: PersonId) {
        for (person, other) in [(a, b), (b, a)] {
            if let Some(ties) = self.0.get_mut(person) {
                ties.retain(|tie| tie.other != other);
            }
        }
    }

    /// Ends every tie of someone who has died or left.
    pub fn forget(&mut self, person: PersonId) {
        for tie in self.0.remove(person).unwrap_or_default() {
            self.remove(person, tie.other);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANN: PersonId = PersonId(0);
    const BEN: PersonId = PersonId(1);

    #[test]
    fn a_new_bond_replaces_the_old_at_both_ends() {
        let mut ties = Ties::default();
        ties.add(ANN, BEN, Bond::Friend, Seq(1));
        ties.add(BEN, ANN, Bond::Rival, Seq(2));
        for (person, other) in [(ANN, BEN), (BEN, ANN)] {
            assert_eq!(ties.of(person), [Tie { other, bond: Bond::Rival, cause: Seq(2) }]);
        }
    }

    #[test]
    fn someone_with_no_room_for_a_tie_can_still_fall_out_with_a_friend() {
        let mut ties = Ties::default();
        for other in 1..=MOST_TIES as u32 {
            ties.add(ANN, PersonId(other), Bond::Friend, Seq(other));
        }
        assert!(!ties.may_tie(PersonId(99), ANN, Bond::Friend));
        assert!(ties.may_tie(ANN, BEN, Bond::Rival));
    }

    #[test]
    fn nobody_stays_tied_to_someone_who_has_gone() {
        let mut ties = Ties::default();
        ties.add(ANN, BEN, Bond::Friend, Seq(1));
        ties.forget(ANN);
        assert_eq!(ties.of(BEN), []);
    }
}
