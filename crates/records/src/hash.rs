//! A hash of what records say, whatever their layout.
//!
//! Fields, variants and content go by name and not by position, the items of an [`Unordered`] may
//! come in any order, and whatever is zero, empty or absent counts for nothing. So a town keeps its
//! hash when fields are reordered, when content is renumbered, and when a section or a field is
//! added that has nothing in it yet.

use std::fmt::Error;

use serde::ser::{self, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::Glossary;

/// The hash of whatever is zero, empty or absent.
const NOTHING: u64 = 0;
/// Tells a value that is there, though it may be zero, from none.
const PRESENT: u64 = 1;

/// The hash of each name in a glossary, under the type of id that indexes its list.
pub struct ContentIds(Vec<(&'static str, Vec<u64>)>);

impl ContentIds {
    pub fn of(glossary: &Glossary) -> Self {
        let Glossary { kinds, states, careers, goods, blueprints, actions, objects, rooms, civic } =
            glossary;
        let lists = [
            ("ActionId", actions),
            ("KindId", kinds),
            ("SkillId", &careers.skills),
            ("RankId", &careers.ranks),
            ("JobId", &careers.jobs),
            ("CourseId", &careers.courses),
            ("StateId", states),
            ("GoodId", goods),
            ("BlueprintId", blueprints),
            ("ObjectId", objects),
            ("RoomId", rooms),
            ("SiteKindId", &civic.sites),
            ("ThreatId", &civic.threats),
            ("RemedyId", &civic.remedies),
        ];
        let hashed = |names: &Vec<String>| names.iter().map(|name| of_text(name)).collect();
        Self(lists.map(|(id_type, names)| (id_type, hashed(names))).into())
    }

    fn name(&self, id_type: &str, index: u64) -> Option<u64> {
        let (_, names) = self.0.iter().find(|(it, _)| *it == id_type)?;
        names.get(index as usize).copied()
    }
}

/// Sums up named records, in any order.
pub struct TownHasher<'a>(Parts<'a>);

impl<'a> TownHasher<'a> {
    pub fn new(content: &'a ContentIds) -> Self {
        Self(Hasher { content, is_unordered: false }.parts(None))
    }

    pub fn add(&mut self, name: &str, record: &impl Serialize) {
        self.0.add_field(of_text(name), record).expect("hashing cannot fail");
    }

    pub fn finish(self) -> u64 {
        self.0.finish()
    }
}

fn of_text(text: &str) -> u64 {
    if text.is_empty() { NOTHING } else { xxh3_64(text.as_bytes()) }
}

fn mix(label: u64, value: u64) -> u64 {
    xxh3_64_with_seed(&value.to_le_bytes(), label)
}

/// Hashes one value. A number is its own hash, until it is mixed with its place.
#[derive(Clone, Copy)]
struct Hasher<'a> {
    content: &'a ContentIds,
    is_unordered: bool,
}

/// Sums the fields of a struct, a tuple or a variant, or the items of a list.
struct Parts<'a> {
    hasher: Hasher<'a>,
    variant: Option<&'static str>,
    count: u64,
    sum: u64,
}

impl<'a> Hasher<'a> {
    fn hash(self, value: &(impl Serialize + ?Sized)) -> Result<u64, Error> {
        value.serialize(Self { is_unordered: false, ..self })
    }

    fn parts(self, variant: Option<&'static str>) -> Parts<'a> {
        Parts { hasher: self, variant, count: 0, sum: NOTHING }
    }
}

impl Parts<'_> {
    fn add_field(&mut self, label: u64, value: &(impl Serialize + ?Sized)) -> Result<(), Error> {
        self.count += 1;
        let value = self.hasher.hash(value)?;
        if value != NOTHING {
            self.sum = self.sum.wrapping_add(mix(label, value));
        }
        Ok(())
    }

    fn finish(self) -> u64 {
        self.variant.map_or(self.sum, |variant| mix(of_text(variant), self.sum))
    }
}

macro_rules! numbers {
    ($($method:ident: $number:ty),*) => {$(
        fn $method(self, value: $number) -> Result<u64, Error> {
            Ok(value as u64)
        }
    )*};
}

impl<'a> ser::Serializer for Hasher<'a> {
    type Ok = u64;
    type Error = Error;
    type SerializeSeq = Parts<'a>;
    type SerializeTuple = Parts<'a>;
    type SerializeTupleStruct = Parts<'a>;
    type SerializeTupleVariant = Parts<'a>;
    type SerializeStruct = Parts<'a>;
    type SerializeStructVariant = Parts<'a>;
    /// Records have [`Unordered`](crate::Unordered) pairs in place of maps.
    type SerializeMap = ser::Impossible<u64, Error>;

