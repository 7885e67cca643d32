//! Learning, jobs and incomes.

pub(crate) mod benefits;
pub(crate) mod commutes;
pub(crate) mod courses;
pub(crate) mod jobs;
pub(crate) mod promotions;
pub(crate) mod schools;
