//! What a household pays in a month, and what it lets go unpaid.

use kinstead_foundation::{Cents, Dice, PersonId};

use crate::{Account, Ages, Basket, Ledger, Purpose, Shoppers, Terms};

/// A household's month, as far as its spending goes.
#[derive(Clone, Copy, Debug)]
pub struct Bills<'a> {
    /// Its adults, who pay in proportion to what each holds.
    pub payers: &'a [PersonId],
    pub heads: Ages<u16>,
    /// Their mean daring, from 0 to 100. The daring put less by.
    pub daring: f32,
    pub rent: Cents,
    /// Rent that is owed from earlier months.
    pub arrears: Cents,
    pub fees: Cents,
}

/// How a household came out of the month.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paid {
    /// Before tax.
    pub income: Cents,
    /// Rent that is still owed.
    pub arrears: Cents,
    pub met_needs: bool,
    pub met_fees: bool,
}

impl Bills<'_> {
    /// Pays, for as long as the money lasts: the bare minimum to live on; rent; the rest of the
    /// household's needs; fees; and treats.
    pub fn pay(
        self,
        ledger: &mut Ledger,
        terms: &Terms,
        basket: &Basket,
        shoppers: &mut Shoppers,
    ) -> Paid {
        let rules = &terms.households;
        let (mut income, mut tax) = (Cents::ZERO, Cents::ZERO);
        for statement in self.payers.iter().map(|payer| ledger.this_month(*payer)) {
            (income, tax) = (income + statement.income(), tax - statement.net(Purpose::Tax));
        }
        let (savings, needs, due) =
            (ledger.savings(self.payers), basket.needs(self.heads), self.rent + self.arrears);

        let mut left = savings;
        let mut afford = |sum: Cents| {
            let taken = sum.min(left);
            left -= taken;
            taken
        };
        let minimum = afford(needs.scaled(rules.bare_minimum.0));
        let rent = afford(due);
        let on_needs = minimum + afford(needs - minimum);
        let met_fees = self.fees == Cents::ZERO || savings - rent - on_needs >= self.fees;
        let fees = afford(self.fees * met_fees.into());
        let spare = (income - tax - rent - on_needs - fees).max(Cents::ZERO);
        let put_by = (savings - income).max(Cents::ZERO);
        let on_treats = afford(
            spare.scaled(rules.spent_of_spare_income.at(self.daring))
                + put_by.scaled(rules.spent_of_savings.0),
        );

        ledger.pay_jointly(self.payers, Account::Outside, rent, Purpose::Rent);
        let in_town = on_treats.scaled(1.0 - rules.treats_out_of_town.0);
        ledger.pay_jointly(self.payers, Account::Market, fees, Purpose::Fees);
        ledger.pay_jointly(self.payers, Account::Market, on_needs + on_treats, Purpose::Shopping);
        let people = self.heads.into_iter().map(i64::from).sum();
        for (age, heads) in
            self.heads.into_iter().map(i64::from).enumerate().filter(|(_, heads)| *heads > 0)
        {
            shoppers.needs[age] += on_needs.share(basket.cost[age].0 * heads, needs.0);
            shoppers.treats[age] += in_town.share(heads, people);
        }
        shoppers.fees += fees;
        Paid { income, arrears: due - rent, met_needs: on_needs == needs, met_fees }
    }
}

impl Terms {
    /// People take a higher rent than this only for want of another.
    pub fn bearable_rent(&self, income: Cents) -> Cents {
        income.scaled(self.households.bearable_rent.0)
    }

    pub fn is_worth_moving(&self, rent: Cents, to: Cents) -> bool {
        rent - to >= rent.scaled(self.households.worth_moving_for.0)
    }

    /// Whether anyone with a spare room offers it to a homeless household this month.
    pub fn is_room_offered(&self, dice: &mut Dice) -> bool {
        dice.chance(self.households.chance_of_a_room.0)
    }

    /// Whether a landlord would trust people with a rent: their income covers it and the bare
    /// minimum, or their savings cover a deposit.
    pub fn can_pay_rent(&self, rent: Cents, needs: Cents, income: Cents, savings: Cents) -> bool {
        let outgoings = rent + needs.scaled(self.households.bare_minimum.0);
        income >= outgoings || savings >= outgoings.scaled(self.households.months_of_deposit.0)
    }
}
