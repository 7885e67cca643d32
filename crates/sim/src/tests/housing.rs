//! Losing a home, and finding one.

use super::stage::Stage;
use crate::Sex::{Female, Male};
use crate::systems::housing::{arrears, bills, homelessness};
use crate::{Command, HomeForm, Span};

/// A rent day alone, with no wages or benefits before it.
fn charge_rent(stage: &mut Stage) {
    let day = stage.world.run(bills::pay_all);
    stage.world.run_each(day.arrears, arrears::follow_up);
    stage.world.run(|town| homelessness::rehouse_all(town, None));
    stage.world.flush();
}

#[test]
fn a_household_whose_home_is_bulldozed_takes_an_empty_one() {
    let mut stage = Stage::new();
    let [tenant] = stage.household([(Female, 30)]);
    let empty = stage.house();
    let act = stage.bulldoze(stage.home_of(tenant).unwrap());
    assert_eq!(stage.home_of(tenant), Some(empty));
    assert_eq!(stage.causes("moved", tenant), [act]);
}

#[test]
fn with_no_house_empty_those_turned_out_stay_with_kin() {
    let mut stage = Stage::new();
    let [mother, son] = stage.household([(Female, 55), (Male, 25)]);
    let flat = stage.house();
    stage.force("moved_out", &[son]).unwrap();
    assert_eq!(stage.home_of(son), Some(flat));
    stage.bulldoze(flat);
    assert!(stage.households().live_together(mother, son));
}

#[test]
fn a_new_home_goes_to_whoever_has_been_homeless_longest() {
    let mut stage = Stage::new();
    let [first] = stage.household([(Female, 30)]);
    let lot = stage.map()[stage.home_of(first).unwrap()].tile;
    stage.bulldoze(stage.home_of(first).unwrap());
    let (lost_home, _) = stage.latest("lost_home", first).unwrap();
    stage.world.advance(Span::MINUTE);
    let [second] = stage.arrive([(Male, 30)], false);

    let built = stage.execute(&Command::BuildHome { at: lot, form: HomeForm::House });
    assert_eq!([first, second].map(|it| stage.home_of(it).is_some()), [true, false]);
    assert_eq!(stage.causes("rehoused", first), [lost_home, built]);
}

#[test]
fn the_third_unpaid_rent_evicts_and_the_landlord_does_not_take_the_tenant_back() {
    let mut stage = Stage::new();
    let [tenant] = stage.household([(Female, 30)]);
    stage.set_savings(tenant, 0);
    let is_housed = [1, 2, 3].map(|_| {
        charge_rent(&mut stage);
        stage.home_of(tenant).is_some()
    });
    assert_eq!(is_housed, [true, true, false]);
    let (fell_behind, _) = stage.latest("fell_behind", tenant).unwrap();
    assert_eq!(stage.causes("evicted", tenant), [fell_behind]);
}

#[test]
fn a_tenant_who_pays_up_keeps_the_home() {
    let mut stage = Stage::new();
    let [tenant] = stage.household([(Female, 30)]);
    stage.set_savings(tenant, 0);
    charge_rent(&mut stage);
    stage.set_savings(tenant, 50_000);
    charge_rent(&mut stage);
    charge_rent(&mut stage);
    assert!(stage.latest("caught_up", tenant).is_some() && stage.home_of(tenant).is_some());
}

#[test]
fn what_a_household_has_bought_moves_with_it() {
    let mut stage = Stage::new();
    let [tenant] = stage.household([(Female, 30)]);
    stage.set_savings(tenant, 50_000);
    let empty = stage.house();
    let old = stage.interior_of(tenant).unwrap();
    let piano = stage.content().daily.interiors.names.find("upright_piano").unwrap();
    let pianos = |stage: &Stage, home| {
        stage.floor_plan(home).unwrap().items().iter().filter(|it| it.kind == piano).count()
    };
    let new = crate::Interior { building: empty, dwelling: 0 };
    let before = pianos(&stage, new);
    let spots = stage.floor_plan(old).unwrap().floor().iter();
    let mut purchases = spots.map(|at| Command::Remodel {
        who: stage.person_ref(tenant),
        edit: crate::InteriorEdit::Buy {
            object: "upright_piano".into(),
            at,
            facing: crate::Facing::Front,
        },
    });
    let purchase = purchases.find(|it| stage.quote(it).is_ok()).unwrap();
    stage.execute(&purchase);
    stage.bulldoze(old.building);
    assert_eq!(pianos(&stage, new), before + 1);
}
