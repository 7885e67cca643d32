//! A shift as its inputs, and the check that its score follows from them.

use std::io;
use std::path::Path;

use kinstead_foundation::{Cents, Key, Minute, Seed};
use kinstead_persistence::{FormatError, Magic, Reader, Section, Writer, read_file};
use kinstead_records::{self as records, Persist};

use super::{Pilot, Shift, Summary};
use crate::World;

/// A whole shift's inputs take under 10 kB.
const MAGIC: Magic =
    Magic { bytes: *b"KINSHIFT", called: "replay of a Kinstead shift", largest: 1 << 20 };
const SHIFT: Section<records::Replay> = Section::new("shift", 1);

#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub struct Replay {
    /// What its driver claims.
    pub score: Cents,
    /// The [`Controls`](super::Controls) of each step.
    pub inputs: Vec<u8>,
    pub everyone_dodges: bool,
    pub town: String,
    pub seed: Seed,
    pub minute: Minute,
    /// The town as the shift began: how many acts had been made, its hash, and its rules.
    pub(super) acts: usize,
    pub(super) hash: u64,
    pub(super) rules: Key,
}

/// A replay whose score has been seen to follow from its inputs.
#[derive(Clone, Debug)]
pub struct Verified {
    replay: Replay,
    summary: Summary,
}

/// Why a replay is refused.
#[derive(Debug, thiserror::Error)]
pub enum Unverified {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("it was driven in another town: {town}, of seed {}", .seed.0)]
    AnotherTown { town: String, seed: Seed },
    #[error("it was driven under other rules, of another version or mod; its score stands")]
    RulesChanged,
    #[error(
        "it was driven in another town of the same seed, or on a day that this save cannot go back to; \
        use the save that it began from, or a later one of the town that it changed"
    )]
    AnotherPast,
    #[error("its inputs go on after the shift has ended")]
    TooLong,
    #[error("it claims {:.2} dollars, but its inputs earn {:.2}", .claimed.as_dollars(), .earned.as_dollars())]
    WrongScore { claimed: Cents, earned: Cents },
}

impl Replay {
    /// Of a shift that is about to begin.
    pub(super) fn from(world: &World, everyone_dodges: bool) -> Self {
        Self {
            score: Cents::ZERO,
            inputs: Vec::new(),
            everyone_dodges,
            town: world.name().into(),
            seed: world.seed(),
            minute: world.now(),
            acts: world.journal.len(),
            hash: world.hash(),
            rules: world.content.fingerprint,
        }
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, FormatError> {
        let mut writer = Writer::small(MAGIC);
        writer.add(&SHIFT, &self.to_record());
        writer.finish()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        Reader::open(MAGIC, bytes)?.get(&SHIFT).map(Self::from_record)
    }

    pub fn open(path: &Path) -> Result<Self, Unverified> {
        Ok(Self::from_bytes(&read_file(path, MAGIC.largest)?)?)
    }

    /// Drives it again in a copy of a town, which may be as the shift began or any time since.
    pub fn verify(self, world: &World) -> Result<Verified, Unverified> {
        if self.seed != world.seed() {
            return Err(Unverified::AnotherTown { town: self.town, seed: self.seed });
        }
        if self.rules != world.content.fingerprint {
            return Err(Unverified::RulesChanged);
        }
        let then = world.as_it_was(self.minute, self.acts)?.filter(|it| it.hash() == self.hash);
        let mut world = then.ok_or(Unverified::AnotherPast)?;
        let mut shift =
            Shift::begin(&mut world, self.everyone_dodges).map_err(|_| Unverified::AnotherPast)?;
        for input in &self.inputs {
            if shift.is_over() {
                return Err(Unverified::TooLong);
            }
            shift.step(&mut world, (*input).into());
        }
        shift.knock_off(&mut world);
        match shift.summary().score() {
            earned if earned == self.score => {
                Ok(Verified { replay: self, summary: shift.summary().clone() })
            }
            earned => Err(Unverified::WrongScore { claimed: self.score, earned }),
        }
    }
}

impl Verified {
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }
}

impl Shift {
    /// Has a bot drive for so many steps, or until the shift is over.
    pub fn let_a_bot_drive(&mut self, world: &mut World, steps: usize) {
        let mut pilot = Pilot::default();
        for _ in 0..steps {
            self.step(world, pilot.drive(self.taxi(), self.street(), self.bound()));
        }
    }
}
