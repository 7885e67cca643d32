//! The month's trade, and the owners' share of it.

use kinstead_economy::{Basket, MonthlyTrade, Shoppers, TradeReach};
use kinstead_world_grid::Access;

use crate::town::{Town, system};

system!(Trade changes ledger, businesses, markets; reads map, signs);

pub(crate) fn pay_owners(town: &mut Town<Trade>) {
    let content = town.content;
    let now = town.now();
    let edit = town.edit();
    content.economy.pay_owners(edit.ledger, edit.businesses, &content.businesses, now);
}

pub(crate) fn run(town: &mut Town<Trade>, basket: &Basket, shoppers: &[Shoppers]) {
    let content = town.content;
    let seed = town.seed();
    let now = town.now();
    let Sections { ledger, businesses, markets, map, signs } = town.edit();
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
        reach: &|at| match map.access(Some(at)) {
            Access::CutOff => TradeReach::Nowhere,
            _ if map.can_export_from(at) => TradeReach::World,
            _ => TradeReach::Town,
        },
    };
    trading.run(basket, shoppers);
    ledger.begin_month();
}
