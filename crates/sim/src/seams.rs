//! The places where the crates below meet. Each module adds to [`World`](crate::World) the few
//! methods that carry one kind of outcome from the crate that decided it to the crates that own its
//! results.

mod births;
mod construction;
mod couples;
mod days;
mod deaths;
mod effects;
mod elsewhere;
mod happenings;
mod housing;
mod indexes;
mod lives;
mod money;
mod relocation;
mod work;

pub(crate) use happenings::Pending;
pub(crate) use indexes::Indexes;
pub(crate) use relocation::Destination;
