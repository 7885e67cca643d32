//! The order of the town hall's hour.

use std::sync::Arc;

use kinstead_civic::{CivicContext, Onset};

use crate::World;
use crate::systems::civic::{incidents, office, outages, remedies};

impl World {
    pub(super) fn tick_civic(&mut self) {
        let content = Arc::clone(&self.content);
        let hour = self.civic_context_with(&content);
        let first_entry = self.log().next_seq();
        self.run(outages::count_lost_work);
        let onsets = self.run(|town| incidents::roll_onsets(town, hour));
        self.begin_incidents(hour, onsets);
        self.run(|town| incidents::discover(town, hour));
        let cascades = self.run(|town| incidents::roll_cascades(town, hour));
        self.begin_incidents(hour, cascades);
        // A cascade is seen at once.
        self.run(|town| incidents::discover(town, hour));
        self.run(|town| remedies::finish(town, hour));
        if self.log().next_seq() != first_entry {
            self.run(outages::spread);
        }
        self.run(|town| incidents::move_gauges(town, hour));
        self.run(remedies::let_the_council_act);
        self.run(office::check_endings);
    }

    /// An incident may have a twin, which begins once events have followed the harm of the first.
    pub(crate) fn begin_incidents(&mut self, hour: CivicContext, onsets: Vec<Onset>) {
        for onset in onsets {
            let mut next = Some(onset);
            while let Some(onset) = next {
                let begun = self.run(|town| incidents::begin(town, hour, onset));
                next = begun.and_then(|id| self.civic().twin_onset(hour, id));
            }
        }
    }
}
