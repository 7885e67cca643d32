//! The treasury's month, the tax, and what the town wants built.

use egui::Ui;
use kinstead_sim::{Cents, Purpose, TownCount, World};

use super::Months;
use crate::intent::Intent;
use crate::navigation::{TownHallTab, Window};
use crate::ui::widgets::{figure, grouped, section};
use crate::ui::{PanelContext, gauges};

const LINES: [(Purpose, &str, &str); 16] = [
    (Purpose::Tax, "Taxes", "On income, property and business, and what policies charge"),
    (
        Purpose::Tolls,
        "Tolls",
        "The takings from trade. They fall while a carrier or a seller of food is down",
    ),
    (Purpose::Grant, "Grant", "From outside, by the number of residents"),
    (Purpose::Dues, "Dues", "From outside, for each resident whom a public service covers"),
    (Purpose::Inheritance, "Estates with no heir", "What nobody was left to inherit"),
    (Purpose::Upkeep, "Upkeep", "Roads, parks and power. It is paid even if that means debt"),
    (
        Purpose::Funding,
        "Services",
        "The wages and overheads of schools, stations and public places",
    ),
    (Purpose::Benefits, "Paid to people", "Under the policies that are in force"),
    (Purpose::Ordinances, "Policies", "What else those cost"),
    (
        Purpose::Property,
        "Homes bought and sold",
        "Owners who were bought out, and the town's homes that were sold",
    ),
    (Purpose::Remedies, "Remedies", "What was ordered for incidents"),
    (Purpose::Inspections, "Inspections", "They find hidden faults sooner"),
    (Purpose::Fines, "Fines", "Levied by the regulator while its pressure is high"),
    (Purpose::Loans, "Loans", "Borrowed, less repaid"),
    (Purpose::Interest, "Interest", "On what is still owed"),
    (Purpose::Construction, "Your building", "Roads, zones, plants, homes and workplaces"),
];

pub(super) fn show(
    [left, middle, right]: &mut [Ui; 3],
    context: &mut PanelContext,
    months: &Months,
) {
    let world = context.world;
    section(left, "Tax");
    let meaning = "On wages and profits. It comes out of what people have to spend, and they resent a high rate.";
    context.intents.extend(gauges::tax(left, world.ledger().tax, meaning));
    if left
        .button("Taxes and funding")
        .on_hover_text("Every tax and service, and whom a change would touch")
        .clicked()
    {
        context.emit(Intent::OpenWindow(Window::TownHall(TownHallTab::Budget)));
    }
    ledger(left, world);
    upkeep(left, world);

    months.plot(
        middle,
        "A month, in $1,000s",
        [
            ("Income", |it| it.budget.income.as_dollars() / 1e3),
            ("Costs", |it| it.budget.running_costs.as_dollars() / 1e3),
            ("Building", |it| it.budget.building.as_dollars() / 1e3),
        ],
    );
    months.plot(
        middle,
        "Treasury, in $1,000s",
        [("Treasury", |it| it.treasury.as_dollars() / 1e3)],
    );

    let count = world.land().count;
    section(right, "Demand, as the month began");
    gauges::demand(right, world.land());
    figure(
        right,
        "Workers",
        grouped(count.workers().round() as usize),
        "Those with a home, and those whom the empty homes could hold",
    );
    figure(
        right,
        "Jobs",
        grouped(count.jobs().round() as usize),
        "Filled or not, with work out of town and room in premises that are to let",
    );
    months.plot(right, "Happiness", [("Residents' mean spirits", |it| it.happiness.into())]);
}

fn ledger(ui: &mut Ui, world: &World) {
    let flows = world.ledger().treasury_flows();
    if let [TownCount { budget, .. }] = world.monthly_counts() {
        section(ui, "The first month, as it was forecast");
        figure(
            ui,
            "Coming in",
            budget.income,
            "Taxes, the county's grant, dues for services, and tolls on trade",
        );
        figure(ui, "Going out", budget.running_costs, "Services and upkeep, before any repairs");
        return;
    }
    section(ui, "Last month's ledger");
    let net = |purpose| flows.received(purpose) - flows.paid(purpose);
    // The odd cents of a shared estate are not worth a line.
    LINES
        .into_iter()
        .filter(|(purpose, ..)| *purpose == Purpose::Tax || net(*purpose).as_dollars().abs() >= 1.0)
        .for_each(|(purpose, name, meaning)| figure(ui, name, net(purpose), meaning));
    ui.separator();
    figure(
        ui,
        "Net",
        LINES.map(|(purpose, ..)| net(purpose)).into_iter().sum::<Cents>(),
        "What the treasury gained",
    );
}

fn upkeep(ui: &mut Ui, world: &World) {
    let upkeep = world.upkeep();
    let stock = world.map().stock();
    let [load, capacity] = world.land().load_and_capacity();
    section(ui, "Upkeep a month, as things stand");
    figure(ui, &format!("Roads, {} tiles", stock.roads), upkeep.roads, "Bridges included");
    figure(
        ui,
        &format!("Parks, {} tiles", stock.parks),
        upkeep.parks,
        "Public gardens are paid for with the schools",
    );
    figure(
        ui,
        &format!("Power for {load} of {capacity} tiles"),
        upkeep.power,
        "Each plant, and fuel for each tile that it serves",
    );
}
