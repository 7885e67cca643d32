//! Words for things that did not always exist, from `data/anachronisms/`.

use std::borrow::Cow;
use std::cmp::Reverse;

use kinstead_foundation::KindId;
use kinstead_foundation::data::{DataError, DataFiles, Listed, Names, Word};
use serde::Deserialize;

/// A history is lived under today's rules and then moved back in time, so its entries can name
/// things that their year did not have. These say what to call them instead.
///
/// The latest come first, so that what replaces one word can be replaced in its turn.
#[derive(Clone, Debug, Default)]
pub struct Anachronisms(Vec<Anachronism>);

#[derive(Clone, Debug)]
struct Anachronism {
    words: String,
    /// The first year in which the words may be used.
    since: i32,
    before: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawAnachronism {
    id: Word,
    words: Option<String>,
    since: i32,
    before: String,
}

impl Anachronisms {
    pub(crate) fn load(files: &DataFiles) -> Result<Self, DataError> {
        let raw = files.list::<RawAnachronism>("anachronisms")?;
        let (names, raw) = Names::<KindId>::index("anachronism", raw, |it| &it.id, &[])?;
        let mut all = Vec::new();
        for ((id, _), Listed { file, item }) in names.iter().zip(raw) {
            let words = names.label(id, item.words.as_ref());
            let before = item.before.trim().to_owned();
            for (field, text) in [("words", &words), ("before", &before)] {
                if text.is_empty() {
                    return Err(file.error(&item.id, field, "at least one word is needed"));
                }
            }
            all.push(Anachronism { words, since: item.since, before });
        }
        all.sort_by_key(|it| Reverse((it.since, it.words.len())));
        Ok(Self(all))
    }

    /// Some text as it would have been put in `year`.
    pub fn reword<'a>(&self, text: &'a str, year: i32) -> Cow<'a, str> {
        let mut text = Cow::Borrowed(text);
        for anachronism in self.0.iter().take_while(|it| year < it.since) {
            if text.contains(&anachronism.words) {
                text = anachronism.replace_in(&text).into();
            }
        }
        text
    }
}

impl Anachronism {
    /// Replaces whole words only, so that "radio" leaves "radiographer" alone.
    fn replace_in(&self, text: &str) -> String {
        let mut reworded = text.to_owned();
        for (start, words) in text.rmatch_indices(&self.words) {
            let end = start + words.len();
            if !text[..start].ends_with(char::is_alphanumeric)
                && !text[end..].starts_with(char::is_alphanumeric)
            {
                reworded.replace_range(start..end, &self.before);
            }
        }
        reworded
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(yaml: &str) -> Result<Anachronisms, DataError> {
        let mut files = DataFiles::default();
        files.insert("anachronisms/own.yaml", yaml);
        Anachronisms::load(&files)
    }

    #[test]
    fn a_word_goes_back_step_by_step_to_one_that_its_year_had() {
        let all = load(
            "- { id: wireless, since: 1920, before: gramophone }\n\
             - { id: radio, since: 1950, before: wireless }",
        );
        let in_year = |year| all.as_ref().unwrap().reword("a radio, for a radiographer", year);
        assert_eq!(in_year(1950), "a radio, for a radiographer");
        assert_eq!(in_year(1949), "a wireless, for a radiographer");
        assert_eq!(in_year(1919), "a gramophone, for a radiographer");
    }

    #[test]
    fn blank_words_are_refused() {
        let error = load("- { id: radio, words: ' ', since: 1950, before: wireless }").unwrap_err();
        assert!(error.to_string().contains("line 1: in `words`"), "{error}");
    }
}
