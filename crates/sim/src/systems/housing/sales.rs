//! Buying and selling dwellings. A price passes through the market account on its way to the seller.

pub(crate) mod forced;
pub(crate) mod settlements;

use kinstead_daily_life::Interior;
use kinstead_economy::{Account, Advance, LoanKind, LoanRefusal, Purpose};
use kinstead_events::{Entry, Place};
use kinstead_foundation::{BuildingId, Cents, DwellingId, KindId, PersonId, Seq};
use kinstead_housing::{Deed, Owner, rent_share};
use kinstead_state::{HomePurchase, State};

use crate::consequence::{Consequence, Destination, Movers};
use crate::town::{Town, system};

system!(Sales changes deeds, loans, ledger, arrears, interiors);

/// The bank has its say first. An owner's present home is sold to pay for the new one.
pub(crate) fn buy_home(town: &mut Town<Sales>, buyer: PersonId, building: BuildingId, cause: Seq) {
    let Some(purchase) = town.home_purchase(buyer, building) else { return };
    if let Some(refusal) = purchase.refusal {
        return refuse(town, buyer, purchase, refusal, cause);
    }
    let movers = town.movers_with(buyer);
    if let Some((present, _)) = town.own_home(buyer) {
        sell_outside(town, present, town.price_of(present), cause);
    }
    let bought = complete(town, town.content.kinds.bought_home, buyer, purchase, cause);
    if town.dwelling_of(buyer) != Some(purchase.dwelling) {
        town.queue(Consequence::moving(
            Movers::Party(movers),
            Destination::Dwelling(building),
            bought,
        ));
    }
}

pub(crate) fn buy_to_let(
    town: &mut Town<Sales>,
    buyer: PersonId,
    building: BuildingId,
    cause: Seq,
) {
    if let Some(purchase) = town.letting_purchase(buyer, building) {
        complete(town, town.content.kinds.bought_to_let, buyer, purchase, cause);
    }
}

/// They stay on as tenants, unless they find somewhere cheaper.
pub(crate) fn sell_home(town: &mut Town<Sales>, seller: PersonId, cause: Seq) {
    let Some((dwelling, _)) = town.own_home(seller) else { return };
    let price = town.quick_price_of(dwelling);
    let sold = sell_outside(town, dwelling, price, cause);
    if let Some(home) = town.find_cheaper_dwelling(seller) {
        town.queue(Consequence::moving(
            Movers::HouseholdOf(seller),
            Destination::Dwelling(home),
            sold,
        ));
    }
}

pub(crate) fn list(town: &mut Town<Sales>, owner: PersonId, building: BuildingId, cause: Seq) {
    if let Some(dwelling) = town.spare_home_in(owner, building, false) {
        let now = town.now();
        town.edit().deeds.set_listed(dwelling, Some((now, cause)));
    }
}

/// Gives each dwelling that is on the market its monthly chance of a buyer from outside. One whose owner
/// has moved into it is taken off.
pub(crate) fn find_buyers(town: &mut Town<Sales>) {
    let listed = town
        .deeds()
        .iter()
        .filter_map(|(dwelling, deed)| Some((dwelling, deed.owner, deed.listed?.1)));
    for (dwelling, owner, cause) in Vec::from_iter(listed) {
        let mut dice =
            town.dice(town.map()[dwelling.building].key().with(dwelling.unit.into()), "buyer");
        if town.dwelling_of(owner) == Some(dwelling) {
            town.edit().deeds.set_listed(dwelling, None);
        } else if let Some(price) = town.asking_price(dwelling)
            && dice.chance(town.content.housing.sales.outside_buyer_a_month.0)
        {
            sell_outside(town, dwelling, price, cause);
        }
    }
}

/// A home that the player has built is the town's.
pub(crate) fn register_for_the_town(town: &mut Town<Sales>, home: BuildingId) {
    for dwelling in Vec::from_iter(town.dwellings_in(home)) {
        town.edit().deeds.add_town_home(dwelling);
    }
}

fn refuse(
    town: &mut Town<Sales>,
    buyer: PersonId,
    purchase: HomePurchase,
    refusal: LoanRefusal,
    cause: Seq,
) {
    let (kinds, states) = (&town.content.kinds, &town.content.events.states);
    let buyers = town.custody().with_partner(buyer);
    let entry = |kind| {
        at_home(town, kind, &[buyer], purchase.dwelling).with_sum(purchase.loan()).because([cause])
    };
    let entry = match refusal {
        LoanRefusal::TooLittleIncome => {
            let share = rent_share(purchase.instalment, town.household_income(&buyers));
            entry(kinds.refused_for_income).with_count(share.round() as usize)
        }
        LoanRefusal::BadCredit => {
            let marks = buyers
                .iter()
                .flat_map(|it| town.active_states().of(*it))
                .filter(|it| states[it.state].bad_credit);
            let arrears = town.households().id_of(buyer).and_then(|it| town.debt(it));
            entry(kinds.refused_for_credit)
                .because(marks.map(|it| it.cause).chain(arrears.map(|it| it.cause)))
        }
    };
    town.record(entry);
}

