//! What businesses pay their staff and their owners.

use std::ops::Range;

use kinstead_foundation::{BusinessId, Cents, Minute, PersonId, Span};

use crate::{Account, BusinessContent, Businesses, EconomyRules, Ledger, Purpose};

impl Ledger {
    /// Pays wages from a business, or with none from out of town, and the tax on them. The `work` is
    /// what was done for them, at the usual rate.
    pub fn pay_wages(
        &mut self,
        businesses: &mut Businesses,
        (employer, earner): (Option<BusinessId>, PersonId),
        [wages, work]: [Cents; 2],
        period: Range<Minute>,
    ) {
        if let Some(employer) = employer {
            businesses[employer].wages += wages;
            businesses[employer].operations.premium += wages - work;
        }
        self.pay_taxed(
            employer.map_or(Account::Outside, Account::Business),
            earner,
            wages,
            Purpose::Wages,
            period,
        );
    }

    /// Pays an income that was earned over a period, and the tax on it.
    pub fn pay_taxed(
        &mut self,
        payer: Account,
        earner: PersonId,
        sum: Cents,
        purpose: Purpose,
        period: Range<Minute>,
    ) {
        let tax = self.tax_over(period, sum);
        self.transfer(payer, Account::Person(earner), sum, purpose);
        self.transfer(Account::Person(earner), Account::Treasury, tax, Purpose::Tax);
    }
}

impl EconomyRules {
    /// Pays each owner a share of last month's profit, or all that is in the till beyond its
    /// reserve if that is more. This month's wages, which takings have yet to replace, count as
    /// still being there.
    pub fn pay_owners(
        &self,
        ledger: &mut Ledger,
        businesses: &Businesses,
        content: &BusinessContent,
        now: Minute,
    ) {
        for (id, business) in businesses.open() {
            let Some(owner) = business.owner else { continue };
            let balance = ledger.balance(Account::Business(id)) + business.wages;
            let share = business.last_month().profit().scaled(self.businesses.drawn_of_profit.0);
            let spare =
                balance - self.reserve(&content.blueprints[business.blueprint], business.size);
            let drawn = share.min(balance).max(spare).max(Cents::ZERO);
            ledger.pay_taxed(
                Account::Business(id),
                owner,
                drawn,
                Purpose::Profit,
                now - Span::MONTH..now,
            );
        }
    }
}
