//! What the player has chosen: the four settings, the council's policy, and inspections.

use kinstead_foundation::data::choose;
use kinstead_records::Persist;
use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::Civic;
use crate::{CivicContent, Inspection, Policy};

/// A figure that the player can change. A term is in days, and the others are in per cent of the
/// usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist, IntoStaticStr, EnumCount, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Setting {
    Term,
    /// How often incidents begin. At 0, none does.
    Rate,
    /// How long incidents stay hidden.
    Discovery,
    Cascade,
}

#[derive(Clone, Debug, Persist)]
pub(super) struct Settings {
    values: [u16; Setting::COUNT],
    /// The id of the council's policy. The usual one stands in if the data lacks it.
    policy: String,
    /// The id of the level of inspection. The first stands in if the data lacks it.
    inspection: String,
}

impl Settings {
    pub(super) fn usual(content: &CivicContent) -> Self {
        let term = content.rules.usual_term_days.0 as u16;
        Self { values: [term, 100, 100, 100], policy: String::new(), inspection: String::new() }
    }
}

impl Setting {
    pub const ALL: [Self; Self::COUNT] =
        *Self::VARIANTS.as_array().expect("the count is of the variants");

    pub fn name(self) -> &'static str {
        self.into()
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

    pub fn set_setting(&mut self, setting: Setting, value: u16) {
        self.settings.values[setting as usize] = value;
    }

    pub fn policy<'a>(&self, content: &'a CivicContent) -> &'a Policy {
        content
            .policies
            .iter()
            .find(|it| it.id == self.settings.policy)
            .unwrap_or(content.usual_policy())
    }

    pub fn set_policy(&mut self, policy: &Policy) {
        self.settings.policy.clone_from(&policy.id);
    }

    pub fn inspection<'a>(&self, content: &'a CivicContent) -> &'a Inspection {
        let levels = content.inspections();
        levels.iter().find(|it| it.id == self.settings.inspection).unwrap_or(&levels[0])
    }

    pub fn set_inspection(&mut self, inspection: &Inspection) {
        self.settings.inspection.clone_from(&inspection.id);
    }

    pub(super) fn multiplier(&self, setting: Setting) -> f32 {
        f32::from(self.setting(setting)) / 100.0
    }
}
