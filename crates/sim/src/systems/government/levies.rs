//! Collecting the taxes on property and on business.

use kinstead_economy::{Account, Purpose};
use kinstead_foundation::Cents;
use kinstead_government::{Levy, Takings};
use kinstead_housing::Owner;

use crate::town::{Town, system};

system!(Levies changes government, ledger);

pub(crate) fn collect(town: &mut Town<Levies>) {
    let takings = Takings { property: on_property(town), business: on_business(town) };
    town.edit().government.takings = takings;
}

/// A resident pays no more than they have.
fn on_property(town: &mut Town<Levies>) -> Cents {
    let rate = town.government().rate(Levy::Property);
    if rate == 0 {
        return Cents::ZERO;
    }
    let bills = town
        .taxed_dwellings()
        .map(|it| (town.deeds().owner(it), Levy::Property.on(town.price_of(it), rate)));
    let bills = Vec::from_iter(bills);
    let ledger = town.edit().ledger;
    let pay = |(owner, bill)| match owner {
        Owner::Resident(owner) => {
            ledger.pay_jointly(&[owner], Account::Treasury, bill, Purpose::Tax)
        }
        Owner::Town | Owner::Outside => {
            ledger.transfer(Account::Outside, Account::Treasury, bill, Purpose::Tax);
            bill
        }
    };
    bills.into_iter().map(pay).sum()
}

fn on_business(town: &mut Town<Levies>) -> Cents {
    let rate = town.government().rate(Levy::Business);
    let taxed = town.businesses().open().filter(|_| rate > 0);
    let bills = Vec::from_iter(taxed.map(|(id, _)| (id, town.business_tax_on(id, rate))));
    for (business, bill) in bills.iter().copied() {
        town.edit().ledger.transfer(
            Account::Business(business),
            Account::Treasury,
            bill,
            Purpose::Tax,
        );
    }
    bills.into_iter().map(|(_, bill)| bill).sum()
}
