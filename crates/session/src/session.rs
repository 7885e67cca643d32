//! The town that is being played, and how time and commands reach it.

use kinstead_sim::{Command, Minute, Quote, Refusal, STEPS_PER_MINUTE, Seq, Span, Street, World};

use crate::clock::{Clock, LONGEST_FRAME, Speed};
use crate::live_street::LiveStreet;
use crate::run_ahead::{self, Lookout, RunAhead};
use crate::undo::UndoStack;

pub struct Session {
    world: World,
    clock: Clock,
    street: LiveStreet,
    undo: UndoStack,
    /// The minute that a skip is bound for.
    skip: Option<Minute>,
    worker: Option<RunAhead>,
    /// How far the worker has been let run at a fast speed.
    goal: Minute,
}

impl Session {
    pub fn new(world: World) -> Self {
        Self {
            clock: Clock::new(),
            street: LiveStreet::Stopped,
            undo: UndoStack::default(),
            skip: None,
            worker: None,
            goal: world.now(),
            world,
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// The town, for a taxi's shift to drive in. Any worker starts again from what is made of it.
    pub fn world_mut(&mut self) -> &mut World {
        self.drop_worker();
        &mut self.world
    }

    pub fn execute(&mut self, command: &Command) -> Result<Seq, Refusal> {
        self.world().allows(command)?;
        self.world_mut().execute(command)
    }

    /// Carries out a stroke of building, which can be undone until time moves on.
    pub fn build(&mut self, stroke: &[Command]) -> Result<Quote, Refusal> {
        self.drop_worker();
        self.undo.build(&mut self.world, stroke)
    }

    pub fn can_undo(&self) -> bool {
        self.undo.can_undo(&self.world)
    }

    pub fn can_redo(&self) -> bool {
        self.undo.can_redo(&self.world)
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        self.change_snapshot(UndoStack::undo)
    }

    /// Returns whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        self.change_snapshot(UndoStack::redo)
    }

    pub fn speed(&self) -> Speed {
        self.clock.speed
    }

    /// The speed that the pause key leads to.
    pub fn toggled_speed(&self) -> Speed {
        if self.speed() == Speed::Paused { self.clock.last_running } else { Speed::Paused }
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.drop_worker();
        self.clock.speed = speed;
        if speed != Speed::Paused {
            self.clock.last_running = speed;
        }
    }

    /// Whether time is passing too fast to watch the street.
    pub fn is_fast_forwarding(&self) -> bool {
        self.skip.is_some() || !self.speed().shows_street()
    }

    /// Runs the town to a minute as fast as it will go. With none, a skip stops where it is.
    pub fn skip_to(&mut self, goal: Option<Minute>) {
        self.drop_worker();
        self.skip = goal;
    }

    /// Lets a frame's `seconds` pass. Only a skip goes on while the town `is_held`.
    ///
    /// Time goes no further than where the `lookout` stops it. That lookout is
    /// kept until the worker is [dropped](Self::drop_worker).
    pub fn update(&mut self, seconds: f32, is_held: bool, lookout: impl Lookout) {
        match self.skip {
            Some(goal) => self.run_ahead(goal, lookout),
            None if is_held => self.drop_worker(),
            None if self.speed().shows_street() => {
                // Time waits for a street that is being started.
                if let Some(traffic) = self.street.sync(&self.world) {
                    self.clock
                        .step_street(seconds, &mut self.world, traffic, |it| lookout.must_stop(it));
                }
            }
            None => {
                let goal = self.next_goal(seconds);
                self.run_ahead(goal, lookout);
            }
        }
        self.undo.clear_if_stale(&self.world);
    }

    /// Drops whatever a worker has lived beyond the town on screen.
    pub fn drop_worker(&mut self) {
        self.worker = None;
    }

    /// The street as it was last stepped or [synced](Self::sync_street), unless it is being started.
    pub fn street(&self) -> Option<&Street> {
        self.street.get()
    }

    pub fn sync_street(&mut self) {
        self.street.sync(&self.world);
    }

    /// How far it is from this step of the street to the next, from 0 to 1.
    pub fn between_steps(&self) -> f32 {
        self.clock.owed
    }

    /// Starts the street if need be, and lets it run for some minutes, all at once.
    pub fn run_street(&mut self, minutes: u32) {
        self.drop_worker();
        let traffic = self.street.sync_now(&self.world);
        for _ in 0..minutes * STEPS_PER_MINUTE {
            traffic.step(&mut self.world);
        }
    }

    /// Time that the worker cannot keep up with is dropped, so a slow town never owes any.
    fn next_goal(&mut self, seconds: f32) -> Minute {
        let now = self.world.now();
        let from = if self.worker.is_some() { self.goal } else { now };
        let lead = LONGEST_FRAME + run_ahead::interval(&self.world).as_secs_f32();
        let furthest = now + Span((lead * self.speed().rate()) as i64);
        self.goal = furthest.min(from + Span(self.clock.take_due(seconds)));
        self.goal
    }

    fn run_ahead(&mut self, goal: Minute, lookout: impl Lookout) {
        let worker = self.worker.take().unwrap_or_else(|| RunAhead::begin(&self.world, lookout));
        worker.run_until(goal);
        self.worker = worker.collect(&mut self.world);
    }

    /// The street starts afresh if it may be showing someone who is no longer there.
    fn change_snapshot(&mut self, change: fn(&mut UndoStack, &mut World) -> bool) -> bool {
        let cast = |it: &World| (it.businesses().open().count(), it.households().resident_count());
        let before = cast(&self.world);
        self.drop_worker();
        let has_changed = change(&mut self.undo, &mut self.world);
        if cast(&self.world) != before {
            self.street = LiveStreet::Stopped;
        }
        has_changed
    }
}

#[cfg(test)]
mod tests {
    use std::thread::sleep;
    use std::time::Duration;

