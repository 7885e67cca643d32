//! Life events: when they come up, whether they happen, and what they do.

pub(crate) mod effects;
pub(crate) mod happenings;
pub(crate) mod schedule;
