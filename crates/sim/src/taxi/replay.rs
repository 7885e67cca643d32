//! A shift as its inputs, and the check that its score follows from them.

use std::io;

use kinstead_foundation::{Cents, Key, Minute, Seed};
use kinstead_persistence::{ContainerKind, ContainerReader, ContainerWriter, FormatError, Section};
use kinstead_records::{self as records, Persist};

use super::{Autopilot, Score, ShiftSummary, TaxiShift};
use crate::World;

const MAGIC: ContainerKind = ContainerKind {
    bytes: *b"KINSHIFT",
    called: "replay of a Kinstead shift",
    largest: Replay::LARGEST_FILE,
};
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
pub struct VerifiedShift {
    replay: Replay,
    summary: ShiftSummary,
}

/// Why a replay is refused.
#[derive(Debug, thiserror::Error)]
pub enum ReplayRefusal {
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
    /// A whole shift's inputs take under 10 kB.
    pub const LARGEST_FILE: u64 = 1 << 20;

    pub fn to_bytes(&self) -> Result<Vec<u8>, FormatError> {
        let mut writer = ContainerWriter::small(MAGIC);
        writer.add(&SHIFT, &self.to_record());
        writer.finish()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        ContainerReader::open(MAGIC, bytes)?.get(&SHIFT).map(Self::from_record)
    }

    /// Drives it again in a copy of a town, which may be as the shift began or any time since.
    pub fn verify(self, world: &World) -> Result<VerifiedShift, ReplayRefusal> {
        if self.seed != world.seed() {
            return Err(ReplayRefusal::AnotherTown { town: self.town, seed: self.seed });
        }
        if self.rules != world.content.fingerprint {
            return Err(ReplayRefusal::RulesChanged);
        }
        let then = world.as_it_was(self.minute, self.acts)?.filter(|it| it.hash() == self.hash);
        let mut world = then.ok_or(ReplayRefusal::AnotherPast)?;
        let mut shift = TaxiShift::begin(&mut world, self.everyone_dodges)
            .map_err(|_| ReplayRefusal::AnotherPast)?;
        for input in &self.inputs {
            if shift.is_over() {
                return Err(ReplayRefusal::TooLong);
            }
            shift.step(&mut world, (*input).into());
        }
        shift.end_early(&mut world);
        match shift.summary().score() {
            earned if earned == self.score => {
                Ok(VerifiedShift { replay: self, summary: shift.summary().clone() })
            }
            earned => Err(ReplayRefusal::WrongScore { claimed: self.score, earned }),
        }
    }
}

impl VerifiedShift {
    /// The shift's line on the leaderboard, where its replay and its card are called `name`.
    pub fn score(&self, is_a_challenge: bool, name: String) -> Score {
        Score {
            score: self.replay.score,
            fares: self.summary.payments.len(),
            town: self.replay.town.clone(),
            minute: self.replay.minute,
            challenge: is_a_challenge.then_some(self.replay.seed),
            name,
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn summary(&self) -> &ShiftSummary {
        &self.summary
    }
}

impl TaxiShift {
    /// Has a bot drive for so many steps, or until the shift is over.
    pub fn drive_on_autopilot(&mut self, world: &mut World, steps: usize) {
        let mut pilot = Autopilot::default();
        for _ in 0..steps {
            self.step(world, pilot.drive(self.taxi(), self.street(), self.destination()));
        }
    }
}
