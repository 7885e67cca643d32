//! What the player has told people to do.

use kinstead_foundation::{ActionId, PersonId, Span};
use kinstead_records::Persist;

use crate::action::Setting;
use crate::terms::terms;
use crate::{Cell, Days, Failure, Item, Motive, Place, Plan, Repertoire, Town};

/// How many orders can wait for one person.
pub const MOST_ORDERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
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
        self.check_now(repertoire, town, person, order)?;
        let action = &repertoire.actions[order.action];
        if !action.is_done_at_home() || action.uses.is_empty() {
            return Ok(());
        }
        let is_meant = |item: &&Item| {
            action.uses.contains(&item.kind)
                && order.item.is_none_or(|cell| item.cells().contains(cell))
        };
        let fit = plan.into_iter().flat_map(Plan::items).filter(is_meant);
        require(
            fit.map(|it| it.is_reachable).max().ok_or(Failure::NoFurniture)?,
            Failure::OutOfReach,
        )
    }

    /// All of that but the furniture. It is asked again when the order's time comes.
    pub(crate) fn check_now(
        &self,
        repertoire: &Repertoire,
        town: &dyn Town,
        person: PersonId,
        order: Order,
    ) -> Result<(), Failure> {
        let (life, action) =
            (self.life(person).ok_or(Failure::NotForThem)?, &repertoire.actions[order.action]);
        let hearth = &self.hearths[life.household()];
        let is_possible = action.is_done_at_home() || action.is_outing() && life.profile.may_go_out;
        require(is_possible && life.profile.able.contains(order.action), Failure::NotForThem)?;
        require(life.equipped.contains(order.action), Failure::NotCarried)?;
        require(!life.is_small() || life.activity.place == life.home(), Failure::NotAlone)?;
        if action.is_at(Setting::Venue) {
            require(hearth.outings.contains(order.action), Failure::NoVenue)?;
            require(action.is_open_at((self.now.within(Span::DAY).0 / 60) as u8), Failure::Shut)?;
        }
        if action.is_meeting() {
            let other = order.with.filter(|it| *it != person).ok_or(Failure::NobodyThere)?;
            terms(self, repertoire, town, [person, other], order.action)?;
            let (theirs, is_call) = (&self.lives[other], action.is_outing());
            let is_within_reach = theirs.activity.place
                == if is_call { theirs.home() } else { life.home() }
                || !is_call && action.is_at(Setting::Out) && theirs.activity.place != Place::Away;
            require(is_within_reach, Failure::NobodyThere)?;
            require(!theirs.is_asleep(repertoire, self.now), Failure::Asleep)?;
        }
        require(
            action.buys.is_none_or(|it| !it.is_food() || !hearth.is_larder_full()),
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
        if let Some(waiting) = place.checked_sub(1) {
            self.drop_order(person, waiting);
            return;
        }
        if life.activity.motive == Motive::Duty
            && let Some(due) = life.due.as_mut().filter(|due| due.sets_out <= self.now)
        {
            due.sets_out = due.until;
        }
        self.cut_short(person);
    }

    pub(crate) fn drop_order(&mut self, person: PersonId, at: usize) {
        let Some(orders) = self.orders.get_mut(&person).filter(|it| at < it.len()) else { return };
        orders.remove(at);
        if orders.is_empty() {
            self.orders.remove(&person);
            self.lives[person].has_orders = false;
        }
    }

    /// Brings someone's turn forward to the next minute, or to the end of the journey that they are
    /// on.
    pub(crate) fn cut_short(&mut self, person: PersonId) {
        let activity = &mut self.lives[person].activity;
        let soonest = activity.arrives.max(self.now + Span::MINUTE);
        if soonest < activity.ends {
            activity.ends = soonest;
            self.wheel.add(person, soonest);
            // Any small children whom they brought along leave with them.
            for child in self.hearths[self.lives[person].household()].wards.clone() {
                if self.life(child).is_some_and(|it| it.activity.is_in_tow_of(person)) {
                    self.cut_short(child);
                }
            }
        }
    }
}

fn require(holds: bool, otherwise: Failure) -> Result<(), Failure> {
    if holds { Ok(()) } else { Err(otherwise) }
}
