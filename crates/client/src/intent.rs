//! What the interface can ask for. Panels only read the game, and return these.

use std::path::PathBuf;

use glam::Vec2;
use kinstead_render::Tier;
use kinstead_sim::taxi::Controls;
use kinstead_sim::{Command, Interior, PersonId, Seq, Span, Tile, TownSetup};
use kinstead_stories::Asking;

use crate::camera::CameraMove;
use crate::game::{HomeIntent, HomeMode, ShiftKind, Until};
use crate::layer::Layer;
use crate::navigation::{NavigationIntent, Page, Window};
use crate::settings::Settings;
use crate::tools::{Stroke, Tool, ToolIntent};
use kinstead_session::Speed;

#[derive(Clone, Debug)]
pub(crate) enum Intent {
    /// Opens a page in the inspector.
    OpenPage(Page),
    OpenWindow(Window),
    Navigate(NavigationIntent),
    OpenDialog(Dialog),
    Dismiss,
    Follow(PersonId, bool),
    /// Keeps the camera on someone.
    Watch(PersonId),
    StopWatching,
    MoveCamera(CameraMove),
    LookAt(Vec2),
    LookInside(Interior),
    StepOutside,
    /// Takes the Home seat with someone, or with none the Town seat.
    Play(Option<PersonId>),
    /// Founds a town, and asks whose life to live in it.
    LiveALife,
    /// Has the view go to someone of the household, and stay with them indoors and out.
    GoTo(PersonId),
    /// Takes an option, on a card or in the window of decisions.
    Decide(Command),
    /// Puts the card away, and gives its babies these names. Time goes on as it was, or at the speed.
    PutCardAway(Vec<Command>, Option<Speed>),
    /// Puts the farewell away, and plays on as someone else.
    Inherit(PersonId),
    SetAsking(Asking),
    WaitUntil(Until),
    SetHomeMode(HomeMode),
    Home(HomeIntent),
    /// Takes the Taxi seat.
    Drive(ShiftKind),
    /// The taxi's controls that are down, and those that went down and up within this frame.
    Steer {
        held: Controls,
        tapped: Controls,
    },
    EndShift,
    /// Goes back to the Town seat, and opens someone's page if one is given.
    LeaveTaxi(Option<PersonId>),
    SelectTool(Tool),
    Tool(ToolIntent),
    /// Selects the tool that builds a trade, given its id in data.
    SelectTrade(String),
    /// Makes a stroke with the tool in hand.
    Stroke(Stroke),
    Undo,
    Redo,
    /// Inspects a tile, or with none stops inspecting.
    Inspect(Option<Tile>),
    SetTax(u8),
    NextMonth,
    Board(BoardIntent),
    /// Shows a layer over the town, or with none removes the present one.
    SetLayer(Option<Layer>),
    /// Sets the picture's tier, or with none lets it suit the machine.
    SetTier(Option<Tier>),
    ChangeSettings(Settings),
    FullScreen(bool),
    SetSpeed(Speed),
    /// Sets whether incidents stop the clock. With none, they do only while the player is mayor.
    PauseOnAlerts(Option<bool>),
    Skip(Span),
    /// Lets time pass behind whatever dialog is open.
    Wait(Span),
    CancelSkip,
    Execute(Command),
    /// Opens the page of someone with a story, and each time someone else.
    Meet,
    /// Lives the town again without the act of this entry.
    WhatIf(Seq, usize),
    HowSure,
    /// Plays on in the first or the second of the branches that were compared.
    SwitchBranch(usize),
    Export(ExportFormat, PathBuf),
    CancelTask,
    /// Asks for new names for the subject of a page, or with none for the town.
    OpenRenameDialog(Option<Page>),
    Rename(Vec<Command>),
    FoundTown(TownSetup),
    /// Starts a scenario, given its id in data.
    StartScenario(String),
    StartCareer,
    Load(String),
    Save(String),
    Title,
    Quit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ExportFormat {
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
    /// Opens someone else's board, given whatever was pasted.
    Visit(String),
    KeepCopy,
    Rename(String),
    Copied,
    Export(String),
    BringToLife,
}

/// A question that holds up the game until it is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Menu,
    NewTown,
    Load,
    Save,
    Skip,
    /// Asks which household to play.
    Households,
    NewFamily,
    /// Asks whether to make someone, or be a resident or a newborn.
    Lives,
    Boards,
    Share,
    Export,
    Rename,
    Scenarios,
    Briefing,
    Taxi,
    /// A taxi shift is paused.
    Paused,
    ShiftOver,
    Settings,
}

impl Intent {
    /// Whether the player is looking somewhere of their own accord.
    pub(crate) fn takes_the_view(&self) -> bool {
        matches!(
            self,
            Self::Watch(_)
                | Self::StopWatching
                | Self::LookAt(_)
                | Self::LookInside(_)
                | Self::StepOutside
                | Self::Play(_)
                | Self::Meet
        )
    }

    /// Whether it closes any dialog, whatever else comes of it.
    pub(crate) fn closes_dialog(&self) -> bool {
        matches!(
            self,
            Self::Dismiss
                | Self::OpenWindow(_)
                | Self::EndShift
                | Self::LeaveTaxi(_)
                | Self::NextMonth
                | Self::Skip(_)
                | Self::WaitUntil(_)
        )
    }
}
