//! Loading the biography threads from `data/biography/`.

use kinstead_sim::yaml::{DataFile, Listed, Word, any_case, some_any_case};
use kinstead_sim::{Data, DataError, Minute, Person, Span, Template, Topic};
use serde::Deserialize;
use strum::VariantArray;

use crate::content::parse_templates;
use crate::selector::EntrySelector;

const ROLES: [&str; 3] = ["self", "other", "third"];
/// A passage's own placeholders, in the order in which the narrator fills them.
const PLACEHOLDERS: [&str; 17] = [
    "when",
    "at_age",
    "they",
    "their",
    "them",
    "kin",
    "list",
    "year",
    "years",
    "jobs",
    "idleness",
    "new_work",
    "apart_for",
    "divorced_for",
    "unhurt",
    "unused_studies",
    "old_trade",
];
/// From this age, fortunes that involve nobody else go in a biography's last chapter.
pub(super) const OLD_AGE: i32 = 65;

/// The chapters that a biography can have, in the order in which they appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub(super) enum ChapterKind {
    Childhood,
    Hopes,
    Work,
    Love,
    Fortunes,
    OldAge,
}

/// What an entry has in common with the episode that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum JoinKey {
    Person,
    Place,
    Town,
}

/// One strand of life, such as jobs or friendships, and how its entries are told.
#[derive(Clone, Debug)]
pub(crate) struct Thread {
    pub(super) chapter: ChapterKind,
    /// If this is `None`, an entry joins the thread's latest episode.
    pub(super) joined_by: Option<JoinKey>,
    /// How many episodes a chapter tells in full, besides those that are never folded.
    pub(super) most_told: usize,
    pub(super) folded: Vec<Template>,
    /// In place of `folded`, when no episode of the chapter is told.
    pub(super) all_folded: Vec<Template>,
    /// Whether an episode is folded if its person comes into the life only that once.
    pub(super) must_recur: bool,
    pub(super) passages: Vec<Passage>,
}

/// How some kinds of entry are told. Each list of templates holds alternative wordings.
#[derive(Clone, Debug)]
pub(super) struct Passage {
    pub(super) of: EntrySelector,
    pub(super) viewpoint: Option<Viewpoint>,
    pub(super) opens: bool,
    pub(super) closes: bool,
    /// Whether an episode with this passage is never folded.
    pub(super) always: bool,
    /// Whether an entry joins only an episode that has one of its causes, or a cause of one.
    pub(super) caused: bool,
    /// Whether its entries with one person, place or town are all told in the last such episode.
    pub(super) gathered: bool,
    /// Whether it goes on to give the reasons for the choice behind the entry.
    pub(super) explained: bool,
    /// Whether it does so only if much about a job spoke against taking it, and says what.
    pub(super) excused: bool,
    /// Whether it is reason enough for what follows in its episode, which is then not explained.
    pub(super) explains_the_rest: bool,
    /// An entry is left out of an episode that already has one of these.
    pub(super) unless: EntrySelector,
    /// It is left out if its episode closes sooner than this after it.
    pub(super) must_stand: Span,
    pub(super) text: Vec<Template>,
    /// The wordings that go before all others, if the life has what fills their gaps.
    pub(super) preferred: Vec<Template>,
    /// The wordings for several entries in one episode. Without any, only the last entry is told.
    pub(super) many: Vec<Template>,
    /// The wordings for an episode that has the person, place or town of an earlier told one or,
    /// in a thread that is joined by none, begins as one did. They are also
    /// for children whose elder siblings were born before the log began.
    pub(super) again: Vec<Template>,
    /// The wordings for an episode that follows one which is neither told nor counted.
    pub(super) after_a_gap: Vec<Template>,
    pub(super) otherwise: Vec<Template>,
}

