//! The compiler and the schedule, on small catalogues and a town of identical people.

use kinstead_foundation::data::DataFiles;
use kinstead_foundation::{Key, Minute, PersonId, Seed, Seq, Span, StateId};

use crate::{ActiveState, AgeTable, EventContent, EventSchedule, Fact, PersonFacts, RoleBinding};

/// Compiles events that are each given as their id and the rest of a one-line mapping.
fn compile(events: &[(&str, &str)]) -> Result<EventContent, String> {
    let states = ["pregnant", "a", "b", "c"].map(|id| format!("- {{ id: {id}, label: x }}\n"));
    let lines = events.iter().map(|(id, rest)| {
        format!("- {{ id: {id}, topic: Town, news: ROUTINE, text: [x], {rest} }}\n")
    });
    let mut files = DataFiles::default();
    files.insert("states/test.yaml", states.concat());
    files.insert("events/test.yaml", lines.collect::<String>());
    EventContent::load(&files, &[], &[], &[]).map_err(|error| error.to_string())
}

fn check_refused(events: &[(&str, &str)], expected: &[&str]) {
    let message = compile(events).unwrap_err();
    for part in expected {
        assert!(message.contains(part), "`{part}` is not in: {message}");
    }
}

#[test]
fn an_event_goes_before_whatever_would_rule_it_out() {
    let content = compile(&[
        ("a_death", "rate: 1, effects: [die]"),
        ("b_sacking", "rate: 1, when: [employed], effects: [leave_job]"),
        ("c_bonus", "rate: 1, when: [employed], effects: [receive 5]"),
    ])
    .unwrap();
    let order = content.events().iter().map(|event| content.kind_names.name(event.kind));
    assert_eq!(order.collect::<Vec<_>>(), ["c_bonus", "b_sacking", "a_death"]);
}

#[test]
fn events_that_undo_or_preempt_each_other_are_exclusive() {
    let content = compile(&[
        ("sicken", "rate: 1, when: [not a], effects: [start a]"),
        ("recover", "rate: 1, when: [a], effects: [end a]"),
        ("die", "rate: 1, effects: [die]"),
        ("leave", "rate: 1, effects: [leave_town]"),
    ])
    .unwrap();
    let kind = |name| content.kind_names.find(name).unwrap();
    let excludes =
        |a, b| content.events().iter().any(|it| it.kind == kind(a) && it.excludes(kind(b)));
    assert!(excludes("sicken", "recover") && excludes("die", "leave") && excludes("leave", "die"));
    assert!(!excludes("sicken", "die"));
}

#[test]
fn cycles_are_refused() {
    let echo =
        [("x", "rate: 1, upon: [y], effects: [pay 1]"), ("y", "upon: [x], effects: [pay 1]")];
    check_refused(&echo, &["set each other off in a cycle"]);
    let roshambo = [
        ("x", "rate: 1, when: [not a], effects: [start b]"),
        ("y", "rate: 1, when: [not b], effects: [start c]"),
        ("z", "rate: 1, when: [not c], effects: [start a]"),
    ];
    check_refused(&roshambo, &["rule each other out in a cycle"]);
}

#[test]
fn dead_events_are_refused() {
    for (rest, because) in [
        ("rate: 1", "changes nothing"),
        ("effects: [die]", "no `rate`"),
        ("rate: 1, when: [age > 30, age < 20], effects: [die]", "no one can meet"),
        ("rate: 1, when: [temper > 100], effects: [die]", "no one can meet"),
        ("rate: 1, when: [a], effects: [start a]", "no possible event starts"),
        ("rate: 1, factors: [{ of: age, curve: { step: [[0, 0]] } }], effects: [die]", "always 0"),
    ] {
        check_refused(&[("x", rest)], &["`x` is a dead event", because]);
    }
}

#[test]
fn nothing_can_follow_an_event_that_takes_its_subject_out_of_town() {
    let events = [("x", "rate: 1, effects: [die]"), ("y", "upon: [x], effects: [pay 1]")];
    check_refused(&events, &["`y` is a dead event", "no resident"]);
}

