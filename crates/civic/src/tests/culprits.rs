//! Who is behind an incident.

use kinstead_foundation::PersonId;

use super::content::content_with;
use crate::Suspect;

/// A local who has turned to crime, and whose id is their recklessness.
fn local(recklessness: u32) -> Suspect {
    Suspect { person: PersonId(recklessness), is_local: true, is_lawless: true, recklessness }
}

fn outsider(recklessness: u32) -> Suspect {
    Suspect { is_local: false, ..local(recklessness) }
}

fn culprit(adults: &[Suspect]) -> Option<PersonId> {
    content_with(&[]).unwrap().choose_culprit(adults.iter().copied(), false)
}

#[test]
fn the_culprit_is_the_most_reckless_local() {
    assert_eq!(culprit(&[local(10), outsider(90), local(30), local(20)]), Some(PersonId(30)));
}

#[test]
fn the_law_abiding_are_behind_nothing_that_is_not_bound_to_happen() {
    let honest = Suspect { is_lawless: false, ..local(90) };
    assert_eq!(culprit(&[honest, outsider(10)]), Some(PersonId(10)));
    assert_eq!(culprit(&[honest]), None);
    let bound = content_with(&[]).unwrap().choose_culprit([honest].into_iter(), true);
    assert_eq!(bound, Some(PersonId(90)));
}

#[test]
fn only_the_first_few_are_suspected() {
    assert_eq!(culprit(&[1, 2, 3, 99].map(local)), Some(PersonId(3)));
}

#[test]
fn the_search_gives_up_after_a_few_adults() {
    let mut adults = vec![Suspect { is_lawless: false, ..local(1) }; 5];
    adults.push(local(99));
    assert_eq!(culprit(&adults), None);
    assert_eq!(culprit(&adults[1..]), Some(PersonId(99)));
}

#[test]
fn ages_that_nobody_could_have_are_refused() {
    assert_eq!(content_with(&[]).unwrap().suspects_ages(), 18..60);
    let error = content_with(&[("below_age: 60", "below_age: 18")]).unwrap_err();
    assert!(error.contains("`from_age` must be less than `below_age`"), "{error}");
}
