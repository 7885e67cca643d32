//! Where jobs, schools and small children oblige a household's members to be.

use kinstead_careers::Opening;
use kinstead_daily_life::Location;
use kinstead_daily_life::{Duty, DutyKind, Housemate, WeeklyHours, arrange_childcare};
use kinstead_foundation::{BusinessId, PersonId, Span};
use kinstead_state::State;
use kinstead_world_grid::RoadConditions;

/// Nobody allows more minutes than this for getting there.
const LONGEST_WAY: i64 = 360;
/// When a patient is at the surgery, from the hour of their appointment.
const CONSULTATION: [Span; 2] = [Span(-15), Span(45)];

/// Each member's duty, in their order.
pub(super) fn duties_of(state: &State, members: &[PersonId]) -> Vec<Option<Duty>> {
    let mut duties: Vec<Option<Duty>> = members.iter().map(|it| own_duty(state, *it)).collect();
    let housemate = |member: &PersonId| Housemate {
        age: state.people().age(*member, state.now()),
        is_adult: state.people().is_of_age(*member, state.now()),
        is_housebound: state.is_housebound(*member),
    };
    let housemates = Vec::from_iter(members.iter().map(housemate));
    let nursery = |place: usize, week| {
        let is_staffed = |it: &BusinessId| state.workforce().has_first_job_filled(*it);
        let staffed = state.indexes().nurseries.iter().copied().filter(is_staffed);
        let nursery = nearest_open(state, members[place], staffed);
        duty_at(state, members[place], DutyKind::Nursery, week, nursery)
    };
    let detour =
        |place: usize, own: &Duty, minding: &Duty| detour(state, members[place], own, minding);
    arrange_childcare(&housemates, &mut duties, nursery, detour);
    duties
}

/// How many minutes more it takes to get to a duty by way of where a child is minded.
fn detour(state: &State, person: PersonId, own: &Duty, minding: &Duty) -> i16 {
    let door = |duty: &Duty| match duty.location {
        Some(Location::Business(business)) => Some(state.businesses()[business].building),
        _ => None,
    };
    let (router, vehicle) = (state.router(), state.vehicle_of(person));
    let between = |from, to| match (from, to) {
        (Some(from), Some(to)) => router.journey([from, to], vehicle, RoadConditions::RUSH_HOUR),
        (None, None) => None,
        _ => Some(router.way_out_of_town(from.or(to), vehicle)),
    };
    let legs = [
        between(state.households().home_of(person), door(minding)),
        between(door(minding), door(own)),
    ];
    let by_way_of = legs.into_iter().flatten().map(|it| it.duration.0).sum::<i64>();
    (by_way_of.min(LONGEST_WAY) as i16 - own.minutes_from_home).max(0)
}

fn own_duty(state: &State, person: PersonId) -> Option<Duty> {
    let careers = &state.content().careers;
    let daily = &state.content().daily;
    if let Some(duty) = pressing_duty(state, person) {
        return Some(duty);
    }
    let duty = if let Some(post) = state.workforce().post(person) {
        let shift = careers.jobs[post.opening.job].shift(post.opening.turn);
        let week = WeeklyHours::new(shift.hours(), |weekday| {
            shift.is_worked_on(weekday, post.pay.hours(careers))
        });
        let Opening { business, job, .. } = post.opening;
        let serves = business.is_some_and(|it| state.blueprint(it).is_served_by(job));
        Duty { serves, ..duty_at(state, person, DutyKind::Shift, week, business) }
    } else if let Some(pupil) = state.schools().pupil(person) {
        let week = daily.timetable(DutyKind::School);
        let duty = duty_at(state, person, DutyKind::School, week, pupil.school);
        Duty { location: duty.location.filter(|_| pupil.school.is_some()), ..duty }
    } else if state.students().is_at_college(careers, person) {
        let week = daily.timetable(DutyKind::College);
        let college = nearest_open(state, person, state.indexes().colleges.iter().copied());
        duty_at(state, person, DutyKind::College, week, college)
    } else {
        return None;
    };
    let is_shut = matches!(duty.location, Some(Location::Business(it)) if state.is_shut(it));
    Some(Duty {
        location: duty
            .location
            .filter(|_| !is_shut && !state.is_in_state(person, |it| it.housebound || it.off_work)),
        ..duty
    })
}

/// What takes the place of work or school: a time in jail, or an appointment with a doctor.
fn pressing_duty(state: &State, person: PersonId) -> Option<Duty> {
    if state.is_in_state(person, |it| it.in_custody) {
        let week = WeeklyHours::new([Span::ZERO, Span::DAY], |_| true);
        return Some(duty_at(state, person, DutyKind::Custody, week, None));
    }
    let (surgery, hour) = state.waiting_list().get(&person)?.appointment?;
    let week =
        WeeklyHours::new(CONSULTATION.map(|it| Span(hour.within(Span::DAY).0 + it.0)), |day| {
            day == hour.weekday()
        });
    Some(duty_at(state, person, DutyKind::Appointment, week, Some(surgery)))
}

/// A duty at a business or, with none, out of town.
fn duty_at(
    state: &State,
    person: PersonId,
    kind: DutyKind,
    week: WeeklyHours,
    at: Option<BusinessId>,
) -> Duty {
    let way = match at {
        None => state.way_out_of_town(person).map(|it| it.duration.0 as i16),
        Some(at) if state.households().home_of(person).is_none() => state
            .distance_from_home(person, state.businesses()[at].building)
            .and(Some(state.content().daily.town_life().minutes_from_no_home.0 as i16)),
        Some(at) => state
            .journey(person, state.businesses()[at].building)
            .map(|it| it.duration.0.min(LONGEST_WAY) as i16),
    };
    Duty {
        kind,
        week,
        location: way.map(|_| at.map_or(Location::Away, Location::Business)),
        minutes_from_home: way.unwrap_or(0),
        serves: false,
    }
}

/// The nearest of some businesses that is not shut.
fn nearest_open(
    state: &State,
    person: PersonId,
    among: impl Iterator<Item = BusinessId>,
) -> Option<BusinessId> {
    state.nearest_business(person, among.filter(|it| !state.is_shut(*it)))
}
