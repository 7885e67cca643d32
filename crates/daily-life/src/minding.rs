//! Who looks after a household's small children while its grown-ups are out.

use crate::{Duty, MINDED_UNTIL, Week};

/// What it takes to know whether someone minds, or is minded.
#[derive(Clone, Copy, Debug)]
pub struct Housemate {
    pub age: i32,
    pub is_adult: bool,
    pub is_housebound: bool,
}

/// Sends the small ones to a `nursery` for the hours in which nobody is at home. The `duties` are
/// in the same order as the `housemates`, and `nursery` is told a place in that order.
pub fn mind_small_children(
    housemates: &[Housemate],
    duties: &mut [Option<Duty>],
    nursery: impl Fn(usize, Week) -> Duty,
) {
    let small = || (0..housemates.len()).filter(|at| housemates[*at].age < MINDED_UNTIL.into());
    let mut adults = (0..housemates.len()).filter(|at| housemates[*at].is_adult);
    let week = Week::unattended(adults.clone().map(|at| duties[at]));
    if week.is_empty() {
        return;
    }
    // A child who is laid up cannot be sent anywhere, so a grown-up stays at home.
    if !small().any(|at| housemates[at].is_housebound) {
        small().for_each(|at| duties[at] = Some(nursery(at, week)));
    } else if let Some(duty) = adults.next_back().and_then(|at| duties[at].as_mut()) {
        duty.place = None;
    }
}

#[cfg(test)]
mod tests {
    use kinstead_foundation::Span;

    use super::*;
    use crate::{DutyKind, Place};

    #[test]
    fn a_toddler_goes_to_nursery_unless_ill_when_a_parent_stays_at_home() {
        let away = |kind, week| Duty { kind, place: Some(Place::Away), week, way: 20 };
        let shift = away(DutyKind::Shift, Week::new([8, 16].map(|it| Span::HOUR * it), |_| true));
        let who_goes_out = |is_housebound| {
            let parent = Housemate { age: 30, is_adult: true, is_housebound: false };
            let toddler = Housemate { age: 2, is_adult: false, is_housebound };
            let mut duties = [Some(shift), None];
            mind_small_children(&[parent, toddler], &mut duties, |_, it| {
                away(DutyKind::Nursery, it)
            });
            duties.map(|duty| duty.is_some_and(|it| it.place.is_some()))
        };
        assert_eq!([false, true].map(who_goes_out), [[true; 2], [false; 2]]);
    }
}
