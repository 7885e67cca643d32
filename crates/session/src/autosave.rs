//! Autosaving a town on a worker, and knowing whether it needs it.

use kinstead_sim::{Bookmarks, Identity, Minute, Save};

use crate::{Job, SaveStore, SaveStoreError};

const SECONDS_BETWEEN: f32 = 180.0;

/// One town's autosaves.
pub struct Autosaver {
    /// Each autosave adds to it, and any other save of the town must carry the result.
    identity: Identity,
    job: Option<Job<Result<Identity, SaveStoreError>>>,
    seconds_since: f32,
    /// How far the town had got when it was last stored, if it ever was.
    stored: Option<SavePoint>,
}

/// The minute, the number of acts, and the player's place but for the camera.
type SavePoint = (Minute, usize, Bookmarks);

impl Autosaver {
    /// Begins with a town that has not been stored.
    pub fn new(identity: Identity) -> Self {
        Self { identity, job: None, seconds_since: 0.0, stored: None }
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    pub fn is_writing(&self) -> bool {
        self.job.is_some()
    }

    /// Whether the last attempt to store the town, at whatever moment, has not failed.
    pub fn has_stored(&self) -> bool {
        self.stored.is_some()
    }

    /// Notes that the town is in a file as it is, so that it needs no autosave until it changes.
    pub fn mark_stored(&mut self, save: &Save) {
        self.stored = Some(save_point(save));
    }

    /// Notes a change that the minute and the number of acts do not show, such as an undo.
    pub fn mark_changed(&mut self) {
        self.stored = None;
    }

    /// Makes an autosave due, until one has begun.
    pub fn request(&mut self) {
        self.seconds_since = f32::INFINITY;
    }

    /// Counts a frame's seconds, and returns whether an autosave is due.
    pub fn is_due_after(&mut self, seconds: f32) -> bool {
        self.seconds_since += seconds;
        self.seconds_since > SECONDS_BETWEEN
    }

    /// Does nothing if the town has not changed, or is being written already.
    pub fn begin(&mut self, store: &SaveStore, save: Save) {
        if self.is_writing() {
            return;
        }
        self.seconds_since = 0.0;
        if self.stored != Some(save_point(&save)) {
            self.mark_stored(&save);
            let store = store.clone();
            self.job = Some(Job::spawn(move |_| store.autosave(&save)));
        }
    }

    /// The outcome of an autosave that has just ended.
    pub fn poll(&mut self) -> Option<Result<(), SaveStoreError>> {
        self.job.as_ref().filter(|job| job.is_finished())?;
        self.wait()
    }

    /// Blocks until any autosave has ended, and returns its outcome.
    pub fn wait(&mut self) -> Option<Result<(), SaveStoreError>> {
        let outcome = self.job.take()?.wait().map(|identity| self.identity = identity);
        Some(outcome.inspect_err(|_| self.mark_changed()))
    }
}

fn save_point(Save { world, bookmarks, .. }: &Save) -> SavePoint {
    (world.now(), world.journal().len(), Bookmarks { camera: None, ..bookmarks.clone() })
}
