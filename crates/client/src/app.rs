//! The whole program's state, which each frame brings up to date.

mod branches;
mod classic;
mod intents;
mod lives;
mod quitting;
mod reading;
mod saves;
mod settings;
mod tasks;
mod taxi;

use std::fmt::Display;
use std::sync::Arc;

use glam::Vec2;
use kinstead_render::Tier;
use kinstead_render::art::Mesh;
use kinstead_session::SaveStore;
use kinstead_sim::{Data, Save, Storage};
use kinstead_stories::{StoryContent, capitalised};

use self::saves::Opened;
use self::tasks::Task;
use crate::classic_game::ClassicGame;
use crate::game::{Game, TaxiSeat};
use crate::intent::{Dialog, Intent};
use crate::keyboard::KeyLabels;
use crate::scene::SceneSource;
use crate::settings::Settings;
use crate::sound::{Cue, Sound, Soundscape};
use crate::ui::{self, AppView, Forms, PanelState};

/// Radians a second, of the camera's circling behind the title.
const TITLE_TURN: f32 = 0.025;
const NOTICE_SECONDS: f32 = 6.0;

pub(crate) struct App {
    pub(crate) game: Game,
    /// While a Classic board is open, it is what is seen and played, and the town is only the
    /// title's backdrop.
    pub(crate) classic: Option<ClassicGame>,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) panels: PanelState,
    pub(crate) forms: Forms,
    /// A line for the player, and the seconds for which it stays.
    pub(crate) notice: Option<(String, f32)>,
    pub(crate) has_quit: bool,
    /// Whether it has been updated yet. Before that there is no play to save.
    has_run: bool,
    pub(crate) key_labels: KeyLabels,
    pub(crate) settings: Settings,
    /// Where they are kept, and what they were when they last were.
    stored_settings: Option<(Box<dyn Storage>, Settings)>,
    pub(crate) sound: Sound,
    /// The tier in the settings, unless the command line gave another.
    pub(crate) tier: Option<Tier>,
    task: Option<Task>,
    /// The player's own game, while the one on screen is a copy or a challenge that is never saved.
    suspended_game: Option<(Game, PanelState)>,
    at_title: bool,
    data: Data,
    story_content: Arc<StoryContent>,
    save_store: SaveStore,
    /// For how many more seconds the player may leave without saving, having been warned.
    warned_for: f32,
}

impl App {
    pub(crate) fn new(
        data: Data,
        story_content: StoryContent,
        save_store: SaveStore,
        town: Save,
    ) -> Self {
        let story_content = Arc::new(story_content);
        Self {
            game: Game::new(town, Arc::clone(&story_content)),
            story_content,
            task: None,
            classic: None,
            dialog: None,
            panels: PanelState::default(),
            forms: Forms::default(),
            notice: None,
            has_quit: false,
            has_run: false,
            key_labels: KeyLabels::default(),
            settings: Settings::default(),
            stored_settings: None,
            sound: Sound::default(),
            tier: None,
            suspended_game: None,
            at_title: false,
            data,
            save_store,
            warned_for: 0.0,
        }
    }

    /// At the title the town is only a backdrop, and is never saved.
    pub(crate) fn is_at_title(&self) -> bool {
        self.at_title
    }

    pub(crate) fn data(&self) -> &Data {
        &self.data
    }

    /// Whether the town waits, and keys go to whatever it is waiting for.
    pub(crate) fn is_blocked(&self) -> bool {
        self.dialog.is_some() || self.task.is_some()
    }

    /// Returns the game that it replaces.
    pub(crate) fn begin(&mut self, town: Save) -> Game {
        self.panels = PanelState::default();
        std::mem::replace(&mut self.game, Game::new(town, Arc::clone(&self.story_content)))
    }

    pub(crate) fn show_title(&mut self) {
        self.begin(Save::new(self.game.world().clone()));
        self.game.play(None);
        self.game.camera.goal.distance = 16.0;
        self.at_title = true;
        self.classic = None;
        self.list_saves(|_| {});
    }

