//! What moves the gauges.

use kinstead_foundation::IncidentId;

use super::staged_town::{EAST_HOUSE, StagedTown, WEST_HOUSE};
use crate::Figure;

/// A town in which a boiler with some effects has just been found broken in the west.
fn broken_boiler(effects: &str) -> (StagedTown, IncidentId) {
    let mut town = StagedTown::with(&[("effects: []", &format!("effects: [{effects}]"))]);
    let boiler = town.force_known("bad_boiler", WEST_HOUSE);
    (town, boiler)
}

#[test]
fn a_local_loss_falls_on_one_district_and_the_town_feels_the_mean() {
    let (mut town, _) = broken_boiler("local_trust -10");
    town.pass_hours(1);
    assert_eq!([WEST_HOUSE, EAST_HOUSE].map(|at| town.local_trust(at)), [40.0, 50.0]);
    assert_eq!(town.read(Figure::Trust), 45.0);
}

#[test]
fn a_loss_of_trust_elsewhere_spares_the_incidents_own_district() {
    let (mut town, _) = broken_boiler("trust_elsewhere -10");
    town.pass_hours(1);
    assert_eq!([WEST_HOUSE, EAST_HOUSE].map(|at| town.local_trust(at)), [50.0, 40.0]);
}

#[test]
fn a_temporary_effect_takes_back_only_what_it_gave() {
    let (mut town, _) = broken_boiler("pressure +100 for 2d");
    town.pass_days(2);
    assert_eq!(town.read(Figure::Pressure), 100.0);
    town.pass_hours(1);
    assert_eq!(town.read(Figure::Pressure), 20.0);
}

#[test]
fn a_repair_averts_the_harm_that_is_still_to_come() {
    let (mut town, boiler) = broken_boiler("pressure +1 after 2h, pressure +10 after 2d");
    town.order(boiler, "patch").unwrap();
    town.pass_days(3);
    assert_eq!(town.read(Figure::Pressure), 21.0);
}

#[test]
fn a_remedy_wins_back_no_more_trust_than_its_incident_cost() {
    let (mut town, boiler) = broken_boiler("local_trust -5");
    town.order(boiler, "upgrade").unwrap();
    town.pass_days(2);
    assert_eq!(town.local_trust(WEST_HOUSE), 45.0);
    town.pass_days(2);
    assert_eq!(town.local_trust(WEST_HOUSE), 50.0);
}

#[test]
fn inequality_deepens_a_poor_districts_losses_and_cushions_a_rich_ones() {
    let town = StagedTown::with(&[("inequality: { rests_at: 0", "inequality: { rests_at: 100")]);
    let felt = |at, by| town.civic.local_trust_change(town.hour(), town.district(at), by);
    assert_eq!([felt(WEST_HOUSE, -10.0), felt(EAST_HOUSE, -10.0)], [-20.0, -5.0]);
    assert_eq!([felt(WEST_HOUSE, 10.0), felt(EAST_HOUSE, 10.0)], [10.0, 10.0]);
}

#[test]
fn a_promise_softens_neglect_only_until_it_falls_due() {
    let mut town =
        StagedTown::with(&[("each_day_neglected: []", "each_day_neglected: [local_trust -4]")]);
    let boiler = town.force_known("bad_boiler", WEST_HOUSE);
    town.order(boiler, "statement").unwrap();
    town.pass_days(1);
    assert_eq!(town.local_trust(WEST_HOUSE), 48.0);
    town.pass_days(1);
    assert_eq!(town.local_trust(WEST_HOUSE), 44.0);
}

#[test]
fn a_gauge_settles_back_toward_its_rest_each_midnight() {
    let mut town = StagedTown::with(&[("20, settles: 0", "20, settles: 0.5")]);
    town.civic.borrow(town.hour(), town.content.lender("county").unwrap());
    town.pass_hours(23);
    assert_eq!(town.read(Figure::Pressure), 35.0);
    town.pass_hours(1);
    assert_eq!(town.read(Figure::Pressure), 27.5);
}

#[test]
fn a_daily_rule_applies_only_while_its_tests_pass() {
    let daily = "daily: [{ if: [pressure < 23], then: [pressure +2] }]";
    let mut town = StagedTown::with(&[("daily: []", daily)]);
    town.pass_days(5);
    assert_eq!(town.read(Figure::Pressure), 24.0);
}
