//! How incidents come to be known, neglected and news.

use super::staged_town::{PLANT, StagedTown, WATERWORKS};
use crate::{CivicRefusal, Figure};

#[test]
fn a_fault_stays_hidden_for_the_usual_time_give_or_take_a_third() {
    let mut town = StagedTown::new();
    let leak = town.force("leak", WATERWORKS);
    let began = town.civic.incident(leak).began.entry;
    town.pass_hours(19);
    assert!(town.civic.is_hidden(began));
    assert_eq!(town.order(leak, "patch"), Err(CivicRefusal::NoIncident));
    town.pass_hours(21);
    assert!(!town.civic.is_hidden(began));
    assert_eq!(town.civic.known_at(WATERWORKS), Some(leak));
}

#[test]
fn inspections_hasten_a_fault_that_is_already_hidden() {
    let mut town = StagedTown::new();
    let leak = town.force("leak", WATERWORKS);
    town.pass_hours(10);
    assert_eq!(town.civic.due_discoveries(town.hour()), []);
    town.civic.set_inspection(town.content.inspection("strict").unwrap());
    assert_eq!(town.civic.due_discoveries(town.hour()), [leak]);
}

#[test]
fn an_incident_is_neglected_from_a_day_after_it_is_found_until_a_repair_is_ordered() {
    let mut town = StagedTown::new();
    let blackout = town.force_known("blackout", PLANT);
    town.pass_hours(23);
    assert_eq!(town.read(Figure::Neglected), 0.0);
    town.pass_hours(1);
    assert_eq!(town.read(Figure::Neglected), 1.0);
    town.order(blackout, "upgrade").unwrap();
    assert_eq!(town.read(Figure::Neglected), 0.0);
}

#[test]
fn neglect_makes_the_news_sooner_where_the_media_pay_more_attention() {
    for (media, hours) in [("media: { step: [[0, 1]] }", 60), ("media: { step: [[0, 2]] }", 30)] {
        let mut town = StagedTown::with(&[("media: { step: [[0, 1]] }", media)]);
        let blackout = town.force_known("blackout", PLANT);
        town.pass_hours(hours - 1);
        assert_eq!(town.civic.incident(blackout).in_the_news, None);
        town.pass_hours(1);
        assert!(town.civic.incident(blackout).in_the_news.is_some());
    }
}
