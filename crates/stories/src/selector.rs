//! The lists in data that pick out entries, by their ids or by their effects.

use kinstead_sim::yaml::{DataFile, Word, choose};
use kinstead_sim::{Data, DataError, Entry, KindId, PersonId, World};

use crate::life_change::{LifeChange, life_changes};

/// Selects the entries that have one of some ids, or make one of some changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct EntrySelector {
    /// Kinds are kept by name, because each save numbers them in its own way.
    kinds: Vec<String>,
    life_changes: Vec<LifeChange>,
}

impl EntrySelector {
    /// Compiles a list of words. A word that is both an id and an effect means the id.
    pub(crate) fn compile(
        data: &Data,
        file: DataFile,
        words: &[Word],
        field: &str,
    ) -> Result<Self, DataError> {
        let names = &data.content().events.kind_names;
        let mut selector = Self::default();
        for word in words {
            match (
                names.resolve(file, word, field),
                choose("effect", &word.value, LifeChange::names()),
            ) {
                (Ok(kind), _) => selector.kinds.push(names.name(kind).to_owned()),
                (Err(_), Ok(change)) => selector.life_changes.push(change),
                (Err(unknown), Err(_)) => return Err(unknown),
            }
        }
        Ok(selector)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.kinds.is_empty() && self.life_changes.is_empty()
    }

    pub(crate) fn selects(&self, world: &World, entry: &Entry) -> bool {
        self.has_id(world, entry.kind)
            || self.life_changes.iter().any(|it| it.happened_in(world, entry))
    }

    pub(crate) fn has_id(&self, world: &World, kind: KindId) -> bool {
        let name = world.content().events.kind_names.name(kind);
        self.kinds.iter().any(|it| it == name)
    }

    /// Lists the only kinds whose entries can be selected, to shorten a pass over many.
    pub(crate) fn possible_kinds(&self, world: &World) -> Vec<KindId> {
        let is_possible = |kind: &KindId| {
            self.has_id(world, *kind)
                || self.life_changes.iter().any(|it| it.is_possible_for(world, *kind))
        };
        world.content().events.kinds.ids().filter(is_possible).collect()
    }

    /// Returns the people of a selected entry. If it was selected by its effect, they are the
    /// subject and whoever else the effect involved, wherever the event lists them.
    pub(crate) fn people(&self, world: &World, entry: &Entry) -> Vec<PersonId> {
        match life_changes(world, entry).find(|(change, _)| self.life_changes.contains(change)) {
            Some((_, other)) => entry.subject().into_iter().chain(other).collect(),
            None => entry.people.to_vec(),
        }
    }
}
