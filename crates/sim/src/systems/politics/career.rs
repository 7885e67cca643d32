//! The milestones of a career, and the verdict on a scenario.

use kinstead_economy::{Account, Purpose};
use kinstead_events::{About, Place};
use kinstead_foundation::{Cents, Key};
use kinstead_politics::{Mode, ScenarioResult};

use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Career changes politics, ledger);

/// So many residents give a party for each milestone.
const HOSTS: usize = 3;

pub(crate) fn begin(town: &mut Town<Career>, mode: Mode, treasury: Cents) {
    let Sections { politics, ledger } = town.edit();
    politics.mode = mode;
    let gift = treasury - ledger.balance(Account::Treasury);
    ledger.transfer(Account::Outside, Account::Treasury, gift, Purpose::Capital);
}

/// The town reaches one a day at most, whoever is mayor.
pub(crate) fn mark_milestones(town: &mut Town<Career>) {
    let (content, kinds) = (&town.content.politics, &town.content.kinds);
    let ahead = content.milestones.iter().filter(|_| town.politics().mode == Mode::Career);
    let mut ahead = ahead.filter(|it| !town.politics().has_reached(it.key));
    let Some(milestone) = ahead.find(|it| town.all_hold(&it.tests)) else { return };
    let (about, term) =
        (About::Milestone(milestone.key), town.civic().present_term().map(|it| it.began.entry));
    let entry = town.entry(kinds.reached_milestone, &[]).at(Place::Town).about(about);
    let entry = town.record(entry.with_sum(milestone.grant).because(term));
    let Sections { politics, ledger } = town.edit();
    politics.milestones.push((milestone.key, entry));
    ledger.transfer(Account::Outside, Account::Treasury, milestone.grant, Purpose::Grant);
    for host in town.some_voters(HOSTS, town.dice(milestone.key, "hosts").key()) {
        town.record(
            town.entry(kinds.marked_a_milestone, &[host])
                .at(Place::Town)
                .about(about)
                .because([entry]),
        );
    }
}

/// Ends a scenario's term, now that its time is up. To win it is to have every lever from then on.
pub(crate) fn judge_scenario(town: &mut Town<Career>, scenario: Key) {
    let kinds = &town.content.kinds;
    let predicament = town.content.politics.predicament(scenario).filter(|it| !it.aims.is_empty());
    let mut notice = kinds.mayor_served;
    if let Some(predicament) = predicament {
        let readings = Vec::from_iter(predicament.tests().map(|it| town.measure(it.yardstick)));
        let entry = town.log().next_seq();
        match predicament.stars(&readings) {
            0 => notice = kinds.mayor_fell_short,
            stars => {
                _ = town
                    .record(town.entry(kinds.scenario_won, &[]).at(Place::Town).with_count(stars))
            }
        }
        town.edit().politics.result = Some(ScenarioResult { scenario, entry, readings });
    }
    town.queue(Consequence::LeaveOffice { notice });
    if notice == kinds.mayor_served {
        town.edit().politics.mode = Mode::Open;
    }
}
