//! What the town can enact, from `data/ordinances/`. `docs/modding.md` explains each field.

use kinstead_civic::GaugeEffect;
use kinstead_events::{EventContent, Fact};
use kinstead_foundation::data::{
    Count, DataError, DataFile, DataFiles, Dollars, Listed, Names, Number, Share, Word,
};
use kinstead_foundation::{Cents, Interval, Key, Predicate, Span, StateId};
use serde::Deserialize;

#[derive(Clone, Debug)]
pub struct Ordinance {
    pub key: Key,
    pub id: String,
    /// What follows "enacted", such as "free childcare".
    pub label: String,
    pub text: String,
    /// Public works have a price for each resident, take time to build, and cannot be repealed.
    pub works: Option<(Cents, Span)>,
    pub groups: Vec<Group>,
    /// What it multiplies private rents by, and the smoke at homes.
    pub rents: Option<f32>,
    pub smoke: Option<f32>,
    /// The least that a full week's work may pay in a month.
    pub least_wage: Option<Cents>,
    /// Whether outsiders count it in the town's favour.
    pub welcomes: bool,
    pub monthly: Vec<GaugeEffect>,
}

/// Those whom an ordinance treats alike. Sums are for each of them, each month.
#[derive(Clone, Debug)]
pub struct Group {
    pub who: String,
    pub gains: bool,
    pub when: FactTests,
    pub state: Option<StateId>,
    /// From the treasury to them, or below zero from them to it.
    pub paid: Cents,
    /// From them to the world outside, or below zero from it to them.
    pub spends: Cents,
    /// From the treasury to the world outside.
    pub costs: Cents,
    /// The chance that the town takes over the home that they rent from a landlord outside.
    pub housed: f32,
}

/// Facts about a person, each with the values that it must have.
#[derive(Clone, Debug)]
pub struct FactTests(pub Vec<(Fact, Interval)>);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawOrdinance {
    id: Word,
    label: String,
    text: String,
    works: Option<RawWorks>,
    winners: Vec<RawGroup>,
    #[serde(default)]
    losers: Vec<RawGroup>,
    rents: Option<Number<0, 10>>,
    smoke: Option<Number<0, 10>>,
    least_wage: Option<Dollars>,
    #[serde(default)]
    welcomes: bool,
    #[serde(default)]
    monthly: Vec<GaugeEffect>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawWorks {
    price_a_head: Dollars,
    months: Count<0, 600>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RawGroup {
    who: String,
    when: Vec<Word>,
    state: Option<Word>,
    gets: Dollars,
    pays: Dollars,
    saves: Dollars,
    spends: Dollars,
    costs: Dollars,
    housed: Option<Share>,
}

impl FactTests {
    pub(crate) fn compile(
        file: DataFile,
        words: &[Word],
        events: &EventContent,
    ) -> Result<Self, DataError> {
        let test = |text: &str| {
            let Predicate { name, accepts } = text.parse()?;
            match Fact::named(&name, &events.state_names)? {
                fact if fact.is_of_a_pair() => {
                    Err(format!("`{name}` is only for the roles of events"))
                }
                fact => Ok((fact, accepts)),
            }
        };
        let tests = words
            .iter()
            .map(|it| test(&it.value).map_err(|problem| file.error(it, "when", problem)));
        tests.collect::<Result<_, _>>().map(Self)
    }

    pub fn hold(&self, value: impl Fn(Fact) -> f32) -> bool {
        self.0.iter().all(|(fact, accepts)| accepts.contains(value(*fact)))
    }
}

impl Ordinance {
    pub(crate) fn load(files: &DataFiles, events: &EventContent) -> Result<Vec<Self>, DataError> {
        let (names, raw) = Names::<usize>::index(
            "ordinance",
            files.list("ordinances")?,
            |it: &RawOrdinance| &it.id,
            &[],
        )?;
        names.iter().zip(&raw).map(|((_, id), it)| Self::compile(id, it, events)).collect()
    }

    fn compile(
        id: &str,
        Listed { file, item }: &Listed<RawOrdinance>,
        events: &EventContent,
    ) -> Result<Self, DataError> {
        let state = |word: &Word| match events.state_names.resolve(*file, word, "state")? {
            state if events.states[state].by_ordinance => Ok(state),
            _ => Err(file.error(word, "state", "that state needs `by_ordinance: true`")),
        };
        let group = |(it, gains): (&RawGroup, bool)| {
            if it.who.trim().is_empty() {
                return Err(file.error(
                    &item.id,
                    "who",
                    "each group of winners or losers needs it",
                ));
            }
            Ok(Group {
                who: it.who.trim().into(),
                gains,
                when: FactTests::compile(*file, &it.when, events)?,
                state: it.state.as_ref().map(state).transpose()?,
                paid: it.gets.0 - it.pays.0,
                spends: it.spends.0 - it.saves.0,
                costs: it.costs.0,
                housed: it.housed.map_or(0.0, |it| it.0),
            })
        };
        let groups = item
            .winners
            .iter()
            .map(|it| (it, true))
            .chain(item.losers.iter().map(|it| (it, false)));
        Ok(Self {
            key: Key::of(id),
            id: id.into(),
            label: item.label.trim().into(),
            text: item.text.trim().into(),
            works: item
                .works
                .as_ref()
                .map(|it| (it.price_a_head.0, Span::MONTH * it.months.0 as i64)),
            groups: groups.map(group).collect::<Result<_, _>>()?,
            rents: item.rents.map(|it| it.0),
            smoke: item.smoke.map(|it| it.0),
            least_wage: item.least_wage.map(|it| it.0),
            welcomes: item.welcomes,
            monthly: item.monthly.clone(),
        })
    }
}

impl Group {
    /// What each of them costs the treasury in a month.
    pub fn cost(&self) -> Cents {
        self.paid + self.costs
    }
}
