//! Where content comes from: the files embedded in the program, and a player's laid over them.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use include_dir::{Dir, File, include_dir};
use kinstead_foundation::data::{DataError, DataFiles, near_miss};
use kinstead_persistence::{read_file, write_file};

use crate::content::{Content, Glossary};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../data");

const LARGEST_DATA_FILE: u64 = 4 << 20;
const MOST_DATA: usize = 16 << 20;

/// A set of data files that is known to compile.
#[derive(Clone, Debug)]
pub struct Data {
    files: Arc<DataFiles>,
    pub(crate) content: Arc<Content>,
}

impl Data {
    /// The built-in files, under those in `folder` if one is given.
    pub fn load(folder: Option<&Path>) -> Result<Self, DataError> {
        let mut files = DataFiles::default();
        for file in built_in() {
            files.insert(path_of(file), file.contents_utf8().unwrap_or_default());
        }
        if let Some(folder) = folder {
            lay_over(&mut files, folder, "")?;
        }
        let content = Arc::new(Content::compile(&files, &Glossary::default())?);
        Ok(Self { files: Arc::new(files), content })
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    /// For those above the town, who compile the files that only word it.
    pub fn files(&self) -> &DataFiles {
        &self.files
    }

    /// Writes the files into `folder` to be edited. It changes nothing if that would overwrite an
    /// edit.
    pub fn export(&self, folder: &Path) -> io::Result<()> {
        for file in self.files.iter() {
            if fs::read(folder.join(file.path)).is_ok_and(|there| there != file.text.as_bytes()) {
                let problem =
                    format!("{} is there already and differs; use an empty folder", file.path);
                return Err(io::Error::new(io::ErrorKind::AlreadyExists, problem));
            }
        }
        for file in self.files.iter() {
            fs::create_dir_all(folder.join(file.folder().unwrap_or_default()))?;
            write_file(&folder.join(file.path), file.text.as_bytes())?;
        }
        Ok(())
    }

    /// The content, indexed so that something stored with `glossary` keeps its meaning.
    pub(crate) fn content_for(&self, glossary: &Glossary) -> Result<Arc<Content>, DataError> {
        if glossary.is_prefix_of(&self.content.glossary()) {
            return Ok(Arc::clone(&self.content));
        }
        Content::compile(&self.files, glossary).map(Arc::new)
    }
}

fn built_in() -> impl Iterator<Item = &'static File<'static>> {
    BUILT_IN.files().chain(BUILT_IN.dirs().flat_map(Dir::files))
}

fn path_of(file: &File) -> String {
    file.path().to_string_lossy().replace('\\', "/")
}

/// Reads the YAML in one folder. A file replaces the built-in one of the same name, or adds to a
/// list.
fn lay_over(files: &mut DataFiles, folder: &Path, prefix: &str) -> Result<(), DataError> {
    let unreadable = |path: &Path, error: io::Error| DataError::about(path.display(), error);
    let known: Vec<_> =
        BUILT_IN.entries().iter().filter_map(|entry| entry.path().to_str()).collect();
    for entry in fs::read_dir(folder).map_err(|error| unreadable(folder, error))? {
        let path = entry.map_err(|error| unreadable(folder, error))?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = name.strip_suffix(".yml").map_or(name.clone(), |stem| format!("{stem}.yaml"));
        if name.starts_with('.') || !(path.is_dir() || name.ends_with(".yaml")) {
            continue;
        }
        let belongs =
            if prefix.is_empty() { known.contains(&name.as_str()) } else { !path.is_dir() };
        if !belongs {
            let hint = near_miss(&name, known.iter().copied());
            return Err(DataError::about(
                path.display(),
                format!("the game would not read this; {hint}"),
            ));
        }
        if path.is_dir() {
            lay_over(files, &path, &format!("{name}/"))?;
            continue;
        }
        let bytes =
            read_file(&path, LARGEST_DATA_FILE).map_err(|error| unreadable(&path, error))?;
        let text = String::from_utf8(bytes)
            .map_err(|_| DataError::about(path.display(), "save it as UTF-8"))?;
        files.insert(format!("{prefix}{name}"), text);
        if files.iter().map(|file| file.text.len()).sum::<usize>() > MOST_DATA {
            let problem =
                format!("the content is larger than the limit of {} MiB in all", MOST_DATA >> 20);
            return Err(DataError::about(folder.display(), problem));
        }
    }
    Ok(())
}
