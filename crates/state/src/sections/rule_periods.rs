//! Which rules a town has been lived under, and when.
//!
//! A town may be opened by a later version, or with or without a mod. The *rules* are those of the
//! code and the content together, and are known by their fingerprint.

use kinstead_foundation::{Key, Minute, Span};
use kinstead_records::{self as records, Persist};

use kinstead_content::Content;

use crate::State;

/// The periods, oldest first. The last lasts until now.
#[derive(Clone, Debug)]
pub struct RulePeriods(Vec<RulePeriod>);

#[derive(Clone, Debug, Persist)]
struct RulePeriod {
    since: Minute,
    rules: Key,
    mod_name: Option<String>,
}

impl RulePeriod {
    fn under(content: &Content, since: Minute) -> Self {
        Self { since, rules: content.fingerprint, mod_name: content.mod_name.clone() }
    }
}

impl RulePeriods {
    pub(crate) fn new(content: &Content, now: Minute) -> Self {
        Self(vec![RulePeriod::under(content, now)])
    }

    /// Notes that time is about to pass under this content. Returns whether the rules have changed.
    pub fn adopt(&mut self, content: &Content, now: Minute) -> bool {
        let last = self.0.last();
        let have_changed = last.is_none_or(|it| it.rules != content.fingerprint);
        if have_changed || last.is_some_and(|it| it.mod_name != content.mod_name) {
            self.0.push(RulePeriod::under(content, now));
        }
        have_changed
    }

    /// The names of the mods, each once, with the latest to be played last.
    pub(crate) fn mods(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for name in self.0.iter().filter_map(|it| it.mod_name.as_deref()) {
            names.retain(|earlier| *earlier != name);
            names.push(name);
        }
        names
    }

    pub fn mod_with(&self, rules: Key) -> Option<&str> {
        self.0.iter().rfind(|it| it.rules == rules)?.mod_name.as_deref()
    }

    /// The periods as they stood when time had yet to move on from `minute`.
    pub(crate) fn until(&self, minute: Minute) -> Self {
        let count = self.0.iter().take_while(|it| it.since < minute).count();
        Self(self.0.iter().take(count.max(1)).cloned().collect())
    }
}

impl Persist<Vec<records::RulePeriod>> for RulePeriods {
    fn to_record(&self) -> Vec<records::RulePeriod> {
        self.0.to_record()
    }

    fn from_record(record: Vec<records::RulePeriod>) -> Self {
        Self(Persist::from_record(record))
    }
}

impl State {
    /// The names of the mods that the town has been played with.
    pub fn mods(&self) -> Vec<&str> {
        self.rule_periods.mods()
    }

    /// The mod that the town was last played with, if it has been opened with none or another.
    pub fn missing_mod(&self) -> Option<&str> {
        self.mods().pop().filter(|name| Some(*name) != self.content.mod_name.as_deref())
    }

    /// How much of the time since `start` was lived under other rules than the present ones.
    pub fn lived_under_other_rules(&self, start: Minute) -> Span {
        let periods = &self.rule_periods.0;
        let ends = periods.iter().skip(1).map(|it| it.since).chain([self.now()]);
        let others =
            periods.iter().zip(ends).filter(|(it, _)| it.rules != self.content.fingerprint);
        Span(others.map(|(it, end)| (end - it.since.max(start)).0.max(0)).sum())
    }
}
