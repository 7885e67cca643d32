//! The month's trade, and the owners' share of it.

use kinstead_economy::{Basket, MonthlyTrade, Shoppers, TradeReach};
use kinstead_foundation::Span;
use kinstead_world_grid::Access;

use crate::town::{Town, system};

system!(Trade changes ledger, businesses, markets; reads map, signs, workforce);

pub(crate) fn pay_owners(town: &mut Town<Trade>) {
    let content = town.content;
    let now = town.now();
    let edit = town.edit();
    content.economy.pay_owners(edit.ledger, edit.businesses, &content.businesses, now);
}

pub(crate) fn run(town: &mut Town<Trade>, basket: &Basket, shoppers: &[Shoppers]) {
    let content = town.content;
    let stocked = town.businesses().open().filter(|(_, it)| it.operations.stock > 0.0);
    let stocked = Vec::from_iter(stocked.map(|(id, _)| id));
    let seed = town.seed();
    let now = town.now();
    let Sections { ledger, businesses, markets, map, signs, workforce } = town.edit();
    let trading = MonthlyTrade {
        ledger,
        businesses,
        markets,
        content: &content.businesses,
        rules: &content.economy,
        signs: (signs, &content.taxi.signs),
        seed,
        now,
        distance: |from, to| map.road_distance(from, to),
        staffing: &|it| workforce.staffing(&content.careers, it),
        reach: &|at| match map.access(Some(at)) {
            Access::CutOff => TradeReach::Nowhere,
            _ if map.can_export_from(at) => TradeReach::World,
            _ => TradeReach::Town,
        },
    };
    trading.run(basket, shoppers);
    ledger.begin_month();
    for shop in stocked {
        let business = &town.businesses()[shop];
        let since = town.log().first_from(now - Span::YEAR);
        let lately = business.entries.iter().rev().take_while(|it| **it >= since);
        let is_news =
            lately.map(|it| town.log()[*it].kind).all(|it| it != content.kinds.ran_out_of_stock);
        if business.operations.stock == 0.0 && business.last_month().busy >= 1.0 && is_news {
            let entry = town.entry(content.kinds.ran_out_of_stock, &[]);
            town.record_for_business(shop, entry);
        }
    }
}
