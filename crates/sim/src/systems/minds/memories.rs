//! Leaving what is logged in the minds of those whom it touched.

use kinstead_foundation::{PersonId, Seq};
use kinstead_state::{Impression, MemoryChange};

use crate::town::{Town, system};

system!(Memories changes minds);

/// Takes note of entries that are new.
pub(crate) fn remember(town: &mut Town<Memories>, entries: &[Seq]) {
    for impression in Vec::from_iter(entries.iter().flat_map(|seq| town.impressions_of(*seq))) {
        if town.households().is_resident(impression.person) {
            impress(town, impression);
        }
    }
}

/// Goes through someone's record, and gives them the memories that it would have left.
pub(crate) fn recall(town: &mut Town<Memories>, person: PersonId) {
    forget(town, person);
    let mut entries =
        Vec::from_iter(town.lives_recalled_by(person).flat_map(|it| town.log().of(it)).copied());
    entries.sort_unstable();
    entries.dedup();
    let impressions = entries.into_iter().flat_map(|seq| town.impressions_of(seq));
    for impression in Vec::from_iter(impressions.filter(|it| it.person == person)) {
        impress(town, impression);
    }
}

pub(crate) fn forget(town: &mut Town<Memories>, person: PersonId) {
    town.edit().minds.forget(person);
}

fn impress(town: &mut Town<Memories>, Impression { person, memory, change }: Impression) {
    let content = &town.content.minds;
    let minds = town.edit().minds;
    match change {
        MemoryChange::Added => minds.remember(content, person, memory),
        MemoryChange::Eased => minds.ease(person, memory.kind, memory.toward),
        MemoryChange::Ended => minds.put_to_rest(person, memory.kind, memory.toward),
    }
}
