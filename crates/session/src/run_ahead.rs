//! Living a town on a worker, for the speeds and skips that are too fast for a frame.
//!
//! The worker advances a snapshot and hands back a newer one every so often. The town on screen is
//! always the real one. When the player acts or stops, whatever the worker had lived beyond it is
//! dropped, so nothing ever waits for the worker.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use kinstead_sim::{Minute, Span, World};
use parking_lot::Mutex;

use crate::{Job, Progress};

/// Each snapshot makes the worker copy the pages that it next changes, so a larger town hands them
/// back less often. This keeps the copying to about a twentieth of the work.
const INTERVAL_PER_RESIDENT: Duration = Duration::from_micros(15);
const SHORTEST_INTERVAL: Duration = Duration::from_millis(30);

/// What stops time for the player. It is always asked a minute before the played household settles anything.
pub trait Lookout: Send + 'static {
    fn must_stop(&self, world: &World) -> bool;

    /// How often it is asked besides.
    fn stride(&self) -> Span {
        Span::HOUR
    }
}

impl<F: Fn(&World) -> bool + Send + 'static> Lookout for F {
    fn must_stop(&self, world: &World) -> bool {
        self(world)
    }
}

pub(crate) struct RunAhead {
    job: Job<()>,
    requests: Sender<Request>,
    latest: Arc<Mutex<Option<World>>>,
}

enum Request {
    RunUntil(Minute),
    /// Freeing a city's pages takes longer than a frame.
    Free(Box<World>),
}

impl RunAhead {
    /// The worker ends where the `lookout` stops it.
    pub(crate) fn begin(world: &World, lookout: impl Lookout) -> Self {
        let (requests, inbox) = mpsc::channel();
        let latest = Arc::new(Mutex::new(None));
        let outbox = Arc::clone(&latest);
        let world = world.clone();
        let job = Job::spawn(move |progress| work(world, &inbox, &outbox, &lookout, progress));
        Self { job, requests, latest }
    }

    pub(crate) fn run_until(&self, goal: Minute) {
        // A worker that has ended is found out by `collect`.
        _ = self.requests.send(Request::RunUntil(goal));
    }

    /// Brings `world` up to the latest snapshot. Returns the worker, unless it has ended.
    pub(crate) fn collect(self, world: &mut World) -> Option<Self> {
        let has_ended = self.job.is_finished();
        let latest = self.latest.lock().take();
        if let Some(latest) = latest {
            _ = self.requests.send(Request::Free(Box::new(std::mem::replace(world, latest))));
        }
        if has_ended {
            self.job.wait();
            return None;
        }
        Some(self)
    }
}

/// The longest that a worker goes without handing back a snapshot of this town.
pub(crate) fn interval(world: &World) -> Duration {
    (INTERVAL_PER_RESIDENT * world.households().resident_count() as u32).max(SHORTEST_INTERVAL)
}

#[allow(clippy::disallowed_methods, reason = "it decides when the town is shown, not what happens")]
fn work(
    mut world: World,
    inbox: &Receiver<Request>,
    outbox: &Mutex<Option<World>>,
    lookout: &impl Lookout,
    progress: &Progress,
) {
    let mut goal = world.now();
    let mut last_shown = Instant::now();
    while !progress.is_cancelled() {
        let request = if world.now() < goal {
            inbox.try_recv().ok()
        } else {
            let Ok(request) = inbox.recv() else { return };
            Some(request)
        };
        match request {
            Some(Request::RunUntil(minute)) => goal = minute,
            Some(Request::Free(old)) => drop(old),
            None => {
                world.advance_to_question(
                    goal.min(world.now().next(lookout.stride())) - world.now(),
                );
                let stops = lookout.must_stop(&world);
                if stops || world.now() == goal || last_shown.elapsed() >= interval(&world) {
                    let unseen = outbox.lock().replace(world.clone());
                    drop(unseen);
                    last_shown = Instant::now();
                }
                if stops {
                    return;
                }
            }
        }
    }
}
