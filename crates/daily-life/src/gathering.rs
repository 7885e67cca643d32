//! Occasions with a place, an hour and guests: a family meal, a date, a party, a wedding.

use kinstead_foundation::{ActionId, Minute, PersonId};
use kinstead_records::Persist;
use strum::{IntoStaticStr, VariantArray};

use crate::Location;

#[derive(Clone, Debug, Persist)]
pub struct Gathering {
    /// What everyone does there.
    pub action: ActionId,
    pub location: Location,
    pub begins: Minute,
    pub ends: Minute,
    pub stage: GatheringStage,
    /// Everyone who is invited, hosts first.
    pub guests: Vec<Guest>,
    /// Whose birthday, funeral or the like it is.
    pub honours: Option<PersonId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum GatheringStage {
    Planned,
    /// It has begun, with all its hosts there.
    Held,
    CalledOff,
}

#[derive(Clone, Copy, Debug, Persist)]
pub struct Guest {
    pub person: PersonId,
    /// It is not held without them.
    pub is_host: bool,
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Answer {
    /// Guests answer an hour or two beforehand, when they know how their day stands.
    Awaited,
    Yes,
    No(Excuse),
}

/// Why someone who was invited does not come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist, thiserror::Error)]
pub enum Excuse {
    #[error("at work or in class")]
    OnDuty,
    #[error("laid up")]
    LaidUp,
    #[error("in bed at that hour")]
    Asleep,
    #[error("out")]
    Out,
    #[error("busy with something else")]
    Busy,
    #[error("the children cannot be left")]
    Children,
    #[error("no way to get there in time")]
    TooFar,
    #[error("short of money")]
    CannotPay,
    #[error("would rather not")]
    Unwilling,
    #[error("had eaten already")]
    HasEaten,
    #[error("there was not enough food")]
    NoFood,
    #[error("called away")]
    CalledAway,
    #[error("no longer in town")]
    Gone,
}

/// The people around a host who may be invited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Circle {
    Partner,
    Household,
    /// Parents, children, brothers and sisters.
    Kin,
    Friends,
}

impl Gathering {
    pub fn hosts(&self) -> impl Iterator<Item = PersonId> + Clone {
        self.guests.iter().take_while(|it| it.is_host).map(|it| it.person)
    }

    pub fn guest(&self, person: PersonId) -> Option<&Guest> {
        self.guests.iter().find(|it| it.person == person)
    }

    /// Those who have said that they will come, hosts included.
    pub fn coming(&self) -> impl Iterator<Item = PersonId> {
        self.guests.iter().filter(|it| it.answer == Answer::Yes).map(|it| it.person)
    }

    /// Whether it is yet to come, or is going on.
    pub fn is_on(&self, now: Minute) -> bool {
        self.stage != GatheringStage::CalledOff && now < self.ends
    }
}
