//! What the taxi charges and is charged, from `data/taxi.yaml`.

use kinstead_foundation::data::{DataError, DataFiles, Dollars, Number, Share};
use kinstead_foundation::{Cents, Curve, Key, Span};
use serde::Deserialize;

use crate::SignTerms;

/// The data file explains each figure.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tariff {
    hails: Hails,
    fares: Fares,
    pub fine_a_star: Dollars,
    pub signs: SignTerms,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Hails {
    within_tiles: u32,
    shortest_ride: u32,
    longest_ride: u32,
    minutes_of_patience: Number<2, 120>,
    chance_of_a_sponsor: Share,
}

/// Someone who is setting out, and might take the taxi instead.
#[derive(Clone, Copy, Debug)]
pub struct Traveller {
    /// In tiles: of road to where they are going, and straight to the taxi.
    pub ride: u32,
    pub from_the_taxi: u32,
    /// Their household's.
    pub savings: Cents,
    /// Until they would have got there on their own.
    pub time_in_hand: Span,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fares {
    to_get_in: Dollars,
    a_tile: Dollars,
    minutes_allowed: Number<1, 30>,
    minutes_a_tile: Number<0, 2>,
    minutes_of_grace: Number<0, 30>,
    tip: Curve,
}

/// What is agreed when someone gets in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hire {
    pub fare: Cents,
    /// In minutes from then: when they want to be there, and when they give up.
    pub allowed: f32,
    pub borne: f32,
}

/// What a passenger has been put through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frights {
    pub crashes: u32,
    pub saw_someone_hit: bool,
}

impl Tariff {
    pub fn load(files: &DataFiles) -> Result<Self, DataError> {
        files.parse("taxi.yaml")
    }

    /// The terms on which someone hails the taxi, if they do, and how long they wait for it.
    pub fn hail(&self, traveller: Traveller) -> Option<(Hire, Span)> {
        let (hails, hire) = (&self.hails, self.hire(traveller.ride));
        let patience = Span(hails.minutes_of_patience.0 as i64);
        let waits = traveller.time_in_hand.min(patience);
        let hails = (hails.shortest_ride..=hails.longest_ride).contains(&traveller.ride)
            && traveller.from_the_taxi <= hails.within_tiles
            && traveller.savings >= hire.fare
            && waits * 2 >= patience;
        hails.then_some((hire, waits))
    }

    /// Whether a sponsor with a fare to spare backs one.
    pub fn is_sponsored(&self, is_bound_for_them: bool, chance: Key) -> bool {
        is_bound_for_them || chance.fraction() < self.hails.chance_of_a_sponsor.0
    }

    /// For a ride of so many tiles.
    fn hire(&self, tiles: u32) -> Hire {
        let fares = &self.fares;
        let allowed = fares.minutes_allowed.0 + fares.minutes_a_tile.0 * tiles as f32;
        Hire {
            fare: to_the_dollar(fares.to_get_in.0 + fares.a_tile.0 * tiles.into()),
            allowed,
            borne: allowed + fares.minutes_of_grace.0,
        }
    }

    /// After a ride of so many minutes. Nobody tips who is late, or who saw someone hit.
    pub fn tip(&self, hire: Hire, minutes: f32, frights: Frights) -> Cents {
        let left = 1.0 - minutes / hire.allowed;
        if left < 0.0 || frights.saw_someone_hit {
            return Cents::ZERO;
        }
        let whole = hire.fare.scaled(self.fares.tip.at(left));
        to_the_dollar(whole.share(1, 1 << frights.crashes.min(20)))
    }
}

/// Sums are shown without their cents, and a shift's takings should be seen to add up.
fn to_the_dollar(sum: Cents) -> Cents {
    Cents::about(sum.as_dollars().round())
}
