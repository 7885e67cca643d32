//! The names that the player gives to people and places. They change nobody's fate.

use kinstead_events::{Entry, Origin, Place};
use kinstead_foundation::{BuildingId, BusinessId, DistrictId, PersonId, Seq};
use kinstead_state::{Command, RenameTarget, State, tile_to_site};
use kinstead_world_grid::Tile;

use crate::Refusal;
use crate::town::{Town, system};
use crate::typed_text::on_one_line;

system!(Naming changes people, info, businesses, civic, name_overrides, log; reads map);

/// A [`RenameTarget`], once found.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Named {
    GivenName(PersonId),
    FamilyName(PersonId),
    Town,
    Business(BusinessId),
    Building(BuildingId),
    Street(BuildingId),
    District(DistrictId),
}

/// Finds what is to be renamed, and puts the name on one line.
pub(crate) fn check(
    state: &State,
    what: &RenameTarget,
    name: &str,
) -> Result<(Named, String), Refusal> {
    let name = on_one_line(name);
    if !(1..=Command::LONGEST_NAME).contains(&name.chars().count()) {
        return Err(Refusal::BadName);
    }
    let nothing = || Refusal::Unknown("there is no building there".into());
    let building = |at: &Tile| state.map().building_at(*at).ok_or_else(nothing);
    let named = match what {
        RenameTarget::GivenName(who) => Named::GivenName(state.find_anyone(who)?),
        RenameTarget::FamilyName(who) => Named::FamilyName(state.find_anyone(who)?),
        RenameTarget::Town => Named::Town,
        RenameTarget::Place(at) => {
            let building = building(at)?;
            state.business_in(building).map_or(Named::Building(building), Named::Business)
        }
        RenameTarget::Street(at) => Named::Street(building(at)?),
        RenameTarget::District(at) if !state.map().contains(*at) => {
            return Err(Refusal::Unknown("that tile is off the map".into()));
        }
        RenameTarget::District(at) => {
            let none = || Refusal::Unknown("the town has no districts yet".into());
            Named::District(state.civic().district_at(tile_to_site(*at)).ok_or_else(none)?)
        }
    };
    Ok((named, name))
}

pub(crate) fn rename(town: &mut Town<Naming>, named: Named, name: String) -> Seq {
    let now = town.now();
    let kinds = &town.content.kinds;
    let edit = town.edit();
    let of_person = |person| Entry::new(now, kinds.renamed_person, &[person]);
    let of_place = |place| Entry::new(now, kinds.renamed_place, &[]).at(place);
    let entry = match named {
        Named::GivenName(person) => {
            edit.people.name_mut(person).given = name.into();
            of_person(person)
        }
        Named::FamilyName(person) => {
            edit.people.name_mut(person).family = name.into();
            of_person(person)
        }
        Named::Town => {
            edit.info.name = name;
            of_place(Place::Town)
        }
        Named::Business(business) => {
            edit.businesses[business].name = name;
            of_place(Place::Business(business))
        }
        Named::District(district) => {
            edit.civic.rename_district(district, name);
            of_place(Place::District(district))
        }
        Named::Building(building) => {
            edit.name_overrides.buildings.insert(building, name);
            of_place(Place::Building(building))
        }
        Named::Street(building) => {
            edit.name_overrides.streets.insert(edit.map[building].street(), name);
            Entry { kind: kinds.renamed_street, ..of_place(Place::Building(building)) }
        }
    };
    // Recording it in the usual way would mark the person dirty, and so could change their day.
    edit.log.append(Entry { origin: Origin::Player, ..entry })
}
