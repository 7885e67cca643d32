//! Hardship spreads through people's choices, and with its ground taken away each choice changes.

use super::stage::Stage;
use crate::Sex::{Female, Male};
use crate::Span;

#[test]
fn someone_quits_over_weariness_and_bad_blood_and_stays_without_them() {
    let mut stage = Stage::new();
    let [owner, baker] = stage.bakery_and_baker();
    stage.force("hired", &[baker]);
    stage.set_savings(baker, 20_000);
    assert_eq!(stage.branch().consider("resigned", &[baker]), None);

    let weariness = stage.force("grew_weary", &[baker]).unwrap();
    stage.force("clashed_at_work", &[baker, owner]).unwrap();
    let notice = stage.consider("resigned", &[baker]).unwrap();
    assert!(
        stage.decisive(notice).contains(&"weary")
            && stage.log()[notice].causes.contains(&weariness)
    );
}

#[test]
fn a_lost_job_makes_a_thief_and_the_theft_makes_an_enemy() {
    let mut stage = Stage::new();
    let pair @ [victim, thief] = stage.bakery_and_baker();
    stage.force("hired", &[thief]);
    stage.set_savings(thief, 0);
    stage.set_savings(victim, 60_000);
    assert_eq!(stage.branch().consider("resolved_to_steal", &[thief, victim]), None);
    assert_eq!(stage.branch().consider("began_a_feud", &pair), None);

    let dismissal = stage.force("dismissed", &[thief]).unwrap();
    stage.set_savings(thief, 0);
    let theft = stage.consider("resolved_to_steal", &[thief, victim]).unwrap();
    assert!(stage.decisive(theft).contains(&"out_of_work"));
    let (feud, _) = stage.latest("began_a_feud", victim).unwrap();
    assert!(stage.decisive(feud) == ["robbed_by"] && stage.leads_to(feud, dismissal));
}

#[test]
fn an_owner_takes_on_an_applicant_unless_they_have_been_arrested() {
    let mut stage = Stage::new();
    let [owner, baker] = stage.bakery_and_baker();
    stage.force("let_go", &[baker]).unwrap();
    let mut disgraced = stage.branch();
    let arrest = disgraced.force("was_arrested", &[baker]).unwrap();
    let [application, _] = [&mut stage, &mut disgraced].map(|stage| {
        let application = stage.force("applied", &[baker]).unwrap();
        assert_eq!(stage.log()[application].people[..], [baker, owner]);
        stage.world.advance(Span::HOUR * 3);
        application
    });
    assert_eq!(stage.workforce().employer(baker), stage.business_of(owner));
    assert!(stage.leads_to(stage.latest("hired", baker).unwrap().0, application));
    assert!(
        disgraced.causes("turned_away", baker).contains(&arrest)
            && disgraced.workforce().post(baker).is_none()
    );
}

#[test]
fn help_in_a_bad_year_is_repaid() {
    let mut stage = Stage::new();
    let [lender, borrower] = [Female, Male].map(|sex| stage.household([(sex, 70)])[0]);
    let mut strangers = stage.branch();
    stage.set_savings(lender, 10_000);
    let loan = stage.force("lent_money", &[lender, borrower]).unwrap();
    for stage in [&mut stage, &mut strangers] {
        stage.set_savings(borrower, 5000);
        stage.force("asked_for_a_loan", &[lender, borrower]).unwrap();
        stage.world.advance(Span::DAY * 2);
    }
    let (favour, entry) = stage.latest("lent_money", borrower).unwrap();
    assert!(entry.subject() == Some(borrower) && stage.leads_to(favour, loan));
    assert!(strangers.latest("refused_a_loan", borrower).is_some());
}

#[test]
fn an_affair_that_is_found_out_ends_a_marriage() {
    let mut stage = Stage::new();
    let [wife, husband] = stage.family([(Female, 30), (Male, 30)]);
    let [lover] = stage.household([(Female, 30)]);
    let mut faithful = stage.branch();
    faithful.force("grew_apart", &[wife, husband]).unwrap();
    assert_eq!(faithful.consider("divorced", &[wife, husband]), None);

    stage.force("began_an_affair", &[husband, lover]).unwrap();
    let discovery = stage.force("was_found_out", &[husband, wife, lover]).unwrap();
    stage.consider("divorced", &[wife, husband]).unwrap();
    let (divorce, _) = stage.latest("divorced", wife).unwrap();
    assert!(stage.decisive(divorce).contains(&"betrayed") && stage.leads_to(divorce, discovery));
}
