//! The twelve lessons, with the next one spelt out, and the way on from them.

use egui::{Align2, RichText, Ui, vec2};
use kinstead_sim::classic::Lesson;
use kinstead_stories::wording;

use super::WIDTH;
use crate::intent::{BoardIntent, Intent};
use crate::table::Table;
use crate::ui::layout::{anchored, titled, well};
use crate::ui::widgets::primary;
use crate::ui::{icons, theme};

pub(super) fn show(ui: &Ui, Table { board, .. }: &Table, intents: &mut Vec<Intent>) {
    let next = Lesson::ALL.into_iter().find(|lesson| !board.has_learnt(*lesson));
    let learnt = Lesson::ALL.into_iter().filter(|lesson| board.has_learnt(*lesson)).count();
    anchored(ui, "lessons", Align2::LEFT_TOP, vec2(theme::MARGIN, theme::TOP), |ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing.y = 3.0;
        titled(ui, "Lessons", |ui| ui.weak(format!("{learnt} of {}", Lesson::ALL.len())));
        for lesson in Lesson::ALL {
            let [name, text] = wording(lesson);
            if Some(lesson) == next {
                well(ui, |ui| {
                    ui.label(RichText::new(name).font(theme::bold(15.0)).color(theme::LINK));
                    ui.label(text);
                });
                continue;
            }
            let (icon, colour) = if board.has_learnt(lesson) {
                (icons::DONE, theme::GREEN)
            } else {
                (icons::TO_DO, theme::RULE)
            };
            let row =
                ui.horizontal(|ui| (ui.label(RichText::new(icon).color(colour)), ui.label(name)));
            row.inner.1.on_hover_text(text);
        }
        if next.is_none() {
            well(ui, |ui| {
                _ = ui.label("That is all twelve. Next, meet the people behind your numbers.")
            });
        }
        ui.add_space(5.0);
        let button = if next.is_none() {
            primary("Bring to life")
        } else {
            egui::Button::new("Bring to life")
        };
        let meaning = "Set this town down in a valley, with a real family in every home. The board is kept as it is.";
        let pressed = ui.add_sized([WIDTH, 32.0], button).on_hover_text(meaning).clicked();
        intents.extend(pressed.then_some(Intent::Board(BoardIntent::BringToLife)));
    });
}
