//! Ordering remedies, and what comes of them.

use kinstead_foundation::{Cents, Span};

use super::staged_town::{PLANT, StagedTown, WATERWORKS, WEST_HOUSE};
use crate::{CivicRefusal, Domain, Figure, IncidentOutcome, IncidentSource, Outage};

#[test]
fn a_repair_ends_the_outage_when_its_hours_are_up() {
    let mut town = StagedTown::new();
    let leak = town.force_known("leak", WATERWORKS);
    town.order(leak, "patch").unwrap();
    town.pass_hours(3);
    assert_eq!(town.civic.actual_outage(WEST_HOUSE).no_water, Some(leak));
    town.pass_hours(1);
    assert_eq!(town.civic.actual_outage(WEST_HOUSE), Outage::default());
    let order = town.civic.incident(leak).responses[0].ordered.entry;
    assert_eq!(town.outcomes, [IncidentOutcome::Repaired(order)]);
}

#[test]
fn a_larger_job_costs_more_and_takes_longer() {
    let mut town = StagedTown::with(&[("id: leak,", "id: leak, job: 3,")]);
    let leak = town.force_known("leak", WATERWORKS);
    let offer = town.order(leak, "patch").unwrap();
    assert_eq!((offer.price, offer.takes), (Cents::dollars(1500), Span::HOUR * 12));
}

#[test]
fn a_remedy_is_ordered_once_and_only_one_may_repair() {
    let mut town = StagedTown::new();
    let leak = town.force_known("leak", WATERWORKS);
    town.order(leak, "patch").unwrap();
    assert_eq!(town.order(leak, "patch"), Err(CivicRefusal::AlreadyDone));
    assert_eq!(town.order(leak, "upgrade"), Err(CivicRefusal::UnderRepair));
    assert_eq!(town.order(leak, "statement"), Err(CivicRefusal::UnderRepair));
}

#[test]
fn a_remedy_is_refused_where_it_would_not_help() {
    let mut town = StagedTown::new();
    let leak = town.force_known("leak", WATERWORKS);
    assert_eq!(town.order(leak, "inquiry"), Err(CivicRefusal::Unsuited(Domain::Water)));
    assert_eq!(town.order(leak, "payout"), Err(CivicRefusal::NobodyReached));
    town.civic.add_people_reached(leak, 1);
    assert!(town.order(leak, "payout").is_ok());
}

#[test]
fn only_a_remedy_on_credit_may_exceed_the_overdraft() {
    let mut town = StagedTown::new();
    let leak = town.force_known("leak", WATERWORKS);
    town.treasury = Cents::dollars(-900);
    let too_dear =
        CivicRefusal::TooDear { price: Cents::dollars(5000), funds: Cents::dollars(100) };
    assert_eq!(town.order(leak, "upgrade"), Err(too_dear));
    assert!(town.order(leak, "patch").is_ok());
}

#[test]
fn a_repair_that_does_not_hold_brings_the_same_fault_back() {
    let mut town = StagedTown::with(&[("recurs: 0", "recurs: 1")]);
    let first = town.force_known("blackout", PLANT);
    town.order(first, "patch").unwrap();
    town.pass_days(10);
    assert_eq!(town.civic.known_at(PLANT), None);
    town.pass_hours(4);
    let second = town.civic.incident(town.civic.known_at(PLANT).unwrap());
    assert_eq!((second.source, second.relapses), (IncidentSource::Relapse(first), 1));
}

#[test]
fn a_remedy_that_backfires_has_its_risk_in_place_of_its_effects() {
    for (chance, pressure, backfires) in [("chance: 0", 10.0, 0), ("chance: 1", 30.0, 1)] {
        let mut town = StagedTown::with(&[("chance: 0", chance)]);
        let blackout = town.force_known("blackout", PLANT);
        town.order(blackout, "inquiry").unwrap();
        town.pass_hours(1);
        assert_eq!(town.read(Figure::Pressure), pressure);
        let backfired =
            town.outcomes.iter().filter(|it| matches!(it, IncidentOutcome::Backfired(_)));
        assert_eq!(backfired.count(), backfires);
    }
}

#[test]
fn a_promise_is_broken_unless_a_repair_is_ordered_in_time() {
    let mut town = StagedTown::new();
    let forgotten = town.force_known("blackout", PLANT);
    let remembered = town.force_known("leak", WATERWORKS);
    town.order(forgotten, "statement").unwrap();
    town.order(remembered, "statement").unwrap();
    town.pass_hours(47);
    town.order(remembered, "upgrade").unwrap();
    town.pass_hours(5);
    let promise = town.civic.incident(forgotten).responses[0].ordered.entry;
    assert_eq!(town.outcomes, [IncidentOutcome::PromiseBroken(promise)]);
    assert_eq!(town.read(Figure::Legitimacy), 48.0);
}

#[test]
fn an_incident_passes_when_its_time_is_up() {
    let mut town = StagedTown::with(&[("id: leak,", "id: leak, passes_after_days: 2,")]);
    town.force_known("leak", WATERWORKS);
    town.pass_hours(47);
    assert_eq!(town.outcomes, []);
    town.pass_hours(1);
    assert_eq!(town.outcomes, [IncidentOutcome::Passed]);
}

#[test]
fn an_incident_passes_with_its_site_and_its_repair_comes_to_nothing() {
    let mut town = StagedTown::new();
    let leak = town.force_known("leak", WATERWORKS);
    town.order(leak, "upgrade").unwrap();
    town.demolish(WATERWORKS);
    town.pass_days(4);
    assert_eq!(town.outcomes, [IncidentOutcome::Passed]);
}

#[test]
fn the_council_deliberates_and_then_picks_the_first_remedy_whose_tests_pass() {
    let mut town = StagedTown::new();
    town.civic.set_policy(town.content.policy("careful").unwrap());
    let leak = town.force_known("leak", WATERWORKS);
    let choice = |town: &StagedTown| {
        let offer = town.civic.council_remedy(town.hour(), leak)?;
        Some(town.content.remedy_names.name(offer.remedy))
    };
    town.pass_hours(7);
    assert_eq!(choice(&town), None);
    town.pass_hours(1);
    assert_eq!(choice(&town), Some("upgrade"));
    town.treasury = Cents::dollars(9000);
    assert_eq!(choice(&town), Some("patch"));
    town.take_office();
    assert_eq!(choice(&town), None);
}
