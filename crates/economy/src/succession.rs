//! Who founds a business, and who takes one over.

use std::ops::Range;

use kinstead_foundation::{Cents, PersonId};

use crate::{Business, EconomyRules};

/// Someone who could do the first job of a new business.
#[derive(Clone, Copy, Debug)]
pub struct FounderCandidate {
    pub person: PersonId,
    /// Whether they could start above the job's lowest rank.
    pub is_experienced: bool,
    pub is_employed: bool,
    pub daring: u8,
    pub ambition: u8,
}

/// Whom a business passes to when it has lost its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Successor {
    Heir(PersonId),
    Worker(PersonId),
}

impl Successor {
    /// The first of the owner's family who is able to run it, and otherwise its most senior worker.
    pub fn choose(
        mut able_heirs: impl Iterator<Item = PersonId>,
        most_senior: impl FnOnce() -> Option<PersonId>,
    ) -> Option<Self> {
        able_heirs.next().map(Self::Heir).or_else(|| most_senior().map(Self::Worker))
    }
}

impl EconomyRules {
    /// The ages at which someone would found a business or take over the family's.
    pub fn founding_ages(&self) -> Range<i64> {
        self.openings.founding_ages.years()
    }

    /// The first few of some people who are able to found a business.
    pub fn able_founders(
        &self,
        people: impl Iterator<Item = PersonId>,
        if_able: impl Fn(PersonId) -> Option<FounderCandidate>,
    ) -> Vec<FounderCandidate> {
        let rules = &self.openings;
        people
            .take(rules.people_asked.0)
            .filter_map(if_able)
            .take(rules.founders_weighed.0)
            .collect()
    }

    /// Who is given a business that is ready to open: the keenest, with the experienced before all others.
    pub fn choose_founder(&self, able: &[FounderCandidate]) -> Option<PersonId> {
        let keenness = |it: &&FounderCandidate| {
            let idleness = if it.is_employed { 0 } else { self.openings.keenness_of_the_idle };
            (it.is_experienced, u32::from(it.daring) + u32::from(it.ambition) + u32::from(idleness))
        };
        able.iter().max_by_key(keenness).map(|it| it.person)
    }

    /// What a business would fetch: what is in its till, and some months of its profit.
    pub fn price_of_business(&self, business: &Business, till: Cents) -> Cents {
        let months = self.businesses.price_in_months_of_profit.0.min(business.books.len() as f32);
        (till + business.mean_profit(24).scaled(months).max(Cents::ZERO)).max(Cents::ZERO)
    }

    /// What a founder with these savings puts in. It is no more than the business's `reserve`.
    pub fn founder_stake(&self, savings: Cents, reserve: Cents) -> Cents {
        savings.scaled(self.openings.stake_of_savings.0).min(reserve)
    }
}
