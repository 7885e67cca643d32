//! What people can ask of the town hall, from `data/demands/`. Petitions, platforms and promises are all made of these.

use kinstead_economy::BusinessContent;
use kinstead_foundation::data::{DataError, DataFiles, Listed, Names, Word, choose};
use kinstead_foundation::{BlueprintId, Key};
use kinstead_government::Department;
use kinstead_minds::{RawStance, Stance};
use kinstead_politics::YardstickTest;
use kinstead_world_grid::HomeForm;
use serde::Deserialize;

use crate::{HOME_FORMS, MindContent, Ordinance};

#[derive(Clone, Debug)]
pub struct Demand {
    pub key: Key,
    pub id: String,
    /// What follows "asked for", such as "more teachers".
    pub label: String,
    pub ask: Ask,
    /// Whether a petition for it is from one district, and for that district.
    pub is_local: bool,
    /// What must be so of the town for anyone to ask.
    pub tests: Vec<YardstickTest>,
    /// Who wants it, and who does not.
    pub stance: Stance,
}

/// What would meet a demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Fund(Department),
    CutTax,
    /// The ordinance with this key.
    Enact(Key),
    Build(Construction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Construction {
    /// With no trade, any business that sells something.
    Workplace(Option<BlueprintId>),
    Home(HomeForm),
    Park,
    Plant,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawDemand {
    id: Word,
    label: String,
    met_by: Word,
    #[serde(default)]
    local: bool,
    #[serde(default, rename = "if")]
    tests: Vec<YardstickTest>,
    wanted: RawStance,
}

impl Demand {
    pub(crate) fn load(
        files: &DataFiles,
        minds: &MindContent,
        trades: &BusinessContent,
        ordinances: &[Ordinance],
    ) -> Result<Vec<Self>, DataError> {
        let listed = files.list::<RawDemand>("demands")?;
        let (names, listed) = Names::<usize>::index("demand", listed, |it| &it.id, &[])?;
        let compile = |((_, id), Listed { file, item }): ((_, &str), Listed<RawDemand>)| {
            Ok(Self {
                key: Key::of(id),
                id: id.into(),
                label: item.label.trim().into(),
                ask: Ask::parse(&item.met_by.value, trades, ordinances)
                    .map_err(|problem| file.error(&item.met_by, "met_by", problem))?,
                is_local: item.local,
                stance: item.wanted.compile(file, minds)?,
                tests: item.tests,
            })
        };
        names.iter().zip(listed).map(compile).collect()
    }
}

impl Ask {
    fn parse(
        text: &str,
        trades: &BusinessContent,
        ordinances: &[Ordinance],
    ) -> Result<Self, String> {
        match Vec::from_iter(text.to_lowercase().split_whitespace())[..] {
            ["fund", service] => Department::named(service).map(Self::Fund),
            ["cut", "tax"] => Ok(Self::CutTax),
            ["enact", id] => choose(
                "policy",
                id,
                ordinances.iter().map(|it| (it.id.as_str(), Self::Enact(it.key))),
            ),
            ["build", tool] => Construction::named(tool, trades).map(Self::Build),
            _ => Err("write `fund SERVICE`, `cut tax`, `enact POLICY` or `build TOOL`".into()),
        }
    }
}

impl Construction {
    pub(crate) fn named(name: &str, trades: &BusinessContent) -> Result<Self, String> {
        let plain =
            [("workplace", Self::Workplace(None)), ("park", Self::Park), ("power", Self::Plant)];
        let homes = HOME_FORMS.into_iter().zip(
            [HomeForm::House, HomeForm::Terrace, HomeForm::Flats, HomeForm::Tower].map(Self::Home),
        );
        let trades =
            trades.blueprint_names.iter().map(|(id, name)| (name, Self::Workplace(Some(id))));
        choose("tool", name, plain.into_iter().chain(homes).chain(trades))
    }
}
