//! Taking office and leaving it, and the decrees that can be made in it.

use kinstead_civic::CivicRefusal;
use kinstead_economy::{Account, Purpose};
use kinstead_events::{ActiveState, Entry, Origin, Place};
use kinstead_foundation::{Cents, KindId, PersonId, Seq, StateId};
use kinstead_politics::{Mode, Nominee, Politician, ResidentMayor};
use kinstead_state::{Decree, State};

use crate::Refusal;
use crate::consequence::Consequence;
use crate::entries::{days_since, grievances};
use crate::town::{Town, system};

system!(Office changes civic, ledger, politics, active_states);

/// The dry run of any decree but a remedy, or standing.
pub(crate) fn check(state: &State, decree: &Decree) -> Result<(), Refusal> {
    let hour = state.civic_context();
    let kinds = &state.content().kinds;
    let may_leave = |notice| {
        let ending = hour.content.ending(notice).ok_or(CivicRefusal::TooEarly)?;
        state.civic().check_chosen_ending(hour, ending)
    };
    match decree {
        Decree::Remedy { .. } | Decree::Stand => {}
        Decree::Policy(id) => _ = hour.content.policy(id)?,
        Decree::Inspections(id) => _ = hour.content.inspection(id)?,
        Decree::Borrow(id) => _ = state.civic().check_loan(hour, hour.content.lender(id)?)?,
        Decree::Set(setting, value) => {
            setting.check(*value)?;
            if state.has_fixed_terms() {
                return Err(CivicRefusal::TermsAreFixed.into());
            }
        }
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
        Decree::Remedy { .. } | Decree::Stand => {
            unreachable!("each is prepared as an act of its own")
        }
        Decree::Resign => return Ok(leave(town, kinds.mayor_resigned, Origin::Player, None)),
        Decree::Retire => return Ok(leave(town, kinds.mayor_retired, Origin::Player, None)),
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

/// The player takes office as acting mayor, or enters the next election. A resident whom they stand as runs on their own account no longer.
pub(crate) fn stand(town: &mut Town<Office>, person: Option<PersonId>, is_acting: bool) -> Seq {
    let politics = town.edit().politics;
    politics.players_person = person.or(politics.players_person);
    politics.promises.retain(|it| person.is_none() || it.by.resident() != person);
    if is_acting {
        return take(town, Origin::Player, None);
    }
    town.edit().politics.player_runs = true;
    let entry = town
        .record(town.act(town.content.kinds.entered_election, person.as_slice()).at(Place::Town));
    start_state(town, person, town.content.politics.candidate, entry);
    entry
}

/// The `cause` is the election that was won, if one was.
pub(crate) fn take(town: &mut Town<Office>, origin: Origin, cause: Option<Seq>) -> Seq {
    let hour = town.civic_context_with(town.content);
    let entry = town.entry(town.content.kinds.took_office, &[]).at(Place::Town).because(cause);
    let entry = town.record(Entry { origin, ..entry });
    if let Some(mayor) = unseat_resident(town)
        .filter(|it| cause.is_none() && town.politician(*it) != Politician::Player)
    {
        town.record(
            town.entry(town.content.kinds.office_fell_vacant, &[mayor])
                .at(Place::Town)
                .because([entry]),
        );
    }
    let Sections { civic, politics, .. } = town.edit();
    civic.take_office(hour, entry);
    politics.player_runs = false;
    start_state(town, town.politics().players_person, town.content.politics.mayor, entry);
    entry
}

pub(crate) fn hand_over(town: &mut Town<Office>, to: Nominee, cause: Seq) {
    let (kinds, was_the_players) = (&town.content.kinds, town.civic().present_term().is_some());
    match to.politician {
        Politician::Player if was_the_players => town.edit().civic.put_off(kinds.mayor_voted_out),
        Politician::Player => {
            let (content, hour) = (town.content, town.civic_context_with(town.content));
            town.edit().civic.affect(hour, &content.politics.effects.of_a_mandate, None);
            take(town, Origin::Rule, Some(cause));
        }
        Politician::Resident(person) => {
            if was_the_players {
                leave(town, kinds.mayor_voted_out, Origin::Rule, Some(cause));
            }
            if !to.is_incumbent {
                unseat_resident(town);
                start_state(town, Some(person), town.content.politics.mayor, cause);
            }
            let politics = town.edit().politics;
            politics.players_person = None;
            politics.mayor = Some(ResidentMayor { person, elected: cause, platform: to.platform });
        }
    }
}

/// When a resident mayor dies, leaves or is jailed, the council is in charge until the next election. The player goes on without their person.
pub(crate) fn notice_a_vacancy(town: &mut Town<Office>) {
    if let Some(gone) = town.politics().players_person.filter(|it| !town.is_a_voter(*it)) {
        end_state(town, Some(gone));
        town.edit().politics.players_person = None;
    }
    if let Some(gone) =
        town.politics().mayor.as_ref().map(|it| it.person).filter(|it| !town.is_a_voter(*it))
    {
        unseat_resident(town);
        town.note(
            town.entry(town.content.kinds.office_fell_vacant, &[])
                .at(Place::Town)
                .given(town.log().of(gone).last().copied()),
        );
    }
}

/// Nobody is voted out but by a vote, so that ending calls one.
pub(crate) fn check_endings(town: &mut Town<Office>) {
    let (hour, kinds) = (town.civic_context_with(town.content), &town.content.kinds);
    let Some(notice) = town.edit().civic.update_endings(hour) else { return };
    match town.politics().mode {
        _ if notice == kinds.mayor_voted_out => {
            town.edit().civic.put_off(notice);
            town.queue(Consequence::CallRecall { causes: grievances(town) });
        }
        Mode::Scenario(scenario) if notice == kinds.mayor_served && town.is_in_a_scenario() => {
            town.queue(Consequence::JudgeScenario { scenario })
        }
        _ => {
            let ending = leave(town, notice, Origin::Rule, None);
            if hour.content.ending(notice).is_some_and(|it| it.is_loss) {
                rescue(town, ending);
            }
        }
    }
}

/// The county mends the worst, and lends whatever the treasury lacks. Without that, faults and debts would feed each other
/// until whoever came next had nothing to govern.
fn rescue(town: &mut Town<Office>, downfall: Seq) {
    let (content, hour) = (town.content, town.civic_context_with(town.content));
    let terms = &content.government.bonds;
    let sum = (town.budget_forecast().running_costs.scaled(terms.rescue_months.0) - hour.treasury)
        .max(Cents::ZERO);
    let Sections { civic, ledger, .. } = town.edit();
    civic.affect(hour, &content.politics.effects.of_a_rescue, None);
    if sum > Cents::ZERO {
        civic.issue_bonds(sum, 12 * terms.years.0 as u16, terms.interest.0);
        ledger.transfer(Account::Outside, Account::Treasury, sum, Purpose::Loans);
    }
    let entry = town.entry(content.kinds.county_stepped_in, &[]).at(Place::Town);
    town.record(entry.with_sum(sum).because([downfall]));
}

/// With no `cause`, a loss that the player did not choose cites what they had neglected.
pub(crate) fn leave(
    town: &mut Town<Office>,
    notice: KindId,
    origin: Origin,
    cause: Option<Seq>,
) -> Seq {
    let hour = town.civic_context_with(town.content);
    let began = town.civic().term().map(|term| term.began);
    let mut causes = Vec::from_iter(began.map(|it| it.entry).into_iter().chain(cause));
    if cause.is_none()
        && hour
            .content
            .ending(notice)
            .is_some_and(|it| it.is_loss && !it.is_chosen && !it.is_by_aims)
    {
        causes.extend(grievances(town));
    }
    let days = began.map_or(0, |began| days_since(hour, began));
    let entry = town.entry(notice, &[]).at(Place::Town).with_count(days).because(causes);
    let entry = town.record(Entry { origin, ..entry });
    let Sections { civic, politics, .. } = town.edit();
    civic.leave_office(hour, notice, entry);
    politics.promises.retain(|it| it.by != Politician::Player);
    let person = politics.players_person.take();
    end_state(town, person);
    entry
}

/// Returns who it was. Nobody is held to a promise that they have lost the power to keep.
fn unseat_resident(town: &mut Town<Office>) -> Option<PersonId> {
    town.politics().mayor.as_ref()?;
    let politics = town.edit().politics;
    let person = politics.mayor.take()?.person;
    politics.promises.retain(|it| it.by != Politician::Resident(person) || it.due.is_none());
    end_state(town, Some(person));
    Some(person)
}

fn start_state(town: &mut Town<Office>, person: Option<PersonId>, state: StateId, cause: Seq) {
    let since = town.now();
    if let Some(person) = person.filter(|it| town.households().is_resident(*it)) {
        town.edit().active_states.start(person, ActiveState { state, since, cause, with: None });
        town.mark_dirty(person);
    }
}

fn end_state(town: &mut Town<Office>, mayor: Option<PersonId>) {
    let state = town.content.politics.mayor;
    if let Some(person) = mayor.filter(|it| town.households().is_resident(*it)) {
        town.edit().active_states.end(person, |it| it == state);
        town.mark_dirty(person);
    }
}
