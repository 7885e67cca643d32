//! The panels over the town.
//!
//! [`show`] gets a read-only [`AppView`]. All that it can change is what the interface remembers
//! for itself, in [`PanelState`] and [`Forms`]: a tab, some typed text. Anything else that the
//! player asks for is returned as an [`Intent`].

mod agenda;
mod branches;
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
mod map_input;
mod minimap;

mod panels;
mod paper;
mod pins;
mod plots;
mod portrait;
mod raster;
mod relation;
mod review;
mod rows;
mod search;
mod sentences;
mod story_windows;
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

use egui::{Align2, Id, Order, Ui, vec2};
use kinstead_render::Tier;
use kinstead_sim::{Command, World};
use kinstead_stories::{Link, capitalised};

use self::map_input::MapInput;
use crate::classic_game::ClassicGame;
use crate::game::Game;
use crate::intent::{Dialog, Intent};
use crate::keyboard::{self, KeyLabels};
use crate::navigation::{NavigationIntent, Page, Window};
use crate::settings::Settings;

pub(crate) use dialogs::{Forms, NameForm, SettingsTab, fresh_seed};
pub(crate) use panels::PanelState;
pub(crate) use taxi::share_card;

/// Everything that the interface may read.
pub(crate) struct AppView<'a> {
    pub(crate) game: &'a Game,
    /// The Classic board, which is shown in place of the game while it is open.
    pub(crate) classic: Option<&'a ClassicGame>,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) task: Option<TaskStatus>,
    pub(crate) notice: Option<&'a str>,
    pub(crate) settings: &'a Settings,
    pub(crate) key_labels: &'a KeyLabels,
    /// The tier that was chosen, in the settings or on the command line.
    pub(crate) tier: Option<Tier>,
    pub(crate) has_sound: bool,
    pub(crate) is_at_title: bool,
    /// Whether the town waits, and keys go to whatever it is waiting for.
    pub(crate) is_blocked: bool,
}

/// Work on another thread that the player is waiting for.
#[derive(Clone, Copy)]
pub(crate) struct TaskStatus {
    pub(crate) title: &'static str,
    /// How far it has got, from 0 to 1, if it can tell.
    pub(crate) progress: Option<f32>,
    pub(crate) can_cancel: bool,
    /// Whether it has taken long enough to be worth a dialog.
    pub(crate) is_slow: bool,
}

/// What panels see of the game, and where they leave their requests.
pub(crate) struct PanelContext<'a> {
    game: &'a Game,
    world: &'a World,
    intents: Vec<Intent>,
}

impl PanelContext<'_> {
    fn emit(&mut self, intent: Intent) {
        self.intents.push(intent);
    }

    fn is_inspecting(&self) -> bool {
        self.game.navigation.page().is_some()
    }

    /// A button that says why, if its command would be refused.
    fn command_button(
        &mut self,
        ui: &mut Ui,
        button: egui::Button,
        command: Command,
        meaning: &str,
    ) {
        let refusal =
            self.world.allows(&command).err().or_else(|| self.world.quote(&command).err());
        let mut response = ui.add_enabled(refusal.is_none(), button);
        if let Some(refusal) = refusal {
            response = response.on_disabled_hover_text(capitalised(&refusal.to_string()));
        } else if !meaning.is_empty() {
            response = response.on_hover_text(meaning);
        }
        if response.clicked() {
            self.emit(Intent::Execute(command));
        }
    }

    fn open(&mut self, link: Link) {
        self.emit(Intent::OpenPage(Page::of(link, self.world)));
    }
}

