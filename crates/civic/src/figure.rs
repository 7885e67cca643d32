//! The closed set of numbers that data can test or move.

use kinstead_foundation::data::choose;
use kinstead_records::Persist;
use serde::Deserialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// A number that data can test. Saves hold these by position, so new ones go at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Persist,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Figure {
    // The town's gauges, from 0 to 100.
    Trust,
    #[strum(message = "regulatory pressure")]
    Pressure,
    Stability,
    Legitimacy,
    Health,
    Crime,
    Underfunding,
    #[strum(message = "thin stocks")]
    ThinStocks,
    #[strum(message = "sole suppliers")]
    SoleSupplier,
    #[strum(message = "split authority")]
    SplitAuthority,
    Inequality,
    Spin,

    // A district's gauges, likewise.
    #[strum(message = "local trust")]
    LocalTrust,
    /// The local trust of some other district.
    #[strum(message = "trust in another district")]
    TrustElsewhere,
    Infrastructure,

    /// The treasury, in dollars.
    #[strum(message = "the treasury")]
    Budget,
    #[strum(message = "the number of residents")]
    Residents,
    /// The month of the year, from 1 for January.
    #[strum(message = "the time of year")]
    Month,
    /// The days since a known incident was last open.
    #[strum(message = "quiet days")]
    QuietDays,
    /// How many incidents are neglected.
    #[strum(message = "neglected incidents")]
    Neglected,
    /// The percentage of districts in which over half of the buildings are known to be down.
    #[strum(message = "districts down, in per cent")]
    DistrictsDown,
    /// The percentage of residents whom the police cover.
    #[strum(message = "police cover")]
    PoliceCover,
    /// The percentage of residents who have medical care.
    #[strum(message = "medical cover")]
    CareCover,
    /// The percentage of residents who have mains water.
    #[strum(message = "mains water")]
    WaterCover,
    #[strum(message = "days in office")]
    DaysInOffice,
    #[strum(message = "days left")]
    DaysLeft,

    /// A district's wealth, from 0 to 100.
    Wealth,
    /// A district's residents to the built hectare.
    Density,

    /// How many times the fault has come back.
    #[strum(message = "times it has come back")]
    Relapses,
    /// How many people an incident has reached.
    #[strum(message = "people reached")]
    Reached,
    /// How many times over the treasury could pay for a remedy.
    #[strum(message = "the treasury over the price")]
    TimesThePrice,
}

impl Figure {
    pub const STANDING: [Self; 6] =
        [Self::Trust, Self::Pressure, Self::Stability, Self::Legitimacy, Self::Health, Self::Crime];
    pub const STRESSORS: [Self; 5] = [
        Self::Underfunding,
        Self::ThinStocks,
        Self::SoleSupplier,
        Self::SplitAuthority,
        Self::Inequality,
    ];
    pub(crate) const TOWN_GAUGES: usize = Self::Spin as usize + 1;

    /// The word for this figure in data.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What a player reads: the variant's `message`, or else its name.
    pub fn label(self) -> &'static str {
        self.get_message().unwrap_or(self.name())
    }

    /// Whether the town is better off with more of it.
    pub fn is_good(self) -> bool {
        use Figure::*;
        !(matches!(self, Pressure | Crime | Spin) || Self::STRESSORS.contains(&self))
    }

    pub(crate) fn named(name: &str) -> Result<Self, String> {
        Self::among(.., "figure", name)
    }

    pub(crate) fn among(
        range: impl std::ops::RangeBounds<Self>,
        what: &str,
        name: &str,
    ) -> Result<Self, String> {
        let options = Self::VARIANTS.iter().filter(|figure| range.contains(figure));
        choose(what, name, options.map(|figure| (figure.name(), *figure)))
    }

    /// The figure's index in [`Self::STRESSORS`], if it is a stressor.
    pub(crate) fn stressor_index(self) -> Option<usize> {
        Self::STRESSORS.iter().position(|it| *it == self)
    }
}

/// A figure as data names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct NamedFigure(pub(crate) Figure);

/// One of the town's own gauges, as data names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct TownGauge(pub(crate) Figure);

/// One of the five stressors, as data names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Stressor(pub(crate) Figure);

impl TryFrom<String> for NamedFigure {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Figure::named(&name).map(Self)
    }
}

impl TryFrom<String> for TownGauge {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Figure::among(..=Figure::Spin, "gauge of the town", &name).map(Self)
    }
}

impl TryFrom<String> for Stressor {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Figure::among(Figure::Underfunding..=Figure::Inequality, "stressor", &name).map(Self)
    }
}
