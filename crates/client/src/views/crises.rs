//! Giving a town trouble, for a picture of its town hall.

use kinstead_sim::civic::{Incident, Service};
use kinstead_sim::{Command, Decree, Past, Save, Span, World, tile_of};

use super::View;
use crate::app::App;
use crate::art;
use crate::intent::{Dialog, Hall, Intent, Leaf, Page, Window};
use crate::layer::Layer;

/// The longest that is waited for something to go wrong.
const PATIENCE: Span = Span(2 * Span::YEAR.0);

impl View {
    pub(super) fn make_trouble(self, app: &mut App) {
        match self {
            Self::Incident | Self::Remedies => {
                if let Some(scenario) = app.data().content().civic.scenarios.first() {
                    app.begin(Save::new(World::stage(app.data(), scenario, Past::Shipped).world));
                }
                self.wait_for_trouble(&mut app.game.world);
            }
            Self::Blaze => self.wait_for_trouble(&mut app.game.world),
            Self::TownHall | Self::Incidents | Self::District => {
                govern_fitfully(&mut app.game.world)
            }
            Self::Review => {
                govern_fitfully(&mut app.game.world);
                _ = app.game.world.execute(&Command::Decree(Decree::Retire));
            }
            _ => return,
        }
        app.game.leap(Span::ZERO);
    }

    pub(super) fn crisis(self, world: &World) -> Vec<Intent> {
        let hall = |desk| vec![Intent::Show(Window::TownHall(desk))];
        let look_at = |spot| Intent::LookAt(art::middle(tile_of(spot)));
        let incident = |leaf| {
            let id =
                self.sought(world).and_then(|it| world.civic().known_at(it.at).zip(Some(it.at)));
            id.into_iter()
                .flat_map(|(id, at)| [Intent::Open(Page::Incident(id, leaf)), look_at(at)])
                .collect()
        };
        let charter = &world.content().civic;
        match self {
            Self::Incident | Self::Blaze => incident(Leaf::Story),
            Self::Remedies => incident(Leaf::Remedies(charter.remedy_names.find("upgrade").ok())),
            Self::TownHall => hall(Hall::Standing),
            Self::Incidents => hall(Hall::Incidents),
            Self::Services => hall(Hall::Services),
            Self::Council => hall(Hall::Council),
            Self::Districts => vec![Intent::Lay(Some(Layer::Districts))],
            Self::District => {
                let first = world
                    .civic()
                    .districts()
                    .ids()
                    .take(1)
                    .map(|id| Intent::Open(Page::District(id)));
                first.chain(hall(Hall::Districts)).collect()
            }
            Self::Dependencies => {
                let works = world
                    .civic()
                    .providers(charter, Service::Water)
                    .take(1)
                    .map(|it| Intent::Open(Page::Tile(tile_of(it.at))));
                works.chain([Intent::Lay(Some(Layer::Dependencies))]).collect()
            }
            Self::Briefing => vec![Intent::Ask(Dialog::Briefing)],
            Self::Scenarios => vec![Intent::Ask(Dialog::Scenarios)],
            Self::Review => vec![Intent::Show(Window::Review)],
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
        world.civic().known().map(|(_, it)| it).find(fits)
    }
}

/// A year as a mayor who patches most things at once, and leaves the rest for days.
fn govern_fitfully(world: &mut World) {
    _ = world.execute(&Command::Decree(Decree::Stand));
    for round in 0..720 {
        let heeded = world.civic().known().filter(|(id, _)| id.0 % 3 > 0 || round % 16 == 0);
        for at in Vec::from_iter(heeded.map(|(_, it)| tile_of(it.at))) {
            _ = world.execute(&Command::Decree(Decree::Remedy { at, remedy: "patch".into() }));
        }
        world.advance(Span::HOUR * 12);
    }
}
