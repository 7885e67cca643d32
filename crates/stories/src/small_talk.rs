//! What a passenger says in the taxi, and what residents say to each other, from `data/small_talk.yaml`.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use kinstead_sim::yaml::{Word, any_case};
use kinstead_sim::{
    ActionId, Bond, Data, DataError, Entry, Key, Location, Minute, Motive, PersonId, Place, Span,
    Template, Weather, World,
};
use serde::Deserialize;

use crate::content::parse_templates;
use crate::selector::EntrySelector;
use crate::templates::{TemplateContext, in_rotation};
use crate::{Prose, Sentence, StoryContent, capitalised, mood_label, with_article};

const FILE: &str = "small_talk.yaml";
const PLACEHOLDERS: [&str; 9] =
    ["post", "employer", "partner", "child", "friend", "pastime", "street", "mood", "weather"];
/// From this age on, a son or daughter is not talked of as a child.
const TALKED_OF_UNTIL: i32 = 14;

/// The compiled lines of `data/small_talk.yaml`.
#[derive(Clone, Debug)]
pub(crate) struct SmallTalk {
    news: Vec<NewsLine>,
    remarks: Vec<Vec<Template>>,
    outcries: Vec<Vec<Template>>,
    /// For each action, what is said to begin it, to go along with it and to refuse it.
    meetings: Vec<(Vec<String>, [Vec<Template>; 3])>,
}

/// What is said of some kinds of entry, while they are recent.
#[derive(Clone, Debug)]
struct NewsLine {
    of: EntrySelector,
    speaker: Speaker,
    within: Span,
    /// The kinds of later entry that put this line out of date.
    until: EntrySelector,
    text: Vec<Template>,
}

