//! The sections that belong to no crate below, because they join several.

mod census;
mod checkpoints;
mod command;
mod dynasty;
mod indexes;
mod receipt;
mod rule_periods;
mod town;

pub use census::{Census, MonthlyChanges, TownCount};
pub use checkpoints::{Checkpoint, Checkpoints};
pub use command::{
    Act, Command, Decree, Measure, OptionRef, PersonRef, PoliticalAct, RenameTarget, TaxiAction,
};
pub use dynasty::{Attempt, Clothes, Dynasty};
pub use indexes::Indexes;
pub use receipt::Receipt;
pub use rule_periods::RulePeriods;
pub use town::{ConstructionLog, NameOverrides, PendingMeetings, StrandedWorkers, TownInfo};
