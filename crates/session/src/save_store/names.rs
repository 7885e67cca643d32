//! Names that every file system takes, so that a folder of saves can move between them.

use super::{SaveStore, SaveStoreError};

pub(super) const LONGEST_NAME: usize = 60;
const LONGEST_STEM: usize = 32;

impl SaveStore {
    /// As much of a town's name as any file system takes as the start of a file's.
    pub fn file_stem(town: &str) -> String {
        let stem = String::from_iter(town.replace(is_unsafe, " ").chars().take(LONGEST_STEM));
        let stem = stem.trim();
        if is_device(stem) { format!("_{stem}") } else { stem.into() }
    }
}

pub(super) fn check_name(name: &str) -> Result<(), SaveStoreError> {
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(is_unsafe) {
        Err(SaveStoreError::BadName)
    } else if is_device(name) {
        Err(SaveStoreError::ReservedName(name.into()))
    } else {
        Ok(())
    }
}

/// The stem with the first number that makes it unlike every name that is taken.
pub(super) fn unused(stem: &str, taken: &[String]) -> String {
    let mut names = (1..).map(|copy| format!("{stem} ({copy})"));
    names
        .find(|name| taken.iter().all(|it| it.to_lowercase() != name.to_lowercase()))
        .unwrap_or_default()
}

/// Whether some file system would refuse this in a name, or read it as part of a path.
fn is_unsafe(c: char) -> bool {
    c.is_control() || r#"/\:*?"<>|"#.contains(c)
}

/// Windows takes these for devices, whatever follows a dot.
fn is_device(name: &str) -> bool {
    let word = name.split('.').next().unwrap_or_default().trim_end().to_uppercase();
    let port = word.strip_suffix(|c: char| c.is_ascii_digit() || "¹²³".contains(c));
    matches!(&*word, "CON" | "PRN" | "AUX" | "NUL") || matches!(port, Some("COM" | "LPT"))
}
