//! Births, partings, deaths and departures.

use super::stage::Stage;
use crate::Sex::{Female, Male};
use crate::{Account, Cents, Span};

#[test]
fn a_spouse_inherits_everything() {
    let mut stage = Stage::new();
    let [wife, husband, child] = stage.family([(Female, 40), (Male, 41), (Female, 10)]);
    stage.set_savings(husband, 9000);
    let death = stage.force("died", &[husband]).unwrap();
    assert_eq!(stage.latest("inherited", wife).unwrap().1.sum, Some(Cents::dollars(9000)));
    assert_eq!(stage.causes("inherited", wife), [death]);
    assert_eq!([husband, child].map(|it| stage.savings(it)), [Cents::ZERO; 2]);
}

#[test]
fn each_mourner_grieves_once_as_the_closest_thing_that_they_were_to_the_dead() {
    let mut stage = Stage::new();
    let [mother, father, child] = stage.family([(Female, 40), (Male, 41), (Female, 10)]);
    let deaths = [father, mother].map(|parent| stage.force("died", &[parent]).unwrap());
    assert_eq!(stage.causes("lost_parent", child), &deaths[..1]);
    assert_eq!(stage.causes("orphaned", child), &deaths[1..]);
    assert!([mother, child].iter().all(|it| stage.latest("lost_housemate", *it).is_none()));
}

#[test]
fn an_estate_with_no_heir_goes_to_the_treasury_and_the_house_is_let_again() {
    let mut stage = Stage::new();
    let [hermit] = stage.household([(Male, 80)]);
    let house = stage.home_of(hermit);
    stage.set_savings(hermit, 5000);
    let before = stage.ledger().balance(Account::Treasury);
    assert_eq!(stage.home_for_a_new_family(crate::Means::Usual), None);
    stage.force("died", &[hermit]).unwrap();
    assert_eq!(stage.ledger().balance(Account::Treasury) - before, Cents::dollars(5000));
    assert_eq!(stage.home_for_a_new_family(crate::Means::Usual), house);
}

#[test]
fn an_estate_waits_for_an_heir_who_is_not_yet_born() {
    let mut stage = Stage::new();
    let [mother] = stage.household([(Female, 28)]);
    let [father] = stage.household([(Male, 30)]);
    stage.force("began_courting", &[mother, father]).unwrap();
    stage.force("conceived", &[mother, father]).unwrap();
    stage.set_savings(father, 4000);
    stage.force("died", &[father]).unwrap();
    assert_eq!(stage.held_estates().all().len(), 1);

    stage.force("gave_birth", &[mother]).unwrap();
    let baby = stage.people().children(father)[0];
    assert_eq!(stage.savings(baby), Cents::dollars(4000));
    assert!(
        stage.households().live_together(baby, mother) && stage.held_estates().all().is_empty()
    );
}

#[test]
fn orphans_go_to_one_foster_family_because_of_the_death() {
    let mut stage = Stage::new();
    let [mother, elder, younger] = stage.household([(Female, 35), (Male, 9), (Female, 4)]);
    let [neighbour, _] = stage.family([(Female, 40), (Male, 42)]);
    let death = stage.force("died", &[mother]).unwrap();
    for orphan in [elder, younger] {
        assert!(stage.households().live_together(orphan, neighbour));
        assert_eq!(stage.causes("taken_in", orphan), [death]);
        assert!(stage.people().guardians(orphan).contains(&neighbour));
    }
}

#[test]
fn an_orphan_whom_nobody_can_take_in_leaves_town() {
    let mut stage = Stage::new();
    let [mother, child] = stage.household([(Female, 35), (Male, 9)]);
    let death = stage.force("died", &[mother]).unwrap();
    assert_eq!(stage.households().resident_count(), 0);
    assert_eq!(stage.causes("left_town", child), [death]);
}

