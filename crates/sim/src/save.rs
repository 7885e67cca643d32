//! A town as the bytes of a save.

use kinstead_content::Data;
use kinstead_persistence::FormatError;
use kinstead_state::{Bookmarks, Identity, LoadError, read_save, write_save};

use crate::World;

/// A town, with what the player was looking at.
#[derive(Clone, Debug)]
pub struct Save {
    pub world: World,
    pub bookmarks: Bookmarks,
    pub identity: Identity,
}

impl Save {
    /// A town that has just been founded, or has branched off, gets an identity of its own.
    pub fn new(world: World) -> Self {
        Self { world, bookmarks: Bookmarks::default(), identity: Identity::fresh() }
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, FormatError> {
        write_save(&self.world, &self.bookmarks, &self.identity)
    }

    pub fn from_bytes(data: &Data, bytes: &[u8]) -> Result<Self, LoadError> {
        let (state, bookmarks, identity) = read_save(data, bytes)?;
        Ok(Self { world: World::resume(state), bookmarks, identity })
    }
}
