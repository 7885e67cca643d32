//! The news: followed people first, then the town.

use egui::{Align2, Ui, vec2};

use super::layout::{anchored, titled, well};
use super::widgets::{icon_button, labelled_button, section};
use super::{PanelContext, icons, keys, minimap, theme};
use crate::controls::Control;
use crate::intent::Intent;

pub(super) const WIDTH: f32 = 250.0;
/// Room for one more item at its usual longest.
const ITEM_HEIGHT: f32 = 62.0;
const TALLEST: f32 = 460.0;

pub(super) fn show(ui: &Ui, context: &mut PanelContext, folded: &mut bool) {
    let floor = (ui.ctx().content_rect().height() - minimap::SIDE - 62.0).min(theme::TOP + TALLEST);
    anchored(ui, "feed", Align2::LEFT_TOP, vec2(theme::MARGIN, theme::TOP), |ui| {
        ui.set_width(WIDTH);
        let (icon, name) = if *folded {
            (icons::FORWARD, "Show the news")
        } else {
            (icons::BACK, "Fold the news away")
        };
        *folded ^= titled(ui, "News", |ui| icon_button(ui, icon, name).clicked());
        if *folded {
            return;
        }
        ui.horizontal(|ui| {
            if labelled_button(ui, icons::PAPER, "Paper")
                .on_hover_text(keys::hint(
                    ui,
                    "The paper, the stories, the cemetery and your acts",
                    Control::Paper,
                ))
                .clicked()
            {
                context.emit(Intent::OpenWindow(super::paper::latest(context.world)));
            }
            if labelled_button(ui, icons::WAVE, "Meet someone")
                .on_hover_text("A resident with a story")
                .clicked()
            {
                context.emit(Intent::Meet);
            }
        });
        let feed = &context.game.feed;
        let has_room = |ui: &Ui, spared: f32| ui.cursor().top() + ITEM_HEIGHT + spared < floor;
        if let Some([name, text]) = context.game.lesson() {
            well(ui, |ui| {
                ui.label(egui::RichText::new(name).font(theme::bold(15.0)).color(theme::LINK));
                ui.label(text);
            });
        } else if let Some(advice) = &feed.advice {
            well(ui, |ui| _ = ui.label(advice));
        } else if feed.followed.is_empty() {
            ui.weak("Click anyone in the street, or any house, to read a life.");
        }
        for (place, seq) in feed.followed.iter().enumerate() {
            if place == 0 {
                section(ui, "People you follow");
            }
            // The town's own news always keeps a heading and an item.
            if place == 0 || has_room(ui, 1.7 * ITEM_HEIGHT) {
                context.dated_entry(ui, *seq);
            }
        }
        if !feed.followed.is_empty() && has_room(ui, 20.0) {
            section(ui, "Around town");
        }
        for seq in feed.town.iter().filter(|seq| !feed.followed.contains(seq)) {
            if has_room(ui, 0.0) {
                context.dated_entry(ui, *seq);
            }
        }
    });
}
