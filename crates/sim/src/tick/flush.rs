//! How a tick or a command ends: with the queue empty, and everyone's plans up to date.

use std::mem;
use std::sync::Arc;

use crate::World;
use crate::systems::business::ownership;
use crate::systems::daily_life::{gatherings, profiles, shops, turns, venues};
use crate::systems::events::{happenings, schedule};
use crate::systems::minds::{goals, memories};

impl World {
    pub(crate) fn flush(&mut self) {
        self.answer_triggers();
        while let Some(ownerless) = self.queue.ownerless.pop_front() {
            self.run(|town| ownership::hand_over(town, ownerless));
            self.answer_triggers();
        }
        self.queue.happened.clear();
        let entries = mem::take(&mut self.queue.unremembered);
        self.run(|town| memories::remember(town, &entries));

        let people = mem::take(&mut self.queue.dirty_people);
        let households = mem::take(&mut self.queue.dirty_households);
        let moved = self.run(|town| profiles::update_dirty(town, &people, households));
        self.run(|town| shops::choose(town, &moved));
        self.run(turns::resettle);
        self.run(|town| schedule::replan(town, &people));
    }

    /// Flushes after a change to a great many people, where the events that follow one trigger must
    /// not exclude those that follow another.
    pub(crate) fn flush_one_by_one(&mut self) {
        for trigger in mem::take(&mut self.queue.triggers) {
            self.queue.triggers.push_back(trigger);
            self.answer_triggers();
            self.queue.happened.clear();
        }
        self.flush();
    }

    pub(super) fn answer_triggers(&mut self) {
        while let Some(trigger) = self.queue.triggers.pop_front() {
            if self.households().is_resident(trigger.subject) {
                let content = Arc::clone(&self.content);
                for event in content.events.events_triggered_by(trigger.trigger) {
                    self.run(|town| happenings::try_trigger(town, event, trigger));
                }
            }
            if self.households().is_resident(trigger.subject) {
                self.run(|town| goals::heed(town, trigger));
                self.run(|town| gatherings::honour(town, trigger));
            }
        }
    }

    /// Does for the whole town what a flush does for the dirty. It is for the changes that touch
    /// many people with no entry about them.
    pub(crate) fn refresh_daily_life(&mut self) {
        self.run_each(self.businesses().open_ids(), venues::open);
        let households = Vec::from_iter(self.households().iter().map(|(id, _)| id));
        self.run(|town| profiles::update(town, &households));
        self.run(|town| shops::choose(town, &households));
        self.run(turns::resettle);
    }
}
