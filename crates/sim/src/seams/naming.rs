//! The names that the player gives to people and places. They change nobody's fate.

use std::collections::BTreeMap;

use kinstead_events::{Entry, Origin, Place};
use kinstead_foundation::{BuildingId, BusinessId, DistrictId, PersonId, Seq};
use kinstead_records::Persist;
use kinstead_world_grid::Tile;

use crate::{Command, Refusal, Who, World};

/// Something that the player can rename.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub enum Nameable {
    /// Of anyone, living or dead.
    GivenName(Who),
    FamilyName(Who),
    Town,
    /// The business on a tile, or else the building.
    Place(Tile),
    /// The street that the building on a tile stands in.
    Street(Tile),
    /// The district that a tile lies in.
    District(Tile),
}

/// A [`Nameable`], once found.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Bearer {
    GivenName(PersonId),
    FamilyName(PersonId),
    Town,
    Business(BusinessId),
    Building(BuildingId),
    Street(BuildingId),
    District(DistrictId),
}

/// The names that stand in for those which follow from position.
#[derive(Clone, Debug, Default, Persist)]
pub(crate) struct Signposts {
    buildings: BTreeMap<BuildingId, String>,
    streets: BTreeMap<u16, String>,
}

/// With single spaces.
pub(super) fn on_one_line(text: &str) -> String {
    let is_blank = |c| matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}');
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || is_blank(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

impl World {
    /// "14 Alder Lane", or what the player calls the building.
    pub fn address(&self, building: BuildingId) -> String {
        let usual = || format!("{} {}", self.map[building].number(), self.street_name(building));
        self.town.signposts.buildings.get(&building).cloned().unwrap_or_else(usual)
    }

    pub fn street_name(&self, building: BuildingId) -> String {
        let building = &self.map[building];
        let usual = || self.content.town.street(self.seed(), building).join(" ");
        self.town.signposts.streets.get(&building.street()).cloned().unwrap_or_else(usual)
    }

    /// Finds what is to be renamed, and puts the name on one line.
    pub(crate) fn check_name(
        &self,
        what: &Nameable,
        name: &str,
    ) -> Result<(Bearer, String), Refusal> {
        let name = on_one_line(name);
        if !(1..=Command::LONGEST_NAME).contains(&name.chars().count()) {
            return Err(Refusal::BadName);
        }
        let nothing = || Refusal::Unknown("there is no building there".into());
        let building = |at: &Tile| self.map.building_at(*at).ok_or_else(nothing);
        let bearer = match what {
            Nameable::GivenName(who) => Bearer::GivenName(self.find_anyone(who)?),
            Nameable::FamilyName(who) => Bearer::FamilyName(self.find_anyone(who)?),
            Nameable::Town => Bearer::Town,
            Nameable::Place(at) => {
                let building = building(at)?;
                self.open_in(building).map_or(Bearer::Building(building), Bearer::Business)
            }
            Nameable::Street(at) => Bearer::Street(building(at)?),
            Nameable::District(at) if !self.map.contains(*at) => {
                return Err(Refusal::Unknown("that tile is off the map".into()));
            }
            Nameable::District(at) => {
                let none = || Refusal::Unknown("the town has no districts yet".into());
                Bearer::District(self.civic.district_at(super::spot_of(*at)).ok_or_else(none)?)
            }
        };
        Ok((bearer, name))
    }

    pub(crate) fn rename(&mut self, bearer: Bearer, name: String) -> Seq {
        let (now, kinds, signposts) = (self.now(), self.content.kinds, &mut self.town.signposts);
        let of_person = |person| Entry::new(now, kinds.renamed_person, &[person]);
        let of_place = |place| Entry::new(now, kinds.renamed_place, &[]).at(place);
        let entry = match bearer {
            Bearer::GivenName(person) => {
                self.people.name_mut(person).given = name.into();
                of_person(person)
            }
            Bearer::FamilyName(person) => {
                self.people.name_mut(person).family = name.into();
                of_person(person)
            }
            Bearer::Town => {
                self.town.name = name;
                of_place(Place::Town)
            }
            Bearer::Business(business) => {
                self.businesses[business].name = name;
                of_place(Place::Business(business))
            }
            Bearer::District(district) => {
                self.civic.rename(district, name);
                of_place(Place::District(district))
            }
            Bearer::Building(building) => {
                signposts.buildings.insert(building, name);
                of_place(Place::Building(building))
            }
            Bearer::Street(building) => {
                signposts.streets.insert(self.map[building].street(), name);
                Entry { kind: kinds.renamed_street, ..of_place(Place::Building(building)) }
            }
        };
        // Recording it in the usual way would stir the person, and so could change their day.
        self.log.append(Entry { origin: Origin::Player, ..entry })
    }
}
