//! What people decide in a town that has been lived in, and how it is told.

use kinstead_sim::{
    Entry, MOST_GOALS, MOST_MEMORIES, Newsworthiness, Past, Seed, Seq, Span, TownSetup, World,
};
use kinstead_stories::{Burden, Explanation, Hope, answer};
use kinstead_tests::play::{
    DATA, LIVED, advance_until, data_with, entries, found, kind_of, reloaded,
};

#[test]
fn a_decision_is_caused_by_what_its_decisive_reasons_rest_on_and_every_reason_is_told() {
    let decided =
        LIVED.log().since(LIVED.play_began()).filter(|(_, it)| it.deliberation().is_some());
    let decided = Vec::from_iter(decided);
    assert!(decided.len() > 200, "{}", decided.len());
    for (seq, entry) in decided {
        let (record, told) = (entry.deliberation().unwrap(), Explanation::of(&LIVED, seq).unwrap());
        assert_eq!(
            (told.reasons.len(), told.passed_over.len()),
            (record.reasons.len(), record.passed_over.len())
        );
        assert!(!told.passed_over.is_empty() && record.lead >= 0, "{entry:?}");
        let decisive = record.reasons.iter().filter(|it| it.is_decisive);
        assert!(decisive.flat_map(|it| &it.cites).all(|it| entry.causes.contains(it)), "{entry:?}");
    }
}

#[test]
fn settlers_bring_the_memories_that_their_records_call_for() {
    let setup = TownSetup { seed: Seed(1), people: 500, past: Past::Shipped };
    let world = World::found(&DATA, &setup).world;
    let burdens =
        Vec::from_iter(world.households().residents().flat_map(|it| Burden::all(&world, it)));
    assert!(
        burdens.iter().filter(|it| it.feeling.to_string().contains("parents parting")).count() > 10
    );
    assert!(world.households().residents().all(|it| world.memories(it).len() <= MOST_MEMORIES));
}

#[test]
fn settlers_come_with_goals_and_nobody_has_more_than_three() {
    let world =
        World::found(&DATA, &TownSetup { seed: Seed(1), people: 500, past: Past::Shipped }).world;
    let counts =
        Vec::from_iter(world.households().residents().map(|it| Hope::all(&world, it).len()));
    assert!(
        counts.iter().filter(|it| **it > 0).count() > 100
            && counts.iter().all(|it| *it <= MOST_GOALS)
    );

    let cites_a_childhood = |entry: &Entry| {
        let chooser = &world.people()[entry.people[0]];
        let is_long_ago =
            |it: &Entry| !chooser.is_adult(it.minute) && entry.minute - it.minute > Span::YEAR * 20;
        entry.causes.iter().any(|it| is_long_ago(&world.log()[*it]))
    };
    let choices = world.log().since(Seq(0)).filter(|(_, it)| it.deliberation().is_some());
    assert!(choices.filter(|(_, it)| cites_a_childhood(it)).count() > 0);
}

#[test]
fn every_answer_is_whole_sentences_and_none_in_town_is_at_a_loss() {
    for (seq, entry) in LIVED.log().since(LIVED.play_began()) {
        let answer = answer(&LIVED, seq).to_string();
        assert!(
            answer.starts_with(char::is_uppercase) || answer.starts_with(char::is_numeric),
            "{answer}"
        );
        assert!(
            answer.trim_end_matches(')').ends_with('.')
                && !answer.contains("..")
                && !answer.contains(['{', '…']),
            "{answer}"
        );
        let kind = &LIVED.content().events.kinds[entry.kind];
        let is_of_a_life = entry.subject().is_some()
            && kind.news > Newsworthiness::Backstage
            && LIVED.happened_in_town(entry);
        assert!(!is_of_a_life || !answer.contains("no reason for it"), "{entry:?}");
    }
}

#[test]
fn a_decision_that_has_come_up_is_settled_alike_after_a_save() {
    let mut unbroken = LIVED.clone();
    advance_until(&mut unbroken, Span::HOUR, Span::MONTH, |it| it.minds().pending().count() > 2);
    let mut broken = reloaded(&DATA, unbroken.clone());
    assert!(broken.minds().pending().eq(unbroken.minds().pending()));
    [&mut broken, &mut unbroken].into_iter().for_each(|it| it.advance(Span::MONTH));
    assert_eq!(broken.hash(), unbroken.hash());
}

