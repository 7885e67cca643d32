//! Opening and storing towns, so that no play is lost without a warning.

use kinstead_session::{SaveStore, SaveStoreError};
use kinstead_sim::{Data, NewTown, Past, Save, TownSetup, World};

use super::App;
use super::tasks::OnCancel;
use crate::game::ShiftKind;
use crate::intent::Dialog;

/// A warning that play would be lost holds only this long, so that it cannot cover later play.
const WARNING_SECONDS: f32 = 30.0;

/// A town that another thread has made ready.
pub(super) enum Opened {
    /// A new town, with anything that the player should be told about it.
    Founded(Save, Option<String>),
    /// A save, and whether it is sure to stay in its file.
    Loaded(Save, bool),
    Challenge(Save),
}

impl Opened {
    pub(super) fn founded(NewTown { world, without_history }: NewTown, lessons_left: u8) -> Self {
        let mut town = Save::new(world);
        town.bookmarks.lessons_left = lessons_left;
        let note = without_history
            .map(|why| format!("These families have only the bare facts of a past: {why}."));
        Self::Founded(town, note)
    }
}

impl App {
    pub(super) fn found(&mut self, founding: TownSetup) {
        self.found_and_live(founding, kinstead_sim::Span::ZERO);
    }

    pub(super) fn found_and_live(&mut self, founding: TownSetup, span: kinstead_sim::Span) {
        self.forms.is_beginning_a_life = false;
        self.begin_opening(move |data, _| {
            let mut town = World::found(data, &founding);
            town.world.advance(span);
            Ok(Opened::founded(town, 0))
        });
    }

    pub(super) fn start_scenario(&mut self, scenario: &str) {
        let Ok(scenario) = self.data.content().civic.scenario(scenario).cloned() else { return };
        self.begin_opening(move |data, _| {
            Ok(Opened::founded(World::start_scenario(data, &scenario, Past::Shipped), 0))
        });
    }

    pub(super) fn start_career(&mut self) {
        let seed = crate::ui::fresh_seed();
        self.begin_opening(move |data, _| {
            Ok(Opened::founded(World::start_career(data, seed, Past::Shipped), 0))
        });
    }

    pub(super) fn load(&mut self, name: String) {
        // Leaving the present town autosaves it, perhaps over the very file that is being opened.
        let stays = self.at_title || !SaveStore::is_autosave(&name);
        self.begin_opening(move |data, store| Ok(Opened::Loaded(store.load(data, &name)?, stays)));
    }

    /// Reads every save's summary, and `then` goes on.
    pub(super) fn list_saves(&mut self, then: impl FnOnce(&mut Self) + Send + 'static) {
        let store = self.save_store.clone();
        self.start_task(
            "Looking for saves…",
            OnCancel::Abandon,
            move |_| store.list(),
            |app, listed| {
                match listed {
                    Ok(saves) => app.forms.saves = saves,
                    Err(error) => app.notify(error),
                }
                then(app);
            },
        );
    }

    /// Offers the saves after a crash, on a start that skips the title screen and its own offer.
    pub(crate) fn offer_crash_recovery(&mut self) {
        if self.forms.follows_a_crash {
            self.list_saves(|app| {
                let has_one = app.forms.saves.iter().any(|save| save.summary.is_ok());
                app.dialog = has_one.then_some(Dialog::Load);
            });
        }
    }

    /// Says at the start what was not read of a mod, or that a town's mod is missing.
    pub(crate) fn notify_of_mods(&mut self) {
        let unread = self.data.unread_files().iter().filter(|file| !file.is_hidden);
        let notes =
            Vec::from_iter(unread.map(ToString::to_string).chain(note_on_mods(self.game.world())));
        if !notes.is_empty() {
            self.notify(notes.join("\n"));
        }
    }

    pub(super) fn save(&mut self, name: String) {
        // Another game may have taken the name since the dialog listed the saves.
        if let Ok(Some(there)) = self.save_store.existing_name(&name)
            && self.dialog == Some(Dialog::Save)
            && self.forms.saves.iter().all(|save| save.name != there)
        {
            return self.list_saves(|_| {});
        }
        self.after_autosave(move |app| {
            let town = app.game.to_save();
            let store = app.save_store.clone();
            app.start_task(
                "Saving…",
                OnCancel::Stop,
                move |progress| store.store_with(&name, &town, progress).map(|name| (name, town)),
                |app, stored| match stored {
                    Ok((name, town)) => {
                        app.dialog = None;
                        app.game.autosaver.mark_stored(&town);
                        app.notify(format!("Saved as \"{name}\"."));
                    }
                    Err(error) => app.notify(error),
                },
            );
        });
    }

