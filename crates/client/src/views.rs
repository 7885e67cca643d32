//! Setting the game up to show each of its screens, for screenshots.

mod crises;
mod scenes;
mod tales;
mod taxi;

use kinstead_sim::classic::{self, Board, Move};
use kinstead_sim::{
    BusinessId, Command, HomeForm, Interior, Past, PersonId, Save, Sector, Span, Spot, Tile, World,
    Zone,
};
use kinstead_stories::{FamilyTree, Link, why};

use crate::app::App;
use crate::art;
use crate::clock::Speed;
use crate::game::{Game, HomeMode, HomeTool, Target};
use crate::intent::{Desk, Dialog, Intent, Page, Tab, Window};
use crate::layer::Layer;
use crate::table::Table;
use crate::tools::Tool;
use crate::ui::SettingsTab;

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
    Dependencies,
    Council,
    Scenarios,
    Briefing,
    Review,
    Rank,
    Signs,
    Leaderboard,
    Hail,
    Taxi,
    TaxiAtNight,
    Wreck,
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
const DASHBOARD: [View; 7] = [
    View::Dashboard,
    View::Jobs,
    View::Incomes,
    View::Businesses,
    View::Prices,
    View::Accounts,
    View::Budget,
];

impl View {
    pub(crate) fn stage(self, app: &mut App) {
        match self {
            Self::Classic | Self::Lessons | Self::Share => return self.lay_the_table(app),
            Self::BroughtToLife | Self::Tile => {
                app.begin(Save::new(
                    World::bring_to_life(app.data(), &grown_board(), &Past::Shipped).world,
                ));
            }
            _ => {}
        }
        let wait = match self {
            Self::Dusk | Self::TaxiAtNight => until(app, Span(19 * 60 + 20)),
            Self::Night => until(app, Span::HOUR * 22),
            Self::Rain | Self::Snow | Self::Fog => self.until_its_weather(&app.game.world),
            Self::Autumn => Span::MONTH * 6,
            Self::Winter => Span::MONTH * 9,
            _ if DASHBOARD.contains(&self) => Span::YEAR * 4,
            Self::Home | Self::Day | Self::Orders | Self::Buy | Self::Remodel => {
                Span(20 * Span::DAY.0 + until(app, Span::HOUR * 18).0)
            }
            Self::HomeAtNight => until(app, Span::HOUR * 23),
            Self::Shop | Self::School => until(app, Span(10 * 60 + 40)),
            Self::Jobless
            | Self::Evicted
            | Self::Business
            | Self::Staff
            | Self::Trade
            | Self::Closed
            | Self::Wealth
            | Self::Unemployment => Span::YEAR * 2,
            Self::Person
            | Self::Family
            | Self::Work
            | Self::Ties
            | Self::Why
            | Self::Skills
            | Self::Money
            | Self::Household => Span::DAY * 371,
            _ => Span::ZERO,
        };
        app.game.leap(wait);
        self.make_a_past(app);
        self.make_trouble(app);
        self.drive(app);
        let tabs = [
            (Self::Settings, SettingsTab::Screen),
            (Self::Sound, SettingsTab::Sound),
            (Self::Keys, SettingsTab::Keys),
        ];
        if let Some((_, tab)) = tabs.into_iter().find(|(view, _)| *view == self) {
            app.forms.settings.tab = tab;
            app.obey(Intent::Ask(Dialog::Settings));
        }
        self.stage_now(app);
    }

