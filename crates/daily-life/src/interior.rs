//! The insides of buildings.
//!
//! Every layout has a small stock of furnished plans, drawn up when first asked for, and a
//! building's key picks one. Only the plans that have been changed are stored.

mod cell;
mod drafting;
mod edit;
mod extending;
mod furnishings;
mod layout;
mod object;
mod placing;
mod plan;
mod refurnishing;
mod removals;
mod room;

use std::collections::BTreeMap;

use kinstead_foundation::{BuildingId, Minute, Shared, Span};
use kinstead_records::{self as records, Persist};

pub use self::cell::{Cell, Cells, Edge, Facing};
pub use self::edit::{EditError, InteriorEdit};
pub use self::extending::{HomeLevel, Improvement};
pub use self::furnishings::InteriorContent;
pub use self::object::{Finish, NeighbourhoodWealth, ObjectKind, ObjectPart};
pub use self::plan::{FloorPlan, Flooring, PAINTS, Partition, PlacedObject, Surface};
pub use self::room::RoomKind;

/// How many changes can be taken back.
const UNDO_DEPTH: usize = 50;

/// A workplace, or one dwelling of a home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Persist)]
pub struct Interior {
    pub building: BuildingId,
    /// The number of the dwelling within the building, from 0. A house has only the one, and the highest
    /// numbers stand for its other [levels](HomeLevel).
    pub dwelling: u8,
}

impl Interior {
    /// Another level of the same house.
    pub fn on(self, level: HomeLevel) -> Self {
        let ground = if self.level() == HomeLevel::Ground { self.dwelling } else { 0 };
        Self { dwelling: [ground, u8::MAX - 1, u8::MAX][level as usize], ..self }
    }

    pub fn level(self) -> HomeLevel {
        match u8::MAX - self.dwelling {
            0 => HomeLevel::Garden,
            1 => HomeLevel::Upstairs,
            _ => HomeLevel::Ground,
        }
    }
}

/// The plans that have been changed. Each change has a `Receipt`, by which it is refunded.
#[derive(Clone, Debug)]
pub struct Interiors<Receipt> {
    changed: BTreeMap<Interior, Shared<FloorPlan>>,
    /// The changes that can be undone, latest last.
    changes: Vec<Change<Receipt>>,
}

#[derive(Clone, Debug)]
struct Change<Receipt> {
    /// The ground floor of the home.
    interior: Interior,
    made: Minute,
    /// Each level that it changed, as it was.
    before: Vec<(Interior, Option<Shared<FloorPlan>>)>,
    receipt: Receipt,
}

impl<Receipt> Interiors<Receipt> {
    pub fn changed(&self, interior: Interior) -> Option<&FloorPlan> {
        self.changed.get(&interior).map(|plan| &**plan)
    }

    pub fn all_changed(&self) -> impl Iterator<Item = (Interior, &FloorPlan)> {
        self.changed.iter().map(|(interior, plan)| (*interior, &**plan))
    }

    /// Puts in new plans for some levels of a home, which can be undone until midnight.
    pub fn change(
        &mut self,
        interior: Interior,
        plans: Vec<(HomeLevel, FloorPlan)>,
        receipt: Receipt,
        now: Minute,
    ) {
        self.changes.retain(|change| change.is_fresh(now));
        self.changes.drain(..(self.changes.len() + 1).saturating_sub(UNDO_DEPTH));
        let levels = plans.into_iter().map(|(level, plan)| (interior.on(level), Shared::new(plan)));
        let before = levels.map(|(it, plan)| (it, self.changed.insert(it, plan))).collect();
        self.changes.push(Change { interior, made: now, before, receipt });
    }

    /// Puts in a new plan for good.
    pub fn replace(&mut self, interior: Interior, plan: FloorPlan) {
        self.restore(interior);
        self.changed.insert(interior, Shared::new(plan));
    }

    /// Forgets every change to one interior.
    pub fn restore(&mut self, interior: Interior) {
        self.changed.remove(&interior);
        self.make_final(interior);
    }

    /// Puts every change to a home beyond undoing.
    pub fn make_final(&mut self, interior: Interior) {
        self.changes.retain(|change| change.interior != interior.on(HomeLevel::Ground));
    }

    /// The receipt for what [`undo`](Self::undo) would take back.
    pub fn last_change(&self, interior: Interior, now: Minute) -> Option<&Receipt> {
        let latest = self.changes.iter().rfind(|change| change.interior == interior)?;
        latest.is_fresh(now).then_some(&latest.receipt)
    }

    pub fn undo(&mut self, interior: Interior) {
        let Some(at) = self.changes.iter().rposition(|it| it.interior == interior) else { return };
        for (level, plan) in self.changes.remove(at).before {
            match plan {
                Some(plan) => self.changed.insert(level, plan),
                None => self.changed.remove(&level),
            };
        }
    }
}

impl<Receipt> Change<Receipt> {
    /// Shops take things back only on the day that they were bought.
    fn is_fresh(&self, now: Minute) -> bool {
        self.made.count(Span::DAY) == now.count(Span::DAY)
    }
}

impl<Receipt> Default for Interiors<Receipt> {
    fn default() -> Self {
        Self { changed: BTreeMap::new(), changes: Vec::new() }
    }
}

impl<Receipt: Persist<records::Receipt>> Persist<records::Interiors> for Interiors<Receipt> {
    fn to_record(&self) -> records::Interiors {
        let changes = self.changes.iter().map(|change| records::Change {
            interior: change.interior.to_record(),
            made: change.made.to_record(),
            before: change.before.to_record(),
            receipt: change.receipt.to_record(),
        });
        records::Interiors { changed: self.changed.to_record(), changes: changes.collect() }
    }

    fn from_record(record: records::Interiors) -> Self {
        let changes = record.changes.into_iter().map(|change| Change {
            interior: Persist::from_record(change.interior),
            made: Persist::from_record(change.made),
            before: Persist::from_record(change.before),
            receipt: Persist::from_record(change.receipt),
        });
        Self { changed: Persist::from_record(record.changed), changes: changes.collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOME: Interior = Interior { building: BuildingId(0), dwelling: 0 };

    fn plan(across: i8) -> FloorPlan {
        FloorPlan::new([across, 4], Cell::CORNER, Vec::new())
    }

    #[test]
    fn changes_are_undone_latest_first_and_back_to_the_stock_plan() {
        let mut interiors = Interiors::default();
        interiors.change(HOME, vec![(HomeLevel::Ground, plan(4))], (), Minute(0));
        interiors.change(HOME, vec![(HomeLevel::Ground, plan(5))], (), Minute(1));
        interiors.undo(HOME);
        assert_eq!(interiors.changed(HOME), Some(&plan(4)));
        interiors.undo(HOME);
        assert_eq!(interiors.changed(HOME), None);
    }

    #[test]
    fn a_receipt_is_good_until_midnight() {
        let mut interiors = Interiors::default();
        let midnight = Minute(0) + Span::DAY;
        interiors.change(HOME, vec![(HomeLevel::Ground, plan(4))], "sofa", midnight - Span::HOUR);
        assert_eq!(interiors.last_change(HOME, midnight - Span::MINUTE), Some(&"sofa"));
        assert_eq!(interiors.last_change(HOME, midnight), None);
    }
}
