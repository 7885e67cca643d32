//! School seats, and jobs.

use super::stage::Stage;
use crate::PersonId;
use crate::Sex::{Female, Male};

fn has_a_seat(stage: &Stage, child: PersonId) -> bool {
    stage.schools().pupil(child).unwrap().school.is_some()
}

#[test]
fn a_new_school_seats_the_children_who_were_waiting_and_its_loss_unseats_them() {
    let mut stage = Stage::new();
    let [_, child] = stage.household([(Female, 35), (Male, 9)]);
    assert!(!has_a_seat(&stage, child));
    let school = stage.business("school");
    assert!(has_a_seat(&stage, child));

    stage.bulldoze(stage.businesses()[school].building);
    assert!(!has_a_seat(&stage, child));
    let closed = stage.businesses()[school].entries.last().copied();
    assert_eq!(stage.causes("lost_school_seat", child), closed.as_slice());
}

#[test]
fn when_seats_run_short_the_oldest_children_get_them() {
    let mut stage = Stage::new();
    let parent = (Female, 38);
    let households = [8, 9, 10, 11, 12].map(|age| {
        let child = (Male, age);
        stage.household([parent, child, child, child, child, child])
    });
    let school = stage.business("school");
    assert_eq!(stage.school_seats(school), 20);
    let seated = households.map(|it| it[1..].iter().filter(|it| has_a_seat(&stage, **it)).count());
    assert_eq!(seated, [0, 5, 5, 5, 5]);
}

#[test]
fn an_owner_who_retires_leaves_the_job_and_the_business_together() {
    let mut stage = Stage::new();
    let [baker] = stage.household([(Female, 50)]);
    stage.train(baker, "bakery");
    let bakery = stage.business("bakery");
    assert_eq!(stage.business_of(baker), Some(bakery));
    let retired = stage.force("retired", &[baker]).unwrap();
    assert!(stage.workforce().post(baker).is_none() && !stage.is_in_labour_force(baker));
    assert_eq!(stage.causes("business_closed", baker), [retired]);
}
