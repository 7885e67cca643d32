//! The pages of the inspector, and the windows.

use kinstead_sim::{
    BuildingId, BusinessId, Department, DistrictId, HouseholdId, IncidentId, Key, MoverPurpose,
    PersonId, RemedyId, Seq, Tile, World, site_to_tile,
};
use kinstead_stories::Link;

/// What an inspector can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Page {
    Person(PersonId, PersonTab),
    Household(HouseholdId),
    Building(BuildingId),
    Business(BusinessId, BusinessTab),
    Tile(Tile),
    Vehicle(MoverPurpose),
    Why(Seq),
    /// An incident that has been found.
    Incident(IncidentId, IncidentTab),
    District(DistrictId),
}

/// A tab of an incident's page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum IncidentTab {
    Story,
    /// The remedies, with the one that is being considered.
    Remedies(Option<RemedyId>),
}

/// A tab of the town hall's window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TownHallTab {
    Standing,
    Incidents,
    Districts,
    Service(Department),
    Networks,
    Budget,
    Policies,
    Council,
    Petitions,
    Election,
    /// Of the election with this place among all.
    Count(usize),
    /// Of a career or a scenario.
    Aims,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PersonTab {
    Life,
    Day,
    Mind,
    Family,
    Work,
    Skills,
    Money,
}

/// A tab of a business's page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BusinessTab {
    Books,
    Staff,
    Trade,
    Story,
}

/// What is too wide for the inspector. One is open at a time, and the town carries on behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Window {
    Tree(PersonId),
    Dashboard,
    /// The dashboard, opened at that page.
    Budget,
    /// What happened during the last skip.
    Digest,
    /// The edition of one year.
    Paper(i32),
    Stories,
    Cemetery,
    /// The player's own acts.
    Acts,
    Biography(PersonId),
    /// The graph of an entry's causes, and everyone whom it touched.
    Causes(Seq),
    Touched(Seq),
    History(BuildingId),
    /// How two people are related. With no second person, that is yet to be chosen.
    Relation(PersonId, Option<PersonId>),
    TownHall(TownHallTab),
    /// The review of the last term, or of this one so far.
    Review,
    /// The last what-if.
    Branches,
    /// What the played person could decide now.
    Decide(Matter),
    /// The played family's story, challenges and heirlooms.
    Chronicle {
        has_every_choice: bool,
    },
}

/// Which of someone's decisions to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Matter {
    Love,
    Work,
    Business,
    Study,
    Home,
    Money,
    Goals,
    Rest,
    /// Those with an option that is aimed at this person.
    Person(PersonId),
    /// Renting or buying this home.
    Dwelling(BuildingId),
    /// The decision with this key.
    Decision(Key),
}

impl Page {
    /// A building stands for its business or its household, if it has just the one.
    pub(crate) fn of(link: Link, world: &World) -> Self {
        match link {
            Link::Person(person) => Self::Person(person, PersonTab::Life),
            Link::Business(business) => Self::Business(business, BusinessTab::Books),
            Link::District(district) => Self::District(district),
            Link::Incident(incident) => Self::Incident(incident, IncidentTab::Story),
            Link::Building(building) => {
                match (
                    world.businesses().tenant(building),
                    world.dwellings().households_in(building),
                ) {
                    (Some(business), _) => Self::Business(business, BusinessTab::Books),
                    (None, [household]) if world.map()[building].dwellings() == 1 => {
                        Self::Household(*household)
                    }
                    _ if world.map()[building].demolished.is_none()
                        && world.map()[building].dwellings() == 0 =>
                    {
                        Self::Tile(world.map()[building].tile)
                    }
                    _ => Self::Building(building),
                }
            }
        }
    }

    pub(crate) fn building(self, world: &World) -> Option<BuildingId> {
        match self {
            Self::Household(household) => world.households().get(household)?.home,
            Self::Building(building) => Some(building),
            Self::Business(business, _) => Some(world.businesses()[business].building),
            Self::Tile(tile) => world.map().building_at(tile),
            Self::Person(..)
            | Self::Vehicle(_)
            | Self::Why(_)
            | Self::Incident(..)
            | Self::District(_) => None,
        }
    }

    pub(crate) fn tile(self, world: &World) -> Option<Tile> {
        Some(match self {
            Self::Tile(tile) => tile,
            Self::Incident(id, _) => site_to_tile(world.civic().incident(id).at),
            Self::District(id) => site_to_tile(world.civic().districts()[id].seat),
            _ => world.map()[self.building(world)?].tile,
        })
    }
}
