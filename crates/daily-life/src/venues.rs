//! The businesses that people go to, and the hours in which someone is there to serve them.

use kinstead_foundation::{BuildingId, BusinessId, DenseMap, Minute, PersonId, Span};
use kinstead_records::{self as records, Persist, Unordered};

use crate::action_set::ActionSet;
use crate::{Duty, Location, WeeklyHours};

/// Opening hours are kept to the quarter of an hour.
const SLOT: i64 = 15;
const SLOTS_A_DAY: usize = (Span::DAY.0 / SLOT) as usize;
const SLOTS_A_WEEK: usize = 7 * SLOTS_A_DAY;

#[derive(Clone, Debug, Default)]
pub(crate) struct Venues {
    open: DenseMap<BusinessId, Venue>,
    /// These follow from people's duties, and outlast a venue's being shut for a while.
    rotas: DenseMap<BusinessId, Rota>,
}

#[derive(Clone, Copy, Debug, Persist)]
#[persist(as = Premises)]
pub(crate) struct Venue {
    pub(crate) building: BuildingId,
    pub(crate) offers: ActionSet,
    /// A park is open whether or not anyone is at work in it.
    pub(crate) needs_staff: bool,
}

/// Those who can do a business's work and are fit to come in.
#[derive(Clone, Debug, Default)]
struct Rota {
    /// A bit for each slot of the week, from Monday, that one of them is on shift for.
    covered: [u64; SLOTS_A_WEEK.div_ceil(64)],
    staff: Vec<(PersonId, WeeklyHours)>,
}

impl Venues {
    pub(crate) fn get(&self, business: BusinessId) -> Option<&Venue> {
        self.open.get(business)
    }

    pub(crate) fn open(&mut self, business: BusinessId, venue: Venue) {
        self.open.insert(business, venue);
    }

    /// Returns whether it was open.
    pub(crate) fn close(&mut self, business: BusinessId) -> bool {
        self.open.remove(business).is_some()
    }

    pub(crate) fn is_serving(&self, business: BusinessId, at: Minute) -> bool {
        self.get(business).is_some_and(|venue| {
            !venue.needs_staff || self.rotas.get(business).is_some_and(|it| it.covers(slot_of(at)))
        })
    }

    /// The minute up to which a business serves without a break, from `from` and at most `until`.
    pub(crate) fn serves_until(&self, business: BusinessId, from: Minute, until: Minute) -> Minute {
        let mut at = from;
        while at < until && self.is_serving(business, at) {
            at = at.next(Span(SLOT));
        }
        at.min(until)
    }

    /// The spells in which a business serves over the week from the start of today.
    pub(crate) fn opening_hours(
        &self,
        business: BusinessId,
        now: Minute,
    ) -> Option<Vec<[Minute; 2]>> {
        self.get(business).filter(|it| it.needs_staff)?;
        let today = now - now.within(Span::DAY);
        let slots = (0..SLOTS_A_WEEK as i64).map(|slot| today + Span(slot * SLOT));
        let served = Vec::from_iter(slots.filter(|it| self.is_serving(business, *it)));
        let spells = served.chunk_by(|a, b| *b - *a == Span(SLOT));
        Some(spells.map(|it| [it[0], it[it.len() - 1] + Span(SLOT)]).collect())
    }

    pub(crate) fn add_to_rota(&mut self, person: PersonId, duty: Option<Duty>) {
        if let Some((business, week)) = served_by(duty) {
            let rota = self.rotas.or_default(business);
            rota.staff.push((person, week));
            rota.cover(week);
        }
    }

    pub(crate) fn remove_from_rota(&mut self, person: PersonId, duty: Option<Duty>) {
        let Some((business, _)) = served_by(duty) else { return };
        let Some(rota) = self.rotas.remove(business) else { return };
        for (other, week) in rota.staff.into_iter().filter(|(it, _)| *it != person) {
            self.add_to_rota(other, duty.map(|duty| Duty { week, ..duty }));
        }
    }
}

impl Rota {
    fn covers(&self, slot: usize) -> bool {
        self.covered[slot / 64] >> (slot % 64) & 1 == 1
    }

    fn cover(&mut self, week: WeeklyHours) {
        for (day, [from, until]) in week.days() {
            for slot in (from as usize).div_ceil(SLOT as usize)..until as usize / SLOT as usize {
                let slot = (day * SLOTS_A_DAY + slot) % SLOTS_A_WEEK;
                self.covered[slot / 64] |= 1 << (slot % 64);
            }
        }
    }
}

fn served_by(duty: Option<Duty>) -> Option<(BusinessId, WeeklyHours)> {
    match duty? {
        Duty { serves: true, location: Some(Location::Business(at)), week, .. } => Some((at, week)),
        _ => None,
    }
}

fn slot_of(minute: Minute) -> usize {
    usize::from(minute.weekday()) * SLOTS_A_DAY + usize::from(minute.time_of_day()) / SLOT as usize
}

impl Persist<Unordered<(records::BusinessId, records::Premises)>> for Venues {
    fn to_record(&self) -> Unordered<(records::BusinessId, records::Premises)> {
        self.open.to_record()
    }

    fn from_record(record: Unordered<(records::BusinessId, records::Premises)>) -> Self {
        Self { open: Persist::from_record(record), rotas: DenseMap::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::DutyKind;

    const SHOP: BusinessId = BusinessId(0);

    fn shift(hours: [i64; 2], day: u8) -> Option<Duty> {
        Some(Duty {
            kind: DutyKind::Shift,
            location: Some(Location::Business(SHOP)),
            week: WeeklyHours::new(hours.map(|it| Span::HOUR * it), |it| it == day),
            minutes_from_home: 10,
            serves: true,
        })
    }

    fn shop() -> Venues {
        let mut venues = Venues::default();
        let venue = Venue { building: BuildingId(0), offers: ActionSet::NONE, needs_staff: true };
        venues.open(SHOP, venue);
        venues
    }

    fn at(hour: i64) -> Minute {
        Minute(0) + Span::HOUR * hour
    }

    #[test]
    fn a_shop_serves_through_shifts_that_meet_and_shuts_early_when_one_is_struck_off() {
        let mut venues = shop();
        venues.add_to_rota(PersonId(0), shift([8, 14], 0));
        venues.add_to_rota(PersonId(1), shift([14, 20], 0));
        assert_eq!(venues.serves_until(SHOP, at(9), at(23)), at(20));
        venues.remove_from_rota(PersonId(1), shift([14, 20], 0));
        assert_eq!(venues.opening_hours(SHOP, at(9)), Some(vec![[at(8), at(14)]]));
    }

    #[test]
    fn a_sunday_night_shift_runs_into_monday() {
        let mut venues = shop();
        venues.add_to_rota(PersonId(0), shift([22, 30], 6));
        assert_eq!([5, 6].map(|hour| venues.is_serving(SHOP, at(hour))), [true, false]);
    }
}
