//! How incidents begin.

use kinstead_foundation::{Minute, Span};

use super::staged_town::{BAKERY, EAST_HOUSE, PLANT, StagedTown, WATERWORKS, WEST_HOUSE};
use crate::{CivicContext, Figure, IncidentSource, OddsFactor, Onset, Setting};

/// Makes a boiler fail 20 times a year in each of the two districts.
const FREQUENT: (&str, &str) = ("yearly: 0.000002", "yearly: 20");

/// The onsets that ten years would bring, if none of them began.
fn ten_years_of_onsets(town: &mut StagedTown) -> Vec<Onset> {
    let start = town.hour();
    let hours = 0..10 * Span::YEAR.0 / Span::HOUR.0;
    hours
        .flat_map(|hour| {
            town.civic.onsets(CivicContext { now: Minute(0) + Span::HOUR * hour, ..start })
        })
        .collect()
}

#[test]
fn a_threat_strikes_each_district_at_its_yearly_rate() {
    let onsets = ten_years_of_onsets(&mut StagedTown::with(&[FREQUENT]));
    for house in [WEST_HOUSE, EAST_HOUSE] {
        // The bounds are five standard deviations from 200.
        let count = onsets.iter().filter(|onset| onset.at == house).count();
        assert!((130..270).contains(&count), "{count}");
    }
}

#[test]
fn the_rate_setting_scales_the_odds() {
    let mut town = StagedTown::with(&[FREQUENT]);
    town.civic.set_setting(Setting::Rate, 50);
    assert_eq!(ten_years_of_onsets(&mut town)[0].odds, 10.0);
    town.civic.set_setting(Setting::Rate, 0);
    assert!(ten_years_of_onsets(&mut town).is_empty());
}

#[test]
fn a_stressor_raises_the_odds_and_is_named_as_a_reason() {
    let mut town = StagedTown::with(&[
        ("yearly: 0.000002", "yearly: 20, worsened_by: { inequality: 3 }"),
        ("inequality: { rests_at: 0", "inequality: { rests_at: 50"),
    ]);
    let onset = ten_years_of_onsets(&mut town).remove(0);
    assert_eq!(onset.odds, 40.0);
    let entry = town.next_entry();
    let id = town.civic.begin_incident(town.hour(), onset, entry);
    assert_eq!(town.civic.incident(id).raised_by, [(OddsFactor::Figure(Figure::Inequality), 2.0)]);
}

#[test]
fn a_site_has_one_incident_at_a_time() {
    let mut town = StagedTown::new();
    let second = town.onset("dry_pumps", WATERWORKS);
    assert!(town.civic.site_of(town.hour(), &second).is_some());
    town.force("leak", WATERWORKS);
    assert!(town.civic.site_of(town.hour(), &second).is_none());
}

#[test]
fn a_threat_strikes_only_the_kinds_of_site_that_it_names() {
    let town = StagedTown::new();
    assert!(town.civic.site_of(town.hour(), &town.onset("leak", BAKERY)).is_none());
}

#[test]
fn the_service_that_guards_against_a_threat_saves_some_of_its_victims() {
    let victims = "id: blackout, guarded_by: water, \
        victims: { notice: hurt, among: neighbours, most: 10 },";
    let mut town = StagedTown::with(&[
        ("id: blackout,", victims),
        ("by_cover: { step: [[0, 1]] }", "by_cover: { linear: [[0, 2], [1, 1]] }"),
    ]);
    let blackout = town.force("blackout", PLANT);
    assert_eq!(town.civic.victim_count(town.hour(), blackout), 5);
    town.civic.recount_staff(town.content, |_| 0);
    assert_eq!(town.civic.victim_count(town.hour(), blackout), 10);
}

#[test]
fn only_a_fault_of_supply_strikes_a_second_site() {
    let sole_supplier = ("sole_supplier: { rests_at: 0", "sole_supplier: { rests_at: 100");
    let mut town = StagedTown::with(&[sole_supplier]);
    let first = town.force("bad_boiler", WEST_HOUSE);
    let twin = town.civic.twin_onset(town.hour(), first).unwrap();
    assert_eq!((twin.at, twin.source), (EAST_HOUSE, IncidentSource::Twin(first)));

    let mut town = StagedTown::with(&[sole_supplier, ("category: supply", "category: wear")]);
    let first = town.force("bad_boiler", WEST_HOUSE);
    assert!(town.civic.twin_onset(town.hour(), first).is_none());
}
