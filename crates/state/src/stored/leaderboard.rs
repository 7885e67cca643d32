//! The best of a player's verified shifts.

use std::cmp::Reverse;

use kinstead_foundation::{Cents, Minute, Seed};
use kinstead_persistence::{ContainerKind, ContainerReader, ContainerWriter, FormatError, Section};
use kinstead_records::{self as records, Persist};

const MAGIC: ContainerKind = ContainerKind {
    bytes: *b"KINSCORE",
    called: "Kinstead leaderboard",
    largest: Leaderboard::LARGEST_FILE,
};
const SCORES: Section<Vec<records::Score>> = Section::new("scores", 1);

/// The scores, best first.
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
    /// The name of its replay and its card, without their extensions.
    pub name: String,
}

impl Leaderboard {
    /// Room for over a hundred thousand shifts.
    pub const LARGEST_FILE: u64 = 16 << 20;

    /// The scores of one day's challenge, or with none those driven in the player's own towns.
    pub fn of(&self, challenge: Option<Seed>) -> impl Iterator<Item = &Score> {
        self.0.iter().filter(move |it| it.challenge == challenge)
    }

    pub fn enter(&mut self, score: Score) {
        self.0.push(score);
        self.0.sort_by_key(|it| Reverse(it.score));
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, FormatError> {
        let mut writer = ContainerWriter::fast(MAGIC);
        writer.add(&SCORES, &self.0.to_record());
        writer.finish()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        ContainerReader::open(MAGIC, bytes)?.get(&SCORES).map(Persist::from_record).map(Self)
    }
}
