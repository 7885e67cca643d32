//! The town's yearly paper.

mod newsroom;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Range, RangeInclusive};

use kinstead_sim::{Entry, KindId, Minute, News, PersonId, Seq, Span, World};

pub(crate) use self::newsroom::Newsroom;
use crate::crises::{befallen, incident_of};
use crate::news::news;
use crate::telling::{Teller, cited, in_turn, recount};
use crate::{Lore, Prose, Sentence, Stories, Story, capitalised, counted, obituary};

const MOST_HEADLINES: usize = 4;
const MOST_FEATURES: usize = 4;

#[derive(Clone, Debug)]
pub struct Paper {
    pub name: String,
    pub year: i32,
    /// "The year in figures: …"
    pub figures: String,
    /// The year's news, the biggest first.
    pub headlines: Vec<Article>,
    /// The stories that ended in town that year. The first edition has the settlers' pasts too.
    pub features: Vec<Story>,
    /// These three are in order of time.
    pub births: Vec<Sentence>,
    pub weddings: Vec<Sentence>,
    pub obituaries: Vec<Vec<Sentence>>,
}

#[derive(Clone, Debug)]
pub struct Article {
    pub headline: Prose,
    pub sentences: Vec<Sentence>,
}

impl Paper {
    /// The years that there is an edition for. The last is of the year so far.
    pub fn years(world: &World) -> RangeInclusive<i32> {
        Minute(0).date().year..=world.now().date().year
    }

    pub fn of(world: &World, lore: &Lore, stories: &Stories, year: i32) -> Self {
        let (log, kinds, span) = (world.log(), world.content().kinds, entries_in(world, year));
        let local = log.since(span.start).take_while(|(seq, _)| *seq < span.end);
        let local: Vec<_> = local.filter(|(_, entry)| world.happened_in_town(entry)).collect();
        let of_kind = |kind: KindId| local.iter().filter(move |(_, entry)| entry.kind == kind);
        let notices = |kind| of_kind(kind).map(|(seq, _)| cited(world, *seq)).collect::<Vec<_>>();
        let heads = |kind| of_kind(kind).map(|(_, entry)| entry.people.len()).sum();

        let is_settler = |person| {
            world.households().stay(person).is_some_and(|it| it.arrived < Minute(0) + Span::DAY)
        };
        let is_of_the_year = |people: &[PersonId], end: Seq| {
            span.contains(&end) && world.happened_in_town(&log[end])
                || year == *Self::years(world).start() && end < span.start && is_settler(people[0])
        };
        let figures = [
            (of_kind(kinds.born).count(), "birth", "births"),
            (of_kind(kinds.married).count(), "wedding", "weddings"),
            (of_kind(kinds.died).count(), "death", "deaths"),
            (heads(kinds.arrived), "newcomer", "newcomers"),
            (heads(kinds.left_town), "departure", "departures"),
        ];
        let figures =
            Prose::list(figures.map(|(count, one, many)| Prose::new(counted(count, one, many))));
        Self {
            name: lore.newsroom.name(world),
            year,
            figures: capitalised(&figures.to_string()),
            headlines: headlines(world, lore, &local),
            features: stories.best((world, lore), 1, is_of_the_year).take(MOST_FEATURES).collect(),
            births: notices(kinds.born),
            weddings: notices(kinds.married),
            obituaries: of_kind(kinds.died)
                .flat_map(|(_, it)| it.subject())
                .map(|it| obituary(world, it))
                .collect(),
        }
    }
}

/// Those of a calendar year, but for any that set the town up.
fn entries_in(world: &World, year: i32) -> Range<Seq> {
    let (now, today) = (world.now(), world.now().date());
    let new_year = now - now.within(Span::MONTH) - Span::MONTH * today.month.into();
    let first = |year: i32| {
        world
            .log()
            .first_from(new_year + Span::YEAR * (year - today.year).into())
            .max(world.play_began())
    };
    first(year)..first(year + 1)
}

/// The news is ranked by its weight and by how many people it touched, with one item of a kind.
fn headlines(world: &World, lore: &Lore, local: &[(Seq, &Entry)]) -> Vec<Article> {
    let incident = |entry: &Entry| {
        let id = incident_of(world, entry)
            .filter(|_| entry.kind == world.content().kinds.incident_found)?;
        Some(world.civic().incident(id))
    };
    let mut results = BTreeMap::<Seq, Vec<Seq>>::new();
    for (seq, entry) in local.iter().filter(|(_, entry)| news(world, entry) >= News::Notable) {
        entry.causes.iter().for_each(|cause| results.entry(*cause).or_default().push(*seq));
    }
    let results = |seq| results.get(&seq).map_or(&[][..], Vec::as_slice);
    let mut ranked: Vec<_> = local
        .iter()
        .filter_map(|(seq, entry)| {
            Some((*seq, *entry, lore.newsroom.headline_for(world, entry.kind)?))
        })
        .collect();
    ranked.sort_by_cached_key(|(seq, entry, headline)| {
        let touched = entry.people.len()
            + incident(entry).map_or(0, |it| it.reached as usize)
            + results(*seq).iter().map(|it| world.log()[*it].people.len()).sum::<usize>();
        Reverse((headline.weight * (2.0 + touched as f32).sqrt() * 10.0) as u32)
    });
    let (mut kinds, mut places) = (BTreeSet::new(), BTreeSet::new());
    ranked.retain(|(_, entry, _)| {
        !kinds.contains(&entry.kind)
            && entry.place.is_none_or(|it| places.insert(it))
            && kinds.insert(entry.kind)
    });
    let article = |(seq, entry, headline): (Seq, &Entry, &newsroom::Headline)| {
        if let Some(incident) = incident(entry) {
            let told = [seq].into_iter().chain(befallen(world, incident).into_iter().take(2));
            let sentences = recount(world, told.chain(incident.ended.map(|it| it.entry)));
            return Some(Article { headline: lore.desk.headline(world, incident), sentences });
        }
        let words = Teller::of(world, entry).fill(in_turn(&headline.text, seq.0.into()))?;
        Some(Article { headline: words.capitalised(), sentences: report(world, seq, results(seq)) })
    };
    // Something that one article has told of gets none of its own.
    let mut articles: Vec<Article> = Vec::new();
    for item in ranked {
        let is_told = articles.iter().flat_map(|it| &it.sentences).any(|it| it.cites[0] == item.0);
        if !is_told && articles.len() < MOST_HEADLINES {
            articles.extend(article(item));
        }
    }
    articles
}

/// What chiefly led to an entry, the entry, and what came of it at once.
fn report(world: &World, seq: Seq, results: &[Seq]) -> Vec<Sentence> {
    const TOLD: usize = 2;
    let log = world.log();
    let is_news = |cause: &&Seq| {
        **cause >= world.play_began() && news(world, &log[**cause]) > News::Backstage
    };
    let cause = log[seq].causes.iter().rfind(is_news);
    let (told, others) = results.split_at(results.len().min(TOLD));
    let mut sentences = recount(world, cause.into_iter().chain([&seq]).chain(told).copied());
    let others: Vec<Seq> =
        others.iter().copied().filter(|it| log[*it].subject().is_some()).collect();
    let people: BTreeSet<_> = others.iter().flat_map(|it| &log[*it].people).collect();
    if !people.is_empty() {
        let more = counted(people.len(), "other person", "other people");
        sentences.push(Prose::new(format!("It also changed things for {more}.")).citing(others));
    }
    sentences
}
