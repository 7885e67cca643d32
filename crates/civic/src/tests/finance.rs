//! Loans, and the month's books.

use kinstead_foundation::Cents;

use super::staged_town::{EAST_HOUSE, StagedTown, WATERWORKS};
use crate::{CivicRefusal, Figure, Instalment, MonthlyAccount};

#[test]
fn a_loan_is_repaid_to_the_cent_with_interest_on_what_is_still_owed() {
    let mut town = StagedTown::new();
    let lent = town.civic.borrow(town.hour(), town.content.lender("county").unwrap());
    assert_eq!(lent, Cents::dollars(1000));
    let paid: Vec<Instalment> = (0..4).flat_map(|_| town.civic.take_instalments()).collect();
    assert_eq!(paid.iter().map(|it| it.principal).sum::<Cents>(), lent);
    assert_eq!(Vec::from_iter(paid.iter().map(|it| it.interest.0)), [1000, 667, 333]);
    assert_eq!(town.civic.loans(), []);
}

#[test]
fn a_lender_makes_one_loan_at_a_time() {
    let mut town = StagedTown::new();
    let county = town.content.lender("county").unwrap();
    town.civic.borrow(town.hour(), county);
    town.civic.close_books();
    assert_eq!(town.civic.check_loan(town.hour(), county), Err(CivicRefusal::AlreadyBorrowed));
    for _ in 0..3 {
        town.civic.take_instalments();
    }
    assert!(town.civic.check_loan(town.hour(), county).is_ok());
}

#[test]
fn a_lender_who_refuses_names_the_figure_that_fell_short() {
    let town = StagedTown::with(&[("legitimacy: { rests_at: 50", "legitimacy: { rests_at: 39")]);
    let refusal = town.civic.check_loan(town.hour(), town.content.lender("county").unwrap());
    assert_eq!(refusal, Err(CivicRefusal::NotCreditworthy(Figure::Legitimacy)));
}

#[test]
fn a_whole_month_is_booked_in_full_and_the_next_starts_from_nothing() {
    let mut town = StagedTown::with(&[("pressure: { rests_at: 20", "pressure: { rests_at: 50")]);
    town.civic.set_inspection(town.content.inspection("strict").unwrap());
    town.pass_days(30);
    let expected = MonthlyAccount {
        dues: Cents::dollars(200 * 3),
        inspections: Cents::dollars(200 * 7),
        fine: Cents::dollars(3000),
        tax_withheld: 0.0,
        tolls: Cents::ZERO,
    };
    assert_eq!(town.civic.close_books(), expected);
    assert_eq!(town.civic.close_books().dues, Cents::ZERO);
}

#[test]
fn inspections_are_paid_for_only_while_they_are_held() {
    let mut town = StagedTown::new();
    town.civic.set_inspection(town.content.inspection("strict").unwrap());
    town.pass_days(15);
    town.civic.set_inspection(town.content.inspection("none").unwrap());
    town.pass_days(15);
    assert_eq!(town.civic.close_books().inspections, Cents::dollars(700));
}

#[test]
fn dues_fall_only_for_what_is_known_to_be_down() {
    let mut town = StagedTown::new();
    town.force("leak", WATERWORKS);
    assert_eq!(town.civic.dues(town.hour()), Cents::dollars(600));
    town.force_known("bad_boiler", EAST_HOUSE);
    assert_eq!(town.civic.dues(town.hour()), Cents::dollars(500));
}

#[test]
fn a_town_that_distrusts_its_town_hall_withholds_tax() {
    let mut town =
        StagedTown::with(&[("  trust: { step: [[0, 50]] }", "  trust: { step: [[0, 20]] }")]);
    town.pass_days(30);
    assert!((town.civic.close_books().tax_withheld - 0.5).abs() < 1e-4);
}
