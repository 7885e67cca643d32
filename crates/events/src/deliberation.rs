//! The record of a decision: what was weighed, and what was passed over.

use kinstead_foundation::{Key, KindId, PersonId, Seq};
use kinstead_records::Persist;

use crate::{About, Entry, Place};

/// Why the subject of an entry chose it. Content is named by its key, so a record outlasts the
/// removal of its decision or its considerations, and is then told without them.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub struct Deliberation {
    pub decision: Key,
    /// The decisive ones first, and then the heaviest.
    pub reasons: Vec<Reason>,
    /// The best first.
    pub passed_over: Vec<Alternative>,
    /// The points by which the choice beat the best of those.
    pub lead: i16,
    /// Whether they would have chosen otherwise but for their whim.
    pub by_whim: bool,
    /// Whether the player made the choice for them.
    pub is_forced: bool,
    /// How long after it was settled it was logged.
    pub minutes_waited: u32,
}

/// One consideration, as it bore on a choice.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub struct Reason {
    pub consideration: Key,
    /// Which option it was about: 0 for the one chosen, and from 1 for those passed over.
    pub option: u8,
    /// In favour of the choice, or if below 0 against it.
    pub points: i16,
    /// Whether the choice would have changed without it.
    pub is_decisive: bool,
    /// The entries that it rests on.
    pub cites: Vec<Seq>,
}

/// An option that was not taken.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub struct Alternative {
    /// The event that it would have been. It is `None` for carrying on as before.
    pub kind: Option<KindId>,
    pub people: Vec<PersonId>,
    pub place: Option<Place>,
    pub about: Option<About>,
}

impl Alternative {
    /// The option that would make this entry.
    pub fn to(entry: &Entry) -> Self {
        Self {
            kind: Some(entry.kind),
            people: entry.people.to_vec(),
            place: entry.place,
            about: entry.about,
        }
    }
}
