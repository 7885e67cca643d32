//! The panels over the town.
//!
//! A panel reads the game through a [`Viewer`], keeps only what it needs to remember itself (a tab,
//! some typed text), and says what the player asked for as [`Intent`]s.

mod branches;
mod building;
mod causes;
mod cemetery;
mod classic;
mod dashboard;
mod dialogs;
mod digest;
mod family_tree;
mod feed;
mod gauges;
mod home;
mod icons;
mod indoors;
mod inspector;
mod keys;
mod layers;
mod layout;
mod minimap;
#[cfg(test)]
mod monkey;
mod panels;
mod paper;
mod pins;
mod plots;
mod portrait;
mod raster;
mod reading;
mod relation;
mod review;
mod rows;
mod search;
mod sentences;
pub(crate) mod system_fonts;
mod taxi;
pub(crate) mod theme;
mod ticker;
mod title;
mod toolbar;
mod top_bar;
mod town_hall;
mod town_view;
mod widgets;

#[cfg(test)]
mod tests;

use egui::{Align2, Id, Order, Ui, vec2};
use kinstead_sim::World;
use kinstead_stories::Link;

use crate::app::App;
use crate::game::Game;
use crate::intent::{Intent, Page, Window};
use crate::keyboard;

pub(crate) use dialogs::{Forms, NameForm, SettingsTab};
pub(crate) use panels::Panels;
pub(crate) use taxi::share_card;

/// What panels see of the game, and where they leave their requests.
pub(crate) struct Viewer<'a> {
    game: &'a Game,
    world: &'a World,
    intents: Vec<Intent>,
}

impl Viewer<'_> {
    fn ask(&mut self, intent: Intent) {
        self.intents.push(intent);
    }

    fn open(&mut self, link: Link) {
        self.ask(Intent::Open(Page::of(link, self.world)));
    }
}

pub(crate) fn show(ui: &mut Ui, app: &mut App) -> Vec<Intent> {
    keyboard::begin_frame(ui.ctx());
    app.settings.keys.lend(ui.ctx());
    app.key_labels.lend(ui.ctx());
    let mut intents = Vec::new();
    let in_dialog = app.is_held();
    if let Some(table) = &mut app.table {
        intents = classic::show(ui, table, in_dialog);
    } else if app.game.taxi.is_some() {
        intents = taxi::show(ui, &mut app.game, in_dialog);
    } else if !app.is_at_title() {
        intents = play(ui, app);
    } else if app.dialog.is_none() {
        title::show(ui, &app.forms, &mut intents);
    }
    intents.extend(dialogs::show(ui, app));
    intents.extend(keys::anywhere(ui, app));
    if let Some((text, _)) = &app.notice {
        // At home there is only the queue above it, and the house begins just below.
        notice(ui, text, if app.game.home.is_some() { 1.0 } else { 2.0 });
    }
    intents
}

fn play(ui: &mut Ui, app: &mut App) -> Vec<Intent> {
    let in_dialog = app.is_held() || app.game.skip.is_some();
    let game = &mut app.game;
    let mut intents = town_view::handle_pointer(ui, game);
    if !in_dialog {
        intents.extend(keys::handle(ui, game));
    }

    // Panels change their own state while they read the rest of the game.
    let (mut panels, mut tools) = (std::mem::take(&mut game.panels), game.tools.clone());
    let (mut seat, mut viewer) = (game.home.clone(), Viewer { game, world: &game.world, intents });
    match &game.inside {
        Some(inside) if panels.window.is_none() => indoors::label(ui, &mut viewer, inside),
        _ => {
            pins::show(ui, &mut viewer);
            town_view::label(ui, &viewer, panels.page());
        }
    }
    top_bar::show(ui, &mut viewer, &mut panels);
    match &mut seat {
        _ if panels.window.is_some() => {}
        Some(seat) => home::show(ui, &mut viewer, seat),
        None if game.inside.is_some() => {}
        None => {
            feed::show(ui, &mut viewer, &mut panels.feed_folded);
            minimap::show(ui, &mut viewer, &mut panels.minimap);
            layers::show(ui, &mut viewer);
            let is_inspecting = panels.page().is_some();
            ticker::show(ui, &mut viewer, &mut panels.ticker, is_inspecting);
            toolbar::show(ui, &mut viewer, &mut tools, is_inspecting);
        }
    }
    inspector::show(ui, &mut viewer, &mut panels);
    window(ui, &mut viewer, &mut panels);
    let intents = viewer.intents;
    (game.panels, game.tools, game.home) = (panels, tools, seat);
    intents
}

fn window(ui: &Ui, viewer: &mut Viewer, panels: &mut Panels) {
    let stays_open = match panels.window {
        Some(Window::Tree(person)) => family_tree::show(ui, viewer, person, panels),
        Some(Window::Dashboard | Window::Budget) => dashboard::show(ui, viewer, panels),
        Some(Window::TownHall(desk)) => town_hall::show(ui, viewer, desk, panels),
        Some(Window::Digest) => digest::show(ui, viewer, panels),
        Some(Window::Branches) => branches::show(ui, viewer, panels),
        Some(window) => reading::show(ui, viewer, window, panels),
        None => false,
    };
    panels.window.take_if(|_| !stays_open);
}

fn notice(ui: &Ui, text: &str, rows_above: f32) {
    let area = egui::Area::new(Id::unique("notice"))
        .anchor(Align2::CENTER_TOP, vec2(0.0, theme::TOP + rows_above * ticker::HEIGHT));
    area.order(Order::Tooltip).interactable(false).show(ui.ctx(), |ui| {
        theme::card().fill(theme::INK).show(ui, |ui| {
            ui.set_max_width(520.0);
            ui.colored_label(theme::PAPER, text);
        });
    });
}
