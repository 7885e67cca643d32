//! The layout of a container.
//!
//! ```text
//! magic [8]   container version u32   section count u32
//! each section:
//!     length u32   checksum u64 (XXH3 of the next `length` bytes)
//!     name length u8   name   section version u32   unpacked length u32   zstd frame
//! ```
//! Numbers are little-endian.

use std::cmp::Ordering;
use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use crate::Section;
use crate::section::{decode, encode};

const CONTAINER_VERSION: u32 = 1;

/// A container may unpack to this, and to so many times its own size on top. A town packs to
/// about a third, so only a file that was made to exhaust memory comes near it.
const UNPACKED_FREELY: u64 = 16 << 20;
const MAX_EXPANSION: u64 = 32;

/// What tells one kind of container from every other file.
#[derive(Clone, Copy, Debug)]
pub struct ContainerKind {
    pub bytes: [u8; 8],
    /// What a player calls such a file.
    pub called: &'static str,
    /// The most bytes that such a file may have, as it is or unpacked.
    pub largest: u64,
}

impl ContainerKind {
    fn check_size(self, packed: &[u8], unpacked: u64) -> Result<(), FormatError> {
        let packed = packed.len() as u64;
        let limit = self.largest.min(UNPACKED_FREELY + MAX_EXPANSION * packed);
        if packed.max(unpacked) > limit { Err(FormatError::TooLarge(limit)) } else { Ok(()) }
    }
}

