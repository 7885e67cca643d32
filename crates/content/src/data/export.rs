//! Writing the content out as the start of a mod.
//!
//! Each file begins with a header that names the content that it is a copy of, and a hidden record
//! of that content goes with them. A later build can then tell the edits from the rest, even if this
//! one was never released.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fs, io};

use kinstead_persistence::{FileKind, OutputPath, StagingFolder};

use super::mod_folder::{LARGEST_FILE, ModFolder};
use super::snapshot::{ContentSnapshot, MAGIC};

/// The content's id follows each of these.
pub(super) const RECORD_PREFIX: &str = ".exported-";
const HEADER_START: &str = "# Copy of built-in content ";
const HEADER_END: &str = ". What you change or delete below is changed or removed in the game.\n";

const RECORD: FileKind =
    FileKind { called: "a record of content", head: 8, recognise: &|head| head == MAGIC.bytes };

/// The id of the content that a file's header says it is a copy of.
pub(super) fn id_in_header(text: &str) -> Option<&str> {
    text.lines().find_map(|line| line.strip_prefix(HEADER_START))?.split('.').next()
}

pub(super) fn write(
    content: &ContentSnapshot,
    mod_folder: Option<&ModFolder>,
    folder: &OutputPath,
) -> io::Result<()> {
    let header = format!("{HEADER_START}{}{HEADER_END}", content.id());
    let mut texts =
        BTreeMap::from_iter(content.0.iter().map(|(path, text)| (path, format!("{header}{text}"))));
    let mut records = BTreeMap::from([(content.id(), content)]);
    if let Some(ModFolder { files, records: earlier, .. }) = mod_folder {
        texts.extend(files.iter().map(|file| (&file.path, file.text.clone())));
        records.extend(earlier.iter().map(|record| (record.id(), record)));
    }

    let draft = StagingFolder::within(folder)?;
    let mut names = Vec::new();
    let mut add = |name: &str, kind: FileKind, bytes: &[u8]| {
        folder.join(name).check_replaceable(kind)?;
        names.push(PathBuf::from(name));
        let path = draft.path().join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)
    };
    let releases = ContentSnapshot::releases();
    for (path, text) in &texts {
        let is_unedited = |there: &[u8]| {
            let mut originals = releases.iter().map(|(_, it)| it).chain([content]);
            there == text.as_bytes() || originals.any(|it| is_copy(there, it.0.get(*path)))
        };
        let kind =
            FileKind { called: "an unedited copy", head: LARGEST_FILE, recognise: &is_unedited };
        add(path, kind, text.as_bytes())?;
    }
    for (id, record) in records {
        add(&format!("{RECORD_PREFIX}{id}"), RECORD, &record.to_bytes()?)?;
    }
    draft.publish(&names, &[])
}

/// Whether a file is the original to the byte, with or without a header.
fn is_copy(file: &[u8], original: Option<&String>) -> bool {
    let before = original.and_then(|it| file.strip_suffix(it.as_bytes()));
    before.is_some_and(|it| {
        let lines = it.split_inclusive(|byte| *byte == b'\n').count();
        it.is_empty() || (lines == 1 && it.starts_with(HEADER_START.as_bytes()))
    })
}
