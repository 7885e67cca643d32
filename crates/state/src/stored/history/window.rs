//! Choosing one moment of a history, and reading the regions up to it.

use std::collections::BTreeMap;
use std::io;

use include_dir::{Dir, include_dir};
use kinstead_content::Data;
use kinstead_foundation::{Id, Key, Minute, PagedVec, PersonId, Seed, Seq, Span};
use kinstead_persistence::{ContainerReader, FolderStorage, FormatError, Storage};
use kinstead_records::Persist;

use super::format::*;
use super::merging::{Region, merge};
use super::{HistoryError, Past, residents_among};
use crate::State;

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/history");

/// Those who lived in the regions' towns, with what they had there.
pub type SettlerPossessions = BTreeMap<PersonId, Possessions>;

/// A state in which everyone is elsewhere, as of the window that `seed` picks among those with room
/// for `residents`; none if `past` is no history.
pub fn read_window(
    data: &Data,
    past: &Past,
    seed: Seed,
    residents: usize,
    now: Minute,
) -> Result<Option<(State, SettlerPossessions)>, HistoryError> {
    if *past == Past::Pool {
        return Ok(None);
    }
    let Manifest { glossary, regions } =
        Manifest::from_record(open(past, MANIFEST_FILE, |it| it.get(&MANIFEST))?);
    let room = |(shard, count): &(usize, usize)| {
        residents_among(regions[..*count].iter().filter_map(|it| it[*shard].living).sum())
    };
    let shards = 0..regions.iter().map(Vec::len).min().unwrap_or(0);
    let fewest_regions =
        |shard| (1..=regions.len()).map(|count| (shard, count)).find(|it| room(it) >= residents);
    let fitting: Vec<_> = shards.clone().filter_map(fewest_regions).collect();
    if fitting.is_empty() {
        let most = shards.map(|shard| room(&(shard, regions.len()))).max();
        return Err(HistoryError::TooSmall(most.unwrap_or(0)));
    }
    let (last, count) = *seed.dice(Key(0), Key::of("window"), 0).pick(&fitting);

    let content = data.content_for(&glossary).map_err(HistoryError::Content)?;
    let mut state = State::blank(content, seed, now);
    let read: Result<_, _> = regions[..count].iter().map(|it| region(past, &it[..=last])).collect();
    let belongings = merge(&mut state, read?, Span::YEAR * regions[0][last].years.into());
    Ok(Some((state, belongings)))
}

/// The last of the `shards` is a window.
fn region(past: &Past, shards: &[Listing]) -> Result<Region, HistoryError> {
    let mut region = Region::default();
    for (place, shard) in shards.iter().enumerate() {
        open(past, &shard.file, |reader| {
            let families = Families::from_record(reader.get(&FAMILIES)?);
            let mut chronicle = Chronicle::read(reader)?;
            families.persons.into_iter().for_each(|it| put(&mut region.persons, it));
            families.unions.into_iter().for_each(|it| put(&mut region.unions, it));
            region.places.append(&mut chronicle.places);
            region.entries.extend(chronicle.unpack(Seq::from_index(region.entries.len())));
            region.learning.append(&mut Persist::from_record(reader.get(&LEARNING)?));
            if place + 1 == shards.len() {
                region.residents = Persist::from_record(reader.get(&RESIDENTS)?);
            }
            Ok(())
        })?;
    }
    Ok(region)
}

fn open<T>(
    past: &Past,
    file: &str,
    read: impl FnOnce(&ContainerReader) -> Result<T, FormatError>,
) -> Result<T, HistoryError> {
    let (bytes, path) = match past {
        Past::History(folder) => (
            FolderStorage(folder.clone()).read(file, MAGIC.largest),
            folder.join(file).display().to_string(),
        ),
        Past::Shipped | Past::Pool => {
            let embedded = SHIPPED.get_file(file).map(|file| file.contents().to_vec());
            (embedded.ok_or(io::ErrorKind::NotFound.into()), file.to_owned())
        }
    };
    let bytes = bytes.map_err(|error| HistoryError::Unreadable(path.clone(), error))?;
    let is_as_named = file == MANIFEST_FILE || file.ends_with(&ending_for(&bytes));
    ContainerReader::open(MAGIC, &bytes)
        .and_then(|reader| if is_as_named { read(&reader) } else { Err(FormatError::Altered) })
        .map_err(|error| HistoryError::Damaged(path, error))
}

/// Records come in order of id, so one that is not known yet is the next.
fn put<I: Id, T: Clone>(table: &mut PagedVec<I, T>, (id, record): (I, T)) {
    if id.index() < table.len() {
        table[id] = record;
    } else {
        table.push(record);
    }
}
