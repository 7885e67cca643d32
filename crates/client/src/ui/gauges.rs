//! Demand bars, the tax, and a tile's report, which a town and the Classic board show alike.

use egui::{Align, Align2, FontId, Layout, Rect, RichText, Sense, Ui, pos2, vec2};
use kinstead_render::art::palette;
use kinstead_sim::{Command, Land, Tile, Zone};
use kinstead_stories::{capitalised, tile_report};

use super::layout::{level, titled, well};
use super::widgets::{icon_button_if, named};
use super::{icons, theme};
use crate::intent::Intent;

const ZONE_ICONS: [&str; 3] = [icons::HOUSE, icons::SHOP, icons::FACTORY];
const MEANINGS: [&str; 3] = [
    "Homes are wanted while there are jobs for those who would live in them.",
    "Shops are wanted while there are people to staff them and to buy.",
    "Workshops are wanted while there are people to staff them.",
];

/// A row for each zone, with a bar that runs right for demand and left for a glut.
pub(super) fn demand(ui: &mut Ui, land: Land) {
    for zone in Zone::ALL {
        let demand = land.demand(zone);
        let name = capitalised(zone.label());
        let (row, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
        let text = |at, align, text: String| {
            ui.painter().text(at, align, text, FontId::proportional(14.0), theme::INK)
        };
        text(
            row.left_center(),
            Align2::LEFT_CENTER,
            format!("{}  {name}", ZONE_ICONS[zone as usize]),
        );
        text(row.right_center(), Align2::RIGHT_CENTER, format!("{demand:+}"));
        bar(
            ui,
            Rect::from_min_max(row.min + vec2(104.0, 4.0), row.max - vec2(38.0, 4.0)),
            zone,
            demand,
        );
        named(response, &format!("Demand for {} {demand}", zone.label()))
            .on_hover_text(MEANINGS[zone as usize]);
    }
}

/// Shows the demand for each zone in the space of one button.
pub(super) fn small_demand(ui: &mut Ui, land: Land) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(56.0, 36.0), Sense::click());
    for zone in Zone::ALL {
        let middle = rect.top() + 6.0 + 12.0 * zone as usize as f32;
        ui.painter().text(
            pos2(rect.left(), middle),
            Align2::LEFT_CENTER,
            ZONE_ICONS[zone as usize],
            FontId::proportional(11.0),
            theme::FADED_INK,
        );
        bar(
            ui,
            Rect::from_x_y_ranges(rect.left() + 14.0..=rect.right(), middle - 3.5..=middle + 3.5),
            zone,
            land.demand(zone),
        );
    }
    named(response, "Demand").on_hover_ui(|ui| {
        ui.set_width(250.0);
        ui.label("A lot grows only while demand for its zone is above 0.");
        demand(ui, land);
    })
}

/// Most bars stay near the middle, so the scale is stretched there.
fn bar(ui: &Ui, track: Rect, zone: Zone, demand: i32) {
    let reach = (demand.abs() as f32 / 100.0).sqrt() * track.width() / 2.0 * demand.signum() as f32;
    let middle = track.center().x;
    let painter = ui.painter();
    painter.rect_filled(track, 2, theme::PARCHMENT);
    let filled =
        Rect::from_x_y_ranges(middle + reach.min(0.0)..=middle + reach.max(0.0), track.y_range());
    painter.rect_filled(filled, 1, palette::ZONES[zone as usize]);
    painter.vline(middle, track.y_range().expand(1.5), (1.0, theme::INK));
}

pub(super) fn tax(ui: &mut Ui, rate: u8, meaning: &str) -> Option<Intent> {
    let row = level(ui, |ui| {
        ui.label("Tax rate").on_hover_text(meaning);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let step = |ui: &mut Ui, icon, name, to: Option<u8>| {
                let button = icon_button_if(ui, to.is_some(), icon, name);
                to.filter(|_| button.clicked())
            };
            let raised = step(
                ui,
                icons::MORE,
                "Raise the tax",
                Some(rate + 1).filter(|it| *it <= Command::HIGHEST_TAX),
            );
            ui.label(RichText::new(format!("{rate}%")).font(theme::bold(14.5)))
                .on_hover_text(meaning);
            raised.or(step(ui, icons::LESS, "Lower the tax", rate.checked_sub(1)))
        })
    });
    row.inner.map(Intent::SetTax)
}

/// How a tile stands for each condition of growth, below a heading with something at its end.
pub(super) fn tile(
    ui: &mut Ui,
    land: Land,
    tile: Tile,
    further: Vec<kinstead_stories::TileCondition>,
    beside_heading: impl FnOnce(&mut Ui),
) {
    let report = tile_report(land, tile);
    titled(ui, &report.heading, beside_heading);
    for condition in further.into_iter().chain(report.conditions) {
        let (icon, colour) = match condition.is_met {
            Some(true) => (icons::DONE, theme::GREEN),
            Some(false) => (icons::CLOSE, theme::LINK),
            None => (icons::INFO, theme::FADED_INK),
        };
        ui.horizontal(|ui| {
            ui.label(RichText::new(icon).color(colour));
            ui.label(RichText::new(condition.name).font(theme::bold(14.5)));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(condition.reading));
        });
    }
    if let Some(forecast) = report.forecast {
        well(ui, |ui| {
            ui.label(RichText::new(forecast).font(theme::bold(14.5)));
            if let Some(remedy) = report.remedy {
                ui.label(remedy);
            }
        });
    }
}
