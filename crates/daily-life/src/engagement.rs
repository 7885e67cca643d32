//! What someone has agreed to do with others, and what they mean to do next by themselves.

use kinstead_foundation::{ActionId, BuildingId, Minute, PersonId};
use kinstead_records::Persist;

use crate::{Belonging, Journey, Location, Motive};

/// One person's side of a meeting or a gathering. It holds all that they need to keep it, so that each
/// side can be lived without the other.
#[derive(Clone, Copy, Debug, Persist)]
pub struct Engagement {
    pub sets_out: Minute,
    pub begins: Minute,
    pub ends: Minute,
    pub action: ActionId,
    pub(crate) motive: Motive,
    pub location: Location,
    pub(crate) building: Option<BuildingId>,
    /// The way there, until they have set out. It is `None` if they need not travel.
    pub(crate) journey: Option<Journey>,
    /// The other side of a meeting, or a host of a gathering.
    pub with: Option<PersonId>,
    pub(crate) outcome: Outcome,
}

/// What happens to someone as their engagement begins.
#[derive(Clone, Copy, Debug, Persist)]
pub(crate) enum Outcome {
    Gathered,
    Refused,
    Met {
        /// The warmth that they would come to, if they met the other often enough.
        rapport: f32,
        /// What the one who asked hands to the other.
        thing: Option<Belonging>,
    },
}

/// Something that needs no fresh choice: what was interrupted, or what someone is waiting to do.
#[derive(Clone, Copy, Debug, Persist)]
pub(crate) struct Step {
    pub(crate) action: ActionId,
    pub(crate) motive: Motive,
    pub(crate) with: Option<PersonId>,
    /// It must be over by this minute.
    pub(crate) until: Minute,
}

impl Engagement {
    /// The person whose own engagement mirrors this one.
    pub(crate) fn counterpart(&self) -> Option<PersonId> {
        self.with.filter(|_| matches!(self.outcome, Outcome::Met { .. }))
    }

    pub(crate) fn hands_over(&self) -> bool {
        matches!(self.outcome, Outcome::Met { thing: Some(_), .. })
    }
}
