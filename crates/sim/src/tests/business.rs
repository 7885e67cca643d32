//! Founding, inheriting and closing a business.

use super::stage::Stage;
use crate::Sex::{Female, Male};
use crate::{Account, BusinessId, Cents, Command, PersonId, Purpose, Tile};

const TRADE: &str = "bakery";

/// A bakery, and whichever of some trained people founded it.
fn bakery(stage: &mut Stage, bakers: &[PersonId]) -> (BusinessId, PersonId) {
    for baker in bakers {
        stage.train(*baker, TRADE);
        stage.set_savings(*baker, 10_000);
    }
    let bakery = stage.business(TRADE);
    (bakery, stage.businesses()[bakery].owner.unwrap())
}

#[test]
fn a_founder_works_in_the_business_and_puts_in_a_stake() {
    let mut stage = Stage::new();
    let bakers = stage.household([(Female, 40)]);
    let (bakery, founder) = bakery(&mut stage, &bakers);
    let stake = stage.ledger().balance(Account::Business(bakery));
    assert_eq!(stage.workforce().employer(founder), Some(bakery));
    assert!(stake > Cents::ZERO);
    assert_eq!(stake + stage.savings(founder), Cents::dollars(10_000));
}

#[test]
fn a_business_passes_to_the_owners_spouse() {
    let mut stage = Stage::new();
    let couple = stage.family([(Female, 40), (Male, 41)]);
    let (bakery, founder) = bakery(&mut stage, &couple);
    let spouse = stage.people().spouse(founder).unwrap();
    let death = stage.force("died", &[founder]).unwrap();
    assert_eq!(stage.business_of(spouse), Some(bakery));
    assert_eq!(stage.causes("inherited_business", spouse), [death]);
}

#[test]
fn a_spouse_who_does_not_know_the_trade_does_not_come_into_it() {
    let mut stage = Stage::new();
    let trades = &stage.content().businesses;
    let trades = Vec::from_iter(
        trades.blueprints.iter().map(|(id, _)| (id, trades.blueprint_names.name(id).to_string())),
    );
    let couples = std::iter::repeat_with(|| {
        let [wife, husband] = stage.family([(Female, 40), (Male, 41)]);
        let knows = |trade, person| stage.founders_job(trade, person).is_some();
        let (_, trade) = trades.iter().find(|(it, _)| knows(*it, wife) && !knows(*it, husband))?;
        Some((wife, husband, trade))
    });
    let (wife, husband, trade) = couples.take(20).flatten().next().unwrap();
    stage.set_savings(wife, 100_000);
    let practice = stage.business(trade);
    assert_eq!(stage.business_of(wife), Some(practice));
    stage.force("died", &[wife]).unwrap();
    assert_eq!(stage.business_of(husband), None);
}

#[test]
fn a_business_that_nobody_takes_on_closes_and_its_till_joins_the_estate() {
    let mut stage = Stage::new();
    let bakers = stage.household([(Female, 40)]);
    let (bakery, founder) = bakery(&mut stage, &bakers);
    let before = stage.ledger().balance(Account::Treasury);
    stage.force("died", &[founder]).unwrap();
    assert!(stage.businesses()[bakery].closed.is_some());
    assert_eq!(stage.ledger().balance(Account::Treasury) - before, Cents::dollars(10_000));
}

#[test]
fn bulldozing_a_business_lays_off_its_staff_because_it_closed() {
    let mut stage = Stage::new();
    let bakers = stage.household([(Female, 40)]);
    let (bakery, founder) = bakery(&mut stage, &bakers);
    let act = stage.bulldoze(stage.businesses()[bakery].building);
    let (closed, _) = stage.latest("business_closed", founder).unwrap();
    assert_eq!(stage.causes("business_closed", founder), [act]);
    assert_eq!(stage.causes("laid_off", founder), [closed]);
    assert_eq!(stage.ledger().balance(Account::Business(bakery)), Cents::ZERO);
}

#[test]
fn a_worker_whose_road_is_cut_is_stranded_by_that_act() {
    let mut stage = Stage::new();
    let bakers = stage.household([(Female, 40)]);
    let (bakery, baker) = bakery(&mut stage, &bakers);
    let door = stage.map()[stage.businesses()[bakery].building].doorstep();
    let act = stage.execute(&Command::Bulldoze { at: Tile::new(door.x - 1, door.y) });
    assert_eq!(stage.stranded().get(&baker), Some(&act));
}

#[test]
fn an_owner_pays_the_debts_of_a_business_and_is_bankrupt_only_for_the_rest() {
    for (savings, left, unpaid) in [(8000, 3000, None), (1000, 0, Some(Cents::dollars(4000)))] {
        let mut stage = Stage::new();
        let bakers = stage.household([(Female, 40)]);
        let (bakery, owner) = bakery(&mut stage, &bakers);
        stage.set_savings(owner, savings);
        let till = Account::Business(bakery);
        let loss = stage.ledger().balance(till) + Cents::dollars(5000);
        stage.world.state.edit().ledger.transfer(till, Account::Outside, loss, Purpose::WriteOff);
        stage.force("wound_up", &[owner]).unwrap();
        let closed = stage.log()[*stage.businesses()[bakery].entries.last().unwrap()].sum;
        assert_eq!((stage.savings(owner), closed), (Cents::dollars(left), unpaid));
    }
}
