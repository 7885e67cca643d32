//! The player's changes to a home, and paying for them.

use kinstead_daily_life::{
    EditError, FloorPlan, HomeLevel, Improvement, Interior, InteriorEdit, NeighbourhoodWealth,
    PointOfSale,
};
use kinstead_economy::{Account, Purpose};
use kinstead_events::{About, Place};
use kinstead_foundation::{Cents, ObjectId, PersonId, Seq};
use kinstead_housing::Tenure;
use kinstead_state::{Receipt, State};

use crate::town::{Town, system};
use crate::{Quote, Refusal};

system!(Remodelling changes interiors, ledger, markets);

/// The new plans of the levels that some work changes.
type Plans = Vec<(HomeLevel, FloorPlan)>;

/// A change to a home that has been checked.
pub(crate) struct CheckedEdit {
    person: PersonId,
    interior: Interior,
    /// With none, the last change is undone.
    plans: Plans,
    receipt: Receipt,
    bought: Option<ObjectId>,
}

/// The dry run of some work or, with none, of undoing the last. A tenant may change all but the shell.
pub(crate) fn quote(
    state: &State,
    person: PersonId,
    work: Option<&Improvement>,
) -> Result<(Quote, CheckedEdit), Refusal> {
    let daily = &state.content().daily;
    let interior = state.interior_of(person).ok_or(Refusal::Homeless)?;
    let household = state.households().id_of(person).ok_or(Refusal::Homeless)?;
    let mut quote = Quote::default();
    let mut bought = None;
    let (plans, receipt) = if let Some(work) = work {
        let is_indoors = matches!(
            work,
            Improvement::Edit { level: HomeLevel::Ground | HomeLevel::Upstairs, .. }
        );
        if !is_indoors && !state.is_a_house(interior.building) {
            return Err(Refusal::NotAHouse);
        } else if !is_indoors && state.tenure(household) != Some(Tenure::Own) {
            return Err(Refusal::NotTheOwner);
        }
        let (plans, price) = plans_after(state, interior, work)?;
        let (level, plan) = &plans[0];
        let is_a_purchase =
            matches!(work, Improvement::Edit { edit: InteriorEdit::Buy { .. }, .. });
        bought = plan.items().last().map(|item| item.kind).filter(|_| is_a_purchase);
        let good = bought.map_or(daily.building_work, |kind| daily.interiors.objects[kind].sold_as);
        let till = state
            .daily_life()
            .household(household)
            .map(|it| it.point_of_sale(daily, good))
            .filter(|_| price > Cents::ZERO);
        let before = state.floor_plan(interior.on(*level)).map_or(&[][..], FloorPlan::items);
        let cut_off = plan.items().iter().filter(|it| !it.is_reachable && !before.contains(it));
        quote.cut_off.extend(cut_off.map(|item| item.kind));
        (plans, Receipt { household, price, till })
    } else {
        let last = state.interiors().last_change(interior, state.now());
        let last = last.filter(|it| it.household == household).ok_or(Refusal::NothingToUndo)?;
        (Vec::new(), Receipt { price: -last.price, ..*last })
    };
    let price = receipt.price;
    let savings = state.household_savings(person);
    if price > savings {
        return Err(Refusal::BeyondMeans { price, savings });
    }
    Ok((Quote { price, ..quote }, CheckedEdit { person, interior, plans, receipt, bought }))
}

pub(crate) fn carry_out(town: &mut Town<Remodelling>, edit: CheckedEdit) -> Seq {
    let entry = match edit.bought {
        Some(kind) => {
            let payers = town.custody().adults_with(edit.person);
            town.act(town.content.kinds.furnished, &payers[..1]).about(About::Object(kind))
        }
        None => town.act(town.content.kinds.remodelled, &[]),
    };
    let entry = entry.at(Place::Building(edit.interior.building)).with_sum(edit.receipt.price);
    build(town, edit);
    town.record(entry)
}

/// Does what a resident has decided on, and has logged already.
pub(crate) fn add_storey(town: &mut Town<Remodelling>, owner: PersonId) {
    if let Ok((_, edit)) = quote(town, owner, Some(&Improvement::AddStorey)) {
        let interior = edit.interior;
        build(town, edit);
        town.edit().interiors.make_final(interior);
    }
}

fn build(
    town: &mut Town<Remodelling>,
    CheckedEdit { person, interior, plans, receipt, .. }: CheckedEdit,
) {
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
    if plans.is_empty() {
        interiors.undo(interior);
    } else {
        interiors.change(interior, plans, receipt, now);
    }
    town.mark_dirty(person);
}

fn plans_after(
    state: &State,
    home: Interior,
    work: &Improvement,
) -> Result<(Plans, Cents), Refusal> {
    let content = &state.content().daily.interiors;
    let plan = |level| state.levels_of(home).find(|(it, _)| *it == level).map(|(_, plan)| plan);
    let ground = plan(HomeLevel::Ground).ok_or(Refusal::Homeless)?;
    let (level, (plan, price)) = match *work {
        Improvement::Edit { level, ref edit } => {
            (level, content.edited((plan(level).ok_or(Refusal::NoUpstairs)?, level), edit)?)
        }
        Improvement::MoveWall { side, is_outward } => (
            HomeLevel::Ground,
            content.with_wall_moved(ground, plan(HomeLevel::Upstairs), side, is_outward)?,
        ),
        Improvement::AddStorey if plan(HomeLevel::Upstairs).is_some() => {
            return Err(EditError::NoChange.into());
        }
        Improvement::AddStorey => {
            let building = &state.map()[home.building];
            let [below, above] = content.with_a_storey(
                ground,
                NeighbourhoodWealth::ALL[building.wealth as usize],
                building.key(),
            )?;
            return Ok((
                vec![(HomeLevel::Ground, below), (HomeLevel::Upstairs, above)],
                content.price_of_a_storey(ground),
            ));
        }
    };
    Ok((vec![(level, plan)], price))
}
