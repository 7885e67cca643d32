//! A town as a container of sections.

use std::borrow::Borrow;
use std::io;
use std::path::Path;

use kinstead_careers::{Records, Schools, Students, Workforce};
use kinstead_civic::Civic;
use kinstead_daily_life::{Days, Interiors, Ties};
use kinstead_economy::{Arrears, Businesses, Ledger, Markets, Signs};
use kinstead_events::{Log, States};
use kinstead_foundation::data::DataError;
use kinstead_foundation::{Minute, PersonId};
use kinstead_genealogy::{Elsewhere, Households, People};
use kinstead_persistence::{
    Fingerprint, FormatError, Magic, Reader, Section, Writer, read_file, write_file,
};
use kinstead_world_grid::Map;
use serde::{Deserialize, Serialize};

use crate::census::Census;
use crate::checkpoints::{Checkpoint, Checkpoints};
use crate::content::Glossary;
use crate::seams::Receipt;
use crate::world::Town;
use crate::{Act, Data, World};

pub(crate) const MAGIC: Magic =
    Magic { bytes: *b"KINSTEAD", called: "Kinstead save", largest: 1 << 30 };

const SUMMARY: Section<Summary> = Section::new("summary");
const GLOSSARY: Section<Glossary> = Section::new("glossary");
const JOURNAL: Section<Vec<Act>> = Section::new("journal");
const CHECKPOINTS: Section<Vec<Checkpoint>> = Section::new("checkpoints");
const BOOKMARKS: Section<Bookmarks> = Section::new("bookmarks");

/// Lists each field of [`World`] that is part of the town's state, with the section that holds it.
/// Saving, loading and hashing all follow this one list.
macro_rules! state {
    ($($field:ident: $section:expr,)*) => {
        impl World {
            /// The same for two towns exactly when every life, coin and tile in them is the same.
            pub fn hash(&self) -> u64 {
                let mut fingerprint = Fingerprint::default();
                $(fingerprint.add(&self.$field);)*
                fingerprint.finish()
            }

            fn write_state(&self, writer: &mut Writer) {
                $(writer.add(&$section, &self.$field);)*
            }

            fn read_state(&mut self, reader: &Reader) -> Result<(), FormatError> {
                $(self.$field = reader.get(&$section)?;)*
                Ok(())
            }
        }
    };
}

state! {
    town: Section::<Town>::new("town"),
    people: Section::<People>::new("people"),
    elsewhere: Section::<Elsewhere>::new("elsewhere"),
    households: Section::<Households>::new("households"),
    states: Section::<States>::new("states"),
    ties: Section::<Ties>::new("ties"),
    days: Section::<Days>::new("days"),
    interiors: Section::<Interiors<Receipt>>::new("interiors"),
    log: Section::<Log>::new("log"),
    map: Section::<Map>::new("map"),
    businesses: Section::<Businesses>::new("businesses"),
    workforce: Section::<Workforce>::new("workforce"),
    records: Section::<Records>::new("records"),
    schools: Section::<Schools>::new("schools"),
    students: Section::<Students>::new("students"),
    ledger: Section::<Ledger>::new("ledger"),
    markets: Section::<Markets>::new("markets"),
    arrears: Section::<Arrears>::new("arrears"),
    signs: Section::<Signs>::new("signs"),
    census: Section::<Census>::new("census"),
    civic: Section::<Civic>::new("civic"),
}

impl World {
    /// The state alone, as a container of its own.
    pub(crate) fn pack_state(&self) -> Result<Vec<u8>, FormatError> {
        let mut writer = Writer::fast(MAGIC);
        self.write_state(&mut writer);
        writer.finish()
    }

    pub(crate) fn unpack_state(&mut self, bytes: &[u8]) -> Result<(), FormatError> {
        self.read_state(&Reader::open(MAGIC, bytes)?)
    }
}

/// A town, with what the player was looking at. To be written, it need only borrow the town.
#[derive(Clone, Debug)]
pub struct Save<W = World> {
    pub world: W,
    pub bookmarks: Bookmarks,
}

/// The player's place in a town. It has no bearing on what happens there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub town: String,
    pub minute: Minute,
    pub residents: usize,
}

/// Why a save could not be opened. The caller says which save.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("{0}; open it with the `--data` folder that it was played with")]
    Content(DataError),
}

impl<W: Borrow<World>> Save<W> {
    pub fn new(world: W) -> Self {
        Self { world, bookmarks: Bookmarks::default() }
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, FormatError> {
        let world: &World = self.world.borrow();
        let summary = Summary {
            town: world.name().into(),
            minute: world.now(),
            residents: world.households.resident_count(),
        };
        let mut writer = Writer::fast(MAGIC);
        writer.add(&SUMMARY, &summary);
        writer.add(&GLOSSARY, &world.content.glossary());
        world.write_state(&mut writer);
        writer.add(&JOURNAL, &world.journal);
        writer.add(&CHECKPOINTS, &world.checkpoints.to_saved());
        writer.add(&BOOKMARKS, &self.bookmarks);
        writer.finish()
    }

    /// Replaces the file whole, or fails and leaves it as it was.
    pub fn store(&self, path: &Path) -> io::Result<()> {
        write_file(path, &self.to_bytes()?)
    }
}

impl Save {
    pub fn from_bytes(data: &Data, bytes: &[u8]) -> Result<Self, LoadError> {
        let reader = Reader::open(MAGIC, bytes)?;
        let content = data.content_for(&reader.get(&GLOSSARY)?).map_err(LoadError::Content)?;
        let mut world = World::blank(content, kinstead_foundation::Seed(0), Minute(0));
        world.read_state(&reader)?;
        world.journal = reader.get(&JOURNAL)?;
        world.checkpoints =
            Checkpoints::under(world.content.fingerprint, reader.get(&CHECKPOINTS)?);
        world.rebuild_derived();
        Ok(Self { world, bookmarks: reader.get(&BOOKMARKS)? })
    }

    pub fn open(data: &Data, path: &Path) -> Result<Self, LoadError> {
        Self::from_bytes(data, &read_file(path, MAGIC.largest)?)
    }
}

impl Summary {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        Reader::open(MAGIC, bytes)?.get(&SUMMARY)
    }
}
