//! Rent day, when every household pays the month's bills and sets its budget.

mod remittances;

use std::collections::BTreeMap;

use kinstead_economy::{Basket, Bills, BillsPaid, Incomes, Shoppers};
use kinstead_foundation::{Cents, HouseholdId, PersonId};
use kinstead_housing::{ArrearsChange, Tenure};

use self::remittances::Remittances;
use crate::town::{Town, system};

system!(HouseholdBills changes ledger, markets, daily_life, arrears, loans, census; reads households);

/// What came of every household's paying its bills.
pub(crate) struct RentDay {
    pub(crate) basket: Basket,
    /// What each neighbourhood takes to market.
    pub(crate) shoppers: Vec<Shoppers>,
    pub(crate) arrears: Vec<(HouseholdId, ArrearsChange)>,
    pub(crate) fees_unpaid: Vec<PersonId>,
}

pub(crate) fn pay_all(town: &mut Town<HouseholdBills>) -> RentDay {
    let content = town.content;
    let edit = town.edit();
    edit.arrears.write_off_the_departed(|id| edit.households.get(id)?.home);
    let mut day = RentDay {
        basket: town.basket(),
        shoppers: Vec::new(),
        arrears: Vec::new(),
        fees_unpaid: Vec::new(),
    };
    let mut localities = BTreeMap::<_, Shoppers>::new();
    let mut incomes = Vec::new();
    let mut going_without = 0;
    let mut remittances = Remittances::default();
    for (id, home) in Vec::from_iter(town.households().iter().map(|(id, it)| (id, it.home))) {
        let (adults, heads) = town.adults_and_heads(&town.households()[id].members);
        let bills = town.bills(id, &adults, heads);
        let rent = bills.rent;
        let paid = pay(town, id, bills, &day.basket);
        let patience = match town.tenure(id) {
            Some(Tenure::Own) => content.economy.bank.months_to_foreclosure.0 as f32,
            _ => content.housing.rent.months_to_eviction,
        };
        remittances.pass_on(town, id, &bills, &paid);

        let shoppers = localities.entry(home.map(|it| town.map().locality(it))).or_default();
        shoppers.at = shoppers.at.max(home);
        shoppers.join(&paid.budget);
        if let Some(change) =
            town.edit().arrears.update(&content.housing, id, (rent, patience), paid.arrears)
        {
            day.arrears.push((id, change));
        }
        if !paid.met_fees {
            let has_a_fee =
                |it: &PersonId| town.students().fee(&content.careers, *it) > Cents::ZERO;
            day.fees_unpaid.extend(adults.iter().copied().filter(has_a_fee));
        }
        incomes.push(paid.income);
        going_without += usize::from(!paid.met_needs);
    }
    remittances.finish(town);
    town.edit().census.incomes = Incomes::of(incomes, going_without);
    day.shoppers.extend(localities.into_values());
    day.arrears.sort_by_key(|(id, _)| town.households()[*id].key);
    day.fees_unpaid.sort_by_key(|student| town.people()[*student].key);
    day
}

/// Money that was set aside and never spent in town goes on orders from outside first.
fn pay(
    town: &mut Town<HouseholdBills>,
    id: HouseholdId,
    mut bills: Bills,
    basket: &Basket,
) -> BillsPaid {
    let content = town.content;
    let Sections { ledger, markets, daily_life, .. } = town.edit();
    let mut household = daily_life.household_mut(id);
    if let Some(household) = &mut household {
        let mut left = if bills.can_shop { bills.left_over(ledger) } else { Cents::ZERO };
        household.spend_out_of_town(&content.daily, |good, sum| {
            markets.sell(ledger, bills.payers, (good, None), sum.min(left));
            left -= sum.min(left);
        });
        bills.set_aside = household.set_aside();
    }
    let paid = bills.pay(ledger, &content.economy, basket);
    if let Some(household) = household {
        household.add_allowances(&content.daily, paid.keeps_set_aside, |good| {
            basket.allowance(&paid.budget, good)
        });
    }
    paid
}
