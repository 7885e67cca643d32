//! What a household pays in a month, and what it lets go unpaid.

use kinstead_foundation::{Cents, PersonId};

use crate::{Account, Basket, ByAgeGroup, EconomyRules, Ledger, Purpose, Shoppers};

/// A household's month, as far as its spending goes.
#[derive(Clone, Copy, Debug)]
pub struct Bills<'a> {
    /// The household's adults, who pay in proportion to what each holds.
    pub payers: &'a [PersonId],
    pub heads: ByAgeGroup<u16>,
    /// The payers' mean daring, from 0 to 100. The daring save less.
    pub daring: f32,
    /// Its rent, or the instalment on its mortgage.
    pub rent: Cents,
    /// Rent that is owed from earlier months.
    pub arrears: Cents,
    /// Its other instalments, and what it costs to run what it has.
    pub commitments: Cents,
    pub fees: Cents,
    /// What it meant to spend over the counter, and has not yet.
    pub set_aside: Cents,
    /// Whether any goods can get to its home. If not, it buys nothing and goes without.
    pub can_shop: bool,
}

/// How a household came out of the month.
#[derive(Clone, Copy, Debug)]
pub struct BillsPaid {
    /// The household's income before tax.
    pub income: Cents,
    /// Rent that is still owed.
    pub arrears: Cents,
    /// What it has paid of its commitments.
    pub on_commitments: Cents,
    pub met_needs: bool,
    pub met_fees: bool,
    /// Whether what it had set aside is still there, or went on rent and needs.
    pub keeps_set_aside: bool,
    /// The household's shopping for the month ahead.
    pub budget: Shoppers,
}

impl Bills<'_> {
    /// Pays rent, commitments, fees and the shopping that takes no visit into the market account. The
    /// rest of the budget stays in the payers' accounts until they go out and spend it.
    pub fn pay(self, ledger: &mut Ledger, rules: &EconomyRules, basket: &Basket) -> BillsPaid {
        let mut income = Cents::ZERO;
        let mut tax = Cents::ZERO;
        for statement in self.payers.iter().map(|payer| ledger.this_month(*payer)) {
            income += statement.income();
            tax -= statement.net(Purpose::Tax);
        }
        let (paid, shopping) =
            self.allocate(rules, basket, [income, tax], ledger.savings(self.payers));
        let at_once = (shopping - basket.allowances(&paid.budget)).max(Cents::ZERO);
        ledger.pay_jointly(
            self.payers,
            Account::Market,
            self.rent + self.arrears - paid.arrears,
            Purpose::Rent,
        );
        ledger.pay_jointly(self.payers, Account::Market, paid.on_commitments, Purpose::Upkeep);
        ledger.pay_jointly(self.payers, Account::Market, paid.budget.fees, Purpose::Fees);
        ledger.pay_jointly(self.payers, Account::Market, at_once, Purpose::Shopping);
        paid
    }

    /// What its payers had left before this month's income came in.
    pub fn left_over(self, ledger: &Ledger) -> Cents {
        let paid_in = self
            .payers
            .iter()
            .map(|it| ledger.this_month(*it))
            .map(|it| it.income() + it.net(Purpose::Tax));
        (ledger.savings(self.payers) - paid_in.sum()).max(Cents::ZERO)
    }

    /// The budget that it would make now, expecting an `income` in time for the next rent.
    pub fn forecast(
        self,
        ledger: &Ledger,
        rules: &EconomyRules,
        basket: &Basket,
        income: Cents,
    ) -> Shoppers {
        let tax = ledger.tax_on(income);
        let in_hand = ledger.savings(self.payers) + self.rent + self.commitments + self.fees;
        let (paid, _) = self.allocate(rules, basket, [income, tax], in_hand);
        paid.budget
    }

    /// Shares out the savings, for as long as they last: the bare minimum to live on; rent; the
    /// rest of the household's needs; commitments; fees; what was set aside before; and treats. Also
    /// returns the total for needs and treats.
    fn allocate(
        self,
        rules: &EconomyRules,
        basket: &Basket,
        [income, tax]: [Cents; 2],
        savings: Cents,
    ) -> (BillsPaid, Cents) {
        let rules = &rules.households;
        let due = self.rent + self.arrears;
        let if_shopping = |sum: Cents| if self.can_shop { sum } else { Cents::ZERO };
        let needs = if_shopping(basket.needs(self.heads));
        let mut left = savings;
        let mut afford = |sum: Cents| {
            let taken = sum.min(left);
            left -= taken;
            taken
        };
        let minimum = afford(needs.scaled(rules.bare_minimum.0));
        let rent = afford(due);
        let on_needs = minimum + afford(needs - minimum);
        let on_commitments = afford(self.commitments);
        let on_bills = rent + on_needs + on_commitments;
        let met_fees = self.fees == Cents::ZERO || savings - on_bills >= self.fees;
        let fees = afford(self.fees * met_fees.into());
        let keeps_set_aside = savings - on_bills - fees >= self.set_aside;
        let set_aside = afford(self.set_aside * keeps_set_aside.into());
        let spare = (income - tax - on_bills - fees).max(Cents::ZERO);
        let put_by = (savings - set_aside - income).max(Cents::ZERO);
        let for_each_payer = |sum: Cents| sum.as_dollars() as f32 / self.payers.len().max(1) as f32;
        let of_spare = rules.spent_of_spare_income.at(self.daring)
            * rules.thrift_by_spare_income.at(for_each_payer(spare));
        let of_savings =
            rules.spent_of_savings.0 * rules.thrift_by_savings.at(for_each_payer(put_by));
        let on_treats = afford(if_shopping(
            spare.scaled(of_spare.max(0.0)) + put_by.scaled(of_savings.max(0.0)),
        ));

        let in_town = on_treats.scaled(1.0 - rules.treats_out_of_town.0);
        let budget = Shoppers { fees, ..self.by_age(basket, on_needs, in_town) };
        let paid = BillsPaid {
            income,
            arrears: due - rent,
            on_commitments,
            met_needs: self.can_shop && on_needs == needs,
            met_fees,
            keeps_set_aside,
            budget,
        };
        (paid, on_needs + on_treats)
    }

    /// Divides what is spent on needs by what each age needs, and what is spent on treats by head.
    fn by_age(self, basket: &Basket, on_needs: Cents, on_treats: Cents) -> Shoppers {
        let heads = self.heads.map(i64::from);
        let needs = basket.needs(self.heads);
        Shoppers {
            needs: [0, 1, 2].map(|age| on_needs.share(basket.cost[age].0 * heads[age], needs.0)),
            treats: heads.map(|of_age| on_treats.share(of_age, heads.iter().sum())),
            ..Shoppers::default()
        }
    }
}