    /// Runs the interface for one frame, and returns what the player asked for.
    pub(crate) fn show_interface(&mut self, ui: &mut egui::Ui) -> Vec<Intent> {
        let view = AppView {
            game: &self.game,
            classic: self.classic.as_ref(),
            dialog: self.dialog,
            task: self.task.as_ref().map(Task::status),
            notice: self.notice.as_ref().map(|(text, _)| text.as_str()),
            settings: &self.settings,
            key_labels: &self.key_labels,
            tier: self.tier,
            has_sound: self.sound.is_heard(),
            is_at_title: self.at_title,
            is_blocked: self.is_blocked(),
        };
        ui::show(ui, &view, &mut self.panels, &mut self.forms)
    }

    pub(crate) fn overlay(&self) -> Mesh {
        self.classic.as_ref().map_or_else(|| self.game.overlay(), ClassicGame::overlay)
    }

    pub(crate) fn scene(&self) -> SceneSource<'_> {
        self.classic.as_ref().map_or_else(|| self.game.scene(), ClassicGame::scene)
    }

    pub(crate) fn update(&mut self, seconds: f32, screen: Vec2) {
        self.has_run = true;
        self.apply_settings();
        self.advance_time(seconds, screen);
        self.update_sound();
        self.notice.take_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
        self.poll_autosave(seconds);
        self.poll_task(seconds);
        self.poll_digest();
    }

    /// The town goes on while its window cannot be seen, but a shift is paused.
    pub(crate) fn update_hidden(&mut self, seconds: f32) {
        if !self.is_blocked() && self.game.taxi.as_ref().is_some_and(|seat| !seat.shift.is_over()) {
            self.dialog = Some(Dialog::Paused);
        }
        self.update(seconds, self.scene().lens.screen);
    }

    fn advance_time(&mut self, seconds: f32, screen: Vec2) {
        let held = self.is_blocked();
        if let Some(classic) = &mut self.classic {
            if classic.update(seconds, screen, held) {
                self.handle_intent(Intent::NextMonth);
            }
        } else if self.at_title {
            self.game.update(seconds, screen, false);
            if !self.settings.reduced_motion {
                self.game.camera.goal.bearing += TITLE_TURN * seconds;
            }
        } else {
            self.game.update(seconds, screen, held);
            if let Some(news) = self.game.take_news() {
                self.sound.play(Cue::News);
                self.notify(news);
            }
            self.poll_taxi();
        }
    }

    fn update_sound(&mut self) {
        let driven = self
            .game
            .taxi
            .as_ref()
            .filter(|it| !self.is_blocked() && !it.shift.taxi().is_wrecked());
        let soundscape = Soundscape::of(&self.scene(), driven.map(TaxiSeat::car));
        self.sound.follow(soundscape, self.settings.volumes);
        self.game.cues.drain(..).filter(|_| !self.at_title).for_each(|cue| self.sound.play(cue));
    }

    fn refuse(&mut self, why: &dyn Display) {
        self.sound.play(Cue::Refused);
        self.notify(format!("{}.", capitalised(why.to_string().trim_end_matches('?'))));
    }

    fn notify(&mut self, text: impl Display) {
        self.notice = Some((text.to_string(), NOTICE_SECONDS));
    }
}

/// Makes an app with a town of about so many people, and nothing on disk.
#[cfg(test)]
pub(crate) fn test_app(people: usize) -> App {
    use kinstead_sim::{MemoryStorage, Past, Seed, TownSetup, World};

    let data = Data::load(None).unwrap();
    let world = World::found(&data, &TownSetup { seed: Seed(3), people, past: Past::Pool }).world;
    let story_content = StoryContent::load(&data).unwrap();
    App::new(data, story_content, SaveStore::new(MemoryStorage::default()), Save::new(world))
}
