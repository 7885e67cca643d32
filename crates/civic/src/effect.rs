//! The one-line tests and effects that the civic files are written in.

use kinstead_foundation::data::choose;
use kinstead_foundation::{Interval, Predicate, Span, SpanError};
use serde::Deserialize;

use crate::{Class, Figure};

/// A move of one gauge, such as `local_trust +10 for 30d`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Effect {
    pub gauge: Figure,
    pub by: f32,
    pub after: Span,
    /// It is taken back after so long.
    pub lasts: Option<Span>,
    /// It applies only in districts of this class.
    pub only_in: Option<Class>,
}

/// Such as `trust < 15`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Test {
    pub figure: Figure,
    pub accepts: Interval,
}

const FORM: &str = "write it as `GAUGE AMOUNT [after SPAN] [for SPAN] [in poor|middling|rich]`";

impl TryFrom<String> for Effect {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let text = text.to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        let [gauge, amount, clauses @ ..] = words.as_slice() else { return Err(FORM.into()) };
        let by = amount.parse().ok().filter(|by: &f32| by.abs() <= 100.0);
        let mut effect = Self {
            gauge: Figure::among(..=Figure::Infrastructure, "gauge", gauge)?,
            by: by.ok_or_else(|| format!("`{amount}` is not a number from -100 to 100"))?,
            after: Span::ZERO,
            lasts: None,
            only_in: None,
        };

        let span = |word: &str| word.parse().map_err(|error: SpanError| error.to_string());
        for clause in clauses.chunks(2) {
            match *clause {
                ["after", word] => effect.after = span(word)?,
                ["for", word] => effect.lasts = Some(span(word)?),
                ["in", word] => {
                    let classes = Class::ALL.map(|class| (class.label(), class));
                    effect.only_in = Some(choose("class of district", word, classes)?);
                }
                _ => return Err(FORM.into()),
            }
        }
        Ok(effect)
    }
}

impl TryFrom<String> for Test {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let Predicate { name, accepts } = text.parse()?;
        Ok(Self { figure: Figure::named(&name)?, accepts })
    }
}

impl Test {
    pub(crate) fn all_pass(tests: &[Self], read: impl Fn(Figure) -> f32) -> bool {
        tests.iter().all(|test| test.accepts.contains(read(test.figure)))
    }
}
