//! `data/paper.yaml`: what the paper is called, and what makes a headline.

use kinstead_sim::yaml::{Number, Word};
use kinstead_sim::{Data, DataError, KindId, Template, World};
use serde::Deserialize;

use crate::lore::{KindNames, templates};

const FILE: &str = "paper.yaml";

#[derive(Clone, Debug)]
pub(crate) struct Newsroom {
    names: Vec<String>,
    headlines: Vec<Headline>,
}

#[derive(Clone, Debug)]
pub(super) struct Headline {
    of: KindNames,
    pub(super) weight: f32,
    pub(super) text: Vec<Template>,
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
                of: KindNames::check(data, file, &it.of, "of")?,
                weight: it.weight.0,
                text,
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

    pub(super) fn headline_for(&self, world: &World, kind: KindId) -> Option<&Headline> {
        self.headlines.iter().find(|headline| headline.of.has(world, kind))
    }
}
