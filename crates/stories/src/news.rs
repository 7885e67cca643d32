//! Choosing what to tell a player, out of more than they could read.

mod advice;
mod digest;

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

use kinstead_sim::{Entry, News, Origin, PersonId, Seq, Topic, World};

use self::advice::advice;
pub use self::digest::Digest;

/// How many items each part of the feed holds.
const FOLLOWED_ITEMS: usize = 3;
const TOWN_ITEMS: usize = 12;
/// How many of the latest headlines the first edition is chosen from.
const OPENING_CHOICE: usize = 100;
/// How many items of town news one edition may add, however much has happened since the last.
const PER_EDITION: usize = 2;

/// The latest news, newest first. It stays readable at any speed because it moves on only when
/// asked for an edition, and by a few items then.
#[derive(Clone, Debug)]
pub struct Feed {
    /// About followed people. These are never passed over for other news.
    pub followed: Vec<Seq>,
    pub town: VecDeque<Seq>,
    /// What the town most lacks, if it lacks anything that the player can build.
    pub advice: Option<String>,
    unread: Seq,
}

impl Feed {
    /// Opens with the latest headlines in the lives of residents, and no two of a kind.
    pub fn new(world: &World) -> Self {
        let is_headline = |entry: &Entry| {
            news(world, entry) == News::Headline
                && entry.subject().is_some_and(|it| world.households().is_resident(it))
        };
        let latest = world.log().since(Seq(0)).rev().filter(|(_, entry)| is_headline(entry));
        let mut kinds = BTreeSet::new();
        let varied = latest.take(OPENING_CHOICE).filter(|(_, entry)| kinds.insert(entry.kind));
        let town = varied.map(|(seq, _)| seq).take(TOWN_ITEMS).collect();
        Self { followed: Vec::new(), town, advice: None, unread: world.log().next_seq() }
    }

    pub fn next_edition(&mut self, world: &World, followed: &[PersonId]) {
        let log = world.log();
        let latest_of = |person: &PersonId| {
            let told = log
                .of(*person)
                .iter()
                .rev()
                .filter(|seq| news(world, &log[**seq]) > News::Backstage);
            told.take(FOLLOWED_ITEMS).copied()
        };
        self.followed = followed.iter().flat_map(latest_of).collect();
        self.followed.sort_unstable_by_key(|seq| Reverse(*seq));
        self.followed.dedup();
        self.followed.truncate(FOLLOWED_ITEMS);

        let fresh = log.since(self.unread).filter(|(seq, entry)| {
            news(world, entry) > News::Backstage
                && world.happened_in_town(entry)
                && entry.kind != world.content().kinds.furnished
                && !is_one_of_many(world, entry)
                && !self.followed.contains(seq)
        });
        let mut ranked: Vec<_> =
            fresh.map(|(seq, it)| (it.origin == Origin::Player, news(world, it), seq)).collect();
        ranked.sort_unstable_by_key(|rank| Reverse(*rank));
        ranked.truncate(PER_EDITION);
        ranked.sort_unstable_by_key(|(.., seq)| *seq);
        ranked.into_iter().for_each(|(.., seq)| self.town.push_front(seq));
        self.town.truncate(TOWN_ITEMS);
        self.unread = log.next_seq();
        self.advice = advice(world);
    }
}

/// One incident logs a line for every home that it reaches, which its own story tells better.
fn is_one_of_many(world: &World, entry: &Entry) -> bool {
    topic(world, entry) == Topic::Civic
        && news(world, entry) <= News::Routine
        && entry.origin != Origin::Player
}

pub(crate) fn news(world: &World, entry: &Entry) -> News {
    world.content().catalogue.kinds[entry.kind].news
}

pub(crate) fn topic(world: &World, entry: &Entry) -> Topic {
    world.content().catalogue.kinds[entry.kind].topic
}
