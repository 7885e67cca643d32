//! The one-line tests and effects that the civic files are written in.

use kinstead_foundation::data::choose;
use kinstead_foundation::{Interval, Predicate, Span, SpanError};
use serde::Deserialize;
use strum::VariantArray;

use crate::{DistrictClass, Figure};

/// A move of one gauge, such as `local_trust +10 for 30d`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct GaugeEffect {
    pub gauge: Figure,
    pub by: f32,
    pub after: Span,
    /// How long it is until the move is taken back, if it ever is.
    pub lasts: Option<Span>,
    /// The only class of district in which the move applies, if there is one.
    pub only_in: Option<DistrictClass>,
}

/// A condition on one figure, such as `trust < 15`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct FigureCondition {
    pub figure: Figure,
    pub accepts: Interval,
}

const EFFECT_SYNTAX: &str =
    "write it as `GAUGE AMOUNT [after SPAN] [for SPAN] [in poor|middling|rich]`";

impl TryFrom<String> for GaugeEffect {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let text = text.to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        let [gauge, amount, clauses @ ..] = words.as_slice() else {
            return Err(EFFECT_SYNTAX.into());
        };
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
                    let classes =
                        DistrictClass::VARIANTS.iter().map(|class| (class.label(), *class));
                    effect.only_in = Some(choose("class of district", word, classes)?);
                }
                _ => return Err(EFFECT_SYNTAX.into()),
            }
        }
        Ok(effect)
    }
}

impl TryFrom<String> for FigureCondition {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let Predicate { name, accepts } = text.parse()?;
        Ok(Self { figure: Figure::named(&name)?, accepts })
    }
}

impl FigureCondition {
    pub(crate) fn all_pass(tests: &[Self], read: impl Fn(Figure) -> f32) -> bool {
        tests.iter().all(|test| test.accepts.contains(read(test.figure)))
    }
}
