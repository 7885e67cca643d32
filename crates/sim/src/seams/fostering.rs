//! Keeping the family graph's guardians in step with the log and the households.

use kinstead_events::Entry;
use kinstead_foundation::{HouseholdId, PersonId, Seq};

use crate::World;

impl World {
    /// Logs that a child has come into an adult's care.
    pub(super) fn entrust(&mut self, entry: Entry) -> Seq {
        self.people.foster(entry.people[0], entry.people[1], entry.minute);
        self.record(entry)
    }

    /// Whoever answers for a child with no parent at home becomes their guardian, if none is there.
    pub(super) fn appoint_guardians(&mut self, household: HouseholdId, cause: Seq) {
        let Some(household) = self.households.get(household) else { return };
        let (custody, members) = (self.custody(), &household.members);
        let is_unprovided = |child: &PersonId| {
            !self.people.is_of_age(*child, self.now())
                && !custody.lives_with_parent(*child)
                && !self.people.guardians(*child).iter().any(|it| members.contains(it))
        };
        let children = members.iter().copied().filter(is_unprovided);
        for pair in Vec::from_iter(children.filter_map(|it| Some([it, custody.carer(it)?]))) {
            self.entrust(
                Entry::new(self.now(), self.content.kinds.fostered, &pair).because([cause]),
            );
        }
    }

    pub(super) fn read_guardians_from_the_log(&mut self) {
        let kinds = [self.content.kinds.taken_in, self.content.kinds.fostered];
        for (_, entry) in self.log.since(Seq(0)).filter(|(_, it)| kinds.contains(&it.kind)) {
            if let [ward, adult] = entry.people[..] {
                self.people.foster(ward, adult, entry.minute);
            }
        }
    }
}