/// Which of the people in an entry may say a line.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Speaker {
    #[default]
    Subject,
    /// Anyone but the subject, who is then their `other`.
    Other,
    /// Either of the entry's first two people.
    Either,
    Anyone,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawSmallTalk {
    news: Vec<RawNewsLine>,
    remarks: Vec<Vec<Word>>,
    outcries: Vec<Vec<Word>>,
    meetings: Vec<RawMeeting>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawMeeting {
    of: Vec<String>,
    says: Vec<Word>,
    replies: Vec<Word>,
    #[serde(default)]
    refuses: Vec<Word>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawNewsLine {
    of: Vec<Word>,
    #[serde(default, rename = "for", deserialize_with = "any_case")]
    speaker: Speaker,
    days: u16,
    #[serde(default)]
    until: Vec<Word>,
    text: Vec<Word>,
}

impl SmallTalk {
    pub(crate) fn load(data: &Data) -> Result<Self, DataError> {
        let file = data.files().file(FILE)?;
        let raw = data.files().parse::<RawSmallTalk>(FILE)?;
        let roles = ["subject", "other"].map(String::from);
        let news = raw.news.iter().map(|it| {
            Ok(NewsLine {
                of: EntrySelector::compile(data, file, &it.of, "of")?,
                speaker: it.speaker,
                within: Span::DAY * it.days.into(),
                until: EntrySelector::compile(data, file, &it.until, "until")?,
                text: parse_templates(file, &it.text, "text", &roles, &[])?,
            })
        });
        let remarks = raw
            .remarks
            .iter()
            .map(|it| parse_templates(file, it, "remarks", &roles[..1], &PLACEHOLDERS));
        let outcries =
            raw.outcries.iter().map(|it| parse_templates(file, it, "outcries", &roles, &[]));
        let meetings = raw.meetings.iter().map(|it| {
            let parse = |lines, field| parse_templates(file, lines, field, &roles, &PLACEHOLDERS);
            let lines = [
                parse(&it.says, "says")?,
                parse(&it.replies, "replies")?,
                parse(&it.refuses, "refuses")?,
            ];
            Ok((it.of.iter().map(|it| it.trim().to_lowercase()).collect(), lines))
        });
        Ok(Self {
            meetings: meetings.collect::<Result<_, _>>()?,
            news: news.collect::<Result<_, _>>()?,
            remarks: remarks.collect::<Result<_, _>>()?,
            outcries: outcries.collect::<Result<_, _>>()?,
        })
    }
}

impl Speaker {
    /// Returns the speaker and then whom they speak of, or `None` if `person` may not say the line.
    fn cast(self, people: &[PersonId], person: PersonId) -> Option<Vec<PersonId>> {
        let position = people.iter().position(|it| *it == person)?;
        let is_theirs = match self {
            Self::Subject => position == 0,
            Self::Other => position > 0,
            Self::Either => position < 2,
            Self::Anyone => true,
        };
        let other = people.get(usize::from(position == 0));
        is_theirs.then(|| [person].into_iter().chain(other.copied()).collect())
    }
}

/// Returns what a passenger would say, in order: where they are going, their news, and how things
/// stand.
pub fn small_talk(world: &World, story_content: &StoryContent, person: PersonId) -> Vec<Sentence> {
    let choice = world.people()[person].key.with(world.now().count(Span::DAY));
    let unsourced = |prose: Prose| prose.citing([]);
    let mut said = Vec::from_iter(state_destination(world, person).map(unsourced));
    said.extend(recent_news(world, &story_content.small_talk, person, choice));
    said.extend(
        remarks(world, &story_content.small_talk, person, choice).into_iter().map(unsourced),
    );
    said
}

/// Returns what a passenger says, in order, once the taxi has knocked someone down.
pub fn crash_reaction(
    world: &World,
    story_content: &StoryContent,
    passenger: PersonId,
    victim: PersonId,
) -> Vec<Prose> {
    let now = Entry::new(world.now(), world.content().kinds.hailed_taxi, &[passenger, victim]);
    let context = TemplateContext::of(world, &now);
    let choice = world.people()[victim].key;
    let lines = (0..).map(|it| choice.with(it)).zip(&story_content.small_talk.outcries);
    lines.filter_map(|(roll, ways)| context.fill(in_rotation(ways, roll.0))).collect()
}

/// Returns what each side says in a meeting that began at some minute.
pub(crate) fn meeting_lines(
    world: &World,
    story_content: &StoryContent,
    (action, began): (ActionId, Minute),
    [asker, asked]: [PersonId; 2],
    is_refused: bool,
) -> [Option<Prose>; 2] {
    let id = world.content().daily.names.name(action);
    let mut meetings = story_content.small_talk.meetings.iter();
    let Some((_, lines)) = meetings.find(|(of, _)| of.iter().any(|it| it == id)) else {
        return [None, None];
    };
    [([asker, asked], 0), ([asked, asker], 1 + usize::from(is_refused))].map(|(cast, part)| {
        let now = Entry::new(world.now(), world.content().kinds.directed, &cast);
        let mut own = placeholder_values(world, cast[0]);
        // Nobody tells someone about themselves.
        own.iter_mut().filter(|it| it.people().any(|it| it == cast[1])).for_each(|it| it.0.clear());
        let context = TemplateContext {
            own_values: &own,
            already_named: &cast,
            ..TemplateContext::of(world, &now)
        };
        let speaker = &world.people()[cast[0]];
        let line = context.fill(in_rotation(&lines[part], speaker.key.with(began.0).0));
        line.filter(|_| speaker.age(world.now()) >= crate::activity::SPEAKING_AGE)
    })
}

/// Returns what someone says of their recent news, the latest first.
fn recent_news(
    world: &World,
    small_talk: &SmallTalk,
    person: PersonId,
    choice: Key,
) -> Vec<Sentence> {
    let entries = world.log().of(person).iter().rev().map(|seq| (*seq, &world.log()[*seq]));
    // The founders' arrival is not news, so the entries that set the town up are skipped.
    let is_news = |(seq, it): &(_, &Entry)| *seq >= world.play_began() || it.minute < Minute(0);
    let tell = |NewsLine { of, speaker, within, until, text }: &NewsLine| {
        let holds = |it: &Entry| world.now() - it.minute <= *within && !until.selects(world, it);
        let recent = entries.clone().take_while(|(_, it)| holds(it));
        let (seq, entry) = recent.filter(is_news).find(|(_, it)| of.selects(world, it))?;
        let cast = speaker.cast(&of.people(world, entry), person)?;
        let context = TemplateContext {
            cast: &cast,
            already_named: &cast,
            ..TemplateContext::of(world, entry)
        };
        Some(context.fill(in_rotation(text, choice.0))?.citing([seq]))
    };
    let mut news = Vec::from_iter(small_talk.news.iter().filter_map(tell));
    news.sort_by_key(|it| Reverse(it.cited_entries[0]));
    // Only the latest line about each person still holds.
    let mut spoken_of = BTreeSet::new();
    news.retain(|it| it.prose.people().all(|other| spoken_of.insert(other)));
    news
}

/// Returns remarks on how things stand, in an order and in words that `choice` picks.
fn remarks(world: &World, small_talk: &SmallTalk, person: PersonId, choice: Key) -> Vec<Prose> {
    let now = Entry::new(world.now(), world.content().kinds.hailed_taxi, &[person]);
    let own = placeholder_values(world, person);
    let context = TemplateContext { own_values: &own, ..TemplateContext::of(world, &now) };
    let mut subjects = Vec::from_iter((0..).map(|it| choice.with(it)).zip(&small_talk.remarks));
    subjects.sort_by_key(|(roll, _)| *roll);
    subjects
        .into_iter()
        .filter_map(|(roll, ways)| context.fill(in_rotation(ways, roll.0)))
        .collect()
}

/// Returns what a passenger says of where they are going, and why.
fn state_destination(world: &World, person: PersonId) -> Option<Prose> {
    let life = world.daily_life().resident(person)?;
    let trip = life.activity;
    let asked = Prose::default().building(world, trip.building?).text(", please.");
    Some(match life.expected_at() {
        Some(due) if due <= world.now() => {
            asked.text(format!(" I was due there at {}!", due.clock()))
        }
        Some(due) => asked.text(format!(" I start at {}.", due.clock())),
        None if trip.location == Location::Home(life.household()) => asked.text(" That's home."),
        None if !matches!(trip.motive, Motive::Choice | Motive::Order) => asked,
        None => {
            asked.text(format!(" I want to {}.", world.content().daily.actions[trip.action].label))
        }
    })
}

/// Returns the text for each of the [`PLACEHOLDERS`], which is empty where one does not apply.
fn placeholder_values(world: &World, person: PersonId) -> [Prose; PLACEHOLDERS.len()] {
    let people = world.people();
    let content = world.content();
    let called = |other: PersonId| Prose::default().given_name(world, other);
    let opening = world.workforce().post(person).map(|it| it.opening);
    let is_young = |it: &&PersonId| {
        world.households().live_together(person, **it)
            && (3..TALKED_OF_UNTIL).contains(&people[**it].age(world.now()))
    };
    let diary =
        world.daily_life().resident(person).into_iter().flat_map(|it| it.diary.latest_first());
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
        world.mood(person).map(|(mood, _)| Prose::new(capitalised(mood_label(mood)))),
        Some(world.weather()).filter(|it| *it != Weather::Fair).map(|it| Prose::new(it.label())),
    ]
    .map(Option::unwrap_or_default)
}
