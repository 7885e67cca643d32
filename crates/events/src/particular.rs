//! What the words of a reason can draw from the log and the family graph.

use strum::{VariantArray, VariantNames};

/// A gap that is filled from the record of an entry's subject, as it stood before that entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Particular {
    /// The time since the entry's earliest cause.
    Span,
    /// The same, if it is a month or more.
    Wait,
    /// The time since its latest context.
    Since,
    /// "friend", "sweetheart" or a word for foster kin.
    Tie,
    /// What its second person is to its subject.
    Kin,
    /// How long its two people had been friends, if it is a year or more.
    Friendship,
    /// How long they had been a couple.
    Together,
    /// "married until 2031", if they had been a couple before.
    Parted,
    /// How they are alike, as in "both calm".
    Shared,
    /// How they differ, as in "Ana was far more daring".
    Contrast,
    /// Someone who is in its earliest cause, and not in it.
    Third,
    /// Whichever of its two people had lived at its place, if only one had.
    Host,
    /// The jobs that its subject had been refused since its earliest cause.
    Refusals,
    /// "four years as a constable".
    Experience,
    /// The time with their employer.
    Service,
    /// "a baker at Lima's Bakery".
    Post,
    /// A month's wage in that post.
    Pay,
    /// A month's wage in the post that the entry is about.
    Offer,
    /// "a baker at Lima's Bakery", an earlier post than their last that was in the same line of work.
    Former,
    /// The same for their last post, whether or not they still held it.
    LastPost,
    /// "March 2031, when she lost her job", for someone out of work.
    Idle,
    /// "her mother Ana", the last whom they had mourned.
    Loss,
    /// The last whom they had fallen out with, and not made it up.
    Enemy,
    /// "two children".
    Children,
    /// "four", the children that they always wished for.
    Wished,
    /// "two positions", if it came of a business's cutting some.
    Cuts,
    /// "you", or the name of the mayor whose act a voter has in mind, and the same as "your".
    Mayor,
    Mayors,
}

impl Particular {
    pub const VARIANT_NAMES: &[&str] = <Self as VariantNames>::VARIANTS;
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
}
