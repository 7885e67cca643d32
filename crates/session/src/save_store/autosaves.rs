//! Autosaves in rotation, which never replace anything but the same town's own past.
//!
//! A town's autosaves are a *set* of three files. It goes on using its set only while it descends
//! from every file there. Otherwise it has branched off, from an earlier save or from the same one
//! in another window, and takes a new identity and an empty set.

use std::io::ErrorKind;

use super::{EXTENSION, SaveStore, SaveStoreError};
use kinstead_sim::{Identity, LoadError, Save, World};

const SLOTS: usize = 3;

impl SaveStore {
    /// Whether a save of this name may be replaced by an autosave.
    pub fn is_autosave(name: &str) -> bool {
        name.contains("), autosave ")
    }

    /// Writes the town's next free autosave, or over its oldest. Returns the identity that the town
    /// must be saved with from now on.
    pub fn autosave(&self, save: &Save) -> Result<Identity, SaveStoreError> {
        let _lock = self.lock()?;
        let world = &save.world;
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
            let unreadable = || SaveStoreError::List(ErrorKind::PermissionDenied.into());
            identity = identity.branch_off(empty.ok_or_else(unreadable)?);
        }

        let staleness =
            |slot: &String| names.iter().position(|name| name == slot).unwrap_or(usize::MAX);
        let slot = slots(world, identity.autosave_set).into_iter().rev().max_by_key(staleness);
        let bytes = Save { identity: identity.clone(), ..save.clone() }.to_bytes();
        if let Ok(bytes) = &bytes {
            identity.descend_from(bytes);
        }
        self.write(&slot.unwrap_or_default(), EXTENSION, bytes).map(|()| identity)
    }
}

fn slots(world: &World, set: u32) -> [String; SLOTS] {
    let town = SaveStore::file_stem(world.name());
    let seed = world.seed().0;
    let game = if set > 1 { format!(", game {set}") } else { String::new() };
    std::array::from_fn(|slot| format!("{town} (seed {seed}{game}), autosave {}", slot + 1))
}
