//! `data/paper.yaml`: what the paper is called, and what makes a headline.

use kinstead_sim::yaml::{Number, Word};
use kinstead_sim::{Data, DataError, Entry, Template, World};
use serde::Deserialize;

use crate::content::parse_templates;
use crate::selector::EntrySelector;

const FILE: &str = "paper.yaml";
/// An article's own gaps: "4 March", and "March" or, of another year, "March 2031".
const DATES: [&str; 2] = ["date", "month"];

#[derive(Clone, Debug)]
pub(crate) struct PaperContent {
    names: Vec<String>,
    headlines: Vec<HeadlineRule>,
    /// How an article words what led up to its news, and what came of it.
    pub(super) background: Vec<Report>,
    pub(super) aftermath: Vec<Report>,
}

/// A reporter's words for some kinds of entry.
#[derive(Clone, Debug)]
pub(super) struct Report {
    pub(super) of: EntrySelector,
    /// The first that can be filled is used.
    pub(super) text: Vec<Template>,
    /// For several such entries.
    pub(super) many: Vec<Template>,
}

/// Which entries make a headline, how much it weighs, and its wordings.
#[derive(Clone, Debug)]
pub(super) struct HeadlineRule {
    of: EntrySelector,
    pub(super) weight: f32,
    pub(super) text: Vec<Template>,
    /// The fallback wordings, for an entry that lacks some detail of every `text`.
    pub(super) otherwise: Vec<Template>,
    /// The article's first sentence: the first of these that can be filled.
    pub(super) lead: Vec<Template>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawPaperContent {
    names: Vec<String>,
    headlines: Vec<RawHeadlineRule>,
    background: Vec<RawReport>,
    aftermath: Vec<RawReport>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawReport {
    of: Vec<Word>,
    text: Vec<Word>,
    #[serde(default)]
    many: Vec<Word>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawHeadlineRule {
    of: Vec<Word>,
    weight: Number<0, 100>,
    text: Vec<Word>,
    #[serde(default)]
    otherwise: Vec<Word>,
    #[serde(default)]
    lead: Vec<Word>,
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
                lead: parse_templates(file, &it.lead, "lead", &roles, &DATES)?,
            })
        };
        let report = |it: &RawReport| {
            Ok(Report {
                of: EntrySelector::compile(data, file, &it.of, "of")?,
                text: parse_templates(file, &it.text, "text", &roles, &DATES)?,
                many: parse_templates(file, &it.many, "many", &roles, &DATES)?,
            })
        };
        Ok(Self {
            headlines: raw.headlines.iter().map(compile).collect::<Result<_, _>>()?,
            background: raw.background.iter().map(report).collect::<Result<_, _>>()?,
            aftermath: raw.aftermath.iter().map(report).collect::<Result<_, _>>()?,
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
