//! A place to be, with who is there and what can be done there.

use kinstead_foundation::{BuildingId, BusinessId, HouseholdId, PersonId};
use kinstead_records::Persist;
use smallvec::SmallVec;

use crate::action_set::ActionSet;
use crate::{Plan, Repertoire};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Whereabouts)]
pub enum Place {
    /// For the homeless, wherever they shelter.
    Home(HouseholdId),
    Business(BusinessId),
    /// Off the map.
    Away,
}

/// What a floor's furniture comes to in everyday life.
#[derive(Clone, Copy, Debug)]
pub struct Furniture {
    pub(crate) offers: ActionSet,
    pub(crate) comfort: f32,
}

impl Repertoire {
    /// With no plan, it is open ground.
    pub fn furnished_by(&self, plan: Option<&Plan>) -> Furniture {
        let items = plan.into_iter().flat_map(Plan::items).filter(|item| item.is_reachable);
        let worth = plan.map(|plan| self.furnishings.worth(plan)).unwrap_or_default();
        Furniture {
            offers: items
                .fold(self.menus.unfurnished, |all, item| all | self.menus.by_object[item.kind]),
            comfort: self.rules.mood.comfort.at(worth.as_dollars() as f32),
        }
    }
}

/// Someone's day of birth, and who they are.
pub(crate) type Presence = (i32, PersonId);

#[derive(Clone, Debug, Default, Persist)]
#[persist(as = Premises)]
pub(crate) struct Site {
    pub(crate) building: Option<BuildingId>,
    pub(crate) offers: ActionSet,
    /// Who is there or on the way, oldest first, so that each is listed among their peers.
    pub(crate) present: SmallVec<[Presence; 5]>,
}

impl Site {
    pub(crate) fn admit(&mut self, who: Presence) {
        if let Err(at) = self.present.binary_search(&who) {
            self.present.insert(at, who);
        }
    }

    pub(crate) fn release(&mut self, who: Presence) {
        if let Ok(at) = self.present.binary_search(&who) {
            self.present.remove(at);
        }
    }
}
