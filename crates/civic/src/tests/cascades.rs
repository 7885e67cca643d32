//! How one failure brings on another.

use super::staged_town::{BAKERY, EAST_HOUSE, PLANT, StagedTown, WATERWORKS, WEST_HOUSE};
use crate::{IncidentSource, Spot};

const CERTAIN: (&str, &str) = ("cascade_critical: 0", "cascade_critical: 1");
/// Makes a power cut break the boilers of houses, in place of the pumps.
const BOILERS_FOLLOW: [(&str, &str); 2] =
    [("follows: [power]", "follows: [lines]"), ("yearly: 0.000002", "follows: [power]")];

fn sites_struck(town: &StagedTown) -> Vec<Spot> {
    town.civic.found_incidents().map(|(_, incident)| incident.at).collect()
}

#[test]
fn an_unanswered_failure_spreads_to_what_depends_on_it() {
    let mut town = StagedTown::with(&[CERTAIN]);
    let blackout = town.force("blackout", PLANT);
    town.pass_hours(1);
    let cascade = town.civic.known_at(WATERWORKS).expect("a cascade is found at once");
    assert_eq!(town.civic.incident(cascade).source, IncidentSource::Cascade(blackout));
}

#[test]
fn a_cascade_runs_as_deep_as_the_dependencies() {
    let mut town = StagedTown::with(&[CERTAIN]);
    town.force("blackout", PLANT);
    town.pass_days(5);
    assert_eq!(sites_struck(&town), [PLANT, WATERWORKS, BAKERY]);
}

#[test]
fn a_failure_under_repair_does_not_spread() {
    let mut town = StagedTown::with(&[CERTAIN]);
    let blackout = town.force_known("blackout", PLANT);
    town.order(blackout, "upgrade").unwrap();
    town.pass_days(2);
    assert_eq!(sites_struck(&town), [PLANT]);
}

#[test]
fn a_remedy_multiplies_the_odds_of_a_cascade() {
    let mut town = StagedTown::with(&[CERTAIN]);
    let blackout = town.force_known("blackout", PLANT);
    town.order(blackout, "statement").unwrap();
    town.pass_days(2);
    assert_eq!(sites_struck(&town), [PLANT]);
}

#[test]
fn a_cascade_leaves_its_district_only_through_a_sole_supplier() {
    let reaches_the_east = |sole_supplier| {
        let gauge = ("sole_supplier: { rests_at: 0", sole_supplier);
        let mut town = StagedTown::with(&[&BOILERS_FOLLOW[..], &[CERTAIN, gauge]].concat());
        town.force("blackout", PLANT);
        town.pass_days(5);
        assert!(sites_struck(&town).contains(&WEST_HOUSE));
        sites_struck(&town).contains(&EAST_HOUSE)
    };
    assert!(!reaches_the_east("sole_supplier: { rests_at: 0"));
    assert!(reaches_the_east("sole_supplier: { rests_at: 100"));
}

#[test]
fn one_incident_brings_on_no_more_than_the_most_cascades() {
    let changes = [
        CERTAIN,
        ("sole_supplier: { rests_at: 0", "sole_supplier: { rests_at: 100"),
        ("most_cascades: 4", "most_cascades: 1"),
    ];
    let mut town = StagedTown::with(&[&BOILERS_FOLLOW[..], &changes].concat());
    town.force("blackout", PLANT);
    town.pass_days(5);
    assert_eq!(sites_struck(&town).len(), 2);
}
