//! Logging what the month's books mean for each business.

mod causes;

use kinstead_economy::{Account, Business, BusinessChange, BusinessSituation, LossReason};
use kinstead_events::{About, Entry, FirmEffect, Place};
use kinstead_foundation::{BusinessId, Cents, Seq};
use kinstead_state::State;

use self::causes::{causes_of_growth, trace};
use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Fates changes businesses, markets);

/// The profit or loss logged with growth, shrinking or recovery is the mean of so many months.
const MONTHS_QUOTED: usize = 3;

/// Logs each export whose world price has just fallen far.
pub(crate) fn log_slumps(town: &mut Town<Fates>) {
    let content = town.content;
    let seed = town.seed();
    let now = town.now();
    for good in town.edit().markets.update_slumps(&content.businesses, &content.economy, seed, now)
    {
        let entry = town.entry(content.kinds.export_price_fell, &[]);
        let slump = town.record(entry.at(Place::Town).about(About::Good(good)));
        town.edit().markets.record_slump(good, slump);
    }
}

/// Content can change between a save and its opening, and a business's positions with it.
pub(crate) fn review(town: &mut Town<Fates>, business: BusinessId) {
    let blueprint = town.blueprint(business);
    let size = town.businesses()[business].size.min(blueprint.largest());
    if !town.workforce().has_positions(business, &town.positions_at(business, size)) {
        let entry = town.entry(town.content.kinds.business_reorganised, &[]);
        let cause = town.record_for_business(business, entry);
        town.queue(Consequence::Resize { business, size, cause });
    }
    town.queue(Consequence::MeetFate { business });
}

pub(crate) fn meet(town: &mut Town<Fates>, business: BusinessId) {
    if let Some(fate) = fate(town, business) {
        change(town, business, fate, None);
    }
}

/// Carries out what an owner has decided on.
pub(crate) fn manage(town: &mut Town<Fates>, business: BusinessId, effect: FirmEffect, cause: Seq) {
    match effect {
        FirmEffect::RaisePrices | FirmEffect::CutPrices => {
            if let Some(price) = town.moved_price(business, effect == FirmEffect::RaisePrices) {
                town.edit().businesses[business].price = price;
            }
        }
        FirmEffect::RaisePay | FirmEffect::CutPay => town.queue(Consequence::MovePayPremium {
            business,
            is_up: effect == FirmEffect::RaisePay,
            cause,
        }),
        FirmEffect::GrowBusiness => change(town, business, BusinessChange::Grows, Some(cause)),
        FirmEffect::ShrinkBusiness => change(town, business, BusinessChange::Shrinks, Some(cause)),
        FirmEffect::CloseBusiness => town.queue(Consequence::CloseBusiness { business, cause }),
    }
}

fn change(
    town: &mut Town<Fates>,
    business: BusinessId,
    fate: BusinessChange,
    decision: Option<Seq>,
) {
    let kinds = &town.content.kinds;
    let Business { size, trouble, .. } = town.businesses()[business];
    let profit = town.businesses()[business].mean_profit(MONTHS_QUOTED);
    let blueprint = town.blueprint(business);
    let headcount =
        |size| town.positions_at(business, size).iter().map(|(_, count)| count).sum::<usize>();
    let jobs_between = |low, high| headcount(high).abs_diff(headcount(low));
    match fate {
        BusinessChange::Troubled(trouble) => {
            log_trouble(town, business, trouble);
            town.queue(Consequence::MeetFate { business });
        }
        BusinessChange::Recovers => {
            let entry = town.entry(kinds.business_recovered, &[]).because(trouble).with_sum(profit);
            town.record_for_business(business, entry);
            town.edit().businesses[business].trouble = None;
        }
        BusinessChange::Grows => {
            let entry = town
                .entry(kinds.business_grew, &[])
                .because(causes_of_growth(town, business))
                .because(decision);
            let entry = Entry {
                sum: blueprint.sells.map(|_| profit).filter(|it| *it > Cents::ZERO),
                ..entry.with_count(jobs_between(size, size + 1))
            };
            let cause = town.record_for_business(business, entry);
            town.queue(Consequence::Resize { business, size: size + 1, cause });
        }
        BusinessChange::Shrinks => {
            let entry = town.entry(kinds.business_shrank, &[]).because(trouble).because(decision);
            let entry = Entry {
                sum: trouble.map(|_| -profit).filter(|it| *it > Cents::ZERO),
                ..entry.with_count(jobs_between(size - 1, size))
            };
            let cause = town.record_for_business(business, entry);
            town.queue(Consequence::Resize { business, size: size - 1, cause });
        }
        BusinessChange::Fails => {
            if let Some(cause) = trouble {
                town.queue(Consequence::CloseBusiness { business, cause });
            }
        }
    }
}

/// With nothing new to blame, the same trouble as before cites that.
fn log_trouble(town: &mut Town<Fates>, id: BusinessId, trouble: LossReason) {
    let business = &town.businesses()[id];
    let (kind, mut causes) = trace(town, id, trouble);
    if causes.is_empty() {
        causes.extend(business.trouble.filter(|earlier| town.log()[*earlier].kind == kind));
    }
    let entry = town.entry(kind, &[]).because(causes).with_sum(-business.last_month().profit());
    let empty = town.workforce().positions(id).iter().filter(|it| it.holder.is_none());
    let entry = match empty.clone().next().filter(|_| kind == town.content.kinds.short_of_hands) {
        Some(first) => entry
            .with_count(empty.count())
            .about(About::Rank(town.content.careers.jobs[first.job].ladder[0])),
        None => entry,
    };
    let logged = town.record_for_business(id, entry);
    town.edit().businesses[id].trouble = Some(logged);
}

fn fate(state: &State, id: BusinessId) -> Option<BusinessChange> {
    let blueprint = state.blueprint(id);
    let situation = BusinessSituation {
        staff: state.workforce().staff(id).count(),
        positions: state.workforce().positions(id).len(),
        pupils: state.schools().seats_taken(id),
        children_wait: blueprint.is_school() && state.census().latest().unschooled > 0,
        troubled_for: state.businesses()[id]
            .trouble
            .map(|trouble| state.now() - state.log()[trouble].minute),
    };
    let till = state.ledger().balance(Account::Business(id));
    let business = &state.businesses()[id];
    let has_room = business.size < state.largest_size_in(business.building, business.blueprint);
    let fate = state.content().economy.next_change(
        (business, blueprint),
        till,
        situation,
        state.markets(),
    );
    fate.filter(|fate| *fate != BusinessChange::Grows || has_room)
}
