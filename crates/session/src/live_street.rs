//! The street beside a town, which must be started afresh whenever time has passed without it.

use kinstead_sim::{Street, Traffic, World};

use crate::Job;

/// Starting the street finds a route for everyone who is out. In a larger town than this, that takes
/// longer than a frame.
const MOST_RESIDENTS_FOR_A_FRAME: usize = 3000;

#[derive(Default)]
pub(crate) enum LiveStreet {
    #[default]
    Stopped,
    Starting(Job<Traffic>),
    Running(Box<Traffic>),
}

impl LiveStreet {
    pub(crate) fn get(&self) -> Option<&Street> {
        if let Self::Running(traffic) = self { Some(&traffic.street) } else { None }
    }

    /// Brings the street up to date with the town, unless a job is still starting it.
    pub(crate) fn sync(&mut self, world: &World) -> Option<&mut Traffic> {
        if world.households().resident_count() <= MOST_RESIDENTS_FOR_A_FRAME {
            return Some(self.sync_now(world));
        }
        *self = match std::mem::take(self) {
            Self::Starting(job) if job.is_finished() => Self::Running(Box::new(job.wait())),
            other => other,
        };
        match self {
            Self::Running(traffic) if traffic.street.minute() == world.now() => {
                Some(self.sync_now(world))
            }
            Self::Starting(_) => None,
            Self::Stopped | Self::Running(_) => {
                let world = world.clone();
                *self = Self::Starting(Job::spawn(move |_| Traffic::new(&world)));
                None
            }
        }
    }

    /// Brings the street up to date, however long that takes.
    pub(crate) fn sync_now(&mut self, world: &World) -> &mut Traffic {
        match self {
            Self::Running(traffic) => {
                traffic.sync(world);
                traffic
            }
            Self::Stopped | Self::Starting(_) => {
                *self = Self::Running(Box::new(Traffic::new(world)));
                self.sync_now(world)
            }
        }
    }
}
