//! The places where the crates below meet. Each module adds to [`World`](crate::World) the few
//! methods that carry one kind of outcome from the crate that decided it to the crates that own its
//! results.

mod arrears;
mod births;
mod construction;
mod couples;
mod deaths;
mod duties;
mod effects;
mod elsewhere;
mod enterprise;
mod estates;
mod everyday;
mod fares;
mod fates;
mod fostering;
mod growth;
mod happenings;
mod hardship;
mod haunts;
mod housing;
mod incidents;
mod indexes;
mod interiors;
mod journeys;
mod learning;
mod lives;
mod money;
mod naming;
mod new_families;
mod orders;
mod ownership;
mod relocation;
mod remedies;
mod roll;
mod signs;
mod survey;
mod town_hall;
mod trysts;
mod work;

pub(crate) use construction::{Earthworks, presence};
pub(crate) use estates::HeldEstate;
pub use fares::{TaxiDeed, TaxiRefusal};
pub(crate) use happenings::Pending;
pub(crate) use indexes::Indexes;
pub use interiors::HOME_FORMS;
pub(crate) use interiors::{Receipt, Remodelling, kinds_of_building};
pub(crate) use journeys::way_of;
pub use naming::Nameable;
pub(crate) use naming::{Bearer, Signposts};
pub(crate) use relocation::Destination;
pub(crate) use survey::words_for_sites;
pub use survey::{spot_of, tile_of};
pub use town_hall::Decree;
