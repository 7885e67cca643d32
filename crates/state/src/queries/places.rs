//! What places are called, and whether an entry happened in town.

use kinstead_events::{Entry, FarPlace, Place};
use kinstead_foundation::{BuildingId, PersonId, Seq};

use crate::State;

impl State {
    /// The first log entry after those that set the town up.
    pub fn play_began(&self) -> Seq {
        self.info.play_began
    }

    /// Whether an entry is about the town, or about someone during their latest stay in it.
    pub fn happened_in_town(&self, entry: &Entry) -> bool {
        let Some(subject) = entry.subject() else {
            return !matches!(entry.place, Some(Place::Far(_)));
        };
        let Some(stay) = self.households.stay(subject) else { return false };
        if stay.arrived < entry.minute {
            return stay.left.is_none_or(|left| entry.minute <= left);
        }
        // Only the latest stay is kept, so any before it are read from the log.
        let kinds = &self.content.kinds;
        let is_coming_or_going = |it: &&Entry| {
            let is_own_birth = it.kind == kinds.born && it.subject() == Some(subject);
            (is_own_birth || it.kind == kinds.arrived || it.kind == kinds.left_town)
                && !matches!(it.place, None | Some(Place::Far(_)))
        };
        let latest_first = self.log.of(subject).iter().rev().map(|seq| &self.log[*seq]);
        let last_move = latest_first.skip_while(|it| *it != entry).find(is_coming_or_going);
        last_move.is_some_and(|it| it.kind != kinds.left_town || it.minute == entry.minute)
    }

    /// The far town that a place is, or is in or near.
    pub fn far_town(&self, place: Place) -> Option<Place> {
        let Place::Far(index) = place else { return None };
        Some(match self.log.far_place(index) {
            FarPlace::Town(_) => place,
            FarPlace::Within(town, _) | FarPlace::Near(town) => Place::Far(*town),
        })
    }

    pub fn place_name(&self, place: Place) -> String {
        match place {
            Place::Town => self.name().to_owned(),
            Place::Building(building) => self.address(building),
            Place::Business(business) => self.businesses[business].name.clone(),
            Place::District(district) => self.civic.districts()[district].name.clone(),
            Place::OutOfTown => "a workplace out of town".to_owned(),
            Place::Far(index) => match self.log.far_place(index) {
                FarPlace::Town(name) | FarPlace::Within(_, name) => name.clone(),
                FarPlace::Near(town) => {
                    format!("a firm near {}", self.place_name(Place::Far(*town)))
                }
            },
        }
    }

    /// Where a resident lives: their home or, with none, the town.
    pub fn home_place(&self, person: PersonId) -> Option<Place> {
        Some(self.households.of(person)?.home.map_or(Place::Town, Place::Building))
    }

    /// "14 Alder Lane", or what the player calls the building.
    pub fn address(&self, building: BuildingId) -> String {
        let usual = || format!("{} {}", self.map[building].number(), self.street_name(building));
        self.name_overrides.buildings.get(&building).cloned().unwrap_or_else(usual)
    }

    pub fn street_name(&self, building: BuildingId) -> String {
        let building = &self.map[building];
        let usual = || self.content.town.street(self.seed(), building).join(" ");
        self.name_overrides.streets.get(&building.street()).cloned().unwrap_or_else(usual)
    }
}
