//! The taxes, each service's funding and bonds. A change is drafted, and shown, before it is made.

use egui::{Align, Layout, RichText, Ui};
use kinstead_sim::civic::Loan;
use kinstead_sim::{Cents, Command, Department, Lever, Levy, Measure, Seq, World};
use kinstead_stories::{Forecast, capitalised};

use super::{Desk, forecast};
use crate::intent::Intent;
use crate::ui::layout::level;
use crate::ui::widgets::{figure, icon_button_if, primary, section};
use crate::ui::{PanelContext, icons, theme};

/// Anything that is set to a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dial {
    IncomeTax,
    Lever(Lever),
}

const TAXES: [(Dial, &str); 3] = [
    (Dial::IncomeTax, "On wages, profits and rents. Earners resent a high rate, and some leave"),
    (
        Dial::Lever(Lever::Levy(Levy::Property)),
        "A year, on the price of every private home. Landlords pass most of it on",
    ),
    (
        Dial::Lever(Lever::Levy(Levy::Business)),
        "On each business's profit. It falls on owners, and fewer people open one",
    ),
];

pub(super) fn show(columns: &mut [Ui], context: &mut PanelContext, desk: &mut Desk) {
    let [left, middle, right] = columns else { return };
    let world = context.world;
    section(left, "Taxes");
    TAXES.into_iter().for_each(|(dial, meaning)| row(left, world, desk, dial, meaning));
    section(left, "Funding, against the usual");
    for department in Department::ALL.iter().copied() {
        let cost = whole(world.cost_of(department, world.government().funding(department)));
        let meaning =
            format!("It pays for positions and wages, or upkeep: {cost} a month as it stands");
        row(left, world, desk, Dial::Lever(Lever::Funding(department)), &meaning);
    }
    draft(middle, context, desk);
    month_ahead(right, world, desk);
    bonds(right, context, desk);
}

/// A lever's name and setting, between the buttons that draft a change to it.
pub(super) fn row(ui: &mut Ui, world: &World, desk: &mut Desk, dial: Dial, meaning: &str) {
    let present = dial.setting(world);
    let value = desk.draft.filter(|(it, _)| *it == dial).map_or(present, |(_, value)| value);
    let (name, [step, highest]) = (dial.name(), dial.range());
    level(ui, |ui| {
        let is_chosen = desk.draft.is_some_and(|(it, _)| it == dial);
        if ui.selectable_label(is_chosen, capitalised(&name)).on_hover_text(meaning).clicked() {
            desk.draft = Some((dial, value));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if icon_button_if(ui, value < highest, icons::MORE, &format!("Raise {name}")).clicked()
            {
                desk.draft = Some((dial, value.saturating_add(step).min(highest)));
            }
            let shown = if value == present {
                dial.show(value)
            } else {
                format!("{} to {}", dial.show(present), dial.show(value))
            };
            ui.label(RichText::new(shown).font(theme::bold(14.5))).on_hover_text(meaning);
            if icon_button_if(ui, value > 0, icons::LESS, &format!("Lower {name}")).clicked() {
                desk.draft = Some((dial, value.saturating_sub(step)));
            }
        });
    });
}

/// What the drafted change would do, or else what came of the last.
pub(super) fn draft(ui: &mut Ui, context: &mut PanelContext, desk: &mut Desk) {
    let world = context.world;
    let Some((dial, value)) = desk.draft else {
        section(ui, "Whom it would touch");
        ui.weak("Raise or lower something to see. Nothing changes until you confirm it.");
        return;
    };
    if value != dial.setting(world) {
        section(ui, &format!("With {} at {}", dial.name(), dial.show(value)));
        let forecast = desk.of_draft.get(world, (dial, value), || match dial {
            Dial::IncomeTax => Forecast::of_income_tax(world, value),
            Dial::Lever(lever) => Forecast::of_lever(world, lever, value),
        });
        forecast::before(ui, context, forecast);
        ui.horizontal(|ui| {
            context.command_button(ui, primary("Confirm"), dial.command(value), "");
            if ui.button("Leave it").clicked() {
                desk.draft = None;
            }
        });
    }
    section(ui, &format!("The last change to {}", dial.name()));
    match dial.last_change(world) {
        Some(act) => forecast::after(ui, context, act),
        None => _ = ui.weak("There has been none."),
    }
}

