//! Letting people take their turns, which is what moves the town's clock, and carrying what they did to
//! the ledger and their careers.

use kinstead_daily_life::{Attendance, DailyLife, DutyKind, Payment, PointOfSale, Report};
use kinstead_foundation::Minute;
use kinstead_state::Router;

use crate::surroundings::Surroundings;
use crate::town::{Town, system};

system!(Turns changes info, daily_life, ledger, markets, careers, workforce, schools, census; reads people, households, dwellings, ties, map);

/// Lets everyone take their turns up to a minute, and makes that minute the present.
pub(crate) fn take_until(town: &mut Town<Turns>, until: Minute) {
    let daily = &town.content.daily;
    while town.daily_life().now() < until {
        let reports = with_surroundings(town, |life, around| life.live(daily, around, until));
        reports.iter().for_each(|report| carry_out(town, report));
    }
    town.edit().info.now = until;
}

/// Gives a new activity to those who have been interrupted, or have had to leave where they were.
pub(crate) fn resettle(town: &mut Town<Turns>) {
    if town.daily_life().is_unsettled() {
        let daily = &town.content.daily;
        let report = with_surroundings(town, |life, around| life.resettle(daily, around));
        carry_out(town, &report);
    }
}

pub(crate) fn turn_back_the_cut_off(town: &mut Town<Turns>) {
    let Sections { daily_life, map, .. } = town.edit();
    daily_life.fail_broken_journeys(|[from, to]| map.are_joined(from, to));
}

fn with_surroundings<T>(
    town: &mut Town<Turns>,
    act: impl FnOnce(&mut DailyLife, &Surroundings) -> T,
) -> T {
    let (content, seed) = (town.content, town.luck());
    let Sections { daily_life, ledger, people, households, dwellings, ties, map, .. } = town.edit();
    let router = Router { content, map, seed };
    let outdoors = router.outdoors(daily_life.now());
    act(daily_life, &Surroundings { router, people, households, dwellings, ties, ledger, outdoors })
}

fn carry_out(town: &mut Town<Turns>, report: &Report) {
    let content = town.content;
    let Sections { ledger, markets, careers, workforce, schools, census, .. } = town.edit();
    for Payment { payers, bill, till: PointOfSale { good, seller } } in &report.payments {
        markets.sell(ledger, payers, (*good, *seller), *bill);
    }
    for business in report.visits.iter().copied() {
        markets.count_visit(business);
    }
    careers.practise_pastimes(&content.careers, &report.practice);
    for Attendance { person, kind, attended, learnt } in report.attendance.iter().copied() {
        match kind {
            DutyKind::Shift if learnt => workforce.credit_shift(person),
            DutyKind::School if !attended => schools.mark_absent(person),
            _ => {}
        }
        let [due, kept] = &mut census.this_month.duties;
        *due += 1;
        *kept += u32::from(attended);
    }
}
