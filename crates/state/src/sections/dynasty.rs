//! What the player has chosen for the families that they play.

use std::collections::BTreeMap;

use kinstead_careers::Outfit;
use kinstead_foundation::{BusinessId, Cents, Key, PersonId, Seq};
use kinstead_records::Persist;

#[derive(Clone, Debug, Default, Persist)]
pub struct Dynasty {
    pub clothes: BTreeMap<PersonId, Clothes>,
    /// Oldest first.
    pub attempts: Vec<Attempt>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Persist)]
pub struct Clothes {
    pub outfit: Outfit,
    /// Its place in [`Clothes::COLOURS`].
    pub colour: u8,
}

/// A challenge that a line has taken up. The line is its founder and their descendants.
#[derive(Clone, Debug, Persist)]
pub struct Attempt {
    pub challenge: Key,
    pub founder: PersonId,
    pub began: Seq,
    /// What the founder's household had then.
    pub savings: Cents,
    /// Who has achieved the challenge's feat, and in which business if it is to own one.
    pub achievers: Vec<(PersonId, Option<BusinessId>)>,
    /// The entry that says that it was won or lost.
    pub ended: Option<Seq>,
}

impl Clothes {
    pub const COLOURS: [&str; 9] =
        ["red", "blue", "yellow", "green", "purple", "peach", "navy", "teal", "wine"];
    /// The outfits that can be chosen. The others go with jobs.
    pub const OUTFITS: [(&str, Outfit); 4] = [
        ("casual", Outfit::Casual),
        ("dress", Outfit::Dress),
        ("suit", Outfit::Suit),
        ("overalls", Outfit::Overalls),
    ];
}
