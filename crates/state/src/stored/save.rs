//! A town as a file.
//!
//! A save in today's format is read as records, and those become a [`State`]. One in an earlier
//! format is read as that format's records, and upgraded first.

use std::io;

use kinstead_daily_life::ErrandTarget;
use kinstead_foundation::data::DataError;
use kinstead_foundation::{Minute, PersonId};
use kinstead_persistence::{ContainerKind, ContainerReader, ContainerWriter, FormatError, Section};
use kinstead_records::{self as records, Persist};

use kinstead_content::{Content, Data, Glossary};

use super::{Identity, sections, upgrade};
use crate::{Checkpoints, RulePeriods, State};

/// The most bytes that a save may have.
pub const LARGEST_SAVE: u64 = 1 << 30;
pub(super) const MAGIC: ContainerKind =
    ContainerKind { bytes: *b"KINSTEAD", called: "Kinstead save", largest: LARGEST_SAVE };

/// The format that is written.
const PRESENT_FORMAT: u32 = 2;

// The next four sections are read before the format is known, so they are the same in every format
// that has them.
const FORMAT: Section<u32> = Section::new("format", 1);
const SUMMARY: Section<records::Summary> = Section::new("summary", 1);
const GLOSSARY: Section<records::Glossary> = Section::new("glossary", 1);
const RULES: Section<Vec<records::RulePeriod>> = Section::new("rules", 1);

const COUNTERS: Section<Vec<records::Counter>> = Section::new("counters", 1);
const JOURNAL: Section<Vec<records::Act>> = Section::new("journal", 2);
const CHECKPOINTS: Section<Vec<records::Checkpoint>> = Section::new("checkpoints", 2);
const BOOKMARKS: Section<records::Bookmarks> = Section::new("bookmarks", 1);
const IDENTITY: Section<records::Identity> = Section::new("identity", 1);

/// The player's place in a town. It has no bearing on what happens there.
#[derive(Clone, Debug, Default, PartialEq, Persist)]
pub struct Bookmarks {
    pub followed: Vec<PersonId>,
    /// The point looked at in tiles, the distance from it, and the bearing in radians.
    pub camera: Option<[f32; 4]>,
    /// Whoever is being played, in the Home seat.
    pub played: Option<PersonId>,
    /// Whoever was played when that seat was last left.
    pub last_played: Option<PersonId>,
    /// How many of the lessons about lives are still to come.
    pub lessons_left: u8,
    /// Whether finding an incident stops the clock. With none, it does while the player is mayor.
    pub pauses_on_alerts: Option<bool>,
}

/// Enough about a save to list it, without unpacking the town.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
#[persist(as = Summary)]
pub struct SaveSummary {
    pub town: String,
    pub minute: Minute,
    pub residents: usize,
    /// The mods that it has been played with.
    #[persist(skip)]
    pub mods: Vec<String>,
}

/// Why a save could not be opened. The caller says which save.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error(
        "{cause}; open it with the `--data` folder that it was played with{}",
        .mod_name.as_ref().map_or(String::new(), |name| format!(", `{name}`"))
    )]
    Content { cause: DataError, mod_name: Option<String> },
}

pub fn write_save(
    state: &State,
    bookmarks: &Bookmarks,
    identity: &Identity,
) -> Result<Vec<u8>, FormatError> {
    let summary = records::Summary {
        town: state.name().into(),
        minute: state.now().to_record(),
        residents: state.households.resident_count().to_record(),
    };
    let mut checkpoints = Checkpoints::clone(&state.checkpoints);
    checkpoints.pack(state.content.fingerprint, state.now());
    let mut writer = ContainerWriter::fast(MAGIC);
    writer.add(&FORMAT, &PRESENT_FORMAT);
    writer.add(&SUMMARY, &summary);
    writer.add(&GLOSSARY, &state.content.glossary().to_record());
    writer.add(&RULES, &state.rule_periods.to_record());
    state.write_sections(&mut writer);
    writer.add(&COUNTERS, &state.content.daily.counters.to_record());
    writer.add(&JOURNAL, &state.journal.to_record());
    writer.add(&CHECKPOINTS, &checkpoints.to_record());
    writer.add(&BOOKMARKS, &bookmarks.to_record());
    writer.add(&IDENTITY, &identity.to_record());
    writer.finish()
}

pub fn read_save(data: &Data, bytes: &[u8]) -> Result<(State, Bookmarks, Identity), LoadError> {
    let reader = ContainerReader::open(MAGIC, bytes)?;
    let format = format_of(&reader)?;
    let glossary = Glossary::from_record(reader.get(&GLOSSARY)?);
    let mod_name = mods_of(&reader)?.pop();
    let content =
        data.content_for(&glossary).map_err(|cause| LoadError::Content { cause, mod_name })?;
    let stored = read_records(&reader, format, &content)?;
    let mut state = State::from_records(content, stored.state);
    let counters = Vec::<ErrandTarget>::from_record(stored.counters);
    state.daily_life.renumber_counters(&state.content.daily, &counters);
    state.rule_periods = Persist::from_record(stored.rules);
    state.journal = Persist::from_record(stored.journal);
    state.checkpoints = Persist::from_record(stored.checkpoints);
    state.rebuild_derived();
    let mut identity = Identity::from_record(stored.identity);
    identity.descend_from(bytes);
    Ok((state, Persist::from_record(stored.bookmarks), identity))
}

impl SaveSummary {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let reader = ContainerReader::open(MAGIC, bytes)?;
        format_of(&reader)?;
        Ok(Self { mods: mods_of(&reader)?, ..Self::from_record(reader.get(&SUMMARY)?) })
    }
}

/// Format 1 did not say what it was.
fn format_of(reader: &ContainerReader) -> Result<u32, FormatError> {
    match reader.find(&FORMAT)?.unwrap_or(1) {
        found if found > PRESENT_FORMAT => {
            Err(FormatError::Newer { part: "format", found, known: PRESENT_FORMAT })
        }
        format => Ok(format),
    }
}

fn mods_of(reader: &ContainerReader) -> Result<Vec<String>, FormatError> {
    let periods = RulePeriods::from_record(reader.find(&RULES)?.unwrap_or_default());
    Ok(periods.mods().into_iter().map(Into::into).collect())
}

fn read_records(
    reader: &ContainerReader,
    format: u32,
    content: &Content,
) -> Result<records::Save, FormatError> {
    if format == 1 {
        return Ok(upgrade::v1_to_v2(upgrade::read_v1(reader)?, content));
    }
    let others = [
        FORMAT.name,
        SUMMARY.name,
        GLOSSARY.name,
        RULES.name,
        COUNTERS.name,
        JOURNAL.name,
        CHECKPOINTS.name,
        BOOKMARKS.name,
        IDENTITY.name,
    ];
    reader.expect_only(&[sections::SECTIONS, &others].concat())?;
    Ok(records::Save {
        state: sections::read(reader)?,
        counters: reader.get(&COUNTERS)?,
        rules: reader.get(&RULES)?,
        journal: reader.get(&JOURNAL)?,
        checkpoints: reader.get(&CHECKPOINTS)?,
        bookmarks: reader.get(&BOOKMARKS)?,
        identity: reader.get(&IDENTITY)?,
    })
}
