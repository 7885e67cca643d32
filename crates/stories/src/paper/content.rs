//! `data/paper.yaml`: what the paper is called, and what makes a headline.

use kinstead_sim::yaml::{Number, Word};
use kinstead_sim::{Data, DataError, Entry, Template, World};
use serde::Deserialize;

use crate::content::parse_templates;
use crate::selector::EntrySelector;

const FILE: &str = "paper.yaml";

#[derive(Clone, Debug)]
pub(crate) struct PaperContent {
    names: Vec<String>,
    headlines: Vec<HeadlineRule>,
}

/// Which entries make a headline, how much it weighs, and its wordings.
#[derive(Clone, Debug)]
pub(super) struct HeadlineRule {
    of: EntrySelector,
    pub(super) weight: f32,
    pub(super) text: Vec<Template>,
    /// The fallback wordings, for an entry that lacks some detail of every `text`.
    pub(super) otherwise: Vec<Template>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawPaperContent {
    names: Vec<String>,
    headlines: Vec<RawHeadlineRule>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawHeadlineRule {
    of: Vec<Word>,
    weight: Number<0, 100>,
    text: Vec<Word>,
    #[serde(default)]
    otherwise: Vec<Word>,
}

impl PaperContent {
    pub(crate) fn load(data: &Data) -> Result<Self, DataError> {
        let file = data.files().file(FILE)?;
        let raw = data.files().parse::<RawPaperContent>(FILE)?;
        if raw.names.is_empty() {
            return Err(DataError::about(FILE, "in `names`: at least one is needed"));
        }
        let roles = ["subject", "other"].map(String::from);
        let compile = |it: &RawHeadlineRule| {
            let text = parse_templates(file, &it.text, "text", &roles, &[])?;
            Ok(HeadlineRule {
                of: EntrySelector::compile(data, file, &it.of, "of")?,
                weight: it.weight.0,
                text,
                otherwise: parse_templates(file, &it.otherwise, "otherwise", &roles, &[])?,
            })
        };
        Ok(Self {
            headlines: raw.headlines.iter().map(compile).collect::<Result<_, _>>()?,
            names: raw.names,
        })
    }

    pub(super) fn name(&self, world: &World) -> String {
        let name = &self.names[(world.seed().0 % self.names.len() as u64) as usize];
        format!("The {} {}", world.name(), name.trim())
    }

    pub(super) fn headline_for(&self, world: &World, entry: &Entry) -> Option<&HeadlineRule> {
        self.headlines.iter().find(|headline| headline.of.selects(world, entry))
    }
}
