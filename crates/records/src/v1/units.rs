//! Ids, times and sums.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// Tables make room for every id up to the highest, so a wild one must not be believed.
const HIGHEST_ID: u32 = 1 << 26;

macro_rules! numbers {
    ($raw:ty $(where $check:literal)?: $name:ident $($others:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct $name($(#[serde(deserialize_with = $check)])? pub $raw);

        numbers!($raw $(where $check)?: $($others)*);
    };
    ($raw:ty $(where $check:literal)?:) => {};
}

// Places in the town's own tables.
numbers!(u32 where "believable": PersonId UnionId HouseholdId BuildingId BusinessId IncidentId);
numbers!(u32: Seq);
numbers!(u16: DistrictId);

// Places in the lists of the glossary.
numbers!(u16: KindId StateId SkillId JobId RankId CourseId GoodId BlueprintId);
numbers!(u16: ActionId ObjectId RoomId SiteKindId ThreatId RemedyId);

numbers!(i64: Minute Span Cents);
numbers!(u64: Key Seed);

fn believable<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let id = u32::deserialize(deserializer)?;
    if id > HIGHEST_ID {
        return Err(D::Error::custom("an id is higher than any town could reach"));
    }
    Ok(id)
}
