//! The files of a history. Within a region, ids and sequence numbers are that region's own.

use kinstead_careers::Enrolment;
use kinstead_daily_life::Tie;
use kinstead_events::{ActiveState, Entry, FarPlace};
use kinstead_foundation::{Cents, Minute, ObjectId, PersonId, Seq, UnionId};
use kinstead_genealogy::{Person, Union};
use kinstead_persistence::{
    ContainerKind, ContainerReader, ContainerWriter, FormatError, Section, fingerprint,
};
use kinstead_records::{self as records, Persist};

use kinstead_content::{Content, Glossary};

use crate::stored::upgrade;

pub const MAGIC: ContainerKind =
    ContainerKind { bytes: *b"KINSHIST", called: "part of a Kinstead history", largest: 64 << 20 };
pub const MANIFEST_FILE: &str = "manifest";
pub const SHARD_EXTENSION: &str = ".shard";

pub(super) const MANIFEST: Section<records::Manifest> = Section::new("manifest", 1);
pub(super) const FAMILIES: Section<records::Families> = Section::new("families", 1);
pub(super) const CHRONICLE: Section<records::Chronicle> = Section::new("chronicle", 2);
const CHRONICLE_V1: Section<records::v1::Chronicle> = Section::new("chronicle", 1);
/// One step of each person's timeline of skills and career.
pub(super) const LEARNING: Section<Vec<(records::PersonId, records::Progress)>> =
    Section::new("learning", 1);
/// Only in a window.
pub(super) const RESIDENTS: Section<Vec<records::Resident>> = Section::new("residents", 1);

#[derive(Debug, Persist)]
pub(super) struct Manifest {
    pub(super) glossary: Glossary,
    /// Each region's shards in order of time. They end in the same years in every region.
    pub(super) regions: Vec<Vec<Listing>>,
}

/// One shard, as the manifest lists it.
#[derive(Clone, Debug, Persist)]
pub struct Listing {
    pub file: String,
    /// Years from the founding to the shard's end.
    pub years: u32,
    /// How many people are alive then, if the shard is a window.
    pub living: Option<usize>,
}

/// The records that are new or changed. Names are left blank, since every game gives its own.
#[derive(Debug, Persist)]
pub(super) struct Families {
    pub(super) persons: Vec<(PersonId, Person)>,
    pub(super) unions: Vec<(UnionId, Union)>,
}

/// The new log entries, in columns and counted back from each other, which packs to half the size.
#[derive(Debug, Default, Persist)]
pub(super) struct Chronicle {
    /// The places that these entries are the first to mention.
    pub(super) places: Vec<Mention>,
    /// Since the entry before.
    minutes: Vec<i64>,
    people: Vec<Vec<PersonId>>,
    /// How many entries back each cause is.
    causes: Vec<Vec<u32>>,
    /// Everything else, with those three left empty.
    rest: Vec<Entry>,
}

#[derive(Debug, Persist)]
pub(super) struct Mention {
    pub(super) place: FarPlace,
    /// Someone whose surname is part of its name, and that surname.
    pub(super) namesake: Option<(PersonId, String)>,
}

/// How things stand with someone who lives in a region's town at a window.
#[derive(Debug, Persist)]
pub(super) struct Resident {
    pub(super) person: PersonId,
    pub(super) states: Vec<ActiveState>,
    /// Only those to people with a lower id, since a tie has two ends.
    pub(super) ties: Vec<Tie>,
    pub(super) study: Option<Enrolment>,
    pub(super) possessions: Possessions,
}

#[derive(Debug, Persist)]
pub struct Possessions {
    pub savings: Cents,
    /// Their belongings, each with how many times it has been used.
    pub things: Vec<(ObjectId, u16)>,
}

/// How a shard's name ends. It follows from the contents, so one that has been swapped is noticed.
pub fn ending_for(shard: &[u8]) -> String {
    format!("{:08x}{SHARD_EXTENSION}", fingerprint(shard) as u32)
}

/// The manifest of a history with these shards for each region.
pub fn write_manifest(content: &Content, regions: &[Vec<Listing>]) -> Result<Vec<u8>, FormatError> {
    let manifest =
        Manifest { glossary: content.glossary().for_history(), regions: regions.to_vec() };
    let mut writer = ContainerWriter::small(MAGIC);
    writer.add(&MANIFEST, &manifest.to_record());
    writer.finish()
}

impl Chronicle {
    pub(super) fn read(reader: &ContainerReader) -> Result<Self, FormatError> {
        Ok(Self::from_record(match reader.has(&CHRONICLE_V1) {
            true => upgrade::log::chronicle(reader.get(&CHRONICLE_V1)?),
            false => reader.get(&CHRONICLE)?,
        }))
    }

    pub(super) fn pack(entries: impl Iterator<Item = (Seq, Entry)>) -> Self {
        let mut chronicle = Self::default();
        let mut before = 0;
        for (seq, mut entry) in entries {
            let minute = std::mem::replace(&mut entry.minute, Minute(0)).0;
            chronicle.minutes.push(minute - std::mem::replace(&mut before, minute));
            chronicle.people.push(entry.people.drain(..).collect());
            chronicle.causes.push(entry.causes.drain(..).map(|cause| seq.0 - cause.0).collect());
            chronicle.rest.push(entry);
        }
        chronicle
    }

    /// The entries again, given the number of the first.
    pub(super) fn unpack(self, first: Seq) -> impl Iterator<Item = Entry> {
        let columns = self.minutes.into_iter().zip(self.people).zip(self.causes).zip(self.rest);
        (first.0..).zip(columns).scan(0, |minute, (seq, (((later, people), causes), rest))| {
            *minute += later;
            let causes = causes.into_iter().map(|back| Seq(seq - back)).collect();
            let people = people.into_iter().collect();
            Some(Entry { minute: Minute(*minute), people, causes, ..rest })
        })
    }
}
