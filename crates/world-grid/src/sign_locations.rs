//! Where signs would be seen most.

use std::cmp::Reverse;

use kinstead_foundation::BuildingId;

use crate::{Building, BuildingUse, Cover, Map};

/// What kind of place is wanted for a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignLocation {
    /// Places nearest to the square, or with no square to the middle of the map.
    Central,
    /// Places by the busiest roads, well apart from each other.
    Roadside,
    /// Workplaces by the busiest roads.
    Shopfront,
}

impl Map {
    /// The best so many buildings, but for those that are `taken` and any too near to them.
    pub fn sign_locations(
        &self,
        pitch: SignLocation,
        count: usize,
        taken: &[BuildingId],
    ) -> Vec<BuildingId> {
        let square = self.tiles().find(|it| self.cover(*it) == Cover::Square);
        let middle = square.unwrap_or(self.middle());
        let suits = |it: &Building| match it.used_as {
            _ if it.demolished.is_some() || self.axis(it.doorstep()).is_none() => false,
            BuildingUse::Home(_) => pitch != SignLocation::Shopfront,
            BuildingUse::Workplace(_) => true,
            BuildingUse::Amenity(_) => false,
        };
        let mut ranked = Vec::from_iter(self.buildings().iter().filter(|(_, it)| suits(it)));
        ranked.sort_by_key(|(_, it)| {
            let load = if pitch == SignLocation::Central { 0 } else { self.load(it.doorstep()) };
            (Reverse(load), it.tile.steps_to(middle), it.tile)
        });

        let apart = match pitch {
            SignLocation::Central => 2,
            SignLocation::Roadside => 4,
            SignLocation::Shopfront => 1,
        };
        let mut chosen = Vec::new();
        for (id, building) in ranked {
            let is_far = |other: &BuildingId| self[*other].tile.steps_to(building.tile) >= apart;
            if chosen.len() < count && taken.iter().chain(&chosen).all(is_far) {
                chosen.push(id);
            }
        }
        chosen
    }
}
