//! The tools, and the choices of the one in hand.

use egui::{Align2, FontId, Response, Sense, Ui, vec2};
use kinstead_sim::{Fixture, HomeForm, Paving, Road, Sector, Zone};
use kinstead_stories::{capitalised, outlook};

use super::widgets::{icon_button, named};
use super::{Viewer, icons, inspector, keys, theme};
use crate::controls::Control;
use crate::intent::{Dialog, Intent};
use crate::tools::{Roadwork, Tool, Tools};

/// A tool's place on the bar.
pub(super) struct Slot {
    pub(super) tool: Tool,
    pub(super) key: Option<Control>,
    /// Its icon, its name, and what it does.
    words: [&'static str; 3],
}

const fn slot(tool: Tool, key: Control, words: [&'static str; 3]) -> Slot {
    Slot { tool, key: Some(key), words }
}

pub(super) static IN_TOWN: [Slot; 11] = [
    Slot {
        tool: Tool::Select,
        key: None,
        words: [icons::CURSOR, "Select", "Click a person or a building to open it (Esc)"],
    },
    slot(
        Tool::Inspect,
        Control::Inspect,
        [icons::INFO, "Inspect", "See how a tile stands for growth, and what to do about it"],
    ),
    slot(
        Tool::ROAD,
        Control::Road,
        [icons::ROAD, "Road", "Drag to lay a road. Every lot needs one at its side"],
    ),
    slot(
        Tool::zone(Zone::Homes),
        Control::Homes,
        [icons::HOUSE, "Homes", "Zone land for homes, which are built when there are jobs"],
    ),
    slot(
        Tool::zone(Zone::Shops),
        Control::Shops,
        [
            icons::SHOP,
            "Shops",
            "Zone land for shops and offices, which are built when there are people",
        ],
    ),
    slot(
        Tool::zone(Zone::Workshops),
        Control::Workshops,
        [
            icons::FACTORY,
            "Workshops",
            "Zone land for industry: the most jobs, and smoke for two steps round",
        ],
    ),
    slot(
        Tool::PARK,
        Control::Park,
        [icons::PARK, "Park", "It clears smoke and raises land value for two steps round"],
    ),
    slot(
        Tool::PLANT,
        Control::Power,
        [icons::POWER, "Power", "A plant serves lots anywhere, and smokes for two steps round"],
    ),
    slot(
        Tool::BULLDOZE,
        Control::Bulldoze,
        [
            icons::BULLDOZER,
            "Bulldoze",
            "Clear land of whatever is on it. It is allowed even in debt",
        ],
    ),
    slot(
        Tool::Home,
        Control::House,
        [
            icons::FLATS,
            "House",
            "Build a home yourself, whatever the demand, and people move in at once",
        ],
    ),
    slot(
        Tool::Workplace,
        Control::Business,
        [icons::WORK, "Business", "Build a school, a clinic or any trade that you choose"],
    ),
];
pub(super) static ON_THE_BOARD: &[Slot] = IN_TOWN.split_at(9).0.split_at(1).1;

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
/// In the order of [`Sector::ALL`].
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
/// About half the bar's width.
const HALF_WIDTH: f32 = 338.0;
/// Where the minimap and the overlays end.
const LEFTMOST: f32 = 224.0;

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, tools: &mut Tools) {
    // On a narrow screen it moves left, to stay clear of the inspector.
    let room = ui.ctx().content_rect().width() / 2.0 - inspector::WIDTH - 42.0;
    let (game, aside) = (viewer.game, (room - HALF_WIDTH).min(0.0));
    let aside = aside.max(LEFTMOST + HALF_WIDTH - ui.ctx().content_rect().width() / 2.0);
    area(ui, "tools", aside, 0.0, |ui| {
        ui.horizontal(|ui| {
            slots(ui, &IN_TOWN, tools.in_hand, false, &mut viewer.intents);
            let can = [game.drafts.can_undo(viewer.world), game.drafts.can_redo(viewer.world)];
            retracing(ui, can, &mut viewer.intents);
            ui.separator();
            let seat = named(face(ui, [icons::ARMCHAIR, "Play"], false), "Play a household");
            if seat
                .on_hover_text(keys::hint(
                    ui,
                    "Take over a household, or create a family",
                    Control::HomeSeat,
                ))
                .clicked()
            {
                viewer.ask(Intent::Ask(Dialog::Households));
            }
            let seat = named(face(ui, [icons::TAXI, "Taxi"], false), "Taxi");
            if seat
                .on_hover_text(keys::hint(
                    ui,
                    "Drive the town's people where they are going",
                    Control::Taxi,
                ))
                .clicked()
            {
                viewer.ask(Intent::Ask(Dialog::Taxi));
            }
        });
    });

    let kinds = [(Tool::ROAD, "roads"), (Tool::Home, "homes"), (Tool::Workplace, "trades")];
    let kinds = kinds.into_iter().find(|(tool, _)| *tool == tools.in_hand);
    if let Some((_, name)) = kinds {
        area(ui, name, aside, 64.0, |ui| {
            ui.set_max_width(2.0 * HALF_WIDTH - 10.0);
            ui.horizontal_wrapped(|ui| choices(ui, viewer, tools));
        });
    }
    if game.is_drafting && tools.in_hand != Tool::Workplace {
        area(ui, "drafting", aside, if kinds.is_some() { 110.0 } else { 64.0 }, |ui| {
            _ = ui.small(format!(
                "Time waits while you build, so that you can undo. {} goes on.",
                keys::name(ui, Control::Pause)
            ));
        });
    }
}

/// A card at the foot of the screen.
pub(super) fn area(ui: &Ui, name: &str, aside: f32, up: f32, contents: impl FnOnce(&mut Ui)) {
    let area = egui::Area::new(egui::Id::unique(name))
        .anchor(Align2::CENTER_BOTTOM, vec2(aside, -theme::MARGIN - up));
    area.fade_in(false).show(ui.ctx(), |ui| theme::card().inner_margin(6).show(ui, contents));
}

/// On the board, each says its price too.
pub(super) fn slots(
    ui: &mut Ui,
    slots: &[Slot],
    in_hand: Tool,
    is_board: bool,
    intents: &mut Vec<Intent>,
) {
    ui.spacing_mut().item_spacing.x = 1.0;
    for Slot { tool, key, words: [icon, name, meaning] } in slots {
        let price = match tool {
            Tool::Land(tool) if is_board => format!(". ${}", tool.price()),
            _ => String::new(),
        };
        let key = key.map(|key| format!(" ({})", keys::name(ui, key))).unwrap_or_default();
        if named(face(ui, [icon, name], in_hand == *tool), name)
            .on_hover_text(format!("{meaning}{price}{key}"))
            .clicked()
        {
            intents.push(Intent::Take(*tool));
        }
    }
}

pub(super) fn retracing(ui: &mut Ui, [can_undo, can_redo]: [bool; 2], intents: &mut Vec<Intent>) {
    for (can, icon, name, intent) in [
        (can_undo, icons::UNDO, "Undo", Intent::Undo),
        (can_redo, icons::REDO, "Redo", Intent::Redo),
    ] {
        let button = ui.add_enabled_ui(can, |ui| icon_button(ui, icon, name)).inner;
        let button = button.on_disabled_hover_text(
            "Building can be undone and redone until time moves on (Ctrl+Z, Ctrl+Y)",
        );
        intents.extend(button.clicked().then_some(intent));
    }
}

/// A button with its icon over its name.
fn face(ui: &mut Ui, [icon, name]: [&str; 2], is_chosen: bool) -> Response {
    let name = ui.painter().layout_no_wrap(name.into(), FontId::proportional(12.0), theme::INK);
    let (rect, response) =
        ui.allocate_exact_size(vec2((name.size().x + 6.0).max(36.0), 44.0), Sense::click());
    if is_chosen || response.hovered() || response.has_focus() {
        let look = ui.style().interact_selectable(&response, is_chosen);
        ui.painter().rect_filled(rect, look.corner_radius, look.weak_bg_fill);
    }
    ui.painter().text(
        rect.center_top() + vec2(0.0, 2.0),
        Align2::CENTER_TOP,
        icon,
        FontId::proportional(20.0),
        theme::INK,
    );
    ui.painter().galley(rect.center_bottom() - vec2(name.size().x / 2.0, 18.0), name, theme::INK);
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

fn choices(ui: &mut Ui, viewer: &Viewer, tools: &mut Tools) {
    ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
    if tools.in_hand == Tool::ROAD {
        ui.spacing_mut().button_padding.x = 6.0;
        for (roadwork, name, meaning) in ROADWORKS {
            let choice = ui.selectable_value(&mut tools.roadwork, roadwork, name);
            tools.used_on.take_if(|_| choice.clicked());
            choice.on_hover_text(meaning);
        }
        return;
    }
    if tools.in_hand == Tool::Home {
        for (form, name) in HOMES {
            let holds = if form.dwellings() == 1 {
                "One household".into()
            } else {
                format!("{} households", form.dwellings())
            };
            ui.selectable_value(&mut tools.home, form, name).on_hover_text(holds);
        }
        return;
    }
    ui.spacing_mut().button_padding.x = 7.0;
    let trades = &viewer.world.content().trades;
    let chosen = tools.trade.as_deref().and_then(|name| trades.names.find(name).ok());
    let sector = chosen.map(|trade| trades.all[trade].sector);
    let of_sector =
        |sector| trades.all.iter().filter(move |(_, blueprint)| Some(blueprint.sector) == sector);
    ui.vertical(|ui| {
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(&mut tools.trade, None, "What the town needs").on_hover_text(
                "A school if children wait for one, or else the trade with the most unmet demand",
            );
            for (heading, name) in Sector::ALL.into_iter().zip(SECTORS) {
                if let Some((first, _)) =
                    of_sector(Some(heading)).min_by_key(|(_, it)| !it.is_school())
                    && ui.selectable_label(sector == Some(heading), name).clicked()
                {
                    tools.trade = Some(trades.names.name(first).into());
                }
            }
        });
        if sector.is_some() {
            ui.separator();
            ui.horizontal_wrapped(|ui| {
                for (id, blueprint) in of_sector(sector) {
                    ui.selectable_value(
                        &mut tools.trade,
                        Some(trades.names.name(id).into()),
                        capitalised(&blueprint.label),
                    )
                    .on_hover_ui(|ui| _ = ui.label(outlook(viewer.world, id)));
                }
            });
        }
    });
}
