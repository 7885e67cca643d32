//! The town hall, the treasury and the land.

pub(crate) mod census;
pub(crate) mod construction;
pub(crate) mod growth;
pub(crate) mod incidents;
pub(crate) mod naming;
pub(crate) mod office;
pub(crate) mod outages;
pub(crate) mod remedies;
pub(crate) mod survey;
pub(crate) mod treasury;
