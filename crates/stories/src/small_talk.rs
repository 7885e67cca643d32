//! What a passenger says in the taxi, from `data/small_talk.yaml`.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use kinstead_sim::yaml::{Word, any_case};
use kinstead_sim::{
    Bond, Data, DataError, Entry, Key, Minute, Motive, PersonId, Place, Span, Spot, Template,
    Weather, World,
};
use serde::Deserialize;

use crate::lore::templates;
use crate::selector::Selector;
use crate::telling::{Teller, in_turn};
use crate::{Lore, Prose, Sentence, capitalised, with_article, word_for_mood};

const FILE: &str = "small_talk.yaml";
const GAPS: [&str; 9] =
    ["post", "employer", "partner", "child", "friend", "pastime", "street", "mood", "weather"];
/// An older child is not talked of as a child.
const TALKED_OF_UNTIL: i32 = 14;

#[derive(Clone, Debug)]
pub(crate) struct Patter {
    news: Vec<Tidings>,
    remarks: Vec<Vec<Template>>,
    outcries: Vec<Vec<Template>>,
}

/// What is said of some kinds of entry, while they are recent.
#[derive(Clone, Debug)]
struct Tidings {
    of: Selector,
    speaker: Speaker,
    within: Span,
    /// Later entries that put it out of date.
    until: Selector,
    text: Vec<Template>,
}

/// Whose line it is, of those in an entry.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Speaker {
    #[default]
    Subject,
    /// Anyone but the subject, who is then their `other`.
    Other,
    /// One of the first two.
    Either,
    Anyone,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    news: Vec<WrittenNews>,
    remarks: Vec<Vec<Word>>,
    outcries: Vec<Vec<Word>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenNews {
    of: Vec<Word>,
    #[serde(default, rename = "for", deserialize_with = "any_case")]
    speaker: Speaker,
    days: u16,
    #[serde(default)]
    until: Vec<Word>,
    text: Vec<Word>,
}

impl Patter {
    pub(crate) fn load(data: &Data) -> Result<Self, DataError> {
        let (file, written) = (data.files().file(FILE)?, data.files().parse::<Written>(FILE)?);
        let roles = ["subject", "other"].map(String::from);
        let news = written.news.iter().map(|it| {
            Ok(Tidings {
                of: Selector::compile(data, file, &it.of, "of")?,
                speaker: it.speaker,
                within: Span::DAY * it.days.into(),
                until: Selector::compile(data, file, &it.until, "until")?,
                text: templates(file, (&it.text, "text"), &roles, &[])?,
            })
        });
        let remarks =
            written.remarks.iter().map(|it| templates(file, (it, "remarks"), &roles[..1], &GAPS));
        let outcries =
            written.outcries.iter().map(|it| templates(file, (it, "outcries"), &roles, &[]));
        Ok(Self {
            news: news.collect::<Result<_, _>>()?,
            remarks: remarks.collect::<Result<_, _>>()?,
            outcries: outcries.collect::<Result<_, _>>()?,
        })
    }
}

impl Speaker {
    /// The speaker and then whom they speak of, if the line is theirs.
    fn cast(self, people: &[PersonId], person: PersonId) -> Option<Vec<PersonId>> {
        let place = people.iter().position(|it| *it == person)?;
        let is_theirs = match self {
            Self::Subject => place == 0,
            Self::Other => place > 0,
            Self::Either => place < 2,
            Self::Anyone => true,
        };
        let other = people.get(usize::from(place == 0));
        is_theirs.then(|| [person].into_iter().chain(other.copied()).collect())
    }
}

/// What someone would say, in order: where they are going, their news, and how things stand.
pub fn small_talk(world: &World, lore: &Lore, person: PersonId) -> Vec<Sentence> {
    let choice = world.people()[person].key.with(world.now().count(Span::DAY));
    let unsourced = |prose: Prose| prose.citing([]);
    let mut said = Vec::from_iter(errand(world, person).map(unsourced));
    said.extend(news(world, &lore.patter, person, choice));
    said.extend(remarks(world, &lore.patter, person, choice).into_iter().map(unsourced));
    said
}

/// What a passenger says, in order, once the taxi has knocked someone down.
pub fn outcry(world: &World, lore: &Lore, passenger: PersonId, victim: PersonId) -> Vec<Prose> {
    let now = Entry::new(world.now(), world.content().kinds.hailed_taxi, &[passenger, victim]);
    let (teller, choice) = (Teller::of(world, &now), world.people()[victim].key);
    let lines = (0..).map(|it| choice.with(it)).zip(&lore.patter.outcries);
    lines.filter_map(|(luck, ways)| teller.fill(in_turn(ways, luck.0))).collect()
}

