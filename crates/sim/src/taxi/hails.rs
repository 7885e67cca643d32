//! Who wants a taxi: residents who are just setting out near it.

use std::ops::RangeInclusive;

use kinstead_economy::Hire;
use kinstead_foundation::{BuildingId, BusinessId, Key, Minute, PersonId, Span};
use kinstead_street::STEPS_PER_MINUTE;
use kinstead_street::taxi::Stop;
use kinstead_world_grid::Tile;

use crate::World;

/// In tiles: how far from the taxi anyone thinks of hailing it, and the rides worth taking.
const WITHIN_HAIL: u32 = 30;
const WORTH_A_RIDE: RangeInclusive<u32> = 7..=60;
/// Nobody waits longer at the kerb, and nobody hails who could not wait half as long.
const PATIENCE: Span = Span(16);

/// Someone waiting at the kerb outside the door that they came out of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hail {
    pub person: PersonId,
    pub from: Stop,
    pub to: BuildingId,
    pub hire: Hire,
    pub sponsor: Option<BusinessId>,
    /// When they go their own way.
    pub until: Minute,
}

/// A hail that has been answered.
#[derive(Clone, Copy, Debug)]
pub struct Ride {
    pub hail: Hail,
    pub(super) steps: u32,
    pub(super) crashes: u32,
}

impl Ride {
    pub fn minutes(self) -> f32 {
        self.steps as f32 / STEPS_PER_MINUTE as f32
    }

    /// Below 0 once they are late.
    pub fn minutes_left(self) -> f32 {
        self.hail.hire.allowed - self.minutes()
    }
}

impl World {
    /// All who have set out `since` then and would take a taxi that is on a tile, nearest first.
    pub(super) fn hails(&self, taxi: Tile, since: Minute) -> Vec<Hail> {
        let hail = |person| {
            let trip = self
                .activity(person)
                .filter(|it| it.departs >= since && self.days.may_ride(person))?;
            let (from, to) = (Stop::outside(&self.map, trip.from?), trip.building?);
            let tiles =
                self.map.road_distance(trip.from?, to).filter(|it| WORTH_A_RIDE.contains(it))?;
            let (hire, until) =
                (self.content.tariff.hire(tiles), trip.arrives.min(self.now() + PATIENCE));
            let can_pay = self.ledger.savings(self.households.members_with(person)) >= hire.fare;
            let will = can_pay
                && (until - self.now()) * 2 >= PATIENCE
                && from.tile().steps_to(taxi) <= WITHIN_HAIL;
            will.then_some(Hail { person, from, to, hire, sponsor: None, until })
        };
        let mut hails = Vec::from_iter(self.households.residents().filter_map(hail));
        hails.sort_by_key(|it| (it.from.tile().steps_to(taxi), self.people[it.person].key));
        hails
    }

    /// Whether a sponsor with a fare to spare would back this one. They do if it is bound for their
    /// door, and otherwise one time in three.
    pub(super) fn would_sponsor(&self, sponsor: BusinessId, hail: Hail) -> bool {
        let whim =
            self.people[hail.person].key.and(const { Key::of("sponsor") }).with(self.now().0);
        self.businesses[sponsor].building == hail.to || whim.0.is_multiple_of(3)
    }
}
