//! Living a town's years with no window, and writing them out as they pass.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::Path;
use std::{fs, io, thread};

use kinstead_events::{Entry, Place};
use kinstead_foundation::{Id, IdVec, Seed, Seq, Span};
use kinstead_genealogy::{Name, People};
use kinstead_persistence::{Fingerprint, Folder, Storage, Writer};

use super::format::*;
use super::residents_among;
use crate::content::Glossary;
use crate::{Data, Founding, Past, World};

const YEARS_PER_SHARD: u32 = 4;

/// What history to generate.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub seed: Seed,
    /// Everyone alive, in the town and around it.
    pub people: usize,
    /// The first three quarters are warm-up, and have no windows.
    pub years: u32,
    /// How many shards are packed at once. It has no bearing on the bytes.
    pub jobs: NonZeroUsize,
}

/// What was generated.
#[derive(Clone, Copy, Debug)]
pub struct Written {
    pub shards: usize,
    pub bytes: usize,
    pub lives: usize,
    pub entries: usize,
}

/// Writes a history into `folder`, calling `progress` after each year. The manifest is replaced
/// last, and shards are named by their contents, so an interrupted run leaves the old history
/// whole.
pub fn generate(
    data: &Data,
    recipe: Recipe,
    folder: &Path,
    mut progress: impl FnMut(u32),
) -> io::Result<Written> {
    let storage = Folder(folder.into());
    fs::create_dir_all(folder)?;
    let founding =
        Founding { seed: recipe.seed, people: residents_among(recipe.people), past: Past::Pool };
    let mut world = World::found(data, &founding).world;
    let mut scribe = Scribe::default();
    let (mut listings, mut unpacked, mut bytes) = (Vec::new(), Vec::new(), 0);

    for year in 1..=recipe.years {
        world.advance(Span::YEAR);
        if year % YEARS_PER_SHARD == 0 || year == recipe.years {
            unpacked.push(scribe.shard(&world, year, year * 4 >= recipe.years * 3));
        }
        if unpacked.len() == recipe.jobs.get() || year == recipe.years {
            for (listing, packed) in pack_together(&std::mem::take(&mut unpacked)) {
                storage.write(&listing.file, &packed)?;
                bytes += packed.len();
                listings.push(listing);
            }
        }
        progress(year);
    }

    let mut manifest = Manifest { glossary: world.content.glossary(), shards: listings };
    // No entry names a kind of business, an action or a room, so a history should not require any.
    let Glossary { blueprints, actions, rooms, .. } = &mut manifest.glossary;
    [blueprints, actions, rooms].into_iter().for_each(Vec::clear);
    let mut writer = Writer::small(MAGIC);
    writer.add(&MANIFEST, &manifest);
    storage.write(MANIFEST_FILE, &writer.finish())?;
    for file in storage.list()? {
        if file.name.ends_with(SHARD_EXTENSION)
            && manifest.shards.iter().all(|it| it.file != file.name)
        {
            fs::remove_file(folder.join(file.name))?;
        }
    }
    let (lives, entries) = (world.people.persons().len(), world.log.next_seq().index());
    Ok(Written { shards: manifest.shards.len(), bytes, lives, entries })
}

struct Shard {
    years: u32,
    living: usize,
    families: Families,
    chronicle: Chronicle,
    present: Option<Present>,
}

fn pack_together(shards: &[Shard]) -> Vec<(Listing, Vec<u8>)> {
    thread::scope(|scope| {
        let workers: Vec<_> = shards.iter().map(|shard| scope.spawn(|| shard.pack())).collect();
        workers.into_iter().map(|worker| worker.join().expect("packing does not panic")).collect()
    })
}

impl Shard {
    fn pack(&self) -> (Listing, Vec<u8>) {
        let mut writer = Writer::small(MAGIC);
        writer.add(&FAMILIES, &self.families);
        writer.add(&CHRONICLE, &self.chronicle);
        if let Some(present) = &self.present {
            writer.add(&PRESENT, present);
        }
        let (bytes, mut fingerprint) = (writer.finish(), Fingerprint::default());
        fingerprint.add(&bytes);
        let file =
            format!("{:04}-{:08x}{SHARD_EXTENSION}", self.years, fingerprint.finish() as u32);
        (
            Listing { file, years: self.years, living: self.present.as_ref().map(|_| self.living) },
            bytes,
        )
    }
}

/// Remembers what earlier shards have told.
#[derive(Default)]
struct Scribe {
    people: People,
    entries: u32,
    places: BTreeMap<Place, u32>,
}

impl Scribe {
    fn shard(&mut self, world: &World, years: u32, is_window: bool) -> Shard {
        let mut persons = changed(self.people.persons(), world.people.persons());
        persons.iter_mut().for_each(|(_, person)| person.name = Name::default());
        let families =
            Families { persons, unions: changed(self.people.unions(), world.people.unions()) };
        self.people = world.people.clone();

        let mut names = Vec::new();
        let entries = world.log.since(Seq(self.entries)).map(|(seq, entry)| {
            let place = entry.place.map(|place| self.far(place, world, &mut names));
            (seq, Entry { place, ..entry.clone() })
        });
        let mut chronicle = Chronicle::pack(entries);
        chronicle.places = names;
        self.entries = world.log.next_seq().0;

        let present = is_window.then(|| Present {
            residents: world.households.residents().collect(),
            states: world.states.clone(),
            ties: world.ties.clone(),
            records: world.records.only(world.households.residents()),
            students: world.students.clone(),
        });
        let living = world.households.resident_count() + world.elsewhere.living();
        Shard { years, living, families, chronicle, present }
    }

    /// To the towns that draw on it, this one is a far place.
    fn far(&mut self, place: Place, world: &World, new_names: &mut Vec<String>) -> Place {
        let next = self.places.len() as u32;
        Place::Far(*self.places.entry(place).or_insert_with(|| {
            let (name, town) = (world.place_name(place), format!("Old {}", world.name()));
            new_names.push(match place {
                Place::Town => town,
                Place::OutOfTown => format!("a firm near {town}"),
                _ => format!("{name} in {town}"),
            });
            next
        }))
    }
}

fn changed<I: Id, T: Clone + PartialEq>(before: &IdVec<I, T>, after: &IdVec<I, T>) -> Vec<(I, T)> {
    let differing = after.iter().filter(|(id, record)| before.get(*id) != Some(record));
    differing.map(|(id, record)| (id, record.clone())).collect()
}
