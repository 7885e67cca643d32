//! A household's usual shops, and the money that it sets aside for them.

use kinstead_foundation::{BusinessId, Cents, GoodId, Key, Span};

use super::{House, HouseholdState};
use crate::action::Setting;
use crate::action_set::ActionSet;
use crate::venues::Venues;
use crate::{Action, ActionFailure, DailyContent, ErrandTarget, Motive, PointOfSale};
use crate::{Spending, TownQueries};

/// Where a household goes for something this month.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UsualShop {
    pub business: BusinessId,
    pub travel_time: Span,
}

/// An intention to spend. The money stays in the household's accounts.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Envelope {
    pub(super) usual_shop: Option<BusinessId>,
    pub(super) cents: i32,
    pub(super) months_unspent: u8,
}

impl HouseholdState {
    /// Returns the household's usual shop for one of [`DailyContent::counters`].
    pub fn usual_shop(&self, counter: usize) -> Option<BusinessId> {
        self.house.usual_shop(counter)
    }

    /// Where the household would pay for a good.
    pub fn point_of_sale(&self, content: &DailyContent, good: GoodId) -> PointOfSale {
        let counter = content.counters.iter().position(|it| *it == ErrandTarget::Good(good));
        PointOfSale { good, seller: counter.and_then(|at| self.usual_shop(at)) }
    }

    /// Returns the total in the household's envelopes.
    pub fn set_aside(&self) -> Cents {
        self.house.envelopes.iter().map(Envelope::sum).sum()
    }

    /// Empties, at the end of a month, the envelopes that have no usual shop or have lain too long,
    /// and has what was in each spent out of town.
    pub fn spend_out_of_town(
        &mut self,
        content: &DailyContent,
        mut spend: impl FnMut(GoodId, Cents),
    ) {
        let patience = content.rules.housekeeping.months_to_spend_out_of_town.0 as u8;
        let envelopes = &mut *self.house.envelopes;
        for (at, good) in content.counter_goods() {
            let envelope = &mut envelopes[at];
            let sum = envelope.sum();
            envelope.months_unspent += u8::from(sum >= content.tables.dearest[at]);
            if envelope.usual_shop.is_none() || envelope.months_unspent > patience {
                envelope.cents = 0;
                envelope.months_unspent = 0;
                spend(good, sum);
            }
        }
    }

    /// Adds a month's `allowance` to each envelope, after emptying them unless the household
    /// `keeps` what it had set aside.
    pub fn add_allowances(
        &mut self,
        content: &DailyContent,
        keeps: bool,
        allowance: impl Fn(GoodId) -> Cents,
    ) {
        for (at, good) in content.counter_goods() {
            let kept = self.house.envelopes[at].sum() * keeps.into();
            self.house.fill(content, at, kept + allowance(good));
        }
    }

    /// Starts each envelope part of the way to its next purchase, as an old household's would be.
    pub fn begin_budget(
        &mut self,
        content: &DailyContent,
        chance: Key,
        allowance: impl Fn(GoodId) -> Cents,
    ) {
        for (at, good) in content.counter_goods() {
            let fresh = allowance(good);
            let saved = (content.tables.dearest[at] + fresh.share(1, 2))
                .scaled(chance.with(at as i64).fraction());
            self.house.fill(content, at, if fresh > Cents::ZERO { fresh + saved } else { fresh });
        }
    }
}

impl House {
    pub(crate) fn usual_shop(&self, counter: usize) -> Option<BusinessId> {
        self.envelopes[counter].usual_shop
    }

    /// Records the usual shop for each counter, and what can be done there.
    pub(crate) fn set_usual_shops(
        &mut self,
        content: &DailyContent,
        venues: &Venues,
        shops: &[Option<UsualShop>],
    ) {
        let envelopes = &mut *self.envelopes;
        let mut outings = ActionSet::NONE;
        for (at, (actions, shop)) in content.tables.by_counter.iter().zip(shops).enumerate() {
            let found = shop.and_then(|shop| Some((shop, venues.get(shop.business)?)));
            envelopes[at].usual_shop = found.map(|(shop, _)| shop.business);
            if let Some((shop, venue)) = found {
                self.ways[at] = shop.travel_time.0.min(u8::MAX.into()) as u8;
                outings = outings | *actions & venue.offers;
            }
        }
        self.outings = outings & content.tables.at(Setting::Venue);
    }

    /// Whether there is the food and the money for an action, and for a purchase how much money. Some
    /// of what the ledger shows is `unpaid` bills. Left to themselves, people keep back enough for
    /// food.
    #[inline(always)]
    pub(crate) fn check_affordable(
        &self,
        content: &DailyContent,
        (town, unpaid): (&dyn TownQueries, Cents),
        action: &Action,
        motive: Motive,
    ) -> Result<Cents, ActionFailure> {
        if action.eats & (self.larder == 0) {
            return Err(ActionFailure::NoFood);
        }
        let Some(purchase) = action.buys else { return Ok(Cents::ZERO) };
        if !action.is_outing() && town.is_cut_off(self.building) {
            return Err(ActionFailure::NoRoad);
        }
        let is_careful = motive != Motive::Order && !purchase.is_food();
        let kept = content.rules.housekeeping.kept_for_food.0
            * (self.heads * u16::from(is_careful)).into();
        let spare = town.savings(&self.adults) - unpaid - kept;
        Some(spare).filter(|it| *it >= self.smallest_bill(purchase)).ok_or(ActionFailure::CannotPay)
    }

    /// Makes an action's purchase, which `savings` must cover, and returns the bill.
    pub(crate) fn buy(
        &mut self,
        content: &DailyContent,
        purchase: Spending,
        counter: usize,
        savings: Cents,
    ) -> Cents {
        let envelope = self.envelopes[counter].sum();
        let least = self.smallest_bill(purchase);
        let days = i64::from(purchase.stocks).min(savings.0 / least.0.max(1));
        let bill = envelope.scaled(purchase.share).max(least * days.max(1)).min(savings);
        self.larder = self.larder.saturating_add(self.meals_for(days as u16));
        self.fill(content, counter, (envelope - bill).max(Cents::ZERO));
        self.envelopes[counter].months_unspent = 0;
        bill
    }

    /// The smallest bill for a purchase. A household that is short buys a day's food at a time.
    fn smallest_bill(&self, purchase: Spending) -> Cents {
        purchase.least * if purchase.is_food() { self.heads.into() } else { 1 }
    }

    /// Food is bought whatever is in its envelope.
    fn fill(&mut self, content: &DailyContent, counter: usize, with: Cents) {
        self.envelopes[counter].cents = with.0.min(i32::MAX.into()) as i32;
        self.unfunded = self.unfunded - content.tables.by_counter[counter];
        for (action, least) in &content.tables.prices[counter] {
            self.unfunded = self.unfunded | action.when(with < *least);
        }
    }
}

impl Envelope {
    fn sum(&self) -> Cents {
        Cents(self.cents.into())
    }
}