    /// With no time let pass first.
    pub(crate) fn stage_now(self, app: &mut App) {
        self.find_a_scene(&mut app.game);
        let middle = app.game.camera.goal;
        let distance = match self {
            Self::Valley => app.game.camera.furthest() * 0.85,
            Self::Street | Self::Closed => 5.0,
            Self::Junction | Self::Bus => 6.0,
            Self::Station | Self::Quay => 7.0,
            Self::Rain | Self::Snow | Self::Fog | Self::Dusk | Self::Night => 13.0,
            Self::Flow | Self::Traffic | Self::Power | Self::Smoke | Self::LandValue => 45.0,
            Self::Districts | Self::Dependencies => 52.0,
            Self::Incident | Self::Remedies => 16.0,
            Self::Blaze => 7.0,
            Self::BroughtToLife => 36.0,
            Self::Person | Self::Build | Self::Workplaces | Self::Zoning | Self::Tile => 13.0,
            _ => middle.distance,
        };
        self.intents(app).into_iter().for_each(|intent| app.obey(intent));
        match self {
            Self::Title | Self::NewTown => app.show_title(),
            Self::Search => app.game.panels.query = "an".into(),
            Self::Build => app.game.tools.pointed = free_lot(app),
            Self::Zoning => {
                app.game.tools.pointed = free_lot(app);
                app.game.tools.stroke_from = app.game.tools.pointed.map(|at| at.offset([-2, -3]));
            }
            Self::Workplaces => {
                (app.game.tools.pointed, app.game.tools.trade) =
                    (free_lot(app), Some("bakery".into()))
            }
            _ => {
                app.game.panels.window_tab =
                    DASHBOARD.iter().position(|it| *it == self).unwrap_or(0)
            }
        }
        if self == Self::NewTown {
            app.obey(Intent::Ask(Dialog::NewTown));
        }
        app.finish_task();
        self.hold_something(app);
        if !app.is_at_title() && app.game.inside.is_none() {
            app.game.camera.goal.distance = distance;
            app.game.camera.goal.focus =
                app.game.tools.pointed.map_or(app.game.camera.goal.focus, art::middle);
        }
        app.notice.take_if(|_| app.game.home.is_some());
        app.game.come_to_rest();
    }

    fn lay_the_table(self, app: &mut App) {
        let board = if self == Self::Lessons {
            Board::new(Board::USUAL_SEED, "Firstfield")
        } else {
            grown_board()
        };
        let mut table = Table::new(board, Some("Firstfield".into()));
        match self {
            Self::Lessons => {
                (table.tools.stroke_from, table.tools.pointed) =
                    (Some(Tile::new(8, 10)), Some(Tile::new(15, 10)))
            }
            _ => {
                table.inspected =
                    table.board.land().sweep().find(|it| it.lack().is_some()).map(|it| it.tile)
            }
        }
        app.table = Some(table);
        if self == Self::Share {
            app.obey(Intent::Ask(Dialog::Share));
        }
    }

    /// Sets the Home seat up as if the pointer were over the floor.
    fn hold_something(self, app: &mut App) {
        let Game { world, home: Some(seat), inside: Some(inside), .. } = &mut app.game else {
            return;
        };
        let (furnishings, free) =
            (&world.content().daily.furnishings, inside.plan.walkable().iter().nth(24));
        seat.pointed = free.map(|cell| (art::middle_of_cell(cell), None));
        match self {
            Self::Buy => {
                seat.in_hand = furnishings.names.find("upright_piano").ok().map(HomeTool::New)
            }
            Self::Remodel => {
                seat.stroke_from = seat.pointed.map(|(at, _)| at + glam::Vec2::Y * 2.0)
            }
            Self::Orders => {
                seat.menu = Some((Target::Person(seat.person), glam::Vec2::new(900.0, 220.0)))
            }
            _ => {}
        }
    }

