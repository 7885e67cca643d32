//! The sides of a home that someone can weigh.

/// One side of a dwelling, as it would be for one family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HomeTerm {
    /// Its rent, or its instalment and upkeep, in per cent of their income.
    CostShare,
    /// How far that is above what they pay now, in per cent of their income.
    Dearer,
    /// How much more floor it has than their present home, in per cent.
    MoreRoom,
    /// How much more its street is sought after, in per cent.
    BetterStreet,
    /// How many tiles of road nearer it is to their work.
    Nearer,
    /// It is 1 if it is a house with a garden, and theirs is not.
    Garden,
    /// It is 1 if they live in it already.
    Present,
    /// The per cent of its price that they could put down.
    Deposit,
    /// It is 1 if they inherited it.
    Inherited,
    /// It is 1 if nobody lives in it.
    Empty,
}

impl HomeTerm {
    pub const NAMES: [(&str, Self); 10] = [
        ("cost_share", Self::CostShare),
        ("dearer", Self::Dearer),
        ("more_room", Self::MoreRoom),
        ("better_street", Self::BetterStreet),
        ("nearer", Self::Nearer),
        ("garden", Self::Garden),
        ("present", Self::Present),
        ("deposit", Self::Deposit),
        ("inherited", Self::Inherited),
        ("empty", Self::Empty),
    ];
}
