//! The lists in data that pick out entries, by their ids or by their effects.

use kinstead_sim::yaml::{DataFile, Word, choose};
use kinstead_sim::{Data, DataError, Entry, KindId, PersonId, World};

use crate::outcome::{Outcome, outcomes};

#[derive(Clone, Debug, Default)]
pub(crate) struct Selector {
    /// Kept by name, because each save numbers them in its own way.
    kinds: Vec<String>,
    outcomes: Vec<Outcome>,
}

impl Selector {
    /// A word that is both an id and an effect means the id.
    pub(crate) fn compile(
        data: &Data,
        file: DataFile,
        words: &[Word],
        field: &str,
    ) -> Result<Self, DataError> {
        let names = &data.content().catalogue.kind_names;
        let mut selector = Self::default();
        for word in words {
            match (names.resolve(file, word, field), choose("effect", &word.value, Outcome::NAMED))
            {
                (Ok(kind), _) => selector.kinds.push(names.name(kind).to_owned()),
                (Err(_), Ok(outcome)) => selector.outcomes.push(outcome),
                (Err(unknown), Err(_)) => return Err(unknown),
            }
        }
        Ok(selector)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.kinds.is_empty() && self.outcomes.is_empty()
    }

    pub(crate) fn selects(&self, world: &World, entry: &Entry) -> bool {
        self.has_id(world, entry.kind) || self.outcomes.iter().any(|it| it.is_of(world, entry))
    }

    pub(crate) fn has_id(&self, world: &World, kind: KindId) -> bool {
        let name = world.content().catalogue.kind_names.name(kind);
        self.kinds.iter().any(|it| it == name)
    }

    /// The only kinds whose entries it can select, for a pass over many.
    pub(crate) fn possible_kinds(&self, world: &World) -> Vec<KindId> {
        let is_possible = |kind: &KindId| {
            self.has_id(world, *kind)
                || self.outcomes.iter().any(|it| it.is_possible_for(world, *kind))
        };
        world.content().catalogue.kinds.ids().filter(is_possible).collect()
    }

    /// The people of an entry that it selects. Of one selected by its effect, they are the subject
    /// and whoever that was done with, wherever the event lists them.
    pub(crate) fn people(&self, world: &World, entry: &Entry) -> Vec<PersonId> {
        match outcomes(world, entry).find(|(outcome, _)| self.outcomes.contains(outcome)) {
            Some((_, other)) => entry.subject().into_iter().chain(other).collect(),
            None => entry.people.to_vec(),
        }
    }
}