/// Logs a purchase, and has the buyers pay for it. The entry counts the years of any mortgage.
fn complete(
    town: &mut Town<Sales>,
    kind: KindId,
    buyer: PersonId,
    purchase: HomePurchase,
    cause: Seq,
) -> Seq {
    let HomePurchase { dwelling, price, fees, years, .. } = purchase;
    let (content, now) = (town.content, town.now());
    let buyers = town.custody().with_partner(buyer);
    let count = (purchase.loan() > Cents::ZERO).then_some(years as u16);
    let entry = Entry { count, ..at_home(town, kind, &buyers, dwelling) };
    let bought = town.record_for_all(entry.with_sum(price).because([cause]));
    let Sections { loans, ledger, .. } = town.edit();
    let advance =
        Advance { kind: LoanKind::Mortgage(dwelling), sum: purchase.loan(), years, cause: bought };
    loans.lend(ledger, &content.economy.bank, buyer, advance);
    ledger.pay_jointly(&buyers, Account::Market, price, Purpose::Property);
    ledger.pay_jointly(&buyers, Account::Outside, fees, Purpose::Property);
    match town.deeds().owner(dwelling) {
        Owner::Resident(_) => _ = sell(town, dwelling, (Account::Market, price), bought),
        owner => {
            // The town gets back what it put in, and the rest clears the loan that it was built with.
            let stake = if owner == Owner::Town {
                content.town.price_of_a_dwelling().min(price)
            } else {
                Cents::ZERO
            };
            let ledger = town.edit().ledger;
            ledger.transfer(Account::Market, Account::Treasury, stake, Purpose::Property);
            ledger.transfer(Account::Market, Account::Outside, price - stake, Purpose::Property);
        }
    }
    town.edit().deeds.register(
        dwelling,
        Deed { owner: buyer, since: now, cost: price, cause: bought, listed: None },
    );
    bought
}

fn sell_outside(town: &mut Town<Sales>, dwelling: DwellingId, price: Cents, cause: Seq) -> Seq {
    sell(town, dwelling, (Account::Outside, price), cause)
}

/// Logs a resident's sale, and carries it out. The entry counts the whole years that they had owned it.
fn sell(
    town: &mut Town<Sales>,
    dwelling: DwellingId,
    (payer, price): (Account, Cents),
    cause: Seq,
) -> Seq {
    let Some(deed) = town.deeds().get(dwelling).copied() else { return cause };
    let years = Some((town.now() - deed.since).whole_years() as u16).filter(|it| *it > 0);
    let entry = Entry {
        count: years,
        ..at_home(town, town.content.kinds.sold_home, &[deed.owner], dwelling)
    };
    let listing = deed.listed.map(|(_, it)| it);
    let sold = town.record(
        entry.with_sum(price).because(listing.into_iter().chain([cause])).given([deed.cause]),
    );
    let net = town.content.housing.sales.after_fees(price);
    town.edit().ledger.transfer(payer, Account::Outside, price - net, Purpose::Property);
    surrender(town, dwelling, (payer, net));
    sold
}

/// Pays an owner for a dwelling, and ends their deed and their mortgage.
fn surrender(town: &mut Town<Sales>, dwelling: DwellingId, (payer, sum): (Account, Cents)) {
    let Some(owner) = town.deeds().get(dwelling).map(|it| it.owner) else { return };
    let household =
        town.households().id_of(owner).filter(|_| town.dwelling_of(owner) == Some(dwelling));
    let Sections { deeds, loans, ledger, arrears, interiors } = town.edit();
    ledger.transfer(payer, Account::Person(owner), sum, Purpose::Property);
    loans.settle(ledger, owner, LoanKind::Mortgage(dwelling));
    deeds.give_up(dwelling);
    // Nobody is refunded for building work that they have been paid for.
    interiors.make_final(Interior { building: dwelling.building, dwelling: dwelling.unit });
    if let Some(household) = household {
        arrears.write_off(household);
    }
}

fn at_home(state: &State, kind: KindId, people: &[PersonId], dwelling: DwellingId) -> Entry {
    Entry::new(state.now(), kind, people).at(Place::Building(dwelling.building))
}
