//! One measured figure, and the verdict on it.

use std::fmt;
use std::ops::RangeInclusive;

#[derive(Clone, Debug)]
pub(super) struct Figure {
    name: String,
    pub(super) value: f64,
    band: RangeInclusive<f64>,
    kind: Kind,
    /// Half the width of the 95% interval. It is NaN, which fails, until it has been worked out.
    pub(super) margin: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Estimate,
    Effect { no_effect: f64 },
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Passes,
    OutsideBand,
    IntervalTooWide,
    MayBeNoEffect,
}

impl Figure {
    /// A rate or a mean, whose interval must be narrower than its band.
    pub(super) fn estimate(name: &str, value: f64, band: RangeInclusive<f64>) -> Self {
        Self { name: name.into(), value, band, kind: Kind::Estimate, margin: f64::NAN }
    }

    /// An estimate of a difference or a ratio, whose interval must also exclude `no_effect`.
    pub(super) fn effect(
        name: &str,
        value: f64,
        band: RangeInclusive<f64>,
        no_effect: f64,
    ) -> Self {
        Self { kind: Kind::Effect { no_effect }, ..Self::estimate(name, value, band) }
    }

    /// A count, or the worst of the towns. It estimates nothing, so it has no interval.
    pub(super) fn exact(name: &str, value: f64, band: RangeInclusive<f64>) -> Self {
        Self { kind: Kind::Exact, ..Self::estimate(name, value, band) }
    }

    pub(super) fn verdict(&self) -> Verdict {
        let is_narrow = 2.0 * self.margin < self.band.end() - self.band.start();
        match self.kind {
            _ if !self.band.contains(&self.value) => Verdict::OutsideBand,
            Kind::Exact => Verdict::Passes,
            _ if !is_narrow => Verdict::IntervalTooWide,
            Kind::Effect { no_effect } if (self.value - no_effect).abs() <= self.margin => {
                Verdict::MayBeNoEffect
            }
            Kind::Estimate | Kind::Effect { .. } => Verdict::Passes,
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, value, band, kind, margin } = self;
        let margin = if *kind == Kind::Exact { String::new() } else { format!("± {margin:.2}") };
        let upper_limit =
            if band.end().is_finite() { format!("to {}", band.end()) } else { "or more".into() };
        let verdict = match self.verdict() {
            Verdict::Passes => "ok",
            Verdict::OutsideBand => "OUTSIDE",
            Verdict::IntervalTooWide => "TOO UNCERTAIN",
            Verdict::MayBeNoEffect => "MAY BE NO EFFECT",
        };
        let lower_limit = band.start();
        write!(formatter, "{name:<56}{value:>10.2} {margin:<8} ")?;
        write!(formatter, "{lower_limit:>4} {upper_limit:<8} {verdict}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(figure: Figure, margin: f64) -> Verdict {
        Figure { margin, ..figure }.verdict()
    }

    #[test]
    fn an_estimate_must_be_in_its_band_with_an_interval_narrower_than_the_band() {
        let survival = |value| Figure::estimate("", value, 35.0..=70.0);
        assert_eq!(verdict(survival(35.6), 17.0), Verdict::Passes);
        assert_eq!(verdict(survival(34.9), 5.0), Verdict::OutsideBand);
        assert_eq!(verdict(survival(50.0), 17.5), Verdict::IntervalTooWide);
    }

    #[test]
    fn an_effects_interval_must_exclude_no_effect() {
        let ratio = || Figure::effect("", 1.5, 1.2..=3.0, 1.0);
        assert_eq!(verdict(ratio(), 0.4), Verdict::Passes);
        assert_eq!(verdict(ratio(), 0.5), Verdict::MayBeNoEffect);
    }

    #[test]
    fn a_figure_or_an_interval_that_could_not_be_measured_fails() {
        let at_least_one = |value| Figure::estimate("", value, 1.0..=f64::INFINITY);
        assert_eq!(verdict(at_least_one(f64::NAN), 0.0), Verdict::OutsideBand);
        assert_eq!(verdict(at_least_one(2.0), f64::NAN), Verdict::IntervalTooWide);
    }

    #[test]
    fn an_exact_figure_is_judged_by_its_band_alone() {
        assert_eq!(Figure::exact("", 0.0, 0.0..=0.0).verdict(), Verdict::Passes);
        assert_eq!(Figure::exact("", 1.0, 0.0..=0.0).verdict(), Verdict::OutsideBand);
    }
}
