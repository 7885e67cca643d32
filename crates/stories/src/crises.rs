//! Incidents, remedies and terms of office, as far as the town hall knows of them.

mod account;
mod bulletin;
mod cover;
mod prospectus;
mod record;
mod review;

use kinstead_sim::{About, Entry, IncidentId, Seq, World};

pub use self::account::IncidentStory;
pub(crate) use self::account::befallen;
pub(crate) use self::bulletin::Desk;
pub use self::bulletin::{Bulletin, Status};
pub use self::cover::lack_of_provider;
pub use self::prospectus::{Point, Prospectus, word_effect};
pub use self::review::{Affected, DistrictReview, Review};

/// All that is ever said of a fault that nobody has found.
pub(crate) const NOT_YET_KNOWN: &str = "The cause is not yet known.";

/// The incident that one of the town hall's entries is about. Its beginning is not one of those.
pub(crate) fn incident_of(world: &World, entry: &Entry) -> Option<IncidentId> {
    let is_about_one = matches!(entry.about, Some(About::Threat(_) | About::Remedy(_)));
    if !is_about_one || entry.kind == world.content().kinds.incident_began {
        return None;
    }
    let behind = |cause: &Seq| {
        world.civic().begun_by(*cause).or_else(|| incident_of(world, &world.log()[*cause]))
    };
    entry.causes.iter().find_map(behind).filter(|id| world.civic().incident(*id).found.is_some())
}
