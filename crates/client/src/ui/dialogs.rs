//! Questions that hold up the game: their frame, and which one goes inside.

mod exporting;
mod forms;
mod households;
mod menus;
mod naming;
mod new_town;
mod office;
mod saves;
mod settings;
mod waiting;

use egui::{Key, Ui};

use super::layout::titled;
use super::widgets::{icon_button, primary};
use super::{AppView, classic, icons, taxi, theme};
use crate::intent::{Dialog, Intent};
use crate::settings::Settings;

pub(crate) use self::forms::Forms;
pub(crate) use self::naming::NameForm;
pub(crate) use self::new_town::fresh_seed;
pub(crate) use self::settings::SettingsTab;

pub(super) const WIDTH: f32 = 420.0;

pub(super) fn show(
    ui: &Ui,
    view: &AppView,
    forms: &mut Forms,
    settings: &mut Settings,
) -> Option<Intent> {
    if let Some(task) = view.task {
        return waiting::task(ui, task, view.dialog.is_some());
    }
    if let Some(skip) = waiting::long_skip(view.game) {
        return waiting::skip(ui, skip, view.game.world());
    }
    let dialog = view.dialog?;
    let shown = modal(ui, title(dialog), |ui| {
        let closed =
            titled(ui, title(dialog), |ui| icon_button(ui, icons::CLOSE, "Never mind").clicked());
        contents(ui, view, forms, settings, dialog).or(closed.then_some(Intent::Dismiss))
    });
    let dismissed = shown.should_close().then_some(Intent::Dismiss);
    shown.inner.or(dismissed)
}

/// The button that ends a form, which Enter presses too, under a warning if there is one.
pub(super) fn confirm(ui: &mut Ui, action: &str, warning: Option<&str>, enabled: bool) -> bool {
    ui.add_space(4.0);
    if let Some(warning) = warning {
        ui.colored_label(theme::LINK, format!("{}  {warning}", icons::WARNING));
    }
    let pressed = ui
        .add_enabled_ui(enabled, |ui| ui.add_sized([WIDTH, 36.0], primary(action)))
        .inner
        .clicked();
    pressed || enabled && ui.input(|input| input.key_pressed(Key::Enter))
}

fn title(dialog: Dialog) -> &'static str {
    match dialog {
        Dialog::Menu => "Menu",
        Dialog::NewTown => "A new town",
        Dialog::Load => "Load a town",
        Dialog::Save => "Save this town",
        Dialog::Skip => "Skip ahead",
        Dialog::Households => "Play a household",
        Dialog::NewFamily => "A new family",
        Dialog::Lives => "Whose life will you live?",
        Dialog::Boards => "Classic boards",
        Dialog::Share => "Share this town",
        Dialog::Export => "Take the town with you",
        Dialog::Rename => "Rename",
        Dialog::Scenarios => "Scenarios",
        Dialog::Briefing => "The mayor's briefing",
        Dialog::Taxi => "The taxi",
        Dialog::Paused => "Paused",
        Dialog::ShiftOver => "The shift is over",
        Dialog::Settings => "Settings",
    }
}

fn contents(
    ui: &mut Ui,
    view: &AppView,
    forms: &mut Forms,
    settings: &mut Settings,
    dialog: Dialog,
) -> Option<Intent> {
    let world = view.game.world();
    match dialog {
        Dialog::Menu => menus::menu(ui, view.classic.is_some()),
        Dialog::NewTown => new_town::show(ui, &mut forms.town),
        Dialog::Load => saves::load(ui, &forms.saves, forms.follows_a_crash),
        Dialog::Save => saves::save(ui, &mut forms.save_name, &forms.saves),
        Dialog::Skip => menus::skip_ahead(ui, view.game),
        Dialog::Households => households::choose(ui, view.game, &mut forms.family),
        Dialog::NewFamily => households::describe(ui, world, &mut forms.family),
        Dialog::Lives => households::begin(ui, world, &mut forms.family),
        Dialog::Boards => classic::choose(ui, &mut forms.board),
        Dialog::Share => classic::share(ui, view.classic?, &mut forms.board),
        Dialog::Export => exporting::show(ui, &mut forms.export),
        Dialog::Rename => naming::show(ui, &mut forms.names),
        Dialog::Scenarios => {
            office::scenarios(ui, &world.content().civic.scenarios, &mut forms.scenario)
        }
        Dialog::Briefing => office::briefing(ui, world),
        Dialog::Taxi => taxi::rank(ui, world, &mut forms.taxi, &mut settings.everyone_dodges),
        Dialog::Paused => taxi::paused(ui),
        Dialog::ShiftOver => taxi::summary(ui, world, view.game.taxi.as_ref()?),
        Dialog::Settings => settings::show(ui, view, &mut forms.settings, settings),
    }
}

fn modal<R>(ui: &Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> egui::ModalResponse<R> {
    let modal = egui::Modal::new(egui::Id::unique(name)).frame(theme::card().inner_margin(20));
    modal.backdrop_color(egui::Color32::from_black_alpha(70)).show(ui.ctx(), |ui| {
        ui.set_width(WIDTH);
        contents(ui)
    })
}
