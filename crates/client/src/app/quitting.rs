//! Leaving the game with everything stored. The game is ending, so this waits for its jobs.

use anyhow::{Result, bail};

use super::App;

impl App {
    /// Quits, unless play cannot be stored. Then the player is warned and the game goes on.
    pub(super) fn quit(&mut self) {
        let is_stored = self.store_everything();
        self.has_quit = self.may_leave(is_stored);
    }

    /// Quits for a reason that cannot be put off, storing play if it can.
    pub(crate) fn force_quit(&mut self) -> Result<()> {
        let had_quit = std::mem::replace(&mut self.has_quit, true);
        if had_quit || !self.has_run || self.store_everything() {
            return Ok(());
        }
        bail!(self.notice.take().map(|(reason, _)| reason).unwrap_or_default())
    }

    /// The town is stored first, since the system may not wait for a shift to be verified or an
    /// export to be written. Returns whether the town is safe.
    fn store_everything(&mut self) -> bool {
        self.game.end_shift();
        let seat = self.game.taxi.as_ref().filter(|it| it.outcome.is_none() && self.task.is_none());
        let unscored = seat.map(|seat| (seat.shift.clone(), seat.shift_kind));
        let is_stored = self.store_play();
        let notice = self.notice.clone();
        self.store_settings();
        if let Some((shift, shift_kind)) = unscored {
            self.score(shift, shift_kind);
        }
        self.drop_or_wait_for_task();
        if !is_stored {
            self.notice = notice;
        }
        is_stored
    }
}
