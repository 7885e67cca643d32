//! Whether an order can be carried out.

use kinstead_foundation::{ActionId, Cents, PersonId, Span};

use super::Order;
use crate::action::{Setting, Situation};
use crate::meeting::Pair;
use crate::turn::would_leave_children_alone;
use crate::{
    ActionFailure, DailyContent, DailyLife, FloorPlan, Location, Motive, PlacedObject,
    ResidentState, Spending, TownQueries,
};

impl DailyLife {
    /// Whether an order could be carried out as things stand, given the `plan` of their home. It
    /// meets the conditions that a choice does, but need not be wanted: the player's word overrides
    /// whim, bedtime and thrift.
    pub fn check_order(
        &self,
        content: &DailyContent,
        town: &dyn TownQueries,
        (person, plan): (PersonId, Option<&FloorPlan>),
        order: Order,
    ) -> Result<(), ActionFailure> {
        // What waiting would not mend is told first.
        let for_now = self.check_now(content, (town, Cents::ZERO), person, order);
        let action = &content.actions[order.action];
        if !action.is_done_at_home()
            || action.uses.is_empty()
            || for_now == Err(ActionFailure::NotForThem)
        {
            return for_now;
        }
        let is_meant = |item: &&PlacedObject| {
            action.uses.contains(&item.kind)
                && order.item.is_none_or(|cell| item.cells().contains(cell))
        };
        let fit = plan.into_iter().flat_map(FloorPlan::items).filter(is_meant);
        let is_reachable = fit.map(|it| it.is_reachable).max().ok_or(ActionFailure::NoFurniture)?;
        require(is_reachable, ActionFailure::OutOfReach)?;
        let has_a_place =
            self.resident(person).is_some_and(|it| it.profile.at_home.contains(order.action));
        require(has_a_place, ActionFailure::NoBed).and(for_now)
    }

    /// Checks all that [`check_order`](Self::check_order) does but the furniture. It runs again when the
    /// order's time comes.
    pub(super) fn check_now(
        &self,
        content: &DailyContent,
        money @ (town, _): (&dyn TownQueries, Cents),
        person: PersonId,
        order: Order,
    ) -> Result<(), ActionFailure> {
        let now = self.now;
        let household = self.household_of(person).ok_or(ActionFailure::NotForThem)?;
        let resident = self.resident(person).ok_or(ActionFailure::NotForThem)?;
        let (action, house) = (&content.actions[order.action], &household.house);
        let rules = &content.rules.housekeeping;
        let is_possible = (action.is_done_at_home()
            || action.is_outing() && resident.profile.may_go_out)
            && content.tables.ordered.contains(order.action)
            && resident.profile.able.contains(order.action);
        require(is_possible, ActionFailure::NotForThem)?;
        require(resident.equipped.contains(order.action), ActionFailure::NotCarried)?;
        require(!resident.is_small() || resident.is_at_home(now), ActionFailure::NotAlone)?;
        require(
            content.tables.by_sky[town.sky() as usize].contains(order.action),
            ActionFailure::WrongWeather,
        )?;
        require(
            !action.is_only_if(Situation::Untidy) || house.is_untidy(rules),
            ActionFailure::NotNeeded,
        )?;
        if action.gathering.is_some() {
            return self.draft_gathering(content, town, person, order.action).map(|_| ());
        } else if let Some(counter) = action.counter.filter(|_| action.is_at(Setting::Venue)) {
            let shop =
                house.usual_shop(counter.into()).filter(|_| house.outings.contains(order.action));
            let shop = shop.ok_or(ActionFailure::NoVenue)?;
            let arrives = now + Span(house.ways[usize::from(counter)].into());
            require(
                action.is_open_at(now) && self.venues.is_serving(shop, arrives),
                ActionFailure::Shut,
            )?;
            let span = [now, arrives + action.duration];
            let is_burdened = would_leave_children_alone(household.members(), resident, span);
            require(
                !is_burdened || !action.is_only_if(Situation::Unburdened),
                ActionFailure::ChildrenCannotBeLeft,
            )?;
        }
        require(action.is_open_at(now), ActionFailure::WrongHour)?;
        if action.is_meeting() {
            let other = order.with.filter(|it| *it != person).and_then(|it| self.resident(it));
            self.check_other(
                town,
                content,
                resident,
                other.ok_or(ActionFailure::NobodyThere)?,
                order.action,
            )?;
        }
        let is_stocked = action.buys.is_some_and(Spending::is_food) && house.is_larder_full(rules);
        require(!is_stocked, ActionFailure::LarderFull)?;
        require(action.serves.is_none() || house.larder > 0, ActionFailure::NoFood)?;
        house.check_affordable(content, money, action, Motive::Order).map(|_| ())
    }

    fn check_other(
        &self,
        town: &dyn TownQueries,
        content: &DailyContent,
        asker: &ResidentState,
        other: &ResidentState,
        id: ActionId,
    ) -> Result<(), ActionFailure> {
        let (action, now) = (&content.actions[id], self.now);
        Pair { content, asker, other, now }.check(town, id)?;
        let (is_call, theirs) = (action.is_outing(), other.activity.location);
        let is_within_reach = match is_call {
            true => theirs == other.home() && theirs != asker.home(),
            false => {
                theirs == asker.home() || action.is_at(Setting::Out) && theirs != Location::Away
            }
        };
        require(is_within_reach, ActionFailure::NobodyThere)?;
        require(!other.is_asleep(content, now), ActionFailure::Asleep)?;
        let is_minded = other.is_small() && theirs != other.home();
        require(!is_minded && !other.is_obeying(content, now), ActionFailure::Busy)
    }
}

fn require(holds: bool, otherwise: ActionFailure) -> Result<(), ActionFailure> {
    if holds { Ok(()) } else { Err(otherwise) }
}
