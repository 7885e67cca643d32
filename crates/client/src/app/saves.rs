//! Opening and storing towns, so that no play is lost without a warning.

use std::thread::{self, JoinHandle};

use kinstead_sim::{
    Bookmarks, Data, Founded, Founding, Identity, Minute, Past, Save, Shelf, ShelfError, World,
};

use super::{App, joined};
use crate::game::Outing;
use crate::intent::Dialog;

const AUTOSAVE_SECONDS: f32 = 180.0;

/// A town that another thread has made ready.
pub(super) enum Opened {
    /// With anything that the player should be told about it.
    Founded(Save, Option<String>),
    Loaded(Save),
    Challenge(Save),
}

/// The minute, the number of acts, and the player's place.
pub(super) type Progress = (Minute, usize, Bookmarks);

impl Opened {
    pub(super) fn founded(Founded { world, without_history }: Founded, lessons_left: u8) -> Self {
        let mut town = Save::new(world);
        town.bookmarks.lessons_left = lessons_left;
        let note = without_history
            .map(|why| format!("These families have only the bare facts of a past: {why}."));
        Self::Founded(town, note)
    }
}

impl App {
    pub(super) fn found(&mut self, founding: Founding) {
        self.begin_opening(move |data, _| Ok(Opened::founded(World::found(data, &founding), 0)));
    }

    pub(super) fn stage(&mut self, scenario: &str) {
        let Ok(scenario) = self.data.content().civic.scenario(scenario).cloned() else { return };
        self.begin_opening(move |data, _| {
            Ok(Opened::founded(World::stage(data, &scenario, Past::Shipped), 0))
        });
    }

    pub(super) fn load(&mut self, name: String) {
        self.begin_opening(move |data, shelf| shelf.load(data, &name).map(Opened::Loaded));
    }

    pub(super) fn list_saves(&mut self) {
        match self.shelf.list() {
            Ok(saves) => self.forms.saves = saves,
            Err(error) => self.tell(error),
        }
    }

    /// For a start that passes the title screen by, which would have made the offer.
    pub(crate) fn offer_what_a_crash_left(&mut self) {
        if self.forms.follows_a_crash {
            self.list_saves();
            let has_one = self.forms.saves.iter().any(|save| save.summary.is_ok());
            self.dialog = has_one.then_some(Dialog::Load);
        }
    }

    /// Says at the start what was not read of a mod, or that a town's mod is missing.
    pub(crate) fn tell_of_mods(&mut self) {
        let unread = self.data.unread_files().iter().filter(|file| !file.is_hidden);
        let notes =
            Vec::from_iter(unread.map(ToString::to_string).chain(note_on_mods(&self.game.world)));
        if !notes.is_empty() {
            self.tell(notes.join("\n"));
        }
    }

    pub(super) fn save(&mut self, name: &str) {
        // Another game may have taken the name since the dialog listed the saves.
        if let Ok(Some(there)) = self.shelf.namesake(name)
            && self.dialog == Some(Dialog::Save)
            && self.forms.saves.iter().all(|save| save.name != there)
        {
            return self.list_saves();
        }
        self.finish_autosave();
        match self.shelf.store(name, &self.game.as_save()) {
            Ok(name) => {
                self.dialog = None;
                self.stored = Some(self.progress());
                self.tell(format!("Saved as \"{name}\"."));
            }
            Err(error) => self.tell(error),
        }
    }

    pub(super) fn begin_opening(
        &mut self,
        open: impl FnOnce(&Data, &Shelf) -> Result<Opened, ShelfError> + Send + 'static,
    ) {
        let (data, shelf) = (self.data.clone(), self.shelf.clone());
        self.opening = Some(thread::spawn(move || open(&data, &shelf)));
    }

    pub(super) fn mind_the_opening(&mut self) {
        if let Some(opening) = self.opening.take_if(|opening| opening.is_finished()) {
            self.open(joined(opening));
        }
    }

