//! Catching a player up after a skip.

use kinstead_sim::{Newsworthiness, PersonId, Seq, World};

use super::news_level;
use crate::life_change::LifeChange;
use crate::{FoundStories, Story, StoryContent};

/// What happened in town over a stretch that the player skipped, each list newest first.
#[derive(Clone, Debug, Default)]
pub struct SkipDigest {
    /// The best stories that ended during the skip.
    pub stories: Vec<Story>,
    pub followed: Vec<Seq>,
    pub weddings: Vec<Seq>,
    pub births: Vec<Seq>,
    pub deaths: Vec<Seq>,
    /// An entry for each party that came or left.
    pub arrivals_and_departures: Vec<Seq>,
    /// Businesses that opened or closed.
    pub trade: Vec<Seq>,
    /// Evictions, and homes found again.
    pub evictions_and_rehousings: Vec<Seq>,
}

impl SkipDigest {
    pub fn since(
        (world, story_content): (&World, &StoryContent),
        stories: &FoundStories,
        first: Seq,
        followed: &[PersonId],
    ) -> Self {
        let is_new =
            |_: &[PersonId], end: Seq| end >= first && world.happened_in_town(&world.log()[end]);
        let stories = stories.best((world, story_content), 1, is_new).collect();
        let mut digest = Self { stories, ..Self::default() };
        let kinds = world.content().kinds;
        for (seq, entry) in world.log().since(first).rev() {
            if news_level(world, entry) > Newsworthiness::Backstage
                && entry.people.iter().any(|it| followed.contains(it))
            {
                digest.followed.push(seq);
            }
            let list = match entry.kind {
                _ if LifeChange::Wedding.happened_in(world, entry) => &mut digest.weddings,
                kind if kind == kinds.born => &mut digest.births,
                _ if LifeChange::Death.happened_in(world, entry) => &mut digest.deaths,
                kind if kind == kinds.arrived || kind == kinds.left_town => {
                    &mut digest.arrivals_and_departures
                }
                kind if kind == kinds.business_opened || kind == kinds.business_closed => {
                    &mut digest.trade
                }
                kind if kind == kinds.evicted || kind == kinds.rehoused => {
                    &mut digest.evictions_and_rehousings
                }
                _ => continue,
            };
            if world.happened_in_town(entry) {
                list.push(seq);
            }
        }
        digest
    }
}
