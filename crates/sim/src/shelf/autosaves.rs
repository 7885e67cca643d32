//! Autosaves in rotation, which never replace anything but the same town's own past.
//!
//! A town's autosaves are a *set* of three files. It goes on using its set only while it descends
//! from every file there. Otherwise it has branched off, from an earlier save or from the same one
//! in another window, and takes a new identity and an empty set.

use std::borrow::Borrow;
use std::io::ErrorKind;

use super::{EXTENSION, Shelf, ShelfError};
use crate::{Identity, LoadError, Save, World};

const SLOTS: usize = 3;

impl Shelf {
    /// Writes the town's next free autosave, or over its oldest. Returns the identity that the town
    /// must be saved with from now on.
    pub fn autosave(&self, save: &Save<impl Borrow<World>>) -> Result<Identity, ShelfError> {
        let _lock = self.lock()?;
        let world: &World = save.world.borrow();
        let mut identity = save.identity.clone();
        let holds_only = |set, is_own: &dyn Fn(&[u8]) -> bool| {
            slots(world, set).iter().all(|name| match self.read(name) {
                Ok(file) => is_own(&file),
                Err(LoadError::Unreadable(error)) => error.kind() == ErrorKind::NotFound,
                Err(_) => false,
            })
        };
        let names = self.names()?;
        if !holds_only(identity.autosave_set, &|file| identity.descends_from(file)) {
            // Of one more set than there are saves, some set is empty if any can be read.
            let empty = (1..=names.len() as u32 + 1).find(|set| holds_only(*set, &|_| false));
            let unreadable = || ShelfError::List(ErrorKind::PermissionDenied.into());
            identity = identity.branch_off(empty.ok_or_else(unreadable)?);
        }

        let staleness =
            |slot: &String| names.iter().position(|name| name == slot).unwrap_or(usize::MAX);
        let slot = slots(world, identity.autosave_set).into_iter().rev().max_by_key(staleness);
        let bytes = Save { world, bookmarks: save.bookmarks.clone(), identity: identity.clone() }
            .to_bytes();
        if let Ok(bytes) = &bytes {
            identity.descend_from(bytes);
        }
        self.write(&slot.unwrap_or_default(), EXTENSION, bytes).map(|()| identity)
    }
}

fn slots(world: &World, set: u32) -> [String; SLOTS] {
    let (town, seed) = (Shelf::stem(world.name()), world.seed().0);
    let game = if set > 1 { format!(", game {set}") } else { String::new() };
    std::array::from_fn(|slot| format!("{town} (seed {seed}{game}), autosave {}", slot + 1))
}
