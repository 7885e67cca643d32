//! What is fixed about a person from birth, and when they died.

use kinstead_foundation::{Key, Minute, PersonId, Span};
use kinstead_records::Persist;

use crate::{Looks, Name, Traits};

/// The age from which someone may court, work and keep a home.
pub(crate) const ADULT_AGE: i32 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Sex {
    Female,
    Male,
}

/// Whom someone may fall in love with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Attraction {
    OtherSex,
    SameSex,
    Either,
}

/// One node of the family graph.
#[derive(Clone, Debug, PartialEq, Persist)]
pub struct Person {
    /// The key is derived from the mother's key and the birth order, so that it is the same in
    /// every branch of a town.
    pub key: Key,
    pub name: Name,
    pub sex: Sex,
    pub born: Minute,
    pub died: Option<Minute>,
    /// The person's mother. Only founders have no known parents.
    pub mother: Option<PersonId>,
    pub father: Option<PersonId>,
    pub attraction: Attraction,
    pub children_wished: u8,
    pub looks: Looks,
    pub traits: Traits,
}

impl Sex {
    /// Whichever of two words fits.
    pub fn choose<T>(self, female: T, male: T) -> T {
        match self {
            Self::Female => female,
            Self::Male => male,
        }
    }
}

impl Person {
    pub fn is_alive(&self) -> bool {
        self.died.is_none()
    }

    /// Whole years lived by `now`, or by death if that came first.
    pub fn age(&self, now: Minute) -> i32 {
        (self.died.map_or(now, |died| died.min(now)) - self.born).whole_years()
    }

    pub fn is_adult(&self, now: Minute) -> bool {
        self.age(now) >= ADULT_AGE
    }

    pub fn comes_of_age(&self) -> Minute {
        self.born + Span::YEAR * ADULT_AGE.into()
    }

    pub fn parents(&self) -> impl Iterator<Item = PersonId> + use<> {
        self.mother.into_iter().chain(self.father)
    }

    pub(crate) fn is_drawn_to(&self, other: &Self) -> bool {
        match self.attraction {
            Attraction::OtherSex => self.sex != other.sex,
            Attraction::SameSex => self.sex == other.sex,
            Attraction::Either => true,
        }
    }
}
