//! Who looks after a household's small children while its grown-ups are out.

use crate::{Duty, SMALL_CHILD_UNTIL, WeeklyHours};

/// What it takes to know whether someone minds, or is minded.
#[derive(Clone, Copy, Debug)]
pub struct Housemate {
    pub age: i32,
    pub is_adult: bool,
    pub is_housebound: bool,
}

/// Books the small ones into a nursery for the hours in which nobody is at home, and has whoever is
/// the last to leave on any day allow for the `detour` there. The `duties` are in the same order as the
/// `housemates`, and `nursery` and `detour` are told a place in that order.
pub fn arrange_childcare(
    housemates: &[Housemate],
    duties: &mut [Option<Duty>],
    nursery: impl Fn(usize, WeeklyHours) -> Duty,
    detour: impl Fn(usize, &Duty, &Duty) -> i16,
) {
    let small =
        || (0..housemates.len()).filter(|at| housemates[*at].age < SMALL_CHILD_UNTIL.into());
    let mut adults = (0..housemates.len()).filter(|at| housemates[*at].is_adult);
    let Some(first_child) = small().next() else { return };
    let week = WeeklyHours::unattended(adults.clone().map(|at| duties[at]));
    if week.is_empty() {
        return;
    }
    // A child who is laid up cannot be sent anywhere, so a grown-up stays at home.
    if small().any(|at| housemates[at].is_housebound) {
        if let Some(duty) = adults.next_back().and_then(|at| duties[at].as_mut()) {
            duty.location = None;
        }
        return;
    }
    let minding = nursery(first_child, week);
    small().for_each(|at| duties[at] = Some(minding));
    for at in adults {
        if let Some(duty) = duties[at].as_mut().filter(|it| it.is_last_to_leave(week)) {
            duty.minutes_from_home += detour(at, duty, &minding);
        }
    }
}

#[cfg(test)]
mod tests {
    use kinstead_foundation::Span;

    use super::*;
    use crate::{DutyKind, Location};

    #[test]
    fn a_toddler_goes_to_nursery_unless_ill_when_a_parent_stays_at_home() {
        let location = Some(Location::Away);
        let away = |kind, week| Duty { kind, location, week, minutes_from_home: 20, serves: false };
        let shift =
            away(DutyKind::Shift, WeeklyHours::new([8, 16].map(|it| Span::HOUR * it), |_| true));
        let who_goes_out = |is_housebound| {
            let parent = Housemate { age: 30, is_adult: true, is_housebound: false };
            let toddler = Housemate { age: 2, is_adult: false, is_housebound };
            let mut duties = [Some(shift), None];
            let nursery = |_, week| away(DutyKind::Nursery, week);
            arrange_childcare(&[parent, toddler], &mut duties, nursery, |_, _, _| 15);
            duties
                .map(|duty| duty.filter(|it| it.location.is_some()).map(|it| it.minutes_from_home))
        };
        assert_eq!([false, true].map(who_goes_out), [[Some(35), Some(20)], [None; 2]]);
    }
}
