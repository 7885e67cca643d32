//! Which of a folder's files are content. The build script shares this file.

use std::path::Path;
use std::{fs, io};

/// The paths from `folder`, with `/` in them, of the files under it that have the extension. Hidden
/// ones, such as an editor's locks, are left out.
pub(crate) fn files_in(folder: &Path, extension: &str) -> io::Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() {
            found.extend(files_in(&path, extension)?.iter().map(|it| format!("{name}/{it}")));
        } else if path.extension().is_some_and(|it| it == extension) {
            found.push(name.into());
        }
    }
    found.sort();
    Ok(found)
}