/// Whose life a passage is for: the entry's subject's, or that of anyone else in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Viewpoint {
    Subject,
    /// Only its second person.
    Second,
    Other,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawThread {
    #[serde(deserialize_with = "any_case")]
    chapter: ChapterKind,
    #[serde(default, deserialize_with = "some_any_case")]
    joined_by: Option<JoinKey>,
    told: Option<u8>,
    #[serde(default)]
    folded: Vec<Word>,
    #[serde(default)]
    all_folded: Vec<Word>,
    #[serde(default)]
    must_recur: bool,
    passages: Vec<RawPassage>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawPassage {
    of: Vec<Word>,
    #[serde(default, rename = "for", deserialize_with = "some_any_case")]
    viewpoint: Option<Viewpoint>,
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
    explained: bool,
    #[serde(default)]
    excused: bool,
    #[serde(default)]
    explains_the_rest: bool,
    #[serde(default)]
    unless: Vec<Word>,
    #[serde(default)]
    must_stand: u8,
    text: Vec<Word>,
    #[serde(default)]
    preferred: Vec<Word>,
    #[serde(default)]
    many: Vec<Word>,
    #[serde(default)]
    again: Vec<Word>,
    #[serde(default)]
    after_a_gap: Vec<Word>,
    #[serde(default)]
    otherwise: Vec<Word>,
}

impl Thread {
    pub(crate) fn load(data: &Data) -> Result<Vec<Self>, DataError> {
        let compile = |Listed { file, item }: Listed<RawThread>| {
            let passages = item.passages.iter().map(|it| Passage::compile(data, file, it));
            Ok(Self {
                chapter: item.chapter,
                joined_by: item.joined_by,
                most_told: item.told.map_or(usize::MAX, usize::from),
                folded: parse_wordings(file, &item.folded, "folded")?,
                all_folded: parse_wordings(file, &item.all_folded, "all_folded")?,
                must_recur: item.must_recur,
                passages: passages.collect::<Result<_, _>>()?,
            })
        };
        data.files().list("biography")?.into_iter().map(compile).collect()
    }

    /// Whether the thread's episodes follow one another, as jobs do, or may overlap, as friendships
    /// do.
    pub(super) fn is_sequential(&self) -> bool {
        self.joined_by == Some(JoinKey::Place)
    }
}

impl Passage {
    fn compile(data: &Data, file: DataFile, raw: &RawPassage) -> Result<Self, DataError> {
        let RawPassage { viewpoint, opens, closes, always, caused, gathered, explained, .. } = *raw;
        Ok(Self {
            of: EntrySelector::compile(data, file, &raw.of, "of")?,
            viewpoint,
            opens,
            closes,
            always,
            caused,
            gathered,
            explained,
            excused: raw.excused,
            explains_the_rest: raw.explains_the_rest,
            unless: EntrySelector::compile(data, file, &raw.unless, "unless")?,
            must_stand: Span::YEAR * raw.must_stand.into(),
            text: parse_wordings(file, &raw.text, "text")?,
            preferred: parse_wordings(file, &raw.preferred, "preferred")?,
            many: parse_wordings(file, &raw.many, "many")?,
            again: parse_wordings(file, &raw.again, "again")?,
            after_a_gap: parse_wordings(file, &raw.after_a_gap, "after_a_gap")?,
            otherwise: parse_wordings(file, &raw.otherwise, "otherwise")?,
        })
    }
}

fn parse_wordings(file: DataFile, texts: &[Word], field: &str) -> Result<Vec<Template>, DataError> {
    parse_templates(file, texts, field, &ROLES.map(String::from), &PLACEHOLDERS)
}

impl ChapterKind {
    /// Chooses the chapter for an entry that no thread has a passage for.
    pub(super) fn for_topic(topic: Topic) -> Self {
        match topic {
            Topic::Study | Topic::Work | Topic::Business => Self::Work,
            Topic::Birth | Topic::Love => Self::Love,
            _ => Self::Fortunes,
        }
    }

    pub(super) fn title(self, person: &Person, now: Minute) -> &'static str {
        match self {
            Self::Childhood => "Childhood",
            Self::Hopes => "Hopes",
            Self::Work => "Work",
            Self::Love => "Love and family",
            Self::Fortunes => "Friends and fortunes",
            Self::OldAge if person.age(now) >= OLD_AGE => "Old age",
            Self::OldAge if person.is_alive() => "Later years",
            Self::OldAge => "The end",
        }
    }
}
