//! Whether an event's effects are possible, and what they need.

use kinstead_careers::CourseKind;
use kinstead_daily_life::Bond;
use kinstead_economy::Account;
use kinstead_events::{About, Effect, Entry};
use kinstead_foundation::{Cents, PersonId};
use kinstead_state::State;

use crate::consequence::Arranged;
use crate::entries::about_job;

/// Checks that every effect is possible, finds what they need, and notes the details in
/// `entry`.
pub(crate) fn arrange(
    state: &State,
    effects: &[Effect],
    mut entry: Entry,
) -> Option<(Entry, Arranged)> {
    let subject = entry.people[0];
    let mut savings = state.ledger().balance(Account::Person(subject));
    let mut arranged = Arranged::default();
    for effect in effects.iter().copied() {
        let other = effect.other().map_or(subject, |role| entry.people[role.index()]);
        if !is_possible(state, effect, [subject, other], savings, &mut arranged) {
            return None;
        }
        match effect {
            Effect::Pay(sum) | Effect::Send(sum, _) => {
                savings -= *entry.sum.insert(sum.min(savings))
            }
            Effect::Receive(sum) => savings += *entry.sum.insert(sum),
            Effect::TakeJob | Effect::ChangeJob => {
                let opening = arranged.opening?;
                let studies = state
                    .careers()
                    .of(subject)
                    .diplomas_toward(&state.content().careers, opening.rank);
                entry = about_job(entry, opening)
                    .because(studies.chain(state.workforce().position_created_by(opening)));
            }
            Effect::Die => entry.place = state.home_place(subject),
            Effect::Court(_) | Effect::Befriend(_) | Effect::FallOutWith(_) => {
                entry.place = state.first_met([subject, other]);
            }
            Effect::LeaveJob if let Some(post) = state.workforce().post(subject) => {
                entry = about_job(entry, post.opening);
            }
            Effect::GoToCollege | Effect::TakeEveningCourse | Effect::DropOut => {
                let present = state.students().of(subject).map(|study| study.course);
                entry.about = arranged.course.or(present).map(About::Course);
            }
            _ => {}
        }
    }
    Some((entry, arranged))
}

/// Here the things that must never happen are refused, whatever the data says. What the effect
/// needs is put in `arranged`.
fn is_possible(
    state: &State,
    effect: Effect,
    [subject, other]: [PersonId; 2],
    savings: Cents,
    arranged: &mut Arranged,
) -> bool {
    let now = state.now();
    let people = state.people();
    let is_adult = people[subject].is_adult(now);
    let are_couple = people.partner(subject) == Some(other);
    let post = state.workforce().post(subject);
    let study = state.students().of(subject);
    match effect {
        _ if !state.households().is_resident(other) => false,
        Effect::Court(_) => people.may_court(subject, other, now),
        Effect::Marry(_) => are_couple && people.spouse(subject).is_none(),
        Effect::Separate(_) => are_couple,
        Effect::MoveInWith(_) => is_adult && !state.households().live_together(subject, other),
        Effect::Conceive(_) => {
            people.may_conceive(subject, other, now) && state.pregnancy(subject).is_none()
        }
        Effect::GiveBirth { .. } => {
            state.pregnancy(subject).is_some() && people.may_give_birth(subject, now)
        }
        Effect::Befriend(_) | Effect::FallOutWith(_) if are_couple => false,
        Effect::Befriend(_) => state.ties().may_tie(subject, other, Bond::Friend),
        Effect::FallOutWith(_) => state.ties().may_tie(subject, other, Bond::Rival),
        Effect::Forget(_) => state.ties().between(subject, other).is_some(),
        Effect::TakeJob | Effect::ChangeJob => {
            let is_free = is_adult
                && post.is_some() == (effect == Effect::ChangeJob)
                && state.business_of(subject).is_none()
                && !state.students().is_at_college(&state.content().careers, subject);
            arranged.opening = is_free.then(|| state.find_opening(subject)).flatten();
            arranged.opening.is_some()
        }
        Effect::GoToCollege => {
            arranged.course = state.choose_course(subject, CourseKind::College);
            let in_town =
                || state.nearest_business(subject, state.indexes().colleges.iter().copied());
            let has_a_way = state.can_commute_out(subject) || in_town().is_some();
            is_adult && has_a_way && study.is_none() && post.is_none() && arranged.course.is_some()
        }
        Effect::TakeEveningCourse => {
            arranged.course = state.choose_course(subject, CourseKind::Evening);
            is_adult && study.is_none() && arranged.course.is_some()
        }
        Effect::DropOut => study.is_some(),
        Effect::MoveSomewhereCheaper => {
            arranged.dwelling = state.find_cheaper_dwelling(subject);
            arranged.dwelling.is_some()
        }
        Effect::MoveOut => {
            arranged.dwelling = state.find_dwelling(subject);
            let alone = state.custody().with_family(subject).len()
                == state.households().members_with(subject).len();
            is_adult && !alone && arranged.dwelling.is_some()
        }
        Effect::MoveHouse => {
            arranged.dwelling = state.find_dwelling_nearer_work(subject);
            arranged.dwelling.is_some()
        }
        Effect::LeaveTown => is_adult,
        Effect::Send(sum, _) => sum <= savings,
        Effect::Die
        | Effect::Start(..)
        | Effect::End(..)
        | Effect::Cool(..)
        | Effect::LeaveJob
        | Effect::Pay(_)
        | Effect::Receive(_) => true,
    }
}
