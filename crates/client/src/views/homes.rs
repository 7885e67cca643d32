//! Choosing a home, for a picture of it or of the Home seat.

use glam::Vec2;
use kinstead_render::art;
use kinstead_sim::{KindId, Location, Minute, PersonId, Span, Topic, World};
use kinstead_stories::Asking;

use super::{View, open};
use crate::game::{Game, HomeMode, HomeTool, PickTarget};
use crate::intent::Intent;
use crate::navigation::Page;

impl View {
    pub(super) fn home(self, world: &World) -> Vec<Intent> {
        match self {
            Self::Home | Self::HomeAtNight | Self::Orders => vec![play_a_full_house(world)],
            Self::Card => vec![Intent::Play(about_to_choose(world))],
            Self::Buy => vec![play_a_full_house(world), Intent::SetHomeMode(HomeMode::Buy)],
            Self::Remodel => vec![play_a_full_house(world), Intent::SetHomeMode(HomeMode::Build)],
            Self::Building => {
                let flats = world.map().buildings().iter().max_by_key(|(_, it)| it.dwellings());
                open(flats.map(|(id, _)| Page::Building(id)))
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn wait_for_a_choice(self, game: &mut Game) {
        let end = game.world().now() + Span::MONTH * 2;
        while self == Self::Card
            && about_to_choose(game.world()).is_none()
            && game.world().now() < end
        {
            game.advance_at_once(Span::HOUR * 6);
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

/// Someone who is about to take a great step in love, by daylight.
fn about_to_choose(world: &World) -> Option<PersonId> {
    let is_by_day = |due: Minute| (8..19).contains(&(due.within(Span::DAY).0 / Span::HOUR.0));
    let pending = world.minds().pending();
    let pending =
        pending.filter(|it| is_by_day(it.due) && world.households().is_resident(it.person));
    let is_of_love = |it: KindId| world.content().events.kinds[it].topic == Topic::Love;
    let mut questions = pending.filter_map(|it| world.question(it.person, it.decision));
    let step = questions.find(|it| {
        Asking::TurningPoints.covers(world, it) && it.leaning().what.kind.is_some_and(is_of_love)
    });
    step.map(|it| it.person)
}
