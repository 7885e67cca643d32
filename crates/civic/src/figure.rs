//! The closed set of numbers that data can test or move.

use kinstead_foundation::data::choose;
use kinstead_records::Persist;
use serde::Deserialize;

/// Saves hold these by position, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Persist)]
pub enum Figure {
    // The town's gauges, from 0 to 100.
    Trust,
    Pressure,
    Stability,
    Legitimacy,
    Health,
    Crime,
    Underfunding,
    ThinStocks,
    SoleSupplier,
    SplitAuthority,
    Inequality,
    Spin,

    // A district's gauges, likewise.
    LocalTrust,
    /// The local trust of some other district.
    TrustElsewhere,
    Infrastructure,

    /// The treasury, in dollars.
    Budget,
    Residents,
    /// From 1 for January.
    Month,
    /// Since a known incident was last open.
    QuietDays,
    /// How many incidents are neglected.
    Neglected,
    /// The percentage of districts in which over half of the buildings are known to be down.
    DistrictsDown,
    /// These three are percentages of residents.
    PoliceCover,
    CareCover,
    WaterCover,
    DaysInOffice,
    DaysLeft,

    /// Of a district, from 0 to 100.
    Wealth,
    /// In residents to the built hectare.
    Density,

    /// How many times the fault has come back.
    Relapses,
    /// How many people an incident has reached.
    Reached,
    /// How many times over the treasury could pay for a remedy.
    TimesThePrice,
}

/// Each figure's name in data, and what a player reads.
const NAMED: [(Figure, &str, &str); 31] = [
    (Figure::Trust, "trust", "trust"),
    (Figure::Pressure, "pressure", "regulatory pressure"),
    (Figure::Stability, "stability", "stability"),
    (Figure::Legitimacy, "legitimacy", "legitimacy"),
    (Figure::Health, "health", "health"),
    (Figure::Crime, "crime", "crime"),
    (Figure::Underfunding, "underfunding", "underfunding"),
    (Figure::ThinStocks, "thin_stocks", "thin stocks"),
    (Figure::SoleSupplier, "sole_supplier", "sole suppliers"),
    (Figure::SplitAuthority, "split_authority", "split authority"),
    (Figure::Inequality, "inequality", "inequality"),
    (Figure::Spin, "spin", "spin"),
    (Figure::LocalTrust, "local_trust", "local trust"),
    (Figure::TrustElsewhere, "trust_elsewhere", "trust in another district"),
    (Figure::Infrastructure, "infrastructure", "infrastructure"),
    (Figure::Budget, "budget", "the treasury"),
    (Figure::Residents, "residents", "the number of residents"),
    (Figure::Month, "month", "the time of year"),
    (Figure::QuietDays, "quiet_days", "quiet days"),
    (Figure::Neglected, "neglected", "neglected incidents"),
    (Figure::DistrictsDown, "districts_down", "districts down, in per cent"),
    (Figure::PoliceCover, "police_cover", "police cover"),
    (Figure::CareCover, "care_cover", "medical cover"),
    (Figure::WaterCover, "water_cover", "mains water"),
    (Figure::DaysInOffice, "days_in_office", "days in office"),
    (Figure::DaysLeft, "days_left", "days left"),
    (Figure::Wealth, "wealth", "wealth"),
    (Figure::Density, "density", "density"),
    (Figure::Relapses, "relapses", "times it has come back"),
    (Figure::Reached, "reached", "people reached"),
    (Figure::TimesThePrice, "times_the_price", "the treasury over the price"),
];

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

    pub fn name(self) -> &'static str {
        NAMED[self as usize].1
    }

    pub fn label(self) -> &'static str {
        NAMED[self as usize].2
    }

    /// Whether the town is better off with more of it.
    pub fn is_good(self) -> bool {
        use Figure::*;
        !(matches!(self, Pressure | Crime | Spin) || Self::STRESSORS.contains(&self))
    }

    pub(crate) fn named(name: &str) -> Result<Self, String> {
        Self::among(..=Self::TimesThePrice, "figure", name)
    }

    pub(crate) fn among(
        range: impl std::ops::RangeBounds<Self>,
        what: &str,
        name: &str,
    ) -> Result<Self, String> {
        let options = NAMED.iter().filter(|(figure, ..)| range.contains(figure));
        choose(what, name, options.map(|(figure, name, _)| (*name, *figure)))
    }

    /// Its place among the five, if it is a stressor.
    pub(crate) fn as_stressor(self) -> Option<usize> {
        Self::STRESSORS.iter().position(|it| *it == self)
    }
}

/// A figure as data names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Named(pub(crate) Figure);

/// One of the town's own gauges, likewise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct TownGauge(pub(crate) Figure);

/// One of the five stressors, likewise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Stressor(pub(crate) Figure);

impl TryFrom<String> for Named {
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
