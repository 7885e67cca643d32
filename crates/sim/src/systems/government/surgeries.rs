//! Getting the ill and the hurt to a doctor who is on shift.

use kinstead_events::{Entry, Place};
use kinstead_foundation::{BusinessId, KindId, PersonId, Seq, Span};
use kinstead_government::{Department, Patient};
use kinstead_state::State;

use crate::town::{Town, system};

system!(Surgeries changes waiting_list);

/// The hours of the day in which appointments are made, and how far ahead.
const BOOKING_HOURS: std::ops::Range<i64> = 8..16;
const NOTICE: Span = Span(2 * Span::HOUR.0);

/// Someone in danger has their turn at once. The rest wait the longer, the fewer doctors there are.
pub(crate) fn join(town: &mut Town<Surgeries>, person: PersonId, is_urgent: bool, cause: Seq) {
    let standard = town.standard(Department::Health, town.households().home_of(person));
    let turn = town.now()
        + if is_urgent { Span::ZERO } else { town.content.government.health.wait(standard) };
    let patient = town.edit().waiting_list.entry(person).or_insert(Patient {
        cause,
        turn,
        appointment: None,
    });
    patient.turn = patient.turn.min(turn);
}

pub(crate) fn hold(town: &mut Town<Surgeries>) {
    let is_due = |(person, it): &(&PersonId, &Patient)| {
        it.turn <= town.now() || !needs_a_doctor(town, **person)
    };
    let mut due = Vec::from_iter(
        town.waiting_list().iter().filter(is_due).map(|(person, it)| (*person, *it)),
    );
    due.sort_by_key(|(person, it)| (it.turn, town.people()[*person].key));
    for (person, patient) in due {
        if needs_a_doctor(town, person) {
            attend_to(town, person, patient);
        } else {
            discharge(town, person);
        }
    }
}

/// Whoever can goes to the surgery. A small child, or someone in danger, is taken on where they lie.
fn attend_to(town: &mut Town<Surgeries>, person: PersonId, patient: Patient) {
    let (rules, kinds, now) = (&town.content.government.health, &town.content.kinds, town.now());
    let doctor_at = |surgery| town.on_duty(surgery).find(|it| *it != person);
    if let Some((surgery, hour)) = patient.appointment {
        match doctor_at(surgery).filter(|_| town.is_at(person, surgery)) {
            _ if now < hour => {}
            Some(doctor) => treat(town, kinds.saw_a_doctor, person, Some((doctor, surgery))),
            None => book(town, person, None),
        }
        return;
    }
    let staffed =
        town.surgeries_for(town.households().home_of(person)).filter(|it| doctor_at(*it).is_some());
    let stays_in = town.is_in_state(person, |it| it.urgent || it.in_custody)
        || town.people().age(person, now) < rules.goes_alone_from.0 as i32;
    let has_given_up =
        now - town.log()[patient.cause].minute >= Span::DAY * rules.days_to_go_elsewhere.0 as i64;
    match town.nearest_business(person, staffed).and_then(|it| Some((doctor_at(it)?, it))) {
        Some(doctor) if stays_in => treat(town, kinds.came_under_care, person, Some(doctor)),
        Some((_, surgery)) if BOOKING_HOURS.contains(&(now.within(Span::DAY).0 / Span::HOUR.0)) => {
            book(town, person, Some(surgery))
        }
        None if has_given_up && town.can_commute_out(person) => {
            treat(town, kinds.was_treated_elsewhere, person, None)
        }
        _ => {}
    }
}

fn book(town: &mut Town<Surgeries>, person: PersonId, surgery: Option<BusinessId>) {
    let appointment = surgery.map(|it| (it, town.now() + NOTICE));
    town.edit().waiting_list.entry(person).and_modify(|it| it.appointment = appointment);
    town.mark_dirty(person);
}

/// The entry counts the whole days that they waited.
fn treat(
    town: &mut Town<Surgeries>,
    kind: KindId,
    person: PersonId,
    by: Option<(PersonId, BusinessId)>,
) {
    let Some(Patient { cause, .. }) = discharge(town, person) else { return };
    let days = (town.now() - town.log()[cause].minute).0 / Span::DAY.0;
    let cast = Vec::from_iter([person].into_iter().chain(by.map(|(doctor, _)| doctor)));
    let entry = Entry { place: by.map(|(_, it)| Place::Business(it)), ..town.entry(kind, &cast) };
    let want = if by.is_none() { town.causes_of_shortfall(Department::Health) } else { Vec::new() };
    town.record(entry.with_count(days as usize).because(want.into_iter().chain([cause])));
}

fn discharge(town: &mut Town<Surgeries>, person: PersonId) -> Option<Patient> {
    let patient = town.edit().waiting_list.remove(&person)?;
    if patient.appointment.is_some() {
        town.mark_dirty(person);
    }
    Some(patient)
}

fn needs_a_doctor(state: &State, person: PersonId) -> bool {
    state.households().is_resident(person) && state.is_in_state(person, |it| it.needs_a_doctor)
}
