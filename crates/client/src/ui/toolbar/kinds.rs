//! Choosing which kind of road, home or business the tool in hand builds.

use egui::{Ui, vec2};
use kinstead_sim::{Fixture, HomeForm, Paving, Road, Sector, World};
use kinstead_stories::{business_outlook, capitalised};

use crate::tools::{Roadwork, Tool, ToolIntent, Tools};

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
        Tool::ROAD => roads(ui, tools),
        Tool::Home => homes(ui, tools),
        _ => trades(ui, world, tools),
    }
}

fn roads(ui: &mut Ui, tools: &Tools) -> Option<ToolIntent> {
    ui.spacing_mut().button_padding.x = 6.0;
    let mut chosen = None;
    for (roadwork, name, meaning) in ROADWORKS {
        if ui.selectable_label(tools.roadwork == roadwork, name).on_hover_text(meaning).clicked() {
            chosen = Some(ToolIntent::Roadwork(roadwork));
        }
    }
    chosen
}

fn homes(ui: &mut Ui, tools: &Tools) -> Option<ToolIntent> {
    let mut chosen = tools.home;
    for (form, name) in HOMES {
        let holds = match form.dwellings() {
            1 => "One household".into(),
            many => format!("{many} households"),
        };
        ui.selectable_value(&mut chosen, form, name).on_hover_text(holds);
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
                ui.selectable_value(&mut wanted, trade, capitalised(&blueprint.label))
                    .on_hover_ui(|ui| _ = ui.label(business_outlook(world, id)));
            }
        });
    });
    (wanted != tools.trade).then_some(ToolIntent::Trade(wanted))
}
