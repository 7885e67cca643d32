//! One person's money, in and out.

use egui::Ui;
use kinstead_sim::{Cents, LoanKind, PersonId, Purpose};

use crate::intent::Intent;
use crate::navigation::Page;
use crate::ui::PanelContext;
use crate::ui::widgets::{figure, section};

const LINES: [(Purpose, &str, &str); 8] = [
    (Purpose::Wages, "Wages", "For the days in work, before tax"),
    (Purpose::Profit, "Profit", "From their own business and their tenants, before tax"),
    (
        Purpose::Benefits,
        "Pension and benefits",
        "Pension, study grant, and benefit for children or for being out of work",
    ),
    (Purpose::Tax, "Tax", "On wages and profit. It goes to your treasury."),
    (Purpose::Rent, "Rent or mortgage", "Their share. Adults pay in proportion to what each has."),
    (Purpose::Shopping, "Shopping", "Their share of what the household needed, and of its treats"),
    (Purpose::Fees, "Course fees", "Their share of the household's"),
    (
        Purpose::Fortune,
        "Everything else",
        "Upkeep, a car, loans and interest; gifts, legacies, luck, and buying or selling",
    ),
];

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext, person: PersonId) {
    let world = context.world;
    let ledger = context.world.ledger();
    let Some(household) = world.households().id_of(person) else { return };
    figure(ui, "Savings", ledger.savings(&[person]), "Their own account");
    if !world.people()[person].is_adult(world.now()) {
        ui.weak("A child is paid for by the adults of the household.");
        return;
    }
    if ledger.yearly_income(person) > Cents::ZERO {
        figure(
            ui,
            "Income last year",
            ledger.yearly_income(person),
            "Over the last twelve months in town, before tax",
        );
    }
    figure(
        ui,
        "Pension earned",
        format!("{} a month", world.careers().of(person).pension),
        "What their wages so far add to the basic pension",
    );
    for loan in world.loans().of(person) {
        let name = match loan.kind {
            LoanKind::Mortgage(_) => "Mortgage",
            LoanKind::Study => "Student loan",
            LoanKind::Business | LoanKind::BuyOut => "Business loan",
        };
        figure(ui, name, -loan.owed, &format!("Owed to the bank, at {} a month", loan.due()));
    }
    if ui.link("What the household is worth").clicked() {
        context.emit(Intent::OpenPage(Page::Household(household)));
    }
    super::home::arrears(ui, context, household);

    section(ui, "Last month");
    let statement = ledger.last_statement(person);
    let lines: Vec<_> =
        LINES.into_iter().filter(|(purpose, ..)| statement.net(*purpose) != Cents::ZERO).collect();
    for (purpose, name, meaning) in &lines {
        figure(ui, name, statement.net(*purpose), meaning);
    }
    if lines.is_empty() {
        ui.weak(
            "Nothing came in, so they paid for nothing. Pay and rent fall due as each month ends.",
        );
    } else {
        ui.separator();
        let left = lines.iter().map(|(purpose, ..)| statement.net(*purpose)).sum::<Cents>();
        figure(ui, "Left over", left, "All that came in, less all that went out");
        if world.households().members_with(person).len() > 1 {
            ui.weak("The household's adults share its bills, each by what they have.");
        }
    }
}
