//! The places where the crates below meet. Each module adds to [`World`](crate::World) the few
//! methods that carry one kind of outcome from the crate that decided it to the crates that own its
//! results.

mod arrears;
mod births;
mod construction;
mod couples;
mod duties;
mod everyday;
mod haunts;
mod interiors;
mod new_families;
mod orders;
mod roll;
mod trysts;
mod deaths;
mod effects;
mod elsewhere;
mod enterprise;
mod fates;
mod happenings;
mod housing;
mod indexes;
mod learning;
mod lives;
mod money;
mod ownership;
mod relocation;
mod work;

pub(crate) use happenings::Pending;
pub(crate) use indexes::Indexes;
pub use interiors::HOME_FORMS;
pub(crate) use interiors::{Receipt, Remodelling, kinds_of_building};
pub use orders::Who;
pub(crate) use relocation::Destination;
