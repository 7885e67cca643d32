//! Finding the moment and the place for a picture.

use kinstead_render::art;
use kinstead_sim::{Fixture, MoverPurpose, Span, TILE, Vehicle, Weather, World, next_train};

use super::{DASHBOARD, View};
use crate::app::App;
use crate::camera::Camera;
use crate::game::Game;

impl View {
    /// How much time is to pass first.
    pub(super) fn wait(self, world: &World) -> Span {
        let until = |hour: i64, minute: i64| {
            let gone = world.now().within(Span::DAY);
            Span((60 * hour + minute - gone.0).rem_euclid(Span::DAY.0))
        };
        match self {
            Self::Dusk | Self::TaxiAtNight => until(19, 20),
            Self::Night => until(22, 0),
            Self::HomeAtNight => until(23, 0),
            Self::Shop | Self::School => until(10, 40),
            Self::Card => Span::MONTH * 3,
            Self::Home | Self::Day | Self::Orders | Self::Buy | Self::Remodel => {
                Span(20 * Span::DAY.0 + until(18, 0).0)
            }
            Self::Rain => until_weather(world, Weather::Rain),
            Self::Snow => until_weather(world, Weather::Snow),
            Self::Fog => until_weather(world, Weather::Fog),
            Self::Autumn => Span::MONTH * 6,
            Self::Winter => Span::MONTH * 9,
            Self::Person
            | Self::Family
            | Self::Work
            | Self::Ties
            | Self::Why
            | Self::Skills
            | Self::Money
            | Self::Household => Span::DAY * 371,
            Self::Jobless
            | Self::Evicted
            | Self::Business
            | Self::Staff
            | Self::Trade
            | Self::Closed
            | Self::Wealth
            | Self::Unemployment => Span::YEAR * 2,
            _ if DASHBOARD.contains(&self) => Span::YEAR * 4,
            _ => Span::ZERO,
        }
    }

    /// The camera's distance in this view, in tiles.
    pub(super) fn distance(self, camera: &Camera) -> f32 {
        match self {
            Self::Street | Self::Closed => 5.0,
            Self::Junction | Self::Bus => 6.0,
            Self::Station | Self::Quay | Self::Blaze => 7.0,
            Self::Rain | Self::Snow | Self::Fog | Self::Dusk | Self::Night => 13.0,
            Self::Person | Self::Build | Self::Workplaces | Self::Zoning | Self::Tile => 13.0,
            Self::Incident | Self::Remedies => 16.0,
            Self::BroughtToLife => 36.0,
            Self::Flow | Self::Traffic | Self::Power | Self::Smoke | Self::LandValue => 45.0,
            Self::Districts | Self::Dependencies => 52.0,
            Self::Valley => camera.furthest() * 0.85,
            _ => camera.goal.distance,
        }
    }

    pub(super) fn find_scene(self, app: &mut App) {
        let game = &mut app.game;
        let minutes = match self {
            Self::Town | Self::Street | Self::Junction | Self::Bus => 50,
            Self::Person => 45,
            Self::Station => {
                (next_train(game.world().now() + Span(40)) - game.world().now()).0 as u32
            }
            Self::Dusk | Self::Night | Self::Rain | Self::Snow | Self::Fog | Self::Quay => 5,
            _ => return,
        };
        game.run_street_for(minutes);
        app.panels.feed_folded = !matches!(self, Self::Town | Self::Person);
        let map = game.world().map();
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
            Self::Bus => fullest_bus(game).and_then(|it| game.street_position(it)),
            _ => None,
        };
        game.camera.goal.focus = focus.unwrap_or(game.camera.goal.focus);
    }
}

pub(super) fn fullest_bus(game: &Game) -> Option<MoverPurpose> {
    let buses = game.movers.iter().filter(|it| it.vehicle == Vehicle::Bus).map(|it| it.errand);
    buses.max_by_key(|bus| game.street().map(|it| it.aboard(*bus).count()))
}

/// The time until the first morning with such weather, within a year.
fn until_weather(world: &World, wanted: Weather) -> Span {
    let mut mornings = (0..360).map(|days| Span::HOUR * (24 * days + 1));
    mornings.find(|it| world.weather_at(world.now() + *it) == wanted).unwrap_or(Span::ZERO)
}
