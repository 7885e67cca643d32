//! The town's fixed stock of advertising: who holds each sign, and what its views bring them.

use std::collections::BTreeMap;

use kinstead_foundation::data::{Dollars, Number, Share};
use kinstead_foundation::{BuildingId, BusinessId, Cents, Curve, Key, Minute, Span};
use kinstead_records::Persist;
use serde::Deserialize;

use crate::Business;

/// No business holds more signs at once.
const MOST_HELD: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Medium {
    Screen,
    Billboard,
    Storefront,
    /// The sponsorship of one fare in each of the taxi's shifts.
    Fare,
}

#[derive(Clone, Debug, PartialEq, Persist)]
pub struct Sign {
    pub medium: Medium,
    /// None for a fare.
    pub at: Option<BuildingId>,
    pub holder: Holder,
    /// Of last month.
    pub views: u32,
    /// How often the taxi has brought it views this month.
    visits: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub enum Holder {
    Nobody,
    Tenant {
        business: BusinessId,
        until: Minute,
    },
    /// With what they have written on it.
    Player(String),
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Signs {
    all: Vec<Sign>,
    /// How many times its usual custom each advertiser draws this month.
    lifts: BTreeMap<BusinessId, f32>,
}

/// The data file explains each figure.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SignTerms {
    full_from: Number<1, 1_000_000>,
    screens: Stock,
    billboards: Stock,
    storefronts: Stock,
    fares: Stock,
    months_of_a_lease: Number<1, 120>,
    chance_of_letting: Share,
    passers_by: u16,
    passings_a_commuter: u8,
    views_by_taxi: u16,
    custom: Curve,
    pub pay_for_watching: Dollars,
    pub price_of_a_storefront: Dollars,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stock {
    stock: u8,
    rent: Dollars,
    noticed: Share,
}

impl Medium {
    pub const ALL: [Self; 4] = [Self::Screen, Self::Billboard, Self::Storefront, Self::Fare];

    pub fn label(self) -> &'static str {
        ["screen", "billboard", "storefront", "sponsored fare"][self as usize]
    }
}

impl Sign {
    pub fn tenant(&self) -> Option<BusinessId> {
        if let Holder::Tenant { business, .. } = self.holder { Some(business) } else { None }
    }
}

impl SignTerms {
    /// For a month.
    pub fn rent(&self, medium: Medium) -> Cents {
        self.of(medium).rent.0
    }

    fn of(&self, medium: Medium) -> Stock {
        [self.screens, self.billboards, self.storefronts, self.fares][medium as usize]
    }
}

impl Signs {
    pub fn all(&self) -> &[Sign] {
        &self.all
    }

    pub fn of(&self, medium: Medium) -> impl Iterator<Item = &Sign> + Clone {
        self.all.iter().filter(move |it| it.medium == medium)
    }

    pub fn at(&self, building: BuildingId) -> Option<&Sign> {
        self.all.iter().find(|it| it.at == Some(building))
    }

    pub fn held_by(&self, business: BusinessId) -> impl Iterator<Item = &Sign> {
        self.all.iter().filter(move |it| it.tenant() == Some(business))
    }

    /// How many times its usual custom a business draws this month.
    pub fn lift(&self, business: BusinessId) -> f32 {
        self.lifts.get(&business).copied().unwrap_or(1.0)
    }

    /// How many more of a kind a town of so many residents should have.
    pub fn wanted(&self, terms: &SignTerms, medium: Medium, residents: usize) -> usize {
        let share = (residents as f32 / terms.full_from.0).min(1.0);
        let stock = (f32::from(terms.of(medium).stock) * share).round() as usize;
        stock.saturating_sub(self.of(medium).count())
    }

    pub fn put_up(&mut self, medium: Medium, at: Option<BuildingId>) {
        self.all.push(Sign { medium, at, holder: Holder::Nobody, views: 0, visits: 0 });
    }

    pub fn take_down(&mut self, is_gone: impl Fn(BuildingId) -> bool) {
        self.all.retain(|it| !it.at.is_some_and(&is_gone));
    }

    /// Gives the player the sign at a building for good, whoever had it.
    pub fn paint(&mut self, building: BuildingId, words: String) {
        if let Some(sign) = self.all.iter_mut().find(|it| it.at == Some(building)) {
            sign.holder = Holder::Player(words);
        }
    }

    /// Counts a visit by the taxi to the first sign that fits.
    pub fn visit(&mut self, fits: impl Fn(&Sign) -> bool) {
        if let Some(sign) = self.all.iter_mut().find(|it| fits(it)) {
            sign.visits += 1;
        }
    }

    /// Closes the month, given how many commuters drive past each building.
    pub fn count_views(&mut self, terms: &SignTerms, commuters: impl Fn(BuildingId) -> u16) {
        let mut views = BTreeMap::<BusinessId, f32>::new();
        for sign in &mut self.all {
            let driving =
                u32::from(sign.at.map_or(0, &commuters)) * u32::from(terms.passings_a_commuter);
            let passing = (u32::from(terms.passers_by) + driving) as f32;
            let by_taxi =
                std::mem::take(&mut sign.visits).saturating_mul(terms.views_by_taxi.into());
            sign.views = by_taxi.saturating_add((passing * terms.of(sign.medium).noticed.0) as u32);
            if let Some(tenant) = sign.tenant() {
                *views.entry(tenant).or_default() += sign.views as f32;
            }
        }
        self.lifts = views.into_iter().map(|(id, views)| (id, terms.custom.at(views))).collect();
    }

    /// Ends the leases that have run out, and lets empty signs to those of the open `sellers` who
    /// are not losing money. The less busy one is, the more it wants a sign.
    pub fn relet(
        &mut self,
        terms: &SignTerms,
        sellers: &[(BusinessId, &Business)],
        (now, chance): (Minute, Key),
    ) {
        for sign in &mut self.all {
            if let Holder::Tenant { business, until } = sign.holder
                && (until <= now || sellers.iter().all(|(id, _)| *id != business))
            {
                sign.holder = Holder::Nobody;
            }
        }
        for place in 0..self.all.len() {
            let chance = chance.with(place as i64);
            if self.all[place].holder != Holder::Nobody
                || chance.fraction() >= terms.chance_of_letting.0
            {
                continue;
            }
            let bidders = sellers
                .iter()
                .filter(|(id, it)| it.streak >= 0 && self.held_by(*id).count() < MOST_HELD);
            let bid = |it: &Business| it.key.and(chance).fraction() * (1.2 - it.last_month().busy);
            if let Some((business, _)) = bidders.max_by(|a, b| bid(a.1).total_cmp(&bid(b.1))) {
                let until = now + Span::MONTH * terms.months_of_a_lease.0 as i64;
                self.all[place].holder = Holder::Tenant { business: *business, until };
            }
        }
    }
}