    fn intents(self, app: &App) -> Vec<Intent> {
        let world = &app.game.world;
        let Some(person) = someone(app) else { return Vec::new() };
        let open = |page: Option<Page>| page.map(Intent::Open).into_iter().collect();
        let tab = |tab| {
            vec![
                Intent::Follow(person, true),
                Intent::Watch(person),
                Intent::Open(Page::Person(person, tab)),
            ]
        };
        let married = world.people().union(person).map(|union| union.cause);
        let flats = world.map().buildings().iter().max_by_key(|(_, building)| building.dwellings());
        let busiest = world.businesses().open().max_by_key(|(id, it)| {
            (it.purchases.len() * world.businesses().customers_of(*id).count()).min(12)
        });
        let desk = |desk| open(busiest.map(|(id, _)| Page::Business(id, desk)));
        let fullest = world.households().iter().max_by_key(|(id, it)| {
            (
                it.home.is_some_and(|home| world.map()[home].dwellings() == 1),
                world.days().present(Spot::Home(*id)).count().min(5),
            )
        });
        let play = Intent::Play(fullest.map(|(_, it)| it.members[0]));
        let look_into = |wanted: &dyn Fn(BusinessId) -> bool| {
            let open = world.businesses().open().filter(|(id, _)| wanted(*id));
            let fullest =
                open.max_by_key(|(id, _)| world.days().present(Spot::Business(*id)).count());
            let intents = |(id, it): (_, &kinstead_sim::Business)| {
                [
                    Intent::Open(Page::Business(id, Desk::Staff)),
                    Intent::LookInside(Interior { building: it.building, dwelling: 0 }),
                ]
            };
            fullest.into_iter().flat_map(intents).collect()
        };
        match self {
            Self::Person => tab(Tab::Life),
            Self::Day => tab(Tab::Day),
            Self::Households => vec![Intent::Ask(Dialog::Households)],
            Self::NewFamily => vec![Intent::Ask(Dialog::NewFamily)],
            Self::Home | Self::HomeAtNight | Self::Orders => vec![play],
            Self::Buy => vec![play, Intent::Enter(HomeMode::Buy)],
            Self::Remodel => vec![play, Intent::Enter(HomeMode::Build)],
            Self::Shop => look_into(&|id| world.blueprint(id).sector == Sector::Dining),
            Self::School => look_into(&|id| world.blueprint(id).is_school()),
            Self::Skills => tab(Tab::Skills),
            Self::Money => tab(Tab::Money),
            Self::Jobless => {
                let mut idle = world
                    .households()
                    .residents()
                    .filter(|it| world.workforce().post(*it).is_none());
                open(
                    idle.find(|it| world.is_in_labour_force(*it))
                        .map(|it| Page::Person(it, Tab::Work)),
                )
            }
            Self::Evicted => {
                let evictions = world
                    .log()
                    .since(world.play_began())
                    .filter(|(_, it)| it.kind == world.content().kinds.evicted);
                open(
                    evictions
                        .map(|(seq, _)| seq)
                        .max_by_key(|seq| why(world, *seq).len().min(8))
                        .map(Page::Why),
                )
            }
            Self::Staff => desk(Desk::Staff),
            Self::Trade => desk(Desk::Trade),
            Self::Closed => {
                let shut = world.businesses().unreplaced().map(|it| it.building).min_by_key(|it| {
                    art::middle(world.map()[*it].tile).distance(app.game.camera.goal.focus) as u32
                });
                let page = |it| {
                    [
                        Intent::Open(Page::of(Link::Building(it), world)),
                        Intent::LookAt(art::middle(world.map()[it].tile)),
                    ]
                };
                shut.into_iter().flat_map(page).collect()
            }
            Self::Power => vec![Intent::Lay(Some(Layer::Power))],
            Self::Smoke => vec![Intent::Lay(Some(Layer::Smoke))],
            Self::LandValue => vec![Intent::Lay(Some(Layer::LandValue))],
            Self::Traffic => vec![Intent::Lay(Some(Layer::Traffic))],
            Self::Roads => vec![Intent::Take(Tool::ROAD)],
            Self::Bus => open(scenes::fullest_bus(&app.game).map(Page::Vehicle)),
            Self::Zoning => vec![Intent::Take(Tool::zone(Zone::Homes))],
            Self::Tile => vec![Intent::Inspect(
                world.map().lots().find(|(_, lot)| lot.zone == Zone::Homes).map(|(tile, _)| tile),
            )],
            Self::Boards => vec![Intent::Ask(Dialog::Boards)],
            Self::Wealth => vec![Intent::Lay(Some(Layer::Wealth))],
            Self::Unemployment => vec![Intent::Lay(Some(Layer::Unemployment))],
            Self::Workplaces => vec![Intent::Take(Tool::Workplace)],
            Self::Family => tab(Tab::Family),
            Self::Work => tab(Tab::Work),
            Self::Ties => tab(Tab::Ties),
            Self::Why => open(married.map(Page::Why)),
            Self::Household => open(world.households().id_of(person).map(Page::Household)),
            Self::Business => desk(Desk::Books),
            Self::Building => open(flats.map(|(id, _)| Page::Building(id))),
            Self::Tree => vec![Intent::Show(Window::Tree(person))],
            _ if DASHBOARD.contains(&self) => vec![Intent::Show(Window::Dashboard)],
            Self::Build => vec![Intent::Take(Tool::Home)],
            Self::Flow => vec![Intent::Pace(Speed::Days)],
            Self::Digest => vec![Intent::Follow(person, true), Intent::Skip(Span::YEAR * 2)],
            Self::Skip => vec![Intent::Ask(Dialog::Skip)],
            Self::Menu => vec![Intent::Ask(Dialog::Menu)],
            Self::Save => vec![Intent::Ask(Dialog::Save)],
            Self::Load => vec![Intent::Save(world.name().into()), Intent::Ask(Dialog::Load)],
            _ => self.tale(world, person),
        }
    }
}

