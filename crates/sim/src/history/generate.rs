//! Living each region's years with no window, and writing them out as they pass.

use std::num::NonZeroUsize;
use std::{fs, io};

use kinstead_foundation::{Id, Key, Seed, Span};
use kinstead_persistence::{FileKind, Folder, Output, Storage, Writer};
use kinstead_records::Persist;
use rayon::prelude::*;

use super::format::*;
use super::residents_among;
use super::scribe::Scribe;
use crate::content::Glossary;
use crate::{Data, Founding, Past, World};

const YEARS_PER_SHARD: u32 = 4;
/// The most people alive in one region: enough for a town with a school and a range of trades.
const LARGEST_REGION: usize = 800;

const PART_OF_HISTORY: FileKind =
    FileKind { called: "part of a history", head: 8, recognise: &|head| head == MAGIC.bytes };

/// What history to generate.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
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
pub struct Written {
    pub shards: usize,
    pub bytes: usize,
    pub lives: usize,
    pub entries: usize,
    /// Those lived in the regions' towns, and so in full.
    pub person_years: usize,
}

impl Recipe {
    /// How each region's town is founded. From there on it is played like any other, with no acts.
    pub fn regions(&self) -> Vec<Founding> {
        let count = self.people.div_ceil(LARGEST_REGION);
        let founding = |region| Founding {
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
    recipe: Recipe,
    folder: impl Into<Output>,
    progress: impl Fn() + Sync,
) -> io::Result<Written> {
    let (folder, foundings) = (folder.into(), recipe.regions());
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

    let mut manifest = Manifest { glossary: data.content.glossary(), regions };
    // No entry names a kind of business, an action or a room, so a history should not require any.
    let Glossary { blueprints, actions, rooms, .. } = &mut manifest.glossary;
    [blueprints, actions, rooms].into_iter().for_each(Vec::clear);
    let mut writer = Writer::small(MAGIC);
    writer.add(&MANIFEST, &manifest.to_record());
    let listing = writer.finish()?;
    folder.join(MANIFEST_FILE).write(PART_OF_HISTORY, &listing)?;

    let is_listed = |name: &str| manifest.regions.iter().flatten().any(|it| it.file == name);
    for file in Folder(folder.path().into()).list()? {
        let path = folder.path().join(&file.name);
        if is_shard_name(&file.name)
            && !is_listed(&file.name)
            && PART_OF_HISTORY.matches(&path).unwrap_or(false)
        {
            fs::remove_file(path)?;
        }
    }
    let total = |part: fn(&Written) -> usize| tallies.iter().map(part).sum::<usize>();
    Ok(Written {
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
    folder: &Output,
    progress: &impl Fn(),
) -> io::Result<(Vec<Listing>, Written)> {
    let (mut scribe, mut listings, mut written) =
        (Scribe::default(), Vec::new(), Written::default());
    for year in 1..=years {
        world.advance(Span::YEAR);
        written.person_years += world.households.resident_count();
        if year % YEARS_PER_SHARD == 0 || year == years {
            let is_window = year * 8 >= years * 7;
            let bytes = scribe.shard(&world, is_window)?;
            let file = format!("{region:03}-{year:04}-{}", ending_for(&bytes));
            folder.join(&file).write(PART_OF_HISTORY, &bytes)?;
            written.bytes += bytes.len();
            let living = world.households.resident_count() + world.elsewhere.living();
            listings.push(Listing { file, years: year, living: is_window.then_some(living) });
            world.shed_the_past();
        }
        progress();
    }
    let (lives, entries) = (world.people.persons().len(), world.log.next_seq().index());
    let shards = listings.len();
    Ok((listings, Written { shards, lives, entries, ..written }))
}

impl World {
    /// Frees what has been written out and that no rule will read again: the skills of the dead,
    /// and the entries from before anyone alive. The town goes on just the same, but can no longer
    /// be saved or told.
    fn shed_the_past(&mut self) {
        let living = self.people.persons().iter().filter(|(_, it)| it.is_alive());
        let lives = living.filter_map(|(person, _)| self.log.of(person).first().copied());
        let homes =
            self.households.iter().flat_map(|(_, it)| it.loss.into_iter().chain([it.cause]));
        let troubles = self.businesses.open().filter_map(|(_, it)| it.trouble);
        if let Some(oldest) = lives.chain(homes).chain(troubles).min() {
            self.log.shed(oldest);
        }
        self.records.retain(|person| self.people[person].is_alive());
    }
}
