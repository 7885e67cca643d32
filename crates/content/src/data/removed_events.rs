//! Keeping the wording of an event that a mod has removed.
//!
//! It becomes a notice, which never happens of itself. Saves and histories in which it has happened
//! then still open, and the stories and events that name it still compile.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_foundation::data::{Node, Value};

use super::overlay::entries_of;
use super::section_of;

const FILE: &str = "notices/removed events.yaml";
const FIELDS_OF_A_NOTICE: [&str; 6] = ["id", "topic", "news", "text", "otherwise", "roles"];

pub(super) fn keep_as_notices(
    built_in: &BTreeMap<String, Node>,
    trees: &mut BTreeMap<String, Node>,
) {
    let kept = BTreeSet::from_iter(entries_of("events", trees).map(|(_, entry)| entry.id()));
    let removed = entries_of("events", built_in)
        .filter(|(path, entry)| section_of(path) == "events" && !kept.contains(&entry.id()));
    let notices = Vec::from_iter(removed.map(|(_, event)| as_notice(event.clone())));
    if let Some(position) = notices.first().map(|notice| notice.position) {
        trees.insert(FILE.into(), Node { value: Value::List(notices), position });
    }
}

fn as_notice(mut event: Node) -> Node {
    keep_only(&FIELDS_OF_A_NOTICE, &mut event);
    if let Value::Map(fields) = &mut event.value {
        for field in fields.iter_mut().filter(|field| field.name == "roles") {
            if let Value::List(roles) = &mut field.node.value {
                roles.iter_mut().for_each(|role| keep_only(&["name"], role));
            }
        }
    }
    event
}

fn keep_only(names: &[&str], map: &mut Node) {
    if let Value::Map(fields) = &mut map.value {
        fields.retain(|field| names.contains(&field.name.as_str()));
    }
}
