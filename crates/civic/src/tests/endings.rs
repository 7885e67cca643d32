//! How a mayor's term begins and ends.

use kinstead_foundation::Cents;

use super::staged_town::StagedTown;
use crate::{CivicRefusal, Setting};

/// The label of the ending that closed the term, if it is over.
fn ending(town: &StagedTown) -> Option<&str> {
    let (notice, ..) = town.civic.term()?.closing.as_ref()?;
    Some(&town.content.ending(*notice)?.label)
}

#[test]
fn a_term_is_served_on_its_last_day() {
    let mut town = StagedTown::new();
    town.civic.set_setting(Setting::Term, 30);
    town.take_office();
    town.pass_hours(30 * 24 - 1);
    assert_eq!(ending(&town), None);
    town.pass_hours(1);
    assert_eq!(ending(&town), Some("Served"));
}

#[test]
fn a_slow_ending_starts_its_count_again_after_a_recovery() {
    let mut town = StagedTown::new();
    town.take_office();
    for (dollars, hours) in [(-1, 40), (1, 1), (-1, 48)] {
        town.treasury = Cents::dollars(dollars);
        town.pass_hours(hours);
        assert_eq!(ending(&town), None);
    }
    town.pass_hours(1);
    assert_eq!(ending(&town), Some("Bankrupt"));
}

#[test]
fn of_two_endings_that_fall_due_together_the_first_listed_counts() {
    let mut town = StagedTown::with(&[("[pressure +15]", "[stability -50 after 30d]")]);
    town.civic.set_setting(Setting::Term, 30);
    town.take_office();
    town.civic.borrow(town.hour(), town.content.lender("county").unwrap());
    town.pass_days(30);
    assert_eq!(ending(&town), Some("Overthrown"));
}

#[test]
fn a_chosen_ending_waits_for_its_tests_and_then_for_the_mayor() {
    let mut town = StagedTown::new();
    let retirement = town.content.endings.iter().find(|it| it.is_chosen).unwrap();
    assert_eq!(
        town.civic.check_chosen_ending(town.hour(), retirement),
        Err(CivicRefusal::NotInOffice)
    );
    town.take_office();
    assert_eq!(
        town.civic.check_chosen_ending(town.hour(), retirement),
        Err(CivicRefusal::TooEarly)
    );
    town.pass_days(11);
    assert_eq!(town.civic.check_chosen_ending(town.hour(), retirement), Ok(()));
    assert_eq!(ending(&town), None);
}

#[test]
fn nobody_stands_for_a_term_that_would_end_at_once() {
    let town = StagedTown::with(&[("stability: { rests_at: 50", "stability: { rests_at: 4")]);
    assert_eq!(town.civic.check_candidacy(town.hour()), Err(CivicRefusal::Ungovernable));
}

#[test]
fn a_mayor_in_office_cannot_stand_again() {
    let mut town = StagedTown::new();
    assert_eq!(town.civic.check_candidacy(town.hour()), Ok(()));
    town.take_office();
    assert_eq!(town.civic.check_candidacy(town.hour()), Err(CivicRefusal::InOffice));
}
