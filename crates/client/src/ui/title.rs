//! The title screen, over a living town.

use egui::{Align2, Button, RichText, Ui, vec2};
use kinstead_sim::classic::Board;
use kinstead_sim::{Past, TownSetup};

use super::dialogs::{Forms, fresh_seed};
use super::layout::anchored;
use super::theme;
use super::widgets::primary;
use crate::intent::{BoardIntent, Dialog, Intent};

const WIDTH: f32 = 300.0;

pub(super) fn show(ui: &Ui, forms: &Forms, intents: &mut Vec<Intent>) {
    anchored(ui, "title", Align2::LEFT_CENTER, vec2(60.0, 0.0), |ui| {
        egui::Frame::new().inner_margin(18).show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.label(RichText::new("Kinstead").font(theme::display(58.0)).color(theme::LINK));
            ui.label(RichText::new("A town in which every number is a person.").size(15.5));
            ui.add_space(8.0);
            // In a low window the buttons close up, so that all of them fit.
            let is_low = ui.ctx().content_rect().height() < 720.0;
            if is_low {
                ui.spacing_mut().item_spacing.y = 1.0;
            }
            let height = if is_low { 30.0 } else { 34.0 };
            let press =
                |ui: &mut Ui, button: Button| ui.add_sized([WIDTH, height], button).clicked();

            let latest =
                forms.saves.iter().find_map(|save| Some((save, save.summary.as_ref().ok()?)));
            if let Some((save, summary)) = latest {
                if forms.follows_a_crash {
                    ui.colored_label(
                        theme::LINK,
                        "Kinstead did not close properly. This opens its last good save.",
                    );
                }
                if press(ui, primary("Continue")) {
                    intents.push(Intent::Load(save.name.clone()));
                }
                ui.vertical_centered(|ui| {
                    ui.weak(format!("{}, {}", summary.town, summary.minute.date()))
                });
            }
            let live =
                if latest.is_some() { Button::new("Live a life") } else { primary("Live a life") };
            if press(ui, live) {
                intents.push(Intent::LiveALife);
            }
            if press(ui, Button::new("Learn to build")) {
                intents.push(Intent::Board(BoardIntent::New {
                    seed: Board::USUAL_SEED,
                    name: "Firstfield".into(),
                }));
            }
            let empty_land = TownSetup { seed: fresh_seed(), people: 0, past: Past::Shipped };
            for (name, intent) in [
                ("A mayor's career", Intent::StartCareer),
                ("New town", Intent::OpenDialog(Dialog::NewTown)),
                ("Empty land", Intent::FoundTown(empty_land)),
                ("Scenarios", Intent::OpenDialog(Dialog::Scenarios)),
                ("Classic boards", Intent::OpenDialog(Dialog::Boards)),
                ("Load", Intent::OpenDialog(Dialog::Load)),
                ("Settings", Intent::OpenDialog(Dialog::Settings)),
                ("Quit", Intent::Quit),
            ] {
                if press(ui, Button::new(name)) {
                    intents.push(intent);
                }
            }
        });
    });
}
