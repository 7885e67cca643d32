//! Listing the homes that are to let, and filling new ones.

use kinstead_foundation::{BuildingId, Seq};

use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Vacancies changes dwellings);

pub(crate) fn relist(town: &mut Town<Vacancies>, home: BuildingId) {
    let key = town.map()[home].key();
    let is_to_let = town.empty_dwellings(home) > 0;
    town.edit().dwellings.set_to_let(home, key, is_to_let);
}

/// A new home goes to the town's own homeless first, and is then shown to households from elsewhere.
pub(crate) fn fill(town: &mut Town<Vacancies>, home: BuildingId, cause: Seq) {
    relist(town, home);
    if !town.map().is_cut_off(home) {
        town.queue(Consequence::RehouseHomeless { home, cause });
    }
    town.queue(Consequence::Advertise { home, cause });
}
