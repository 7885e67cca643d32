//! Laying a mod's entries over one built-in list, whichever files either has them in.

use std::collections::BTreeMap;

use kinstead_foundation::data::{DataError, Node, Position, Value, closest};

use super::copies::Baseline;
use super::merge::{Earlier, Merger, step};
use super::overlay::{Layer, entries_of, list_of};
use super::pairing::{pair, unpaired};
use super::{ModChangeKind, section_of};

/// An entry of the list as it stands.
struct Slot {
    path: String,
    /// The entry, or `None` once it is removed.
    entry: Option<Node>,
    changed_at: Option<Position>,
}

/// An entry in one of the mod's files.
struct Mention<'a> {
    layer: &'a Layer<'a>,
    entry: &'a Node,
    /// The entry's number in that file, from 0.
    index: usize,
    copy_of: Option<Original<'a>>,
    /// Whether it was cut from an edited copy and put in another file.
    was_moved: bool,
}

/// An entry of a file that the mod has an edited copy of.
#[derive(Clone, Copy)]
struct Original<'a> {
    layer: &'a Layer<'a>,
    entry: &'a Node,
    index: usize,
    /// What it has become in this build.
    slot: Option<usize>,
}

/// Applies all the `layers` that belong to a list to its files among the `trees`.
pub(super) fn merge(
    list: &str,
    layers: &[&Layer],
    baselines: &[Baseline],
    trees: &mut BTreeMap<String, Node>,
    merger: &mut Merger,
) -> Result<(), DataError> {
    let present = Vec::from_iter(entries_of(list, trees));
    let (mentions, deleted) = classify_entries(layers, &present, merger)?;
    let built_in_ids = Vec::from_iter(present.iter().map(|(_, entry)| entry.id()));
    let mut by_id = BTreeMap::from_iter(built_in_ids.iter().cloned().zip(0..));
    let mut slots = Vec::from_iter(present.into_iter().map(|(path, entry)| Slot {
        path: path.into(),
        entry: Some(entry.clone()),
        changed_at: None,
    }));
    let released = baselines.iter().flat_map(|it| entries_of(list, &it.trees));
    let released = Vec::from_iter(released.map(|(_, entry)| (entry.id(), entry)));

    for Mention { layer, entry, index, copy_of, was_moved } in mentions {
        let id = entry.id();
        let known = match &id {
            Some(_) => by_id.get(&id).copied(),
            None => copy_of.and_then(|it| it.slot),
        };
        let slot = known.unwrap_or_else(|| {
            by_id.insert(id.clone(), slots.len());
            slots.push(Slot { path: layer.path.into(), entry: None, changed_at: None });
            slots.len() - 1
        });
        let earlier = copy_of.map(|it| Earlier::Copy(it.entry)).unwrap_or_else(|| {
            Earlier::Releases(released.iter().filter(|it| it.0 == id).map(|it| it.1).collect())
        });
        if let (None, Some(id)) = (known, &id)
            && let Some(near) = closest(id, built_in_ids.iter().flatten().map(String::as_str))
        {
            merger.hints.insert(entry.position, format!("did you mean the built-in `{near}`?"));
        }
        if was_moved {
            slots[slot].path = layer.path.into();
        }
        let what = step(section_of(layer.path), entry, index);
        slots[slot].apply(&what, entry, &earlier, merger)?;
    }
    for Original { layer, entry, index, slot } in deleted {
        if slot.and_then(|slot| slots[slot].entry.take()).is_some() {
            let what = step(section_of(layer.path), entry, index);
            merger.note_in(ModChangeKind::Deletes, &what, layer.name.into());
        }
    }

    for (_, tree) in trees.iter_mut().filter(|(path, _)| list_of(path) == list) {
        tree.value = Value::List(Vec::new());
    }
    for Slot { path, entry, .. } in slots {
        let Some(entry) = entry else { continue };
        let new_file = Node { value: Value::List(Vec::new()), position: entry.position };
        if let Value::List(entries) = &mut trees.entry(path).or_insert(new_file).value {
            entries.push(entry);
        }
    }
    Ok(())
}

/// The mod's entries, and those that were deleted from its copies and are in none of its files.
fn classify_entries<'a>(
    layers: &[&'a Layer],
    present: &[(&str, &Node)],
    merger: &Merger,
) -> Result<(Vec<Mention<'a>>, Vec<Original<'a>>), DataError> {
    let mut mentions = Vec::new();
    let mut missing = Vec::new();
    for layer in layers {
        let entries = merger.files.entries(&layer.tree)?;
        merger.refuse_repeated_ids(entries)?;
        let originals = layer.original.map_or(&[][..], Node::items);
        let slots = pair(originals, present.iter().map(|(_, entry)| *entry));
        let original =
            |index| Original { layer, entry: &originals[index], index, slot: slots[index] };
        let pairs = pair(entries, originals);
        missing.extend(unpaired(&pairs, originals.len()).map(original));
        for (index, (entry, paired)) in entries.iter().zip(pairs).enumerate() {
            let copy_of = paired.map(original);
            mentions.push(Mention { layer, entry, index, copy_of, was_moved: false });
        }
    }

    let strays = Vec::from_iter(mentions.iter_mut().filter(|it| it.copy_of.is_none()));
    let moves = pair(strays.iter().map(|it| it.entry), missing.iter().map(|it| it.entry));
    for (mention, moved) in strays.into_iter().zip(&moves) {
        mention.copy_of = moved.map(|index| missing[index]);
        mention.was_moved = moved.is_some();
    }
    Ok((mentions, unpaired(&moves, missing.len()).map(|index| missing[index]).collect()))
}

impl Slot {
    fn apply(
        &mut self,
        what: &str,
        entry: &Node,
        earlier: &Earlier,
        merger: &mut Merger,
    ) -> Result<(), DataError> {
        if let Some(first) = self.changed_at {
            // An unedited copy says nothing, so it contradicts nothing.
            if earlier.includes(entry) {
                return Ok(());
            }
            let first = merger.files.place(first);
            let problem =
                format!("in `id`: `{what}` is also given in {first}; keep one of the two");
            return Err(merger.files.error(entry.position, problem));
        }
        self.changed_at = Some(entry.position).filter(|_| !earlier.includes(entry));
        self.entry = merger.merge(what, self.entry.take(), entry, earlier)?;
        Ok(())
    }
}
