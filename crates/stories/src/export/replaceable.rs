//! Recognising the files of an earlier export, which are all that a new one may replace.

use std::path::{Path, PathBuf};
use std::{fs, io};

use kinstead_sim::{FileKind, OutputPath};
use serde_json::Value;

/// Another program's family tree is someone's research, so only our own header counts.
pub(super) const GEDCOM_FILE: FileKind = FileKind {
    called: "a family tree from Kinstead",
    head: 64,
    recognise: &|head| String::from_utf8_lossy(head).lines().nth(1) == Some("1 SOUR KINSTEAD"),
};

/// Each table, with fields that its rows have had in every release.
const TABLES: [(&str, &[&str]); 9] = [
    ("people.jsonl", &["id", "given", "family", "born", "top_rank"]),
    ("unions.jsonl", &["a", "b", "start", "ended_by"]),
    ("households.jsonl", &["id", "members", "home", "income"]),
    ("businesses.jsonl", &["id", "blueprint", "founder", "staff"]),
    ("skills.jsonl", &["person", "skill", "level"]),
    ("accounts.jsonl", &["owner", "cents"]),
    ("events.jsonl", &["seq", "minute", "kind", "causes", "command"]),
    ("elections.jsonl", &["seq", "electorate", "candidates"]),
    ("votes.jsonl", &["election", "voter", "candidate"]),
];

const BOOK_FILE: FileKind = FileKind {
    called: "part of a book",
    head: 2048,
    recognise: &|head| {
        let head = String::from_utf8_lossy(head);
        BOOK_MARKS.iter().any(|mark| head.contains(mark))
    },
};

/// Text that is near the start of a page, a portrait, the style sheet and each of the two scripts.
const BOOK_MARKS: [&str; 5] = [
    "kinstead.css\">",
    "viewBox=\"-100 -100 200 200\" fill=\"none\" stroke-width=",
    ":root { --paper:",
    "const MOST_SHOWN =",
    "const NAMES =",
];

/// Returns the names of the tables, or fails if some other file in the folder has one of them.
pub(super) fn check_tables_replaceable(folder: &OutputPath) -> io::Result<Vec<PathBuf>> {
    for (name, fields) in TABLES {
        let has_fields = |head: &[u8]| {
            let first_row = serde_json::Deserializer::from_slice(head).into_iter::<Value>().next();
            matches!(first_row, Some(Ok(row)) if fields.iter().all(|it| row.get(it).is_some()))
        };
        let kind =
            FileKind { called: "a table from Kinstead", head: 1 << 16, recognise: &has_fields };
        folder.join(name).check_replaceable(kind)?;
    }
    Ok(TABLES.iter().map(|(name, _)| name.into()).collect())
}

/// Fails if something that is not part of a book has one of these names in the folder.
pub(super) fn check_pages_replaceable(folder: &OutputPath, names: &[PathBuf]) -> io::Result<()> {
    names.iter().try_for_each(|name| folder.join(name).check_replaceable(BOOK_FILE))
}

/// Whether a file in one of a book's subfolders is a page of it. Those are named by number.
pub(super) fn is_numbered_page(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.parse::<i64>().is_ok()
        && path.extension().is_some_and(|it| it == "html" || it == "svg")
        && BOOK_FILE.matches(path).unwrap_or(false)
}

/// Lists the files directly in each of the `folders` that exists, as paths from `root`.
pub(super) fn files_in(root: &Path, folders: &[&str]) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for folder in folders.iter().map(Path::new).filter(|it| root.join(it).is_dir()) {
        for entry in fs::read_dir(root.join(folder))? {
            let entry = entry?;
            if entry.path().is_file() {
                files.push(folder.join(entry.file_name()));
            }
        }
    }
    files.sort();
    Ok(files)
}