pub(crate) fn show(
    ui: &mut Ui,
    view: &AppView,
    panels: &mut PanelState,
    forms: &mut Forms,
) -> Vec<Intent> {
    keyboard::begin_frame(ui.ctx());
    view.settings.keys.store_in(ui.ctx());
    view.key_labels.store_in(ui.ctx());
    panels.sync(&view.game.navigation);
    let mut intents = Vec::new();
    if let Some(classic) = view.classic {
        intents = classic::show(ui, classic, view.is_blocked);
    } else if view.game.taxi.is_some() {
        intents = taxi::show(ui, view.game, panels, view.is_blocked);
    } else if !view.is_at_title {
        intents = play(ui, view, panels);
    } else if view.dialog.is_none() {
        title::show(ui, forms, &mut intents);
    }
    // The dialogs edit a copy of the settings, which takes effect before whatever else they ask
    // for.
    let mut settings = *view.settings;
    let answer = dialogs::show(ui, view, forms, &mut settings);
    if settings != *view.settings {
        intents.push(Intent::ChangeSettings(settings));
    }
    intents.extend(answer);
    intents.extend(keys::anywhere(ui, view, forms));
    if let Some(text) = view.notice {
        // At home there is only the queue above it, and the house begins just below.
        // A window of decisions has its tabs there, so it goes to the foot of that.
        let rows_above = match view.game.navigation.window() {
            Some(Window::Decide(_)) => {
                (ui.ctx().content_rect().height() - theme::TOP) / ticker::HEIGHT - 2.0
            }
            _ if view.game.home.is_some() => 1.0,
            _ => 2.0,
        };
        notice(ui, text, rows_above);
    }
    intents
}

/// Shows the Town seat or the Home seat.
fn play(ui: &mut Ui, view: &AppView, panels: &mut PanelState) -> Vec<Intent> {
    let game = view.game;
    let mut input = MapInput::new(&game.tools, &game.camera, game.lens, game.world().map());
    town_view::handle_pointer(ui, game, &mut input);
    if !view.is_blocked && game.skip.is_none() {
        keys::handle(ui, game, &mut input, panels);
    }
    let mut context = PanelContext { game, world: game.world(), intents: input.finish() };
    let has_window = game.navigation.window().is_some();
    match &game.inside {
        Some(inside) if !has_window => indoors::label(ui, &mut context, inside),
        _ => {
            pins::show(ui, &mut context);
            town_view::label(ui, &context, game.navigation.page());
        }
    }
    top_bar::show(ui, &mut context, panels);
    match &game.home {
        _ if has_window => {}
        Some(seat) => home::show(ui, &mut context, seat, &mut panels.catalogue_room),
        None if game.inside.is_some() => {}
        None => {
            feed::show(ui, &mut context, &mut panels.feed_folded);
            minimap::show(ui, &mut context, &mut panels.minimap);
            layers::show(ui, &mut context);
            let is_inspecting = context.is_inspecting();
            ticker::show(ui, &mut context, panels, is_inspecting);
            toolbar::show(ui, &mut context, is_inspecting);
        }
    }
    if let Some(card) = game.cards.top().filter(|_| !has_window) {
        home::card::show(ui, &mut context, card, &mut panels.baby_names);
    }
    inspector::show(ui, &mut context, panels);
    window(ui, &mut context, panels);
    context.intents
}

fn window(ui: &Ui, context: &mut PanelContext, panels: &mut PanelState) {
    let stays_open = match context.game.navigation.window() {
        Some(Window::Tree(person)) => family_tree::show(ui, context, person, panels),
        Some(Window::Dashboard | Window::Budget) => dashboard::show(ui, context, panels),
        Some(Window::TownHall(tab)) => town_hall::show(ui, context, &mut panels.desk, tab),
        Some(Window::Digest) => digest::show(ui, context, panels),
        Some(Window::Decide(matter)) => home::decisions::show(ui, context, matter),
        Some(Window::Chronicle { has_every_choice }) => {
            home::chronicle::show(ui, context, has_every_choice)
        }
        Some(Window::Branches) => branches::show(ui, context, panels),
        Some(
            window @ (Window::Paper(_)
            | Window::Stories
            | Window::Cemetery
            | Window::Acts
            | Window::Biography(_)
            | Window::Causes(_)
            | Window::Touched(_)
            | Window::History(_)
            | Window::Relation(..)
            | Window::Review),
        ) => story_windows::show(ui, context, window, panels),
        None => return,
    };
    if !stays_open {
        context.emit(Intent::Navigate(NavigationIntent::CloseWindow));
    }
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
