//! Who wants a taxi: residents who are just setting out near it.

use kinstead_economy::{RideIncidents, TaxiHire, Traveller};
use kinstead_foundation::{BuildingId, BusinessId, Key, Minute, PersonId};
use kinstead_street::STEPS_PER_MINUTE;
use kinstead_street::taxi::TaxiStop;
use kinstead_world_grid::Tile;

use crate::World;

/// Someone waiting at the kerb outside the door that they came out of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hail {
    pub person: PersonId,
    pub from: TaxiStop,
    pub to: BuildingId,
    pub hire: TaxiHire,
    pub sponsor: Option<BusinessId>,
    /// When they go their own way.
    pub until: Minute,
}

/// A hail that has been answered.
#[derive(Clone, Copy, Debug)]
pub struct Ride {
    pub hail: Hail,
    pub frights: RideIncidents,
    pub(super) steps: u32,
}

impl Ride {
    pub fn minutes(self) -> f32 {
        self.steps as f32 / STEPS_PER_MINUTE as f32
    }

    /// Below 0 once they are late.
    pub fn minutes_left(self) -> f32 {
        self.hail.hire.minutes_allowed - self.minutes()
    }
}

impl World {
    /// All who have set out `since` then and would take a taxi that is on a tile, nearest first.
    pub(super) fn hails(&self, taxi: Tile, since: Minute) -> Vec<Hail> {
        let hail = |person| {
            let trip = self
                .activity(person)
                .filter(|it| it.departs >= since && self.daily_life().may_ride(person))?;
            let from = TaxiStop::outside(self.map(), trip.from?);
            let to = trip.building?;
            let (hire, waits) = self.content.taxi.hail(Traveller {
                ride: self.map().road_distance(trip.from?, to)?,
                from_the_taxi: from.tile().steps_to(taxi),
                savings: self.ledger().savings(self.households().members_with(person)),
                time_in_hand: trip.arrives - self.now(),
            })?;
            Some(Hail { person, from, to, hire, sponsor: None, until: self.now() + waits })
        };
        let mut hails = Vec::from_iter(self.households().residents().filter_map(hail));
        hails.sort_by_key(|it| (it.from.tile().steps_to(taxi), self.people()[it.person].key));
        hails
    }

    pub(super) fn would_sponsor(&self, sponsor: BusinessId, hail: Hail) -> bool {
        let whim =
            self.people()[hail.person].key.and(const { Key::of("sponsor") }).with(self.now().0);
        self.content.taxi.is_sponsored(self.businesses()[sponsor].building == hail.to, whim)
    }
}
