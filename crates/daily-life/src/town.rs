//! What everyday life asks of the rest of the town, and tells it at the ends of steps.

use kinstead_foundation::{BuildingId, BusinessId, Cents, GoodId, Key, Minute, PersonId, SkillId};
use kinstead_records::Persist;

use crate::{DutyKind, Journey, Mode};

/// Where a good is paid for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Till {
    pub good: GoodId,
    /// None for an order from out of town.
    pub seller: Option<BusinessId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sky {
    Fair,
    Rain,
    Snow,
    Fog,
}

/// What everyday life asks about the world.
pub trait Town {
    /// For someone who sets out now, and has a `motor` to drive or not. None if no road joins the two.
    fn journey(&self, ends: [BuildingId; 2], motor: Option<Mode>, now: Minute) -> Option<Journey>;
    /// Between a door and anywhere out of town, either way.
    fn way_out_of_town(&self, door: Option<BuildingId>, motor: Option<Mode>) -> Journey;
    /// Whether nothing can be delivered to a home, or with none to the homeless.
    fn is_cut_off(&self, home: Option<BuildingId>) -> bool;
    fn sky(&self, now: Minute) -> Sky;
    /// A relative or a neighbour whom someone might call on.
    fn someone_near(&self, person: PersonId, chance: Key) -> Option<PersonId>;
    fn may_flirt(&self, pair: [PersonId; 2], now: Minute) -> bool;
    /// What some people have to spend between them.
    fn savings(&self, people: &[PersonId]) -> Cents;
}

/// Where other systems attach.
pub trait TownHooks: Town {
    /// Someone has come in at a business's door as a visitor.
    fn enter(&mut self, business: BusinessId);
    /// The payers hold at least the bill between them.
    fn pay(&mut self, payers: &[PersonId], bill: Cents, till: Till);
    /// Someone has put in a day's worth of practice.
    fn practise(&mut self, person: PersonId, skill: SkillId);
    /// A duty is over. They may have been there, yet too low to have `learnt` from it.
    fn close_duty(&mut self, person: PersonId, kind: DutyKind, attended: bool, learnt: bool);
}
