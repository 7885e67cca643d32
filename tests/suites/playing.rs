//! Deciding for a household, and what is kept of its line.

use std::collections::BTreeMap;

use kinstead_sim::{Command, Fork, OptionRef, Origin, PersonId, Refusal, Seq, Span, World};
use kinstead_stories::{Asking, Chronicle, Dilemma, Moment, export_book};
use kinstead_tests::laws;
use kinstead_tests::play::{
    DATA, STORY_CONTENT, create_family, data_with, end_month, entries, found, kind_of, obey,
    reloaded, run, town,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::properties::config;

/// Everything that has happened to people, but for the notes that only a played household leaves.
fn lives(world: &World) -> Vec<(i64, &str, Vec<PersonId>)> {
    let kinds = world.content().kinds;
    let entries = world.log().since(world.play_began());
    let lived = entries.filter(|(_, it)| it.origin != Origin::Player && it.kind != kinds.let_it_be);
    lived.map(|(seq, it)| (it.minute.0, kind_of(world, seq), it.people.to_vec())).collect()
}

proptest! {
    #![proptest_config(config(6))]

    #[test]
    fn a_household_that_is_never_overruled_lives_as_it_would_unplayed(seed in 1..1000_u64, who: Index, agrees_aloud: bool) {
        let mut unplayed = town(seed, 120);
        let mut played = unplayed.clone();
        let person = *who.get(&Vec::from_iter(played.households().residents()));
        played.execute(&Command::Play(Some(played.person_ref(person)))).unwrap();
        let end = unplayed.now() + Span::YEAR * 3;
        unplayed.advance(end - unplayed.now());
        while played.now() < end {
            played.advance_to_question(end - played.now());
            let due = played.waiting_for_the_player().filter(|it| it.due == played.now() + Span::MINUTE);
            let questions = Vec::from_iter(due.filter_map(|it| played.question(it.person, it.decision)));
            for question in questions.iter().filter(|_| agrees_aloud) {
                let decision = played.content().minds.decision(question.decision).unwrap().id.clone();
                let option = OptionRef::Key(question.leaning().key);
                played.execute(&Command::Decide { who: played.person_ref(question.person), decision, option }).unwrap();
            }
        }
        prop_assert!(lives(&played) == lives(&unplayed));
        for person in unplayed.households().residents() {
            prop_assert_eq!(played.activity(person).map(|it| it.action), unplayed.activity(person).map(|it| it.action));
            prop_assert_eq!(played.household_savings(person), unplayed.household_savings(person));
        }
    }
}

fn newcomer(world: &mut World) -> PersonId {
    let [ana] = create_family(world, "family Quill comfortable Ana:f:24");
    run(world, "play Ana_Quill");
    ana
}

#[test]
fn every_line_that_is_offered_is_obeyed_and_every_blocked_one_is_refused() {
    let mut world = town(3, 250);
    world.advance(Span::MONTH * 4);
    let (mut open, mut shut) = (0, 0);
    for person in Vec::from_iter(world.households().residents().step_by(25)) {
        run(&mut world, &format!("play {}", person.0));
        for dilemma in Dilemma::all(&world, person) {
            for option in dilemma.options.iter().skip(1).take(3) {
                let mut other = world.clone();
                obey(&mut other, &option.line).unwrap_or_else(|it| panic!("{}: {it}", option.line));
                assert_eq!(
                    other.journal().last().unwrap().command,
                    option.command,
                    "{}",
                    option.line
                );
                open += 1;
            }
            for option in &dilemma.blocked {
                assert!(obey(&mut world.clone(), &option.line).is_err(), "{}", option.line);
                assert!(!option.obstacle.is_empty());
                shut += 1;
            }
        }
    }
    assert!(open > 50 && shut > 50, "{open} and {shut}");
}

#[test]
fn a_turning_point_that_was_let_pass_is_not_put_again_within_the_year() {
    let mut spared = 0;
    let unplayed = town(3, 120);
    for person in unplayed.households().residents().step_by(20) {
        let mut world = unplayed.clone();
        run(&mut world, &format!("play {}", person.0));
        let mut last_put = BTreeMap::new();
        let end = world.now() + Span::YEAR * 6;
        while world.now() < end {
            world.advance_to_question(end - world.now());
            let due = world.now() + Span::MINUTE;
            let pending = world.waiting_for_the_player().filter(|it| it.due == due);
            for question in pending.filter_map(|it| world.question(it.person, it.decision)) {
                let decision = world.content().minds.decision(question.decision).unwrap();
                let lets_it_pass = question.options[0].is_leaning
                    && decision.options[0].event.is_none()
                    && question.options.len() > 1;
                if !lets_it_pass || !decision.is_a_turning_point {
                    continue;
                }
                let topic = (question.person, question.decision);
                let is_too_soon =
                    last_put.get(&topic).is_some_and(|it| *it < due && due - *it < Span::YEAR);
                if Asking::WhatMatters.covers(&world, &question) {
                    assert!(!is_too_soon, "{}", decision.id);
                    last_put.insert(topic, due);
                }
                spared += usize::from(is_too_soon);
            }
            world.advance(Span::MINUTE);
        }
    }
    assert!(spared > 0);
}

#[test]
fn parents_hear_of_a_grandchild_in_another_home_but_do_not_name_it() {
    let mut world = town(3, 250);
    let first = world.log().next_seq();
    world.advance(Span::YEAR * 2);
    let births = entries(&world, "born").filter(|(seq, _)| *seq >= first);
    let mut with_grandmothers = births.filter_map(|(seq, it)| {
        let grandmother = world.people()[it.people[1]].mother?;
        Some((seq, grandmother)).filter(|_| world.people()[grandmother].is_alive())
    });
    let (birth, grandmother) = with_grandmothers.next().unwrap();
    assert!(Moment::entries(&world, &[grandmother], first).contains(&birth));
    assert_eq!(Moment::of(&world, &[grandmother], &[birth]).unwrap().newborn, []);
    let [baby, mother, ..] = world.log()[birth].people[..] else { panic!("a birth has a mother") };
    assert_eq!(Moment::of(&world, &[mother], &[birth]).unwrap().newborn, [baby]);
}

#[test]
fn only_the_played_household_can_be_decided_for() {
    let mut world = town(3, 120);
    let ana = newcomer(&mut world);
    let line =
        Dilemma::all(&world, ana).iter().find_map(|it| it.options.get(1)).unwrap().line.clone();
    run(&mut world, "play nobody");
    for line in [&line, "dress Ana_Quill suit navy", "challenge Ana_Quill fortune"] {
        assert_eq!(obey(&mut world, line), Err(Refusal::NotPlayed));
    }
}

#[test]
fn a_choice_of_the_players_is_in_the_chronicle_and_the_book_and_can_be_lived_the_other_way() {
    let mut world = town(3, 250);
    let ana = newcomer(&mut world);
    world.advance(Span::DAY);
    let dilemmas = Dilemma::all(&world, ana);
    let courses = dilemmas.iter().find(|it| it.decision == "enrol").unwrap();
    let act = world.execute(&courses.options[1].command).unwrap();
    world.advance(Span::MONTH);
    assert!(world.students().of(ana).is_some());
    assert_eq!(laws::check(&world, Seq(0)), Ok(()));

    let world = reloaded(&DATA, world);
    let chronicle = Chronicle::of(&world).unwrap();
    let choice = chronicle
        .entries
        .iter()
        .find(|it| world.log()[it.seq].causes.contains(&act) && it.is_a_choice)
        .unwrap();
    let passed_over = &world.log()[choice.seq].deliberation().unwrap().passed_over;
    let option = passed_over.iter().position(|it| it.kind.is_none()).unwrap();
    let mut branch = world.branch(&Fork::Instead { choice: choice.seq, option }).unwrap();
    while branch.advance(Span::MONTH) {}
    assert!(branch.world.students().of(ana).is_none());

    let folder = tempfile::tempdir().unwrap();
    export_book(&world, &STORY_CONTENT, folder.path()).unwrap();
    let page = std::fs::read_to_string(folder.path().join("family.html")).unwrap();
    assert!(page.contains("The Quill family") && page.contains("Ana Quill"));
}

#[test]
fn a_challenge_is_won_by_generations_running_and_lost_when_its_time_is_up() {
    let challenge = |id: &str, aim: &str| {
        format!("- {{ id: {id}, title: T, briefing: B, won: Yes., lost: No., years: 1, {aim} }}\n")
    };
    let challenges = challenge("one", "generations: 1, years_married: 0")
        + &challenge("two", "generations: 2, years_married: 0")
        + &challenge("heir", "descendants: 1");
    let data = data_with(&[("challenges/trial.yaml", &challenges)]).unwrap();
    let mut world = found(&data, 3, 120);
    create_family::<3>(&mut world, "family Quill married Ana:f:30 Ben:m:31 Cy:m:4");
    run(
        &mut world,
        "play Ana_Quill\nchallenge Ana_Quill one\nchallenge Ana_Quill two\nchallenge Ana_Quill heir",
    );
    assert_eq!(obey(&mut world, "challenge Cy_Quill two"), Err(Refusal::AlreadyChallenged));
    let outcomes = |world: &World| {
        Vec::from_iter(Chronicle::of(world).unwrap().challenges.iter().map(|it| it.is_won))
    };
    end_month(&mut world);
    assert_eq!(outcomes(&world), [Some(true), None, Some(true)]);
    let mut world = reloaded(&data, world);
    world.advance(Span::YEAR);
    assert_eq!(outcomes(&world), [Some(true), Some(false), Some(true)]);

    let both =
        data_with(&[("challenges/trial.yaml", &challenge("both", "saves: 5, descendants: 1"))]);
    assert!(both.unwrap_err().to_string().contains("just one of"));
}

#[test]
fn going_against_someones_nature_is_resented_and_remembered_and_wears_off() {
    let mut world = town(3, 120);
    let grudged = |person| {
        let dilemmas =
            Dilemma::all(&world, person).into_iter().filter(|it| it.decision != "leave_town");
        Some((
            person,
            dilemmas.flat_map(|it| it.options.into_iter().skip(1)).find(|it| it.is_grudging)?,
        ))
    };
    let (ana, grudged) = world.households().residents().find_map(grudged).unwrap();
    run(&mut world, &format!("play {}", ana.0));
    world.execute(&grudged.command).unwrap();
    world.advance(Span::DAY * 2);
    let kinds = |world: &World| {
        Vec::from_iter(world.log().of(ana).iter().map(|it| kind_of(world, *it).to_owned()))
    };
    assert!(kinds(&world).contains(&"grew_resentful".into()));
    assert!(
        world.memories(ana).iter().any(|(it, _)| it.kind == kinstead_sim::Key::of("overruled"))
    );
    world.advance(Span::YEAR);
    assert!(kinds(&world).contains(&"got_used_to_it".into()));
}
