//! The sorts of trade and of building that a blueprint chooses from.

use serde::Deserialize;

/// The heading that a trade is listed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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
pub enum Ground {
    Town,
    Industrial,
    Rural,
}

impl Sector {
    pub const ALL: [Self; 13] = [
        Self::Groceries,
        Self::Dining,
        Self::Retail,
        Self::Services,
        Self::Healthcare,
        Self::Education,
        Self::Leisure,
        Self::Hospitality,
        Self::Construction,
        Self::Civic,
        Self::Utilities,
        Self::Farming,
        Self::Industry,
    ];
}

impl Premises {
    pub const ALL: [Self; 22] = {
        use Premises::*;
        [
            Shop, Store, Cafe, Inn, Office, Hall, Clinic, School, Park, Cemetery, Yard, Workshop,
            Mill, Warehouse, Farm, Glasshouse, Waterworks, Substation, Relay, Depot, Police,
            Firehouse,
        ]
    };

    pub fn ground(self) -> Ground {
        use Premises::*;
        match self {
            Shop | Store | Cafe | Inn | Office | Hall | Clinic | School | Park | Cemetery
            | Waterworks | Substation | Relay | Police | Firehouse => Ground::Town,
            Depot | Yard | Workshop | Mill | Warehouse => Ground::Industrial,
            Farm | Glasshouse => Ground::Rural,
        }
    }
}
