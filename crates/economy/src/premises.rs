//! The sorts of trade and of building that a blueprint chooses from.

use serde::Deserialize;
use strum::{EnumCount, VariantArray};

/// The heading that a trade is listed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumCount, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Sector {
    Groceries,
    Dining,
    Retail,
    Services,
    Healthcare,
    Education,
    Leisure,
    Hospitality,
    Construction,
    Civic,
    Utilities,
    Farming,
    Industry,
}

/// The sort of building that a trade needs, which decides how it looks and where it is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumCount, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Premises {
    Shop,
    Store,
    Cafe,
    Inn,
    Office,
    Hall,
    Clinic,
    School,
    Park,
    Cemetery,
    Yard,
    Workshop,
    Mill,
    Warehouse,
    Farm,
    Glasshouse,
    Waterworks,
    Substation,
    Relay,
    Depot,
    Police,
    Firehouse,
}

/// Where a lot lies. A vacant one is let only to a trade that belongs on the same ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LotKind {
    Town,
    Industrial,
    Rural,
}

impl Sector {
    pub const ALL: [Self; Self::COUNT] =
        *Self::VARIANTS.as_array().expect("the count is of the variants");
}

impl Premises {
    pub const ALL: [Self; Self::COUNT] =
        *Self::VARIANTS.as_array().expect("the count is of the variants");

    pub fn ground(self) -> LotKind {
        use Premises::*;
        match self {
            Shop | Store | Cafe | Inn | Office | Hall | Clinic | School | Park | Cemetery
            | Waterworks | Substation | Relay | Police | Firehouse => LotKind::Town,
            Depot | Yard | Workshop | Mill | Warehouse => LotKind::Industrial,
            Farm | Glasshouse => LotKind::Rural,
        }
    }
}
