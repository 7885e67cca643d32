//! A town that can be advanced and commanded.

use std::ops::Deref;
use std::sync::Arc;

use kinstead_content::Content;
use kinstead_state::State;

use crate::queue::Queue;

/// A [`State`] to read, and the only ways to change it. A clone is a snapshot: it is nearly free,
/// and the two go on independently.
#[derive(Clone, Debug)]
pub struct World {
    pub(crate) state: State,
    /// The state's own content, held apart so that a system can read it while it changes the state.
    pub(crate) content: Arc<Content>,
    pub(crate) queue: Queue,
}

impl World {
    /// Takes up a state that has just been read, whose residents have no plans yet.
    pub(crate) fn resume(state: State) -> Self {
        let mut world = Self::new(state);
        world.flush();
        world
    }

    pub(crate) fn new(state: State) -> Self {
        Self { content: Arc::clone(state.content()), state, queue: Queue::default() }
    }

    /// Goes back to an earlier snapshot. The map's revision still goes up, so that whatever draws
    /// the map notices the change.
    pub fn restore(&mut self, snapshot: Self) {
        let revision = self.map().revision();
        *self = snapshot;
        self.state.edit().map.reset_revision_after(revision);
    }

    /// Frees what a history has written out and no rule will read again. The town goes on just the
    /// same, but can no longer be saved or told.
    pub fn forget_written_past(&mut self) {
        self.state.forget_written_past();
    }
}

impl Deref for World {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}
