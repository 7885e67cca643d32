//! The town in figures: people, work and money.

use egui::{Color32, Ui};
use egui_plot::{Bar, BarChart, HoverPosition, Line, LineStyle, Plot};
use kinstead_sim::{Account, Cents, Changes, Purpose, Sex, Tally, World};

use super::widgets::{figure, grouped, section, sheet, tabs};
use super::{Panels, Viewer, theme};

/// Lines differ in their dashes as well as their colours.
const LINES: [(Color32, LineStyle); 2] =
    [(theme::ACCENT, LineStyle::Solid), (theme::BLUE, LineStyle::Dashed { length: 7.0 })];
const LEGEND_HEIGHT: f32 = 24.0;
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

/// A line of a plot: its name, and its value at the month with a given index.
type Series<'a> = (&'a str, &'a dyn Fn(usize) -> f64);

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, panels: &mut Panels) -> bool {
    let (world, tally) = (viewer.world, viewer.world.tally());
    sheet(ui, &format!("{} in figures", world.name()), 1000.0, panels.page().is_some(), |ui| {
        tabs(ui, &mut panels.window_tab, ["People", "Work", "Money"].into_iter().enumerate());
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
        "Couples have more children when there are fewer than the {} people that the dwellings suit, and fewer when there are more",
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
            ("Room for", &|at| months[at].target as f64),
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
    figure(left, "Treasury", ledger.balance(Account::Treasury), "Yours to build with");
    figure(
        left,
        "Outside world",
        ledger.balance(Account::Outside),
        "What it has paid into the town, less what it has taken out",
    );
    left.separator();
    figure(
        left,
        "Together",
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

fn plot(ui: &mut Ui, title: &str, months: &[Tally], height: f32, series: &[Series]) {
    section(ui, title);
    let first = months[0].minute.year_with_fraction();
    legend(ui, series);
    let level = series[0].1(0);
    let plot = still(title, height - LEGEND_HEIGHT)
        .include_x(first)
        .include_x(first + 2.0)
        .include_y(level * 0.9)
        .include_y(level + 5.0);
    let plot = plot.x_axis_formatter(|mark, _| {
        if mark.value.fract() == 0.0 { mark.value.to_string() } else { String::new() }
    });
    let plot = plot.label_formatter(|hovered| match hovered {
        HoverPosition::NearDataPoint { plot_name, position, .. } => {
            Some(format!("{plot_name} in {}: {:.0}", position.x.floor(), position.y))
        }
        HoverPosition::Elsewhere { .. } => None,
    });
    plot.show(ui, |plot| {
        for ((name, value), (colour, style)) in series.iter().zip(LINES) {
            let points: Vec<[f64; 2]> = months
                .iter()
                .enumerate()
                .map(|(at, it)| [it.minute.year_with_fraction(), value(at)])
                .collect();
            plot.line(Line::new(*name, points).color(colour).style(style).width(2.0));
        }
    });
}

fn legend(ui: &mut Ui, series: &[Series]) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for ((name, _), (colour, style)) in series.iter().zip(LINES) {
            let (swatch, _) = ui.allocate_exact_size(egui::vec2(20.0, 14.0), egui::Sense::hover());
            let gap = if style == LineStyle::Solid { 0.0 } else { 3.0 };
            let stroke = egui::Stroke::new(2.0, colour);
            ui.painter().extend(egui::Shape::dashed_line(
                &[swatch.left_center(), swatch.right_center()],
                stroke,
                5.0,
                gap,
            ));
            ui.small(*name);
        }
    });
}

fn pyramid(ui: &mut Ui, world: &World, height: f32) {
    let mut counts = [[0_u32; 21]; 2];
    for person in world.households().residents().map(|id| &world.people()[id]) {
        counts[person.sex as usize][(person.age(world.now()) as usize / 5).min(20)] += 1;
    }
    let plot = still("pyramid", height)
        .center_x_axis(true)
        .show_axes([false, true])
        .y_grid_spacer(egui_plot::uniform_grid_spacer(|_| [20.0, 20.0, 100.0]));
    plot.label_formatter(|_| None).show(ui, |plot| {
        for (sex, name, side, colour) in
            [(Sex::Male, "men", -1.0, theme::BLUE), (Sex::Female, "women", 1.0, theme::ACCENT)]
        {
            let bars = (0..).zip(counts[sex as usize]).map(|(band, count)| {
                let meaning = format!("{count} {name} aged {} to {}", band * 5, band * 5 + 4);
                Bar::new(f64::from(band) * 5.0 + 2.5, side * f64::from(count))
                    .width(4.2)
                    .name(meaning)
                    .fill(colour)
            });
            plot.bar_chart(
                BarChart::new(name, bars.collect())
                    .horizontal()
                    .element_formatter(Box::new(|bar, _| bar.name.clone())),
            );
        }
    });
}

/// A plot to read, not to pan or zoom.
fn still<'a>(name: &str, height: f32) -> Plot<'a> {
    let plot = Plot::new(name)
        .height(height)
        .y_axis_min_width(28.0)
        .show_crosshair(false)
        .grid_color(theme::RULE);
    plot.grid_spacing(20.0..=60.0)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
}
