//! Reading a [`Node`] as a Rust type, with errors that say what to write instead.

use std::fmt::Display;
use std::slice;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{Field, Node, Position, Scalar, Value, suggestion_for};

/// A piece of text that remembers which line it came from.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "LocatedText")]
pub struct Word {
    pub value: String,
    pub(super) position: Position,
}

/// Asking for a struct of this name gets a node's text, source and line.
#[derive(Deserialize)]
struct LocatedText((String, u32, u32));

impl From<LocatedText> for Word {
    fn from(LocatedText((value, source, line)): LocatedText) -> Self {
        Self { value, position: Position { source, line } }
    }
}

/// An error that learns its line and its field as it passes up through the tree.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}{problem}", field.as_ref().map(|it| format!("in `{it}`: ")).unwrap_or_default())]
pub(super) struct Mistake {
    problem: String,
    field: Option<String>,
    pub(super) position: Option<Position>,
    pub(super) is_missing_field: bool,
}

impl Mistake {
    pub(super) fn new(problem: impl Display) -> Self {
        Self { problem: problem.to_string(), field: None, position: None, is_missing_field: false }
    }

    /// The innermost position stays.
    pub(super) fn at(self, position: Position) -> Self {
        Self { position: self.position.or(Some(position)), ..self }
    }

    fn within(self, field: &Field) -> Self {
        let name = self.field.or_else(|| Some(field.name.clone()));
        Self { field: name, ..self }.at(field.node.position)
    }

    fn unknown(what: &str, word: &str, expected: &[&str]) -> Self {
        Self::new(format!(
            "unknown {what} `{word}`; {}",
            suggestion_for(word, expected.iter().copied())
        ))
    }
}

impl de::Error for Mistake {
    fn custom<T: Display>(problem: T) -> Self {
        Self::new(problem)
    }

    fn unknown_field(field: &str, expected: &'static [&'static str]) -> Self {
        if is_number(field) {
            return Self::new(format!("write the number that ends in `{field}` without commas"));
        }
        Self::unknown("field", field, expected)
    }

    fn unknown_variant(variant: &str, expected: &'static [&'static str]) -> Self {
        Self::unknown("word", variant, expected)
    }

    fn missing_field(field: &'static str) -> Self {
        Self { is_missing_field: true, ..Self::new(format!("missing field `{field}`; add it")) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct NodeReader<'a>(pub(super) &'a Node);

impl NodeReader<'_> {
    /// The error for a node that is not what is `wanted`.
    fn instead(self, wanted: impl Display) -> Mistake {
        Mistake::new(match &self.0.value {
            Value::Empty => format!("the value is missing; write {wanted}"),
            Value::Scalar(_, text) => format!("write {wanted}, not `{text:.60}`"),
            Value::List(_) => format!("write {wanted}, not a list"),
            Value::Map(_) => format!("write {wanted}, not `name: value` pairs"),
        })
    }

    /// Like [`Self::instead`], for a number or a boolean, which quotes turn into text.
    fn instead_of_unquoted(self, wanted: impl Display, fits: fn(&str) -> bool) -> Mistake {
        match &self.0.value {
            Value::Scalar(Scalar::Text, text) if fits(text.trim()) => {
                Mistake::new(format!("write {} without quotes, which make it text", text.trim()))
            }
            _ => self.instead(wanted),
        }
    }
}

fn is_number(text: &str) -> bool {
    text.parse().is_ok_and(f64::is_finite)
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $type:ty,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
            let range = || format!("a whole number from {} to {}", <$type>::MIN, <$type>::MAX);
            let Value::Scalar(Scalar::Whole(number), _) = self.0.value else {
                return Err(self.instead_of_unquoted("a whole number", is_number));
            };
            visitor.$visit(number.try_into().map_err(|_| self.instead(range()))?)
        }
    )*};
}

