//! What a shift has come to.

use kinstead_foundation::{BusinessId, Cents, PersonId};
use kinstead_world_grid::Tile;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShiftSummary {
    pub payments: Vec<Payment>,
    /// The passengers who got out short of their door.
    pub lost: Vec<PersonId>,
    /// What was earned by watching screens.
    pub from_screens: Cents,
    pub fines: Cents,
    /// The number of crashes that did damage.
    pub crashes: u32,
    pub injured: Vec<PersonId>,
    pub killed: Vec<PersonId>,
    /// Each tile that was driven onto, in order.
    pub trail: Vec<Tile>,
    /// How the shift ended, once it has.
    pub ending: Option<ShiftEnding>,
}

/// What was really paid for one ride.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payment {
    pub person: PersonId,
    pub fare: Cents,
    pub tip: Cents,
    pub sponsor: Option<(BusinessId, Cents)>,
    pub was_late: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShiftEnding {
    TimeUp,
    Wrecked,
    KnockedOff,
}

impl Payment {
    pub fn total(self) -> Cents {
        self.fare + self.tip + self.sponsor.map_or(Cents::ZERO, |(_, sum)| sum)
    }
}

impl ShiftSummary {
    /// All that came in, less the fines.
    pub fn score(&self) -> Cents {
        self.payments.iter().map(|it| it.total()).sum::<Cents>() + self.from_screens - self.fines
    }
}
