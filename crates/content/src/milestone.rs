//! The steps of a mayor's career, from `data/milestones/`.

use kinstead_economy::BusinessContent;
use kinstead_foundation::data::{DataError, DataFiles, Dollars, Listed, Names, Word, choose};
use kinstead_foundation::{Cents, Key};
use kinstead_politics::{Yardstick, YardstickTest};
use serde::Deserialize;

use crate::{HOME_FORMS, Ordinance};

/// What can be opened, besides each form of home, trade and ordinance. A `workplace` is of any trade that no milestone names.
const TOOLS: [&str; 13] = [
    "avenue",
    "ring_road",
    "one_way",
    "signals",
    "roundabout",
    "bus_stop",
    "car_park",
    "park",
    "workplace",
    "funding",
    "property_tax",
    "business_tax",
    "bonds",
];

#[derive(Clone, Debug)]
pub struct Milestone {
    pub key: Key,
    pub title: String,
    /// How the town marks it.
    pub text: String,
    pub tests: Vec<YardstickTest>,
    /// The names of what a career lacks until then.
    pub opens: Vec<String>,
    pub grant: Cents,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawMilestone {
    id: Word,
    title: String,
    text: String,
    #[serde(rename = "if")]
    tests: Vec<YardstickTest>,
    opens: Vec<Word>,
    #[serde(default)]
    grant: Dollars,
}

impl Milestone {
    /// They are in order of the residents that they need.
    pub(crate) fn load(
        files: &DataFiles,
        trades: &BusinessContent,
        ordinances: &[Ordinance],
    ) -> Result<Vec<Self>, DataError> {
        let listed = files.list::<RawMilestone>("milestones")?;
        let (names, listed) = Names::<usize>::index("milestone", listed, |it| &it.id, &[])?;
        let tools = TOOLS
            .into_iter()
            .chain(HOME_FORMS)
            .chain(trades.blueprint_names.iter().map(|(_, name)| name))
            .chain(ordinances.iter().map(|it| it.id.as_str()));
        let compile = |((_, id), Listed { file, item }): ((_, &str), Listed<RawMilestone>)| {
            let opens = item.opens.iter().map(|word| {
                choose("tool or policy", &word.value, tools.clone().map(|it| (it, it)))
                    .map(String::from)
                    .map_err(|problem| file.error(word, "opens", problem))
            });
            Ok(Self {
                key: Key::of(id),
                title: item.title.trim().into(),
                text: item.text.trim().into(),
                opens: opens.collect::<Result<_, _>>()?,
                tests: item.tests,
                grant: item.grant.0,
            })
        };
        let mut all: Vec<Self> = names.iter().zip(listed).map(compile).collect::<Result<_, _>>()?;
        all.sort_by_key(|it| {
            let size = it.tests.iter().find(|it| it.yardstick == Yardstick::Residents);
            size.map_or(i64::MAX, |it| it.accepts.low as i64)
        });
        Ok(all)
    }
}
