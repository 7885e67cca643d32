//! Parsing YAML into [`Node`]s.

use std::fmt;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_saphyr::{Location, NonFiniteFloatPolicy, Spanned, UserMessageFormatter};

use super::deserializer::Mistake;
use super::{Field, Fields, Node, Position, Scalar, Value};

const USUAL_SLIPS: &str = "On this line and the next, indent with spaces and not tabs, put a space after \
    each colon, and put quotes round text that has `{`, `:` or `#` in it";

/// Parses the text of the file that has the index `source`.
pub(super) fn parse(text: &str, source: u32) -> Result<Node, Mistake> {
    let options = serde_saphyr::options! {
        strict_booleans: true,
        with_snippet: false,
        non_finite_float_policy: NonFiniteFloatPolicy::AsString,
        budget: serde_saphyr::budget! { enforce_alias_anchor_ratio: false },
    };
    let file = File { text: text.trim_start_matches('\u{feff}'), source };
    match serde_saphyr::from_str_with_options(file.text, options) {
        Ok(raw) => file.node(raw),
        Err(error) => {
            let problem = error.without_snippet().render_with_formatter(&UserMessageFormatter);
            let position = file.position(error.location().unwrap_or(Location::UNKNOWN));
            Err(Mistake::new(format_args!("{problem}. {USUAL_SLIPS}")).at(position))
        }
    }
}

struct File<'a> {
    text: &'a str,
    source: u32,
}

impl File<'_> {
    fn node(&self, raw: Spanned<Raw>) -> Result<Node, Mistake> {
        let value = match raw.value {
            Raw::Empty => Value::Empty,
            Raw::Text(text) => Value::Scalar(Scalar::Text, text.into()),
            Raw::Typed(scalar) => Value::Scalar(scalar, self.spelling(raw.defined).into()),
            Raw::List(items) => {
                Value::List(items.into_iter().map(|it| self.node(it)).collect::<Result<_, _>>()?)
            }
            Raw::Map(pairs) => Value::Map(self.fields(pairs)?),
        };
        Ok(Node { value, position: self.position(raw.defined) })
    }

    fn fields(&self, pairs: Vec<(Spanned<String>, Spanned<Raw>)>) -> Result<Fields, Mistake> {
        let fields = pairs.into_iter().map(|(key, value)| {
            let name = key.value.trim().to_lowercase();
            Ok(Field { name, position: self.position(key.defined), node: self.node(value)? })
        });
        Fields::new(fields.collect::<Result<_, _>>()?).map_err(|repeated| {
            let problem = format!("`{}` is given twice; delete one", repeated.name);
            Mistake::new(problem).at(repeated.position)
        })
    }

    fn spelling(&self, location: Location) -> &str {
        let start = location.span().byte_offset().unwrap_or_default() as usize;
        let length = location.span().byte_len().unwrap_or_default() as usize;
        self.text.get(start..start + length).unwrap_or_default()
    }

    fn position(&self, location: Location) -> Position {
        Position { source: self.source, line: location.line().max(1) as u32 }
    }
}

/// A value as the YAML library hands it over, with aliases and merge keys resolved.
enum Raw {
    Empty,
    Text(String),
    Typed(Scalar),
    List(Vec<Spanned<Raw>>),
    Map(Vec<(Spanned<String>, Spanned<Raw>)>),
}

impl<'de> Deserialize<'de> for Raw {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RawVisitor)
    }
}

struct RawVisitor;

impl<'de> Visitor<'de> for RawVisitor {
    type Value = Raw;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("text, a number of up to 19 digits, a list or a map")
    }

    fn visit_unit<E>(self) -> Result<Raw, E> {
        Ok(Raw::Empty)
    }

    fn visit_str<E>(self, text: &str) -> Result<Raw, E> {
        Ok(Raw::Text(text.into()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Raw, E> {
        Ok(Raw::Typed(Scalar::Bool(value)))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Raw, E> {
        Ok(Raw::Typed(Scalar::Whole(number.into())))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Raw, E> {
        Ok(Raw::Typed(Scalar::Whole(number.into())))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Raw, E> {
        let whole = number as i128;
        let is_whole = whole as f64 == number;
        Ok(Raw::Typed(if is_whole { Scalar::Whole(whole) } else { Scalar::Fraction(number) }))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Raw, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        items.collect::<Result<_, _>>().map(Raw::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Raw, A::Error> {
        let pairs = std::iter::from_fn(|| map.next_entry().transpose());
        pairs.collect::<Result<_, _>>().map(Raw::Map)
    }
}
