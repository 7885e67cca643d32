//! Whether each sentence is true after the ones that were actually told before it.

use kinstead_sim::{Entry, PersonId, Span, World};
use kinstead_stories::Sentence;

use super::lives::named;
use super::numbers::{length, words};
use super::{Misprints, cited, kind_name};

/// Words that say that two people have a past which the reader knows of.
const LOOKING_BACK: [&str; 3] = ["despite what had gone before", "after all", "renewed"];
/// Entries that are worded as the sequel of the sentence before, by what they must share with it.
const CAUSED: [&str; 7] = [
    "pulled_through",
    "left_frail",
    "was_hurt",
    "fought_for_life",
    "graduated",
    "finished_course",
    "caught_up",
];
const OF_THE_SAME_COURSE: [&str; 2] = ["dropped_out", "could_not_pay_fees"];
const AT_THE_SAME_PLACE: [&str; 6] =
    ["promoted", "laid_off", "let_go", "dismissed", "resigned", "business_closed"];

/// "Three years later" and "that same day" count from the sentence before.
pub(super) fn check_times(world: &World, sentences: &[&Sentence], misprints: &mut Misprints) {
    let minute = |sentence: &Sentence| world.log()[sentence.cited_entries[0]].minute;
    for (at, sentence) in sentences.iter().enumerate() {
        let text = sentence.prose.to_string();
        let before = at.checked_sub(1).map(|it| minute(sentences[it]));
        let is_same_day = text.to_lowercase().contains("that same day");
        let holds = if is_same_day {
            before.is_some_and(|it| it.date() == minute(sentence).date())
        } else if text.to_lowercase().contains("later that year") {
            let then = minute(sentence);
            before.is_some_and(|it| it < then && it.date().year == then.date().year)
        } else if text.contains(" later") {
            let words = words(&text);
            let said = words.windows(3).find(|it| it[2] == "later");
            said.and_then(|it| length(&it[0], &it[1])).zip(before).is_some_and(
                |((said, unit), it)| {
                    let error = (minute(sentence) - (it + said)).0;
                    let half = unit.0 / 2;
                    let is_in_whole_years = said >= Span::YEAR * 10 && (0..unit.0).contains(&error);
                    is_in_whole_years || error.abs() <= half.max(Span::DAY.0)
                },
            )
        } else {
            true
        };
        misprints.require(holds, "a wrong time since the sentence before", &text);
    }
}

/// Whatever a sentence of a biography refers back to has been told.
pub(super) fn check_references(
    world: &World,
    id: PersonId,
    life: &[&Sentence],
    misprints: &mut Misprints,
) {
    for (at, sentence) in life.iter().enumerate() {
        let text = sentence.prose.to_string();
        let earlier = &life[..at];
        let entry = &world.log()[sentence.cited_entries[0]];
        let was_said = |words: &str| earlier.iter().any(|it| it.prose.to_string().contains(words));

        if LOOKING_BACK.iter().any(|it| text.contains(it)) {
            let has_past = |other| earlier.iter().any(|it| named(it).any(|it| it == other));
            misprints.require(named(sentence).all(has_past), "a past that was not told", &text);
        }
        if text.contains("left the family home") {
            let holds = !was_said("left the family home");
            misprints.require(holds, "leaving home twice, with no return", &text);
        }
        if text.contains("went on to") {
            let latest = earlier.last().map(|it| world.log()[it.cited_entries[0]].minute);
            let holds = cited(world, sentence).all(|it| Some(it.minute) >= latest);
            misprints.require(holds, "\"went on to\" of something earlier", &text);
        }
        let is_sequel = follows(world, id, entry, earlier);
        misprints.require(is_sequel, "a sequel to the wrong thing", &text);
    }
}

fn follows(world: &World, id: PersonId, entry: &Entry, earlier: &[&Sentence]) -> bool {
    let kind = kind_name(world, entry);
    let cites = earlier.last().map_or(&[][..], |it| &it.cited_entries);
    let mut before = cites.iter().map(|seq| &world.log()[*seq]);
    if CAUSED.contains(&kind) {
        // Someone who is carried out of a fire may be told of in two sentences more.
        let mut lately = earlier.iter().rev().take(2).flat_map(|it| &it.cited_entries);
        lately.any(|it| {
            entry.follows_from(*it)
                || entry.causes.iter().any(|cause| world.log()[*cause].causes.contains(it))
        })
    } else if OF_THE_SAME_COURSE.contains(&kind) {
        before.any(|it| it.about == entry.about)
    } else if AT_THE_SAME_PLACE.contains(&kind) {
        before.any(|it| it.place == entry.place)
    } else if kind == "was_arrested" && entry.subject() == Some(id) {
        before.any(|it| kind_name(world, it) == "was_behind_it" || it.people.get(1) == Some(&id))
    } else {
        true
    }
}
