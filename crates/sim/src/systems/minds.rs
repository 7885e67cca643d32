//! What people remember, and what they decide.

pub(crate) mod decisions;
pub(crate) mod goals;
pub(crate) mod memories;
pub(crate) mod playing;
