//! What everyday life asks of the rest of the town.

use kinstead_foundation::{BuildingId, BusinessId, Cents, GoodId, Key, Minute, PersonId};
use kinstead_records::Persist;
use strum::{EnumCount, VariantNames};

use crate::{Journey, JourneyMode};

/// Where a good is paid for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Till)]
pub struct PointOfSale {
    pub good: GoodId,
    /// The business that is paid, or `None` for an order from out of town.
    pub seller: Option<BusinessId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Sky {
    Fair,
    Rain,
    Snow,
    Fog,
}

/// What everyday life asks about the world, which stands still for the hour.
pub trait TownQueries: Sync {
    /// Returns the journey of someone who sets out now, with or without a `vehicle`, or `None` if
    /// no road joins the two buildings.
    fn journey(
        &self,
        ends: [BuildingId; 2],
        vehicle: Option<JourneyMode>,
        now: Minute,
    ) -> Option<Journey>;
    /// Returns the journey between a door and anywhere out of town, either way.
    fn journey_out_of_town(
        &self,
        door: Option<BuildingId>,
        vehicle: Option<JourneyMode>,
    ) -> Journey;
    /// Whether nothing can be delivered to a home, or with none to the homeless.
    fn is_cut_off(&self, home: Option<BuildingId>) -> bool;
    /// The building that someone is passing when they have come a `share` of the way between two.
    fn building_on_the_way(&self, ends: [BuildingId; 2], share: f32) -> BuildingId;
    fn sky(&self) -> Sky;
    /// Someone's parents, children, brothers and sisters, wherever they are.
    fn near_kin(&self, person: PersonId) -> Vec<PersonId>;
    fn friends(&self, person: PersonId) -> Vec<PersonId>;
    /// A relative or a neighbour whom someone might call on.
    fn someone_near(&self, person: PersonId, chance: Key) -> Option<PersonId>;
    fn may_flirt(&self, pair: [PersonId; 2], now: Minute) -> bool;
    /// What some people have to spend between them.
    fn savings(&self, people: &[PersonId]) -> Cents;
}
