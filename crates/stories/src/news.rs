//! Choosing what to tell a player, out of more than they could read.

use std::cmp::Reverse;
use std::collections::VecDeque;

use kinstead_sim::civic::Service;
use kinstead_sim::{Cents, Entry, Lack, News, Origin, PersonId, Seq, Topic, Verdict, World, Zone};

use crate::{Lore, Stories, Story, capitalised, counted};

/// How many items each part of the feed holds.
const FOLLOWED_ITEMS: usize = 3;
const TOWN_ITEMS: usize = 12;
/// How many items of town news one edition may add, however much has happened since the last.
const PER_EDITION: usize = 2;
/// A shortage of jobs or of workers is worth advice once it is this share of the labour force.
const WORRYING_PERCENT: usize = 15;
const NEEDS_SERVICES: usize = 450;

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
    /// Opens with the latest headlines in the lives of residents.
    pub fn new(world: &World) -> Self {
        let is_headline = |entry: &Entry| {
            news(world, entry) == News::Headline
                && entry.subject().is_some_and(|it| world.households().is_resident(it))
        };
        let latest = world.log().since(Seq(0)).rev().filter(|(_, entry)| is_headline(entry));
        let town = latest.map(|(seq, _)| seq).take(TOWN_ITEMS).collect();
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
    let kind = &world.content().catalogue.kinds[entry.kind];
    kind.topic == Topic::Civic && kind.news <= News::Routine && entry.origin != Origin::Player
}

/// The first service that a town past a village's size should have, and mostly lacks.
fn lacking_service(world: &World) -> Option<&'static str> {
    let wanted = [
        (
            Service::Water,
            "Most homes have no mains water. Build a waterworks, and see that it has staff.",
        ),
        (
            Service::Police,
            "Most homes have no police, and crime will rise. Build a station, and see that it has staff.",
        ),
        (
            Service::Fire,
            "Most homes have no fire cover. Build a station, and see that it has staff.",
        ),
    ];
    let is_town = world.households().resident_count() >= NEEDS_SERVICES;
    wanted
        .into_iter()
        .find(|(service, _)| {
            is_town && world.civic().known().next().is_none() && world.civic().cover(*service) < 0.5
        })
        .map(|(_, advice)| advice)
}

fn advice(world: &World) -> Option<String> {
    let (tally, map) = (world.tally(), world.map());
    let people = |count: usize| {
        if count == 1 { "One person has".into() } else { format!("{count} people have") }
    };
    let is_many = |count: usize| count * 100 > tally.labour_force * WORRYING_PERCENT;
    let (land, mut has_room) = (world.land(), [false; 3]);
    let [load, capacity] = land.load_and_capacity();
    let has_scope = |it: &Verdict| it.grows() || it.lack() == Some(Lack::Demand);
    land.sweep().filter(has_scope).for_each(|it| has_room[it.lot.zone as usize] = true);
    let wanted =
        Zone::ALL.into_iter().filter(|zone| !has_room[*zone as usize] && land.demand(*zone) > 0);
    // A town that was never zoned is not nagged to begin.
    let wanted =
        wanted.max_by_key(|zone| land.demand(*zone)).filter(|_| map.lots().next().is_some());
    Some(if map.stock().roads == 0 {
        "Begin with a road: take the Road tool, and drag.".into()
    } else if load == 0 {
        "Zone homes along the road, and people will come.".into()
    } else if load > capacity {
        let dark = capitalised(&counted(load - capacity, "tile has", "tiles have"));
        format!("{dark} no power. Build a plant, three steps or more from any home.")
    } else if tally.homeless > 0 && tally.empty_dwellings() == 0 {
        format!("{} no home. Build one beside a road.", people(tally.homeless))
    } else if tally.treasury < Cents::ZERO {
        "The treasury is in debt, and schools go unpaid. Raise the tax, or bulldoze what costs upkeep.".into()
    } else if tally.dwellings == 0 && has_room[Zone::Homes as usize] {
        "Lots are built on as each month ends. Skip goes there.".into()
    } else if let Some(zone) = wanted.filter(|_| tally.unschooled < 10) {
        format!("The town wants more {}, and no lot has room to grow. Zone some.", zone.label())
    } else if tally.unschooled > 0 {
        let children = capitalised(&counted(tally.unschooled, "child has", "children have"));
        format!("{children} no seat at school. Build one with the Business tool.")
    } else if tally.treasury == Cents::ZERO {
        "The treasury is empty, and cannot pay for all of its schools and public places.".into()
    } else if is_many(tally.unemployed.saturating_sub(tally.vacancies)) {
        format!("{} no work. Zone shops or workshops on their roads.", people(tally.unemployed))
    } else if is_many(tally.vacancies.saturating_sub(tally.unemployed)) {
        "Businesses are short of hands. Zone more homes.".into()
    } else {
        lacking_service(world)?.into()
    })
}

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
                kind if kind == kinds.married => &mut digest.weddings,
                kind if kind == kinds.born => &mut digest.births,
                kind if kind == kinds.died => &mut digest.deaths,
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

pub(crate) fn news(world: &World, entry: &Entry) -> News {
    world.content().catalogue.kinds[entry.kind].news
}
