//! Taking a job, being paid for it, and leaving it.

use kinstead_careers::{Opening, Pay, Payslip};
use kinstead_foundation::{BusinessId, KindId, PersonId, Seq};

use crate::entries::about_job;
use crate::town::{Town, system};

system!(Jobs changes workforce, careers, active_states, stranded, businesses, ledger);

/// Moves someone into an empty position, out of any that they hold.
pub(crate) fn take(town: &mut Town<Jobs>, person: PersonId, opening: Opening, cause: Seq) {
    leave(town, person, cause);
    let pay = town.going_pay(person, opening);
    let content = town.content;
    let now = town.now();
    let edit = town.edit();
    edit.careers.recruit(&content.careers, person, opening.rank);
    edit.workforce.hire(person, (opening, pay), now, cause);
    edit.active_states.end(person, |state| content.events.states[state].until_hired);
    if let Some(business) = opening.business {
        town.queue_succession(business, None, cause);
    }
}

/// Pays what is owed and frees the position. Someone with no job is left as they are.
pub(crate) fn leave(town: &mut Town<Jobs>, person: PersonId, cause: Seq) {
    if let Some(business) = town.business_of(person) {
        town.edit().businesses[business].owner = None;
        town.queue_succession(business, Some(person), cause);
    }
    pay_to_date(town, person);
    let now = town.now();
    town.edit().workforce.release(person, now, cause);
    town.edit().stranded.remove(&person);
}

pub(crate) fn lay_off(town: &mut Town<Jobs>, person: PersonId, cause: Seq) {
    let Some(post) = town.workforce().post(person) else { return };
    let entry = town.entry(town.content.kinds.laid_off, &[person]).because([cause]);
    let laid_off = town.record(about_job(entry, post.opening));
    leave(town, person, laid_off);
}

pub(crate) fn leave_workforce(town: &mut Town<Jobs>, person: PersonId, cause: Seq) {
    leave(town, person, cause);
    town.edit().workforce.forget(person);
}

/// Pays every worker for the month.
pub(crate) fn pay_wages(town: &mut Town<Jobs>) {
    let careers = &town.content.careers;
    let now = town.now();
    for slip in Vec::from_iter(town.edit().workforce.payroll(careers, now)) {
        pay(town, &slip);
    }
}

pub(crate) fn pay_staff(town: &mut Town<Jobs>, business: BusinessId) {
    for worker in Vec::from_iter(town.workforce().staff(business)) {
        pay_to_date(town, worker);
    }
}

pub(crate) fn update_scarcity(town: &mut Town<Jobs>) {
    let careers = &town.content.careers;
    town.edit().workforce.update_scarcity(careers);
}

/// It is done on each birthday.
pub(crate) fn review_pay(town: &mut Town<Jobs>, person: PersonId) {
    if let Some(post) = town.workforce().post(person) {
        let pay = post.pay.reviewed(&town.content.careers, town.going_pay(person, post.opening));
        change_pay(town, person, pay, town.content.kinds.got_a_raise, None);
    }
}

/// Moves what a business pays by a step, for all its staff and whoever comes after them.
pub(crate) fn move_premium(town: &mut Town<Jobs>, business: BusinessId, is_up: bool, cause: Seq) {
    if let Some(premium) = town.workforce().moved_premium(&town.content.careers, business, is_up) {
        set_premium(town, business, premium, cause);
    }
}

pub(crate) fn set_premium(town: &mut Town<Jobs>, business: BusinessId, premium: i8, cause: Seq) {
    let premiums = [town.workforce().pay_premium(business), premium];
    let kind = if premium > premiums[0] {
        town.content.kinds.pay_was_raised
    } else {
        town.content.kinds.pay_was_cut
    };
    town.edit().workforce.set_pay_premium(business, premium);
    let posts =
        town.workforce().staff(business).filter_map(|it| Some((it, town.workforce().post(it)?)));
    for (worker, post) in Vec::from_iter(posts) {
        let pay = town.lawful_pay(post.pay.repriced(premiums), post.opening);
        change_pay(town, worker, pay, kind, Some(cause));
    }
}

/// Raises whoever is paid less than an ordinance allows.
pub(crate) fn meet_least_wage(town: &mut Town<Jobs>) {
    for business in town.businesses().open_ids() {
        let Some((_, cause)) = town.least_wage_at(town.businesses()[business].building) else {
            continue;
        };
        let posts = town
            .workforce()
            .staff(business)
            .filter_map(|it| Some((it, town.workforce().post(it)?)));
        for (worker, post) in Vec::from_iter(posts) {
            let pay = town.lawful_pay(post.pay, post.opening);
            change_pay(town, worker, pay, town.content.kinds.pay_was_raised, Some(cause));
        }
    }
}

pub(crate) fn set_hours(town: &mut Town<Jobs>, person: PersonId, is_part_time: bool) {
    pay_to_date(town, person);
    if let Some(post) = town.workforce().post(person) {
        town.edit().workforce.set_pay(person, post.pay.with_part_time(is_part_time));
    }
}

/// A new wage is logged, unless it is an owner's own.
fn change_pay(town: &mut Town<Jobs>, person: PersonId, pay: Pay, kind: KindId, cause: Option<Seq>) {
    let Some(post) = town.workforce().post(person) else { return };
    let wage = pay.wage(&town.content.careers, post.opening.rank);
    if wage != post.wage(&town.content.careers) {
        pay_to_date(town, person);
        if town.business_of(person).is_none() {
            town.record(
                about_job(town.entry(kind, &[person]), post.opening).with_sum(wage).because(cause),
            );
        }
    }
    town.edit().workforce.set_pay(person, pay);
}

fn pay_to_date(town: &mut Town<Jobs>, person: PersonId) {
    let careers = &town.content.careers;
    let now = town.now();
    if let Some(slip) = town.edit().workforce.take_payslip(careers, person, now) {
        pay(town, &slip);
    }
}

fn pay(town: &mut Town<Jobs>, slip: &Payslip) {
    let careers = &town.content.careers;
    let period = slip.since..town.now();
    let edit = town.edit();
    edit.careers.credit_payslip(careers, slip);
    edit.ledger.pay_wages(
        edit.businesses,
        (slip.business, slip.worker),
        [slip.wages, slip.work],
        period,
    );
}
