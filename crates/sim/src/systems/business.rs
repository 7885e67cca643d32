//! Businesses, from opening to closing.

pub(crate) mod closures;
pub(crate) mod fates;
pub(crate) mod openings;
pub(crate) mod ownership;
pub(crate) mod signs;
pub(crate) mod sizes;
pub(crate) mod trade;
