//! Setting the game up to show each of its screens, for screenshots.

use kinstead_sim::{Command, HomeForm, PersonId, Span, Tile};
use kinstead_stories::FamilyTree;

use crate::app::App;
use crate::art;
use crate::clock::Speed;
use crate::intent::{Dialog, Intent, Page, Tab, Window};
use crate::tools::Tool;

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
    Person,
    Family,
    Work,
    Ties,
    Why,
    Household,
    Tree,
    Business,
    Building,
    Search,
    Dashboard,
    Build,
    Skip,
    Digest,
    Menu,
    Save,
}

impl View {
    pub(crate) fn stage(self, app: &mut App) {
        let wait = match self {
            Self::Dusk => until(app, Span(19 * 60 + 20)),
            Self::Night => until(app, Span::HOUR * 22),
            Self::Autumn => Span::MONTH * 6,
            Self::Winter => Span::MONTH * 9,
            Self::Dashboard => Span::YEAR * 10,
            Self::Person
            | Self::Family
            | Self::Work
            | Self::Ties
            | Self::Why
            | Self::Household
            | Self::Business => Span::DAY * 371,
            _ => Span::ZERO,
        };
        app.game.leap(wait);
        let middle = app.game.camera.goal;
        let distance = match self {
            Self::Valley => app.game.camera.furthest() * 0.85,
            Self::Street => 5.0,
            Self::Flow => 45.0,
            Self::Person | Self::Build => 13.0,
            _ => middle.distance,
        };
        self.intents(app).into_iter().for_each(|intent| app.obey(intent));
        match self {
            Self::Title | Self::NewTown => app.show_title(),
            Self::Search => app.game.panels.query = "an".into(),
            Self::Build => app.game.tools.pointed = free_lot(app),
            _ => {}
        }
        if self == Self::NewTown {
            app.obey(Intent::Ask(Dialog::NewTown));
        }
        if !app.is_at_title() {
            app.game.camera.goal.distance = distance;
            app.game.camera.goal.focus =
                app.game.tools.pointed.map_or(app.game.camera.goal.focus, art::middle);
        }
        app.game.come_to_rest();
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
        match self {
            Self::Person => tab(Tab::Life),
            Self::Family => tab(Tab::Family),
            Self::Work => tab(Tab::Work),
            Self::Ties => tab(Tab::Ties),
            Self::Why => open(married.map(Page::Why)),
            Self::Household => open(world.households().id_of(person).map(Page::Household)),
            Self::Business => open(
                world.workforce().post(person).map(|post| Page::Business(post.opening.business)),
            ),
            Self::Building => open(flats.map(|(id, _)| Page::Building(id))),
            Self::Tree => vec![Intent::Show(Window::Tree(person))],
            Self::Dashboard => vec![Intent::Show(Window::Dashboard)],
            Self::Build => vec![Intent::Take(Tool::Home)],
            Self::Flow => vec![Intent::Pace(Speed::Days)],
            Self::Digest => vec![Intent::Follow(person, true), Intent::Skip(Span::YEAR * 10)],
            Self::Skip => vec![Intent::Ask(Dialog::Skip)],
            Self::Menu => vec![Intent::Ask(Dialog::Menu)],
            Self::Save => vec![Intent::Ask(Dialog::Save)],
            Self::Load => vec![Intent::Save(world.name().into()), Intent::Ask(Dialog::Load)],
            _ => Vec::new(),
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
        let out = app.game.movers.iter().any(|mover| mover.person == *person);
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

fn free_lot(app: &App) -> Option<Tile> {
    let (world, focus) = (&app.game.world, art::tile_at(app.game.camera.goal.focus));
    let free = world
        .map()
        .tiles()
        .filter(|at| world.quote(&Command::BuildHome { at: *at, form: HomeForm::House }).is_ok());
    free.min_by_key(|tile| tile.steps_to(focus))
}
