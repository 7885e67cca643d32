//! Turning real seconds into the town's time.

use std::time::{Duration, Instant};

use kinstead_sim::{STEPS_PER_SECOND, Span, Traffic, World};

/// The most of one frame that the town may take. What does not fit is dropped, so a slow machine
/// gets a slower town, and never one that jumps.
const BUDGET: Duration = Duration::from_millis(20);
/// The same while skipping, when the picture matters less.
const SKIP_BUDGET: Duration = Duration::from_millis(200);
/// A longer frame than this is a stall, and counts as this long.
pub(crate) const LONGEST_FRAME: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Speed {
    Paused,
    /// A day an hour.
    Normal,
    Brisk,
    Fast,
    /// A day a second.
    Days,
    /// A month in two seconds.
    Months,
}

impl Speed {
    pub(crate) const ALL: [Self; 6] =
        [Self::Paused, Self::Normal, Self::Brisk, Self::Fast, Self::Days, Self::Months];

    /// Whether people can be watched on the street.
    pub(crate) fn shows_street(self) -> bool {
        self < Self::Days
    }

    /// Street steps a second while the street runs, and minutes a second above that.
    fn rate(self) -> f32 {
        let steps = STEPS_PER_SECOND as f32;
        [0.0, steps, 4.0 * steps, 16.0 * steps, Span::DAY.0 as f32, Span::MONTH.0 as f32 / 2.0]
            [self as usize]
    }
}

/// A fixed-rate accumulator.
#[derive(Clone, Debug)]
pub(crate) struct Clock {
    speed: Speed,
    /// What unpausing goes back to.
    last_running: Speed,
    /// The part of a step, or of a minute, that is due but not yet taken.
    owed: f32,
}

impl Clock {
    pub(crate) fn new() -> Self {
        Self { speed: Speed::Normal, last_running: Speed::Normal, owed: 0.0 }
    }

    pub(crate) fn speed(&self) -> Speed {
        self.speed
    }

    /// The speed that the pause key leads to.
    pub(crate) fn toggled(&self) -> Speed {
        if self.speed == Speed::Paused { self.last_running } else { Speed::Paused }
    }

    /// How far it is from this street step to the next.
    pub(crate) fn between_steps(&self) -> f32 {
        self.owed
    }

    pub(crate) fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        if speed != Speed::Paused {
            self.last_running = speed;
        }
    }

    /// Above street speeds, it goes no further than the hour in which it `must_stop`.
    pub(crate) fn run(
        &mut self,
        seconds: f32,
        world: &mut World,
        traffic: &mut Traffic,
        must_stop: impl Fn(&World) -> bool,
    ) {
        self.owed += seconds.min(LONGEST_FRAME) * self.speed.rate();
        let due = self.owed as i64;
        self.owed = self.owed.fract();
        if !self.speed.shows_street() {
            advance_within(BUDGET, world, Span(due), must_stop);
            return;
        }
        // Where frames are slow, a city needs more of each to keep to the slowest speed.
        let half_a_frame = Duration::from_secs_f32(seconds.min(LONGEST_FRAME) / 2.0);
        let budget = if self.speed == Speed::Normal { half_a_frame.max(BUDGET) } else { BUDGET };
        let start = Instant::now();
        traffic.follow(world);
        for _ in 0..due {
            traffic.step(world);
            if start.elapsed() > budget {
                return;
            }
        }
    }
}

/// One frame's share of a skip that has `left` to go.
pub(crate) fn skip(world: &mut World, left: Span, must_stop: impl Fn(&World) -> bool) {
    advance_within(SKIP_BUDGET, world, left, must_stop);
}

fn advance_within(
    budget: Duration,
    world: &mut World,
    span: Span,
    must_stop: impl Fn(&World) -> bool,
) {
    let (start, end) = (Instant::now(), world.now() + span);
    while world.now() < end && start.elapsed() < budget && !must_stop(world) {
        world.advance((end - world.now()).min(Span::HOUR));
    }
}

#[cfg(test)]
mod tests {
    use kinstead_sim::{Data, Founding, Past, Seed};

    use super::*;

    #[test]
    fn the_town_is_the_same_at_every_speed_and_a_stall_does_not_jump_it() {
        let founding = Founding { seed: Seed(1), people: 60, past: Past::Pool };
        let start = World::found(&Data::load(None).unwrap(), &founding).world;
        for speed in &Speed::ALL[1..] {
            let mut world = start.clone();
            let mut traffic = Traffic::new(&start);
            let mut clock = Clock::new();
            clock.set_speed(*speed);
            clock.run(3600.0, &mut world, &mut traffic, |_| false);
            assert!((world.now() - start.now()).0 as f32 <= speed.rate() * LONGEST_FRAME);

            (0..200).for_each(|_| clock.run(0.1, &mut world, &mut traffic, |_| false));
            let mut unwatched = start.clone();
            unwatched.advance(world.now() - start.now());
            assert!(world.now() > start.now());
            assert_eq!(world.hash(), unwatched.hash(), "{speed:?}");
        }
    }
}
