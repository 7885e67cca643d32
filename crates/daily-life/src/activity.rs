//! One person's doing of one action.

use kinstead_foundation::{ActionId, BuildingId, BusinessId, HouseholdId, Minute, PersonId, Span};
use kinstead_records::Persist;

use crate::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Activity {
    pub action: ActionId,
    pub motive: Motive,
    /// Where it is done, and the building there, if there is one.
    #[persist(as = place)]
    pub location: Location,
    pub building: Option<BuildingId>,
    /// The building that they set out from, and how they travel.
    pub from: Option<BuildingId>,
    pub mode: JourneyMode,
    pub departs: Minute,
    pub arrives: Minute,
    pub ends: Minute,
    pub with: Option<PersonId>,
    /// A cell of the piece of furniture that the player chose.
    pub item: Option<Cell>,
    /// Why the attempt came to nothing. It is set from the start for one that fails at once.
    pub failure: Option<ActionFailure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Persist)]
#[persist(as = Whereabouts)]
pub enum Location {
    /// A household's home or, for the homeless, wherever they shelter.
    Home(HouseholdId),
    Business(BusinessId),
    /// Anywhere off the map.
    Away,
}

/// Why someone is doing what they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Motive {
    Order,
    Duty,
    Choice,
    /// The person is on the way to someone whom an order is aimed at, or waiting for them.
    Seeking,
    /// A small child, brought along or calling for a grown-up.
    Dependent,
    /// Nothing was on offer, or the person had to leave where they were.
    Default,
    /// Someone went up to them, or has called on them.
    Asked,
    /// The person is at a gathering or a household's meal, or on the way to one.
    Invited,
    /// The furniture that they need is in use.
    Waiting,
    /// The person is taking a small child to be minded, or fetching one.
    Minding,
    /// The person went up to someone away from home, or is paying a call.
    Sociable,
    /// It is what they always do for a need, so they weighed nothing against it.
    Routine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ActivityStep {
    /// The person is travelling to another building.
    Walk,
    /// The person is walking across the floor to the spot.
    Enter,
    Do,
    Leave,
}

/// How someone travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Mode)]
pub enum JourneyMode {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Journey {
    pub mode: JourneyMode,
    pub duration: Span,
}

/// Why an action cannot be done, or came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist, thiserror::Error)]
#[persist(as = Failure)]
pub enum ActionFailure {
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
    #[persist(as = Minding)]
    ChildrenCannotBeLeft,
    #[error("a small child cannot go anywhere alone")]
    NotAlone,
    #[error("the other is asleep")]
    Asleep,
    #[error("the other is not about")]
    NobodyThere,
    #[error("they are not on such terms")]
    #[persist(as = NotOnSuchTerms)]
    WrongRelationship,
    #[error("there is nothing to hand over")]
    NothingToHand,
    #[error("the answer was no")]
    Refused,
    #[error("someone else is using it")]
    InUse,
    #[error("the beds are all taken")]
    NoBed,
    #[error("it is not the time of day for it")]
    WrongHour,
    #[error("it is not the weather for it")]
    WrongWeather,
    #[error("the house is tidy already")]
    NotNeeded,
    #[error("the other is busy")]
    Busy,
    #[error("it has to be arranged first")]
    MustArrange,
    #[error("one is arranged already")]
    AlreadyArranged,
    #[error("they have no friends to ask yet")]
    NobodyToAsk,
    #[error("the others have eaten")]
    HaveEaten,
}

impl Location {
    /// A number that no other place has.
    pub(crate) fn number(self) -> u64 {
        match self {
            Self::Home(household) => u64::from(household.0) << 2,
            Self::Business(business) => u64::from(business.0) << 2 | 1,
            Self::Away => 2,
        }
    }
}

impl Activity {
    /// How long entering and leaving each take.
    pub(crate) const TIME_AT_THE_DOOR: Span = Span::MINUTE;

    pub fn step(&self, now: Minute) -> ActivityStep {
        match now {
            _ if now < self.arrives => ActivityStep::Walk,
            _ if now < self.arrives + Self::TIME_AT_THE_DOOR => ActivityStep::Enter,
            _ if now < self.ends - Self::TIME_AT_THE_DOOR => ActivityStep::Do,
            _ => ActivityStep::Leave,
        }
    }

    /// Whether they have got as far as doing it.
    pub(crate) fn was_begun(&self, now: Minute) -> bool {
        self.failure.is_none() & (self.arrives + Self::TIME_AT_THE_DOOR < now)
    }

    pub fn is_in(&self, location: Location, now: Minute) -> bool {
        self.location == location && self.arrives <= now
    }

    /// Whether they have stopped in the middle of a journey, outside a building. Only someone who is
    /// out in the park is left there once their turn is over.
    pub(crate) fn is_in_the_street(&self) -> bool {
        self.location == Location::Away && self.building.is_some()
    }

    /// Whether it is a small child's, who has been brought along by `adult`.
    pub(crate) fn is_brought_by(&self, adult: PersonId) -> bool {
        self.motive == Motive::Dependent && self.with == Some(adult)
    }
}