#[test]
fn a_wedding_brings_a_couple_under_one_roof_and_frees_the_other() {
    let mut stage = Stage::new();
    let [bride] = stage.household([(Female, 28)]);
    let [groom] = stage.household([(Male, 30)]);
    assert_eq!(stage.force("married", &[bride, groom]), None, "only a couple can marry");
    stage.force("began_courting", &[bride, groom]).unwrap();
    let wedding = stage.force("married", &[bride, groom]).unwrap();
    assert!(stage.households().live_together(bride, groom));
    let moves = [bride, groom].map(|it| stage.latest("moved", it));
    assert!(moves.into_iter().flatten().any(|(_, it)| it.causes[..] == [wedding]));
    assert!(
        stage
            .home_for_a_new_family(crate::Means::Usual)
            .is_some_and(|it| Some(it) != stage.home_of(bride))
    );
}

#[test]
fn a_divorce_moves_one_of_the_couple_to_an_empty_house() {
    let mut stage = Stage::new();
    let couple = stage.family([(Female, 40), (Male, 41)]);
    let empty = stage.house();
    let divorce = stage.force("divorced", &couple).unwrap();
    let leavers = Vec::from_iter(stage.residents_of(empty));
    assert_eq!(leavers.len(), 1);
    assert_eq!(stage.causes("moved", leavers[0]), [divorce]);
    assert_eq!(stage.count_now().changes.divorces, 1);
}

#[test]
fn someone_who_leaves_town_takes_their_money_and_parts_from_their_sweetheart() {
    let mut stage = Stage::new();
    let [stayer] = stage.household([(Female, 28)]);
    let [leaver] = stage.household([(Male, 30)]);
    stage.force("began_courting", &[stayer, leaver]).unwrap();
    let elsewhere = stage.living_elsewhere();
    stage.force("sought_new_horizons", &[leaver]).unwrap();
    let (left, _) = stage.latest("left_town", leaver).unwrap();
    assert_eq!(stage.causes("parted_by_distance", stayer), [left]);
    assert_eq!((stage.people().partner(stayer), stage.savings(leaver)), (None, Cents::ZERO));
    assert!(stage.activity(leaver).is_none() && stage.living_elsewhere() == elsewhere + 1);
}

#[test]
fn making_it_up_takes_both_and_a_betrayed_wife_refuses() {
    let mut stage = Stage::new();
    let [wife, husband, _] = stage.family([(Female, 30), (Male, 31), (Female, 2)]);
    let [lover] = stage.household([(Female, 30)]);
    stage.force("grew_apart", &[wife, husband]).unwrap();
    let mut betrayed = stage.branch();
    let discovery = betrayed.force("was_found_out", &[husband, wife, lover]).unwrap();
    for stage in [&mut stage, &mut betrayed] {
        stage.force("held_out_a_hand", &[husband, wife]).unwrap();
        stage.world.advance(Span::HOUR);
    }
    assert!(stage.latest("made_up", wife).is_some() && !stage.is_in("strained", husband));
    assert!(betrayed.causes("would_not_make_up", wife).contains(&discovery));
    assert!(betrayed.is_in("strained", husband));
}

#[test]
fn a_divorce_ends_the_memory_of_a_quarrel_over_how_to_live_and_leaves_its_own() {
    let mut stage = Stage::new();
    let couple @ [wife, _] = stage.family([(Female, 30), (Male, 31)]);
    let remembers = |stage: &Stage, seq| stage.memories(wife).iter().any(|(it, _)| it.entry == seq);
    let quarrel = stage.force("fought_over_ways", &couple).unwrap();
    assert!(remembers(&stage, quarrel));
    let divorce = stage.force("divorced", &couple).unwrap();
    assert!(!remembers(&stage, quarrel) && remembers(&stage, divorce));
}

#[test]
fn a_child_whose_parents_urged_it_gives_that_as_a_reason_to_go_to_college() {
    let mut stage = Stage::new();
    let [mother, father, child] = loop {
        let family = stage.family([(Female, 45), (Male, 46), (Female, 18)]);
        let marks = stage.careers().of(family[2]).abilities.marks(&stage.content().careers);
        if marks >= 60.0 {
            break family;
        }
    };
    stage.set_savings(mother, 50_000);
    let urgings = [mother, father].map(|it| stage.force("urged_to_study", &[it, child]).unwrap());
    let enrolment = stage.consider("went_to_college", &[child]).unwrap();
    let reasons = &stage.log()[enrolment].deliberation().unwrap().reasons;
    assert!(reasons.iter().any(|it| it.points > 0 && it.cites.contains(&urgings[1])));
}
