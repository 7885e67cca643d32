//! The tools, and the choices of the one in hand.

use egui::{Align2, Button, Ui, vec2};
use kinstead_sim::{HomeForm, Sector};
use kinstead_stories::{capitalised, outlook};

use super::widgets::named;
use super::{Viewer, icons, inspector, theme};
use crate::intent::{Dialog, Intent};
use crate::tools::{Tool, Tools};

const TOOLS: [(&str, &str, &str); 5] = [
    (icons::CURSOR, "Select", "Click a person or a building to open it (1)"),
    (icons::ROAD, "Road", "Drag to lay a road; over water it becomes a bridge (2)"),
    (icons::HOUSE, "Home", "Build beside a road, and a household moves in (3)"),
    (icons::SHOP, "Workplace", "Build beside a road, and a business opens and hires (4)"),
    (icons::BULLDOZER, "Bulldoze", "Clear a tile. People lose the home or job that was on it (5)"),
];
const HOMES: [(HomeForm, &str); 4] = [
    (HomeForm::House, "House"),
    (HomeForm::Terrace, "Terrace"),
    (HomeForm::Flats, "Flats"),
    (HomeForm::Tower, "Tall flats"),
];
/// In the order of [`Sector::ALL`].
const SECTORS: [&str; 12] = [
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
    "Farms",
    "Industry",
];
/// About half the bar's width.
const HALF_WIDTH: f32 = 306.0;

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, tools: &mut Tools) {
    // On a narrow screen it moves left, to stay clear of the inspector.
    let room = ui.ctx().content_rect().width() / 2.0 - inspector::WIDTH - 46.0;
    let bar = |name: &str, up: f32| {
        let offset = vec2((room - HALF_WIDTH).min(0.0), -theme::MARGIN - up);
        egui::Area::new(egui::Id::unique(name)).anchor(Align2::CENTER_BOTTOM, offset).fade_in(false)
    };
    let card = theme::card().inner_margin(6);
    bar("tools", 0.0).show(ui.ctx(), |ui| {
        card.show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for (tool, (icon, name, meaning)) in Tool::ALL.into_iter().zip(TOOLS) {
                    let face = (egui::RichText::new(icon).size(20.0), name);
                    let button = ui.add(
                        Button::selectable(tools.in_hand == tool, face).min_size(vec2(0.0, 36.0)),
                    );
                    if named(button, name).on_hover_text(meaning).clicked() {
                        viewer.ask(Intent::Take(tool));
                    }
                }
                ui.separator();
                let seat = ui.add(
                    Button::selectable(
                        false,
                        (egui::RichText::new(icons::ARMCHAIR).size(20.0), "Play"),
                    )
                    .min_size(vec2(0.0, 36.0)),
                );
                if named(seat, "Play a household")
                    .on_hover_text("Take over a household, or create a family (H)")
                    .clicked()
                {
                    viewer.ask(Intent::Ask(Dialog::Households));
                }
            });
        });
    });

    if matches!(tools.in_hand, Tool::Home | Tool::Workplace) {
        bar(if tools.in_hand == Tool::Home { "homes" } else { "trades" }, 56.0).show(
            ui.ctx(),
            |ui| {
                ui.set_max_width(2.0 * HALF_WIDTH);
                card.show(ui, |ui| ui.horizontal_wrapped(|ui| choices(ui, viewer, tools)));
            },
        );
    }
}

fn choices(ui: &mut Ui, viewer: &Viewer, tools: &mut Tools) {
    ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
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
