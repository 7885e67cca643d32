//! What a mod does to the content, in words for its author.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModChange {
    pub kind: ModChangeKind,
    /// The way down to it, such as `events > flirted > rate`.
    pub what: String,
    /// The mod's file, and the line if there is one.
    pub place: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModChangeKind {
    Adds,
    Changes,
    Removes,
    /// Removes, by leaving it out of an edited copy.
    Deletes,
    /// A short file gives a value that a release had, and that has since changed.
    Ignores,
}

impl fmt::Display for ModChange {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (verb, why) = match self.kind {
            ModChangeKind::Adds => ("adds", ""),
            ModChangeKind::Changes => ("changes", ""),
            ModChangeKind::Removes => ("removes", ""),
            ModChangeKind::Deletes => ("removes", "deleted from the copy in "),
            ModChangeKind::Ignores => ("ignores", "as a release had it, so it needs `pin`: "),
        };
        write!(formatter, "{verb} {} ({why}{})", self.what, self.place)
    }
}
