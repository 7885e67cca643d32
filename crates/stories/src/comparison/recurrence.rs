//! Which differences between two branches keep coming back, whatever the luck.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kinstead_sim::{Key, Span, World};

use super::{Closeness, Comparison, Difference, LifeAspect};
use crate::{counted, timing};

/// A tally over several runs of both branches.
#[derive(Clone, Debug)]
pub struct Recurrences {
    pub runs: usize,
    /// How long each was lived from the fork.
    pub span: Span,
    seen: BTreeMap<(Key, LifeAspect, [String; 2]), Recurrence>,
}

/// One difference in one life, and in how many runs it was just the same.
#[derive(Clone, Debug)]
pub struct Recurrence {
    pub name: String,
    pub difference: Difference,
    pub times: usize,
    closeness: Closeness,
}

impl Recurrences {
    pub fn over(span: Span) -> Self {
        Self { runs: 0, span, seen: BTreeMap::new() }
    }

    pub fn add(&mut self, worlds: [&World; 2], comparison: &Comparison) {
        self.runs += 1;
        for life in &comparison.changed {
            let Some(key) =
                (0..2).find_map(|side| Some(worlds[side].people()[life.person[side]?].key))
            else {
                continue;
            };
            for difference in &life.differences {
                let first = || Recurrence {
                    name: life.name.clone(),
                    difference: difference.clone(),
                    times: 0,
                    closeness: life.closeness,
                };
                self.seen
                    .entry((key, difference.aspect, difference.words.clone()))
                    .or_insert_with(first)
                    .times += 1;
            }
        }
    }

    /// Those that came back in most runs, and any of the chooser's own that came back at all. Those close
    /// to the choice come first, and then the surest.
    pub fn lasting(&self) -> Vec<&Recurrence> {
        let is_told = |it: &&Recurrence| {
            2 * it.times > self.runs || it.closeness == Closeness::Chooser && it.times > 1
        };
        let mut lasting = Vec::from_iter(self.seen.values().filter(is_told));
        lasting.sort_by_key(|it| (Reverse((it.closeness, it.times)), it.difference.aspect));
        lasting
    }

    pub fn summary(&self) -> String {
        let lasting = self.lasting().len();
        let differences = |count| crate::capitalised(&counted(count, "difference", "differences"));
        let found = match (lasting, self.seen.len() - lasting) {
            (0, 0) => "They always came to the same".into(),
            (0, _) => "No difference kept coming back".into(),
            (lasting, 0) => format!("{} kept coming back", differences(lasting)),
            (lasting, others) => format!(
                "{} kept coming back, and {} did not",
                differences(lasting),
                counted(others, "other", "others")
            ),
        };
        format!(
            "Both ways were lived {} over {}, each time with other luck. {found}.",
            counted(self.runs, "time", "times"),
            timing::describe_span(self.span),
        )
    }
}