    /// A town is autosaved every few minutes, and as a skip ends. One that falls due in a shift waits
    /// for its end, since copying the town would jolt the driver.
    pub(super) fn mind_the_autosave(&mut self, seconds: f32, was_skipping: bool) {
        if self.autosaving.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_autosave();
        }
        self.since_autosave += seconds;
        let is_busy = self.game.skip.is_some() || self.game.taxi.is_some();
        if !is_busy && (was_skipping || self.since_autosave > AUTOSAVE_SECONDS) {
            self.begin_autosave();
        }
    }

    /// Copies the town, which is quick, and leaves the encoding and writing to another thread. A
    /// city has room for only one copy, so while undo holds that, the game waits for the writing.
    pub(super) fn begin_autosave(&mut self) {
        self.since_autosave = 0.0;
        let is_their_own = !self.at_title && self.set_aside.is_none();
        if !is_their_own || self.autosaving.is_some() || self.stored == Some(self.progress()) {
            return;
        }
        self.stored = Some(self.progress());
        if self.game.drafts.hold_a_town() {
            self.heed_autosave(self.shelf.autosave(&self.game.as_save()));
        } else {
            let (shelf, save) = (self.shelf.clone(), self.game.to_save());
            self.autosaving = Some(thread::spawn(move || shelf.autosave(&save)));
        }
    }

    /// Stores the town or the board, and says whether it is safe. If not, the notice says why.
    pub(super) fn store_play(&mut self) -> bool {
        self.leave_the_taxi();
        self.finish_autosave();
        self.begin_autosave();
        self.finish_autosave();
        self.keep_board() && (self.at_title || self.stored.is_some())
    }

    /// Stores the town before it is left, and says whether it may be. If it cannot be stored, the
    /// player is told, and may insist by trying again.
    pub(super) fn keep_play(&mut self) -> bool {
        let may_leave = self.store_play() || self.warned;
        self.warned = !may_leave;
        if !may_leave && let Some((text, _)) = &mut self.notice {
            text.push_str(". Try again to leave without saving.");
        }
        may_leave
    }

    /// The town being left is autosaved only now, since that may replace the very autosave being
    /// opened.
    fn open(&mut self, opened: Result<Opened, ShelfError>) {
        let (town, note, was_stored) = match opened {
            Err(error) => return self.tell(error),
            Ok(Opened::Challenge(town)) => return self.drive_in(town, Outing::Challenge),
            Ok(_) if !self.keep_play() => return,
            Ok(Opened::Founded(town, note)) => (town, note, false),
            Ok(Opened::Loaded(save)) => {
                let note = note_on_mods(&save.world);
                (save, note, true)
            }
        };
        self.begin(town);
        self.table = None;
        self.at_title = false;
        self.forms.follows_a_crash = false;
        self.since_autosave = 0.0;
        self.stored = was_stored.then(|| self.progress());
        let takes_office = !was_stored && self.game.world.civic().present_term().is_some();
        self.dialog = takes_office.then_some(Dialog::Briefing);
        if let Some(note) = note {
            self.tell(note);
        }
    }

    pub(super) fn finish_autosave(&mut self) {
        if let Some(outcome) = self.autosaving.take().map(joined) {
            self.heed_autosave(outcome);
        }
    }

    fn heed_autosave(&mut self, outcome: Result<Identity, ShelfError>) {
        match outcome {
            Ok(identity) => {
                self.game.identity = identity;
                self.warned = false;
            }
            Err(error) => {
                self.stored = None;
                self.tell(error);
            }
        }
    }

    fn progress(&self) -> Progress {
        (self.game.world.now(), self.game.world.journal().len(), self.game.bookmarks())
    }
}

fn note_on_mods(world: &World) -> Option<String> {
    let name = world.missing_mod()?;
    Some(format!(
        "This town was played with the mod \"{name}\", and goes on without it. Start the game with --data to use it."
    ))
}
