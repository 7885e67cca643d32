//! The twelve lessons, with the next one spelt out, and the way on from them.

use egui::{Align2, RichText, Ui, vec2};
use kinstead_sim::classic::Lesson;
use kinstead_stories::lesson_text;

use super::WIDTH;
use crate::classic_game::ClassicGame;
use crate::intent::{BoardIntent, Intent};
use crate::ui::layout::{anchored, titled, well};
use crate::ui::widgets::primary;
use crate::ui::{icons, theme};

pub(super) fn show(ui: &Ui, ClassicGame { board, .. }: &ClassicGame, intents: &mut Vec<Intent>) {
    let next = Lesson::ALL.into_iter().find(|lesson| !board.has_completed(*lesson));
    let learnt = Lesson::ALL.into_iter().filter(|lesson| board.has_completed(*lesson)).count();
    anchored(ui, "lessons", Align2::LEFT_TOP, vec2(theme::MARGIN, theme::TOP), |ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing.y = 3.0;
        titled(ui, "Lessons", |ui| ui.weak(format!("{learnt} of {}", Lesson::ALL.len())));
        for lesson in Lesson::ALL {
            let [name, text] = lesson_text(lesson);
            if Some(lesson) == next {
                well(ui, |ui| {
                    ui.label(RichText::new(name).font(theme::bold(15.0)).color(theme::LINK));
                    ui.label(text);
                });
                continue;
            }
            let (icon, colour) = if board.has_completed(lesson) {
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
        if pressed {
            intents.push(Intent::Board(BoardIntent::BringToLife));
        }
    });
}
