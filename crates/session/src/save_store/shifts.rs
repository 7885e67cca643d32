//! Shifts in the taxi: their replays, their cards and the leaderboard.

use std::io::ErrorKind;

use super::{SaveStore, SaveStoreError, unused};
use kinstead_sim::LoadError;
use kinstead_sim::taxi::{Leaderboard, VerifiedShift};

const REPLAY_EXTENSION: &str = ".shift";
const SCORES_EXTENSION: &str = ".scores";
const LEADERBOARD: &str = "leaderboard";

impl SaveStore {
    pub fn leaderboard(&self) -> Result<Leaderboard, SaveStoreError> {
        let file = format!("{LEADERBOARD}{SCORES_EXTENSION}");
        let read = match self.0.read(&file, Leaderboard::LARGEST_FILE) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Leaderboard::default()),
            Err(error) => Err(error.into()),
            Ok(bytes) => Leaderboard::from_bytes(&bytes).map_err(LoadError::from),
        };
        read.map_err(|error| SaveStoreError::Load(LEADERBOARD.into(), error))
    }

    /// Keeps a shift's replay and its `card`, a PNG, and then enters its score. Returns their name.
    pub fn store_shift(
        &self,
        shift: &VerifiedShift,
        is_a_challenge: bool,
        card: &[u8],
    ) -> Result<String, SaveStoreError> {
        let _lock = self.lock()?;
        let stem = format!("{}, shift", Self::file_stem(&shift.replay().town));
        let name =
            unused(&stem, &[self.ending_in(REPLAY_EXTENSION)?, self.ending_in(".png")?].concat());
        self.write(&name, REPLAY_EXTENSION, shift.replay().to_bytes())?;
        self.write(&name, ".png", Ok(card))?;
        let mut leaderboard = self.leaderboard()?;
        leaderboard.enter(shift.score(is_a_challenge, name.clone()));
        self.write(LEADERBOARD, SCORES_EXTENSION, leaderboard.to_bytes()).map(|()| name)
    }
}
