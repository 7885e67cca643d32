//! The best of a player's verified shifts.

use std::cmp::Reverse;

use kinstead_foundation::{Cents, Minute, Seed};
use kinstead_persistence::{FormatError, Magic, Reader, Section, Writer};
use kinstead_records::{self as records, Persist};

use super::Verified;

const MAGIC: Magic = Magic {
    bytes: *b"KINSCORE",
    called: "Kinstead leaderboard",
    largest: Leaderboard::LARGEST_FILE,
};
const SCORES: Section<Vec<records::Score>> = Section::new("scores", 1);

/// Best first.
#[derive(Clone, Debug, Default)]
pub struct Leaderboard(Vec<Score>);

#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub struct Score {
    pub score: Cents,
    pub fares: usize,
    pub town: String,
    pub minute: Minute,
    /// The seed of the daily challenge that it was, which is that day's date as one number.
    pub challenge: Option<Seed>,
    /// Of its replay and its card, without their extensions.
    pub name: String,
}

impl Leaderboard {
    /// Room for over a hundred thousand shifts.
    pub(crate) const LARGEST_FILE: u64 = 16 << 20;

    /// Those of one day's challenge, or with none those driven in the player's own towns.
    pub fn of(&self, challenge: Option<Seed>) -> impl Iterator<Item = &Score> {
        self.0.iter().filter(move |it| it.challenge == challenge)
    }

    pub(crate) fn enter(&mut self, shift: &Verified, is_a_challenge: bool, name: String) {
        let replay = shift.replay();
        self.0.push(Score {
            score: replay.score,
            fares: shift.summary().payments.len(),
            town: replay.town.clone(),
            minute: replay.minute,
            challenge: is_a_challenge.then_some(replay.seed),
            name,
        });
        self.0.sort_by_key(|it| Reverse(it.score));
    }

    pub(crate) fn to_bytes(&self) -> Result<Vec<u8>, FormatError> {
        let mut writer = Writer::fast(MAGIC);
        writer.add(&SCORES, &self.0.to_record());
        writer.finish()
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        Reader::open(MAGIC, bytes)?.get(&SCORES).map(Persist::from_record).map(Self)
    }
}
