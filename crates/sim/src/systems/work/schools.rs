//! Children's seats at school, and the learning that newcomers bring.

use std::collections::BTreeMap;

use kinstead_careers::SCHOOL_AGES;
use kinstead_events::{Entry, Place};
use kinstead_foundation::{BusinessId, JobId, PersonId, Seq};

use crate::town::{Town, system};

system!(Schooling changes schools, students, careers);

/// Starts or ends someone's school days, if this birthday is the one for it.
pub(crate) fn mark_birthday(town: &mut Town<Schooling>, person: PersonId) {
    let kinds = &town.content.kinds;
    let (kind, school) = match town.people()[person].age(town.now()) {
        age if age == SCHOOL_AGES.start => {
            admit(town, person);
            (kinds.started_school, town.schools().pupil(person).and_then(|it| it.school))
        }
        age if age == SCHOOL_AGES.end => (kinds.came_of_age, discharge(town, person)),
        _ => return,
    };
    let entry = Entry { place: school.map(Place::Business), ..town.entry(kind, &[person]) };
    town.record(entry);
}

/// Gives a newcomer the schooling and the trade that their years elsewhere would have.
pub(crate) fn bring_learning(town: &mut Town<Schooling>, newcomer: PersonId) {
    match town.people()[newcomer].age(town.now()) {
        age if age < SCHOOL_AGES.start => {}
        age if age < SCHOOL_AGES.end => admit(town, newcomer),
        _ => {
            let mut dice = town.dice(town.people()[newcomer].key, "trade");
            if let Some(job) = town.content.careers.job_in_demand(town.workforce(), &mut dice) {
                imagine_career(town, newcomer, job);
            }
        }
    }
}

pub(crate) fn imagine_career(town: &mut Town<Schooling>, person: PersonId, job: JobId) {
    let careers = &town.content.careers;
    let age = town.people()[person].age(town.now());
    let mut dice = town.dice(town.people()[person].key, "past");
    let promise = town.promise_of(person);
    town.edit().careers.generate_past(careers, (person, promise), age, job, &mut dice);
}

pub(crate) fn leave(town: &mut Town<Schooling>, person: PersonId) {
    discharge(town, person);
    town.edit().students.leave(person);
}

/// Moves a pupil to the nearest school that has a seat, one with a teacher first, or out of school if none has.
pub(crate) fn find_seat(town: &mut Town<Schooling>, child: PersonId) -> Option<BusinessId> {
    town.schools().pupil(child)?;
    town.edit().schools.assign_school(child, None);
    let has_a_seat = |it: &BusinessId| town.schools().seats_taken(*it) < town.school_seats(*it);
    let seats = || town.indexes().schools.iter().copied().filter(has_a_seat);
    let taught = seats().filter(|it| town.workforce().has_first_job_filled(*it));
    let nearest =
        town.nearest_business(child, taught).or_else(|| town.nearest_business(child, seats()));
    town.edit().schools.assign_school(child, nearest);
    nearest
}

/// Lets every child choose again after `cause` has changed the schools or the roads. Those who
/// had a seat choose first.
pub(crate) fn reseat_all(town: &mut Town<Schooling>, cause: Seq) {
    let seated = BTreeMap::from_iter(town.schools().seated());
    for child in reseat(town, seated.keys().copied().collect()) {
        let entry = town.entry(town.content.kinds.lost_school_seat, &[child]).because([cause]);
        town.record(entry.at(Place::Business(seated[&child])));
    }
    seat_the_waiting(town);
}

pub(crate) fn end_term(town: &mut Town<Schooling>) {
    let careers = &town.content.careers;
    let now = town.now();
    let promises = Vec::from_iter(town.schools().all().map(|it| (it, town.promise_of(it))));
    let edit = town.edit();
    edit.schools.update_basic_skills(careers, edit.careers, &promises, now);
    seat_the_waiting(town);
}

fn admit(town: &mut Town<Schooling>, child: PersonId) {
    let careers = &town.content.careers;
    let now = town.now();
    let born = town.people()[child].born;
    let mut dice = town.dice(town.people()[child].key, "attendance");
    let promise = town.promise_of(child);
    let edit = town.edit();
    edit.schools.admit(careers, edit.careers, (child, born, promise), now, &mut dice);
    find_seat(town, child);
}

/// Takes a pupil out of school, and returns the school that they had a seat at.
fn discharge(town: &mut Town<Schooling>, person: PersonId) -> Option<BusinessId> {
    let careers = &town.content.careers;
    let now = town.now();
    let promise = town.promise_of(person);
    let edit = town.edit();
    edit.schools.remove_pupil(careers, edit.careers, (person, promise), now)?.school
}

fn seat_the_waiting(town: &mut Town<Schooling>) {
    let waiting = town.schools().pupils_at(None).collect();
    reseat(town, waiting);
}

/// Finds seats afresh for some children, the oldest first, and returns those who get none.
fn reseat(town: &mut Town<Schooling>, mut pupils: Vec<PersonId>) -> Vec<PersonId> {
    pupils.sort_by_key(|child| (town.people()[*child].born, town.people()[*child].key));
    pupils.iter().for_each(|child| town.edit().schools.assign_school(*child, None));
    pupils.retain(|child| find_seat(town, *child).is_none());
    pupils
}