    pub(super) fn begin_opening(
        &mut self,
        open: impl FnOnce(&Data, &SaveStore) -> Result<Opened, SaveStoreError> + Send + 'static,
    ) {
        let data = self.data.clone();
        let store = self.save_store.clone();
        self.start_task(
            "Waking the town…",
            OnCancel::Abandon,
            move |_| open(&data, &store),
            Self::open,
        );
    }

    /// A town is autosaved every few minutes, and as a skip ends. One that falls due in a shift
    /// waits for its end, so that the driver has both cores.
    pub(super) fn poll_autosave(&mut self, seconds: f32) {
        self.warned_for -= seconds;
        let outcome = self.game.autosaver.poll();
        self.report_autosave(outcome);
        let is_due = self.game.autosaver.is_due_after(seconds);
        if is_due && self.game.skip.is_none() && self.game.taxi.is_none() {
            self.begin_autosave();
        }
    }

    pub(super) fn begin_autosave(&mut self) {
        if !self.at_title && self.suspended_game.is_none() {
            let town = self.game.to_save();
            self.game.autosaver.begin(&self.save_store, town);
        }
    }

    pub(super) fn wait_for_autosave(&mut self) {
        let outcome = self.game.autosaver.wait();
        self.report_autosave(outcome);
    }

    /// Autosaves the town with the frames going on, and `then` leaves it, if it may be left.
    pub(super) fn leave_town(&mut self, then: impl FnOnce(&mut Self) + Send + 'static) {
        self.drop_or_wait_for_task();
        self.leave_taxi();
        self.game.end_skip();
        self.after_autosave(|app| {
            app.begin_autosave();
            app.after_autosave(|app| {
                let is_stored = app.is_play_stored();
                if app.may_leave(is_stored) {
                    then(app);
                }
            });
        });
    }

    /// Blocks until the town or the board is stored, and says whether it is safe. If not, the notice
    /// says why.
    pub(super) fn store_play(&mut self) -> bool {
        self.leave_taxi();
        self.wait_for_autosave();
        self.begin_autosave();
        self.wait_for_autosave();
        self.is_play_stored()
    }

    /// A board is small, so it is written here and now if it has changed.
    fn is_play_stored(&mut self) -> bool {
        self.store_open_board() && (self.at_title || self.game.autosaver.has_stored())
    }

    /// If play is not stored, the player is warned, and may insist by trying again soon.
    pub(super) fn may_leave(&mut self, is_stored: bool) -> bool {
        let may_leave = is_stored || self.warned_for > 0.0;
        self.warned_for = if may_leave { 0.0 } else { WARNING_SECONDS };
        if !may_leave && let Some((text, _)) = &mut self.notice {
            text.push_str(". Try again to leave without saving.");
        }
        may_leave
    }

    /// The town being left is autosaved only now, since that may replace the very autosave being
    /// opened.
    fn open(&mut self, opened: Result<Opened, SaveStoreError>) {
        match opened {
            Err(error) => self.notify(error),
            Ok(Opened::Challenge(town)) => self.drive_in(town, ShiftKind::Challenge),
            Ok(Opened::Founded(town, note)) => self.leave_town(|app| {
                app.enter_town(town, note);
                if app.game.world().civic().present_term().is_some() {
                    app.dialog = Some(Dialog::Briefing);
                } else if app.forms.is_beginning_a_life {
                    app.dialog = Some(Dialog::Lives);
                }
            }),
            Ok(Opened::Loaded(save, stays)) => self.leave_town(move |app| {
                let note = note_on_mods(&save.world);
                app.enter_town(save, note);
                let town = app.game.to_save();
                if stays {
                    app.game.autosaver.mark_stored(&town);
                } else {
                    app.begin_autosave();
                }
            }),
        }
    }

    fn enter_town(&mut self, town: Save, note: Option<String>) {
        self.begin(town);
        self.classic = None;
        self.dialog = None;
        self.at_title = false;
        self.forms.follows_a_crash = false;
        if let Some(note) = note {
            self.notify(note);
        }
    }

    fn report_autosave(&mut self, outcome: Option<Result<(), SaveStoreError>>) {
        if let Some(Err(error)) = outcome {
            self.notify(error);
        }
    }
}

fn note_on_mods(world: &World) -> Option<String> {
    let name = world.missing_mod()?;
    Some(format!(
        "This town was played with the mod \"{name}\", and goes on without it. Start the game with --data to use it."
    ))
}
