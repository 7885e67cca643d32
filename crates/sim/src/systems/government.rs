//! The budget and the law, and the services that they pay for.

pub(crate) mod council;
pub(crate) mod experience;
pub(crate) mod levies;
pub(crate) mod measures;
pub(crate) mod ordinances;
pub(crate) mod recruiting;
pub(crate) mod surgeries;
