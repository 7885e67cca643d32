//! Reasons that matter: with its ground taken away, a choice changes.

use super::stage::Stage;
use crate::Sex::{Female, Male};
use crate::systems::minds::memories;
use crate::{Key, PersonId, Seq, Span};

fn remembered(stage: &Stage, person: PersonId, kind: &str) -> Option<(Seq, f32)> {
    let mut memories = stage.memories(person).into_iter();
    memories.find(|(it, _)| it.kind == Key::of(kind)).map(|(it, weight)| (it.entry, weight))
}

#[test]
fn a_divorce_leads_back_through_money_and_a_layoff_to_the_bulldozer() {
    let mut stage = Stage::new();
    let couple @ [wife, husband] = stage.family([(Female, 30), (Male, 30)]);
    stage.train(husband, "bakery");
    stage.set_savings(husband, 200_000);
    let bakery = stage.business("bakery");
    assert_eq!(stage.workforce().employer(husband), Some(bakery));
    let mut spared = stage.branch();
    assert_eq!(spared.consider("fought_over_money", &couple), None);

    let act = stage.bulldoze(stage.businesses()[bakery].building);
    let quarrels = [(); 2].map(|()| stage.consider("fought_over_money", &couple).unwrap());
    assert!(
        stage.log()[quarrels[0]].causes.contains(&stage.latest("laid_off", husband).unwrap().0)
    );
    let divorce = stage.consider("divorced", &couple).unwrap();
    assert!(stage.decisive(divorce).contains(&"money_grievance"));
    assert!(quarrels.iter().all(|it| stage.log()[divorce].causes.contains(it)));
    assert!(stage.leads_to(divorce, act) && stage.people().spouse(wife).is_none());
}

#[test]
fn an_unhappy_couple_with_nothing_between_them_make_it_up_and_do_not_divorce() {
    let mut stage = Stage::new();
    let couple = stage.family([(Female, 30), (Male, 30)]);
    stage.force("grew_apart", &couple).unwrap();
    assert_eq!(stage.branch().consider("divorced", &couple), None);
    let mut embittered = stage.branch();
    assert!(stage.consider("made_up", &couple).is_some());

    (0..3).for_each(|_| _ = embittered.force("had_a_bitter_row", &couple).unwrap());
    assert_eq!(embittered.branch().consider("made_up", &couple), None);
    let divorce = embittered.consider("divorced", &couple).unwrap();
    assert!(embittered.decisive(divorce).contains(&"harsh_words"));
}

#[test]
fn a_proposal_is_answered_by_the_other_for_their_own_reasons() {
    let mut stage = Stage::new();
    let couple @ [woman, man] = stage.household([(Female, 70), (Male, 70)]);
    stage.force("began_courting", &couple).unwrap();
    stage.wait_at_home(10, &couple);
    let mut unhappy = stage.branch();
    let soured = unhappy.force("grew_apart", &couple).unwrap();
    for stage in [&mut stage, &mut unhappy] {
        stage.force("proposed", &[man, woman]).unwrap();
        assert_eq!(stage.minds().pending().next().map(|it| it.person), Some(woman));
        stage.world.advance(Span::DAY);
    }
    assert_eq!(stage.latest("got_engaged", woman).unwrap().1.people[..], couple);
    assert!(unhappy.causes("refused_to_marry", woman).contains(&soured));
    assert!(remembered(&unhappy, man, "refused_proposal").is_some());
    assert_eq!(remembered(&unhappy, woman, "refused_proposal"), None);
}

#[test]
fn a_childs_memory_outlasts_a_grown_ups_and_can_be_recalled_from_the_record() {
    let mut stage = Stage::new();
    let [mother, father, child, baby] =
        stage.family([(Female, 35), (Male, 35), (Male, 9), (Male, 1)]);
    let divorce = stage.force("divorced", &[mother, father]).unwrap();
    assert_eq!(remembered(&stage, child, "parents_parting"), Some((divorce, 80.0)));
    assert_eq!(remembered(&stage, baby, "parents_parting"), None);

    let in_thirty_years = |person| {
        let felt =
            stage.minds().felt(&stage.content().minds, person, stage.now() + Span::YEAR * 30);
        felt.first().map_or(0.0, |(_, weight)| *weight)
    };
    assert!(in_thirty_years(child) > 50.0 && in_thirty_years(mother) < 10.0);

    let before = stage.hash();
    stage.world.run_each([mother, child], memories::forget);
    assert_ne!(stage.hash(), before);
    stage.world.run_each([mother, child], memories::recall);
    assert_eq!(stage.hash(), before);
}

#[test]
fn a_wedding_is_the_context_of_a_divorce_and_not_its_cause() {
    let mut stage = Stage::new();
    let couple = stage.family([(Female, 30), (Male, 30)]);
    let wedding = stage.people().union(couple[0]).unwrap().cause;
    for event in ["grew_apart", "had_a_bitter_row", "had_a_bitter_row"] {
        stage.force(event, &couple).unwrap();
    }
    let divorce = stage.consider("divorced", &couple).unwrap();
    assert!(stage.log()[divorce].context.contains(&wedding) && !stage.leads_to(divorce, wedding));
}
