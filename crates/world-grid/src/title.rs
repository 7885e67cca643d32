//! What a place of some size is called.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Title {
    #[default]
    OpenCountry,
    Hamlet,
    Village,
    Town,
    City,
    Metropolis,
}

impl Title {
    const ALL: [Self; 6] =
        [Self::OpenCountry, Self::Hamlet, Self::Village, Self::Town, Self::City, Self::Metropolis];

    /// `from` is the headcount at which each title after the first begins.
    pub(crate) fn of(residents: usize, from: [usize; 5]) -> Self {
        Self::ALL[from.into_iter().filter(|least| residents >= *least).count()]
    }

    pub fn label(self) -> &'static str {
        ["open country", "hamlet", "village", "town", "city", "metropolis"][self as usize]
    }
}
