//! What the player has chosen: the four settings, the council's policy, and inspections.

use kinstead_foundation::data::choose;
use kinstead_records::Persist;

use super::Civic;
use crate::{Charter, Inspection, Policy};

/// Its value is in days for a term, and otherwise in per cent of the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Setting {
    Term,
    /// How often incidents begin. At 0, none does.
    Rate,
    /// How long they stay hidden.
    Discovery,
    Cascade,
}

#[derive(Clone, Debug, Persist)]
pub(super) struct Settings {
    values: [u16; 4],
    /// These two are ids, and the usual ones stand in for any that the data lacks.
    policy: String,
    inspection: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self { values: [1440, 100, 100, 100], policy: String::new(), inspection: String::new() }
    }
}

impl Setting {
    pub const ALL: [Self; 4] = [Self::Term, Self::Rate, Self::Discovery, Self::Cascade];

    pub fn name(self) -> &'static str {
        ["term", "rate", "discovery", "cascade"][self as usize]
    }

    pub fn check(self, value: u16) -> Result<(), String> {
        let range = if self == Self::Term { 30..=7200 } else { 0..=1000 };
        let unit = if self == Self::Term { "days" } else { "per cent" };
        let refusal =
            || format!("the {} is from {} to {} {unit}", self.name(), range.start(), range.end());
        range.contains(&value).then_some(()).ok_or_else(refusal)
    }

    /// Reads `term` and `720`, or `rate` and `off`.
    pub fn parse(name: &str, value: &str) -> Result<(Self, u16), String> {
        let setting = choose("setting", name, Self::ALL.map(|it| (it.name(), it)))?;
        let value = match value.trim().to_lowercase().as_str() {
            "off" => 0,
            number => number.trim_end_matches(['%', 'd']).parse().unwrap_or(u16::MAX),
        };
        setting.check(value).map(|()| (setting, value))
    }
}

impl Civic {
    pub fn setting(&self, setting: Setting) -> u16 {
        self.settings.values[setting as usize]
    }

    pub fn set(&mut self, setting: Setting, value: u16) {
        self.settings.values[setting as usize] = value;
    }

    pub fn policy<'a>(&self, charter: &'a Charter) -> &'a Policy {
        charter
            .policies
            .iter()
            .find(|it| it.id == self.settings.policy)
            .unwrap_or(charter.usual_policy())
    }

    pub fn adopt(&mut self, policy: &Policy) {
        self.settings.policy.clone_from(&policy.id);
    }

    pub fn inspection<'a>(&self, charter: &'a Charter) -> &'a Inspection {
        let levels = charter.inspections();
        levels.iter().find(|it| it.id == self.settings.inspection).unwrap_or(&levels[0])
    }

    pub fn inspect(&mut self, inspection: &Inspection) {
        self.settings.inspection.clone_from(&inspection.id);
    }

    pub(super) fn multiplier(&self, setting: Setting) -> f32 {
        f32::from(self.setting(setting)) / 100.0
    }
}
