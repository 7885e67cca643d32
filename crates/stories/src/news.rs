//! Choosing what to tell a player, out of more than they could read.

mod advice;
mod digest;

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

use kinstead_sim::{Effect, Entry, Newsworthiness, Origin, PersonId, Seq, Topic, World};

use self::advice::advice;
pub use self::digest::SkipDigest;

/// How many items each part of the feed holds.
const FOLLOWED_ITEMS: usize = 3;
const TOWN_ITEMS: usize = 12;
/// How many of the latest headlines a new feed chooses from.
const INITIAL_CANDIDATES: usize = 100;
/// How many items of town news one update may add, however much has happened since the last.
const ITEMS_PER_UPDATE: usize = 2;

/// The latest news, newest first. It stays readable at any speed because it changes only when it is
/// asked to update, and then by a few items.
#[derive(Clone, Debug)]
pub struct NewsFeed {
    /// News about the people whom the player follows. Other news never displaces it.
    pub followed: Vec<Seq>,
    pub town: VecDeque<Seq>,
    /// What the town most lacks, if it lacks anything that the player can build.
    pub advice: Option<String>,
    first_unread: Seq,
}

impl NewsFeed {
    /// Starts a feed with the latest headlines about residents, no two of the same kind.
    pub fn new(world: &World) -> Self {
        let is_headline = |entry: &Entry| {
            news_level(world, entry) == Newsworthiness::Headline
                && entry.subject().is_some_and(|it| world.households().is_resident(it))
        };
        let latest = world.log().since(Seq(0)).rev().filter(|(_, entry)| is_headline(entry));
        let mut kinds = BTreeSet::new();
        let varied = latest.take(INITIAL_CANDIDATES).filter(|(_, entry)| kinds.insert(entry.kind));
        let town = varied.map(|(seq, _)| seq).take(TOWN_ITEMS).collect();
        Self { followed: Vec::new(), town, advice: None, first_unread: world.log().next_seq() }
    }

    pub fn refresh_news(&mut self, world: &World, followed: &[PersonId]) {
        let log = world.log();
        let latest_of = |person: &PersonId| {
            let told = log
                .of(*person)
                .iter()
                .rev()
                .filter(|seq| news_level(world, &log[**seq]) > Newsworthiness::Backstage);
            told.take(FOLLOWED_ITEMS).copied()
        };
        self.followed = followed.iter().flat_map(latest_of).collect();
        self.followed.sort_unstable_by_key(|seq| Reverse(*seq));
        self.followed.dedup();
        self.followed.truncate(FOLLOWED_ITEMS);

        let fresh = log.since(self.first_unread).filter(|(seq, entry)| {
            news_level(world, entry) > Newsworthiness::Backstage
                && world.happened_in_town(entry)
                && entry.kind != world.content().kinds.furnished
                && !is_routine_incident_entry(world, entry)
                && !self.followed.contains(seq)
        });
        let mut ranked: Vec<_> = fresh
            .map(|(seq, it)| (it.origin == Origin::Player, news_level(world, it), seq))
            .collect();
        ranked.sort_unstable_by_key(|rank| Reverse(*rank));
        ranked.truncate(ITEMS_PER_UPDATE);
        ranked.sort_unstable_by_key(|(.., seq)| *seq);
        for (.., seq) in ranked {
            self.town.push_front(seq);
        }
        self.town.truncate(TOWN_ITEMS);
        self.first_unread = log.next_seq();
    }

    /// This counts the whole town, which the news does not.
    pub fn refresh_advice(&mut self, world: &World) {
        self.advice = advice(world);
    }
}

/// An incident logs a line for every home that it reaches. The feed skips those, since the
/// incident's own story tells them better.
fn is_routine_incident_entry(world: &World, entry: &Entry) -> bool {
    topic(world, entry) == Topic::Civic
        && news_level(world, entry) <= Newsworthiness::Routine
        && entry.origin != Origin::Player
}

pub(crate) fn news_level(world: &World, entry: &Entry) -> Newsworthiness {
    world.content().events.kinds[entry.kind].news
}

pub(crate) fn topic(world: &World, entry: &Entry) -> Topic {
    world.content().events.kinds[entry.kind].topic
}

/// Whether an entry is the start of a couple's unhappiness.
pub(crate) fn is_a_souring(world: &World, entry: &Entry) -> bool {
    starts_state(world, entry, "strained")
}

pub(crate) fn starts_state(world: &World, entry: &Entry, name: &str) -> bool {
    let events = &world.content().events;
    let mut effects = events.kinds[entry.kind].effects.iter();
    effects
        .any(|it| matches!(it, Effect::Start(state, _) if events.state_names.name(*state) == name))
}

pub(crate) fn is_backstage(world: &World, entry: &Entry) -> bool {
    world.content().events.kinds[entry.kind].news == Newsworthiness::Backstage
}
