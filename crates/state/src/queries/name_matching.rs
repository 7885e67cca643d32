//! The one way in which a name that someone typed is compared with a name in the town.

use deunicode::deunicode;

/// A name as it was typed. Letter case, spacing and `_` for a space never matter.
#[derive(Clone, Debug)]
pub struct NameQuery {
    spelt: String,
    plain: String,
}

/// How well a name fits a query, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameMatch {
    /// The whole name, with its accents.
    Exact,
    /// The whole name, accents aside.
    Whole,
    /// Each word that was typed begins some word of the name.
    Part,
}

impl NameQuery {
    pub fn new(typed: &str) -> Self {
        Self { spelt: tidy(typed), plain: plain_name(typed) }
    }

    pub fn fit(&self, name: &str) -> Option<NameMatch> {
        let plain = plain_name(name);
        if plain == self.plain && tidy(name) == self.spelt {
            return Some(NameMatch::Exact);
        }
        if self.plain.is_empty() {
            return None;
        }
        if plain == self.plain {
            return Some(NameMatch::Whole);
        }
        let begins_a_word = |start| plain.split(' ').any(|word| word.starts_with(start));
        self.plain.split(' ').all(begins_a_word).then_some(NameMatch::Part)
    }
}

/// A name in lower case and without accents, with one space between its words.
pub fn plain_name(name: &str) -> String {
    tidy(&deunicode(name))
}

fn tidy(name: &str) -> String {
    Vec::from_iter(name.to_lowercase().replace('_', " ").split_whitespace()).join(" ")
}
