//! What a place of some size is called.

use kinstead_records::Persist;
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Persist,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Title {
    #[default]
    #[strum(to_string = "open country")]
    OpenCountry,
    Hamlet,
    Village,
    Town,
    City,
    Metropolis,
}

impl Title {
    /// The title for so many residents. `from` is the headcount at which each title after the first
    /// begins.
    pub fn of(residents: usize, from: [usize; 5]) -> Self {
        Self::VARIANTS[from.into_iter().filter(|least| residents >= *least).count()]
    }

    /// A title is kept until the place is a tenth too small for it, or each birth and death at the
    /// threshold would change it.
    pub(crate) fn revised(self, residents: usize, from: [usize; 5]) -> Self {
        Self::of(residents + residents / 9, from).min(self).max(Self::of(residents, from))
    }

    pub fn label(self) -> &'static str {
        self.into()
    }
}

#[cfg(test)]
mod tests {
    use super::Title::{Town, Village};

    #[test]
    fn a_title_is_won_at_its_threshold_and_lost_a_tenth_below_it() {
        let from = [1, 100, 1000, 10_000, 50_000];
        assert_eq!([999, 1000].map(|it| Village.revised(it, from)), [Village, Town]);
        assert_eq!([899, 900].map(|it| Town.revised(it, from)), [Village, Town]);
    }
}