#[test]
fn a_mistake_is_named_with_its_file_line_field_and_near_miss() {
    let fine = ("fine", "rate: 1, effects: [die]");
    for (rest, expected) in [
        ("rate: 1, when: [maried], effects: [die]", ["in `when`", "did you mean `married`?"]),
        ("rate: 1, effects: [leave_twon]", ["in `effects`", "did you mean `leave_town`?"]),
        ("rate: 1, efects: [die]", ["unknown field `efects`", "did you mean `effects`?"]),
        ("upon: [birhtday], effects: [die]", ["in `upon`", "did you mean `birthday`?"]),
        ("rate: 1, table: mortalty, effects: [die]", ["unknown word", "did you mean `mortality`?"]),
        ("rate: -1, effects: [die]", ["rate: -1", "-1 is not from 0 to 365"]),
    ] {
        check_refused(
            &[fine, ("x", rest)],
            &["events/test.yaml, line 2", expected[0], expected[1]],
        );
    }
}

/// Residents who were all born at minute 0, and whose savings are the number of the month.
struct Clones(Minute);

impl PersonFacts for Clones {
    fn seed(&self) -> Seed {
        Seed(1)
    }

    fn now(&self) -> Minute {
        self.0
    }

    fn key(&self, person: PersonId) -> Key {
        Key(0).with(person.0.into())
    }

    fn born(&self, _: PersonId) -> Minute {
        Minute(0)
    }

    fn fact(&self, _: PersonId, fact: Fact) -> f32 {
        if fact == Fact::Savings { self.0.count(Span::MONTH) as f32 } else { 1.0 }
    }

    fn feeling(&self, _: PersonId, _: PersonId, _: Fact) -> f32 {
        0.0
    }

    fn table_rate(&self, _: PersonId, _: AgeTable) -> f32 {
        1.0
    }

    fn active_state(&self, _: PersonId, _: StateId) -> Option<ActiveState> {
        None
    }

    fn causes_of_fact(&self, _: PersonId, _: Fact) -> Vec<Seq> {
        Vec::new()
    }

    fn cause_of_bond(&self, _: PersonId, _: PersonId) -> Option<Seq> {
        None
    }

    fn for_each_candidate(&self, _: PersonId, _: RoleBinding, _: impl FnMut(PersonId)) {}

    fn are_strangers(&self, _: PersonId, _: PersonId) -> bool {
        true
    }
}

/// When an event whose rate goes from 0.5 to 3 after a year happens to 1,000 people in two years.
fn happenings(stir_whoever_wakes: bool) -> Vec<(Minute, PersonId)> {
    let factor = "{ of: savings, curve: { step: [[0, 1], [12, 6]] } }";
    let content = compile(&[("x", &format!("rate: 0.5, factors: [{factor}], effects: [pay 1]"))]);
    let content = content.unwrap();
    let mut schedule = EventSchedule::default();
    (0..1000).for_each(|person| schedule.mark_dirty(PersonId(person)));
    schedule.replan(&content, &Clones(Minute(0)));

    let mut happened = Vec::new();
    for now in (1..2 * 360 * 24).map(|hour| Minute(0) + Span::HOUR * hour) {
        let facts = Clones(now);
        let mut due = Vec::new();
        schedule.take_due(&facts, &mut due, &mut Vec::new());
        for candidate in due {
            happened
                .extend(content.try_candidate(candidate, &facts).map(|_| (now, candidate.subject)));
            if stir_whoever_wakes {
                schedule.mark_dirty(candidate.subject);
            }
        }
        schedule.replan(&content, &facts);
    }
    happened
}

#[test]
fn thinning_follows_a_rate_that_changes() {
    let happened = happenings(false);
    let first_year = happened.iter().filter(|(minute, _)| minute.count(Span::YEAR) == 0).count();
    assert!((440..560).contains(&first_year), "{first_year}");
    assert!((2850..3150).contains(&(happened.len() - first_year)), "{}", happened.len());
}

#[test]
fn replanning_moves_nothing() {
    assert_eq!(happenings(true), happenings(false));
}
