//! Laying a mod's files over the built-in ones.

use std::collections::BTreeMap;

use kinstead_foundation::data::{DataError, DataFiles, Node, Value};

use super::copies::{Baseline, is_bare_export, original_of};
use super::merge::{Earlier, Merger};
use super::mod_folder::ModFolder;
use super::{ContentSnapshot, ModChange, entries, removed_events, section_of};

/// Bounds the memory that a mod's trees take.
const MOST_VALUES: usize = 1_000_000;

/// One of a mod's files, parsed.
pub(super) struct Layer<'a> {
    pub(super) name: &'a str,
    pub(super) path: &'a str,
    pub(super) tree: Node,
    /// The built-in file that it is an edited copy of.
    pub(super) original: Option<&'a Node>,
}

/// Changes `files`, which are the `built_in` ones, and says how.
pub(super) fn apply(
    folder: &ModFolder,
    built_in: &ContentSnapshot,
    files: &mut DataFiles,
) -> Result<Vec<ModChange>, DataError> {
    let baselines = baselines(folder, built_in, files)?;
    let present = &baselines.last().expect("this build is the last baseline").trees;
    let layers = layers(folder, &baselines, files)?;

    let mut lists = BTreeMap::<&str, Vec<&Layer>>::new();
    let mut merger = Merger::new(files);
    let mut trees = present.clone();
    for layer in &layers {
        if layer.path.contains('/') {
            lists.entry(list_of(layer.path)).or_default().push(layer);
        } else if !matches!(layer.tree.value, Value::Empty) {
            let released = baselines.iter().filter_map(|it| it.trees.get(layer.path));
            let earlier =
                layer.original.map_or(Earlier::Releases(released.collect()), Earlier::Copy);
            let merged =
                merger.merge(layer.path, trees.remove(layer.path), &layer.tree, &earlier)?;
            trees.insert(layer.path.into(), merged.unwrap_or_else(|| empty(&layer.tree)));
        }
    }
    for (list, layers) in lists {
        entries::merge(list, &layers, &baselines, &mut trees, &mut merger)?;
    }
    removed_events::keep_as_notices(present, &mut trees);

    let Merger { changes, hints, .. } = merger;
    trees.into_iter().for_each(|(path, tree)| files.set_tree(&path, tree));
    hints.into_iter().for_each(|(position, hint)| files.hint_if_incomplete(position, hint));
    Ok(changes)
}

/// The entries of one list, each with the path of its file.
pub(super) fn entries_of<'a>(
    list: &str,
    trees: &'a BTreeMap<String, Node>,
) -> impl Iterator<Item = (&'a str, &'a Node)> {
    let files = trees.iter().filter(move |(path, _)| list_of(path) == list);
    files.flat_map(|(path, tree)| tree.items().iter().map(move |entry| (path.as_str(), entry)))
}

/// Events and notices are one list, since they share their ids and one may become the other.
pub(super) fn list_of(path: &str) -> &str {
    match section_of(path) {
        "notices" => "events",
        section => section,
    }
}

/// Returns the baselines oldest first, as far as that is known, and this build last.
fn baselines(
    folder: &ModFolder,
    built_in: &ContentSnapshot,
    files: &DataFiles,
) -> Result<Vec<Baseline>, DataError> {
    let releases = ContentSnapshot::releases();
    let earlier = releases.iter().map(|(_, it)| it).chain(&folder.records);
    let mut baselines = Vec::new();
    for content in earlier.filter(|it| *it != built_in) {
        baselines.push(Baseline::new(content.id(), &content.parse())?);
    }
    baselines.push(Baseline::new(built_in.id(), files)?);
    Ok(baselines)
}

fn layers<'a>(
    folder: &'a ModFolder,
    baselines: &'a [Baseline],
    files: &mut DataFiles,
) -> Result<Vec<Layer<'a>>, DataError> {
    let is_in_bare_export = is_bare_export(&folder.files, baselines);
    let mut layers = Vec::new();
    let mut values = 0;
    for file in &folder.files {
        let tree = files.parse_mod_file(&file.name, &file.text)?;
        values += tree.size();
        if values > MOST_VALUES {
            let problem = format!("the mod has more than the limit of {MOST_VALUES} values in all");
            return Err(DataError::about(folder.root.display(), problem));
        }
        let original = original_of(file, &tree, baselines, is_in_bare_export);
        layers.push(Layer { name: &file.name, path: &file.path, tree, original });
    }
    Ok(layers)
}

fn empty(at: &Node) -> Node {
    Node { value: Value::Empty, position: at.position }
}
