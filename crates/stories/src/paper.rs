//! The town's yearly paper.

mod headlines;
mod newsroom;

use std::ops::{Range, RangeInclusive};

use kinstead_sim::{KindId, Minute, PersonId, Seq, Span, World};

use self::headlines::headlines;
pub(crate) use self::newsroom::Newsroom;
use crate::outcome::Outcome;
use crate::remembrance::obituary;
use crate::telling::cited;
use crate::{Lore, Prose, Sentence, Stories, Story, capitalised, counted};

const MOST_FEATURES: usize = 4;

#[derive(Clone, Debug)]
pub struct Paper {
    pub name: String,
    pub year: i32,
    /// "Three births, one wedding, …"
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
        let with = |outcome: Outcome| local.iter().filter(move |(_, it)| outcome.is_of(world, it));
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
            (with(Outcome::Wedding).count(), "wedding", "weddings"),
            (with(Outcome::Death).count(), "death", "deaths"),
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
            births: of_kind(kinds.born).map(|(seq, _)| cited(world, *seq)).collect(),
            weddings: with(Outcome::Wedding).map(|(seq, _)| cited(world, *seq)).collect(),
            obituaries: with(Outcome::Death)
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
