//! The history generator, which lives each region's years and writes them out as they pass.
//!
//! It has no rules of its own: it founds ordinary towns and advances them. The format, and how a new
//! town draws on it, are in [`kinstead_sim::history`].

use std::num::NonZeroUsize;
use std::{fs, io};

use kinstead_sim::history::{
    Listing, MAGIC, MANIFEST_FILE, SHARD_EXTENSION, ShardWriter, ending_for, residents_among,
    write_manifest,
};
use kinstead_sim::{
    Data, FileKind, FolderStorage, Key, OutputPath, Past, Seed, Span, Storage, TownSetup, World,
};
use rayon::prelude::*;

const YEARS_PER_SHARD: u32 = 4;
/// The most people alive in one region: enough for a town with a school and a range of trades.
const LARGEST_REGION: usize = 800;

const PART_OF_HISTORY: FileKind =
    FileKind { called: "part of a history", head: 8, recognise: &|head| head == MAGIC.bytes };

/// What history to generate.
#[derive(Clone, Copy, Debug)]
pub struct HistorySettings {
    pub seed: Seed,
    /// Everyone alive, over all regions.
    pub people: usize,
    /// The first seven eighths are warm-up, and have no windows.
    pub years: u32,
    /// How many regions are lived at once. It has no bearing on the bytes.
    pub jobs: NonZeroUsize,
}

/// What was generated.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub shards: usize,
    pub bytes: usize,
    pub lives: usize,
    pub entries: usize,
    /// The years that people lived in the regions' towns, and so in full detail.
    pub person_years: usize,
}

impl HistorySettings {
    /// How each region's town is founded. From there on it is played like any other, with no acts.
    pub fn regions(&self) -> Vec<TownSetup> {
        let count = self.people.div_ceil(LARGEST_REGION);
        let founding = |region| TownSetup {
            seed: Seed(Key(self.seed.0).with(region as i64).0),
            people: residents_among(self.people / count),
            past: Past::Pool,
        };
        (0..count).map(founding).collect()
    }
}

/// Writes a history into `folder`, calling `progress` after each year of each region. The manifest
/// is replaced last, and shards are named by their contents, so an interrupted run leaves the old
/// history whole. Nothing in the folder but an earlier history is replaced or deleted.
pub fn generate(
    data: &Data,
    recipe: HistorySettings,
    folder: impl Into<OutputPath>,
    progress: impl Fn() + Sync,
) -> io::Result<Totals> {
    let folder = folder.into();
    let foundings = recipe.regions();
    folder.create_folder()?;
    folder.join(MANIFEST_FILE).check(PART_OF_HISTORY)?;
    let threads =
        rayon::ThreadPoolBuilder::new().num_threads(recipe.jobs.get().min(foundings.len()));
    let live = |(region, founding)| {
        live_region(World::found(data, founding).world, (region, recipe.years), &folder, &progress)
    };
    let (regions, tallies): (Vec<_>, Vec<_>) =
        threads.build().map_err(io::Error::other)?.install(|| {
            foundings.par_iter().enumerate().with_max_len(1).map(live).collect::<io::Result<_>>()
        })?;

    let listing = write_manifest(data.content(), &regions)?;
    folder.join(MANIFEST_FILE).write(PART_OF_HISTORY, &listing)?;

    let is_listed = |name: &str| regions.iter().flatten().any(|it| it.file == name);
    for file in FolderStorage(folder.path().into()).list()? {
        let path = folder.path().join(&file.name);
        if is_shard_name(&file.name)
            && !is_listed(&file.name)
            && PART_OF_HISTORY.matches(&path).unwrap_or(false)
        {
            fs::remove_file(path)?;
        }
    }
    let total = |part: fn(&Totals) -> usize| tallies.iter().map(part).sum::<usize>();
    Ok(Totals {
        shards: total(|it| it.shards),
        bytes: total(|it| it.bytes) + listing.len(),
        lives: total(|it| it.lives),
        entries: total(|it| it.entries),
        person_years: total(|it| it.person_years),
    })
}

/// Whether it has the form that [`live_region`] gives a name: region, year and checksum.
fn is_shard_name(name: &str) -> bool {
    let parts = name.strip_suffix(SHARD_EXTENSION).unwrap_or_default().split('-');
    let digits = |part: &str| part.chars().all(|it| it.is_ascii_hexdigit()).then_some(part.len());
    parts.map(digits).eq([3, 4, 8].map(Some))
}

fn live_region(
    mut world: World,
    (region, years): (usize, u32),
    folder: &OutputPath,
    progress: &impl Fn(),
) -> io::Result<(Vec<Listing>, Totals)> {
    let mut writer = ShardWriter::default();
    let mut listings = Vec::new();
    let mut totals = Totals::default();
    for year in 1..=years {
        world.advance(Span::YEAR);
        totals.person_years += world.households().resident_count();
        if year % YEARS_PER_SHARD == 0 || year == years {
            let is_window = year * 8 >= years * 7;
            let bytes = writer.shard(&world, is_window)?;
            let file = format!("{region:03}-{year:04}-{}", ending_for(&bytes));
            folder.join(&file).write(PART_OF_HISTORY, &bytes)?;
            totals.bytes += bytes.len();
            let living = world.households().resident_count() + world.living_elsewhere();
            listings.push(Listing { file, years: year, living: is_window.then_some(living) });
            world.forget_written_past();
        }
        progress();
    }
    let lives = world.people().persons().len();
    let entries = world.log().next_seq().0 as usize;
    let shards = listings.len();
    Ok((listings, Totals { shards, lives, entries, ..totals }))
}
