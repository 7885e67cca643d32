//! Sales that an owner has no say in: to the bank, to the bulldozer, or of what no longer stands.

use kinstead_economy::{Account, Advance, LoanKind};
use kinstead_foundation::{BuildingId, Cents, DwellingId, Seq};

use super::{Sales, Sections, at_home, sell_outside, surrender};
use crate::consequence::Consequence;
use crate::town::Town;

/// The bank sells a dwelling for what it will fetch, and an owner who lives there is turned out. A fall in
/// prices is to blame too, if but for that they could have sold it themselves.
pub(crate) fn foreclose(town: &mut Town<Sales>, dwelling: DwellingId, causes: Vec<Seq>) {
    let (Some(deed), Some(loan)) =
        (town.deeds().get(dwelling).copied(), town.mortgage_on(dwelling).copied())
    else {
        return;
    };
    let rules = &town.content.housing.sales;
    let lives_there = town.dwelling_of(deed.owner) == Some(dwelling);
    let mut party = town.custody().with_household(deed.owner);
    party.retain(|it| lives_there || *it == deed.owner);
    party.sort_by_key(|it| *it != deed.owner);
    let is_trapped = town.proceeds_of(dwelling, town.quick_price_of(dwelling)) < Cents::ZERO;
    let falls = town.price_steps_since(dwelling.building, deed.cause, false).filter(|_| is_trapped);
    let entry = at_home(town, town.content.kinds.foreclosed, &party, dwelling)
        .because(causes.into_iter().chain(falls));
    let foreclosed = town.record_for_all(entry.with_sum(loan.owed).given([loan.cause]));
    let price = town.price_of(dwelling).scaled(rules.forced_sale.0);
    surrender(town, dwelling, (Account::Outside, price));
    if lives_there {
        town.queue(Consequence::TurnOut { party, cause: foreclosed });
    }
}

/// The town pays the full price for each dwelling of a home that it pulls down. It borrows a sum that
/// would take too much of the treasury.
pub(crate) fn buy_out(town: &mut Town<Sales>, prices: &[(DwellingId, Cents)], cause: Seq) {
    let content = town.content;
    let (bank, sum) = (&content.economy.bank, prices.iter().map(|it| it.1).sum());
    let Sections { loans, ledger, .. } = town.edit();
    if sum
        > ledger
            .balance(Account::Treasury)
            .max(Cents::ZERO)
            .scaled(content.housing.sales.paid_outright_up_to.0)
    {
        let years = bank.years_to_repay(LoanKind::BuyOut, 0);
        loans.lend_to_the_town(ledger, bank, Advance { kind: LoanKind::BuyOut, sum, years, cause });
    }
    for (dwelling, price) in prices.iter().copied() {
        let Some(deed) = town.deeds().get(dwelling).copied() else { continue };
        let entry = at_home(town, content.kinds.was_bought_out, &[deed.owner], dwelling);
        town.record(entry.with_sum(price).because([cause]).given([deed.cause]));
        surrender(town, dwelling, (Account::Treasury, price));
    }
}

/// The owners of dwellings that a building no longer has room for get what a forced sale would bring.
pub(crate) fn sell_lost_dwellings(town: &mut Town<Sales>, building: BuildingId, cause: Seq) {
    let deeds = town.deeds().in_building(building).map(|(it, _)| it);
    let lost = deeds.filter(|it| town.dwellings_in(building).all(|standing| standing != *it));
    for dwelling in Vec::from_iter(lost) {
        let price = town.price_of(dwelling).scaled(town.content.housing.sales.forced_sale.0);
        sell_outside(town, dwelling, price, cause);
    }
}
