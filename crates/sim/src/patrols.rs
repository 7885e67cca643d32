//! Police cars, which are officers on duty driving between the buildings that their station covers.

use std::collections::BTreeMap;

use kinstead_civic::Service;
use kinstead_daily_life::{DutyKind, Location, Motive};
use kinstead_foundation::{BuildingId, PersonId, Span};
use kinstead_state::tile_to_site;
use kinstead_street::{MoverPurpose, Street, StreetTrip, Vehicle};
use kinstead_world_grid::TravelMode;

use crate::World;

/// No patrol sets out unless it would be at most one in so many of the cars on the road. That
/// leaves room under one in ten for the traffic to thin while it is out.
const CARS_PER_PATROL: usize = 16;

/// The last leg of each officer who has been out on this shift.
#[derive(Clone, Debug, Default)]
pub(crate) struct Patrols(BTreeMap<PersonId, StreetTrip>);

impl Patrols {
    /// The legs that are under way, and any that begin now.
    pub(crate) fn passages(
        &mut self,
        world: &World,
        street: &Street,
    ) -> impl Iterator<Item = StreetTrip> {
        let on_duty: BTreeMap<_, _> = world.officers_on_duty().collect();
        let is_out = |officer: &PersonId| street.passage(MoverPurpose::Patrol(*officer)).is_some();
        self.0.retain(|officer, _| on_duty.contains_key(officer) || is_out(officer));

        let cars = street.vehicles(0.0).filter(|it| it.vehicle == Vehicle::Car).count();
        let room =
            (cars / CARS_PER_PATROL).saturating_sub(self.0.keys().filter(|it| is_out(it)).count());
        for (officer, station) in on_duty.into_iter().filter(|(it, _)| !is_out(it)).take(room) {
            let from = self.0.get(&officer).and_then(|leg| leg.to).unwrap_or(station);
            self.0.extend(world.leg(officer, station, from).map(|leg| (officer, leg)));
        }
        self.0.values().copied()
    }
}

impl World {
    /// The police officers who are at work now, each with their station.
    fn officers_on_duty(&self) -> impl Iterator<Item = (PersonId, BuildingId)> {
        let stations = self.civic().providers(&self.content.civic, Service::Police);
        stations.filter_map(|it| it.business.zip(it.building)).flat_map(
            move |(business, station)| {
                let is_at_work = move |officer: &PersonId| {
                    self.daily_life()
                        .duty(*officer)
                        .is_some_and(|duty| duty.kind == DutyKind::Shift)
                        && self.activity(*officer).is_some_and(|it| {
                            it.motive == Motive::Duty
                                && it.is_in(Location::Business(business), self.now())
                        })
                };
                self.workforce()
                    .staff(business)
                    .filter(is_at_work)
                    .map(move |officer| (officer, station))
            },
        )
    }

    /// Out from the station to somewhere that it covers, or else back.
    fn leg(&self, officer: PersonId, station: BuildingId, from: BuildingId) -> Option<StreetTrip> {
        let chance = self.people()[officer].key.with(self.now().0);
        let beat = self.civic().network().dependants(tile_to_site(self.map()[station].tile));
        let call = || {
            beat.filter_map(|(site, _)| site.building)
                .min_by_key(|it| self.map()[*it].key().and(chance))
        };
        let to = if from == station { call()? } else { station };
        Some(StreetTrip {
            errand: MoverPurpose::Patrol(officer),
            way: TravelMode::Car,
            from: Some(from),
            to: Some(to),
            departs: self.now(),
            arrives: self.now() + Span(self.map().road_distance(from, to)?.into()),
        })
    }
}
