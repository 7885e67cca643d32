//! Taking a job, being paid for it, and leaving it.

use kinstead_careers::{Opening, Payslip};
use kinstead_foundation::{BusinessId, PersonId, Seq};

use crate::entries::about_job;
use crate::town::{Town, system};

system!(Jobs changes workforce, careers, active_states, stranded, businesses, ledger);

/// Moves someone into an empty position, out of any that they hold.
pub(crate) fn take(town: &mut Town<Jobs>, person: PersonId, opening: Opening, cause: Seq) {
    leave(town, person, cause);
    let content = town.content;
    let now = town.now();
    let edit = town.edit();
    edit.careers.recruit(&content.careers, person, opening.rank);
    edit.workforce.hire(person, opening, now, cause);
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
    edit.ledger.pay_wages(edit.businesses, (slip.business, slip.worker), slip.wages, period);
}
