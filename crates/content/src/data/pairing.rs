//! Finding which item of one list is which of another.

use std::collections::BTreeMap;

use kinstead_foundation::data::{Node, Value};

/// Two items with no ids are the same one, edited, if they are at least this alike. A list of three
/// fields that share only one is not.
const ALIKE_ENOUGH: f64 = 0.4;

/// For each of the `items`, the index of its counterpart among the `others`: the one with its id,
/// or for an item with no id, the one that is most like it. No two have the same counterpart.
pub(super) fn pair<'a>(
    items: impl IntoIterator<Item = &'a Node>,
    others: impl IntoIterator<Item = &'a Node>,
) -> Vec<Option<usize>> {
    let mut by_id = BTreeMap::new();
    let mut nameless = Vec::new();
    for (index, other) in others.into_iter().enumerate() {
        match other.id() {
            Some(id) => _ = by_id.entry(id).or_insert(index),
            None => nameless.push((index, other)),
        }
    }
    let mut pairs = Vec::new();
    let mut candidates = Vec::new();
    for (index, item) in items.into_iter().enumerate() {
        let id = item.id();
        if id.is_none() {
            let scored = nameless.iter().map(|(at, other)| (likeness(item, other), index, *at));
            candidates.extend(scored.filter(|(score, ..)| *score >= ALIKE_ENOUGH));
        }
        pairs.push(id.and_then(|id| by_id.remove(&id)));
    }
    candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut taken = Vec::new();
    for (_, index, other) in candidates {
        if pairs[index].is_none() && !taken.contains(&other) {
            pairs[index] = Some(other);
            taken.push(other);
        }
    }
    pairs
}

/// The indices below `count` that are nobody's counterpart.
pub(super) fn unpaired(pairs: &[Option<usize>], count: usize) -> impl Iterator<Item = usize> {
    (0..count).filter(|index| !pairs.contains(&Some(*index)))
}

/// Whether it is a list whose items have fields, and so can be edited one at a time.
pub(super) fn is_list_of_maps(node: &Node) -> bool {
    let is_map = |item: &Node| matches!(item.value, Value::Map(_));
    !node.items().is_empty() && node.items().iter().all(is_map)
}

/// Returns how alike two nodes are, from 0 for nothing in common to 1 for the same.
fn likeness(a: &Node, b: &Node) -> f64 {
    if a == b {
        return 1.0;
    }
    let (shared, parts) = match (&a.value, &b.value) {
        (Value::Map(_), Value::Map(_)) => {
            let common =
                a.fields().iter().filter_map(|it| Some(likeness(&it.node, b.get(&it.name)?)));
            (common.sum::<f64>(), a.fields().len().max(b.fields().len()))
        }
        (Value::List(a), Value::List(b)) => {
            let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
            let best = |item| long.iter().map(|other| likeness(item, other)).fold(0.0, f64::max);
            (short.iter().map(best).sum(), long.len())
        }
        _ => return 0.0,
    };
    shared / parts as f64
}
