//! Logging a household's fall behind with the rent, and where that ends.

use std::cmp::Ordering;

use kinstead_economy::{Debt, Standing};
use kinstead_events::{Entry, Place};
use kinstead_foundation::{HouseholdId, PersonId, Seq, Span};

use super::Destination;
use crate::World;

/// A household has had time to adjust to a loss, a retirement or a move from longer ago than this.
const TIME_TO_ADJUST: Span = Span(3 * Span::YEAR.0);

impl World {
    /// What a household owes its landlord.
    pub fn debt(&self, household: HouseholdId) -> Option<Debt> {
        self.arrears.of(household, self.households.get(household)?.home)
    }

    pub(crate) fn chase_arrears(&mut self, standings: &[(HouseholdId, Standing)]) {
        let (kinds, now) = (self.content.kinds, self.now());
        for (id, standing) in standings.iter().copied() {
            let Some(home) = self.households[id].home else { continue };
            let party = self.custody().with_household(self.households[id].members[0]);
            let adults = self.custody().adults(&party);
            let entry =
                |kind, people: &[PersonId]| Entry::new(now, kind, people).at(Place::Building(home));
            match standing {
                Standing::FellBehind(owed) => {
                    let entry =
                        entry(kinds.fell_behind, &adults).because(self.setbacks(id, &adults));
                    let fell_behind = self.record_for_all(entry.with_sum(owed));
                    self.arrears.open(id, home, owed, fell_behind);
                }
                Standing::CaughtUp(debt) => {
                    let causes = self.hirings_since(&adults, debt.cause).chain([debt.cause]);
                    self.record_for_all(entry(kinds.caught_up, &adults).because(causes));
                }
                Standing::Evicted(Debt { owed, months, cause, .. }) => {
                    let since =
                        self.setbacks(id, &adults).into_iter().filter(|setback| *setback > cause);
                    let entry = entry(kinds.evicted, &party)
                        .because(since.chain([cause]))
                        .with_sum(owed)
                        .counting(months.into());
                    let evicted = self.record_for_all(entry);
                    self.move_party(&party, Destination::Homeless, evicted);
                    self.census.this_month.evictions += 1;
                }
            }
        }
    }

    /// The entries by which any of some people have found work since an earlier one.
    pub(super) fn hirings_since(
        &self,
        people: &[PersonId],
        since: Seq,
    ) -> impl Iterator<Item = Seq> {
        let in_work = people.iter().filter(|it| self.workforce.post(**it).is_some());
        in_work
            .filter_map(|it| Some(self.workforce.last_change(*it)?.1))
            .filter(move |hired| *hired > since)
    }

    /// Why a household is short: its adults' lost jobs, spent benefit and studies, and an adult who
    /// has gone. Failing those, it may have taken a home that it could not afford. A high tax on
    /// its wages counts too.
    fn setbacks(&self, id: HouseholdId, adults: &[PersonId]) -> Vec<Seq> {
        let household = &self.households[id];
        let is_recent = |seq: &Seq| self.now() - self.log[*seq].minute <= TIME_TO_ADJUST;
        let mut causes = Vec::from_iter(household.loss.filter(is_recent));
        for adult in adults.iter().copied().filter(|it| self.workforce.post(*it).is_none()) {
            causes.extend(self.students.of(adult).map(|study| study.cause));
            let left_work = self.workforce.last_change(adult).map(|(_, left_work)| left_work);
            if let Some(left_work) =
                left_work.filter(|it| is_recent(it) || self.is_in_labour_force(adult))
            {
                let mut since = self.log.of(adult).iter().rev().take_while(|seq| **seq > left_work);
                causes.extend(
                    since.find(|seq| self.log[**seq].kind == self.content.kinds.benefit_ran_out),
                );
                causes.push(left_work);
            }
        }
        causes.extend(causes.is_empty().then_some(household.cause).filter(is_recent));
        let earns = adults.iter().any(|adult| self.workforce.post(*adult).is_some());
        causes.extend(self.tax_act(Ordering::Greater).filter(|_| earns));
        causes
    }
}
