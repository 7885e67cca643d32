//! `data/paper.yaml`: what the paper is called, and what makes a headline.

use kinstead_sim::yaml::{Number, Word};
use kinstead_sim::{Data, DataError, Entry, Template, World};
use serde::Deserialize;

use crate::lore::templates;
use crate::selector::Selector;

const FILE: &str = "paper.yaml";

#[derive(Clone, Debug)]
pub(crate) struct Newsroom {
    names: Vec<String>,
    headlines: Vec<Headline>,
}

#[derive(Clone, Debug)]
pub(super) struct Headline {
    of: Selector,
    pub(super) weight: f32,
    pub(super) text: Vec<Template>,
    /// For an entry that lacks some detail of every text.
    pub(super) otherwise: Vec<Template>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    names: Vec<String>,
    headlines: Vec<WrittenHeadline>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenHeadline {
    of: Vec<Word>,
    weight: Number<0, 100>,
    text: Vec<Word>,
    #[serde(default)]
    otherwise: Vec<Word>,
}

impl Newsroom {
    pub(crate) fn load(data: &Data) -> Result<Self, DataError> {
        let (file, written) = (data.files().file(FILE)?, data.files().parse::<Written>(FILE)?);
        if written.names.is_empty() {
            return Err(DataError::about(FILE, "in `names`: at least one is needed"));
        }
        let roles = ["subject", "other"].map(String::from);
        let compile = |it: &WrittenHeadline| {
            let text = templates(file, (&it.text, "text"), &roles, &[])?;
            Ok(Headline {
                of: Selector::compile(data, file, &it.of, "of")?,
                weight: it.weight.0,
                text,
                otherwise: templates(file, (&it.otherwise, "otherwise"), &roles, &[])?,
            })
        };
        Ok(Self {
            headlines: written.headlines.iter().map(compile).collect::<Result<_, _>>()?,
            names: written.names,
        })
    }

    pub(super) fn name(&self, world: &World) -> String {
        let name = &self.names[(world.seed().0 % self.names.len() as u64) as usize];
        format!("The {} {}", world.name(), name.trim())
    }

    pub(super) fn headline_for(&self, world: &World, entry: &Entry) -> Option<&Headline> {
        self.headlines.iter().find(|headline| headline.of.selects(world, entry))
    }
}