/// Why some bytes are not a readable container.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("it is not a {0}")]
    Foreign(&'static str),
    #[error("it is cut short; use an earlier copy")]
    Truncated,
    #[error("it has been altered or damaged since it was written; use an earlier copy")]
    Altered,
    #[error(
        "it was written by a newer Kinstead ({part} version {found}, but this one reads up to {known}); update the game"
    )]
    Newer { part: &'static str, found: u32, known: u32 },
    #[error("it was written by a newer Kinstead (it has a section `{}`); update the game", .0.escape_debug())]
    Unknown(String),
    #[error("it was written by a Kinstead that was never released ({part} version {found})")]
    Unreleased { part: &'static str, found: u32 },
    #[error("it holds more than the limit of {} MiB", .0 >> 20)]
    TooLarge(u64),
    #[error("it has no `{0}` section")]
    Missing(&'static str),
    #[error("its `{section}` section is damaged: {cause}")]
    Damaged { section: &'static str, cause: String },
}

impl From<FormatError> for io::Error {
    fn from(error: FormatError) -> Self {
        Self::other(error)
    }
}

/// Builds a container, a section at a time.
#[derive(Debug)]
pub struct ContainerWriter {
    magic: ContainerKind,
    zstd_level: i32,
    sections: Vec<Vec<u8>>,
    unpacked: u64,
}

impl ContainerWriter {
    /// A writer that packs quickly, for files that are written while someone waits.
    pub fn fast(magic: ContainerKind) -> Self {
        Self { magic, zstd_level: 1, sections: Vec::new(), unpacked: 0 }
    }

    /// A writer that packs tightly, for files that are written once and shipped.
    pub fn small(magic: ContainerKind) -> Self {
        Self { zstd_level: 19, ..Self::fast(magic) }
    }

    pub fn add<T: Serialize>(&mut self, section: &Section<T>, value: &T) {
        let plain = encode(value);
        let packed = zstd::bulk::compress(&plain, self.zstd_level)
            .expect("compressing into memory at a valid level cannot fail");
        self.unpacked += plain.len() as u64;
        let name = section.name.as_bytes();
        let version = section.version.to_le_bytes();
        let unpacked = (plain.len() as u32).to_le_bytes();
        self.sections.push([&[name.len() as u8], name, &version, &unpacked, &packed].concat());
    }

    /// Returns the container's bytes. It refuses what a reader would, so that no good file is
    /// replaced by one that cannot be opened.
    pub fn finish(self) -> Result<Vec<u8>, FormatError> {
        let mut bytes = self.magic.bytes.to_vec();
        bytes.extend(CONTAINER_VERSION.to_le_bytes());
        bytes.extend((self.sections.len() as u32).to_le_bytes());
        for section in self.sections {
            bytes.extend((section.len() as u32).to_le_bytes());
            bytes.extend(xxh3_64(&section).to_le_bytes());
            bytes.extend(section);
        }
        self.magic.check_size(&bytes, self.unpacked).map(|()| bytes)
    }
}

/// A container whose framing and checksums have been verified. Sections are unpacked on request.
#[derive(Debug)]
pub struct ContainerReader<'a> {
    sections: Vec<PackedSection<'a>>,
}

#[derive(Debug)]
struct PackedSection<'a> {
    name: &'a [u8],
    version: u32,
    unpacked: usize,
    frame: &'a [u8],
}

impl<'a> ContainerReader<'a> {
    pub fn open(magic: ContainerKind, bytes: &'a [u8]) -> Result<Self, FormatError> {
        let Some(mut rest) = bytes.strip_prefix(&magic.bytes) else {
            let cut_short = magic.bytes.starts_with(bytes);
            return Err(if cut_short {
                FormatError::Truncated
            } else {
                FormatError::Foreign(magic.called)
            });
        };
        match u32::from_le_bytes(take_array(&mut rest)?) {
            CONTAINER_VERSION => {}
            0 => return Err(FormatError::Altered),
            found => {
                return Err(FormatError::Newer { part: "file", found, known: CONTAINER_VERSION });
            }
        }
        let count = u32::from_le_bytes(take_array(&mut rest)?);
        let sections: Vec<_> =
            (0..count).map(|_| PackedSection::take(&mut rest)).collect::<Result<_, _>>()?;
        magic.check_size(bytes, sections.iter().map(|it| it.unpacked as u64).sum())?;
        if rest.is_empty() { Ok(Self { sections }) } else { Err(FormatError::Altered) }
    }

    /// Whether it holds a section, in that section's very version.
    pub fn has<T>(&self, section: &Section<T>) -> bool {
        let Section { name, version, .. } = *section;
        self.sections.iter().any(|it| (it.name, it.version) == (name.as_bytes(), version))
    }

    /// Unpacks a section that must be there.
    pub fn get<T: DeserializeOwned>(&self, section: &Section<T>) -> Result<T, FormatError> {
        self.find(section)?.ok_or(FormatError::Missing(section.name))
    }

    /// Unpacks a section, if it is there.
    pub fn find<T: DeserializeOwned>(
        &self,
        section: &Section<T>,
    ) -> Result<Option<T>, FormatError> {
        let Section { name: part, version: known, .. } = *section;
        let Some(packed) = self.sections.iter().find(|it| it.name == part.as_bytes()) else {
            return Ok(None);
        };
        let found = packed.version;
        match found.cmp(&known) {
            Ordering::Equal => packed
                .unpack()
                .map(Some)
                .map_err(|cause| FormatError::Damaged { section: part, cause }),
            Ordering::Less => Err(FormatError::Unreleased { part, found }),
            Ordering::Greater => Err(FormatError::Newer { part, found, known }),
        }
    }

    /// Refuses a container with any other sections than these, since writing it again would lose them.
    pub fn expect_only(&self, names: &[&str]) -> Result<(), FormatError> {
        let is_known = |name: &&[u8]| names.iter().any(|it| it.as_bytes() == *name);
        match self.sections.iter().map(|it| it.name).find(|name| !is_known(name)) {
            Some(name) => Err(FormatError::Unknown(String::from_utf8_lossy(name).into())),
            None => Ok(()),
        }
    }
}

impl<'a> PackedSection<'a> {
    fn take(rest: &mut &'a [u8]) -> Result<Self, FormatError> {
        let length = u32::from_le_bytes(take_array(rest)?);
        let checksum = u64::from_le_bytes(take_array(rest)?);
        let mut body = rest.split_off(..length as usize).ok_or(FormatError::Truncated)?;
        if xxh3_64(body) != checksum {
            return Err(FormatError::Altered);
        }
        let [name_length] = take_array(&mut body)?;
        let name = body.split_off(..usize::from(name_length)).ok_or(FormatError::Altered)?;
        let version = u32::from_le_bytes(take_array(&mut body)?);
        let unpacked = u32::from_le_bytes(take_array(&mut body)?) as usize;
        Ok(Self { name, version, unpacked, frame: body })
    }

    fn unpack<T: DeserializeOwned>(&self) -> Result<T, String> {
        decode(&zstd::bulk::decompress(self.frame, self.unpacked).map_err(|it| it.to_string())?)
    }
}

fn take_array<const N: usize>(rest: &mut &[u8]) -> Result<[u8; N], FormatError> {
    let (taken, after) = rest.split_first_chunk().ok_or(FormatError::Truncated)?;
    *rest = after;
    Ok(*taken)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAGIC: ContainerKind =
        ContainerKind { bytes: *b"TESTFILE", called: "test file", largest: 1 << 30 };

    const DOLLARS: Section<u32> = Section::new("purse", 1);
    const CENTS: Section<u64> = Section::new("purse", 2);

    fn stored<T: Serialize>(section: &Section<T>, value: &T) -> Vec<u8> {
        let mut writer = ContainerWriter::fast(MAGIC);
        writer.add(section, value);
        writer.finish().unwrap()
    }

    fn read<T: DeserializeOwned>(section: &Section<T>, bytes: &[u8]) -> Result<T, FormatError> {
        ContainerReader::open(MAGIC, bytes)?.get(section)
    }

    #[test]
    fn a_section_reads_back_as_written() {
        assert_eq!(read(&CENTS, &stored(&CENTS, &5)), Ok(5));
    }

    #[test]
    fn an_old_section_is_never_read_as_a_later_one() {
        let refusal = FormatError::Unreleased { part: "purse", found: 1 };
        assert_eq!(read(&CENTS, &stored(&DOLLARS, &3)), Err(refusal));
    }

    #[test]
    fn a_section_may_be_absent_only_where_the_reader_allows_it() {
        let bytes = stored(&CENTS, &5);
        let debts = Section::<u64>::new("debts", 1);
        let reader = ContainerReader::open(MAGIC, &bytes).unwrap();
        assert_eq!(reader.find(&debts), Ok(None));
        assert_eq!(reader.get(&debts), Err(FormatError::Missing("debts")));
    }

    #[test]
    fn a_section_that_the_reader_does_not_know_is_refused() {
        let bytes = stored(&CENTS, &5);
        let reader = ContainerReader::open(MAGIC, &bytes).unwrap();
        assert_eq!(reader.expect_only(&["debts", "purse"]), Ok(()));
        assert_eq!(reader.expect_only(&["debts"]), Err(FormatError::Unknown("purse".into())));
    }

    #[test]
    fn a_newer_section_is_refused_as_newer() {
        let refusal = FormatError::Newer { part: "purse", found: 2, known: 1 };
        assert_eq!(read(&DOLLARS, &stored(&CENTS, &5)), Err(refusal));
    }

    #[test]
    fn every_truncation_is_refused_as_truncated() {
        let bytes = stored(&CENTS, &5);
        for length in 0..bytes.len() {
            assert_eq!(read(&CENTS, &bytes[..length]), Err(FormatError::Truncated));
        }
    }

    #[test]
    fn every_flipped_bit_is_refused() {
        let bytes = stored(&CENTS, &5);
        for bit in 0..bytes.len() * 8 {
            let mut altered = bytes.clone();
            altered[bit / 8] ^= 1 << (bit % 8);
            assert!(read(&CENTS, &altered).is_err(), "bit {bit}");
        }
    }

    #[test]
    fn what_is_too_large_to_be_read_is_not_written_either() {
        let text = Section::new("text", 1);
        let small = ContainerKind { largest: 100, ..MAGIC };
        let long = "a".repeat(101);
        let mut writer = ContainerWriter::fast(small);
        writer.add(&text, &long);
        assert_eq!(writer.finish(), Err(FormatError::TooLarge(100)));
        assert_eq!(
            ContainerReader::open(small, &stored(&text, &long)).unwrap_err(),
            FormatError::TooLarge(100)
        );
    }

    #[test]
    fn a_small_file_that_would_swell_is_refused_before_it_is_unpacked() {
        let mut writer = ContainerWriter::fast(MAGIC);
        writer.add(&Section::new("text", 1), &"a".repeat(20 << 20));
        writer.unpacked = 0;
        let bomb = writer.finish().unwrap();
        assert!(matches!(ContainerReader::open(MAGIC, &bomb), Err(FormatError::TooLarge(_))));
    }

    #[test]
    fn another_kind_of_file_is_refused_as_foreign() {
        assert_eq!(read(&CENTS, b"\x89PNG\r\n\x1a\n...."), Err(FormatError::Foreign("test file")));
    }
}
