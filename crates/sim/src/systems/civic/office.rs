//! The mayor's term of office, and the decrees that can be made in it.

use kinstead_civic::CivicRefusal;
use kinstead_economy::{Account, Purpose};
use kinstead_events::{Entry, Origin, Place};
use kinstead_foundation::{KindId, Seq};
use kinstead_state::{Decree, State};

use crate::Refusal;
use crate::entries::{days_since, grievances};
use crate::town::{Town, system};

system!(Office changes civic, ledger);

/// The dry run of any decree but a remedy.
pub(crate) fn check(state: &State, decree: &Decree) -> Result<(), Refusal> {
    let hour = state.civic_context();
    let kinds = &state.content().kinds;
    let may_leave = |notice| {
        let ending = hour.content.ending(notice).ok_or(CivicRefusal::TooEarly)?;
        state.civic().check_chosen_ending(hour, ending)
    };
    match decree {
        Decree::Remedy { .. } => {}
        Decree::Policy(id) => _ = hour.content.policy(id)?,
        Decree::Inspections(id) => _ = hour.content.inspection(id)?,
        Decree::Borrow(id) => _ = state.civic().check_loan(hour, hour.content.lender(id)?)?,
        Decree::Set(setting, value) => {
            setting.check(*value)?;
            if state.is_in_a_scenario() {
                return Err(CivicRefusal::TermsAreFixed.into());
            }
        }
        Decree::Stand => state.civic().check_candidacy(hour)?,
        Decree::Resign => may_leave(kinds.mayor_resigned)?,
        Decree::Retire => may_leave(kinds.mayor_retired)?,
    }
    Ok(())
}

/// The decree must have been [checked](check).
pub(crate) fn decree(town: &mut Town<Office>, decree: &Decree) -> Result<Seq, Refusal> {
    let hour = town.civic_context_with(town.content);
    let kinds = &town.content.kinds;
    let entry = match decree {
        Decree::Remedy { .. } => unreachable!("a remedy is prepared as an act of its own"),
        Decree::Resign => return Ok(leave(town, kinds.mayor_resigned, Origin::Player)),
        Decree::Retire => return Ok(leave(town, kinds.mayor_retired, Origin::Player)),
        Decree::Stand => return Ok(take(town, Origin::Player)),
        Decree::Policy(id) => {
            town.edit().civic.set_policy(hour.content.policy(id)?);
            town.act(kinds.policy_set, &[])
        }
        Decree::Inspections(id) => {
            town.edit().civic.set_inspection(hour.content.inspection(id)?);
            town.act(kinds.inspections_set, &[])
        }
        Decree::Borrow(id) => {
            let lent = town.edit().civic.borrow(hour, hour.content.lender(id)?);
            town.edit().ledger.transfer(Account::Outside, Account::Treasury, lent, Purpose::Loans);
            town.act(kinds.loan_taken, &[]).with_sum(lent)
        }
        Decree::Set(setting, value) => {
            town.edit().civic.set_setting(*setting, *value);
            town.act(kinds.setting_changed, &[])
        }
    };
    Ok(town.record(entry.at(Place::Town)))
}

pub(crate) fn take(town: &mut Town<Office>, origin: Origin) -> Seq {
    let hour = town.civic_context_with(town.content);
    let entry = town.entry(town.content.kinds.took_office, &[]).at(Place::Town);
    let entry = town.record(Entry { origin, ..entry });
    town.edit().civic.take_office(hour, entry);
    entry
}

pub(crate) fn check_endings(town: &mut Town<Office>) {
    let hour = town.civic_context_with(town.content);
    if let Some(notice) = town.edit().civic.update_endings(hour) {
        leave(town, notice, Origin::Rule);
    }
}

fn leave(town: &mut Town<Office>, notice: KindId, origin: Origin) -> Seq {
    let hour = town.civic_context_with(town.content);
    let began = town.civic().term().map(|term| term.began);
    let mut causes = Vec::from_iter(began.map(|it| it.entry));
    if hour.content.ending(notice).is_some_and(|it| it.is_loss && !it.is_chosen) {
        causes.extend(grievances(town));
    }
    let days = began.map_or(0, |began| days_since(hour, began));
    let entry = town.entry(notice, &[]).at(Place::Town).with_count(days).because(causes);
    let entry = town.record(Entry { origin, ..entry });
    town.edit().civic.leave_office(hour, notice, entry);
    entry
}
