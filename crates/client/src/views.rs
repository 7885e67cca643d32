//! Setting the game up to show each of its screens, for screenshots.
//!
//! Each module here knows some of the views, and does nothing for the rest.

mod boards;
mod businesses;
mod crises;
mod homes;
mod people;
mod scenes;
mod tales;
mod taxi;
mod tools;

use kinstead_render::art;
use kinstead_sim::Span;

use crate::app::App;
use crate::intent::{Dialog, Intent};
use crate::navigation::{Page, Window};
use crate::ui::SettingsTab;
use kinstead_session::Speed;

pub(crate) use tools::free_lot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum View {
    Title,
    NewTown,
    Load,
    Town,
    Valley,
    Street,
    Dusk,
    Night,
    Autumn,
    Winter,
    Flow,
    Rain,
    Snow,
    Fog,
    Junction,
    Station,
    Quay,
    Bus,
    Traffic,
    Roads,
    Person,
    Day,
    Households,
    NewFamily,
    Home,
    Card,
    HomeAtNight,
    Orders,
    Buy,
    Remodel,
    Shop,
    School,
    Family,
    Work,
    Skills,
    Money,
    Jobless,
    Evicted,
    Ties,
    Why,
    Household,
    Tree,
    Business,
    Staff,
    Trade,
    Closed,
    Building,
    Search,
    Dashboard,
    Jobs,
    Incomes,
    Property,
    Class,
    Businesses,
    Prices,
    Accounts,
    Budget,
    Power,
    Smoke,
    LandValue,
    Wealth,
    Unemployment,
    Zoning,
    Tile,
    Classic,
    Lessons,
    Boards,
    Share,
    BroughtToLife,
    Build,
    Workplaces,
    Skip,
    Digest,
    Meet,
    Biography,
    Paper,
    Stories,
    Cemetery,
    Related,
    History,
    Causes,
    Acts,
    Touched,
    WhatIf,
    Incident,
    Remedies,
    Blaze,
    TownHall,
    Incidents,
    District,
    Districts,
    Services,
    Health,
    Taxes,
    Policies,
    Dependencies,
    Council,
    Scenarios,
    Briefing,
    Review,
    Petitions,
    Campaign,
    Count,
    Career,
    Rank,
    Signs,
    Leaderboard,
    Hail,
    Taxi,
    TaxiAtNight,
    Wreck,
    Pole,
    Ambulance,
    Chase,
    ShiftOver,
    Rename,
    Export,
    Menu,
    Settings,
    Sound,
    Keys,
    Save,
}

/// The pages of the dashboard, in order.
const DASHBOARD: [View; 9] = [
    View::Dashboard,
    View::Jobs,
    View::Incomes,
    View::Property,
    View::Class,
    View::Businesses,
    View::Prices,
    View::Accounts,
    View::Budget,
];

impl View {
    pub(crate) fn stage(self, app: &mut App) {
        match self {
            Self::Classic | Self::Lessons | Self::Share => return self.open_classic_board(app),
            Self::BroughtToLife | Self::Tile => boards::bring_to_life(app),
            _ => {}
        }
        app.game.advance_at_once(self.wait(app.game.world()));
        self.wait_for_a_choice(&mut app.game);
        self.make_past(app);
        self.make_trouble(app);
        self.drive(app);
        self.open_settings(app);
        self.stage_now(app);
    }

    /// Sets the view up without first letting any time pass.
    pub(crate) fn stage_now(self, app: &mut App) {
        self.find_scene(app);
        let distance = self.distance(&app.game.camera);
        for intent in self.intents(app) {
            app.handle_intent(intent);
            app.wait_for_tasks();
        }
        self.set_panels(app);
        self.aim_tool(app);
        self.hold_something(&mut app.game);
        if self == Self::Card {
            app.game.advance_to_question_at_once();
        }
        if !app.is_at_title() && app.game.inside.is_none() {
            let goal = &mut app.game.camera.goal;
            goal.distance = distance;
            goal.focus = app.game.tools.cursor.pointed.map_or(goal.focus, art::middle);
        }
        app.notice.take_if(|_| app.game.home.is_some());
        app.game.finish_transitions();
        app.wait_for_tasks();
    }

    /// What a player would ask for, to get there. In an empty town that is nothing.
    fn intents(self, app: &App) -> Vec<Intent> {
        let game = &app.game;
        let world = app.game.world();
        let Some(person) = people::someone(game) else { return Vec::new() };
        match self {
            Self::Households => vec![Intent::OpenDialog(Dialog::Households)],
            Self::NewFamily => vec![Intent::OpenDialog(Dialog::NewFamily)],
            Self::Boards => vec![Intent::OpenDialog(Dialog::Boards)],
            Self::Skip => vec![Intent::OpenDialog(Dialog::Skip)],
            Self::Menu => vec![Intent::OpenDialog(Dialog::Menu)],
            Self::Save => vec![Intent::OpenDialog(Dialog::Save)],
            Self::Load => vec![Intent::Save(world.name().into()), Intent::OpenDialog(Dialog::Load)],
            Self::Flow => vec![Intent::SetSpeed(Speed::Days)],
            Self::Digest => vec![Intent::Follow(person, true), Intent::Skip(Span::YEAR * 2)],
            _ if DASHBOARD.contains(&self) => vec![Intent::OpenWindow(Window::Dashboard)],
            _ => [
                self.life(world, person),
                self.business(game),
                self.home(world),
                self.tool(game),
                self.tale(world, person),
                self.crisis(world),
            ]
            .concat(),
        }
    }

    fn open_settings(self, app: &mut App) {
        app.forms.settings.tab = match self {
            Self::Settings => SettingsTab::Screen,
            Self::Sound => SettingsTab::Sound,
            Self::Keys => SettingsTab::Keys,
            _ => return,
        };
        app.handle_intent(Intent::OpenDialog(Dialog::Settings));
    }

    /// Does what no intent does.
    fn set_panels(self, app: &mut App) {
        app.panels.sync(&app.game.navigation);
        match self {
            Self::Title => app.show_title(),
            Self::NewTown => {
                app.show_title();
                app.handle_intent(Intent::OpenDialog(Dialog::NewTown));
            }
            Self::Search => app.panels.query = "an".into(),
            _ => app.panels.window_tab = DASHBOARD.iter().position(|it| *it == self).unwrap_or(0),
        }
    }
}

/// Opens a page, if the town has one to show.
fn open(page: Option<Page>) -> Vec<Intent> {
    page.map(Intent::OpenPage).into_iter().collect()
}
