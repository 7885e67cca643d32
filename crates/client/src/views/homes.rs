//! Choosing a home, for a picture of it or of the Home seat.

use glam::Vec2;
use kinstead_render::art;
use kinstead_sim::{Location, World};

use super::{View, open};
use crate::game::{Game, HomeMode, HomeTool, PickTarget};
use crate::intent::Intent;
use crate::navigation::Page;

impl View {
    pub(super) fn home(self, world: &World) -> Vec<Intent> {
        match self {
            Self::Home | Self::HomeAtNight | Self::Orders => vec![play_a_full_house(world)],
            Self::Buy => vec![play_a_full_house(world), Intent::SetHomeMode(HomeMode::Buy)],
            Self::Remodel => vec![play_a_full_house(world), Intent::SetHomeMode(HomeMode::Build)],
            Self::Building => {
                let flats = world.map().buildings().iter().max_by_key(|(_, it)| it.dwellings());
                open(flats.map(|(id, _)| Page::Building(id)))
            }
            _ => Vec::new(),
        }
    }

    /// Sets the Home seat up as if the pointer were over the floor.
    pub(super) fn hold_something(self, game: &mut Game) {
        let Game { session, home: Some(seat), inside: Some(inside), .. } = game else { return };
        let world = session.world();
        let pointed = inside.plan.walkable().iter().nth(24).map(art::middle_of_cell);
        seat.pointed = pointed.map(|at| (at, None));
        match self {
            Self::Buy => {
                let piano = world.content().daily.interiors.names.find("upright_piano");
                seat.in_hand = piano.ok().map(HomeTool::New);
            }
            Self::Remodel => seat.stroke_from = pointed.map(|at| at + Vec2::Y * 2.0),
            Self::Orders => {
                seat.menu = Some((PickTarget::Person(seat.person), Vec2::new(900.0, 220.0)))
            }
            _ => {}
        }
    }
}

fn play_a_full_house(world: &World) -> Intent {
    let fullest = world.households().iter().max_by_key(|(id, it)| {
        let is_a_house = it.home.is_some_and(|home| world.map()[home].dwellings() == 1);
        (is_a_house, world.daily_life().people_at(Location::Home(*id)).count().min(5))
    });
    Intent::Play(fullest.map(|(_, it)| it.members[0]))
}
