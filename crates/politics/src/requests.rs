//! What is asked of the town hall, and what it has promised.

use kinstead_foundation::{BuildingId, DistrictId, Key, Minute, Seq};
use kinstead_records::Persist;

use crate::Politician;

/// A demand, as it was made at one time and place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Request {
    pub demand: Key,
    /// The consideration that weighs most with whoever made it.
    pub grievance: Key,
    /// With none, it is for the whole town.
    pub district: Option<DistrictId>,
    /// The home that anything to be built should be near.
    pub near: Option<BuildingId>,
    /// What any funding or tax should come to.
    pub level: u8,
    /// Only what is done from this entry on meets it.
    pub since: Seq,
}

#[derive(Clone, Copy, Debug, Persist)]
pub struct Petition {
    pub request: Request,
    /// Its people are the spokesperson, and then the others who signed.
    pub entry: Seq,
    pub due: Minute,
}

#[derive(Clone, Copy, Debug, Persist)]
pub struct Promise {
    pub request: Request,
    pub by: Politician,
    pub entry: Seq,
    /// The entry of the petition that it answered, if it did.
    pub petition: Option<Seq>,
    /// One that is made in a campaign has none until the election is won.
    pub due: Option<Minute>,
}
