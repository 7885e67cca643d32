//! What people remember, and what they decide.

pub(crate) mod decisions;
pub(crate) mod memories;
