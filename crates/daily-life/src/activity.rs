//! One person's doing of one action.

use kinstead_foundation::{ActionId, BuildingId, Minute, PersonId, Span};
use kinstead_records::Persist;

use crate::{Cell, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Activity {
    pub action: ActionId,
    pub motive: Motive,
    /// Where it is done, and the building there, if there is one.
    pub place: Place,
    pub building: Option<BuildingId>,
    /// The building that they set out from, and how they travel.
    pub from: Option<BuildingId>,
    pub mode: Mode,
    pub departs: Minute,
    pub arrives: Minute,
    pub ends: Minute,
    pub with: Option<PersonId>,
    /// A cell of the piece of furniture that the player chose.
    pub item: Option<Cell>,
    /// Set from the start for an attempt that came to nothing.
    pub failure: Option<Failure>,
}

/// Why someone is doing what they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Motive {
    Order,
    Duty,
    Choice,
    /// On the way to someone whom an order is aimed at, or waiting for them.
    Seeking,
    /// A small child, brought along or calling for a grown-up.
    Dependent,
    /// Nothing was on offer, or they had to leave where they were.
    Default,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// To another building.
    Walk,
    /// Across the floor to the spot.
    Enter,
    Do,
    Leave,
}

/// How someone travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Mode {
    Walk,
    Cycle,
    Scoot,
    Drive,
    Bus,
    Train,
    /// A small child, with whoever takes them.
    Taken,
    Taxi,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    pub mode: Mode,
    pub takes: Span,
}

/// Why an action cannot be done, or came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist, thiserror::Error)]
pub enum Failure {
    #[error("it is not for someone of that age or in that state")]
    NotForThem,
    #[error("the house has nothing to do it with")]
    NoFurniture,
    #[error("there is no way through to it")]
    OutOfReach,
    #[error("it takes something that they do not own")]
    NotCarried,
    #[error("there is no food in the house")]
    NoFood,
    #[error("the larder is full")]
    LarderFull,
    #[error("there is not the money for it")]
    CannotPay,
    #[error("there is nowhere near enough for it")]
    NoVenue,
    #[error("it is shut")]
    Shut,
    #[error("no road leads there")]
    NoRoad,
    #[error("there is not the time")]
    NoTime,
    #[error("the children cannot be left")]
    Minding,
    #[error("a small child cannot go anywhere alone")]
    NotAlone,
    #[error("the other is asleep")]
    Asleep,
    #[error("the other is not about")]
    NobodyThere,
    #[error("they are not on such terms")]
    NotOnSuchTerms,
    #[error("there is nothing to hand over")]
    NothingToHand,
    #[error("the other said no")]
    Refused,
}

impl Activity {
    /// How long entering and leaving each take.
    pub(crate) const THRESHOLD: Span = Span::MINUTE;

    pub fn step(&self, now: Minute) -> Step {
        match now {
            _ if now < self.arrives => Step::Walk,
            _ if now < self.arrives + Self::THRESHOLD => Step::Enter,
            _ if now < self.ends - Self::THRESHOLD => Step::Do,
            _ => Step::Leave,
        }
    }

    pub fn is_in(&self, place: Place, now: Minute) -> bool {
        self.place == place && self.arrives <= now
    }

    /// Whether it is a small child's, who has been brought along by `adult`.
    pub(crate) fn is_in_tow_of(&self, adult: PersonId) -> bool {
        self.motive == Motive::Dependent && self.with == Some(adult)
    }
}
