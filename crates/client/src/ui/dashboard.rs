//! The town in figures: people, work and money.

use egui::Ui;
use kinstead_sim::{Account, Cents, Changes, Purpose, Tally, World};

use super::plots::{plot, pyramid};
use super::widgets::{figure, grouped, section, sheet, tabs};
use super::{Panels, Viewer, theme};

const FLOWS: [(Purpose, &str, &str); 9] = [
    (Purpose::Exports, "Exports", "What businesses made that the town did not buy"),
    (Purpose::Benefits, "Pensions and grants", "Paid to the retired and to students"),
    (Purpose::Imports, "Imports", "What households bought that no business here supplied"),
    (Purpose::Supplies, "Supplies", "What businesses bought to make their goods"),
    (Purpose::Capital, "Capital", "What owners outside the town put in or took out"),
    (Purpose::Migration, "Savings on the move", "Brought by newcomers, less that taken by leavers"),
    (Purpose::Inheritance, "Estates", "Left to heirs who live elsewhere"),
    (Purpose::Fortune, "Luck and bills", "Winnings, less losses and doctors' bills"),
    (Purpose::Construction, "Your building", "Paid by the treasury to builders from outside"),
];

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, panels: &mut Panels) -> bool {
    let (world, tally) = (viewer.world, viewer.world.tally());
    sheet(ui, &format!("{} in figures", world.name()), 1000.0, panels.page().is_some(), |ui| {
        tabs(
            ui,
            &mut panels.window_tab,
            ["People", "Work and homes", "Money"].into_iter().enumerate(),
        );
        let height = (ui.available_height() / 2.0 - 32.0).max(80.0);
        let months: Vec<Tally> = world.tallies().iter().copied().chain([tally]).collect();
        let page = [people, work, money][panels.window_tab];
        ui.spacing_mut().item_spacing.x = 18.0;
        ui.columns_const(|columns| page(columns, world, &months, height));
    })
}

fn people([left, middle, right]: &mut [Ui; 3], world: &World, months: &[Tally], height: f32) {
    let now = months[months.len() - 1];
    section(left, "Today");
    left.horizontal_wrapped(|ui| {
        ui.label(egui::RichText::new(grouped(now.residents)).font(theme::display(34.0)));
        ui.label("residents");
    });
    figure(left, "Households", grouped(now.households), "People who share a dwelling");
    figure(
        left,
        "Empty dwellings",
        now.empty_dwellings(),
        "These draw newcomers, and let the young leave home",
    );
    figure(
        left,
        "Homeless",
        now.homeless,
        "People in households that found no dwelling and no kin to stay with",
    );
    figure(
        left,
        "Living elsewhere",
        grouped(world.living_elsewhere()),
        "Kin and strangers off the map, from whom newcomers are drawn",
    );
    let thermostat = format!(
        "Couples have more children when there are fewer than the {} people that the dwellings \
         suit, and fewer when there are more",
        grouped(now.target)
    );
    figure(left, "Fertility thermostat", format!("×{:.2}", now.thermostat), &thermostat);
    left.add_space((height - 170.0).max(0.0));
    section(left, "Ages: men left, women right");
    pyramid(left, world, height);

    let yearly = |at: usize, count: fn(Changes) -> u32| {
        months[at.saturating_sub(11)..=at].iter().map(|it| f64::from(count(it.changes))).sum()
    };
    plot(
        middle,
        "Residents",
        months,
        height,
        &[
            ("Residents", &|at| months[at].residents as f64),
            ("Usual for its homes", &|at| months[at].target as f64),
        ],
    );
    plot(
        middle,
        "In the last twelve months",
        months,
        height,
        &[
            ("Births", &|at| yearly(at, |it| it.births)),
            ("Deaths", &|at| yearly(at, |it| it.deaths)),
        ],
    );
    plot(
        right,
        "Migration, in twelve months",
        months,
        height,
        &[
            ("Came", &|at| yearly(at, |it| it.arrivals)),
            ("Left", &|at| yearly(at, |it| it.departures)),
        ],
    );
    plot(
        right,
        "Couples, in twelve months",
        months,
        height,
        &[
            ("Weddings", &|at| yearly(at, |it| it.marriages)),
            ("Divorces", &|at| yearly(at, |it| it.divorces)),
        ],
    );
}

