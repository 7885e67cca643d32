//! Asking each household what it has lately lived through, which is what its district's trust settles toward.

use kinstead_civic::Experience;
use kinstead_events::PersonFacts;
use kinstead_foundation::{DistrictId, IdVec};

use crate::town::{Town, system};

system!(Soundings changes civic);

/// A district that nobody is left in keeps what its last people felt.
pub(crate) fn take(town: &mut Town<Soundings>) {
    let content = town.content;
    // The points are summed in hundredths, so that the order of households cannot matter.
    let mut sums = IdVec::<DistrictId, (i64, i64, u32)>::default();
    for (id, household) in town.households().iter() {
        let Some(district) = town.district_of_household(id) else { continue };
        let head = household.members[0];
        let grievances = content.grievances.iter().zip(&content.government.grievances);
        let held = grievances.filter(|(tests, _)| tests.hold(|fact| town.fact(head, fact)));
        let (points, households, homeless) = sums.slot(district);
        *points += held.map(|(_, it)| (100.0 * it.by.0) as i64).sum::<i64>();
        *households += 1;
        *homeless += household.members.len() as u32 * u32::from(household.home.is_none());
    }
    for (district, &(points, households, homeless)) in sums.iter().filter(|(_, it)| it.1 > 0) {
        let points = points as f32 / 100.0 / households as f32;
        town.edit().civic.set_experience(district, Experience { points, homeless });
    }
}
