//! Incidents, remedies and terms of office, as far as the town hall knows of them.

mod bulletin;
mod incident_story;
mod mayor_record;
mod providers;
mod remedy_assessment;
mod review;
mod tolls;

use kinstead_sim::{About, Entry, IncidentId, Seq, World};

pub(crate) use self::bulletin::ThreatTexts;
pub use self::bulletin::{IncidentStatus, IncidentSummary};
pub use self::incident_story::IncidentStory;
pub(crate) use self::incident_story::victim_entries;
pub use self::providers::describe_missing_provider;
pub use self::remedy_assessment::{AssessmentPoint, RemedyAssessment, describe_effect};
pub use self::review::{AffectedPerson, DistrictReview, TermReview};

/// All that is ever said of a fault that nobody has found.
pub(crate) const NOT_YET_KNOWN: &str = "The cause is not yet known.";

/// Returns the incident that one of the town hall's entries is about. The entry that begins an
/// incident does not count.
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
