//! What a business's books mean for it: trouble, growth, layoffs or ruin.

use kinstead_foundation::{Cents, Span};

use crate::{Blueprint, Business, Markets, Terms};

/// Losses are put down to empty positions if fewer than this share are filled...
const SHORT_HANDED: f32 = 0.8;
/// ...but first to a want of customers, if less than this share of capacity is sold. A business
/// must be at least that busy to grow.
const BUSY: f32 = 0.97;
/// A school with less than this share of its seats taken shrinks.
const HALF_EMPTY: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It has begun to lose money month after month.
    Troubled(Trouble),
    Recovers,
    Grows,
    Shrinks,
    /// Its debt has passed what its creditors will bear.
    Fails,
}

/// Why a business is losing money.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The treasury cannot pay for it.
    Unfunded,
    ShortHanded,
    FewCustomers,
    /// The world price of what it exports has fallen.
    Slump,
    /// It sells all that it can make, and that does not cover its costs.
    Costs,
}

/// What a business's own books do not show.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    pub staff: usize,
    pub positions: usize,
    /// For a school: its pupils, and whether any child in town has no seat.
    pub pupils: usize,
    pub children_wait: bool,
    /// How long ago its trouble was logged. After a year it is looked into afresh.
    pub troubled_for: Option<Span>,
}

impl Terms {
    /// What a business keeps in hand before its owner takes all the profit.
    pub fn reserve(&self, blueprint: &Blueprint, size: u8) -> Cents {
        blueprint.usual_payroll(size).scaled(self.businesses.months_in_reserve.0)
    }

    /// The debt at which a business is bankrupt.
    pub fn debt_floor(&self, blueprint: &Blueprint, size: u8) -> Cents {
        blueprint.usual_payroll(size).scaled(self.businesses.months_of_debt.0)
    }

    /// The next thing to befall a business whose books have just closed, with `till` in hand.
    /// Trouble always comes before layoffs or ruin, so that they have it as their cause.
    pub fn fate(
        &self,
        (business, blueprint): (&Business, &Blueprint),
        till: Cents,
        situation: Situation,
        markets: &Markets,
    ) -> Option<Fate> {
        let (rules, size, streak) = (&self.businesses, business.size, f32::from(business.streak));
        let is_ruined = -till > self.debt_floor(blueprint, size);
        let is_news = situation.troubled_for.is_none_or(|since| since > Span::YEAR && streak < 0.0);
        if is_news
            && (is_ruined || -streak >= rules.months_to_trouble.0.min(rules.months_to_shrink.0))
        {
            return Some(Fate::Troubled(diagnose(business, blueprint, situation, markets)));
        }
        let books = business.last_month();
        let is_settled = streak >= rules.months_to_grow.0;
        let (is_wanted, is_idle) = if blueprint.is_school() {
            let taken = situation.pupils as f32 / blueprint.seats(size).max(1) as f32;
            (taken >= 1.0 && situation.children_wait, is_settled && taken < HALF_EMPTY)
        } else {
            let is_thriving = is_settled
                && till > Cents::ZERO
                && books.busy >= BUSY
                && books.profit() >= books.costs().scaled(rules.margin_to_grow.0);
            (is_thriving && situation.staff == situation.positions, false)
        };
        match business.trouble {
            Some(_) if is_ruined => Some(Fate::Fails),
            Some(_) if streak >= rules.months_to_shrink.0 && till >= Cents::ZERO => {
                Some(Fate::Recovers)
            }
            _ if size > 1 && (is_idle || -streak >= rules.months_to_shrink.0) => {
                Some(Fate::Shrinks)
            }
            None if size < blueprint.largest() && is_wanted => Some(Fate::Grows),
            _ => None,
        }
    }
}

fn diagnose(
    business: &Business,
    blueprint: &Blueprint,
    situation: Situation,
    markets: &Markets,
) -> Trouble {
    let (Some(good), books) = (blueprint.sells, business.last_month()) else {
        return Trouble::Unfunded;
    };
    let is_short_handed = (situation.staff as f32) < situation.positions as f32 * SHORT_HANDED;
    if situation.staff > 0 && books.busy < BUSY {
        Trouble::FewCustomers
    } else if is_short_handed {
        Trouble::ShortHanded
    } else if books.exports > Cents::ZERO && markets.report(good).slump.is_some() {
        Trouble::Slump
    } else {
        Trouble::Costs
    }
}
