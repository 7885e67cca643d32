//! What the interface can ask for. Panels only read the game, and return these.

use std::path::PathBuf;

use glam::Vec2;
use kinstead_sim::{
    BuildingId, BusinessId, Command, DistrictId, Errand, Founding, HouseholdId, IncidentId,
    Interior, PersonId, RemedyId, Seq, Span, Tile, World, tile_of,
};
use kinstead_stories::Link;

use crate::clock::Speed;
use crate::game::{HomeMode, Outing};
use crate::layer::Layer;
use crate::render::Tier;
use crate::tools::{Stroke, Tool};

#[derive(Clone, Debug)]
pub(crate) enum Intent {
    /// In the inspector.
    Open(Page),
    Show(Window),
    CloseWindow,
    Ask(Dialog),
    Dismiss,
    Follow(PersonId, bool),
    /// Keep the camera on someone.
    Watch(PersonId),
    LookAt(Vec2),
    LookInside(Interior),
    StepOutside,
    /// Take the Home seat with someone, or with none the Town seat.
    Play(Option<PersonId>),
    Enter(HomeMode),
    /// Take the Taxi seat.
    Drive(Outing),
    KnockOff,
    /// For the Town seat, with someone's page open or none.
    LeaveTaxi(Option<PersonId>),
    Take(Tool),
    /// The tool that builds a trade, by its id in data.
    TakeTrade(String),
    /// With the tool in hand.
    Stroke(Stroke),
    Undo,
    Redo,
    /// A tile, or with none stop.
    Inspect(Option<Tile>),
    Tax(u8),
    NextMonth,
    Board(BoardIntent),
    /// Over the town, or with none take the present one off.
    Lay(Option<Layer>),
    /// With none, whichever suits the machine.
    Picture(Option<Tier>),
    Pace(Speed),
    /// With none, only while the player is mayor.
    PauseOnAlerts(Option<bool>),
    Skip(Span),
    /// Let time pass behind whatever dialog is open.
    Wait(Span),
    CancelSkip,
    Execute(Command),
    /// Someone with a story, and each time someone else.
    Meet,
    /// Live the town again without the act of this entry.
    WhatIf(Seq),
    /// In the first or the second of the branches that were compared.
    CarryOn(usize),
    Export(Format, PathBuf),
    CancelTask,
    /// Ask for new names for the subject of a page, or with none for the town.
    AskNames(Option<Page>),
    Rename(Vec<Command>),
    Found(Founding),
    /// A scenario, by its id in data.
    Stage(String),
    Load(String),
    Save(String),
    Title,
    Quit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Format {
    #[default]
    Book,
    Gedcom,
}

/// What can be done with a Classic board as a whole.
#[derive(Clone, Debug)]
pub(crate) enum BoardIntent {
    New {
        seed: u32,
        name: String,
    },
    Load(String),
    /// Someone else's, given whatever was pasted.
    Visit(String),
    KeepCopy,
    Rename(String),
    Copied,
    Export(String),
    BringToLife,
}

/// What an inspector can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Page {
    Person(PersonId, Tab),
    Household(HouseholdId),
    Building(BuildingId),
    Business(BusinessId, Desk),
    Tile(Tile),
    Vehicle(Errand),
    Why(Seq),
    /// One that has been found.
    Incident(IncidentId, Leaf),
    District(DistrictId),
}

/// A tab of an incident's page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Leaf {
    Story,
    /// With the one that is being considered.
    Remedies(Option<RemedyId>),
}

/// A tab of the town hall's window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Hall {
    Standing,
    Incidents,
    Districts,
    Services,
    Council,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tab {
    Life,
    Day,
    Family,
    Work,
    Skills,
    Money,
    Ties,
}

/// A tab of a business's page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Desk {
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
    /// The player's own.
    Acts,
    Biography(PersonId),
    /// The graph of an entry's causes, and everyone whom it touched.
    Causes(Seq),
    Touched(Seq),
    History(BuildingId),
    /// The second is yet to be chosen if there is none.
    Relation(PersonId, Option<PersonId>),
    TownHall(Hall),
    /// Of the last term, or of this one so far.
    Review,
    /// The last what-if.
    Branches,
}

/// A question that holds up the game until it is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Menu,
    NewTown,
    Load,
    Save,
    Skip,
    /// Which to play.
    Households,
    NewFamily,
    Boards,
    Share,
    Export,
    Rename,
    Scenarios,
    Briefing,
    Taxi,
    /// These two are of a shift.
    Paused,
    ShiftOver,
    Settings,
}

impl Intent {
    /// Whether it closes any dialog, whatever else comes of it.
    pub(crate) fn ends_a_dialog(&self) -> bool {
        matches!(
            self,
            Self::Dismiss
                | Self::Show(_)
                | Self::KnockOff
                | Self::LeaveTaxi(_)
                | Self::NextMonth
                | Self::Skip(_)
        )
    }
}

impl Page {
    /// A building stands for its business or its household, if it has just the one.
    pub(crate) fn of(link: Link, world: &World) -> Self {
        match link {
            Link::Person(person) => Self::Person(person, Tab::Life),
            Link::Business(business) => Self::Business(business, Desk::Books),
            Link::District(district) => Self::District(district),
            Link::Incident(incident) => Self::Incident(incident, Leaf::Story),
            Link::Building(building) => {
                match (world.businesses().tenant(building), world.households().living_in(building))
                {
                    (Some(business), _) => Self::Business(business, Desk::Books),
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
            Self::Incident(id, _) => tile_of(world.civic().incident(id).at),
            Self::District(id) => tile_of(world.civic().districts()[id].seat),
            _ => world.map()[self.building(world)?].tile,
        })
    }
}
