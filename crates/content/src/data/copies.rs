//! Telling an edited copy of a built-in file from a short file that has the same name.

use std::collections::BTreeMap;

use kinstead_foundation::data::{DataError, DataFiles, Node, Value};

use super::export::id_in_header;
use super::mod_folder::ModFile;
use super::pairing::{is_list_of_maps, pair, unpaired};

/// The content of a build, parsed.
pub(super) struct Baseline {
    id: String,
    pub(super) trees: BTreeMap<String, Node>,
}

impl Baseline {
    pub(super) fn new(id: String, files: &DataFiles) -> Result<Self, DataError> {
        let trees = files.trees().map(|it| it.map(|(path, tree)| (path.into(), tree.clone())));
        Ok(Self { id, trees: trees.collect::<Result<_, _>>()? })
    }
}

/// Whether these are most of the files of a build, with no headers, as 0.1.0 exported them.
pub(super) fn is_bare_export(files: &[ModFile], baselines: &[Baseline]) -> bool {
    baselines.iter().any(|baseline| {
        let bare = files.iter().filter(|file| id_in_header(&file.text).is_none());
        2 * bare.filter(|file| baseline.trees.contains_key(&file.path)).count()
            > baseline.trees.len()
    })
}

/// The built-in file that `file` is an edited copy of: the one that its header names, or else the
/// one of its name that it differs from least.
pub(super) fn original_of<'a>(
    file: &ModFile,
    tree: &Node,
    baselines: &'a [Baseline],
    is_in_bare_export: bool,
) -> Option<&'a Node> {
    let header = id_in_header(&file.text);
    let named = baselines.iter().find(|it| Some(it.id.as_str()) == header);
    let originals = named.map_or(baselines, std::slice::from_ref).iter();
    let (original, overlap) = originals
        .filter_map(|baseline| baseline.trees.get(&file.path))
        .map(|original| (original, Overlap::of_files(tree, original)))
        .min_by_key(|(_, it)| it.values - it.repeated + it.unpaired)?;

    let is_emptied = matches!(original.value, Value::List(_)) && tree.size() == 1;
    // A file that is known to have begun as a copy is one however much of it has been rewritten,
    // as long as what is left is whole.
    let began_as_copy = header.is_some() || is_in_bare_export;
    let is_whole = overlap.values == 0 || 2 * overlap.given > overlap.values;
    let is_copy =
        2 * overlap.repeated > overlap.values || is_emptied || (began_as_copy && is_whole);
    is_copy.then_some(original)
}

/// How a file compares with an original, over the entries that both have.
#[derive(Default)]
struct Overlap {
    /// The values that either has.
    values: usize,
    /// The values that both have.
    given: usize,
    /// The values that are the same in both.
    repeated: usize,
    /// The entries that only one has.
    unpaired: usize,
}

impl Overlap {
    fn of_files(file: &Node, original: &Node) -> Self {
        let mut overlap = Self::default();
        match original.value {
            Value::List(_) => overlap.add_items(file.items(), original.items()),
            _ => overlap.add(Some(file), Some(original)),
        }
        overlap
    }

    fn add(&mut self, mine: Option<&Node>, original: Option<&Node>) {
        let has_fields = |node: &Node| !node.fields().is_empty();
        match (mine, original) {
            (Some(mine), Some(original)) if has_fields(mine) && has_fields(original) => {
                for field in mine.fields() {
                    self.add(Some(&field.node), original.get(&field.name));
                }
                for field in original.fields().iter().filter(|it| mine.get(&it.name).is_none()) {
                    self.add(None, Some(&field.node));
                }
            }
            (Some(mine), Some(original)) if is_list_of_maps(mine) && is_list_of_maps(original) => {
                self.values += 1;
                self.given += 1;
                self.add_items(mine.items(), original.items());
            }
            (None, Some(original)) if has_fields(original) => {
                original.fields().iter().for_each(|field| self.add(None, Some(&field.node)));
            }
            _ => {
                self.values += 1;
                self.given += usize::from(mine.is_some() && original.is_some());
                self.repeated += usize::from(mine == original);
            }
        }
    }

    fn add_items(&mut self, mine: &[Node], originals: &[Node]) {
        let pairs = pair(mine, originals);
        self.unpaired += unpaired(&pairs, originals.len()).count();
        for (item, original) in mine.iter().zip(pairs) {
            match original {
                Some(index) => self.add(Some(item), Some(&originals[index])),
                None => self.unpaired += 1,
            }
        }
    }
}