    numbers!(serialize_bool: bool, serialize_char: char);
    numbers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);
    numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);

    fn serialize_u128(self, value: u128) -> Result<u64, Error> {
        self.hash(&[value as u64, (value >> 64) as u64])
    }

    fn serialize_f32(self, value: f32) -> Result<u64, Error> {
        self.serialize_f64(value.into())
    }

    fn serialize_f64(self, value: f64) -> Result<u64, Error> {
        Ok(if value == 0.0 { NOTHING } else { value.to_bits() })
    }

    fn serialize_str(self, text: &str) -> Result<u64, Error> {
        Ok(of_text(text))
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result<u64, Error> {
        self.hash(bytes)
    }

    fn serialize_none(self) -> Result<u64, Error> {
        Ok(NOTHING)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<u64, Error> {
        Ok(mix(PRESENT, self.hash(value)?))
    }

    fn serialize_unit(self) -> Result<u64, Error> {
        Ok(NOTHING)
    }

    fn serialize_unit_struct(self, _: &str) -> Result<u64, Error> {
        Ok(NOTHING)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Result<u64, Error> {
        Ok(of_text(variant))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        name: &str,
        value: &T,
    ) -> Result<u64, Error> {
        let hash = value.serialize(Self { is_unordered: name == "Unordered", ..self })?;
        Ok(if name.ends_with("Id") { self.content.name(name, hash).unwrap_or(hash) } else { hash })
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Result<u64, Error> {
        Ok(mix(of_text(variant), self.hash(value)?))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Parts<'a>, Error> {
        Ok(self.parts(None))
    }

    fn serialize_tuple(self, _: usize) -> Result<Parts<'a>, Error> {
        Ok(self.parts(None))
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Parts<'a>, Error> {
        Ok(self.parts(None))
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Parts<'a>, Error> {
        Ok(self.parts(None))
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Parts<'a>, Error> {
        Ok(self.parts(Some(variant)))
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Parts<'a>, Error> {
        Ok(self.parts(Some(variant)))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self::SerializeMap, Error> {
        Err(Error)
    }
}

impl ser::SerializeSeq for Parts<'_> {
    type Ok = u64;
    type Error = Error;

    /// An item counts even if it is zero, since a list with it is longer than one without.
    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<(), Error> {
        self.count += 1;
        let place = if self.hasher.is_unordered { PRESENT } else { self.count };
        self.sum = self.sum.wrapping_add(mix(place, self.hasher.hash(item)?));
        Ok(())
    }

    fn end(self) -> Result<u64, Error> {
        Ok(self.finish())
    }
}

/// Fields go by their `name` if they have one, and otherwise by their place.
macro_rules! fields {
    ($kind:ident::$method:ident($($name:ident)?)) => {
        impl ser::$kind for Parts<'_> {
            type Ok = u64;
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(
                &mut self,
                $($name: &'static str,)?
                value: &T,
            ) -> Result<(), Error> {
                self.add_field(None$(.or(Some($name)))?.map_or(self.count, of_text), value)
            }

            fn end(self) -> Result<u64, Error> {
                Ok(self.finish())
            }
        }
    };
}

fields!(SerializeTuple::serialize_element());
fields!(SerializeTupleStruct::serialize_field());
fields!(SerializeTupleVariant::serialize_field());
fields!(SerializeStruct::serialize_field(name));
fields!(SerializeStructVariant::serialize_field(name));

#[cfg(test)]
mod tests {
    use serde::Serialize;

    use super::*;
    use crate::{KindId, Unordered};

    fn hash_under(kinds: &[&str], record: &impl Serialize) -> u64 {
        let content = ContentIds(vec![("KindId", kinds.iter().map(|it| of_text(it)).collect())]);
        let mut hasher = TownHasher::new(&content);
        hasher.add("section", record);
        hasher.finish()
    }

    fn hash(record: &impl Serialize) -> u64 {
        hash_under(&[], record)
    }

    #[derive(Serialize)]
    struct Before {
        age: u8,
        cents: i32,
    }

    #[derive(Serialize)]
    struct After {
        goals: Vec<u8>,
        cents: i64,
        age: u32,
    }

    #[test]
    fn fields_may_be_reordered_widened_and_added_while_they_are_empty() {
        let before = hash(&Before { age: 30, cents: -5 });
        assert_eq!(hash(&After { goals: vec![], cents: -5, age: 30 }), before);
        assert_ne!(hash(&After { goals: vec![0], cents: -5, age: 30 }), before);
        assert_ne!(hash(&Before { age: 1, cents: 2 }), hash(&Before { age: 2, cents: 1 }));
    }

    #[test]
    fn order_counts_in_a_list_and_not_in_a_set() {
        assert_ne!(hash(&vec![1, 2]), hash(&vec![2, 1]));
        assert_eq!(hash(&Unordered(vec![1, 2])), hash(&Unordered(vec![2, 1])));
        assert_ne!(hash(&Unordered(vec![vec![1, 2]])), hash(&Unordered(vec![vec![2, 1]])));
    }

    #[test]
    fn values_that_change_keys_change_the_hash() {
        let map = |pairs: [(u8, u8); 2]| hash(&Unordered(pairs.into()));
        assert_ne!(map([(1, 10), (2, 20)]), map([(1, 20), (2, 10)]));
    }

    #[test]
    fn a_zero_that_is_there_differs_from_none() {
        assert_ne!(hash(&Some(0)), hash(&None::<i32>));
    }

    #[test]
    fn content_goes_by_its_name_and_not_by_its_number() {
        let died = hash_under(&["born", "died"], &KindId(1));
        assert_eq!(hash_under(&["died", "born"], &KindId(0)), died);
        assert_ne!(hash_under(&["died", "born"], &KindId(1)), died);
    }
}
