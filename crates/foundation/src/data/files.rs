//! A set of data files, read as each crate's types on request.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::de::DeserializeOwned;

use super::deserializer::{Mistake, NodeReader};
use super::{Listed, Node, Position, Value, Word, parser};

/// A mistake in a data file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct DataError {
    place: String,
    problem: String,
}

impl DataError {
    /// A mistake that belongs to a whole file or folder, and to no line of it.
    pub fn about(path: impl Display, problem: impl Display) -> Self {
        Self { place: path.to_string(), problem: problem.to_string() }
    }
}

/// The content of every data file, by its path under `data/`.
#[derive(Clone, Debug, Default)]
pub struct DataFiles {
    /// A tree that a mod has changed has nodes from more than one source.
    trees: BTreeMap<String, Result<Node, Mistake>>,
    sources: Vec<Source>,
    /// What to add to the error if the entry at a position turns out to lack a field.
    hints: BTreeMap<Position, String>,
}

#[derive(Clone, Debug)]
struct Source {
    name: String,
    text: String,
    is_mod: bool,
}

impl DataFiles {
    /// Adds a file, in place of any with the same path. Bad YAML is reported when it is read.
    pub fn insert(&mut self, path: impl Into<String>, text: impl Into<String>) {
        let name = path.into();
        let tree = self.add_source(Source { name: name.clone(), text: text.into(), is_mod: false });
        self.trees.insert(name, tree);
    }

    /// Parses a mod's file, so that its nodes can be [put in](Self::set_tree) among the others.
    pub fn parse_mod_file(&mut self, name: &str, text: &str) -> Result<Node, DataError> {
        let tree = self.add_source(Source { name: name.into(), text: text.into(), is_mod: true });
        tree.map_err(|mistake| self.explain(&mistake))
    }

    pub fn set_tree(&mut self, path: &str, tree: Node) {
        self.trees.insert(path.into(), Ok(tree));
    }

    /// Leaves advice for the case that the entry at `position` lacks a field.
    pub fn hint_if_incomplete(&mut self, position: Position, hint: String) {
        self.hints.insert(position, hint);
    }

    /// The tree at each path.
    pub fn trees(&self) -> impl Iterator<Item = Result<(&str, &Node), DataError>> {
        self.trees.keys().map(|path| Ok((path.as_str(), self.tree(path)?)))
    }

    /// Every file as it was written: the built-in ones, and then a mod's.
    pub fn iter(&self) -> impl Iterator<Item = DataFile<'_>> {
        (0..self.sources.len() as u32).map(|source| self.file_at(Position { source, line: 1 }))
    }

    /// Reads the one file at `path`.
    pub fn parse<T: DeserializeOwned>(&self, path: &str) -> Result<T, DataError> {
        self.read(self.tree(path)?)
    }

    pub fn file(&self, path: &str) -> Result<DataFile<'_>, DataError> {
        Ok(self.file_at(self.tree(path)?.position))
    }

    /// Reads every file in `folder` as a list, and joins the lists.
    pub fn list<T: DeserializeOwned>(&self, folder: &str) -> Result<Vec<Listed<'_, T>>, DataError> {
        let mut listed = Vec::new();
        for path in self.trees.keys().filter(|path| folder_of(path) == Some(folder)) {
            for entry in self.entries(self.tree(path)?)? {
                let file = DataFile { folder: folder_of(path), ..self.file_at(entry.position) };
                listed.push(Listed { file, item: self.read(entry)? });
            }
        }
        Ok(listed)
    }

    /// The items of a file that must be a list, or empty.
    pub fn entries<'a>(&self, tree: &'a Node) -> Result<&'a [Node], DataError> {
        match tree.value {
            Value::List(_) | Value::Empty => Ok(tree.items()),
            _ => Err(self.error(tree.position, "this file is a list; begin each entry with `- `")),
        }
    }

    /// Quotes the line, which shows the field even where the parser cannot name it.
    pub fn error(&self, position: Position, problem: impl Display) -> DataError {
        let mut lines = self.source(position).text.trim_start_matches('\u{feff}').lines();
        let quoted = lines.nth(position.line as usize - 1).unwrap_or_default();
        DataError::about(
            self.place(position),
            format_args!("{problem}\n    {:.120}", quoted.trim()),
        )
    }

    /// The file and the line, in words.
    pub fn place(&self, position: Position) -> String {
        let source = self.source(position);
        let has_mod = self.sources.last().is_some_and(|it| it.is_mod);
        let owner = if has_mod && !source.is_mod { "the built-in " } else { "" };
        format!("{owner}{}, line {}", source.name, position.line)
    }

    fn add_source(&mut self, source: Source) -> Result<Node, Mistake> {
        let tree = parser::parse(&source.text, self.sources.len() as u32);
        self.sources.push(source);
        tree
    }

    fn source(&self, position: Position) -> &Source {
        &self.sources[position.source as usize]
    }

    fn tree(&self, path: &str) -> Result<&Node, DataError> {
        let tree = self.trees.get(path);
        let tree = tree.ok_or_else(|| DataError::about(path, "the file is missing"))?;
        tree.as_ref().map_err(|mistake| self.explain(mistake))
    }

    fn file_at(&self, entry: Position) -> DataFile<'_> {
        let Source { name, text, .. } = self.source(entry);
        DataFile { path: name, text, folder: folder_of(name), files: self, entry }
    }

    fn read<T: DeserializeOwned>(&self, node: &Node) -> Result<T, DataError> {
        T::deserialize(NodeReader(node)).map_err(|it| self.explain(&it.at(node.position)))
    }

    fn explain(&self, mistake: &Mistake) -> DataError {
        let position = mistake.position.expect("a mistake has a position once it leaves its tree");
        match self.hints.get(&position).filter(|_| mistake.is_missing_field) {
            Some(hint) => self.error(position, format_args!("{mistake}, or {hint}")),
            None => self.error(position, mistake),
        }
    }
}

/// The file in which an entry was written, or the mod's file that changed it.
#[derive(Clone, Copy)]
pub struct DataFile<'a> {
    pub path: &'a str,
    pub text: &'a str,
    folder: Option<&'a str>,
    files: &'a DataFiles,
    entry: Position,
}

impl<'a> DataFile<'a> {
    /// The folder that the entry belongs to, if it is in one.
    pub fn folder(self) -> Option<&'a str> {
        self.folder
    }

    /// Whether there is a mod, which has left this entry as it was.
    pub fn is_untouched_by_the_mod(self) -> bool {
        self.files.sources.iter().any(|it| it.is_mod) && !self.files.source(self.entry).is_mod
    }

    /// A mistake in `field`, at the place where `word` was written. If a mod's change to the entry
    /// has made a built-in word wrong, the mod's line comes first, since that is the one to edit.
    pub fn error(self, word: &Word, field: &str, problem: impl Display) -> DataError {
        let files = self.files;
        if files.source(self.entry).is_mod && !files.source(word.position).is_mod {
            let place = files.place(word.position);
            return files.error(self.entry, format_args!("in `{field}`, from {place}: {problem}"));
        }
        files.error(word.position, format_args!("in `{field}`: {problem}"))
    }
}

impl std::fmt::Debug for DataFile<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.path)
    }
}

fn folder_of(path: &str) -> Option<&str> {
    path.split_once('/').map(|(folder, _)| folder)
}
