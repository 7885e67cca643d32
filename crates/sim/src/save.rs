//! A town as a file.
//!
//! A save in today's format is read as records, and those become a [`World`]. One in an earlier
//! format is read as that format's records, and upgraded first.

mod identity;
mod state;
mod upgrade;

use std::borrow::Borrow;
use std::io;
use std::path::Path;

use kinstead_daily_life::Counter;
use kinstead_foundation::data::DataError;
use kinstead_foundation::{Minute, PersonId};
use kinstead_persistence::{FormatError, Magic, Reader, Section, Writer, read_file};
use kinstead_records::{self as records, Persist};

pub use self::identity::Identity;
use crate::checkpoints::Checkpoints;
use crate::content::Glossary;
use crate::rule_periods::RulePeriods;
use crate::{Content, Data, World};

pub(crate) const MAGIC: Magic =
    Magic { bytes: *b"KINSTEAD", called: "Kinstead save", largest: 1 << 30 };

/// The format that is written.
const PRESENT_FORMAT: u32 = 2;

// These four are read before the format is known, so they are the same in every format that has them.
const FORMAT: Section<u32> = Section::new("format", 1);
const SUMMARY: Section<records::Summary> = Section::new("summary", 1);
const GLOSSARY: Section<records::Glossary> = Section::new("glossary", 1);
const RULES: Section<Vec<records::RulePeriod>> = Section::new("rules", 1);

const COUNTERS: Section<Vec<records::Counter>> = Section::new("counters", 1);
const JOURNAL: Section<Vec<records::Act>> = Section::new("journal", 2);
const CHECKPOINTS: Section<Vec<records::Checkpoint>> = Section::new("checkpoints", 2);
const BOOKMARKS: Section<records::Bookmarks> = Section::new("bookmarks", 1);
const IDENTITY: Section<records::Identity> = Section::new("identity", 1);

/// A town, with what the player was looking at. To be written, it need only borrow the town.
#[derive(Clone, Debug)]
pub struct Save<W = World> {
    pub world: W,
    pub bookmarks: Bookmarks,
    pub identity: Identity,
}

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
pub struct Summary {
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

impl<W: Borrow<World>> Save<W> {
    /// For a town that has just been founded, or has branched off. It gets an identity of its own.
    pub fn new(world: W) -> Self {
        Self { world, bookmarks: Bookmarks::default(), identity: Identity::fresh() }
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, FormatError> {
        let world: &World = self.world.borrow();
        let summary = records::Summary {
            town: world.name().into(),
            minute: world.now().to_record(),
            residents: world.households.resident_count().to_record(),
        };
        let mut writer = Writer::fast(MAGIC);
        writer.add(&FORMAT, &PRESENT_FORMAT);
        writer.add(&SUMMARY, &summary);
        writer.add(&GLOSSARY, &world.content.glossary().to_record());
        writer.add(&RULES, &world.rule_periods.to_record());
        world.write_state(&mut writer);
        writer.add(&COUNTERS, &world.content.daily.counters.to_record());
        writer.add(&JOURNAL, &world.journal.to_record());
        writer.add(&CHECKPOINTS, &world.checkpoints.to_record());
        writer.add(&BOOKMARKS, &self.bookmarks.to_record());
        writer.add(&IDENTITY, &self.identity.to_record());
        writer.finish()
    }
}

impl Save {
    pub fn from_bytes(data: &Data, bytes: &[u8]) -> Result<Self, LoadError> {
        let reader = Reader::open(MAGIC, bytes)?;
        let format = format_of(&reader)?;
        let glossary = Glossary::from_record(reader.get(&GLOSSARY)?);
        let mod_name = mods_of(&reader)?.pop();
        let content =
            data.content_for(&glossary).map_err(|cause| LoadError::Content { cause, mod_name })?;
        let stored = read_records(&reader, format, &content)?;

        let mut world = World::restore(content, stored.state);
        let counters = Vec::<Counter>::from_record(stored.counters);
        world.days.follow_counters(&world.content.daily, &counters);
        world.rule_periods = Persist::from_record(stored.rules);
        world.journal = Persist::from_record(stored.journal);
        world.checkpoints = Checkpoints::from_record(stored.checkpoints);
        world.rebuild_derived();

        let mut identity = Identity::from_record(stored.identity);
        identity.descend_from(bytes);
        Ok(Self { world, bookmarks: Persist::from_record(stored.bookmarks), identity })
    }

    pub fn open(data: &Data, path: &Path) -> Result<Self, LoadError> {
        Self::from_bytes(data, &read_file(path, MAGIC.largest)?)
    }
}

impl Summary {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let reader = Reader::open(MAGIC, bytes)?;
        format_of(&reader)?;
        Ok(Self { mods: mods_of(&reader)?, ..Self::from_record(reader.get(&SUMMARY)?) })
    }
}

/// Format 1 did not say what it was.
fn format_of(reader: &Reader) -> Result<u32, FormatError> {
    match reader.find(&FORMAT)?.unwrap_or(1) {
        found if found > PRESENT_FORMAT => {
            Err(FormatError::Newer { part: "format", found, known: PRESENT_FORMAT })
        }
        format => Ok(format),
    }
}

fn mods_of(reader: &Reader) -> Result<Vec<String>, FormatError> {
    let periods = RulePeriods::from_record(reader.find(&RULES)?.unwrap_or_default());
    Ok(periods.mods().into_iter().map(Into::into).collect())
}

fn read_records(
    reader: &Reader,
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
    reader.expect_only(&[state::SECTIONS, &others].concat())?;
    Ok(records::Save {
        state: state::read(reader)?,
        counters: reader.get(&COUNTERS)?,
        rules: reader.get(&RULES)?,
        journal: reader.get(&JOURNAL)?,
        checkpoints: reader.get(&CHECKPOINTS)?,
        bookmarks: reader.get(&BOOKMARKS)?,
        identity: reader.get(&IDENTITY)?,
    })
}
