//! What marrying and parting mean for where people live.

use kinstead_foundation::{PersonId, Seq};

use super::Destination;
use crate::World;

impl World {
    pub(super) fn wed(&mut self, couple: [PersonId; 2], cause: Seq) {
        self.people.marry(couple[0], self.now(), cause);
        self.census.this_month.marriages += 1;
        if !self.households.live_together(couple[0], couple[1]) {
            self.set_up_home(couple, cause);
        }
    }

    /// One joins the other's own home. If neither has one they take an empty dwelling, and failing
    /// that they squeeze in with the family of one of them.
    pub(super) fn set_up_home(&mut self, couple: [PersonId; 2], cause: Seq) {
        let [host, guest] = self.custody().host_and_guest(couple);
        if !self.custody().has_own_home(host)
            && let Some(dwelling) = self.find_dwelling(host)
        {
            self.relocate(
                &self.custody().with_wards(host),
                Destination::Dwelling(dwelling),
                [cause],
            );
        }
        self.relocate(&self.custody().with_wards(guest), Destination::With(host), [cause]);
    }

    pub(super) fn separate(&mut self, couple: [PersonId; 2], cause: Seq) {
        self.census.this_month.divorces += u32::from(self.people.spouse(couple[0]).is_some());
        self.end_union(couple);
        if self.households.live_together(couple[0], couple[1]) {
            self.turn_out(&self.custody().with_wards(self.custody().leaver(couple)), cause);
        }
    }

    pub(super) fn end_union(&mut self, couple: [PersonId; 2]) {
        self.people.part(couple[0], self.now());
        couple.into_iter().for_each(|partner| self.end_couple_states(partner));
    }

    pub(super) fn end_couple_states(&mut self, partner: PersonId) {
        self.states.end(partner, |state| self.content.catalogue.states[state].of_couple);
        self.stir(partner);
    }
}
