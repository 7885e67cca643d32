//! Building by the stroke, which can be undone and redone until time moves on.
//!
//! Undoing is no act of its own. It puts back a snapshot, so the town, its log and its journal are
//! exactly as if the stroke had never been made.

use std::collections::VecDeque;

use kinstead_sim::{Command, Estimate, Minute, Quote, Refusal, World};

/// How many strokes can be undone.
const DEPTH: usize = 50;

/// The strokes of the present minute, as snapshots of the town between them.
#[derive(Debug, Default)]
pub struct UndoStack {
    earlier: VecDeque<World>,
    later: Vec<World>,
    /// The town's minute and number of acts after the last stroke, undo or redo. Once either has
    /// moved on, the snapshots are stale.
    as_of: Option<(Minute, usize)>,
}

impl UndoStack {
    /// Carries out as much of a stroke as its [estimate](World::estimate) says, and returns that.
    pub fn build(&mut self, world: &mut World, stroke: &[Command]) -> Result<Quote, Refusal> {
        let Estimate { possible, quote } = world.estimate(stroke)?;
        self.clear_if_stale(world);
        self.later.clear();
        if self.earlier.len() == DEPTH {
            self.earlier.pop_front();
        }
        self.earlier.push_back(world.clone());
        for command in &possible {
            // A town may need fewer of something than a stroke asks for, and refuses the rest.
            _ = world.execute(command);
        }
        self.as_of = Some(position(world));
        Ok(quote)
    }

    pub fn can_undo(&self, world: &World) -> bool {
        self.as_of == Some(position(world)) && !self.earlier.is_empty()
    }

    pub fn can_redo(&self, world: &World) -> bool {
        self.as_of == Some(position(world)) && !self.later.is_empty()
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self, world: &mut World) -> bool {
        self.clear_if_stale(world);
        let Some(snapshot) = self.earlier.pop_back() else { return false };
        self.later.push(world.clone());
        self.go_to(snapshot, world);
        true
    }

    /// Returns whether there was anything to redo.
    pub fn redo(&mut self, world: &mut World) -> bool {
        self.clear_if_stale(world);
        let Some(snapshot) = self.later.pop() else { return false };
        self.earlier.push_back(world.clone());
        self.go_to(snapshot, world);
        true
    }

    /// Frees the snapshots that can no longer be gone back to.
    pub fn clear_if_stale(&mut self, world: &World) {
        if self.as_of != Some(position(world)) {
            *self = Self::default();
        }
    }

    fn go_to(&mut self, snapshot: World, world: &mut World) {
        world.restore(snapshot);
        self.as_of = Some(position(world));
    }
}

fn position(world: &World) -> (Minute, usize) {
    (world.now(), world.journal().len())
}
