//! The whole program's state: the game, the dialog over it, and its saves.

mod classic;
mod comfort;
mod tasks;
mod taxi;

use std::fmt::Display;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use glam::Vec2;
use kinstead_sim::{
    Command, Data, Decree, Founded, Minute, Past, PersonId, Quote, Refusal, Save, Shelf,
    ShelfError, Span, Storage, World,
};
use kinstead_stories::{Lore, capitalised, counted};

use crate::art::Mesh;
use crate::clock::Speed;
use crate::game::{Game, HomeMode, Outing};
use crate::intent::{Dialog, Intent, Page, Tab};
use crate::render::{Scene, Tier};
use crate::settings::Settings;
use crate::sound::{Cue, Sound};
use crate::table::Table;
use crate::tools::Tool;
use crate::ui::{Forms, NameForm};

pub(crate) use tasks::Task;
pub(crate) use taxi::seed_of_today;

const AUTOSAVE_SECONDS: f32 = 180.0;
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
    autosaving: Option<JoinHandle<Result<(), ShelfError>>>,
    since_autosave: f32,
    /// How far the town had got when it was last stored; none if it never was.
    stored: Option<Progress>,
    /// Whether the player has been told that leaving now would lose play.
    warned: bool,
}

enum Opened {
    Founded(Save, Option<String>),
    Loaded(Save),
    Challenge(Save),
}

impl Opened {
    fn founded(Founded { world, without_history }: Founded, lessons_left: u8) -> Self {
        let mut town = Save::new(world);
        town.bookmarks.lessons_left = lessons_left;
        let note = without_history
            .map(|why| format!("These families have only the bare facts of a past: {why}."));
        Self::Founded(town, note)
    }
}

/// The minute, the number of acts, and the number of people followed.
type Progress = (Minute, usize, usize);

impl App {
    pub(crate) fn new((data, lore): (Data, Lore), shelf: Shelf, town: Save) -> Self {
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
        std::mem::replace(&mut self.game, Game::new(town, Arc::clone(&self.lore)))
    }

    pub(crate) fn show_title(&mut self) {
        self.begin(Save::new(self.game.world.clone()));
        self.game.camera.goal.distance = 16.0;
        (self.at_title, self.table) = (true, None);
        self.list_saves();
    }

    pub(crate) fn overlay(&self) -> Mesh {
        self.table.as_ref().map_or_else(|| self.game.overlay(), Table::overlay)
    }

    pub(crate) fn scene<'a>(&'a self, overlay: &'a Mesh) -> Scene<'a> {
        self.table.as_ref().map_or_else(|| self.game.scene(overlay), |table| table.scene(overlay))
    }

