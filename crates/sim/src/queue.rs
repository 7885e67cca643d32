//! What systems leave for the tick to do.

use std::collections::VecDeque;

use kinstead_events::FiredTrigger;
use kinstead_foundation::{BusinessId, HouseholdId, KindId, PersonId, Seq};

use crate::consequence::Consequence;

/// The queue is empty between ticks and commands, so it is never saved.
#[derive(Clone, Debug, Default)]
pub(crate) struct Queue {
    /// Consequences are carried out as soon as the system that queued them returns.
    pub(crate) consequences: Vec<Consequence>,
    /// The entries and turning points that events have yet to follow.
    pub(crate) triggers: VecDeque<FiredTrigger>,
    pub(crate) ownerless: VecDeque<Ownerless>,
    /// The events since the last flush, so that two which exclude each other cannot both happen.
    pub(crate) happened: Vec<(PersonId, KindId)>,
    /// The entries that have yet to be left in anyone's memory.
    pub(crate) unremembered: Vec<Seq>,
    /// Who is pulling a lever, while it is not the player.
    pub(crate) governor: Option<Governor>,
    pub(crate) dirty_people: Vec<PersonId>,
    pub(crate) dirty_households: Vec<HouseholdId>,
}

/// A business that has lost its owner, or has hired without one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ownerless {
    pub(crate) business: BusinessId,
    pub(crate) former: Option<PersonId>,
    pub(crate) cause: Seq,
}

/// A resident mayor or, with none, whoever left a scenario's town as it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Governor {
    pub(crate) mayor: Option<PersonId>,
    pub(crate) cause: Option<Seq>,
}
