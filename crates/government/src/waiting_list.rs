//! Who needs a doctor, and when they can be seen.

use std::collections::BTreeMap;

use kinstead_foundation::{BusinessId, Minute, PersonId, Seq};
use kinstead_records::Persist;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Patient {
    /// The entry by which they fell ill.
    pub cause: Seq,
    /// When their turn comes. It then takes a doctor who is on shift.
    pub turn: Minute,
    /// Where and when they have been told to come.
    pub appointment: Option<(BusinessId, Minute)>,
}

pub type WaitingList = BTreeMap<PersonId, Patient>;
