//! The whole program's state, which each frame brings up to date.

mod classic;
mod intents;
mod quitting;
mod saves;
mod settings;
mod tasks;
mod taxi;

use std::fmt::Display;
use std::sync::Arc;
use std::thread::JoinHandle;

use glam::Vec2;
use kinstead_sim::{Data, Identity, Save, Shelf, ShelfError, Storage};
use kinstead_stories::{Lore, capitalised};

use self::saves::{Opened, Progress};
use crate::art::Mesh;
use crate::game::{Game, TaxiSeat};
use crate::intent::{Dialog, Intent};
use crate::keyboard::KeyLabels;
use crate::render::{Scene, Tier};
use crate::settings::Settings;
use crate::sound::{Cue, Scape, Sound};
use crate::table::Table;
use crate::ui::Forms;

pub(crate) use tasks::Task;
pub(crate) use taxi::seed_of_today;

/// Radians a second, of the camera's circling behind the title.
const TITLE_TURN: f32 = 0.025;
const NOTICE_SECONDS: f32 = 6.0;

pub(crate) struct App {
    pub(crate) game: Game,
    /// While a Classic board is open, it is what is seen and played, and the town is only the
    /// title's backdrop.
    pub(crate) table: Option<Table>,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) forms: Forms,
    /// A line for the player, and the seconds for which it stays.
    pub(crate) notice: Option<(String, f32)>,
    pub(crate) has_quit: bool,
    /// Whether it has been updated yet. Before that there is no play to save.
    has_run: bool,
    pub(crate) key_labels: KeyLabels,
    pub(crate) settings: Settings,
    /// Where they are kept, and what they were when they last were.
    kept_settings: Option<(Box<dyn Storage>, Settings)>,
    pub(crate) sound: Sound,
    /// That of the settings, unless the command line gave another.
    pub(crate) tier: Option<Tier>,
    pub(crate) task: Option<Task>,
    /// The player's own game, while the one on screen is a copy or a challenge that is never saved.
    set_aside: Option<Game>,
    at_title: bool,
    data: Data,
    lore: Arc<Lore>,
    shelf: Shelf,
    opening: Option<JoinHandle<Result<Opened, ShelfError>>>,
    autosaving: Option<JoinHandle<Result<Identity, ShelfError>>>,
    since_autosave: f32,
    /// How far the town had got when it was last stored; none if it never was.
    stored: Option<Progress>,
    /// Whether the player has been told that leaving now would lose play.
    warned: bool,
}

impl App {
    pub(crate) fn new(data: Data, lore: Lore, shelf: Shelf, town: Save) -> Self {
        let lore = Arc::new(lore);
        Self {
            game: Game::new(town, Arc::clone(&lore)),
            lore,
            task: None,
            table: None,
            dialog: None,
            forms: Forms::default(),
            notice: None,
            has_quit: false,
            has_run: false,
            key_labels: KeyLabels::default(),
            settings: Settings::default(),
            kept_settings: None,
            sound: Sound::default(),
            tier: None,
            set_aside: None,
            at_title: false,
            data,
            shelf,
            opening: None,
            autosaving: None,
            since_autosave: 0.0,
            stored: None,
            warned: false,
        }
    }

    /// At the title the town is only a backdrop, and is never saved.
    pub(crate) fn is_at_title(&self) -> bool {
        self.at_title
    }

    pub(crate) fn data(&self) -> &Data {
        &self.data
    }

    pub(crate) fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    /// Whether the town waits, and keys go to whatever it is waiting for.
    pub(crate) fn is_held(&self) -> bool {
        self.dialog.is_some() || self.is_opening() || self.task.is_some()
    }

    /// Returns the game that it replaces.
    pub(crate) fn begin(&mut self, town: Save) -> Game {
        // What comes of it belongs to the town that is being left.
        self.finish_autosave();
        std::mem::replace(&mut self.game, Game::new(town, Arc::clone(&self.lore)))
    }

    pub(crate) fn show_title(&mut self) {
        self.begin(Save::new(self.game.world.clone()));
        self.game.camera.goal.distance = 16.0;
        self.at_title = true;
        self.table = None;
        self.list_saves();
    }

    pub(crate) fn overlay(&self) -> Mesh {
        self.table.as_ref().map_or_else(|| self.game.overlay(), Table::overlay)
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        self.table.as_ref().map_or_else(|| self.game.scene(), Table::scene)
    }

    pub(crate) fn update(&mut self, seconds: f32, screen: Vec2) {
        let was_skipping = self.game.skip.is_some();
        self.has_run = true;
        self.heed_settings();
        self.let_time_pass(seconds, screen);
        self.make_sound();
        self.notice.take_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
        self.mind_the_opening();
        if self.task.as_ref().is_some_and(Task::is_finished) {
            self.finish_task();
        }
        self.mind_the_autosave(seconds, was_skipping);
    }

    /// The town goes on while its window cannot be seen, but a shift is paused.
    pub(crate) fn update_hidden(&mut self, seconds: f32) {
        if !self.is_held() && self.game.taxi.as_ref().is_some_and(|seat| !seat.shift.is_over()) {
            self.dialog = Some(Dialog::Paused);
        }
        self.update(seconds, self.scene().lens.screen);
    }

    fn let_time_pass(&mut self, seconds: f32, screen: Vec2) {
        let held = self.is_held();
        if let Some(table) = &mut self.table {
            if table.update(seconds, screen, held) {
                self.obey(Intent::NextMonth);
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
                self.tell(news);
            }
            self.mind_the_taxi();
        }
    }

    fn make_sound(&mut self) {
        let driven =
            self.game.taxi.as_ref().filter(|it| !self.is_held() && !it.shift.taxi().is_wrecked());
        let scape = Scape::of(&self.scene(), driven.map(TaxiSeat::car));
        self.sound.follow(scape, self.settings.volumes);
        self.game.cues.drain(..).filter(|_| !self.at_title).for_each(|cue| self.sound.play(cue));
    }

    fn refuse(&mut self, why: &dyn Display) {
        self.sound.play(Cue::Refused);
        self.tell(format!("{}.", capitalised(why.to_string().trim_end_matches('?'))));
    }

    fn tell(&mut self, text: impl Display) {
        self.notice = Some((text.to_string(), NOTICE_SECONDS));
    }
}

/// In a town of about so many people, with nothing on disk.
#[cfg(test)]
pub(crate) fn for_a_test(people: usize) -> App {
    use kinstead_sim::{Founding, Memory, Past, Seed, World};

    let data = Data::load(None).unwrap();
    let world = World::found(&data, &Founding { seed: Seed(3), people, past: Past::Pool }).world;
    let lore = Lore::load(&data).unwrap();
    App::new(data, lore, Shelf::new(Memory::default()), Save::new(world))
}

fn joined<T>(thread: JoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
