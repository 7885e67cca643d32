//! The council's budget. It leaves the tax alone while the player is mayor and, in open play, once they have set it.

use kinstead_economy::Account;
use kinstead_events::Place;
use kinstead_foundation::{Cents, Span};
use kinstead_politics::Mode;

use crate::town::{Town, system};

system!(Council changes government, ledger);

pub(crate) fn review_tax(town: &mut Town<Council>) {
    let rules = &town.content.government.council;
    let months = rules.months_between_budgets.0;
    let is_due =
        town.now().opens(Span::MONTH * months as i64) && town.monthly_counts().len() > months;
    let is_the_players = town.politics().mode == Mode::Open && town.players_tax().is_some();
    if !is_due || town.civic().present_term().is_some() || is_the_players {
        return;
    }
    let lately = || town.monthly_counts().iter().rev().take(months).map(|it| it.budget);
    let sums: [Cents; 2] =
        [lately().map(|it| it.income).sum(), lately().map(|it| it.running_costs).sum()];
    let [income, costs] = sums.map(|it| it.share(1, months as i64));
    let treasury = town.ledger().balance(Account::Treasury);
    if let Some(rate) = rules.new_tax(town.ledger().tax, treasury, [income, costs]) {
        let entry = town.entry(town.content.kinds.council_set_tax, &[]).at(Place::Town);
        let entry = town.record(entry.with_count(rate.into()).with_sum(treasury));
        let now = town.now();
        let Sections { government, ledger } = town.edit();
        government.councils_tax = Some(entry);
        ledger.tax = rate;
        ledger.put_tax_in_force(now);
    }
}
