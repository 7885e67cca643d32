//! The town's name, date, speed and headline figures.

use egui::{Align, Align2, Button, Id, Layout, RichText, Ui, vec2};
use kinstead_sim::Account;

use super::widgets::{grouped, labelled_button, named};
use super::{Panels, Viewer, icons, search, theme};
use crate::clock::Speed;
use crate::intent::{Dialog, Intent, Window};

const SPEEDS: [(&str, &str); 6] = [
    (icons::PAUSE, "Pause"),
    ("1×", "A day an hour"),
    ("4×", "A day in a quarter of an hour"),
    ("16×", "A day in under four minutes"),
    ("Days", "A day a second"),
    ("Months", "A month in two seconds"),
];

/// Narrower than this, the bar leaves out its figures, which the dashboard also has.
const WIDTH_FOR_FIGURES: f32 = 1240.0;

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, panels: &mut Panels) {
    let width = ui.ctx().content_rect().width();
    egui::Area::new(Id::unique("top bar"))
        .anchor(Align2::LEFT_TOP, vec2(0.0, 0.0))
        .fade_in(false)
        .show(ui.ctx(), |ui| {
            egui::Frame::new()
                .fill(theme::PAPER)
                .inner_margin(egui::Margin::symmetric(14, 0))
                .show(ui, |ui| {
                    ui.allocate_ui_with_layout(
                        vec2(width - 28.0, theme::BAR_HEIGHT),
                        Layout::left_to_right(Align::Center),
                        |ui| {
                            ui.set_height(theme::BAR_HEIGHT);
                            time(ui, viewer);
                            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                                if ui.button("Menu").clicked() {
                                    viewer.ask(Intent::Ask(Dialog::Menu));
                                }
                                search::show(ui, viewer, panels);
                                if labelled_button(ui, icons::CHART, "Town")
                                    .on_hover_text("The town in figures (T)")
                                    .clicked()
                                {
                                    viewer.ask(Intent::Show(Window::Dashboard));
                                }
                                if width >= WIDTH_FOR_FIGURES {
                                    figures(ui, viewer);
                                }
                            });
                        },
                    );
                });
        });
}

fn time(ui: &mut Ui, viewer: &mut Viewer) {
    let now = viewer.world.now();
    ui.label(RichText::new(viewer.world.name()).font(theme::display(21.0)));
    let date = if viewer.game.is_hurried() {
        now.date().to_string()
    } else {
        format!("{:.3} {}, {}", now.weekday_name(), now.date(), now.clock())
    };
    ui.add_sized([172.0, 24.0], egui::Label::new(date))
        .on_hover_text("Every month has thirty days");

    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        ui.spacing_mut().button_padding.x = 7.0;
        for (speed, (label, meaning)) in Speed::ALL.into_iter().zip(SPEEDS) {
            let button = ui.add(Button::selectable(viewer.game.clock.speed() == speed, label));
            if named(button, meaning).on_hover_text(meaning).clicked() {
                viewer.ask(Intent::Pace(speed));
            }
        }
    });
    if labelled_button(ui, icons::SKIP, "Skip")
        .on_hover_text("Skip ahead by days or years")
        .clicked()
    {
        viewer.ask(Intent::Ask(Dialog::Skip));
    }
}

/// From right to left.
fn figures(ui: &mut Ui, viewer: &Viewer) {
    let world = viewer.world;
    let funds = world.ledger().balance(Account::Treasury).to_string();
    let residents = grouped(world.households().resident_count());
    let households = format!("Residents, in {} households", grouped(world.households().count()));
    for (icon, colour, value, meaning) in [
        (
            icons::COINS,
            theme::GOLD,
            funds,
            "The treasury. Tax fills it; building, schools and public places spend it.",
        ),
        (icons::PEOPLE, theme::BLUE, residents, &households),
    ] {
        ui.add_space(8.0);
        ui.label(RichText::new(value).font(theme::bold(14.5))).on_hover_text(meaning);
        ui.label(RichText::new(icon).color(colour).size(17.0)).on_hover_text(meaning);
    }
}