impl<'de> Deserializer<'de> for NodeReader<'_> {
    type Error = Mistake;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match &self.0.value {
            Value::Empty => visitor.visit_unit(),
            Value::Scalar(Scalar::Text, text) => visitor.visit_str(text),
            Value::Scalar(Scalar::Bool(value), _) => visitor.visit_bool(*value),
            Value::Scalar(Scalar::Whole(_), _) => self.deserialize_i64(visitor),
            Value::Scalar(Scalar::Fraction(number), _) => visitor.visit_f64(*number),
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Map(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let is_bool = |text: &str| text.parse::<bool>().is_ok();
        match self.0.value {
            Value::Scalar(Scalar::Bool(value), _) => visitor.visit_bool(value),
            _ => Err(self.instead_of_unquoted("`true` or `false`", is_bool)),
        }
    }

    whole_numbers! {
        deserialize_u8 visit_u8 u8,
        deserialize_u16 visit_u16 u16,
        deserialize_u32 visit_u32 u32,
        deserialize_u64 visit_u64 u64,
        deserialize_i8 visit_i8 i8,
        deserialize_i16 visit_i16 i16,
        deserialize_i32 visit_i32 i32,
        deserialize_i64 visit_i64 i64,
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.deserialize_f64(visitor)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.0.value {
            Value::Scalar(Scalar::Whole(number), _) => visitor.visit_f64(number as f64),
            Value::Scalar(Scalar::Fraction(number), _) => visitor.visit_f64(number),
            _ => Err(self.instead_of_unquoted("a plain number, such as 1500 or 0.25", is_number)),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match &self.0.value {
            Value::Scalar(_, text) => visitor.visit_str(text),
            Value::Map(_) => Err(self.instead("text, in quotes if it has `{` or `:` in it")),
            _ => Err(self.instead("one piece of text")),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.0.value {
            Value::Empty => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        if name != "LocatedText" {
            return visitor.visit_newtype_struct(self);
        }
        let position = self.0.position;
        let number = |number: u32| Node {
            value: Value::Scalar(Scalar::Whole(number.into()), "".into()),
            position,
        };
        let parts = vec![self.0.clone(), number(position.source), number(position.line)];
        visitor.visit_newtype_struct(NodeReader(&Node { value: Value::List(parts), position }))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.0.value {
            Value::List(_) | Value::Empty => visitor.visit_seq(Items(self.0.items().iter())),
            _ => Err(self.instead("a list, in square brackets or with `- ` before each item")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        match &self.0.value {
            Value::List(items) if items.len() == length => self.deserialize_seq(visitor),
            Value::List(items) => {
                Err(Mistake::new(format!("write {length} values in the list, not {}", items.len())))
            }
            _ => Err(self.instead(format_args!("a list of {length} values in square brackets"))),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.0.value {
            Value::Map(_) | Value::Empty => visitor.visit_map(Pairs(self.0.fields())),
            _ => Err(self.instead("`name: value` pairs, with a space after each colon")),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        match (self.0.text(), self.0.fields()) {
            (Some(word), _) if variants.contains(&word) => {
                visitor.visit_enum(StrDeserializer::new(word))
            }
            (_, only @ [_]) => visitor.visit_enum(MapAccessDeserializer::new(Pairs(only))),
            _ => Err(self.instead(format_args!("one of `{}`", variants.join("`, `")))),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_unit()
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.deserialize_str(visitor)
    }

    serde::forward_to_deserialize_any! { char bytes byte_buf unit unit_struct }
}

struct Items<'a>(slice::Iter<'a, Node>);

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Mistake;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Mistake> {
        let Some(item) = self.0.next() else { return Ok(None) };
        seed.deserialize(NodeReader(item)).map(Some).map_err(|it| it.at(item.position))
    }
}

/// The fields whose values have yet to be read.
struct Pairs<'a>(&'a [Field]);

impl<'de> MapAccess<'de> for Pairs<'_> {
    type Error = Mistake;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Mistake> {
        let Some(Field { name, position, .. }) = self.0.first() else { return Ok(None) };
        let scalar = name.parse().map_or(Scalar::Text, Scalar::Whole);
        let key = Node { value: Value::Scalar(scalar, name.as_str().into()), position: *position };
        seed.deserialize(NodeReader(&key)).map(Some).map_err(|it| it.at(*position))
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value, Mistake> {
        let field = self.0.split_off_first().expect("serde asks for a key before its value");
        seed.deserialize(NodeReader(&field.node)).map_err(|it| it.within(field))
    }
}