    pub(crate) fn update(&mut self, seconds: f32, screen: Vec2) {
        self.heed_settings();
        let was_skipping = self.game.skip.is_some();
        let held = self.is_held();
        if let Some(table) = &mut self.table {
            if table.update(seconds, screen, held) {
                self.obey(Intent::NextMonth);
            }
        } else if self.at_title {
            self.game.update(seconds, screen, false);
            self.game.camera.goal.bearing +=
                0.025 * seconds * f32::from(!self.settings.reduced_motion);
        } else {
            self.game.update(seconds, screen, held);
            if let Some(news) = self.game.take_news() {
                self.sound.play(Cue::News);
                self.tell(news);
            }
            self.mind_the_taxi();
        }
        self.make_sound();
        self.notice = self
            .notice
            .take()
            .map(|(text, left)| (text, left - seconds))
            .filter(|(_, left)| *left > 0.0);

        if let Some(opening) = self.opening.take_if(|opening| opening.is_finished()) {
            self.open(joined(opening));
        }
        if self.task.as_ref().is_some_and(Task::is_finished) {
            self.finish_task();
        }
        if self.autosaving.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_autosave();
        }
        self.since_autosave += seconds;
        if self.game.skip.is_none() && (was_skipping || self.since_autosave > AUTOSAVE_SECONDS) {
            self.begin_autosave();
        }
    }

    pub(crate) fn obey(&mut self, intent: Intent) {
        let Some(intent) = self.obey_at_table(intent) else { return };
        let game = &mut self.game;
        match intent {
            Intent::Open(page) => game.panels.open(page),
            Intent::Show(window) => {
                self.dialog = None;
                game.show(window);
                game.tools.in_hand = Tool::Select;
            }
            Intent::CloseWindow => game.panels.close_all(),
            Intent::Ask(dialog) => self.ask(dialog),
            Intent::Dismiss => self.dialog = None,
            Intent::Follow(person, follow) => {
                game.followed.retain(|other| *other != person);
                game.followed.extend(follow.then_some(person));
                game.watched.take_if(|watched| *watched == person && !follow);
                game.refresh_feed();
            }
            Intent::Watch(person) => {
                game.step_outside();
                game.watched = Some(person);
                game.camera.goal.distance = game.camera.goal.distance.min(9.0);
            }
            Intent::LookAt(focus) => {
                game.step_outside();
                (game.camera.goal.focus, game.watched) = (focus, None);
            }
            Intent::LookInside(interior) => game.look_inside(interior),
            Intent::StepOutside => game.step_outside(),
            Intent::Play(person) => self.play(person),
            Intent::Enter(mode) => {
                game.enter(mode);
                game.panels.close_inspector();
            }
            Intent::Drive(outing) => self.drive(outing),
            Intent::KnockOff => {
                game.taxi.iter_mut().for_each(|seat| seat.shift.knock_off(&mut game.world));
                self.dialog = None;
            }
            Intent::LeaveTaxi(person) => {
                self.dialog = None;
                self.leave_the_taxi();
                person
                    .into_iter()
                    .for_each(|it| self.game.panels.open(Page::Person(it, Tab::Life)));
            }
            Intent::Take(tool) => {
                if tool != Tool::Select {
                    game.step_outside();
                }
                game.tools.take(tool);
            }
            Intent::TakeTrade(trade) => {
                game.tools.trade = Some(trade);
                self.obey(Intent::Take(Tool::Workplace));
            }
            Intent::Stroke(stroke) => {
                game.tools.used_on = Some(stroke.to);
                let built = game.build(&game.tools.commands(stroke));
                self.report(built);
            }
            Intent::Tax(rate) => match game.build(&[Command::Tax(rate)]) {
                Ok(_) => self.tell(format!("The tax is {rate}%.")),
                Err(refusal) => self.refuse(&refusal),
            },
            Intent::Undo | Intent::Redo => {
                if game.retrace(matches!(intent, Intent::Undo)) {
                    // As many acts as were stored may now be other acts.
                    self.stored = None;
                } else {
                    self.tell("Building can be undone and redone only until time moves on.");
                }
            }
            Intent::Inspect(Some(tile)) => game.panels.open(Page::Tile(tile)),
            Intent::Inspect(None) => {}
            Intent::NextMonth => {
                self.dialog = None;
                // It goes on to the morning, so that what was built can be seen.
                let morning = game.world.now().next(Span::MONTH) + Span::HOUR * 8;
                game.begin_skip(morning - game.world.now(), false);
            }
            Intent::Board(intent) => self.obey_for_board(intent),
            Intent::Lay(layer) => {
                game.step_outside();
                game.sheet.layer = layer;
            }
            Intent::Picture(tier) => (self.tier, self.settings.tier) = (tier, tier),
            Intent::PauseOnAlerts(pause) => game.alerts.pause = pause,
            Intent::Pace(speed) => {
                if speed != Speed::Paused && game.is_remodelling() {
                    game.enter(HomeMode::Live);
                }
                game.set_speed(speed);
            }
            Intent::Skip(span) => {
                self.dialog = None;
                game.set_speed(game.clock.speed().min(Speed::Normal));
                game.begin_skip(span, true);
            }
            Intent::Wait(span) => game.begin_skip(span, false),
            Intent::CancelSkip => game.end_skip(),
            Intent::Execute(command) => {
                if let Err(refusal) = self.execute(&command) {
                    self.refuse(&refusal);
                }
            }
            Intent::Meet => match game.library.meet(&game.world) {
                Some(person) => {
                    [Intent::Watch(person), Intent::Open(Page::Person(person, Tab::Life))]
                        .into_iter()
                        .for_each(|it| self.obey(it))
                }
                None => self.tell("Nobody lives here yet."),
            },
            Intent::WhatIf(act) => self.ask_what_if(act),
            Intent::CarryOn(side) => self.carry_on(side),
            Intent::Export(format, path) => self.export(format, path),
            Intent::CancelTask => self.task.iter().for_each(Task::cancel),
            Intent::AskNames(page) => {
                self.forms.names = NameForm::of(&game.world, page);
                self.dialog = Some(Dialog::Rename);
            }
            Intent::Rename(commands) => match commands.iter().try_for_each(|it| self.execute(it)) {
                Ok(()) => (self.dialog, self.game.library.met) = (None, None),
                Err(refusal) => self.refuse(&refusal),
            },
            Intent::Found(founding) => self.begin_opening(move |data, _| {
                Ok(Opened::founded(World::found(data, &founding), 0))
            }),
            Intent::Stage(id) => {
                let Ok(scenario) = self.data.content().civic.scenario(&id).cloned() else { return };
                self.begin_opening(move |data, _| {
                    Ok(Opened::founded(World::stage(data, &scenario, Past::Shipped), 0))
                });
            }
            Intent::Load(name) => {
                self.begin_opening(move |data, shelf| shelf.load(data, &name).map(Opened::Loaded))
            }
            Intent::Save(name) => self.save(&name),
            Intent::Title if self.keep_play() => {
                self.dialog = None;
                self.show_title();
            }
            Intent::Title => {}
            Intent::Quit => {
                self.keep_settings();
                self.has_quit = self.keep_play();
            }
        }
    }

    fn execute(&mut self, command: &Command) -> Result<(), Refusal> {
        self.game.world.execute(command)?;
        self.sound.play(match command {
            Command::Order { .. } | Command::Cancel { .. } => Cue::Ordered,
            Command::Remodel { .. } | Command::Undo { .. } => Cue::Furnished,
            _ => Cue::Built,
        });
        self.game.refresh_feed();
        if *command == Command::Decree(Decree::Stand) {
            self.dialog = None;
            self.game.panels.close_all();
        }
        if let Command::CreateFamily(family) = command {
            let newest =
                self.game.world.people().persons().ids().nth_back(family.members.len() - 1);
            self.forms.family = Default::default();
            self.play(newest);
        }
        Ok(())
    }

    fn report(&mut self, built: Result<Quote, Refusal>) {
        let quote = match built {
            Ok(quote) => quote,
            Err(refusal) => return self.refuse(&refusal),
        };
        self.sound.play(if self.game.tools.in_hand == Tool::BULLDOZE {
            Cue::Razed
        } else {
            Cue::Built
        });
        let hurt = [(quote.displaced, "had to move"), (quote.laid_off, "lost their job")];
        let lines = hurt.iter().filter(|(people, _)| !people.is_empty()).map(|(people, what)| {
            format!("{} {what}.", capitalised(&counted(people.len(), "person", "people")))
        });
        lines
            .reduce(|first, second| format!("{first} {second}"))
            .into_iter()
            .for_each(|it| self.tell(it));
    }

    fn refuse(&mut self, why: &dyn Display) {
        self.sound.play(Cue::Refused);
        self.tell(format!("{}.", capitalised(why.to_string().trim_end_matches('?'))));
    }

    fn play(&mut self, person: Option<PersonId>) {
        if person.is_some() && self.game.home.is_none() {
            self.tell("Click a piece of furniture, a person or the floor to give an order.");
        }
        self.dialog = None;
        self.game.panels.close_all();
        self.game.play(person);
    }

    fn ask(&mut self, dialog: Dialog) {
        if matches!(dialog, Dialog::Load | Dialog::Save) {
            self.list_saves();
        }
        if dialog == Dialog::Boards {
            match self.shelf.boards() {
                Ok(boards) => self.forms.board.kept = boards,
                Err(error) => self.tell(error),
            }
        }
        if dialog == Dialog::Taxi {
            match self.shelf.leaderboard() {
                Ok(leaderboard) => self.forms.taxi.leaderboard = leaderboard,
                Err(error) => self.tell(error),
            }
        }
        self.forms.prepare(dialog, &self.game.world, self.table.as_ref());
        self.dialog = Some(dialog);
    }

    fn tell(&mut self, text: impl Display) {
        self.notice = Some((text.to_string(), NOTICE_SECONDS));
    }

    fn list_saves(&mut self) {
        match self.shelf.list() {
            Ok(saves) => self.forms.saves = saves,
            Err(error) => self.tell(error),
        }
    }

    fn save(&mut self, name: &str) {
        match self.shelf.store(name, &self.game.to_save()) {
            Ok(()) => {
                (self.dialog, self.stored) = (None, Some(self.progress()));
                self.tell(format!("Saved as \"{}\".", name.trim()));
            }
            Err(error) => self.tell(error),
        }
    }

    fn begin_opening(
        &mut self,
        open: impl FnOnce(&Data, &Shelf) -> Result<Opened, ShelfError> + Send + 'static,
    ) {
        let (data, shelf) = (self.data.clone(), self.shelf.clone());
        self.opening = Some(thread::spawn(move || open(&data, &shelf)));
    }

    /// The town being left is autosaved only now, since that may replace the very autosave being
    /// opened.
    fn open(&mut self, opened: Result<Opened, ShelfError>) {
        let (town, note, was_stored) = match opened {
            Err(error) => return self.tell(error),
            Ok(Opened::Challenge(town)) => return self.drive_in(town, Outing::Challenge),
            Ok(_) if !self.keep_play() => return,
            Ok(Opened::Founded(town, note)) => (town, note, false),
            Ok(Opened::Loaded(save)) => (save, None, true),
        };
        self.begin(town);
        self.table = None;
        (self.at_title, self.dialog, self.since_autosave, self.warned) = (false, None, 0.0, false);
        self.forms.follows_a_crash = false;
        self.stored = was_stored.then(|| self.progress());
        note.into_iter().for_each(|note| self.tell(note));
        if !was_stored && self.game.world.civic().present_term().is_some() {
            self.dialog = Some(Dialog::Briefing);
        }
    }

    fn progress(&self) -> Progress {
        (self.game.world.now(), self.game.world.journal().len(), self.game.followed.len())
    }

    /// Copies the town, which is quick, and leaves the encoding and writing to another thread.
    fn begin_autosave(&mut self) {
        self.since_autosave = 0.0;
        let is_their_own = !self.at_title && self.set_aside.is_none();
        if is_their_own && self.autosaving.is_none() && self.stored != Some(self.progress()) {
            let (shelf, save) = (self.shelf.clone(), self.game.to_save());
            self.stored = Some(self.progress());
            self.autosaving = Some(thread::spawn(move || shelf.autosave(&save)));
        }
    }

    fn finish_autosave(&mut self) {
        if let Some(Err(error)) = self.autosaving.take().map(joined) {
            self.stored = None;
            self.tell(error);
        }
    }

    /// Stores the town before it is left, and says whether it may be. If it cannot be stored, the
    /// player is told, and may insist by trying again.
    fn keep_play(&mut self) -> bool {
        self.leave_the_taxi();
        self.finish_autosave();
        self.begin_autosave();
        self.finish_autosave();
        if self.keep_board() && (self.at_title || self.stored.is_some()) || self.warned {
            return true;
        }
        self.warned = true;
        if let Some((text, _)) = &mut self.notice {
            text.push_str(". Try again to leave without saving.");
        }
        false
    }
}

/// In a town of about so many people, with nothing on disk.
#[cfg(test)]
pub(crate) fn for_a_test(people: usize) -> App {
    use kinstead_sim::{Founding, Memory, Seed};

    let data = Data::load(None).unwrap();
    let world = World::found(&data, &Founding { seed: Seed(3), people, past: Past::Pool }).world;
    let lore = Lore::load(&data).unwrap();
    App::new((data, lore), Shelf::new(Memory::default()), Save::new(world))
}

fn joined<T>(thread: JoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
