//! A couple, from courtship to its end.

use kinstead_foundation::{Minute, PersonId, Seq};
use kinstead_records::Persist;

/// A courtship, which becomes a marriage when `married` is set.
#[derive(Clone, Debug, PartialEq, Persist)]
pub struct Union {
    pub partners: [PersonId; 2],
    pub began: Minute,
    pub married: Option<Minute>,
    pub ended: Option<(Minute, UnionEnding)>,
    /// The entry that began its latest stage.
    pub cause: Seq,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Ending)]
pub enum UnionEnding {
    Death,
    /// A divorce, or the break-up of a courtship.
    Parting,
}

impl Union {
    /// The partner who is not `person`.
    pub fn other(&self, person: PersonId) -> PersonId {
        let [first, second] = self.partners;
        if first == person { second } else { first }
    }

    pub fn is_marriage(&self) -> bool {
        self.married.is_some()
    }

    /// Whether it ended in a divorce or a break-up.
    pub fn is_parted(&self) -> bool {
        matches!(self.ended, Some((_, UnionEnding::Parting)))
    }

    /// When its latest stage began.
    pub fn since(&self) -> Minute {
        self.married.unwrap_or(self.began)
    }
}
