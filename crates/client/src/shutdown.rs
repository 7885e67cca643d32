//! Saving play however the program ends, from whichever thread learns of it first.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use parking_lot::Mutex;

use crate::app::App;
use crate::console;
use crate::crash_lock::CrashLock;

#[cfg(unix)]
pub(crate) use self::unix::watch_system;
#[cfg(windows)]
pub(crate) use self::windows::watch_system;

/// A frame that takes longer than this has hung, and must not keep the program from ending.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// The app, locked only while it is updated or drawn. Another thread can therefore save it while
/// the frame thread is stuck in the display's or the driver's code.
#[derive(Clone)]
pub(crate) struct SharedApp(Arc<Mutex<State>>);

struct State {
    app: App,
    crash_lock: Option<CrashLock>,
    /// Whether the last use of the app ended in a panic.
    has_panicked: bool,
}

impl SharedApp {
    pub(crate) fn new(app: App, crash_lock: Option<CrashLock>) -> Self {
        Self(Arc::new(Mutex::new(State { app, crash_lock, has_panicked: false })))
    }

    /// `action` must not call the window system, which may end the program from inside the call.
    pub(crate) fn with<T>(&self, action: impl FnOnce(&mut App) -> T) -> T {
        let mut state = self.0.lock();
        state.has_panicked = true;
        let outcome = action(&mut state.app);
        state.has_panicked = false;
        outcome
    }

    /// Saves play, unless the player has quit. Only the first call does anything.
    pub(crate) fn close(&self) -> Result<()> {
        self.0.lock().close()
    }

    /// Closes because the system is ending the program. No frame runs until `then` returns.
    fn interrupt(&self, then: impl FnOnce()) {
        let mut state = self.0.try_lock_for(LONGEST_WAIT);
        let state = state.as_mut().context("play was not saved: the game is not responding");
        if let Err(error) = state.and_then(|state| state.close()) {
            console::report(&error);
        }
        then();
    }
}

impl State {
    /// After a panic or a failed save, the next start says that the game did not close properly.
    fn close(&mut self) -> Result<()> {
        let crash_lock = self.crash_lock.take();
        // A new thread contains a second panic, and has its thread-locals even during `exit`.
        let saved = thread::scope(|scope| scope.spawn(|| self.app.force_quit()).join());
        saved.map_err(|panic| describe(&*panic)).flatten().context("play was not saved")?;
        if let Some(crash_lock) = crash_lock.filter(|_| !self.has_panicked) {
            crash_lock.release();
        }
        Ok(())
    }
}

/// Turns a panic into an error.
pub(crate) fn catch_panic<T>(action: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(action)).map_err(|panic| describe(&*panic))?
}

fn describe(panic: &(dyn Any + Send)) -> anyhow::Error {
    let message = panic.downcast_ref::<String>().map(String::as_str);
    let message = message.or(panic.downcast_ref::<&str>().copied());
    anyhow!("Kinstead crashed: {}", message.unwrap_or("no reason was given"))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use glam::Vec2;
    use kinstead_session::SaveStore;
    use kinstead_sim::{FolderStorage, Save, Span};
    use tempfile::TempDir;

    use super::*;
    use crate::game::ShiftKind;
    use crate::intent::Intent;

    /// A town that has had one frame, with its files in a folder of its own.
    struct Running {
        app: SharedApp,
        home: TempDir,
    }

    impl Running {
        fn start() -> Self {
            let running = Self::before_the_first_frame();
            running.app.with(|app| app.update(0.25, Vec2::ONE));
            running
        }

        fn before_the_first_frame() -> Self {
            let home = tempfile::tempdir().unwrap();
            let town = crate::app::test_app(60);
            let story_content = kinstead_stories::StoryContent::load(town.data()).unwrap();
            let save_store = SaveStore::new(FolderStorage(home.path().join("saves")));
            let app = App::new(town.data().clone(), story_content, save_store, town.game.to_save());
            Self { app: SharedApp::new(app, CrashLock::acquire(home.path()).ok()), home }
        }

        fn play(&self, intent: Intent) {
            self.app.with(|app| {
                app.handle_intent(intent);
                app.update(0.25, Vec2::ONE);
            });
        }

        fn save_store(&self) -> SaveStore {
            SaveStore::new(FolderStorage(self.home.path().join("saves")))
        }

        fn latest_save(&self) -> Save {
            let name = &self.save_store().list().unwrap()[0].name;
            self.app.with(|app| self.save_store().load(app.data(), name).unwrap())
        }

        fn is_saved(&self) -> bool {
            self.latest_save().world.hash() == self.app.with(|app| app.game.world().hash())
        }

        fn next_start_reports_a_crash(&self) -> bool {
            CrashLock::acquire(self.home.path()).unwrap().follows_a_crash
        }
    }

    #[test]
    fn a_skip_is_saved_as_far_as_it_got_and_no_crash_is_reported() {
        let game = Running::start();
        game.play(Intent::Skip(Span::YEAR * 500));
        game.app.interrupt(|| ());
        assert!(game.app.with(|app| app.game.skip.is_some()));
        assert!(game.is_saved());
        assert!(!game.next_start_reports_a_crash());
    }

    #[test]
    fn a_shift_is_saved_with_its_score() {
        let game = Running::start();
        game.play(Intent::Drive(ShiftKind::Real));
        game.app.close().unwrap();
        assert!(game.is_saved());
        assert_eq!(game.save_store().leaderboard().unwrap().of(None).count(), 1);
    }

    #[test]
    fn a_panic_is_followed_by_a_save_and_is_reported_at_the_next_start() {
        let game = Running::start();
        let error = catch_panic::<()>(|| game.app.with(|_| panic!("a bug"))).unwrap_err();
        assert_eq!(error.to_string(), "Kinstead crashed: a bug");
        game.app.close().unwrap();
        assert!(game.is_saved());
        assert!(game.next_start_reports_a_crash());
    }

    #[test]
    fn a_save_that_fails_is_reported_at_once_and_at_the_next_start() {
        let game = Running::start();
        fs::write(game.home.path().join("saves"), "a file in the folder's place").unwrap();
        assert!(game.app.close().unwrap_err().to_string().contains("not saved"));
        assert!(game.next_start_reports_a_crash());
    }

    #[test]
    fn a_town_that_was_never_shown_is_not_saved() {
        let game = Running::before_the_first_frame();
        game.app.close().unwrap();
        assert!(game.save_store().list().unwrap().is_empty());
    }
}