#[test]
fn peace_is_offered_by_one_enemy_and_taken_or_spurned_by_the_other() {
    let feuds = "- { id: snubbed, topic: friends, news: routine, text: [Snubbed.], rate: 1, when: [age >= 18, not other.tied],
    roles: [{ name: other, relation: neighbour }], effects: [fall_out_with other] }";
    // Whoever was snubbed has more to forgive than whoever did it.
    let grudge = "- { id: slander, upon: [snubbed] }";
    let data = data_with(&[("events/own.yaml", feuds), ("memories/own.yaml", grudge)]);
    let mut world = found(&data.unwrap(), 1, 400);
    world.advance(Span::YEAR * 3);
    for kind in ["made_peace", "spurned_peace"] {
        let answers = entries(&world, kind).filter(|(seq, _)| *seq >= world.play_began());
        let answers = Vec::from_iter(answers.map(|(_, it)| it));
        assert!(!answers.is_empty(), "{kind}");
        for answer in answers {
            let offer = answer.causes.iter().rfind(|it| kind_of(&world, **it) == "offered_peace");
            let offer = &world.log()[*offer.unwrap()];
            assert!(offer.people.iter().eq(answer.people.iter().rev()), "{answer:?}");
            assert!(offer.deliberation().is_some() && answer.deliberation().is_some());
        }
    }
}

#[test]
fn a_firm_does_not_take_back_whom_it_dismissed_even_after_another_job() {
    let events = "\
- { id: slipped, topic: work, news: routine, text: [Slipped.], rate: 2, when: [employed, not owner, not works_out_of_town, not unwelcome] }
- { id: dismissed, upon: [slipped], when: [employed] }";
    let mut world = found(&data_with(&[("events/own.yaml", events)]).unwrap(), 1, 200);
    world.advance(Span::YEAR * 4);
    let mut with_two_jobs_since = 0;
    for (seq, dismissal) in entries(&world, "dismissed").filter(|(it, _)| *it >= world.play_began())
    {
        let later = world.log().of(dismissal.people[0]).iter().filter(|it| **it > seq);
        let jobs = later.filter(|it| ["hired", "changed_jobs"].contains(&kind_of(&world, **it)));
        let places = Vec::from_iter(jobs.map(|it| world.log()[*it].place));
        assert!(!places.contains(&dismissal.place), "{dismissal:?}");
        with_two_jobs_since += usize::from(places.len() > 1);
    }
    assert!(with_two_jobs_since > 10, "{with_two_jobs_since}");
}

#[test]
fn content_for_minds_that_could_not_work_is_refused_with_its_place() {
    let option = |rest: &str| {
        format!("- {{ id: x, otherwise: y, options: [{{ text: z, threshold: 5, {rest} }}] }}")
    };
    for (path, text, expected) in [
        (
            "decisions/mine.yaml",
            option("id: won_lottery, for: [in_lov 9]"),
            "did you mean `in_love`?",
        ),
        (
            "decisions/mine.yaml",
            option("id: won_lottery, for: [in_love]"),
            "line 1: in `for`: write a consideration and its points",
        ),
        (
            "decisions/mine.yaml",
            option("id: won_lottery, for: [in_love 5]"),
            "would not come to that",
        ),
        (
            "decisions/mine.yaml",
            option("id: divorced, for: [in_love 9]"),
            "`divorced` is an option already",
        ),
        (
            "goals/mine.yaml",
            "- { id: get_fit, reached: [] }".into(),
            "there must be a way to reach it",
        ),
        (
            "goals/mine.yaml",
            "- { id: get_fit, lost: [{ upon: [maried] }] }".into(),
            "did you mean `married`?",
        ),
        (
            "deaths/mine.yaml",
            "- { id: x, text: y, after: [found_canser] }".into(),
            "did you mean `found_cancer`?",
        ),
        (
            "considerations/mine.yaml",
            "- { id: x, text: y }".into(),
            "it needs `when`, `of` or `remembers`",
        ),
        (
            "considerations/mine.yaml",
            "- { id: x, text: y, of: liked }".into(),
            "write it as `other.liked`",
        ),
        (
            "considerations/mine.yaml",
            "- { id: x, text: y, remembers: [lost_jb] }".into(),
            "did you mean `lost_job`?",
        ),
    ] {
        let message = data_with(&[(path, &text)]).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
