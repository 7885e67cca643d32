//! Keeping count of the content that has mattered in some run.

use std::collections::BTreeSet;
use std::sync::Mutex;

use anyhow::{Result, anyhow};
use kinstead_sim::{Key, World};
use kinstead_tests::laws;

/// The content that has occurred, or been decisive, in any town so far.
#[derive(Default)]
pub(crate) struct Seen(Mutex<BTreeSet<String>>);

impl Seen {
    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.lock().is_ok_and(|it| it.contains(name))
    }

    fn add<'a>(&self, names: impl Iterator<Item = &'a str>) {
        let names = BTreeSet::from_iter(names);
        self.0
            .lock()
            .expect("no thread panics while it holds the lock")
            .extend(names.into_iter().map(String::from));
    }

    /// What keeps someone from doing a thing leaves no entry, so it is caught while they are weighing it.
    pub(crate) fn note_thoughts(&self, world: &World) {
        let decisive =
            world.present_reasons().filter(|it| it.is_decisive).map(|it| it.consideration);
        let keys = decisive.chain(world.reputation().refusals().into_keys()).chain(requests(world));
        self.add(keys.filter_map(|it| Some(world.content().minds.consideration(it)?.id.as_str())));
    }

    /// Checks the laws in a town that grew from another, and notes what occurred in it.
    pub(crate) fn finish(&self, world: &World, from: &World) -> Result<()> {
        let (content, first) = (world.content(), from.log().next_seq());
        let entries = || world.log().since(first).map(|(_, it)| it);
        let reasons = entries()
            .filter_map(|it| it.deliberation())
            .flat_map(|it| &it.reasons)
            .filter(|it| it.is_decisive);
        self.add(
            reasons
                .filter_map(|it| Some(content.minds.consideration(it.consideration)?.id.as_str())),
        );
        self.add(entries().map(|it| content.events.kind_names.name(it.kind)));
        self.note_thoughts(world);
        laws::check(world, first).map_err(|broken| anyhow!("seed {}: {broken}", world.seed().0))
    }
}

/// The considerations that are the main reason for a petition or a promise.
pub(crate) fn requests(world: &World) -> impl Iterator<Item = Key> {
    let politics = world.politics();
    politics
        .petitions
        .iter()
        .map(|it| it.request)
        .chain(politics.promises.iter().map(|it| it.request))
        .map(|it| it.grievance)
}
