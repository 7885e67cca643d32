//! What the taxi charges and is charged, from `data/taxi.yaml`.

use kinstead_foundation::data::{Count, DataError, DataFiles, Dollars, Number, Share};
use kinstead_foundation::{Cents, Curve, Key, Span};
use serde::Deserialize;

use crate::SignRules;

/// The data file explains each figure.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TaxiRules {
    hails: HailRules,
    fares: FareRules,
    pub fine_a_star: Dollars,
    pub signs: SignRules,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct HailRules {
    most_at_once: Count<1, 20>,
    minutes_to_walk_on: Count<1, 120>,
    within_tiles: u32,
    shortest_ride: u32,
    longest_ride: u32,
    minutes_of_patience: Number<2, 120>,
    chance_of_a_sponsor: Share,
}

/// Someone who is setting out, and might take the taxi instead.
#[derive(Clone, Copy, Debug)]
pub struct Traveller {
    /// The tiles of road to where the traveller is going.
    pub ride: u32,
    /// The tiles in a straight line from the traveller to the taxi.
    pub from_the_taxi: u32,
    /// The savings of the traveller's household.
    pub savings: Cents,
    /// The time until the traveller would have got there on their own.
    pub time_in_hand: Span,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct FareRules {
    to_get_in: Dollars,
    a_tile: Dollars,
    minutes_allowed: Number<1, 30>,
    minutes_a_tile: Number<0, 2>,
    minutes_of_grace: Number<0, 30>,
    tip: Curve,
}

/// What is agreed when someone gets in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TaxiHire {
    pub fare: Cents,
    /// The minutes after getting in by which the passenger wants to be there.
    pub minutes_allowed: f32,
    /// The minutes after getting in at which the passenger gives up.
    pub minutes_until_giving_up: f32,
}

/// What a passenger has been put through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RideIncidents {
    pub crashes: u32,
    pub saw_someone_hit: bool,
}

impl TaxiRules {
    /// How many people can be hailing the taxi at one time.
    pub fn most_hails(&self) -> usize {
        self.hails.most_at_once.0
    }

    /// How long a passenger who gives up takes to walk the rest of the way.
    pub fn time_to_walk_on(&self) -> Span {
        Span(self.hails.minutes_to_walk_on.0 as i64)
    }

    pub fn load(files: &DataFiles) -> Result<Self, DataError> {
        files.parse("taxi.yaml")
    }

    /// The terms on which someone hails the taxi, if they do, and how long they wait for it.
    pub fn hail(&self, traveller: Traveller) -> Option<(TaxiHire, Span)> {
        let hails = &self.hails;
        let hire = self.hire(traveller.ride);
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

    /// Agrees the fare and the time for a ride of this many `tiles`.
    fn hire(&self, tiles: u32) -> TaxiHire {
        let fares = &self.fares;
        let allowed = fares.minutes_allowed.0 + fares.minutes_a_tile.0 * tiles as f32;
        TaxiHire {
            fare: to_the_dollar(fares.to_get_in.0 + fares.a_tile.0 * tiles.into()),
            minutes_allowed: allowed,
            minutes_until_giving_up: allowed + fares.minutes_of_grace.0,
        }
    }

    /// Returns the tip after a ride of this many `minutes`. Nobody tips who is late, or who saw
    /// someone hit.
    pub fn tip(&self, hire: TaxiHire, minutes: f32, frights: RideIncidents) -> Cents {
        let left = 1.0 - minutes / hire.minutes_allowed;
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
