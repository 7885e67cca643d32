//! What incidents come to at each site.

use super::staged_town::{
    BAKERY, EAST_HOUSE, OFFICE, PLANT, StagedTown, WATERWORKS, WEST_HOUSE, business_at,
};
use crate::{Figure, Outage, Service};

#[test]
fn a_hidden_fault_is_felt_but_not_known() {
    let mut town = StagedTown::new();
    let leak = town.force("leak", WATERWORKS);
    assert_eq!(town.civic.actual_outage(WEST_HOUSE).no_water, Some(leak));
    assert_eq!(town.civic.known_outages().count(), 0);
    assert_eq!(town.civic.cover(Service::Water), 1.0);
    assert_eq!(town.read(Figure::DistrictsDown), 0.0);
}

#[test]
fn a_fault_that_is_found_is_known_as_it_is_felt() {
    let mut town = StagedTown::new();
    let leak = town.force_known("leak", WATERWORKS);
    assert_eq!(town.civic.known_outage(EAST_HOUSE).no_water, Some(leak));
    assert!(town.civic.known_outages().all(|(at, outage)| outage == town.civic.actual_outage(at)));
    assert_eq!(town.civic.cover(Service::Water), 0.0);
    assert_eq!(town.read(Figure::DistrictsDown), 100.0);
}

#[test]
fn a_business_stops_without_a_critical_service_and_slows_without_an_operational_one() {
    let mut town = StagedTown::new();
    town.force("leak", WATERWORKS);
    let expected = [(WATERWORKS, 1.0), (BAKERY, 1.0), (OFFICE, 0.25)];
    assert_eq!(
        Vec::from_iter(town.civic.business_losses(town.content)),
        expected.map(|(at, share)| (business_at(at), share))
    );
}

#[test]
fn a_provider_that_loses_power_runs_on_its_reserves() {
    let mut town = StagedTown::new();
    let blackout = Some(town.force("blackout", PLANT));
    assert_eq!(
        town.civic.actual_outage(WATERWORKS),
        Outage { slowed: blackout, ..Outage::default() }
    );
    assert_eq!(
        town.civic.actual_outage(WEST_HOUSE),
        Outage { no_power: blackout, ..Outage::default() }
    );
}

#[test]
fn a_cut_reaches_only_the_sites_within_its_distance() {
    let cut = "strikes: [waterworks], yearly: 0.000001, cuts: { service: water, within: 1 }";
    let mut town =
        StagedTown::with(&[("strikes: [waterworks], yearly: 0.000001, shuts: true", cut)]);
    town.force_known("leak", WATERWORKS);
    let reached = Vec::from_iter(town.civic.known_outages().map(|(at, _)| at));
    assert_eq!(reached, [WEST_HOUSE, BAKERY]);
}

#[test]
fn each_change_is_reported_once_with_the_outage_as_it_was() {
    let mut town = StagedTown::new();
    let boiler = town.force("bad_boiler", WEST_HOUSE);
    let entry = town.next_entry();
    town.civic.end_incident(town.hour(), boiler, entry);
    let was = Outage { shut: Some(boiler), ..Outage::default() };
    assert_eq!(town.civic.update_outages(town.content), [(WEST_HOUSE, was)]);
    assert_eq!(town.civic.update_outages(town.content), []);
}

#[test]
fn a_provider_covers_only_as_many_residents_as_its_staff_can_serve() {
    let mut town = StagedTown::new();
    town.civic.recount_staff(town.content, |_| 1);
    assert_eq!(town.civic.cover(Service::Water), 0.5);
}
