//! Leaving the game with everything stored.

use anyhow::{Result, bail};

use super::App;

impl App {
    /// If play cannot be stored, the player is warned and the game goes on.
    pub(super) fn quit(&mut self) {
        self.has_quit = self.wind_up(Self::keep_play);
    }

    /// For an ending that cannot be put off.
    pub(crate) fn force_quit(&mut self) -> Result<()> {
        let had_quit = std::mem::replace(&mut self.has_quit, true);
        if had_quit || !self.has_run || self.wind_up(Self::store_play) {
            return Ok(());
        }
        bail!(self.notice.take().map(|(reason, _)| reason).unwrap_or_default())
    }

    /// The town is stored first, since the system may not wait for a shift to be verified or an
    /// export to be written. Returns what `store` does.
    fn wind_up(&mut self, store: fn(&mut Self) -> bool) -> bool {
        self.game.knock_off();
        let seat = self.game.taxi.as_ref().filter(|it| it.outcome.is_none() && self.task.is_none());
        let unscored = seat.map(|seat| (seat.shift.replay(), seat.start.clone(), seat.outing));
        if !store(self) {
            return false;
        }
        self.keep_settings();
        if let Some((replay, start, outing)) = unscored {
            self.score(replay, start, outing);
        }
        self.cancel_task();
        self.finish_task();
        true
    }
}