fn until(app: &App, time_of_day: Span) -> Span {
    Span((time_of_day.0 - app.game.world.now().within(Span::DAY).0).rem_euclid(Span::DAY.0))
}

/// Someone worth looking at: on the street and in work if possible, with a full but not sprawling
/// tree.
fn someone(app: &App) -> Option<PersonId> {
    let world = &app.game.world;
    world.households().residents().max_by_key(|person| {
        let out = app.game.movers.iter().any(|mover| mover.errand.person() == Some(*person));
        let tree = FamilyTree::around(world.people(), *person).cards.len();
        let central = |at: glam::Vec2| at.distance(app.game.camera.goal.focus) < 6.0;
        (
            out,
            app.game.position_of(*person).is_some_and(central),
            world.workforce().post(*person).is_some(),
            world.people().spouse(*person).is_some(),
            22 - tree.abs_diff(22).min(22),
        )
    })
}

/// A board as a careful player might have it after two years.
fn grown_board() -> Board {
    let mut board = Board::new(Board::USUAL_SEED, "Firstfield");
    let stages = [
        ("road", [9, 10, 15, 10]),
        ("res", [9, 9, 14, 9]),
        ("road", [12, 11, 12, 15]),
        ("com", [9, 11, 11, 11]),
        ("power", [15, 15, 15, 15]),
        ("ind", [13, 13, 13, 15]),
        ("ind", [11, 13, 11, 15]),
        ("com", [13, 11, 15, 11]),
        ("park", [9, 8, 10, 8]),
        ("power", [14, 15, 14, 15]),
        ("road", [15, 4, 15, 9]),
        ("res", [14, 4, 14, 8]),
        ("road", [8, 3, 15, 3]),
        ("res", [8, 4, 13, 4]),
        ("com", [8, 2, 12, 2]),
        ("park", [9, 5, 10, 5]),
    ];
    for (tool, [x, y, to_x, to_y]) in stages {
        let tools = classic::Tool::NAMED.into_iter().filter(|(name, _)| *name == tool);
        let moves = tools.flat_map(|(_, tool)| {
            Tile::new(x, y).area_to(Tile::new(to_x, to_y)).map(move |at| Move::Build(tool, at))
        });
        moves.chain([Move::Month; 2]).for_each(|it| _ = board.play(it));
    }
    board
}

pub(crate) fn free_lot(app: &App) -> Option<Tile> {
    let (world, focus) = (&app.game.world, art::tile_at(app.game.camera.goal.focus));
    let free = world
        .map()
        .tiles()
        .filter(|at| world.quote(&Command::BuildHome { at: *at, form: HomeForm::House }).is_ok());
    free.min_by_key(|tile| tile.steps_to(focus))
}
