//! The insides of buildings, and paying for changes to them.

use kinstead_daily_life::{Edit, Interior, Place as Spot, Plan, Quarter, Till};
use kinstead_economy::{Account, Premises, Purpose, Trades};
use kinstead_events::{About, Place};
use kinstead_foundation::{BusinessId, Cents, HouseholdId, Key, ObjectId, PersonId, Seq};
use kinstead_records::Persist;
use kinstead_world_grid::Use;

use crate::{Quote, Refusal, World};

/// What layouts call each [`HomeForm`](crate::HomeForm).
pub const HOME_FORMS: [&str; 4] = ["house", "terrace", "flats", "tower"];

/// What a change cost. With no till it was a sale, to a dealer out of town.
#[derive(Clone, Copy, Debug, Persist)]
pub(crate) struct Receipt {
    household: HouseholdId,
    price: Cents,
    till: Option<Till>,
}

/// A change to a home that has been checked.
pub(crate) struct Remodelling {
    person: PersonId,
    interior: Interior,
    /// None to undo the last.
    plan: Option<Plan>,
    receipt: Receipt,
    bought: Option<ObjectId>,
}

impl World {
    /// The dwelling that someone lives in.
    pub fn interior_of(&self, person: PersonId) -> Option<Interior> {
        let household = self.households.of(person)?;
        Some(Interior { building: household.home?, dwelling: household.dwelling })
    }

    /// The household or the open business that is in an interior.
    pub fn occupant(&self, Interior { building, dwelling }: Interior) -> Option<Spot> {
        let mut households = self.households.living_in(building).iter().copied();
        let household = households.find(|it| self.households[*it].dwelling == dwelling);
        household.map(Spot::Home).or_else(|| self.open_in(building).map(Spot::Business))
    }

    /// None for a building that is gone or shut, and for open ground such as a park.
    pub fn plan(&self, interior: Interior) -> Option<&Plan> {
        let building = Some(&self.map[interior.building]).filter(|it| it.demolished.is_none())?;
        let stock = |kind: &str, key: Key| {
            self.content.daily.furnishings.plan(
                kind,
                Quarter::ALL[building.wealth as usize],
                key.and(Key(self.seed().0)),
            )
        };
        match (building.used_as, self.occupant(interior)) {
            (Use::Home(form), _) => self.interiors.changed(interior).or_else(|| {
                stock(HOME_FORMS[form as usize], building.key().with(interior.dwelling.into()))
            }),
            (_, Some(Spot::Business(id))) => {
                let (business, premises) = (&self.businesses[id], self.blueprint(id).premises);
                stock(self.content.trades.names.name(business.blueprint), business.key)
                    .or_else(|| stock(&fallback_name(premises), business.key))
            }
            _ => None,
        }
    }

    /// What someone's household has to spend: its adults' accounts.
    pub fn funds(&self, person: PersonId) -> Cents {
        self.ledger.savings(&self.custody().adults_with(person))
    }

    /// For new tenants, a landlord puts back a home that was left without something that it needs.
    pub(super) fn make_fit_to_let(&mut self, interior: Interior) {
        if self
            .interiors
            .changed(interior)
            .is_some_and(|plan| !self.content.daily.furnishings.is_complete(plan))
        {
            self.interiors.restore(interior);
        }
    }

    /// One that an incident has shut turns everyone out instead.
    pub(super) fn open_venue(&mut self, id: BusinessId) {
        if self.is_shut(id) {
            return self.days.close(Spot::Business(id));
        }
        let (building, content) = (self.businesses[id].building, &self.content);
        let furniture = content.daily.furnished_by(self.plan(Interior { building, dwelling: 0 }));
        self.days.open(id, building, furniture);
    }

    /// With no `edit`, it is the undoing of the last.
    pub(crate) fn quote_remodelling(
        &self,
        person: PersonId,
        edit: Option<&Edit>,
    ) -> Result<(Quote, Remodelling), Refusal> {
        let (daily, interior) =
            (&self.content.daily, self.interior_of(person).ok_or(Refusal::Homeless)?);
        let before = self.plan(interior).ok_or(Refusal::Homeless)?;
        let household = self.households.id_of(person).ok_or(Refusal::Homeless)?;
        let (mut quote, mut bought) = (Quote::default(), None);
        let (plan, receipt) = if let Some(edit) = edit {
            let (plan, price) = daily.furnishings.edited(before, edit)?;
            bought = plan
                .items()
                .last()
                .map(|item| item.kind)
                .filter(|_| matches!(edit, Edit::Buy { .. }));
            let good =
                bought.map_or(daily.building_work, |kind| daily.furnishings.objects[kind].sold_as);
            let till = self
                .days
                .hearth(household)
                .map(|it| it.till(daily, good))
                .filter(|_| price > Cents::ZERO);
            let cut_off =
                plan.items().iter().filter(|it| !it.is_reachable && !before.items().contains(it));
            quote.cut_off.extend(cut_off.map(|item| item.kind));
            (Some(plan), Receipt { household, price, till })
        } else {
            let last = self.interiors.last_change(interior, self.now());
            let last = last.filter(|it| it.household == household).ok_or(Refusal::NothingToUndo)?;
            (None, Receipt { price: -last.price, ..*last })
        };
        let (price, savings) = (receipt.price, self.funds(person));
        if price > savings {
            return Err(Refusal::BeyondMeans { price, savings });
        }
        Ok((Quote { price, ..quote }, Remodelling { person, interior, plan, receipt, bought }))
    }

    pub(crate) fn remodel(
        &mut self,
        Remodelling { person, interior, plan, receipt, bought }: Remodelling,
    ) -> Seq {
        let (kinds, payers) = (self.content.kinds, self.custody().adults_with(person));
        let Receipt { price, till, .. } = receipt;
        match till {
            Some(Till { good, seller }) => {
                self.markets.sell(&mut self.ledger, &payers, (good, seller), price)
            }
            None if price < Cents::ZERO => {
                self.ledger.receive_jointly(Account::Outside, &payers, -price, Purpose::Shopping)
            }
            None => {
                _ = self.ledger.pay_jointly(&payers, Account::Outside, price, Purpose::Shopping)
            }
        }
        match plan {
            Some(plan) => self.interiors.change(interior, plan, receipt, self.town.now),
            None => self.interiors.undo(interior),
        }
        self.stir(person);
        let entry = match bought {
            Some(kind) => self.act(kinds.furnished, &payers[..1]).about(About::Object(kind)),
            None => self.act(kinds.remodelled, &[]),
        };
        self.record(entry.at(Place::Building(interior.building)).with_sum(price))
    }
}

/// Every word that a layout may be `for`.
pub(crate) fn kinds_of_building(trades: &Trades) -> Vec<String> {
    let businesses = trades.names.iter().map(|(_, name)| name);
    let named = HOME_FORMS.into_iter().chain(businesses).map(str::to_owned);
    named.chain(Premises::ALL.map(fallback_name)).collect()
}

/// "any_shop": the layouts for a business that has none of its own.
fn fallback_name(premises: Premises) -> String {
    format!("any_{premises:?}").to_lowercase()
}
