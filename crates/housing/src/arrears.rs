//! Who is behind with the rent, and when a landlord's patience ends.

use std::collections::BTreeMap;

use kinstead_foundation::{BuildingId, Cents, HouseholdId, Seq};
use kinstead_records::Persist;

use crate::HousingRules;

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
pub enum ArrearsChange {
    /// The caller logs this, and then has the debt [`opened`](Arrears::open).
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

    /// The households that owed rent on the last rent day. Some may have moved or ended since.
    pub fn debtors(&self) -> impl Iterator<Item = HouseholdId> {
        self.0.keys().copied()
    }

    pub fn open(&mut self, household: HouseholdId, home: BuildingId, owed: Cents, cause: Seq) {
        self.0.insert(household, Debt { owed, months: 1, cause, home });
    }

    pub fn write_off(&mut self, household: HouseholdId) {
        self.0.remove(&household);
    }

    /// Forgets the debts of households that have moved or ended.
    pub fn write_off_the_departed(&mut self, home_of: impl Fn(HouseholdId) -> Option<BuildingId>) {
        self.0.retain(|household, debt| home_of(*household) == Some(debt.home));
    }

    /// Notes what a household still owes after a rent day. Its landlord or lender has `patience` for
    /// so many months.
    pub fn update(
        &mut self,
        rules: &HousingRules,
        household: HouseholdId,
        (rent, patience): (Cents, f32),
        owed: Cents,
    ) -> Option<ArrearsChange> {
        let Some(before) = self.0.remove(&household) else {
            return (owed > Cents::ZERO).then_some(ArrearsChange::FellBehind(owed));
        };
        let debt = Debt { owed, months: before.months.saturating_add(1), ..before };
        if owed == Cents::ZERO {
            return Some(ArrearsChange::CaughtUp(before));
        }
        if f32::from(debt.months) >= patience
            && owed > rent.scaled(rules.rent.months_owed_tolerated)
        {
            return Some(ArrearsChange::Evicted(debt));
        }
        self.0.insert(household, debt);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::example;

    const TENANTS: HouseholdId = HouseholdId(1);
    const HOME: BuildingId = BuildingId(7);
    const RENT: Cents = Cents::dollars(1000);

    /// What each rent day brings for a household that fell behind, and then owes these dollars.
    fn rent_days<const N: usize>(owed: [i64; N]) -> [Option<ArrearsChange>; N] {
        let mut arrears = Arrears::default();
        arrears.open(TENANTS, HOME, RENT, Seq(0));
        owed.map(|owed| arrears.update(&example(), TENANTS, (RENT, 3.0), Cents::dollars(owed)))
    }

    #[test]
    fn eviction_takes_both_enough_months_and_enough_debt() {
        assert!(matches!(rent_days([9000, 9000]), [None, Some(ArrearsChange::Evicted(_))]));
        assert_eq!(rent_days([1500, 1500, 1500]), [None; 3]);
    }

    #[test]
    fn paying_up_ends_the_debt() {
        assert!(matches!(rent_days([0, 0]), [Some(ArrearsChange::CaughtUp(_)), None]));
    }

    #[test]
    fn a_debt_does_not_follow_a_household_to_another_home() {
        let mut arrears = Arrears::default();
        arrears.open(TENANTS, HOME, RENT, Seq(0));
        assert!(arrears.of(TENANTS, Some(HOME)).is_some());
        assert_eq!(arrears.of(TENANTS, Some(BuildingId(8))), None);
    }
}
