//! Where jobs, schools and small children oblige a household's members to be.

use std::collections::BTreeSet;

use kinstead_daily_life::{Duty, DutyKind, Housemate, Place, Week, mind_small_children};
use kinstead_foundation::{BusinessId, PersonId};

use crate::World;

/// How far everything is reckoned to be for the homeless, in minutes.
const WAY_WITHOUT_A_HOME: i16 = 20;
/// Nobody allows more minutes than this for getting there.
const LONGEST_WAY: i64 = 360;

impl World {
    /// One for each member, in their order.
    pub(super) fn duties_of(&self, members: &[PersonId]) -> Vec<Option<Duty>> {
        let mut duties: Vec<Option<Duty>> = members.iter().map(|it| self.own_duty(*it)).collect();
        let housemate = |member: &PersonId| Housemate {
            age: self.people.age(*member, self.now()),
            is_adult: self.people.is_of_age(*member, self.now()),
            is_housebound: self.is_housebound(*member),
        };
        let housemates = Vec::from_iter(members.iter().map(housemate));
        mind_small_children(&housemates, &mut duties, |place, week| {
            let nursery = self.nearest_open(members[place], &self.indexes.nurseries);
            self.duty_at(members[place], DutyKind::Nursery, week, nursery)
        });
        duties
    }

    pub(super) fn is_housebound(&self, person: PersonId) -> bool {
        self.is_in_state(person, |state| state.housebound)
    }

    fn own_duty(&self, person: PersonId) -> Option<Duty> {
        let (careers, daily) = (&self.content.careers, &self.content.daily);
        let (duty, is_open) = if let Some(post) = self.workforce.post(person) {
            let shift = careers.jobs[post.opening.job].shift(post.opening.turn);
            let week = Week::new(shift.hours(), |weekday| shift.falls_on(weekday));
            (self.duty_at(person, DutyKind::Shift, week, post.opening.business), true)
        } else if let Some(pupil) = self.schools.pupil(person) {
            let week = daily.timetable(DutyKind::School);
            let is_led = pupil.school.is_some_and(|school| self.workforce.is_led(school));
            (self.duty_at(person, DutyKind::School, week, pupil.school), is_led)
        } else if self.students.is_at_college(careers, person) {
            let week = daily.timetable(DutyKind::College);
            let college = self.nearest_open(person, &self.indexes.colleges);
            (self.duty_at(person, DutyKind::College, week, college), true)
        } else {
            return None;
        };
        let is_shut = matches!(duty.place, Some(Place::Business(it)) if self.is_shut(it));
        Some(Duty {
            place: duty.place.filter(|_| is_open && !is_shut && !self.is_housebound(person)),
            ..duty
        })
    }

    /// With no business, it is out of town.
    fn duty_at(
        &self,
        person: PersonId,
        kind: DutyKind,
        week: Week,
        at: Option<BusinessId>,
    ) -> Duty {
        let way = match at {
            None => self.way_out_of_town(person).map(|it| it.takes.0 as i16),
            Some(at) if self.households.home_of(person).is_none() => self
                .distance_from_home(person, self.businesses[at].building)
                .and(Some(WAY_WITHOUT_A_HOME)),
            Some(at) => self
                .journey(person, self.businesses[at].building)
                .map(|it| it.takes.0.min(LONGEST_WAY) as i16),
        };
        Duty {
            kind,
            week,
            place: way.map(|_| at.map_or(Place::Away, Place::Business)),
            way: way.unwrap_or(0),
        }
    }

    /// Of those that are not shut.
    fn nearest_open(&self, person: PersonId, among: &BTreeSet<BusinessId>) -> Option<BusinessId> {
        self.nearest(person, among.iter().copied().filter(|it| !self.is_shut(*it)))
    }
}
