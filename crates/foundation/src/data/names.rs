//! Turning the names that data uses into the indices that the simulation uses.

use std::collections::BTreeMap;

use super::{DataError, DataFile, Word};
use crate::{Id, IdVec};

/// One item of a list in data, with the file it came from.
#[derive(Debug)]
pub struct Listed<'a, T> {
    pub file: DataFile<'a>,
    pub item: T,
}

/// The string ids of one kind of content, in index order.
#[derive(Clone, Debug)]
pub struct Names<I> {
    what: &'static str,
    names: IdVec<I, String>,
}

impl<I: Id> Names<I> {
    /// Gives each item an index, and returns the items in that order.
    ///
    /// The `pinned` names come first, as given: they are the order that a save was written with, so
    /// its indices keep their meaning. The rest follow alphabetically, whatever file they are in.
    pub fn index<'a, T>(
        what: &'static str,
        items: Vec<Listed<'a, T>>,
        id_of: impl Fn(&T) -> &Word,
        pinned: &[String],
    ) -> Result<(Self, Vec<Listed<'a, T>>), DataError> {
        let mut by_name = BTreeMap::<String, Listed<T>>::new();
        for listed in items {
            let id = id_of(&listed.item);
            let name = id.value.trim().to_lowercase();
            if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == '_') {
                return Err(listed.file.error(id, "id", "an id is letters, digits and `_`"));
            }
            if let Some(first) = by_name.get(&name) {
                let problem = format!("the {what} `{name}` is also defined in {}", first.file.path);
                return Err(listed.file.error(id, "id", problem));
            }
            by_name.insert(name, listed);
        }

        let lacking = Vec::from_iter(
            pinned
                .iter()
                .filter(|it| !by_name.contains_key(*it))
                .map(|it| format!("the {what} `{it}`")),
        );
        if !lacking.is_empty() {
            return Err(DataError::about(
                "missing content",
                format!("no data file defines {}", lacking.join(", or ")),
            ));
        }
        let mut ordered =
            Vec::from_iter(pinned.iter().filter_map(|name| by_name.remove_entry(name)));
        ordered.extend(by_name);
        if ordered.len() > usize::from(u16::MAX) {
            return Err(DataError::about(what, "more than 65,535 are defined"));
        }
        let (names, items): (Vec<_>, _) = ordered.into_iter().unzip();
        Ok((Self { what, names: names.into_iter().collect() }, items))
    }

    pub fn name(&self, id: I) -> &str {
        &self.names[id]
    }

    /// What a player reads: the `given` words, or else the id with spaces for its underscores.
    pub fn label(&self, id: I, given: Option<&String>) -> String {
        given.map_or_else(|| self.name(id).replace('_', " "), |given| given.trim().to_owned())
    }

    /// The index of a name that `file` uses in `field`.
    pub fn resolve(&self, file: DataFile, word: &Word, field: &str) -> Result<I, DataError> {
        self.find(&word.value).map_err(|problem| file.error(word, field, problem))
    }

    /// Resolves a list such as `[flour 0.3, milk 0.1]`, whose numbers are above 0 and up to `most`.
    pub fn resolve_amounts(
        &self,
        file: DataFile,
        words: &[Word],
        field: &str,
        most: f32,
    ) -> Result<Vec<(I, f32)>, DataError> {
        let read = |text: &str| {
            let unreadable =
                || format!("write a {}, then a number above 0 and up to {most}", self.what);
            let (name, amount) =
                text.trim().rsplit_once(char::is_whitespace).ok_or_else(unreadable)?;
            let amount = amount.parse().ok().filter(|amount| 0.0 < *amount && *amount <= most);
            Ok((self.find(name)?, amount.ok_or_else(unreadable)?))
        };
        let resolved = words.iter().map(|word| {
            read(&word.value).map_err(|problem: String| file.error(word, field, problem))
        });
        resolved.collect()
    }

    /// The index of `name`, or a sentence that suggests what may have been meant.
    pub fn find(&self, name: &str) -> Result<I, String> {
        choose(self.what, name, self.iter().map(|(id, name)| (name, id)))
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &str)> + Clone {
        self.names.iter().map(|(id, name)| (id, name.as_str()))
    }

    /// The names in index order, to be pinned when a save is read.
    pub fn to_vec(&self) -> Vec<String> {
        self.iter().map(|(_, name)| name.to_owned()).collect()
    }
}

/// The option called `name`, whatever its case, or a sentence that suggests the near miss.
pub fn choose<'a, T>(
    what: &str,
    name: &str,
    options: impl IntoIterator<Item = (&'a str, T), IntoIter: Clone>,
) -> Result<T, String> {
    let wanted = name.trim().to_lowercase();
    let options = options.into_iter();
    let found = options.clone().find(|(option, _)| *option == wanted);
    found.map(|(_, value)| value).ok_or_else(|| {
        format!(
            "there is no {what} `{name}`; {}",
            suggestion_for(name, options.map(|(name, _)| name))
        )
    })
}

/// Returns "did you mean …?" if an option is close to `word`, and otherwise a list of the options.
pub fn suggestion_for<'a>(word: &str, options: impl Iterator<Item = &'a str> + Clone) -> String {
    const MOST_LISTED: usize = 60;
    match closest(word, options.clone()) {
        Some(option) => format!("did you mean `{option}`?"),
        None if options.clone().count() > MOST_LISTED => "none has a name like it".into(),
        None => format!("the choices are {}", options.collect::<Vec<_>>().join(", ")),
    }
}

/// The option that `word` may be a slip for.
pub fn closest<'a>(word: &str, options: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const CLOSE_ENOUGH: f64 = 0.8;
    let word = word.to_lowercase();
    let scored = options.map(|option| (strsim::jaro_winkler(&word, option), option));
    let (likeness, option) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness >= CLOSE_ENOUGH).then_some(option)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::GoodId;
    use crate::data::DataFiles;

    fn index(listed: &str, pinned: &[&str]) -> Result<Names<GoodId>, String> {
        let mut files = DataFiles::default();
        files.insert("goods/all.yaml", listed);
        let pinned = Vec::from_iter(pinned.iter().map(|it| (*it).to_owned()));
        let indexed = Names::index("good", files.list::<Word>("goods").unwrap(), |it| it, &pinned);
        indexed.map(|(names, _)| names).map_err(|error| error.to_string())
    }

    #[test]
    fn pinned_names_keep_their_indices_and_the_rest_follow_alphabetically() {
        let names = index("[milk, tea, Bread, flour]", &["tea", "flour"]).unwrap();
        assert_eq!(names.to_vec(), ["tea", "flour", "bread", "milk"]);
    }

    #[test]
    fn a_pinned_name_that_is_no_longer_defined_is_refused() {
        assert!(index("[milk]", &["tea"]).unwrap_err().contains("the good `tea`"));
    }

    #[test]
    fn a_name_that_is_defined_twice_is_refused_at_its_line() {
        assert!(index("- milk\n- Milk", &[]).unwrap_err().starts_with("goods/all.yaml, line 2"));
    }

    #[test]
    fn an_unknown_name_is_answered_with_the_near_miss_or_else_the_choices() {
        let names = index("[milk, flour]", &[]).unwrap();
        assert!(names.find("fluor").unwrap_err().ends_with("did you mean `flour`?"));
        assert!(names.find("tea").unwrap_err().ends_with("the choices are flour, milk"));
    }
}