fn work([left, middle, right]: &mut [Ui; 3], world: &World, months: &[Tally], height: f32) {
    let now = months[months.len() - 1];
    section(left, "Today");
    figure(
        left,
        "Labour force",
        grouped(now.labour_force),
        "Adults who are neither retired nor studying",
    );
    figure(
        left,
        "Unemployed",
        format!("{} ({:.1}%)", now.unemployed, now.unemployment() * 100.0),
        "Those of the labour force with no job. It puts newcomers off.",
    );
    figure(left, "Vacancies", now.vacancies, "Empty positions. Some need a degree.");
    figure(left, "Businesses", now.businesses, "Those that are open");
    section(left, "People at work, by trade");
    egui::ScrollArea::vertical().show(left, |ui| {
        for (trade, blueprint) in world.content().blueprints.all.iter() {
            let of_the_trade =
                || world.businesses().open().filter(|(_, business)| business.blueprint == trade);
            let staff: usize =
                of_the_trade().map(|(id, _)| world.workforce().staff(id).count()).sum();
            figure(
                ui,
                &kinstead_stories::capitalised(&blueprint.label),
                staff,
                &format!("In {} businesses", of_the_trade().count()),
            );
        }
    });
    let employed = |at: usize| (months[at].labour_force - months[at].unemployed) as f64;
    plot(
        middle,
        "Workers",
        months,
        height,
        &[("In work", &employed), ("Labour force", &|at| months[at].labour_force as f64)],
    );
    plot(
        middle,
        "Looking",
        months,
        height,
        &[
            ("Unemployed", &|at| months[at].unemployed as f64),
            ("Vacancies", &|at| months[at].vacancies as f64),
        ],
    );
    plot(
        right,
        "Dwellings",
        months,
        height,
        &[
            ("Empty", &|at| months[at].empty_dwellings() as f64),
            ("Homeless people", &|at| months[at].homeless as f64),
        ],
    );
    plot(
        right,
        "Fertility thermostat, per cent",
        months,
        height,
        &[("Thermostat", &|at| f64::from(months[at].thermostat) * 100.0)],
    );
}

fn money([left, middle, right]: &mut [Ui; 3], world: &World, months: &[Tally], height: f32) {
    let (ledger, flows) = (world.ledger(), world.ledger().last_months_flows());
    let held = |wanted: fn(Account) -> bool| {
        ledger.accounts().filter(|(it, _)| wanted(*it)).map(|(_, sum)| sum).sum::<Cents>()
    };
    section(left, "Every account");
    figure(left, "Residents", held(|it| matches!(it, Account::Person(_))), "Everyone's savings");
    figure(
        left,
        "Businesses",
        held(|it| matches!(it, Account::Business(_))),
        "What is in the tills",
    );
    figure(
        left,
        "Treasury",
        ledger.balance(Account::Treasury),
        "Yours to build with. A tax on wages fills it.",
    );
    figure(
        left,
        "Outside world",
        ledger.balance(Account::Outside),
        "What it has paid into the town, less what it has taken out",
    );
    left.separator();
    figure(
        left,
        "All accounts together",
        held(|_| true),
        "Every cent has a payer and a payee, so this is always nothing",
    );

    section(middle, "Into town last month, net");
    for (purpose, name, meaning) in FLOWS {
        figure(middle, name, flows.inward(purpose) - flows.outward(purpose), meaning);
    }
    plot(
        right,
        "Treasury, thousands of dollars",
        months,
        height,
        &[("Treasury", &|at| months[at].treasury.as_dollars() / 1e3)],
    );
}
