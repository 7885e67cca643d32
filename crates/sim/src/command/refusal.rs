//! What a command would cost, or why it cannot be carried out.

use kinstead_civic::CivicRefusal;
use kinstead_daily_life::{ActionFailure, EditError, MOST_ORDERS};
use kinstead_foundation::{BlueprintId, Cents, ObjectId, PersonId};
use kinstead_genealogy::FamilyError;
use kinstead_state::Command;
use kinstead_world_grid::BuildError;

use crate::{MeasureRefusal, PoliticalRefusal, TaxiRefusal};

/// What a command would cost, and whom it would hurt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quote {
    pub price: Cents,
    /// What the residents who own it would be paid, besides. The town borrows this if need be.
    pub buy_out: Cents,
    pub displaced: Vec<PersonId>,
    pub laid_off: Vec<PersonId>,
    /// Who would be left with no road to work, and lose the job unless one is laid this month. Only
    /// an [estimate](crate::World::estimate) names them.
    pub stranded: Vec<PersonId>,
    /// How many lots and buildings would be left without power.
    pub darkened: usize,
    /// The trade of the business that would open.
    pub trade: Option<BlueprintId>,
    /// The furniture that nobody could get to any more.
    pub cut_off: Vec<ObjectId>,
}

/// Why a command cannot be carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Obstacle(#[from] BuildError),
    #[error("it costs {price}, and the treasury has {funds}")]
    TooDear { price: Cents, funds: Cents },
    #[error("the tax can be from 0 to {}", Command::HIGHEST_TAX)]
    TaxTooHigh,
    #[error("{0}")]
    Unknown(String),
    #[error("the town needs no trade in particular; choose one")]
    NothingNeeded,
    #[error(transparent)]
    Impossible(#[from] ActionFailure),
    #[error("no more than {MOST_ORDERS} orders can wait")]
    QueueFull,
    #[error("they have no such decision to make")]
    NothingToDecide,
    #[error("they are not in the household that is played")]
    NotPlayed,
    #[error("they have no such option now; `choices` lists those that they have")]
    NoSuchOption,
    #[error("that fits {0} options; `choices` gives the line for each")]
    WhichOption(usize),
    #[error("they do not live here, and are no heir of anyone who has been played")]
    NoHeir,
    #[error("their line has that challenge already")]
    AlreadyChallenged,
    #[error("it is for a household that is worth no more than {most}, and theirs is worth {worth}")]
    TooWellOff { worth: Cents, most: Cents },
    #[error("there is nothing there to cancel")]
    NothingToCancel,
    #[error(transparent)]
    Misfit(#[from] EditError),
    #[error("it costs {price}, and the household has {savings}")]
    BeyondMeans { price: Cents, savings: Cents },
    #[error("the household has no home")]
    Homeless,
    #[error("only a detached house has a garden, or can be built onto")]
    NotAHouse,
    #[error("only the owner of a house can do that, and the household rents")]
    NotTheOwner,
    #[error("the home has no upstairs")]
    NoUpstairs,
    #[error("nothing has been changed here today")]
    NothingToUndo,
    #[error(transparent)]
    Family(#[from] FamilyError),
    #[error("a name needs 1 to {} characters", Command::LONGEST_NAME)]
    BadName,
    #[error(transparent)]
    Objection(#[from] CivicRefusal),
    #[error("they are in the county jail")]
    InCustody,
    #[error(transparent)]
    Measure(#[from] MeasureRefusal),
    #[error(transparent)]
    Politics(#[from] PoliticalRefusal),
    #[error(transparent)]
    Taxi(#[from] TaxiRefusal),
}

/// A lookup by name says what it could not find.
impl From<String> for Refusal {
    fn from(problem: String) -> Self {
        Self::Unknown(problem)
    }
}
