//! What becomes of someone's things when they die or leave town.

use kinstead_daily_life::ResidentState;
use kinstead_events::About;
use kinstead_foundation::{PersonId, Seq};

use crate::town::{Town, system};

system!(Belongings changes daily_life);

/// The things of the dead pass to their heirs. Those who leave town take theirs along.
pub(crate) fn leave(town: &mut Town<Belongings>, person: PersonId, cause: Seq) {
    let content = town.content;
    if let Some(household) = town.daily_life().resident(person).map(ResidentState::household) {
        town.mark_household_dirty(household);
    }
    let mut heirs = Vec::new();
    if !town.people()[person].is_alive() {
        heirs.extend(town.people().heirs(person));
        heirs.retain(|heir| town.daily_life().resident(*heir).is_some());
    }
    for (heir, thing) in town.edit().daily_life.remove_resident(&content.daily, person, &heirs) {
        if content.daily.interiors.objects[thing.kind].price
            >= content.economy.keepsake_worth_telling.0
        {
            let entry = town.entry(content.kinds.inherited_keepsake, &[heir, person]);
            town.record(entry.about(About::Object(thing.kind)).because([cause]));
        }
    }
}
