//! The change that a business's books call for: trouble, growth, layoffs or ruin.

use kinstead_foundation::{Cents, Span};

use crate::rules::BusinessRules;
use crate::{Blueprint, Business, EconomyRules, Markets};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BusinessChange {
    /// The business has begun to lose money month after month.
    Troubled(LossReason),
    Recovers,
    Grows,
    Shrinks,
    /// The business's debt has passed what its creditors will bear.
    Fails,
}

/// Why a business is losing money.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LossReason {
    /// The treasury cannot pay for it.
    Unfunded,
    ShortHanded,
    FewCustomers,
    /// The world price of what it exports has fallen.
    Slump,
    /// The business sells all that it can make, and that does not cover its costs.
    Costs,
}

/// What a business's own books do not show.
#[derive(Clone, Copy, Debug)]
pub struct BusinessSituation {
    pub staff: usize,
    pub positions: usize,
    /// The number of pupils, if the business is a school.
    pub pupils: usize,
    /// Whether any child in town has no seat at school.
    pub children_wait: bool,
    /// How long ago its trouble was logged. After a year it is looked into afresh.
    pub troubled_for: Option<Span>,
}

impl EconomyRules {
    /// What a business keeps in hand before its owner takes all the profit.
    pub fn reserve(&self, blueprint: &Blueprint, size: u8) -> Cents {
        blueprint.usual_payroll(size).scaled(self.businesses.months_in_reserve.0)
    }

    /// What its premises, power and insurance cost in a month.
    pub fn overheads(&self, blueprint: &Blueprint, size: u8) -> Cents {
        blueprint.usual_payroll(size).scaled(self.businesses.overheads.0)
    }

    /// The debt at which a business is bankrupt.
    pub fn bankruptcy_debt(&self, blueprint: &Blueprint, size: u8) -> Cents {
        blueprint.usual_payroll(size).scaled(self.businesses.months_of_debt.0)
    }

    /// Whether a business's books and staff would warrant another size.
    pub fn is_thriving(&self, business: &Business, till: Cents, is_fully_staffed: bool) -> bool {
        let (rules, books) = (&self.businesses, business.last_month());
        f32::from(business.streak) >= rules.months_to_grow.0
            && is_fully_staffed
            && till > Cents::ZERO
            && books.busy >= rules.busy_from.0
            && books.profit() >= books.costs().scaled(rules.margin_to_grow.0)
    }

    /// The next thing to befall a business whose books have just closed, with `till` in hand.
    /// Trouble always comes before layoffs or ruin, so that they have it as their cause. Only
    /// one with no owner to decide it grows or shrinks by rule.
    pub fn next_change(
        &self,
        (business, blueprint): (&Business, &Blueprint),
        till: Cents,
        situation: BusinessSituation,
        markets: &Markets,
    ) -> Option<BusinessChange> {
        let rules = &self.businesses;
        let size = business.size;
        let streak = f32::from(business.streak);
        let is_ruined = -till > self.bankruptcy_debt(blueprint, size);
        let is_news = situation.troubled_for.is_none_or(|since| since > Span::YEAR && streak < 0.0);
        if is_news
            && (is_ruined || -streak >= rules.months_to_trouble.0.min(rules.months_to_shrink.0))
        {
            return Some(BusinessChange::Troubled(diagnose(
                rules, business, blueprint, situation, markets,
            )));
        }
        let is_settled = streak >= rules.months_to_grow.0;
        let (is_wanted, is_idle) = if blueprint.is_school() {
            let taken = situation.pupils as f32 / blueprint.seats(size).max(1) as f32;
            (
                taken >= 1.0 && situation.children_wait,
                is_settled && taken < rules.school_shrinks_below.0,
            )
        } else {
            (self.is_thriving(business, till, situation.staff == situation.positions), false)
        };
        match business.trouble {
            Some(_) if is_ruined => Some(BusinessChange::Fails),
            Some(_) if streak >= rules.months_to_shrink.0 && till >= Cents::ZERO => {
                Some(BusinessChange::Recovers)
            }
            _ if business.owner.is_some() => None,
            _ if size > 1 && (is_idle || -streak >= rules.months_to_shrink.0) => {
                Some(BusinessChange::Shrinks)
            }
            None if size < blueprint.largest() && is_wanted => Some(BusinessChange::Grows),
            _ => None,
        }
    }
}

fn diagnose(
    rules: &BusinessRules,
    business: &Business,
    blueprint: &Blueprint,
    situation: BusinessSituation,
    markets: &Markets,
) -> LossReason {
    let Some(good) = blueprint.sells else { return LossReason::Unfunded };
    let books = business.last_month();
    let is_short_handed =
        (situation.staff as f32) < situation.positions as f32 * rules.short_handed_below.0;
    if situation.staff > 0 && books.busy < rules.busy_from.0 {
        LossReason::FewCustomers
    } else if is_short_handed {
        LossReason::ShortHanded
    } else if books.exports > Cents::ZERO && markets.report(good).slump.is_some() {
        LossReason::Slump
    } else {
        LossReason::Costs
    }
}
