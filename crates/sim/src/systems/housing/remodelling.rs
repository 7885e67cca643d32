//! Changes to the inside of a home, and paying for them.

use kinstead_daily_life::{FloorPlan, Interior, InteriorEdit, PointOfSale};
use kinstead_economy::{Account, Purpose};
use kinstead_events::{About, Place};
use kinstead_foundation::{Cents, ObjectId, PersonId, Seq};
use kinstead_state::{Receipt, State};

use crate::town::{Town, system};
use crate::{Quote, Refusal};

system!(Remodelling changes interiors, ledger, markets);

/// A change to a home that has been checked.
pub(crate) struct CheckedEdit {
    person: PersonId,
    interior: Interior,
    /// The floor plan after the edit. With none, the last change is undone.
    plan: Option<FloorPlan>,
    receipt: Receipt,
    bought: Option<ObjectId>,
}

/// The dry run of an edit or, with none, of undoing the last.
pub(crate) fn quote(
    state: &State,
    person: PersonId,
    edit: Option<&InteriorEdit>,
) -> Result<(Quote, CheckedEdit), Refusal> {
    let daily = &state.content().daily;
    let interior = state.interior_of(person).ok_or(Refusal::Homeless)?;
    let before = state.floor_plan(interior).ok_or(Refusal::Homeless)?;
    let household = state.households().id_of(person).ok_or(Refusal::Homeless)?;
    let mut quote = Quote::default();
    let mut bought = None;
    let (plan, receipt) = if let Some(edit) = edit {
        let (plan, price) = daily.interiors.edited(before, edit)?;
        bought = plan
            .items()
            .last()
            .map(|item| item.kind)
            .filter(|_| matches!(edit, InteriorEdit::Buy { .. }));
        let good = bought.map_or(daily.building_work, |kind| daily.interiors.objects[kind].sold_as);
        let till = state
            .daily_life()
            .household(household)
            .map(|it| it.point_of_sale(daily, good))
            .filter(|_| price > Cents::ZERO);
        let cut_off =
            plan.items().iter().filter(|it| !it.is_reachable && !before.items().contains(it));
        quote.cut_off.extend(cut_off.map(|item| item.kind));
        (Some(plan), Receipt { household, price, till })
    } else {
        let last = state.interiors().last_change(interior, state.now());
        let last = last.filter(|it| it.household == household).ok_or(Refusal::NothingToUndo)?;
        (None, Receipt { price: -last.price, ..*last })
    };
    let price = receipt.price;
    let savings = state.household_savings(person);
    if price > savings {
        return Err(Refusal::BeyondMeans { price, savings });
    }
    Ok((Quote { price, ..quote }, CheckedEdit { person, interior, plan, receipt, bought }))
}

pub(crate) fn carry_out(town: &mut Town<Remodelling>, edit: CheckedEdit) -> Seq {
    let CheckedEdit { person, interior, plan, receipt, bought } = edit;
    let Receipt { price, till, .. } = receipt;
    let now = town.now();
    let payers = town.custody().adults_with(person);
    let Sections { interiors, ledger, markets } = town.edit();
    match till {
        Some(PointOfSale { good, seller }) => markets.sell(ledger, &payers, (good, seller), price),
        None if price < Cents::ZERO => {
            ledger.receive_jointly(Account::Outside, &payers, -price, Purpose::Shopping)
        }
        None => _ = ledger.pay_jointly(&payers, Account::Outside, price, Purpose::Shopping),
    }
    match plan {
        Some(plan) => interiors.change(interior, plan, receipt, now),
        None => interiors.undo(interior),
    }
    town.mark_dirty(person);
    let entry = match bought {
        Some(kind) => {
            town.act(town.content.kinds.furnished, &payers[..1]).about(About::Object(kind))
        }
        None => town.act(town.content.kinds.remodelled, &[]),
    };
    town.record(entry.at(Place::Building(interior.building)).with_sum(price))
}

/// For a new tenant, a landlord puts back a home that was left without something that it needs.
pub(crate) fn make_fit_to_let(town: &mut Town<Remodelling>, tenant: PersonId) {
    if let Some(interior) = town.interior_of(tenant)
        && let Some(plan) = town.interiors().changed(interior)
        && !town.content.daily.interiors.is_complete(plan)
    {
        town.edit().interiors.restore(interior);
    }
}

/// A household that gives up a home takes what it bought for it, and sells what the new one has no room for.
pub(crate) fn move_furniture(town: &mut Town<Remodelling>, mover: PersonId, from: Interior) {
    let content = &town.content.daily.interiors;
    let changed = town.interiors().changed(from).filter(|_| town.occupant(from).is_none());
    let (Some(mut old), Some(stock)) = (changed.cloned(), town.plan_as_let(from)) else { return };
    let furniture = old.take_bought(stock);
    if furniture.is_empty() || !town.households().is_resident(mover) {
        return;
    }
    town.edit().interiors.replace(from, old);
    let mut left_over = furniture.clone();
    if let Some(to) = town.interior_of(mover)
        && let Some(mut new) = town.floor_plan(to).cloned()
    {
        left_over = content.move_in(&mut new, &furniture);
        town.edit().interiors.replace(to, new);
    }
    let takings = left_over.into_iter().map(|it| content.resale_price(it)).sum();
    let owners = town.custody().adults_with(mover);
    if !owners.is_empty() {
        town.edit().ledger.receive_jointly(Account::Outside, &owners, takings, Purpose::Shopping);
    }
    town.mark_dirty(mover);
}
