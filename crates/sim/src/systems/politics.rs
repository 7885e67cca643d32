//! Elections, petitions and promises, what people make of a mayor, and careers and scenarios.

pub(crate) mod campaign;
pub(crate) mod career;
pub(crate) mod count;
pub(crate) mod petitions;
pub(crate) mod promises;
pub(crate) mod protests;
pub(crate) mod staging;
pub(crate) mod word;
