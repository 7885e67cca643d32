//! What the player has told people to do.

use kinstead_foundation::{ActionId, Minute, PersonId, Span};
use serde::{Deserialize, Serialize};

use crate::action::Setting;
use crate::turn::meeting::terms;
use crate::{Cell, Days, Failure, Motive, Plan, Repertoire, Town};

/// How many orders can wait for one person.
pub const MOST_ORDERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub action: ActionId,
    pub with: Option<PersonId>,
    /// A cell of the piece of furniture to use.
    pub item: Option<Cell>,
}

impl Days {
    /// What waits behind someone's present activity, next first.
    pub fn orders(&self, person: PersonId) -> &[Order] {
        self.orders.get(&person).map_or(&[], |orders| orders)
    }

    /// Whether an order could be carried out as things stand, given the `plan` of their home. The
    /// player's word overrides whim, habit and thrift, but not what is possible.
    pub fn check(
        &self,
        repertoire: &Repertoire,
        town: &dyn Town,
        (person, plan): (PersonId, Option<&Plan>),
        order: Order,
    ) -> Result<(), Failure> {
        let (life, action) =
            (self.life(person).ok_or(Failure::NotForThem)?, &repertoire.actions[order.action]);
        let hearth = &self.hearths[life.household()];
        let require = |holds: bool, failure| if holds { Ok(()) } else { Err(failure) };
        let is_possible = action.is_done_at_home() || action.is_outing() && life.profile.may_go_out;
        require(is_possible && life.profile.able.contains(order.action), Failure::NotForThem)?;
        require(life.equipped.contains(order.action), Failure::NotCarried)?;
        if action.is_done_at_home() && !action.uses.is_empty() {
            let is_meant = |cells: crate::Cells| order.item.is_none_or(|cell| cells.contains(cell));
            let items = plan.into_iter().flat_map(Plan::items);
            let fit = items.filter(|it| action.uses.contains(&it.kind) && is_meant(it.cells()));
            require(
                fit.map(|it| it.is_reachable).max().ok_or(Failure::NoFurniture)?,
                Failure::OutOfReach,
            )?;
        }
        if action.is_at(Setting::Venue) {
            require(hearth.outings.contains(order.action), Failure::NoVenue)?;
            require(action.is_open_at((self.now.within(Span::DAY).0 / 60) as u8), Failure::Shut)?;
        }
        if action.is_meeting() {
            let other = order.with.filter(|it| *it != person).ok_or(Failure::NobodyThere)?;
            terms(self, repertoire, town, [person, other], order.action)?;
        }
        require(
            action.buys.is_none_or(|it| it.stocks == 0 || !hearth.is_larder_full()),
            Failure::LarderFull,
        )?;
        hearth.can_bear(action, Motive::Order, town).map(|_| ())
    }

    /// Queues an order. It cuts short anything but another order.
    pub fn order(&mut self, person: PersonId, order: Order) {
        let Some(life) = self.lives.get_mut(person) else { return };
        life.has_orders = true;
        self.orders.entry(person).or_default().push(order);
        if life.activity.motive != Motive::Order {
            self.cut_short(person);
        }
    }

    /// Drops one place of someone's queue: 0 is what they are doing, and 1 the first order waiting.
    /// Someone who is called off a duty stays off it until the next.
    pub fn cancel(&mut self, person: PersonId, place: usize) {
        let Some(life) = self.lives.get_mut(person) else { return };
        let Some(waiting) = place.checked_sub(1) else {
            if let Some(due) = life.due.as_mut().filter(|due| due.sets_out <= self.now) {
                due.sets_out =
                    if life.activity.motive == Motive::Duty { due.until } else { due.sets_out };
            }
            return self.cut_short(person);
        };
        self.take_order(person, waiting);
    }

    pub(crate) fn take_order(&mut self, person: PersonId, at: usize) -> Option<Order> {
        let orders = self.orders.get_mut(&person).filter(|orders| at < orders.len())?;
        let order = orders.remove(at);
        if orders.is_empty() {
            self.orders.remove(&person);
            self.lives[person].has_orders = false;
        }
        Some(order)
    }

    /// Brings someone's turn forward to the next minute, or to the end of the journey that they are on.
    pub(crate) fn cut_short(&mut self, person: PersonId) {
        let activity = &mut self.lives[person].activity;
        let soonest: Minute = activity.arrives.max(self.now + Span::MINUTE);
        if soonest < activity.ends {
            activity.ends = soonest;
            self.wheel.add(person, soonest);
        }
    }
}
