//! Words that cannot be right: a gap left open, a sum of nothing, a thing before its time.

use kinstead_sim::{Entry, World};
use kinstead_stories::{Prose, Sentence};

use super::{Misprints, cited, kind_name};

const NEVER_SAID: [&str; 12] = [
    "…",
    "{",
    "  ",
    "$0 ",
    "$0,",
    "-$",
    " no people",
    " no workers",
    " no positions",
    " no days",
    " no levels",
    " no cents",
];

/// Words in the built-in content, each with a year before which nobody could have used it.
const INVENTIONS: [(&str, i32); 19] = [
    ("computer", 1950),
    ("programmer", 1950),
    ("software", 1958),
    ("Software", 1958),
    (" Systems", 1950),
    ("laptop", 1983),
    ("learning mentor", 1990),
    ("personal trainer", 1975),
    ("fitness ", 1950),
    (" Fitness", 1950),
    ("care coordinator", 1970),
    ("long-haul", 1920),
    ("Supermarket", 1930),
    ("Health Centre", 1920),
    ("radio", 1920),
    (" Radio", 1920),
    ("crossword", 1913),
    ("paperback", 1930),
    ("unemployment benefit", 1911),
];

pub(super) fn check_sentences(world: &World, sentences: &[&Sentence], misprints: &mut Misprints) {
    for sentence in sentences {
        if let Some(entry) = cited(world, sentence).next() {
            check_entry(world, entry, &sentence.prose, misprints);
        }
    }
}

pub(super) fn check_entry(world: &World, entry: &Entry, prose: &Prose, misprints: &mut Misprints) {
    let text = prose.to_string();
    let is_empty = NEVER_SAID.iter().any(|it| text.contains(it)) || text.ends_with("$0.");
    misprints.require(!is_empty, "an empty gap, sum or count", prose);

    let year = entry.minute.date().year;
    let is_early = INVENTIONS.iter().any(|(words, since)| year < *since && text.contains(words));
    misprints.require(!is_early, "something before its time", &format_args!("{year}: {text}"));

    if kind_name(world, entry) == "business_shut" && entry.people.is_empty() {
        misprints.require(!text.contains(" home"), "staff sent home where there are none", prose);
    }
}
