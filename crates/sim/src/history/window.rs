//! Reading a history up to one moment, and making that moment the present.

use std::collections::BTreeSet;
use std::io;

use include_dir::{Dir, include_dir};
use kinstead_events::{Entry, Log};
use kinstead_foundation::{Id, IdVec, Key, Minute, PersonId, Seed, Span};
use kinstead_genealogy::{Nature, People, Person, Union};
use kinstead_persistence::{Folder, FormatError, Reader, Storage};

use super::format::*;
use super::{HistoryError, residents_among};
use crate::founding::OPENING;
use crate::{Data, Past, World};

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/history");

/// A world in which everyone is elsewhere, and those of them who lived in the history's town.
type Window = (World, BTreeSet<PersonId>);

/// The window that `seed` picks among those with room for `residents`; none if `past` is no
/// history.
pub(crate) fn window(
    data: &Data,
    past: &Past,
    seed: Seed,
    residents: usize,
) -> Result<Option<Window>, HistoryError> {
    if *past == Past::Pool {
        return Ok(None);
    }
    let Manifest { glossary, shards } = open(past, MANIFEST_FILE, |reader| reader.get(&MANIFEST))?;
    let room = |at: &usize| shards[*at].living.map_or(0, residents_among);
    let fitting: Vec<usize> = (0..shards.len()).filter(|at| room(at) >= residents).collect();
    if fitting.is_empty() {
        return Err(HistoryError::TooSmall(
            (0..shards.len()).map(|at| room(&at)).max().unwrap_or(0),
        ));
    }
    let shards = &shards[..=*seed.dice(Key(0), Key::of("window"), 0).pick(&fitting)];
    let last = &shards[shards.len() - 1];
    let rebase = |minute: Minute| minute - Span::YEAR * last.years.into();

    let mut world =
        World::blank(data.content_for(&glossary).map_err(HistoryError::Content)?, seed, OPENING);
    let (mut persons, mut unions, mut log) = (IdVec::default(), IdVec::default(), Log::default());
    for shard in shards {
        let (families, mut chronicle) =
            open(past, &shard.file, |it| Ok((it.get(&FAMILIES)?, it.get(&CHRONICLE)?)))?;
        for (id, person) in families.persons {
            put(
                &mut persons,
                id,
                Person { born: rebase(person.born), died: person.died.map(rebase), ..person },
            );
        }
        for (id, union) in families.unions {
            let (began, married) = (rebase(union.began), union.married.map(rebase));
            let ended = union.ended.map(|(minute, ending)| (rebase(minute), ending));
            put(&mut unions, id, Union { began, married, ended, ..union });
        }
        log.add_far_places(std::mem::take(&mut chronicle.places));
        for entry in chronicle.unpack(log.next_seq()) {
            log.append(Entry { minute: rebase(entry.minute), ..entry });
        }
    }

    let present = open(past, &last.file, |reader| reader.get(&PRESENT))?;
    (world.states, world.ties, world.log) = (present.states, present.ties, log);
    (world.records, world.students) = (present.records, present.students);
    world.states.all_mut().for_each(|held| held.since = rebase(held.since));
    world.people = People::from_records(persons, unions);
    world.people.rename_all(Nature { seed, demography: &world.content.demography });
    world.rebuild_derived();
    Ok(Some((world, present.residents.into_iter().collect())))
}

fn open<T>(
    past: &Past,
    file: &str,
    read: impl Fn(&Reader) -> Result<T, FormatError>,
) -> Result<T, HistoryError> {
    let (bytes, path) = match past {
        Past::History(folder) => {
            (Folder(folder.clone()).read(file), folder.join(file).display().to_string())
        }
        Past::Shipped | Past::Pool => {
            let embedded = SHIPPED.get_file(file).map(|file| file.contents().to_vec());
            (embedded.ok_or(io::ErrorKind::NotFound.into()), file.to_owned())
        }
    };
    let bytes = bytes.map_err(|error| HistoryError::Unreadable(path.clone(), error))?;
    Reader::open(MAGIC, &bytes)
        .and_then(|reader| read(&reader))
        .map_err(|error| HistoryError::Damaged(path, error))
}

/// Records come in order of id, so one that is not known yet is the next.
fn put<I: Id, T>(table: &mut IdVec<I, T>, id: I, record: T) {
    if id.index() < table.len() {
        table[id] = record;
    } else {
        table.push(record);
    }
}
