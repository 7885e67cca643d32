//! Catching a player up after a skip.

use kinstead_sim::{News, PersonId, Seq, World};

use super::news;
use crate::outcome::Outcome;
use crate::{Lore, Stories, Story};

/// What happened in town over a stretch that the player skipped, each list newest first.
#[derive(Clone, Debug, Default)]
pub struct Digest {
    /// The best of those that ended in it.
    pub stories: Vec<Story>,
    pub followed: Vec<Seq>,
    pub weddings: Vec<Seq>,
    pub births: Vec<Seq>,
    pub deaths: Vec<Seq>,
    /// An entry for each party that came or left.
    pub comings_and_goings: Vec<Seq>,
    /// Businesses that opened or closed.
    pub trade: Vec<Seq>,
    /// Evictions, and homes found again.
    pub hard_times: Vec<Seq>,
}

impl Digest {
    pub fn since(
        (world, lore): (&World, &Lore),
        stories: &Stories,
        first: Seq,
        followed: &[PersonId],
    ) -> Self {
        let is_new =
            |_: &[PersonId], end: Seq| end >= first && world.happened_in_town(&world.log()[end]);
        let stories = stories.best((world, lore), 1, is_new).collect();
        let (mut digest, kinds) = (Self { stories, ..Self::default() }, world.content().kinds);
        for (seq, entry) in world.log().since(first).rev() {
            if news(world, entry) > News::Backstage
                && entry.people.iter().any(|it| followed.contains(it))
            {
                digest.followed.push(seq);
            }
            let list = match entry.kind {
                _ if Outcome::Wedding.is_of(world, entry) => &mut digest.weddings,
                kind if kind == kinds.born => &mut digest.births,
                _ if Outcome::Death.is_of(world, entry) => &mut digest.deaths,
                kind if kind == kinds.arrived || kind == kinds.left_town => {
                    &mut digest.comings_and_goings
                }
                kind if kind == kinds.business_opened || kind == kinds.business_closed => {
                    &mut digest.trade
                }
                kind if kind == kinds.evicted || kind == kinds.rehoused => &mut digest.hard_times,
                _ => continue,
            };
            list.extend(world.happened_in_town(entry).then_some(seq));
        }
        digest
    }
}
