//! Events that are said or done face to face, which wait until their two people meet.

use std::mem;
use std::sync::Arc;

use kinstead_events::{Entry, Happening};
use kinstead_foundation::{PersonId, Span};

use crate::World;

/// If they have not met by then, the moment has passed.
const PATIENCE: Span = Span(60 * Span::DAY.0);

impl World {
    pub(super) fn make_tryst(&mut self, entry: Entry) {
        let is_same = |it: &Entry| it.kind == entry.kind && it.people.contains(&entry.people[0]);
        if !self.town.trysts.iter().any(is_same) {
            self.pending.changed.extend(&entry.people[..2]);
            self.town.trysts.push(entry);
        }
    }

    pub(crate) fn keep_trysts(&mut self) {
        let (content, now) = (Arc::clone(&self.content), self.now());
        let mut trysts = mem::take(&mut self.town.trysts);
        let is_over = |it: &mut Entry| {
            now - it.minute > PATIENCE || self.are_together([it.people[0], it.people[1]])
        };
        let over: Vec<Entry> = trysts.extract_if(.., is_over).collect();
        self.town.trysts = trysts;
        for entry in over {
            self.pending.changed.extend(&entry.people[..2]);
            let event = content.catalogue.events().iter().find(|event| event.kind == entry.kind);
            if let Some(event) = event.filter(|it| it.still_suits(&entry.people, self))
                && self.are_together([entry.people[0], entry.people[1]])
            {
                self.carry_out(Happening { event, entry: Entry { minute: now, ..entry } });
                self.answer_prompts();
            }
        }
    }

    /// Whether two people are in one place, awake and off duty.
    pub fn are_together(&self, pair: [PersonId; 2]) -> bool {
        self.days.are_together(&self.content.daily, pair)
    }
}
