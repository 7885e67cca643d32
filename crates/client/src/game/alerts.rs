//! Stopping the clock for a new incident, and for the end of a term.

use kinstead_sim::{IncidentId, Seq, World};

use super::Game;
use crate::art;
use crate::clock::Speed;
use crate::intent::{Leaf, Page, Window};
use crate::sound::Cue;

#[derive(Clone, Copy)]
pub(crate) struct Alerts {
    /// Whether an incident stops the clock. With none, it does while the player is mayor.
    pub(crate) pause: Option<bool>,
    /// The player knows of everything before this entry.
    pub(super) unseen: Seq,
}

impl Alerts {
    pub(super) fn is_due(self, world: &World) -> bool {
        self.has_term_ended(world) || self.incident(world).is_some()
    }

    fn has_term_ended(self, world: &World) -> bool {
        let closing = world.civic().term().and_then(|term| term.closing.as_ref());
        closing.is_some_and(|(_, ended, _)| ended.entry >= self.unseen)
    }

    fn incident(self, world: &World) -> Option<IncidentId> {
        let pauses = self.pause.unwrap_or(world.civic().present_term().is_some());
        let mut fresh = world
            .civic()
            .known()
            .filter(|(_, it)| it.found.is_some_and(|it| it.entry >= self.unseen));
        fresh.next().filter(|_| pauses).map(|(id, _)| id)
    }
}

impl Game {
    pub(super) fn heed_alerts(&mut self) {
        let alerts = self.alerts;
        self.alerts.unseen = self.world.log().next_seq();
        if !alerts.is_due(&self.world) {
            return;
        }
        self.cues.push(Cue::Alert);
        self.skip = None;
        self.set_speed(Speed::Paused);
        self.catch_up();
        if alerts.has_term_ended(&self.world) {
            self.panels.close_inspector();
            self.show(Window::Review);
        } else if let Some(id) = alerts.incident(&self.world) {
            self.panels.close_all();
            self.panels.open(Page::Incident(id, Leaf::Remedies(None)));
            if self.inside.is_none() {
                let scene = kinstead_sim::tile_of(self.world.civic().incident(id).at);
                (self.camera.goal.focus, self.watched) = (art::middle(scene), None);
            }
        }
    }
}
