//! A household's everyday state: its larder, its haunts and the money set aside for them.

mod record;

use kinstead_foundation::{BuildingId, BusinessId, Cents, GoodId, Key, PersonId, Span};
use smallvec::SmallVec;

use crate::action::{Setting, Situation};
use crate::action_set::ActionSet;
use crate::repertoire::MOST_COUNTERS;
use crate::site::Site;
use crate::{
    Action, Counter, Failure, Furniture, MINDED_UNTIL, Motive, Repertoire, Spending, Till, Town,
};

const MEALS_A_DAY: u16 = 3;
/// In days of food: when someone goes shopping, when they send for it, and what a larder holds.
const LOW: u16 = 3;
const BARE: u16 = 1;
const FULL: u16 = 14;
/// No more mouths than this are counted, so that meals fit their sixteen bits.
const MOST_HEADS: usize = 100;
/// For each head.
const KEPT_FOR_FOOD: Cents = Cents::dollars(90);
const UNTIDY_FROM: i16 = 60;
const WORST_MESS: i16 = 150;
/// What could have been spent for so many months, and was not, is spent out of town.
const MONTHS_CARRIED: u8 = 4;

/// Who keeps a house, and where, as the rest of the town says.
#[derive(Clone, Copy, Debug)]
pub struct Housekeeping<'a> {
    pub key: Key,
    pub building: Option<BuildingId>,
    pub furniture: Furniture,
    pub adults: &'a [PersonId],
    /// Everyone, each with their age.
    pub members: &'a [(PersonId, i32)],
}

/// Where a household goes for something this month.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Haunt {
    pub business: BusinessId,
    pub way: Span,
}

/// A household's everyday state. It is laid out as written, so that what every turn reads comes
/// first.
#[derive(Clone, Debug, Default)]
#[repr(C)]
pub struct Hearth {
    pub(crate) site: Site,
    /// In meals.
    pub larder: u16,
    heads: u16,
    mess: i16,
    pub(crate) comfort: f32,
    /// The actions whose haunt can be gone to, and those that an envelope would not cover.
    pub(crate) outings: ActionSet,
    pub(crate) unfunded: ActionSet,
    pub(crate) wards: SmallVec<[PersonId; 2]>,
    pub(crate) adults: SmallVec<[PersonId; 4]>,
    /// Minutes to the haunt for each counter.
    pub(crate) ways: [u8; MOST_COUNTERS],
    /// By counter too. Few turns read them, so they are kept out of the way.
    envelopes: Box<[Envelope; MOST_COUNTERS]>,
}

/// An intention to spend. The money stays in the household's accounts.
#[derive(Clone, Copy, Debug, Default)]
struct Envelope {
    haunt: Option<BusinessId>,
    cents: i32,
    months_unspent: u8,
}

impl Hearth {
    pub fn days_of_food(&self) -> u16 {
        self.larder / self.meals_for(1).max(1)
    }

    pub(crate) fn is_untidy(&self) -> bool {
        self.mess >= UNTIDY_FROM
    }

    /// Where the household goes for one of [`Repertoire::counters`].
    pub fn haunt(&self, counter: usize) -> Option<BusinessId> {
        self.envelopes[counter].haunt
    }

    /// Where the household would pay for a good.
    pub fn till(&self, repertoire: &Repertoire, good: GoodId) -> Till {
        let counter = repertoire.counters.iter().position(|it| *it == Counter::Good(good));
        Till { good, seller: counter.and_then(|at| self.envelopes[at].haunt) }
    }

    /// All that is in its envelopes.
    pub fn set_aside(&self) -> Cents {
        self.envelopes.iter().map(Envelope::sum).sum()
    }

    /// At the end of a month, empties the envelopes that had no haunt or have lain too long, and
    /// has what was in each spent out of town.
    pub fn send_away(&mut self, repertoire: &Repertoire, mut spend: impl FnMut(GoodId, Cents)) {
        for (at, good) in repertoire.counter_goods() {
            let envelope = &mut self.envelopes[at];
            let sum = envelope.sum();
            envelope.months_unspent += u8::from(sum >= dearest(repertoire, at));
            if envelope.haunt.is_none() || envelope.months_unspent > MONTHS_CARRIED {
                (envelope.cents, envelope.months_unspent) = (0, 0);
                spend(good, sum);
            }
        }
    }

    /// Adds a month's `allowance` to each envelope, after emptying them unless the household
    /// `keeps` what it had set aside.
    pub fn budget(
        &mut self,
        repertoire: &Repertoire,
        keeps: bool,
        allowance: impl Fn(GoodId) -> Cents,
    ) {
        for (at, good) in repertoire.counter_goods() {
            self.fill(repertoire, at, self.envelopes[at].sum() * keeps.into() + allowance(good));
        }
    }

    /// Starts each envelope part of the way to its next purchase, as an old household's would be.
    pub fn begin_budget(
        &mut self,
        repertoire: &Repertoire,
        chance: Key,
        allowance: impl Fn(GoodId) -> Cents,
    ) {
        for (at, good) in repertoire.counter_goods() {
            let fresh = allowance(good);
            let saved = (dearest(repertoire, at) + fresh.share(1, 2))
                .scaled(chance.with(at as i64).fraction());
            self.fill(repertoire, at, if fresh > Cents::ZERO { fresh + saved } else { fresh });
        }
    }

    pub(crate) fn keep(&mut self, house: Housekeeping) {
        let is_new = self.heads == 0;
        self.heads = house.members.len().min(MOST_HEADS) as u16;
        if is_new {
            // Up to a week apart, so that new households do not all shop on one day.
            self.larder = self.meals_for(LOW + (house.key.0 % 7) as u16);
        }
        self.adults = house.adults.into();
        let small = house.members.iter().filter(|(_, age)| *age < MINDED_UNTIL.into());
        self.wards = small.map(|(child, _)| *child).collect();
        (self.site.building, self.site.offers) = (house.building, house.furniture.offers);
        self.comfort = house.furniture.comfort;
    }

