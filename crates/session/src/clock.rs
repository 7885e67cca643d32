//! Turning real seconds into the town's time.

use std::time::{Duration, Instant};

use kinstead_sim::{STEPS_PER_SECOND, Span, Traffic, World};

/// The most of one frame that the street may take. What does not fit is dropped, so a slow machine
/// gets a slower town, and never one that jumps.
const BUDGET: Duration = Duration::from_millis(20);
/// A longer frame than this, in seconds, is a stall, and counts as this long.
pub const LONGEST_FRAME: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Speed {
    Paused,
    /// A day an hour.
    Normal,
    Brisk,
    Fast,
    /// An hour a second.
    Hours,
    /// A day a second.
    Days,
    /// A month in two seconds.
    Months,
    /// As fast as the town will go, for living on until something happens.
    Onward,
}

impl Speed {
    /// Those that the keys step through.
    pub const ALL: [Self; 7] = [
        Self::Paused,
        Self::Normal,
        Self::Brisk,
        Self::Fast,
        Self::Hours,
        Self::Days,
        Self::Months,
    ];

    /// Whether people can be watched on the street.
    pub fn shows_street(self) -> bool {
        self < Self::Hours
    }

    /// Street steps a second while the street runs, and minutes a second above that.
    pub(crate) fn rate(self) -> f32 {
        let steps = STEPS_PER_SECOND as f32;
        match self {
            Self::Paused => 0.0,
            Self::Normal => steps,
            Self::Brisk => 4.0 * steps,
            Self::Fast => 16.0 * steps,
            Self::Hours => Span::HOUR.0 as f32,
            Self::Days => Span::DAY.0 as f32,
            Self::Months => Span::MONTH.0 as f32 / 2.0,
            Self::Onward => 10.0 * Span::YEAR.0 as f32,
        }
    }
}

/// A fixed-rate accumulator.
#[derive(Clone, Debug)]
pub(crate) struct Clock {
    pub(crate) speed: Speed,
    /// What unpausing goes back to.
    pub(crate) last_running: Speed,
    /// The part of a step, or of a minute, that is due but not yet taken.
    pub(crate) owed: f32,
}

impl Clock {
    pub(crate) fn new() -> Self {
        Self { speed: Speed::Normal, last_running: Speed::Normal, owed: 0.0 }
    }

    /// How many whole steps of the street, or minutes above its speeds, fall due in a frame.
    pub(crate) fn take_due(&mut self, seconds: f32) -> i64 {
        self.owed += seconds.min(LONGEST_FRAME) * self.speed.rate();
        let due = self.owed as i64;
        self.owed = self.owed.fract();
        due
    }

    /// Takes a frame's steps of the street, and the town's minutes with them.
    #[allow(
        clippy::disallowed_methods,
        reason = "it decides how far a frame gets, not what happens"
    )]
    pub(crate) fn step_street(
        &mut self,
        seconds: f32,
        world: &mut World,
        traffic: &mut Traffic,
        must_stop: impl Fn(&World) -> bool,
    ) {
        // Where frames are slow, a city needs more of each to keep to the slowest speed.
        let half_a_frame = Duration::from_secs_f32(seconds.min(LONGEST_FRAME) / 2.0);
        let budget = if self.speed == Speed::Normal { half_a_frame.max(BUDGET) } else { BUDGET };
        let start = Instant::now();
        for _ in 0..self.take_due(seconds) {
            if traffic.step(world) && must_stop(world) || start.elapsed() > budget {
                return;
            }
        }
    }
}
