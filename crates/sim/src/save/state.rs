//! The sections that say what a town is. Saving, loading and hashing all follow one list of them.

use std::sync::Arc;

use kinstead_foundation::{Minute, Seed};
use kinstead_persistence::{FormatError, Reader, Section, Writer};
use kinstead_records::{self as records, ContentIds, Persist, State, TownHasher};
use serde::de::DeserializeOwned;

use super::MAGIC;
use crate::{Content, World};

/// Each line names a field of [`World`], which is also its section and its field in [`State`], and
/// gives its record and the section's version. A file may lack an `optional` section, which is then
/// empty.
macro_rules! sections {
    ($($presence:ident $field:ident: $record:ty, version $version:literal;)*) => {
        pub(super) const SECTIONS: &[&str] = &[$(stringify!($field)),*];

        pub(super) fn read(reader: &Reader) -> Result<State, FormatError> {
            Ok(State { $($field: $presence(reader, stringify!($field), $version)?,)* })
        }

        impl World {
            /// The same for two towns in which every life, coin and tile is the same, however they
            /// are laid out in memory and however their content is numbered.
            pub fn hash(&self) -> u64 {
                let content = ContentIds::of(&self.content.glossary().to_record());
                let mut hasher = TownHasher::new(&content);
                $(hasher.add(stringify!($field), &Persist::<$record>::to_record(&self.$field));)*
                hasher.finish()
            }

            /// Only one section's record is in memory at a time.
            pub(super) fn write_state(&self, writer: &mut Writer) {
                $(
                    let section = Section::<$record>::new(stringify!($field), $version);
                    writer.add(&section, &self.$field.to_record());
                )*
            }

            /// What is derived from the state is still to be rebuilt.
            pub(super) fn restore(content: Arc<Content>, state: State) -> Self {
                let mut world = Self::blank(content, Seed(0), Minute(0));
                $(world.$field = Persist::from_record(state.$field);)*
                world
            }
        }
    };
}

sections! {
    required town: records::Town, version 1;
    required people: records::People, version 1;
    required elsewhere: records::Elsewhere, version 1;
    required households: records::Households, version 1;
    required states: records::States, version 1;
    required ties: records::Ties, version 1;
    required days: records::Days, version 2;
    required interiors: records::Interiors, version 1;
    required log: records::Log, version 1;
    required map: records::Map, version 1;
    required businesses: records::Businesses, version 1;
    required workforce: records::Workforce, version 1;
    required records: records::Careers, version 1;
    required schools: records::Schools, version 1;
    required students: records::Students, version 1;
    required ledger: records::Ledger, version 2;
    required markets: records::Markets, version 2;
    required arrears: records::Arrears, version 1;
    required signs: records::Signs, version 1;
    required census: records::Census, version 1;
    required civic: records::Civic, version 2;
    optional held_estates: Vec<records::HeldEstate>, version 1;
}

impl World {
    /// The state alone, as a container of its own.
    pub(crate) fn pack_state(&self) -> Result<Vec<u8>, FormatError> {
        let mut writer = Writer::fast(MAGIC);
        self.write_state(&mut writer);
        writer.finish()
    }

    pub(crate) fn unpack_state(content: Arc<Content>, bytes: &[u8]) -> Result<Self, FormatError> {
        Ok(Self::restore(content, read(&Reader::open(MAGIC, bytes)?)?))
    }
}

fn required<R: DeserializeOwned>(
    reader: &Reader,
    name: &'static str,
    version: u32,
) -> Result<R, FormatError> {
    reader.get(&Section::new(name, version))
}

fn optional<R: DeserializeOwned + Default>(
    reader: &Reader,
    name: &'static str,
    version: u32,
) -> Result<R, FormatError> {
    reader.find(&Section::new(name, version)).map(Option::unwrap_or_default)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_optional_section_may_be_absent_and_a_required_one_may_not() {
        let mut writer = Writer::fast(MAGIC);
        writer.add(&Section::new("there", 1), &vec![7_u8]);
        let bytes = writer.finish().unwrap();
        let reader = Reader::open(MAGIC, &bytes).unwrap();
        assert_eq!(optional(&reader, "there", 1), Ok(vec![7_u8]));
        assert_eq!(optional(&reader, "absent", 1), Ok(Vec::<u8>::new()));
        assert!(required::<Vec<u8>>(&reader, "absent", 1).is_err());
    }
}
