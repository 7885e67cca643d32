//! Loading the story patterns from `data/stories/`.

use std::ops::RangeInclusive;

use kinstead_sim::yaml::{DataFile, Dollars, Listed, Names, Number, Word, choose, some_any_case};
use kinstead_sim::{Cents, Data, DataError, KindId, Span, Template};
use serde::Deserialize;

use super::relationships::Relationship;
use crate::content::parse_templates;
use crate::selector::EntrySelector;

const MOST_STEPS: usize = 6;
pub(super) const MOST_ROLES: usize = 6;
const HERO: &str = "hero";
const HERO_ROLE: usize = 0;
/// Stands for someone in an entry whom the pattern does not care about.
const ANYONE: &str = "_";

/// A sequence of entries that makes a story. Role 0 is its hero.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub(crate) id: String,
    pub(super) name: String,
    pub(super) stakes: f32,
    pub(super) title: Vec<Template>,
    pub(super) steps: Vec<PatternStep>,
}

/// The conditions on one entry of a story. Its gap, place, cause, ties and `unless` are measured
/// against the step before.
#[derive(Clone, Debug)]
pub(super) struct PatternStep {
    pub(super) is: EntrySelector,
    /// The role of each of the entry's first people.
    pub(super) people: Vec<Option<usize>>,
    pub(super) any_order: bool,
    /// The role whose child the step's subject is.
    pub(super) child_of: Option<usize>,
    pub(super) age: RangeInclusive<i32>,
    /// The most by which its people's ages may differ.
    pub(super) ages_within: Option<Span>,
    pub(super) sum_from: Option<Cents>,
    pub(super) gap: RangeInclusive<Span>,
    pub(super) same: Option<SharedLocation>,
    pub(super) caused: bool,
    /// Whether it must go back to the step before, by any number of causes.
    pub(super) comes_of_it: bool,
    /// The ids of the goals that it may be about. With none, it need be about none.
    pub(super) goals: Vec<String>,
    /// The kinds of entry that must not have happened to the subject since the step before.
    pub(super) unless: EntrySelector,
    pub(super) alive: Option<usize>,
    /// What some pairs of roles have been to each other, without a break.
    pub(super) ties: Vec<(Relationship, [usize; 2])>,
    /// Two roles who are not a couple at any time on record.
    pub(super) never_a_couple: Option<[usize; 2]>,
    pub(super) text: Vec<Template>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SharedLocation {
    Place,
    Street,
    Town,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawPattern {
    id: Word,
    name: String,
    stakes: Number<1, 10>,
    title: Vec<Word>,
    steps: Vec<RawStep>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawStep {
    is: Vec<Word>,
    #[serde(default)]
    people: Vec<Word>,
    #[serde(default)]
    any_order: bool,
    child_of: Option<Word>,
    age: Option<[u8; 2]>,
    ages_within: Option<u8>,
    sum_from: Option<Dollars>,
    after: Option<Word>,
    within: Option<Word>,
    #[serde(default, deserialize_with = "some_any_case")]
    same: Option<SharedLocation>,
    #[serde(default)]
    caused: bool,
    #[serde(default)]
    comes_of_it: bool,
    #[serde(default)]
    goals: Vec<Word>,
    #[serde(default)]
    unless: Vec<Word>,
    alive: Option<Word>,
    friends: Option<[Word; 2]>,
    rivals: Option<[Word; 2]>,
    couple: Option<[Word; 2]>,
    never_a_couple: Option<[Word; 2]>,
    #[serde(default)]
    text: Vec<Word>,
}

impl Pattern {
    pub(crate) fn load(data: &Data) -> Result<Vec<Self>, DataError> {
        let raw = data.files().list::<RawPattern>("stories")?;
        let (names, raw) = Names::<KindId>::index("story", raw, |it| &it.id, &[])?;
        names.iter().zip(&raw).map(|((_, id), listed)| Self::compile(data, id, listed)).collect()
    }

    fn compile(
        data: &Data,
        id: &str,
        Listed { file, item }: &Listed<RawPattern>,
    ) -> Result<Self, DataError> {
        if !(2..=MOST_STEPS).contains(&item.steps.len()) {
            return Err(file.error(
                &item.id,
                "steps",
                format!("a story has 2 to {MOST_STEPS} steps"),
            ));
        }
        // Each step may speak only of those whom it or an earlier step has named.
        let mut roles = vec![HERO.to_owned()];
        let mut is_named = vec![false];
        let mut steps = Vec::new();
        for raw in &item.steps {
            let known = is_named.clone();
            let people = raw.people.iter().map(|word| {
                let name = Some(word.value.trim().to_lowercase()).filter(|name| name != ANYONE)?;
                let role = roles.iter().position(|it| *it == name).unwrap_or(roles.len());
                if role == roles.len() {
                    roles.push(name);
                }
                is_named.resize(roles.len(), false);
                is_named[role] = true;
                Some(role)
            });
            let people = people.collect();
            let step = PatternStep::compile(data, *file, raw, people, &roles, &known)?;
            let problem = step.find_problem(&known, steps.is_empty(), is_named[HERO_ROLE]);
            if let Some(problem) = problem
                .or((roles.len() > MOST_ROLES).then_some("a story is about 6 people at most"))
            {
                return Err(file.error(raw.is.first().unwrap_or(&item.id), "steps", problem));
            }
            steps.push(step);
        }
        if !is_named[HERO_ROLE] {
            return Err(file.error(&item.id, "steps", "one of the `people` must be called `hero`"));
        }
        Ok(Self {
            id: id.into(),
            name: item.name.trim().into(),
            stakes: item.stakes.0,
            title: parse_templates(*file, &item.title, "title", &roles, &["span"])?,
            steps,
        })
    }
}

impl PatternStep {
    /// Returns the role of the first person whom the step names, or else the hero's.
    pub(super) fn subject(&self) -> usize {
        self.people.iter().flatten().copied().next().unwrap_or(HERO_ROLE)
    }

    /// Compiles one step. `known` says which of the `roles` earlier steps have named.
    fn compile(
        data: &Data,
        file: DataFile,
        raw: &RawStep,
        people: Vec<Option<usize>>,
        roles: &[String],
        known: &[bool],
    ) -> Result<Self, DataError> {
        let earlier = |word: &Word, field: &str| {
            let named = roles.iter().map(String::as_str).zip(0..known.len());
            choose("earlier role", &word.value, named.filter(|(_, role)| known[*role]))
                .map_err(|problem| file.error(word, field, problem))
        };
        let pair = |words: &Option<[Word; 2]>, field: &str| -> Result<_, DataError> {
            let Some([a, b]) = words else { return Ok(None) };
            match [earlier(a, field)?, earlier(b, field)?] {
                [first, second] if first == second => {
                    Err(file.error(b, field, "it takes two different people"))
                }
                roles => Ok(Some(roles)),
            }
        };
        let mut ties = Vec::new();
        for (tie, words, field) in [
            (Relationship::Friends, &raw.friends, "friends"),
            (Relationship::Rivals, &raw.rivals, "rivals"),
            (Relationship::Couple, &raw.couple, "couple"),
        ] {
            if let Some(roles) = pair(words, field)? {
                ties.push((tie, roles));
            }
        }
        let span = |word: &Option<Word>, field, usual| {
            word.as_ref().map_or(Ok(usual), |word| {
                word.value.parse().map_err(|it| file.error(word, field, it))
            })
        };
        let goal = |word: &Word| {
            let ids = data.content().minds.goals.iter().map(|it| it.decision.id.as_str());
            choose("goal", &word.value, ids.map(|it| (it, it)))
                .map(String::from)
                .map_err(|it| file.error(word, "goals", it))
        };
        let [youngest, oldest] = raw.age.unwrap_or([0, u8::MAX]).map(i32::from);
        Ok(Self {
            is: EntrySelector::compile(data, file, &raw.is, "is")?,
            people,
            any_order: raw.any_order,
            child_of: raw.child_of.as_ref().map(|it| earlier(it, "child_of")).transpose()?,
            age: youngest..=oldest,
            ages_within: raw.ages_within.map(|years| Span::YEAR * years.into()),
            sum_from: raw.sum_from.map(|sum| sum.0),
            gap: span(&raw.after, "after", Span::ZERO)?
                ..=span(&raw.within, "within", Span::LONGEST)?,
            same: raw.same,
            caused: raw.caused,
            comes_of_it: raw.comes_of_it,
            goals: raw.goals.iter().map(goal).collect::<Result<_, _>>()?,
            unless: EntrySelector::compile(data, file, &raw.unless, "unless")?,
            alive: raw.alive.as_ref().map(|it| earlier(it, "alive")).transpose()?,
            ties,
            never_a_couple: pair(&raw.never_a_couple, "never_a_couple")?,
            text: parse_templates(file, &raw.text, "text", roles, &["when", "at_age", "because"])?,
        })
    }

    fn find_problem(&self, known: &[bool], is_first: bool, has_hero: bool) -> Option<&'static str> {
        let names_anyone = self.people.iter().any(Option::is_some);
        let names_known = self.people.iter().flatten().any(|role| known.get(*role) == Some(&true));
        let is_linked =
            names_known || self.child_of.is_some() || self.same == Some(SharedLocation::Place);
        let looks_back = self.same.is_some()
            || self.caused
            || self.comes_of_it
            || !self.unless.is_empty()
            || self.gap != (Span::ZERO..=Span::LONGEST);
        let checks = [
            (self.is.is_empty(), "`is` needs at least one kind of entry"),
            (self.age.is_empty() || self.gap.is_empty(), "no age or gap can be between those two"),
            (is_first && looks_back, "the first step has no step before it to be measured against"),
            (!names_anyone && (!has_hero || self.child_of.is_some()), "this step needs `people`"),
            (
                !is_first && !is_linked,
                "a later step needs someone from an earlier one, `child_of` or `same: place`",
            ),
        ];
        checks.into_iter().find_map(|(fails, problem)| fails.then_some(problem))
    }
}
