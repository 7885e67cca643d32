//! The town's name, date, speed and headline figures.

use egui::{Align, Align2, Button, Color32, Id, Layout, Response, RichText, Sense, Ui, vec2};
use kinstead_sim::{Account, Title};
use kinstead_stories::capitalised;

use super::widgets::{grouped, labelled_button, named, two_tone};
use super::{PanelContext, PanelState, gauges, icons, keys, search, theme};
use crate::controls::Control;
use crate::intent::{Dialog, Intent};
use crate::navigation::{Page, PersonTab, Window};
use kinstead_session::Speed;

const SPEEDS: [(&str, &str); 7] = [
    (icons::PAUSE, "Pause"),
    ("1×", "A day an hour"),
    ("4×", "A day in a quarter of an hour"),
    ("16×", "A day in under four minutes"),
    ("Hours", "An hour a second"),
    ("Days", "A day a second"),
    ("Months", "A month in two seconds"),
];

/// Narrower than this, the bar leaves out its figures, which the dashboard also has. It keeps the
/// treasury if there is room.
const WIDTH_FOR_FIGURES: f32 = 1240.0;
const ROOM_FOR_THE_TREASURY: f32 = 105.0;

/// A longer name is cut short.
const WIDEST_NAME: f32 = 150.0;

pub(super) fn show(ui: &Ui, context: &mut PanelContext, panels: &mut PanelState) {
    frame(ui, |ui| {
        time(ui, context);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button("Menu").clicked() {
                context.emit(Intent::OpenDialog(Dialog::Menu));
            }
            search::show(ui, context, panels);
            if labelled_button(ui, icons::CHART, "Town")
                .on_hover_text(keys::hint(ui, "The town in figures", Control::Figures))
                .clicked()
            {
                context.emit(Intent::OpenWindow(Window::Dashboard));
            }
            if ui.ctx().content_rect().width() >= WIDTH_FOR_FIGURES {
                figures(ui, context);
            } else if ui.available_width() >= ROOM_FOR_THE_TREASURY {
                treasury(ui, context);
            }
        });
    });
}

pub(super) fn frame(ui: &Ui, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.ctx().content_rect().width() - 28.0, theme::BAR_HEIGHT);
    let area = egui::Area::new(Id::unique("top bar")).anchor(Align2::LEFT_TOP, vec2(0.0, 0.0));
    area.fade_in(false).show(ui.ctx(), |ui| {
        egui::Frame::new().fill(theme::PAPER).inner_margin(egui::Margin::symmetric(14, 0)).show(
            ui,
            |ui| {
                ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                    ui.set_height(theme::BAR_HEIGHT);
                    contents(ui);
                });
            },
        );
    });
}

/// A town's name, over its title.
pub(super) fn name(ui: &mut Ui, name: &str, title: Title) {
    ui.allocate_ui_with_layout(vec2(WIDEST_NAME, 40.0), Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = -3.0;
        ui.add(egui::Label::new(RichText::new(name).font(theme::display(20.0))).truncate());
        ui.label(RichText::new(capitalised(title.label())).size(11.5).weak());
    });
}

fn time(ui: &mut Ui, context: &mut PanelContext) {
    let now = context.world.now();
    let weather = context.world.weather();
    name(ui, context.world.name(), context.world.title());
    let shown_speed =
        if context.game.is_drafting { Speed::Paused } else { context.game.session.speed() };
    let date = if context.game.is_fast_forwarding() {
        now.date().to_string()
    } else {
        let icon = icons::of_weather(weather, !(6.0..20.0).contains(&context.game.sky.hour));
        format!("{icon} {:.3} {}, {}", now.weekday_name(), now.date(), now.clock())
    };
    ui.add_sized([190.0, 24.0], egui::Label::new(date)).on_hover_text(format!(
        "{}. Foul weather keeps people in and slows the roads. Every month has thirty days",
        capitalised(weather.label())
    ));

    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        ui.spacing_mut().button_padding.x = 4.0;
        for (speed, (label, meaning)) in Speed::ALL.into_iter().zip(SPEEDS) {
            let button = ui.add(Button::selectable(shown_speed == speed, label));
            if named(button, meaning).on_hover_text(meaning).clicked() {
                context.emit(Intent::SetSpeed(speed));
            }
        }
    });
    if labelled_button(ui, icons::SKIP, "Skip")
        .on_hover_text("Skip ahead by days or years")
        .clicked()
    {
        context.emit(Intent::OpenDialog(Dialog::Skip));
    }
}

/// Lays the figures out from right to left.
fn figures(ui: &mut Ui, context: &mut PanelContext) {
    let world = context.world;
    let households = grouped(world.households().count());
    let demand = gauges::small_demand(ui, world.land());
    figure(
        ui,
        (icons::SMILE, theme::GREEN),
        format!("{:.0}", context.game.happiness),
        "Happiness: the mean of every resident's own spirits",
    );
    treasury(ui, context);
    figure(
        ui,
        (icons::PEOPLE, theme::BLUE),
        grouped(world.households().resident_count()),
        &format!("Residents, in {households} households"),
    );
    if demand.clicked() {
        context.emit(Intent::OpenWindow(Window::Budget));
    }
}

/// In the Home seat it is the household's money.
fn treasury(ui: &mut Ui, context: &mut PanelContext) {
    if let Some(seat) = &context.game.home {
        let savings = context.world.household_savings(seat.person).to_string();
        if figure(
            ui,
            (icons::COINS, theme::GOLD),
            savings,
            "The household's savings. Click for where they go",
        )
        .clicked()
        {
            context.emit(Intent::OpenPage(Page::Person(seat.person, PersonTab::Money)));
        }
        return;
    }
    let funds = context.world.ledger().balance(Account::Treasury);
    let meaning = keys::hint(ui, "The treasury. Click for the budget and the tax", Control::Budget);
    if figure(ui, (icons::COINS, theme::GOLD), funds.to_string(), &meaning).clicked() {
        context.emit(Intent::OpenWindow(Window::Budget));
    }
}

/// Shows one figure from right to left, as the bar's end is laid out.
pub(super) fn figure(
    ui: &mut Ui,
    (icon, colour): (&str, Color32),
    value: String,
    meaning: &str,
) -> Response {
    let face = two_tone(
        ui,
        [
            RichText::new(format!("{icon} ")).color(colour).size(16.0),
            RichText::new(value).font(theme::bold(14.5)).color(theme::INK),
        ],
    );
    ui.add_space(3.0);
    ui.add(egui::Label::new(face).extend().sense(Sense::click())).on_hover_text(meaning)
}
