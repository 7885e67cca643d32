//! The threads of `data/biography/`, as they are written and as they are compiled.

use kinstead_sim::yaml::{DataFile, Listed, Word, any_case, some_any_case};
use kinstead_sim::{Data, DataError, Minute, Person, Template, Topic};
use serde::Deserialize;

use crate::lore::templates;
use crate::selector::Selector;

const ROLES: [&str; 3] = ["self", "other", "third"];
/// In the order in which the narrator fills them.
const GAPS: [&str; 8] = ["when", "at_age", "they", "their", "them", "kin", "list", "year"];
pub(super) const OLD_AGE: i32 = 65;

/// A chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Part {
    Childhood,
    Work,
    Love,
    Fortunes,
    OldAge,
}

/// What an entry has in common with the episode that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Tie {
    Person,
    Place,
    Town,
}

#[derive(Clone, Debug)]
pub(crate) struct Thread {
    pub(super) chapter: Part,
    /// With none, an entry belongs to the latest episode.
    pub(super) joined_by: Option<Tie>,
    /// How many episodes a chapter tells, besides those that it must.
    pub(super) told: usize,
    pub(super) folded: Vec<Template>,
    pub(super) passages: Vec<Passage>,
}

/// How some kinds of entry are told. Each list is of other ways to say the same thing.
#[derive(Clone, Debug)]
pub(super) struct Passage {
    pub(super) of: Selector,
    pub(super) side: Option<Side>,
    pub(super) opens: bool,
    pub(super) closes: bool,
    /// Whether an episode that has it is never folded.
    pub(super) always: bool,
    /// Whether an entry joins only an episode that has one of its causes.
    pub(super) caused: bool,
    /// Whether its entries with one person, place or town are all told in the last such episode.
    pub(super) gathered: bool,
    /// An entry is left out of an episode that already has one of these.
    pub(super) unless: Selector,
    pub(super) text: Vec<Template>,
    /// For several in one episode. Without it, only the last of them is told.
    pub(super) many: Vec<Template>,
    /// For the beginning of an episode with the person, place or town of an earlier told one, and
    /// for children whose elder siblings were born before the log began.
    pub(super) again: Vec<Template>,
    pub(super) otherwise: Vec<Template>,
}

/// Whose life a passage is for: the entry's subject's, or that of anyone else in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Side {
    Subject,
    Other,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(deserialize_with = "any_case")]
    chapter: Part,
    #[serde(default, deserialize_with = "some_any_case")]
    joined_by: Option<Tie>,
    told: Option<u8>,
    #[serde(default)]
    folded: Vec<Word>,
    passages: Vec<WrittenPassage>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenPassage {
    of: Vec<Word>,
    #[serde(default, rename = "for", deserialize_with = "some_any_case")]
    side: Option<Side>,
    #[serde(default)]
    opens: bool,
    #[serde(default)]
    closes: bool,
    #[serde(default)]
    always: bool,
    #[serde(default)]
    caused: bool,
    #[serde(default)]
    gathered: bool,
    #[serde(default)]
    unless: Vec<Word>,
    text: Vec<Word>,
    #[serde(default)]
    many: Vec<Word>,
    #[serde(default)]
    again: Vec<Word>,
    #[serde(default)]
    otherwise: Vec<Word>,
}

impl Thread {
    pub(crate) fn load(data: &Data) -> Result<Vec<Self>, DataError> {
        let compile = |Listed { file, item }: Listed<Written>| {
            let passages = item.passages.iter().map(|it| Passage::compile(data, file, it));
            Ok(Self {
                chapter: item.chapter,
                joined_by: item.joined_by,
                told: item.told.map_or(usize::MAX, usize::from),
                folded: wordings(file, &item.folded, "folded")?,
                passages: passages.collect::<Result<_, _>>()?,
            })
        };
        data.files().list("biography")?.into_iter().map(compile).collect()
    }

    /// Whether it is one thing after another, as jobs are and friendships are not.
    pub(super) fn is_succession(&self) -> bool {
        self.joined_by == Some(Tie::Place)
    }
}

impl Passage {
    fn compile(data: &Data, file: DataFile, written: &WrittenPassage) -> Result<Self, DataError> {
        let WrittenPassage { side, opens, closes, always, caused, gathered, .. } = *written;
        Ok(Self {
            of: Selector::compile(data, file, &written.of, "of")?,
            side,
            opens,
            closes,
            always,
            caused,
            gathered,
            unless: Selector::compile(data, file, &written.unless, "unless")?,
            text: wordings(file, &written.text, "text")?,
            many: wordings(file, &written.many, "many")?,
            again: wordings(file, &written.again, "again")?,
            otherwise: wordings(file, &written.otherwise, "otherwise")?,
        })
    }
}

fn wordings(file: DataFile, texts: &[Word], field: &str) -> Result<Vec<Template>, DataError> {
    templates(file, (texts, field), &ROLES.map(String::from), &GAPS)
}

impl Part {
    pub(super) const ALL: [Self; 5] =
        [Self::Childhood, Self::Work, Self::Love, Self::Fortunes, Self::OldAge];

    /// For an entry that no thread has a passage for.
    pub(super) fn of(topic: Topic) -> Self {
        match topic {
            Topic::Study | Topic::Work | Topic::Business => Self::Work,
            Topic::Birth | Topic::Love => Self::Love,
            _ => Self::Fortunes,
        }
    }

    pub(super) fn title(self, person: &Person, now: Minute) -> &'static str {
        match self {
            Self::Childhood => "Childhood",
            Self::Work => "Work",
            Self::Love => "Love and family",
            Self::Fortunes => "Friends and fortunes",
            Self::OldAge if person.age(now) >= OLD_AGE => "Old age",
            Self::OldAge if person.is_alive() => "Later years",
            Self::OldAge => "The end",
        }
    }
}
