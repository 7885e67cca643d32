//! The sections that say what a town is. Saving, loading and hashing all follow one list of them.

use std::sync::Arc;

use kinstead_foundation::{Minute, Seed, Shared};
use kinstead_persistence::{ContainerReader, ContainerWriter, FormatError, Section};
use kinstead_records::{self as records, ContentIds, Persist, TownHasher};
use serde::de::DeserializeOwned;

use kinstead_content::Content;

use super::save::MAGIC;
use crate::{State, TownInfo};

/// The section that the small parts of [`State`] are saved in together.
const TOWN: Section<records::Town> = Section::new("town", 2);

/// What is written or hashed for a section. The log is too large to be copied into a record first.
macro_rules! record_of {
    ($state:ident, log, $record:ty) => {
        $state.log.streamed_record()
    };
    ($state:ident, $field:ident, $record:ty) => {
        Persist::<$record>::to_record(&$state.$field)
    };
}

/// Each line names a section of [`State`], and gives the name that it has in a file and in
/// [`records::State`], its record and its version. A file may lack an `optional` section, which is
/// then empty.
macro_rules! saved_sections {
    ($($presence:ident $field:ident as $name:ident: $record:ty, version $version:literal;)*) => {
        pub(super) const SECTIONS: &[&str] = &[TOWN.name, $(stringify!($name)),*];

        pub(super) fn read(reader: &ContainerReader) -> Result<records::State, FormatError> {
            Ok(records::State {
                town: reader.get(&TOWN)?,
                $($name: $presence(reader, stringify!($name), $version)?,)*
            })
        }

        impl State {
            /// The hash is equal for two towns in which every life, coin and tile is, however they
            /// are laid out in memory and however their content is numbered.
            pub fn hash(&self) -> u64 {
                let content = ContentIds::of(&self.content.glossary().to_record());
                let mut hasher = TownHasher::new(&content);
                hasher.add(TOWN.name, &self.town_record());
                $(hasher.add(stringify!($name), &record_of!(self, $field, $record));)*
                hasher.finish()
            }

            /// Only one section's record is in memory at a time.
            pub(super) fn write_sections(&self, writer: &mut ContainerWriter) {
                writer.add(&TOWN, &self.town_record());
                $(
                    let section = Section::new(stringify!($name), $version);
                    writer.add(&section, &record_of!(self, $field, $record));
                )*
            }

            /// The derived sections are still to be rebuilt.
            pub(super) fn from_records(content: Arc<Content>, records: records::State) -> Self {
                let mut state = Self::blank(content, Seed(0), Minute(0));
                state.restore_town(records.town);
                $(state.$field = Persist::from_record(records.$name);)*
                state
            }

            /// Reads [packed](Self::pack) bytes, with one section's record in memory at a time.
            pub(crate) fn unpack(content: Arc<Content>, bytes: &[u8]) -> Result<Self, FormatError> {
                let reader = ContainerReader::open(MAGIC, bytes)?;
                let mut state = Self::blank(content, Seed(0), Minute(0));
                state.restore_town(reader.get(&TOWN)?);
                $(
                    let record: $record = $presence(&reader, stringify!($name), $version)?;
                    state.$field = Persist::from_record(record);
                )*
                Ok(state)
            }
        }
    };
}

saved_sections! {
    required people as people: records::People, version 1;
    required elsewhere as elsewhere: records::Elsewhere, version 1;
    required households as households: records::Households, version 1;
    required active_states as states: records::States, version 1;
    required ties as ties: records::Ties, version 1;
    required daily_life as days: records::Days, version 2;
    required interiors as interiors: records::Interiors, version 2;
    required log as log: records::Log, version 2;
    required map as map: records::Map, version 1;
    required businesses as businesses: records::Businesses, version 2;
    required workforce as workforce: records::Workforce, version 2;
    required careers as records: records::Careers, version 1;
    required schools as schools: records::Schools, version 1;
    required students as students: records::Students, version 1;
    required ledger as ledger: records::Ledger, version 2;
    required markets as markets: records::Markets, version 2;
    required arrears as arrears: records::Arrears, version 1;
    required signs as signs: records::Signs, version 1;
    required census as census: records::Census, version 1;
    required civic as civic: records::Civic, version 2;
    optional held_estates as held_estates: Vec<records::HeldEstate>, version 1;
    optional minds as minds: records::Minds, version 1;
    optional dynasty as dynasty: records::Dynasty, version 1;
    optional deeds as deeds: records::Deeds, version 1;
    optional home_market as home_market: records::HomeMarket, version 1;
    optional loans as loans: records::Loans, version 1;
    optional wills as wills: records::Wills, version 1;
    optional fortunes as fortunes: records::Fortunes, version 1;
    optional government as government: records::Government, version 1;
    optional waiting_list as waiting_list: records::WaitingList, version 1;
    optional reputation as reputation: records::Reputation, version 1;
    optional politics as politics: records::Politics, version 1;
    optional opinions as opinions: records::Opinions, version 1;
}

impl State {
    /// The hashed sections alone, as a container of its own.
    pub(crate) fn pack(&self) -> Result<Vec<u8>, FormatError> {
        let mut writer = ContainerWriter::fast(MAGIC);
        self.write_sections(&mut writer);
        writer.finish()
    }

    /// The small sections, as one record.
    fn town_record(&self) -> records::Town {
        let TownInfo { seed, salt: _, name, now, founded, play_began, title } = &*self.info;
        records::Town {
            seed: seed.to_record(),
            name: name.clone(),
            now: now.to_record(),
            founded: founded.to_record(),
            play_began: play_began.to_record(),
            title: title.to_record(),
            stranded: self.stranded.to_record(),
            pending_meetings: self.pending_meetings.to_record(),
            works: self.construction.to_record(),
            signposts: self.name_overrides.to_record(),
        }
    }

    fn restore_town(&mut self, town: records::Town) {
        self.info = Shared::new(TownInfo {
            seed: Persist::from_record(town.seed),
            salt: 0,
            name: town.name,
            now: Persist::from_record(town.now),
            founded: Persist::from_record(town.founded),
            play_began: Persist::from_record(town.play_began),
            title: Persist::from_record(town.title),
        });
        self.stranded = Persist::from_record(town.stranded);
        self.pending_meetings = Persist::from_record(town.pending_meetings);
        self.construction = Persist::from_record(town.works);
        self.name_overrides = Persist::from_record(town.signposts);
    }
}

fn required<R: DeserializeOwned>(
    reader: &ContainerReader,
    name: &'static str,
    version: u32,
) -> Result<R, FormatError> {
    reader.get(&Section::new(name, version))
}

fn optional<R: DeserializeOwned + Default>(
    reader: &ContainerReader,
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
        let mut writer = ContainerWriter::fast(MAGIC);
        writer.add(&Section::new("there", 1), &vec![7_u8]);
        let bytes = writer.finish().unwrap();
        let reader = ContainerReader::open(MAGIC, &bytes).unwrap();
        assert_eq!(optional(&reader, "there", 1), Ok(vec![7_u8]));
        assert_eq!(optional(&reader, "absent", 1), Ok(Vec::<u8>::new()));
        assert!(required::<Vec<u8>>(&reader, "absent", 1).is_err());
    }
}
