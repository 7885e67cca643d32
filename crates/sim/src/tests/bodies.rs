//! Illnesses run their course, deaths have their causes, and kin become carers.

use super::stage::Stage;
use crate::Sex::{Female, Male};
use crate::{About, Key, PersonId, Span};

fn cause_of_death(stage: &Stage, person: PersonId) -> Option<About> {
    stage.latest("died", person).unwrap().1.about
}

#[test]
fn a_death_is_put_down_to_an_illness_only_if_it_came_of_it() {
    let mut stage = Stage::new();
    let [patient] = stage.household([(Female, 60)]);
    let found = stage.force("found_cancer", &[patient]).unwrap();
    let mut struck_down = stage.branch();
    stage.force("cancer_spread", &[patient]).unwrap();
    stage.wait_for(Span::YEAR * 10, |it| !it.people()[patient].is_alive());
    let cancer = Some(About::CauseOfDeath(Key::of("cancer")));
    assert_eq!(cause_of_death(&stage, patient), cancer);

    let death = struck_down.force("died", &[patient]).unwrap();
    assert!(cause_of_death(&struck_down, patient).is_some_and(|it| Some(it) != cancer));
    assert!(!struck_down.leads_to(death, found));
}

#[test]
fn a_wife_looks_after_her_husband_until_he_dies() {
    let mut stage = Stage::new();
    let [wife, husband] = stage.family([(Female, 70), (Male, 70)]);
    let decline = stage.force("dementia_worsened", &[husband]).unwrap();
    stage.wait_for(Span::YEAR * 5, |it| it.is_in("caring", wife));
    assert!(stage.leads_to(stage.latest("became_a_carer", wife).unwrap().0, decline));
    assert!(stage.is_in("cared_for", husband));
    stage.force("died", &[husband]).unwrap();
    assert!(!stage.is_in("caring", wife));
}
