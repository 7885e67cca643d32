//! Finding the moment and the place for a picture of the street.

use kinstead_sim::{Errand, Fixture, Span, TILE, Vehicle, Weather, World, next_train};

use super::View;
use crate::art;
use crate::game::Game;

impl View {
    /// Until the first morning of it, within a year.
    pub(super) fn until_its_weather(self, world: &World) -> Span {
        let wanted = match self {
            Self::Rain => Weather::Rain,
            Self::Snow => Weather::Snow,
            _ => Weather::Fog,
        };
        let mut mornings = (0..360).map(|days| Span::HOUR * (24 * days + 1));
        mornings.find(|it| world.weather_at(world.now() + *it) == wanted).unwrap_or(Span::ZERO)
    }

    pub(super) fn find_a_scene(self, game: &mut Game) {
        let minutes = match self {
            Self::Town | Self::Street | Self::Junction | Self::Bus => 50,
            Self::Person => 45,
            Self::Station => (next_train(game.world.now() + Span(40)) - game.world.now()).0 as u32,
            Self::Dusk | Self::Night | Self::Rain | Self::Snow | Self::Fog | Self::Quay => 5,
            _ => return,
        };
        game.linger(minutes);
        game.panels.feed_folded = !matches!(self, Self::Town | Self::Person);
        let map = game.world.map();
        let bustle = |at: &glam::Vec2| {
            let near =
                game.movers.iter().filter(|it| it.position.distance(*at * TILE) < 1.8 * TILE);
            near.map(|it| if it.plate.is_some() { 3 } else { 1 }).sum::<u32>()
        };
        let focus = match self {
            Self::Junction => map
                .tiles()
                .filter(|it| map.fixture(*it) == Some(Fixture::Signals))
                .map(art::middle)
                .max_by_key(bustle),
            Self::Station => map.station().map(|it| art::middle(map[it].tile)),
            Self::Quay => map.quay().map(|it| art::middle(map[it].tile)),
            Self::Bus => fullest_bus(game).and_then(|it| game.on_the_street(it)),
            _ => None,
        };
        game.camera.goal.focus = focus.unwrap_or(game.camera.goal.focus);
    }
}

pub(super) fn fullest_bus(game: &Game) -> Option<Errand> {
    let buses = game.movers.iter().filter(|it| it.vehicle == Vehicle::Bus).map(|it| it.errand);
    buses.max_by_key(|bus| game.street().and_then(|it| Some(it.on_bus(*bus)?.0.count())))
}
