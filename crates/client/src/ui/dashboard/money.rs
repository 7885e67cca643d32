//! Every account, and the money that crosses the edge of the map.

use egui::Ui;
use kinstead_sim::{Account, Cents, Purpose};

use super::Months;
use crate::ui::PanelContext;
use crate::ui::widgets::{figure, section};

const OUTSIDE: [(Purpose, &str, &str); 16] = [
    (Purpose::Exports, "Exports", "What businesses made that the town did not buy"),
    (Purpose::Wages, "Wages from out of town", "Earned by residents who work elsewhere"),
    (
        Purpose::Benefits,
        "Pensions and benefits",
        "Paid to the retired, students, parents and those laid off",
    ),
    (Purpose::Imports, "Households' imports", "What no business here supplied, holidays included"),
    (Purpose::Supplies, "Businesses' imports", "Supplies that no business here could spare"),
    (Purpose::Rent, "Rent", "Paid to landlords, who all live elsewhere"),
    (Purpose::Overheads, "Overheads", "Businesses' premises, power and insurance"),
    (Purpose::WriteOff, "Debts written off", "Borne by the creditors of bankrupt businesses"),
    (
        Purpose::Capital,
        "Capital",
        "The town's first funds, less the tills of businesses that closed with no owner",
    ),
    (Purpose::Migration, "Savings on the move", "Brought by newcomers, less that taken by leavers"),
    (Purpose::Inheritance, "Estates", "Left to heirs who live elsewhere"),
    (Purpose::Fortune, "Luck and bills", "Winnings, less losses and doctors' bills"),
    (Purpose::Fares, "The taxi", "Paid to it for watching screens, less its fines and signs"),
    (Purpose::Grant, "Grant", "Paid to the treasury, by the number of residents"),
    (Purpose::Upkeep, "Upkeep", "Paid by the treasury for roads, parks and power"),
    (Purpose::Construction, "Your building", "Paid by the treasury to builders from outside"),
];

pub(super) fn show(
    [left, middle, right]: &mut [Ui; 3],
    context: &mut PanelContext,
    months: &Months,
) {
    let ledger = context.world.ledger();
    let held = |wanted: fn(Account) -> bool| {
        ledger.accounts().filter(|(it, _)| wanted(*it)).map(|(_, sum)| sum).sum::<Cents>()
    };
    section(left, "Every account");
    figure(left, "Residents", held(|it| matches!(it, Account::Person(_))), "Everyone's savings");
    figure(
        left,
        "Businesses",
        held(|it| matches!(it, Account::Business(_))),
        "What is in the tills, less what is owed",
    );
    figure(left, "Treasury", ledger.balance(Account::Treasury), "Yours to build with");
    figure(left, "Taxi", ledger.balance(Account::Taxi), "Yours to buy a sign with");
    figure(
        left,
        "Outside world",
        ledger.balance(Account::Outside),
        "What it has taken out of the town, less what it has paid in",
    );
    left.separator();
    figure(
        left,
        "All accounts together",
        held(|_| true),
        "Every cent has a payer and a payee, so this is always nothing",
    );

    let outside = ledger.outside_flows();
    section(middle, "Into town last month, net");
    for (purpose, name, meaning) in OUTSIDE {
        figure(middle, name, outside.paid(purpose) - outside.received(purpose), meaning);
    }
    let civic = [
        Purpose::Dues,
        Purpose::Remedies,
        Purpose::Inspections,
        Purpose::Fines,
        Purpose::Loans,
        Purpose::Interest,
    ];
    let net: Cents = civic.into_iter().map(|it| outside.paid(it) - outside.received(it)).sum();
    figure(
        middle,
        "The town hall's affairs",
        net,
        "Dues and loans, less remedies, inspections, fines and interest",
    );
    months.plot_traded(
        right,
        "Trade, in $1,000s a month",
        [
            ("Exports", |it| it.exports.as_dollars() / 1e3),
            ("Imports", |it| it.imports.as_dollars() / 1e3),
        ],
    );
}
