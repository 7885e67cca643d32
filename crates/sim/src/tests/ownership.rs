//! Buying a home, and what becomes of it and its mortgage.

use kinstead_foundation::DwellingId;

use super::stage::Stage;
use crate::Sex::{Female, Male};
use crate::systems::housing::sales;
use crate::{Account, Cents, Command, HomeLevel, Improvement, LoanKind, PersonId, Refusal, Tenure};

/// Has someone bid for an empty house, with savings that are so many dollars over its price.
fn bid(stage: &mut Stage, buyer: PersonId, to_spare: i64) -> DwellingId {
    let (dwelling, price) = loop {
        let house = stage.house();
        if let Some(offer) = stage.homes_for_sale().find(|(it, _)| it.building == house) {
            break offer;
        }
    };
    for member in stage.households().members_with(buyer).to_vec() {
        stage.set_savings(member, 0);
    }
    stage.set_savings(buyer, price.0 / 100 + to_spare);
    let cause = stage.log().of(buyer)[0];
    stage.world.run(|town| sales::buy_home(town, buyer, dwelling.building, cause));
    stage.world.flush();
    dwelling
}

/// A couple whose pensions just bear a small mortgage.
fn mortgaged_couple(stage: &mut Stage) -> ([PersonId; 2], DwellingId) {
    let couple = stage.family([(Female, 66), (Male, 67)]);
    couple.iter().for_each(|it| _ = stage.force("retired", &[*it]));
    let home = bid(stage, couple[0], -10_000);
    assert!(stage.mortgage_on(home).is_some());
    (couple, home)
}

fn owner(stage: &Stage, dwelling: DwellingId) -> Option<PersonId> {
    stage.deeds().get(dwelling).map(|it| it.owner)
}

#[test]
fn buyers_move_in_and_owe_the_bank_what_they_lacked() {
    let mut stage = Stage::new();
    let ([wife, husband], home) = mortgaged_couple(&mut stage);
    assert_eq!([wife, husband].map(|it| stage.dwelling_of(it)), [Some(home); 2]);
    assert_eq!(stage.tenure(stage.households().id_of(wife).unwrap()), Some(Tenure::Own));
    let owed = stage.mortgage_on(home).unwrap().owed;
    assert!(owed > Cents::dollars(10_000) && stage.ledger().balance(Account::Bank) == -owed);
}

#[test]
fn the_bank_will_not_lend_more_than_an_income_can_bear_and_says_so() {
    let mut stage = Stage::new();
    let [pensioner] = stage.household([(Male, 70)]);
    let home = bid(&mut stage, pensioner, -80_000);
    assert_eq!(owner(&stage, home), None);
    assert!(stage.latest("refused_for_income", pensioner).is_some());
}

#[test]
fn a_widower_keeps_the_home_and_its_mortgage() {
    let mut stage = Stage::new();
    let ([wife, husband], home) = mortgaged_couple(&mut stage);
    let owed = stage.mortgage_on(home).unwrap().owed;
    stage.force("died", &[wife]).unwrap();
    assert_eq!(owner(&stage, home), Some(husband));
    assert_eq!(stage.loans().owed(husband, LoanKind::Mortgage(home)), owed);
    assert!(stage.loans().of(wife).is_empty());
}

#[test]
fn whoever_keeps_the_home_in_a_divorce_buys_the_others_half() {
    let mut stage = Stage::new();
    let (couple, home) = mortgaged_couple(&mut stage);
    let half = stage.worth_of(&couple).net().share(1, 2);
    stage.force("divorced", &couple).unwrap();
    let stayer = owner(&stage, home).unwrap();
    assert_eq!(couple.map(|it| stage.dwelling_of(it) == Some(home)), couple.map(|it| it == stayer));
    for former in couple {
        assert!((stage.worth_of(&[former]).net() - half).0.abs() < 100);
    }
}

#[test]
fn a_will_leaves_the_home_to_one_child_and_cuts_out_the_other() {
    let mut stage = Stage::new();
    let [mother, elder, younger] = stage.household([(Female, 70), (Male, 45), (Female, 40)]);
    let home = bid(&mut stage, mother, 20_000);
    let will = stage.force("made_a_will", &[mother, younger]).unwrap();
    stage.force("died", &[mother]).unwrap();
    assert_eq!(owner(&stage, home), Some(younger));
    assert!(stage.causes("inherited_home", younger).contains(&will));
    assert!(stage.latest("was_cut_out", elder).is_some());
}

#[test]
fn the_bulldozer_buys_an_owner_out_and_that_clears_the_mortgage() {
    let mut stage = Stage::new();
    let (couple, home) = mortgaged_couple(&mut stage);
    let worth = stage.worth_of(&couple).net();
    let quote = stage.quote(&Command::Bulldoze { at: stage.map()[home.building].tile }).unwrap();
    assert_eq!(quote.buy_out, stage.price_of(home));
    let act = stage.bulldoze(home.building);
    assert_eq!(stage.causes("was_bought_out", couple[0]), [act]);
    assert_eq!((owner(&stage, home), stage.ledger().savings(&couple)), (None, worth));
    assert!(stage.loans().personal().next().is_none());
}

#[test]
fn only_an_owner_can_add_a_storey_and_the_price_follows_until_it_is_undone() {
    let mut stage = Stage::new();
    let [woman] = stage.household([(Female, 40)]);
    let who = stage.person_ref(woman);
    let storey = Command::Improve { who: who.clone(), work: Improvement::AddStorey };
    assert_eq!(stage.quote(&storey), Err(Refusal::NotTheOwner));
    let home = bid(&mut stage, woman, 200_000);
    let upstairs = stage.interior_of(woman).unwrap().on(HomeLevel::Upstairs);
    let before = (stage.price_of(home), stage.savings(woman));
    stage.execute(&storey);
    assert!(stage.floor_plan(upstairs).is_some());
    assert!(stage.price_of(home) > before.0 && stage.savings(woman) < before.1);
    stage.execute(&Command::Undo { who });
    assert!(stage.floor_plan(upstairs).is_none());
    assert_eq!((stage.price_of(home), stage.savings(woman)), before);
}