/// The latest first.
fn news(world: &World, patter: &Patter, person: PersonId, choice: Key) -> Vec<Sentence> {
    let entries = world.log().of(person).iter().rev().map(|seq| (*seq, &world.log()[*seq]));
    // Those who were there at the founding are not new to anything.
    let is_news = |(seq, it): &(_, &Entry)| *seq >= world.play_began() || it.minute < Minute(0);
    let tell = |Tidings { of, speaker, within, until, text }: &Tidings| {
        let holds = |it: &Entry| world.now() - it.minute <= *within && !until.selects(world, it);
        let recent = entries.clone().take_while(|(_, it)| holds(it));
        let (seq, entry) = recent.filter(is_news).find(|(_, it)| of.selects(world, it))?;
        let cast = speaker.cast(&of.people(world, entry), person)?;
        let teller = Teller { cast: &cast, familiar: &cast, ..Teller::of(world, entry) };
        Some(teller.fill(in_turn(text, choice.0))?.citing([seq]))
    };
    let mut news = Vec::from_iter(patter.news.iter().filter_map(tell));
    news.sort_by_key(|it| Reverse(it.cites[0]));
    // Only the latest word on anyone still holds.
    let mut spoken_of = BTreeSet::new();
    news.retain(|it| it.prose.people().all(|other| spoken_of.insert(other)));
    news
}

/// How things stand, in an order and in words that `choice` picks.
fn remarks(world: &World, patter: &Patter, person: PersonId, choice: Key) -> Vec<Prose> {
    let now = Entry::new(world.now(), world.content().kinds.hailed_taxi, &[person]);
    let own = circumstances(world, person);
    let teller = Teller { own: &own, ..Teller::of(world, &now) };
    let mut subjects = Vec::from_iter((0..).map(|it| choice.with(it)).zip(&patter.remarks));
    subjects.sort_by_key(|(luck, _)| *luck);
    subjects.into_iter().filter_map(|(luck, ways)| teller.fill(in_turn(ways, luck.0))).collect()
}

/// Where they are going, and why.
fn errand(world: &World, person: PersonId) -> Option<Prose> {
    let life = world.days().life(person)?;
    let trip = life.activity;
    let asked = Prose::default().building(world, trip.building?).text(", please.");
    Some(match life.expected_at() {
        Some(due) if due <= world.now() => {
            asked.text(format!(" I was due there at {}!", due.clock()))
        }
        Some(due) => asked.text(format!(" I start at {}.", due.clock())),
        None if trip.place == Spot::Home(life.household()) => asked.text(" That's home."),
        None if trip.motive == Motive::Default => asked,
        None => {
            asked.text(format!(" I want to {}.", world.content().daily.actions[trip.action].label))
        }
    })
}

/// What goes in each of the [`GAPS`]; nothing where it does not apply.
fn circumstances(world: &World, person: PersonId) -> [Prose; GAPS.len()] {
    let (people, content) = (world.people(), world.content());
    let called = |other: PersonId| Prose::default().given_name(world, other);
    let opening = world.workforce().post(person).map(|it| it.opening);
    let is_young = |it: &&PersonId| {
        world.households().live_together(person, **it)
            && (3..TALKED_OF_UNTIL).contains(&people[**it].age(world.now()))
    };
    let diary = world.days().life(person).into_iter().flat_map(|it| it.diary.latest_first());
    let mut done =
        diary.filter(|it| it.failure.is_none()).map(|it| &content.daily.actions[it.action]);
    [
        opening.map(|it| Prose::new(with_article(&content.careers.ranks[it.rank].title))),
        opening
            .and_then(|it| it.business)
            .map(|it| Prose::default().place(world, Place::Business(it))),
        people.partner(person).map(called),
        people.children(person).last().filter(is_young).copied().map(called),
        world.ties().with_bond(person, Bond::Friend).next().map(called),
        done.find(|it| it.is_fun()).map(|it| Prose::new(&it.label)),
        world.households().home_of(person).map(|it| Prose::new(world.street_name(it))),
        world.mood(person).map(|(mood, _)| Prose::new(capitalised(word_for_mood(mood)))),
        Some(world.weather()).filter(|it| *it != Weather::Fair).map(|it| Prose::new(it.label())),
    ]
    .map(Option::unwrap_or_default)
}
