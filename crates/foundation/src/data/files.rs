//! A set of data files, parsed on request.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde_saphyr::{Error, UserMessageFormatter};

use super::{Listed, near_miss};

/// A piece of text that remembers which line it came from.
pub type Word = serde_saphyr::Spanned<String>;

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

/// The text of every data file, by its path under `data/`.
#[derive(Clone, Debug, Default)]
pub struct DataFiles(BTreeMap<String, String>);

impl DataFiles {
    /// Adds a file, in place of any with the same path.
    pub fn insert(&mut self, path: impl Into<String>, text: impl Into<String>) {
        self.0.insert(path.into(), text.into());
    }

    pub fn iter(&self) -> impl Iterator<Item = DataFile<'_>> {
        self.0.iter().map(|(path, text)| DataFile { path, text })
    }

    /// Parses the one file at `path`.
    pub fn parse<T: DeserializeOwned>(&self, path: &str) -> Result<T, DataError> {
        self.file(path)?.parse()
    }

    pub fn file(&self, path: &str) -> Result<DataFile<'_>, DataError> {
        let file = self.iter().find(|file| file.path == path);
        file.ok_or_else(|| DataError::about(path, "the file is missing"))
    }

    /// Parses every file in `folder` as a list, and joins the lists.
    pub fn list<T: DeserializeOwned>(&self, folder: &str) -> Result<Vec<Listed<'_, T>>, DataError> {
        let mut listed = Vec::new();
        for file in self.iter().filter(|file| file.folder() == Some(folder)) {
            let items: Vec<T> = file.parse::<Option<_>>()?.unwrap_or_default();
            listed.extend(items.into_iter().map(|item| Listed { file, item }));
        }
        Ok(listed)
    }
}

/// One data file.
#[derive(Clone, Copy, Debug)]
pub struct DataFile<'a> {
    pub path: &'a str,
    pub text: &'a str,
}

impl<'a> DataFile<'a> {
    /// The topmost folder of its path, if it is in one.
    pub fn folder(self) -> Option<&'a str> {
        self.path.split_once('/').map(|(folder, _)| folder)
    }

    /// A mistake in `field`, at the place where `word` was written.
    pub fn error(self, word: &Word, field: &str, problem: impl Display) -> DataError {
        self.error_on_line(word.defined.line(), format_args!("in `{field}`: {problem}"))
    }

    fn parse<T: DeserializeOwned>(self) -> Result<T, DataError> {
        let options = serde_saphyr::options! {
            strict_booleans: true,
            with_snippet: false,
            budget: serde_saphyr::budget! { enforce_alias_anchor_ratio: false },
        };
        serde_saphyr::from_str_with_options(self.text, options).map_err(|error| {
            let unknown = |what, word, expected: &[&str]| {
                format!("unknown {what} `{word}`; {}", near_miss(word, expected.iter().copied()))
            };
            let problem = match error.without_snippet() {
                Error::SerdeUnknownField { field, expected, .. } => {
                    unknown("field", field, expected)
                }
                Error::SerdeUnknownVariant { variant, expected, .. } => {
                    unknown("word", variant, expected)
                }
                other => other.render_with_formatter(&UserMessageFormatter),
            };
            self.error_on_line(error.location().map_or(1, |at| at.line()), problem)
        })
    }

    /// Quotes the line, which shows the field even where the parser cannot name it.
    fn error_on_line(self, line: u64, problem: impl Display) -> DataError {
        let quoted = self.text.lines().nth(line.saturating_sub(1) as usize).unwrap_or_default();
        DataError {
            place: format!("{}, line {line}", self.path),
            problem: format!("{problem}\n    {:.120}", quoted.trim()),
        }
    }
}
