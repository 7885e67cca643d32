//! Births, couples, deaths, and coming to town or leaving it.

pub(crate) mod births;
pub(crate) mod challenges;
pub(crate) mod couples;
pub(crate) mod deaths;
pub(crate) mod elsewhere;
pub(crate) mod estates;
pub(crate) mod guardians;
pub(crate) mod migration;
pub(crate) mod new_families;
pub(crate) mod newcomers;
