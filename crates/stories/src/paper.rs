//! The town's yearly paper.

mod article;
mod content;
mod headlines;

use std::ops::{Range, RangeInclusive};

use kinstead_sim::{KindId, Minute, PersonId, Seq, Span, World};

pub(crate) use self::content::PaperContent;
use self::headlines::headlines;
use crate::life_change::LifeChange;
use crate::obituary::obituary;
use crate::templates::cited_sentence;
use crate::{FoundStories, Prose, Sentence, Story, StoryContent, capitalised, counted};

const MOST_FEATURES: usize = 4;

/// One year's edition of the town's newspaper.
#[derive(Clone, Debug)]
pub struct Newspaper {
    pub name: String,
    pub year: i32,
    /// The year's totals, as in "Three births, one wedding, …"
    pub figures: String,
    /// The year's news, the biggest first.
    pub headlines: Vec<Article>,
    /// The stories that ended in town that year. The first edition has the settlers' pasts too.
    pub features: Vec<Story>,
    /// What the year is known to have brought of a mayor's acts, story by story.
    pub town_hall: Vec<Vec<Sentence>>,
    /// Births, weddings and obituaries are each in order of time.
    pub births: Vec<Sentence>,
    pub weddings: Vec<Sentence>,
    pub obituaries: Vec<Vec<Sentence>>,
}

#[derive(Clone, Debug)]
pub struct Article {
    pub headline: Prose,
    pub sentences: Vec<Sentence>,
}

impl Newspaper {
    /// Returns the years that have an edition. The last edition covers the year so far.
    pub fn years(world: &World) -> RangeInclusive<i32> {
        Minute(0).date().year..=world.now().date().year
    }

    pub fn of(
        world: &World,
        story_content: &StoryContent,
        stories: &FoundStories,
        year: i32,
    ) -> Self {
        let log = world.log();
        let kinds = world.content().kinds;
        let span = entries_in(world, year);
        let local = log.since(span.start).take_while(|(seq, _)| *seq < span.end);
        let local: Vec<_> = local.filter(|(_, entry)| world.happened_in_town(entry)).collect();
        let of_kind = |kind: KindId| local.iter().filter(move |(_, entry)| entry.kind == kind);
        let with =
            |change: LifeChange| local.iter().filter(move |(_, it)| change.happened_in(world, it));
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
            (with(LifeChange::Wedding).count(), "wedding", "weddings"),
            (with(LifeChange::Death).count(), "death", "deaths"),
            (heads(kinds.arrived), "newcomer", "newcomers"),
            (heads(kinds.left_town), "departure", "departures"),
        ];
        let figures =
            Prose::list(figures.map(|(count, one, many)| Prose::new(counted(count, one, many))));
        Self {
            name: story_content.paper.name(world),
            year,
            figures: capitalised(&figures.to_string()),
            headlines: headlines(world, story_content, &local),
            features: stories
                .best((world, story_content), 1, is_of_the_year)
                .take(MOST_FEATURES)
                .collect(),
            town_hall: crate::politics::town_hall_column(world, year),
            births: of_kind(kinds.born).map(|(seq, _)| cited_sentence(world, *seq)).collect(),
            weddings: with(LifeChange::Wedding)
                .map(|(seq, _)| cited_sentence(world, *seq))
                .collect(),
            obituaries: with(LifeChange::Death)
                .flat_map(|(_, it)| it.subject())
                .map(|it| obituary(world, it))
                .collect(),
        }
    }
}

/// Returns the entries of a calendar year, except any that set the town up.
fn entries_in(world: &World, year: i32) -> Range<Seq> {
    let now = world.now();
    let today = world.now().date();
    let new_year = now - now.within(Span::MONTH) - Span::MONTH * today.month.into();
    let first = |year: i32| {
        world
            .log()
            .first_from(new_year + Span::YEAR * (year - today.year).into())
            .max(world.play_began())
    };
    first(year)..first(year + 1)
}
