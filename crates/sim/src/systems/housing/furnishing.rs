//! The furniture that households buy, wear out and take with them.

use kinstead_daily_life::{FloorPlan, HomeLevel, Interior, PointOfSale};
use kinstead_economy::{Account, Purpose};
use kinstead_events::{About, Place};
use kinstead_foundation::{ObjectId, PersonId, Seq};
use kinstead_state::State;

use crate::town::{Town, system};

system!(Furnishing changes interiors, ledger, markets);

/// A household spends no more than this share of its savings on one piece.
const MOST_OF_SAVINGS: f32 = 0.2;

/// Buys something that someone's home lacks, if there is room for it. Owners buy for the garden too.
pub(crate) fn buy(town: &mut Town<Furnishing>, buyer: PersonId, cause: Seq) {
    let daily = &town.content.daily;
    let (Some(home), Some(household)) = (town.interior_of(buyer), town.households().id_of(buyer))
    else {
        return;
    };
    let mut dice = town.dice(town.people()[buyer].key, "furniture");
    let levels = town
        .levels_of(home)
        .filter(|(it, _)| *it != HomeLevel::Garden || town.own_home(buyer).is_some());
    let levels = Vec::from_iter(levels);
    let Some((level, plan)) = (!levels.is_empty()).then(|| *dice.pick(&levels)) else { return };
    let budget = town.household_savings(buyer).scaled(MOST_OF_SAVINGS);
    let Some(kind) = daily.interiors.something_to_buy(plan, budget, &mut dice) else { return };
    let mut plan = plan.clone();
    if !daily.interiors.move_in(&mut plan, &[kind]).is_empty() {
        return;
    }
    let (object, payers) = (&daily.interiors.objects[kind], town.custody().adults_with(buyer));
    let till =
        town.daily_life().household(household).map(|it| it.point_of_sale(daily, object.sold_as));
    let Sections { interiors, ledger, markets } = town.edit();
    markets.sell(
        ledger,
        &payers,
        (object.sold_as, till.and_then(|PointOfSale { seller, .. }| seller)),
        object.price,
    );
    interiors.replace(home.on(level), plan);
    let entry = town
        .entry(town.content.kinds.bought_furniture, &[buyer])
        .at(Place::Building(home.building));
    town.record(entry.about(About::Object(kind)).with_sum(object.price).because([cause]));
}

/// What would wear out in someone's home this minute, and the floor that it would leave.
pub(crate) fn next_to_wear_out(state: &State, person: PersonId) -> Option<(FloorPlan, ObjectId)> {
    let mut dice = state.dice(state.people()[person].key, "wear");
    state
        .content()
        .daily
        .interiors
        .with_one_worn_out(state.floor_plan(state.interior_of(person)?)?, &mut dice)
}

pub(crate) fn wear_out(town: &mut Town<Furnishing>, person: PersonId) {
    if let Some((home, (plan, _))) = town.interior_of(person).zip(next_to_wear_out(town, person)) {
        town.edit().interiors.replace(home, plan);
    }
}

/// A home that was left without something that it needs is put right for whoever comes next. It goes back
/// to how it was built, unless it has been built onto.
pub(crate) fn make_fit_to_let(town: &mut Town<Furnishing>, tenant: PersonId) {
    let content = &town.content.daily.interiors;
    let Some(home) = town.interior_of(tenant) else { return };
    let Some(mut plan) =
        town.interiors().changed(home).filter(|it| !content.is_complete(it)).cloned()
    else {
        return;
    };
    let has_upstairs = town.levels_of(home).any(|(it, _)| it == HomeLevel::Upstairs);
    if has_upstairs || town.plan_as_let(home).is_some_and(|it| it.size != plan.size) {
        content.make_complete(&mut plan);
        town.edit().interiors.replace(home, plan);
    } else {
        town.edit().interiors.restore(home);
    }
}

/// A household that gives up a home takes what it bought for it, and sells what the new one has no room for.
pub(crate) fn move_furniture(town: &mut Town<Furnishing>, mover: PersonId, from: Interior) {
    let content = &town.content.daily.interiors;
    let changed = town.interiors().changed(from).filter(|_| town.occupant(from).is_none());
    let (Some(mut old), Some(stock)) = (changed.cloned(), town.plan_as_let(from)) else { return };
    let furniture = old.take_bought(content, stock);
    let is_as_built =
        old.is_built_like(stock) && town.levels_of(from).all(|(it, _)| it != HomeLevel::Upstairs);
    if is_as_built {
        town.edit().interiors.restore(from);
    } else {
        town.edit().interiors.replace(from, old);
    }
    if furniture.is_empty() || !town.households().is_resident(mover) {
        return;
    }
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
