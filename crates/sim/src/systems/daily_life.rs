//! What everyone does all day, and how it keeps up with the rest of the town.

pub(crate) mod belongings;
pub(crate) mod gatherings;
pub(crate) mod orders;
pub(crate) mod profiles;
pub(crate) mod shops;
pub(crate) mod taxi;
pub(crate) mod turns;
pub(crate) mod venues;
