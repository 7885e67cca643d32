//! Where households live, and what they pay.

pub(crate) mod arrears;
pub(crate) mod bills;
pub(crate) mod furnishing;
pub(crate) mod homelessness;
pub(crate) mod moves;
pub(crate) mod remodelling;
pub(crate) mod sales;
pub(crate) mod vacancies;
pub(crate) mod valuations;
