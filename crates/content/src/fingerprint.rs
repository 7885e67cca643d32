//! The number that tells one set of rules from another.
//!
//! It is a sum over the parsed content, so comments, layout, the order of fields and entries, file
//! names and the order of a save's glossary have no part in it. Nor has [`WORDING`].

use kinstead_civic::CivicContent;
use kinstead_events::{EventContent, Role, TemplatePiece};
use kinstead_foundation::Key;
use kinstead_foundation::data::{DataError, DataFiles, Node, Scalar, Value};

use crate::data::{NARRATION_FILES, section_of};

/// The fields that are only shown to the player, by the file or folder that they are in, at any
/// depth, or with `/` only at the top of an entry. A field that is missing here only makes
/// the fingerprint change more often than it need.
const WORDING: &[(&str, &[&str])] = &[
    ("actions", &["label", "doing"]),
    ("businesses", &["label"]),
    ("civic.yaml", &["label", "summary"]),
    ("challenges", &["title", "briefing", "won", "lost"]),
    ("considerations", &["text", "now", "detail", "goes_without_saying"]),
    ("courses", &["title"]),
    ("daily.yaml", &["label", "feels"]),
    ("deaths", &["text", "why"]),
    ("decisions", &["text", "otherwise", "title", "in_general", "outlook", "turning_point"]),
    ("demands", &["label"]),
    ("events", &["text", "otherwise", "why", "aside", "luck", "upshot", "topic", "news"]),
    ("goals", &["text"]),
    ("goods", &["label"]),
    ("government.yaml", &["label"]),
    ("jobs", &["title", "wears"]),
    ("memories", &["feeling"]),
    ("milestones", &["title", "text"]),
    ("notices", &["text", "otherwise", "why", "aside", "upshot", "topic", "news"]),
    ("objects", &["label"]),
    ("ordinances", &["label", "text", "who"]),
    ("policies", &["label", "summary"]),
    ("politics.yaml", &["label"]),
    ("remedies", &["label", "ordered", "summary"]),
    ("rooms", &["label"]),
    ("scenarios", &["/name", "briefing"]),
    ("skills", &["label"]),
    ("states", &["label", "unseen"]),
    ("threats", &["label", "headline", "report", "retold"]),
];

/// The fields whose text becomes a name that a town stores, and so counts to the letter.
const NAMES: [&str; 10] = [
    "female",
    "male",
    "family",
    "name",
    "names",
    "name_endings",
    "town_beginnings",
    "town_endings",
    "street_names",
    "street_endings",
];

/// The parts of the content that the fingerprint covers: each entry of a list and each other file,
/// less its wording, with the name of its folder or file.
fn rules_in(files: &DataFiles) -> Result<Vec<(&str, Node)>, DataError> {
    let mut rules = Vec::new();
    for tree in files.trees() {
        let (path, tree) = tree?;
        let section = section_of(path);
        if NARRATION_FILES.contains(&section) {
            continue;
        }
        let wording = WORDING.iter().find(|(it, _)| *it == section).map_or(&[][..], |it| it.1);
        let parts = if section == path { std::slice::from_ref(tree) } else { tree.items() };
        for mut part in parts.iter().cloned() {
            leave_out(wording, &mut part);
            if let Value::Map(fields) = &mut part.value {
                let at_top = wording.iter().filter_map(|name| name.strip_prefix('/'));
                at_top.for_each(|name| _ = fields.remove(name));
            }
            rules.push((section, part));
        }
    }
    Ok(rules)
}

pub(crate) fn fingerprint(
    rules_version: i64,
    files: &DataFiles,
    catalogue: &EventContent,
    civic: &CivicContent,
) -> Result<Key, DataError> {
    let rules = rules_in(files)?;
    let mut parts =
        Vec::from_iter(rules.iter().map(|(section, it)| add(Key::of(section), it, false)));
    // The one way in which wording is a rule: the entry about a threat's victim records the place
    // and the culprit only if its text has gaps for them.
    for victims in civic.threats.iter().filter_map(|(_, threat)| threat.victims.as_ref()) {
        let gaps = [TemplatePiece::Place, TemplatePiece::Person(Role(1))];
        let notice = Key::of(catalogue.kind_names.name(victims.notice));
        let has = |gap| i64::from(catalogue.kinds[victims.notice].mentions(gap));
        parts.push(gaps.iter().map(has).fold(notice, Key::with));
    }
    parts.sort_by_key(|part| part.0);
    Ok(parts.into_iter().fold(Key(0).with(rules_version), Key::and))
}

fn leave_out(wording: &[&str], node: &mut Node) {
    match &mut node.value {
        Value::Empty | Value::Scalar(..) => {}
        Value::List(items) => items.iter_mut().for_each(|item| leave_out(wording, item)),
        Value::Map(fields) => {
            wording.iter().for_each(|name| _ = fields.remove(name));
            fields.iter_mut().for_each(|field| leave_out(wording, &mut field.node));
        }
    }
}

/// Adds a node to the sum. Each kind of value adds a mark of its own first, so that different trees
/// give different sums.
fn add(sum: Key, node: &Node, is_name: bool) -> Key {
    let mark = |kind: &str| sum.and(Key::of(kind));
    match &node.value {
        Value::Empty => mark("empty"),
        Value::Scalar(_, text) if is_name => mark("name").and(Key::of(text)),
        Value::Scalar(Scalar::Text, text) => mark("text").and(Key::of(&plain_rule(text))),
        Value::Scalar(Scalar::Bool(value), _) => mark("bool").with((*value).into()),
        Value::Scalar(Scalar::Whole(number), _) => mark("whole").and(Key::of(&number.to_string())),
        Value::Scalar(Scalar::Fraction(number), _) => {
            mark("fraction").with(number.to_bits() as i64)
        }
        Value::List(items) => {
            let start = mark("list").with(items.len() as i64);
            items.iter().fold(start, |sum, item| add(sum, item, is_name))
        }
        Value::Map(_) => {
            let given = node.fields().iter().filter(|it| !matches!(it.node.value, Value::Empty));
            let sum = given.fold(mark("map"), |sum, it| {
                add(sum.and(Key::of(&it.name)), &it.node, NAMES.contains(&it.name.as_str()))
            });
            sum.and(Key::of("end"))
        }
    }
}

/// Normalises the spelling of a rule such as `Age>=18.0`.
fn plain_rule(text: &str) -> String {
    let spaced = text.to_lowercase().replace('<', " < ").replace('>', " > ").replace('=', " = ");
    let word = |word: &str| word.parse::<f64>().map_or(word.into(), |number| number.to_string());
    Vec::from_iter(spaced.split_whitespace().map(word)).join(" ")
}
