//! Giving a town trouble, for a picture of its town hall.

use kinstead_render::art;
use kinstead_sim::civic::{Incident, Service, Setting};
use kinstead_sim::{
    Command, Decree, Department, Past, PoliticalAct, Save, Span, World, site_to_tile,
};

use super::View;
use crate::app::App;
use crate::intent::{Dialog, Intent};
use crate::layer::Layer;
use crate::navigation::{IncidentTab, Page, TownHallTab, Window};

/// The longest that is waited for something to go wrong.
const PATIENCE: Span = Span(2 * Span::YEAR.0);

impl View {
    pub(super) fn make_trouble(self, app: &mut App) {
        match self {
            Self::Incident | Self::Remedies => {
                if let Ok(scenario) = app.data().content().civic.scenario("dry_summer") {
                    app.begin(Save::new(
                        World::start_scenario(app.data(), scenario, Past::Shipped).world,
                    ));
                }
                self.wait_for_trouble(app.game.session.world_mut());
            }
            Self::Blaze => self.wait_for_trouble(app.game.session.world_mut()),
            Self::TownHall | Self::Incidents | Self::District => {
                govern_fitfully(app.game.session.world_mut())
            }
            Self::Review => {
                govern_fitfully(app.game.session.world_mut());
                _ = app.game.session.execute(&Command::Decree(Decree::Retire));
            }
            Self::Petitions => {
                govern_until(app.game.session.world_mut(), |it| !it.politics().petitions.is_empty())
            }
            Self::Campaign => govern_until(app.game.session.world_mut(), |it| {
                it.politics().campaign.as_ref().is_some_and(|it| it.polls.len() >= 8)
            }),
            Self::Count => {
                govern_until(app.game.session.world_mut(), |it| !it.politics().elections.is_empty())
            }
            Self::Career => {
                app.begin(Save::new(
                    World::start_career(app.data(), app.game.world().seed(), Past::Shipped).world,
                ));
                app.handle_intent(Intent::OpenWindow(Window::TownHall(TownHallTab::Aims)));
            }
            _ => return,
        }
        app.game.advance_at_once(Span::ZERO);
    }

    pub(super) fn crisis(self, world: &World) -> Vec<Intent> {
        let hall = |tab| vec![Intent::OpenWindow(Window::TownHall(tab))];
        let look_at = |spot| Intent::LookAt(art::middle(site_to_tile(spot)));
        let incident = |tab| {
            let id =
                self.sought(world).and_then(|it| world.civic().known_at(it.at).zip(Some(it.at)));
            id.into_iter()
                .flat_map(|(id, at)| [Intent::OpenPage(Page::Incident(id, tab)), look_at(at)])
                .collect()
        };
        let charter = &world.content().civic;
        match self {
            Self::Incident | Self::Blaze => incident(IncidentTab::Story),
            Self::Remedies => {
                incident(IncidentTab::Remedies(charter.remedy_names.find("upgrade").ok()))
            }
            Self::TownHall => hall(TownHallTab::Standing),
            Self::Incidents => hall(TownHallTab::Incidents),
            Self::Services => hall(TownHallTab::Networks),
            Self::Health => hall(TownHallTab::Service(Department::Health)),
            Self::Taxes => hall(TownHallTab::Budget),
            Self::Policies => hall(TownHallTab::Policies),
            Self::Petitions => hall(TownHallTab::Petitions),
            Self::Campaign => hall(TownHallTab::Election),
            Self::Count => hall(TownHallTab::Count(0)),
            Self::Council => hall(TownHallTab::Council),
            Self::Districts => vec![Intent::SetLayer(Some(Layer::Districts))],
            Self::District => {
                let first = world
                    .civic()
                    .districts()
                    .ids()
                    .take(1)
                    .map(|id| Intent::OpenPage(Page::District(id)));
                first.chain(hall(TownHallTab::Districts)).collect()
            }
            Self::Dependencies => {
                let works = world
                    .civic()
                    .providers(charter, Service::Water)
                    .take(1)
                    .map(|it| Intent::OpenPage(Page::Tile(site_to_tile(it.at))));
                works.chain([Intent::SetLayer(Some(Layer::Dependencies))]).collect()
            }
            Self::Briefing => vec![Intent::OpenDialog(Dialog::Briefing)],
            Self::Scenarios => vec![Intent::OpenDialog(Dialog::Scenarios)],
            Self::Review => vec![Intent::OpenWindow(Window::Review)],
            _ => Vec::new(),
        }
    }

    fn wait_for_trouble(self, world: &mut World) {
        let end = world.now() + PATIENCE;
        while self.sought(world).is_none() && world.now() < end {
            world.advance(Span::HOUR);
        }
    }

    fn sought(self, world: &World) -> Option<&Incident> {
        let fits = |it: &&Incident| {
            if self == Self::Blaze {
                world.content().civic.threats[it.threat].is_fire
            } else {
                it.reached > 10
            }
        };
        world.civic().known_open_incidents().map(|(_, it)| it).find(fits)
    }
}

/// A year as a mayor who patches most things at once, and leaves the rest for days.
fn govern_fitfully(world: &mut World) {
    _ = world.execute(&Command::Decree(Decree::Stand));
    for round in 0..720 {
        let heeded =
            world.civic().known_open_incidents().filter(|(id, _)| id.0 % 3 > 0 || round % 16 == 0);
        for at in Vec::from_iter(heeded.map(|(_, it)| site_to_tile(it.at))) {
            _ = world.execute(&Command::Decree(Decree::Remedy { at, remedy: "patch".into() }));
        }
        world.advance(Span::HOUR * 12);
    }
}

/// As a mayor who grants every petition, in a town where nothing breaks, for a term at the most.
fn govern_until(world: &mut World, is_time: impl Fn(&World) -> bool) {
    for command in [
        Command::Decree(Decree::Set(Setting::Rate, 0)),
        Command::Decree(Decree::Stand),
        Command::Tax(7),
    ] {
        _ = world.execute(&command);
    }
    let end = world.election_day();
    while !is_time(world) && world.now() <= end {
        let asked = world
            .politics()
            .petitions
            .first()
            .and_then(|it| world.content().politics.demand(it.request.demand));
        if let Some(demand) = asked.map(|it| it.id.clone()) {
            _ = world.execute(&Command::Politics(PoliticalAct::Grant(demand)));
        }
        world.advance(Span::DAY);
    }
}
