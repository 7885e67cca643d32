//! The small sections that are saved together as the `town` record.

use std::collections::BTreeMap;

use kinstead_events::Entry;
use kinstead_foundation::{BuildingId, Minute, PersonId, Seed, Seq};
use kinstead_records::Persist;
use kinstead_world_grid::{Tile, Title};

#[derive(Clone, Debug)]
pub struct TownInfo {
    pub seed: Seed,
    /// It is 0 but in a trial run, whose draws it changes. It is not saved.
    pub salt: u64,
    pub name: String,
    pub now: Minute,
    /// The first of the entries that set the town up.
    pub founded: Seq,
    /// The first entry after those that set the town up.
    pub play_began: Seq,
    /// The highest title that the town has had.
    pub title: Title,
}

/// Workers who have lost their road to work this month, each with the entry that is to blame.
pub type StrandedWorkers = BTreeMap<PersonId, Seq>;

/// Events that are decided on, and wait for their first two people to meet. Oldest first.
pub type PendingMeetings = Vec<Entry>;

/// What the player has done to the land, for its consequences to cite.
#[derive(Clone, Debug, Default, Persist)]
#[persist(as = Earthworks)]
pub struct ConstructionLog {
    /// The latest act on each tile, the laying of roads aside.
    pub acts: BTreeMap<Tile, Seq>,
    /// The latest act that left something without power.
    pub power_cut: Option<Seq>,
    /// Whether there are acts of this minute for people to take in once time moves.
    #[persist(as = is_unheeded)]
    pub is_pending: bool,
    /// The last of those acts that laid a road.
    #[persist(as = unheeded_road)]
    pub pending_road: Option<Seq>,
}

/// The names that the player has given, in place of those that follow from position.
#[derive(Clone, Debug, Default, Persist)]
#[persist(as = Signposts)]
pub struct NameOverrides {
    pub buildings: BTreeMap<BuildingId, String>,
    pub streets: BTreeMap<u16, String>,
}

impl TownInfo {
    pub(crate) fn new(seed: Seed, name: String, now: Minute) -> Self {
        Self {
            seed,
            salt: 0,
            name,
            now,
            founded: Seq(0),
            play_began: Seq(0),
            title: Title::default(),
        }
    }
}
