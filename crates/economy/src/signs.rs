//! The town's fixed stock of advertising: who holds each sign, and what its views bring them.

use std::collections::BTreeMap;

use kinstead_foundation::data::{Count, Dollars, Number, Share};
use kinstead_foundation::{BuildingId, BusinessId, Cents, Curve, Key, Minute, Span};
use kinstead_records::Persist;
use serde::Deserialize;
use strum::{EnumCount, IntoStaticStr, VariantArray};

use crate::Business;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist, EnumCount, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[persist(as = Medium)]
pub enum SignKind {
    Screen,
    Billboard,
    Storefront,
    /// The sponsorship of one fare in each of the taxi's shifts.
    #[strum(serialize = "sponsored fare")]
    Fare,
}

#[derive(Clone, Debug, PartialEq, Persist)]
pub struct Sign {
    pub medium: SignKind,
    /// The building that the sign is on. A sponsored fare has none.
    pub at: Option<BuildingId>,
    pub holder: SignHolder,
    /// The number of times that the sign was seen last month.
    pub views: u32,
    /// How often the taxi has brought it views this month.
    visits: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Persist)]
#[persist(as = Holder)]
pub enum SignHolder {
    Nobody,
    Tenant {
        business: BusinessId,
        until: Minute,
    },
    /// The player holds the sign, and has written this on it.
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
pub struct SignRules {
    full_from: Number<1, 1_000_000>,
    screens: SignSupply,
    billboards: SignSupply,
    storefronts: SignSupply,
    fares: SignSupply,
    months_of_a_lease: Number<1, 120>,
    chance_of_letting: Share,
    most_per_business: Count<1, 100>,
    passers_by: u16,
    passings_a_commuter: u8,
    views_by_taxi: u16,
    custom: Curve,
    pub pay_for_watching: Dollars,
    pub price_of_a_storefront: Dollars,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct SignSupply {
    stock: u8,
    rent: Dollars,
    noticed: Share,
}

impl SignKind {
    pub const ALL: [Self; Self::COUNT] =
        *Self::VARIANTS.as_array().expect("the count is of the variants");

    pub fn label(self) -> &'static str {
        self.into()
    }
}

impl Sign {
    pub fn tenant(&self) -> Option<BusinessId> {
        if let SignHolder::Tenant { business, .. } = self.holder { Some(business) } else { None }
    }
}

impl SignRules {
    /// Returns a month's rent for one sign.
    pub fn rent(&self, medium: SignKind) -> Cents {
        self.of(medium).rent.0
    }

    fn of(&self, medium: SignKind) -> SignSupply {
        match medium {
            SignKind::Screen => self.screens,
            SignKind::Billboard => self.billboards,
            SignKind::Storefront => self.storefronts,
            SignKind::Fare => self.fares,
        }
    }
}

impl Signs {
    pub fn all(&self) -> &[Sign] {
        &self.all
    }

    pub fn of(&self, medium: SignKind) -> impl Iterator<Item = &Sign> + Clone {
        self.all.iter().filter(move |it| it.medium == medium)
    }

    pub fn at(&self, building: BuildingId) -> Option<&Sign> {
        self.all.iter().find(|it| it.at == Some(building))
    }

    pub fn held_by(&self, business: BusinessId) -> impl Iterator<Item = &Sign> {
        self.all.iter().filter(move |it| it.tenant() == Some(business))
    }

    /// How many times its usual custom a business draws this month.
    pub fn sales_multiplier(&self, business: BusinessId) -> f32 {
        self.lifts.get(&business).copied().unwrap_or(1.0)
    }

    /// Returns how many more signs of a kind a town with this many `residents` should have.
    pub fn shortfall(&self, rules: &SignRules, medium: SignKind, residents: usize) -> usize {
        let share = (residents as f32 / rules.full_from.0).min(1.0);
        let stock = (f32::from(rules.of(medium).stock) * share).round() as usize;
        stock.saturating_sub(self.of(medium).count())
    }

    pub fn add(&mut self, medium: SignKind, at: Option<BuildingId>) {
        self.all.push(Sign { medium, at, holder: SignHolder::Nobody, views: 0, visits: 0 });
    }

    pub fn remove_at(&mut self, is_gone: impl Fn(BuildingId) -> bool) {
        self.all.retain(|it| !it.at.is_some_and(&is_gone));
    }

    /// Gives the player the sign at a building for good, whoever had it.
    pub fn give_to_player(&mut self, building: BuildingId, words: String) {
        if let Some(sign) = self.all.iter_mut().find(|it| it.at == Some(building)) {
            sign.holder = SignHolder::Player(words);
        }
    }

    /// Counts a visit by the taxi to the first sign that fits.
    pub fn visit(&mut self, fits: impl Fn(&Sign) -> bool) {
        if let Some(sign) = self.all.iter_mut().find(|it| fits(it)) {
            sign.visits += 1;
        }
    }

    /// Closes the month, given how many commuters drive past each building.
    pub fn count_views(&mut self, rules: &SignRules, commuters: impl Fn(BuildingId) -> u16) {
        let mut views = BTreeMap::<BusinessId, f32>::new();
        for sign in &mut self.all {
            let driving =
                u32::from(sign.at.map_or(0, &commuters)) * u32::from(rules.passings_a_commuter);
            let passing = (u32::from(rules.passers_by) + driving) as f32;
            let by_taxi =
                std::mem::take(&mut sign.visits).saturating_mul(rules.views_by_taxi.into());
            sign.views = by_taxi.saturating_add((passing * rules.of(sign.medium).noticed.0) as u32);
            if let Some(tenant) = sign.tenant() {
                *views.entry(tenant).or_default() += sign.views as f32;
            }
        }
        self.lifts = views.into_iter().map(|(id, views)| (id, rules.custom.at(views))).collect();
    }

    /// Ends the leases that have run out, and lets empty signs to those of the open `sellers` who
    /// are not losing money. The less busy one is, the more it wants a sign.
    pub fn renew_leases(
        &mut self,
        rules: &SignRules,
        sellers: &[(BusinessId, &Business)],
        (now, chance): (Minute, Key),
    ) {
        for sign in &mut self.all {
            if let SignHolder::Tenant { business, until } = sign.holder
                && (until <= now || sellers.iter().all(|(id, _)| *id != business))
            {
                sign.holder = SignHolder::Nobody;
            }
        }
        for place in 0..self.all.len() {
            let chance = chance.with(place as i64);
            if self.all[place].holder != SignHolder::Nobody
                || chance.fraction() >= rules.chance_of_letting.0
            {
                continue;
            }
            let bidders = sellers.iter().filter(|(id, it)| {
                it.streak >= 0 && self.held_by(*id).count() < rules.most_per_business.0
            });
            let bid = |it: &Business| it.key.and(chance).fraction() * (1.2 - it.last_month().busy);
            if let Some((business, _)) = bidders.max_by(|a, b| bid(a.1).total_cmp(&bid(b.1))) {
                let until = now + Span::MONTH * rules.months_of_a_lease.0 as i64;
                self.all[place].holder = SignHolder::Tenant { business: *business, until };
            }
        }
    }
}
