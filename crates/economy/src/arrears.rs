//! Who is behind with the rent, and when a landlord's patience ends.

use std::collections::BTreeMap;

use kinstead_foundation::{BuildingId, Cents, HouseholdId, Seq};
use kinstead_records::Persist;

use crate::Terms;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Debt {
    pub owed: Cents,
    /// How many rent days running it has been owed on.
    pub months: u16,
    /// The entry for falling behind.
    pub cause: Seq,
    /// A debt is to one landlord, who writes it off when the household leaves.
    home: BuildingId,
}

/// What a rent day has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// To be logged, and then [`opened`](Arrears::open).
    FellBehind(Cents),
    CaughtUp(Debt),
    Evicted(Debt),
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Arrears(BTreeMap<HouseholdId, Debt>);

impl Arrears {
    pub fn of(&self, household: HouseholdId, home: Option<BuildingId>) -> Option<Debt> {
        self.0.get(&household).copied().filter(|debt| Some(debt.home) == home)
    }

    /// Some may have moved or ended since the last rent day.
    pub fn debtors(&self) -> impl Iterator<Item = HouseholdId> {
        self.0.keys().copied()
    }

    pub fn open(&mut self, household: HouseholdId, home: BuildingId, owed: Cents, cause: Seq) {
        self.0.insert(household, Debt { owed, months: 1, cause, home });
    }

    /// Forgets the debts of households that have moved or ended.
    pub fn write_off_the_departed(&mut self, home_of: impl Fn(HouseholdId) -> Option<BuildingId>) {
        self.0.retain(|household, debt| home_of(*household) == Some(debt.home));
    }

    /// Notes what a household still owes after a rent day.
    pub fn reckon(
        &mut self,
        terms: &Terms,
        household: HouseholdId,
        rent: Cents,
        owed: Cents,
    ) -> Option<Standing> {
        let Some(before) = self.0.remove(&household) else {
            return (owed > Cents::ZERO).then_some(Standing::FellBehind(owed));
        };
        let (debt, rules) =
            (Debt { owed, months: before.months.saturating_add(1), ..before }, &terms.households);
        if owed == Cents::ZERO {
            return Some(Standing::CaughtUp(before));
        }
        if f32::from(debt.months) >= rules.months_to_eviction.0
            && owed > rent.scaled(rules.months_of_rent_forborne.0)
        {
            return Some(Standing::Evicted(debt));
        }
        self.0.insert(household, debt);
        None
    }
}
