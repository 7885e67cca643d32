//! A board's demand and budget, and the tile that is being inspected.

use egui::{Align2, Rect, Sense, Ui, vec2};
use kinstead_sim::Cents;
use kinstead_sim::classic::MonthlyBudget;

use super::WIDTH;
use crate::classic_game::ClassicGame;
use crate::controls::Control;
use crate::intent::Intent;
use crate::ui::layout::anchored;
use crate::ui::widgets::{figure, icon_button, section};
use crate::ui::{gauges, icons, keys, theme};

const MONTHS_PLOTTED: usize = 24;

pub(super) fn show(ui: &Ui, classic: &ClassicGame, intents: &mut Vec<Intent>) {
    let board = &classic.board;
    let ledger = classic.board.ledger();
    anchored(ui, "town hall", Align2::RIGHT_TOP, vec2(-theme::MARGIN, theme::TOP), |ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(tile) = classic.inspected {
            gauges::tile(ui, board.land(), tile, Vec::new(), |ui| {
                if icon_button(ui, icons::CLOSE, "Close").clicked() {
                    intents.push(Intent::Inspect(None));
                }
            });
            ui.separator();
        }
        section(ui, "Demand");
        gauges::demand(ui, board.land());
        let [load, capacity] = board.land().load_and_capacity();
        figure(
            ui,
            "Power",
            format!("{capacity} made, {load} needed"),
            "A plant serves 24 lots, row by row from the top left",
        );
        section(ui, "Budget");
        let [lower, raise] = [Control::LowerTax, Control::RaiseTax].map(|it| keys::name(ui, it));
        let meaning = format!("Each point above 7 costs 3 of happiness ({lower} and {raise})");
        intents.extend(gauges::tax(ui, board.tax(), &meaning));
        figure(
            ui,
            "Tax last month",
            Cents::dollars(ledger.income),
            "Residents and half the jobs, times a tenth of the rate",
        );
        figure(
            ui,
            "Upkeep",
            Cents::dollars(-ledger.upkeep),
            "$2 for each road and park, and $25 for each plant",
        );
        figure(ui, "Net", Cents::dollars(ledger.net), "What the last month added to the funds");
        if classic.inspected.is_none() {
            plot(ui, &classic.months[classic.months.len().saturating_sub(MONTHS_PLOTTED)..]);
            board
                .notes()
                .take(3)
                .for_each(|note| _ = ui.small(format!("Month {}: {:.80}", note.month, note.text)));
        }
    });
}

/// A bar for each month, up for a profit and down for a loss.
fn plot(ui: &mut Ui, months: &[MonthlyBudget]) {
    let (Some(most), Some(least)) =
        (months.iter().map(|it| it.net.max(1)).max(), months.iter().map(|it| it.net.min(0)).min())
    else {
        return;
    };
    let (rect, response) = ui.allocate_exact_size(vec2(WIDTH, 54.0), Sense::hover());
    let height =
        |net: i64| egui::remap(net as f32, least as f32..=most as f32, rect.bottom()..=rect.top());
    let pitch = WIDTH / MONTHS_PLOTTED as f32;
    for (place, MonthlyBudget { net, .. }) in months.iter().enumerate() {
        let left = rect.left() + pitch * place as f32;
        let bar = Rect::from_x_y_ranges(
            left..=left + pitch - 2.0,
            height(0.max(*net))..=height(0.min(*net)),
        );
        ui.painter().rect_filled(bar, 1, if *net < 0 { theme::ACCENT } else { theme::GREEN });
    }
    ui.painter().hline(rect.x_range(), height(0), (1.0, theme::FADED_INK));
    response.on_hover_text(format!(
        "The net of each month, from {} to {}",
        Cents::dollars(least),
        Cents::dollars(most)
    ));
}