    use kinstead_sim::{Data, Past, Seed, TownSetup};

    use super::*;

    fn hamlet() -> World {
        let founding = TownSetup { seed: Seed(1), people: 40, past: Past::Pool };
        World::found(&Data::load(None).unwrap(), &founding).world
    }

    /// Gives the session frames until the town has reached a minute, which is also its stop.
    fn play_until(session: &mut Session, stop: Minute) {
        for _ in 0..60_000 {
            if session.world().now() >= stop {
                return;
            }
            session.update(0.1, false, move |world: &World| world.now() >= stop);
            sleep(Duration::from_millis(1));
        }
        panic!("the town stood still at {:?}", session.world().now());
    }

    fn hash_at(mut world: World, minute: Minute) -> u64 {
        world.advance(minute - world.now());
        world.hash()
    }

    #[test]
    fn the_town_is_the_same_at_every_speed() {
        let start = hamlet();
        for speed in &Speed::ALL[1..] {
            let mut session = Session::new(start.clone());
            session.set_speed(*speed);
            play_until(
                &mut session,
                start.now() + if speed.shows_street() { Span(5) } else { Span::DAY * 3 },
            );
            assert_eq!(
                session.world().hash(),
                hash_at(start.clone(), session.world().now()),
                "{speed:?}"
            );
        }
    }

    #[test]
    fn a_large_towns_street_is_started_by_a_job_and_time_then_goes_on() {
        let setup = TownSetup { seed: Seed(1), people: 3500, past: Past::Pool };
        let mut session = Session::new(World::found(&Data::load(None).unwrap(), &setup).world);
        let start = session.world().now();
        session.sync_street();
        assert!(session.street().is_none());
        play_until(&mut session, start + Span::MINUTE);
        assert_eq!(session.street().map(Street::minute), Some(session.world().now()));
    }

    #[test]
    fn a_stall_does_not_jump_the_town() {
        let mut session = Session::new(hamlet());
        let start = session.world().now();
        session.set_speed(Speed::Days);
        assert_eq!(session.next_goal(3600.0), start + Span::HOUR * 6);
    }

    #[test]
    fn a_skip_stops_in_the_hour_that_it_must() {
        let mut session = Session::new(hamlet());
        let stop = session.world().now() + Span::DAY * 2;
        session.skip_to(Some(stop + Span::YEAR));
        play_until(&mut session, stop);
        assert_eq!(session.world().now(), stop);
    }

    #[test]
    fn a_command_during_a_skip_is_made_in_the_town_on_screen_and_is_not_lost() {
        let mut unwatched = hamlet();
        let mut session = Session::new(unwatched.clone());
        let end = unwatched.now() + Span::MONTH * 2;
        session.skip_to(Some(end));
        // One frame sets the worker off, and it gets ahead while the next is waited for.
        session.update(0.1, false, |_: &World| false);
        sleep(Duration::from_millis(50));
        unwatched.advance(session.world().now() - unwatched.now());
        unwatched.execute(&Command::Tax(17)).unwrap();
        session.execute(&Command::Tax(17)).unwrap();
        play_until(&mut session, end);
        assert_eq!(session.world().hash(), hash_at(unwatched, end));
    }
}
