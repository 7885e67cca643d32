//! Choosing which kind of road, home or business the tool in hand builds.

use egui::{Ui, vec2};
use kinstead_sim::{Fixture, HomeForm, Paving, Road, Sector, Tile, World};
use kinstead_stories::{business_outlook, capitalised};

use crate::tools::{Roadwork, Stroke, Tool, ToolIntent, Tools};

const ROADWORKS: [(Roadwork, &str, &str); 8] = [
    (
        Roadwork::Paving(Paving::STREET),
        "Street",
        "Where streets cross, everyone stops. Drag along a one-way street to open it both ways",
    ),
    (
        Roadwork::Paving(Paving::TwoWay(Road::Avenue)),
        "Avenue",
        "Faster than a street, and streets give way to it",
    ),
    (
        Roadwork::Paving(Paving::TwoWay(Road::Ring)),
        "Ring road",
        "The fastest, and every other road gives way to it",
    ),
    (Roadwork::Paving(Paving::OneWay), "One way", "Drag the way that traffic is to run"),
    (
        Roadwork::Fixture(Fixture::Signals),
        "Signals",
        "For a busy junction. Without power they are dark, and everyone stops",
    ),
    (Roadwork::Fixture(Fixture::Roundabout), "Roundabout", "A junction that nobody has to stop at"),
    (
        Roadwork::Fixture(Fixture::BusStop),
        "Bus stop",
        "Stops are strung into lines by themselves. Two make a line",
    ),
    (
        Roadwork::CarPark,
        "Car park",
        "It saves drivers looking for a space at workplaces within two steps",
    ),
];

const HOMES: [(HomeForm, &str); 4] = [
    (HomeForm::House, "House"),
    (HomeForm::Terrace, "Terrace"),
    (HomeForm::Flats, "Flats"),
    (HomeForm::Tower, "Tall flats"),
];

/// The name of each sector, in the order of [`Sector::ALL`].
const SECTORS: [&str; 13] = [
    "Groceries",
    "Dining",
    "Shops",
    "Services",
    "Health",
    "Education",
    "Leisure",
    "Inns",
    "Builders",
    "Civic",
    "Utilities",
    "Farms",
    "Industry",
];

pub(super) fn show(ui: &mut Ui, world: &World, tools: &Tools) -> Option<ToolIntent> {
    ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
    match tools.in_hand {
        Tool::ROAD => roads(ui, world, tools),
        Tool::Home => homes(ui, world, tools),
        _ => trades(ui, world, tools),
    }
}

fn roads(ui: &mut Ui, world: &World, tools: &Tools) -> Option<ToolIntent> {
    ui.spacing_mut().button_padding.x = 6.0;
    let mut chosen = None;
    for (roadwork, name, meaning) in ROADWORKS {
        let would_be = Tools { roadwork, ..tools.clone() };
        if kind(ui, world, &would_be, tools.roadwork == roadwork, name)
            .on_hover_text(meaning)
            .clicked()
        {
            chosen = Some(ToolIntent::Roadwork(roadwork));
        }
    }
    chosen
}

fn homes(ui: &mut Ui, world: &World, tools: &Tools) -> Option<ToolIntent> {
    let mut chosen = tools.home;
    for (form, name) in HOMES {
        let holds = match form.dwellings() {
            1 => "One household".into(),
            many => format!("{many} households"),
        };
        let would_be = Tools { home: form, ..tools.clone() };
        if kind(ui, world, &would_be, tools.home == form, name).on_hover_text(holds).clicked() {
            chosen = form;
        }
    }
    (chosen != tools.home).then_some(ToolIntent::Home(chosen))
}

/// The sectors, and under them the trades of the chosen one.
fn trades(ui: &mut Ui, world: &World, tools: &Tools) -> Option<ToolIntent> {
    ui.spacing_mut().button_padding.x = 7.0;
    let trades = &world.content().businesses;
    let chosen = tools.trade.as_deref().and_then(|name| trades.blueprint_names.find(name).ok());
    let chosen = chosen.map(|trade| trades.blueprints[trade].sector);
    let of_sector = |sector| trades.blueprints.iter().filter(move |(_, it)| it.sector == sector);
    let mut wanted = tools.trade.clone();
    ui.vertical(|ui| {
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(&mut wanted, None, "What the town needs").on_hover_text(
                "A school if children wait for one, or else the trade with the most unmet demand",
            );
            for (sector, name) in Sector::ALL.into_iter().zip(SECTORS) {
                if let Some((first, _)) = of_sector(sector).min_by_key(|(_, it)| !it.is_school())
                    && ui.selectable_label(chosen == Some(sector), name).clicked()
                {
                    wanted = Some(trades.blueprint_names.name(first).into());
                }
            }
        });
        let Some(sector) = chosen else { return };
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            for (id, blueprint) in of_sector(sector) {
                let trade = Some(trades.blueprint_names.name(id).into());
                let would_be = Tools { trade, ..tools.clone() };
                let button = kind(
                    ui,
                    world,
                    &would_be,
                    tools.trade == would_be.trade,
                    &capitalised(&blueprint.label),
                );
                if button.on_hover_ui(|ui| _ = ui.label(business_outlook(world, id))).clicked() {
                    wanted = would_be.trade;
                }
            }
        });
    });
    (wanted != tools.trade).then_some(ToolIntent::Trade(wanted))
}

/// It is greyed out until a career has opened what the tools `would_be` set to.
fn kind(
    ui: &mut Ui,
    world: &World,
    would_be: &Tools,
    is_chosen: bool,
    name: &str,
) -> egui::Response {
    let at = Tile::new(0, 0);
    let lock = would_be.command(Stroke { from: at, to: at }, at).and_then(|it| world.lock_on(&it));
    let response = ui.add_enabled(lock.is_none(), egui::Button::selectable(is_chosen, name));
    response.on_disabled_hover_text(
        lock.map(|it| format!("It opens with the milestone \"{}\"", it.title)).unwrap_or_default(),
    )
}
