//! The order of the political day.

use std::ops::Range;

use kinstead_foundation::{Seq, Span};

use crate::systems::civic::{office, treasury};
use crate::systems::politics::{
    campaign, career, count, petitions, promises, protests, staging, word,
};
use crate::{World, agenda};

/// A resident mayor does no more things than this in a day.
const MOST_ACTS: usize = 8;

impl World {
    /// It comes before the town hall's hour, so that a term which is won again never runs out.
    pub(super) fn tick_politics(&mut self) {
        let now = self.now();
        if now.opens(Span::DAY) {
            self.take_in_the_news();
            self.run(office::notice_a_vacancy);
            self.run(staging::close_the_doomed);
            self.apply_construction();
            self.let_the_mayor_act();
            self.settle_requests();
            self.run(petitions::lapse);
            self.run(petitions::gather);
            self.run(campaign::carry_on);
            self.run(career::mark_milestones);
        }
        if now.opens(Span::MONTH) {
            self.run(word::pass_on);
            self.run(campaign::take_poll);
        }
        if now >= self.election_day() {
            self.take_in_the_news();
            self.run(word::pass_on);
            self.run(count::hold_election);
        }
    }

    /// Closes the petitions and the promises that have been met, and the promises whose time is up.
    pub(crate) fn settle_requests(&mut self) {
        self.run(petitions::close_those_met);
        self.run(promises::judge);
    }

    fn take_in_the_news(&mut self) {
        let fresh: Range<Seq> = self.run(word::take_in);
        self.run(|town| campaign::enrol(town, fresh.clone()));
        self.run(|town| protests::take_place(town, fresh));
    }

    fn let_the_mayor_act(&mut self) {
        let Some(mayor) = self.politics().mayor.clone() else { return };
        for _ in 0..MOST_ACTS {
            let Some((command, cause)) = agenda::next_act(self, &mayor) else { break };
            _ = self.govern(Some(mayor.person), &command, Some(cause));
            self.run(treasury::put_tax_in_force);
            self.apply_construction();
        }
    }
}