    /// Takes each counter's haunt, with what can be done there.
    pub(crate) fn frequent(
        &mut self,
        repertoire: &Repertoire,
        mut haunt: impl FnMut(usize) -> Option<(Haunt, ActionSet)>,
    ) {
        self.outings = ActionSet::NONE;
        for (at, actions) in repertoire.menus.by_counter.iter().enumerate() {
            let found = haunt(at);
            self.envelopes[at].haunt = found.map(|(haunt, _)| haunt.business);
            if let Some((haunt, offers)) = found {
                self.ways[at] = haunt.way.0.min(u8::MAX.into()) as u8;
                self.outings =
                    self.outings | *actions & offers & repertoire.menus.at(Setting::Venue);
            }
        }
    }

    /// Which situations hold, a bit for each. Whether it is bedtime is for the caller to add.
    pub(crate) fn situations(&self) -> usize {
        let bit = |situation: Situation, holds: bool| usize::from(holds) << situation as usize;
        bit(Situation::Food, self.larder > 0)
            | bit(Situation::LarderLow, self.larder < self.meals_for(LOW))
            | bit(Situation::LarderBare, self.larder < self.meals_for(BARE))
            | bit(Situation::Untidy, self.is_untidy())
            | bit(Situation::Unburdened, true)
    }

    /// Whether there is the food and the money for an action, and for a purchase how much money.
    /// Left to themselves, people keep back enough for food.
    pub(crate) fn can_bear(
        &self,
        action: &Action,
        motive: Motive,
        town: &dyn Town,
    ) -> Result<Cents, Failure> {
        if action.eats && self.larder == 0 {
            return Err(Failure::NoFood);
        }
        let Some(purchase) = action.buys else { return Ok(Cents::ZERO) };
        if !action.is_outing() && town.is_cut_off(self.site.building) {
            return Err(Failure::NoRoad);
        }
        let is_careful = motive != Motive::Order && !purchase.is_food();
        let spare = town.savings(&self.adults)
            - KEPT_FOR_FOOD * (self.heads * u16::from(is_careful)).into();
        Some(spare).filter(|it| *it >= self.least_bill(purchase)).ok_or(Failure::CannotPay)
    }

    pub(crate) fn is_larder_full(&self) -> bool {
        self.larder >= self.meals_for(FULL)
    }

    /// The smallest bill for a purchase. A household that is short buys a day's food at a time.
    pub(crate) fn least_bill(&self, purchase: Spending) -> Cents {
        purchase.least * if purchase.is_food() { self.heads.into() } else { 1 }
    }

    /// Makes an action's purchase, which `savings` must cover, and returns the bill.
    pub(crate) fn buy(
        &mut self,
        repertoire: &Repertoire,
        purchase: Spending,
        counter: usize,
        savings: Cents,
    ) -> Cents {
        let (envelope, least) = (self.envelopes[counter].sum(), self.least_bill(purchase));
        let days = i64::from(purchase.stocks).min(savings.0 / least.0.max(1));
        let bill = envelope.scaled(purchase.share).max(least * days.max(1)).min(savings);
        self.larder = self.larder.saturating_add(self.meals_for(days as u16));
        self.fill(repertoire, counter, (envelope - bill).max(Cents::ZERO));
        self.envelopes[counter].months_unspent = 0;
        bill
    }

    /// Or with less than none, clears it.
    pub(crate) fn make_mess(&mut self, mess: i16) {
        self.mess = (self.mess + mess).clamp(0, WORST_MESS);
    }

    fn meals_for(&self, days: u16) -> u16 {
        self.heads * MEALS_A_DAY * days
    }

    /// Food is bought whatever is in its envelope.
    fn fill(&mut self, repertoire: &Repertoire, counter: usize, with: Cents) {
        self.envelopes[counter].cents = with.0.min(i32::MAX.into()) as i32;
        self.unfunded = self.unfunded - repertoire.menus.by_counter[counter];
        repertoire.menus.by_counter[counter].for_each(|action| {
            if repertoire.actions[action].buys.is_some_and(|it| !it.is_food() && with < it.least) {
                self.unfunded = self.unfunded | ActionSet::only(action);
            }
        });
    }
}

impl Envelope {
    fn sum(&self) -> Cents {
        Cents(self.cents.into())
    }
}

/// The most that must be in an envelope before all of a counter's actions can be afforded.
fn dearest(repertoire: &Repertoire, counter: usize) -> Cents {
    let mut dearest = Cents::ZERO;
    repertoire.menus.by_counter[counter].for_each(|action| {
        dearest = dearest.max(repertoire.actions[action].buys.map_or(Cents::ZERO, |it| it.least));
    });
    dearest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_larder_runs_low_and_then_bare_before_it_is_empty() {
        let holds = |larder| {
            [Situation::Food, Situation::LarderLow, Situation::LarderBare].map(|it| {
                Hearth { heads: 2, larder, ..Hearth::default() }.situations() >> it as usize & 1
            })
        };
        assert_eq!([18, 17, 5, 0].map(holds), [[1, 0, 0], [1, 1, 0], [1, 1, 1], [0, 1, 1]]);
    }

    #[test]
    fn cleaning_a_clean_house_does_not_keep_it_clean_for_longer() {
        let mut hearth = Hearth::default();
        hearth.make_mess(-100);
        hearth.make_mess(UNTIDY_FROM);
        assert!(hearth.is_untidy());
    }
}