fn month_ahead(ui: &mut Ui, world: &World, desk: &mut Desk) {
    let budget = *desk.month_ahead.get(world, (), || world.budget_forecast());
    section(ui, "A month, as things stand");
    figure(
        ui,
        "Coming in",
        whole(budget.income),
        "Taxes, the county's grant, dues for services, and tolls on trade",
    );
    figure(
        ui,
        "Going out",
        whole(budget.running_costs),
        "Services with every position filled, upkeep, policies and interest",
    );
    figure(
        ui,
        "Left over",
        whole(budget.income - budget.running_costs),
        "Before repairs, building and what is repaid on loans",
    );
    ui.weak(match (world.players_tax(), world.civic().present_term()) {
        (None, None) => {
            "Until you set the income tax, the council moves it to keep the books near balance."
        }
        _ => "The income tax is yours to set. The council leaves it alone.",
    });
}

fn bonds(ui: &mut Ui, context: &mut PanelContext, desk: &mut Desk) {
    let (world, terms) = (context.world, &context.world.content().government.bonds);
    let room = *desk.room_for_bonds.get(world, (), || world.room_for_bonds());
    let issues = || world.civic().loans().iter().filter(|it| it.lender == Loan::BONDHOLDERS);
    let instalments = issues().map(Loan::next_instalment).map(|it| it.principal + it.interest);
    section(ui, "Bonds");
    ui.weak(format!(
        "They pay for public works, at {}% a year over {} years.",
        terms.interest.0, terms.years.0
    ));
    figure(
        ui,
        "Owed",
        whole(issues().map(|it| it.owed).sum()),
        "On all the bonds that you have issued",
    );
    figure(ui, "Due next month", whole(instalments.sum()), "It is paid even if that means debt");
    figure(ui, "Could still borrow", room, "It goes by the town's income, less all that it owes");
    ui.horizontal_wrapped(|ui| {
        for sum in [10, 4, 1].map(|parts| Cents::dollars(room.0 / parts / 100_000 * 1000)) {
            if sum > Cents::ZERO && ui.button(format!("Borrow {sum}")).clicked() {
                context.emit(Intent::Execute(Command::Govern(Measure::IssueBonds(sum))));
            }
        }
    });
}

fn whole(sum: Cents) -> Cents {
    Cents::dollars(sum.0 / 100)
}

impl Dial {
    fn name(self) -> String {
        match self {
            Self::IncomeTax => "income tax".into(),
            Self::Lever(Lever::Levy(Levy::Property)) => "property tax".into(),
            Self::Lever(Lever::Levy(Levy::Business)) => "business tax".into(),
            Self::Lever(Lever::Funding(it)) => format!("{} funding", it.name()),
        }
    }

    /// The step that it moves by, and the highest that it goes.
    fn range(self) -> [u8; 2] {
        match self {
            Self::IncomeTax => [1, Command::HIGHEST_TAX],
            Self::Lever(it @ Lever::Levy(Levy::Property)) => [2, it.highest()],
            Self::Lever(it @ Lever::Levy(Levy::Business)) => [5, it.highest()],
            Self::Lever(it) => [25, it.highest()],
        }
    }

    fn setting(self, world: &World) -> u8 {
        match self {
            Self::IncomeTax => world.ledger().tax,
            Self::Lever(it) => world.government().setting(it),
        }
    }

    fn show(self, value: u8) -> String {
        match self {
            Self::IncomeTax => format!("{value}%"),
            Self::Lever(it) => it.show(value),
        }
    }

    fn command(self, value: u8) -> Command {
        match self {
            Self::IncomeTax => Command::Tax(value),
            Self::Lever(it) => Command::Govern(Measure::Set(it, value)),
        }
    }

    fn last_change(self, world: &World) -> Option<Seq> {
        match self {
            Self::IncomeTax => world.players_tax().or(world.government().councils_tax),
            Self::Lever(it) => world.government().act_on(it),
        }
    }
}
