//! Choosing a business, for a picture of its pages or its floor.

use kinstead_render::art;
use kinstead_sim::{Blueprint, BuildingId, Interior, Location, Sector, World};
use kinstead_stories::Link;

use super::{View, open};
use crate::game::Game;
use crate::intent::Intent;
use crate::navigation::{BusinessTab, Page};

impl View {
    pub(super) fn business(self, game: &Game) -> Vec<Intent> {
        let world = game.world();
        match self {
            Self::Business => open_the_best_connected(world, BusinessTab::Books),
            Self::Staff => open_the_best_connected(world, BusinessTab::Staff),
            Self::Trade => open_the_best_connected(world, BusinessTab::Trade),
            Self::Shop => look_into_the_fullest(world, |it| it.sector == Sector::Dining),
            Self::School => look_into_the_fullest(world, Blueprint::is_school),
            Self::Closed => visit_the_nearest_closed(game),
            _ => Vec::new(),
        }
    }
}

fn open_the_best_connected(world: &World, tab: BusinessTab) -> Vec<Intent> {
    let best = world.businesses().open().max_by_key(|(id, it)| {
        (it.purchases.len() * world.businesses().customers_of(*id).count()).min(12)
    });
    open(best.map(|(id, _)| Page::Business(id, tab)))
}

fn look_into_the_fullest(world: &World, is_wanted: fn(&Blueprint) -> bool) -> Vec<Intent> {
    let wanted = world.businesses().open().filter(|(id, _)| is_wanted(world.blueprint(*id)));
    let fullest =
        wanted.max_by_key(|(id, _)| world.daily_life().people_at(Location::Business(*id)).count());
    let Some((id, business)) = fullest else { return Vec::new() };
    vec![
        Intent::OpenPage(Page::Business(id, BusinessTab::Staff)),
        Intent::LookInside(Interior { building: business.building, dwelling: 0 }),
    ]
}

fn visit_the_nearest_closed(game: &Game) -> Vec<Intent> {
    let world = game.world();
    let middle = |building: BuildingId| art::middle(world.map()[building].tile);
    let closed = world.businesses().closed_with_vacant_building().map(|it| it.building);
    let nearest = closed.min_by_key(|it| middle(*it).distance(game.camera.goal.focus) as u32);
    let Some(building) = nearest else { return Vec::new() };
    vec![
        Intent::OpenPage(Page::of(Link::Building(building), world)),
        Intent::LookAt(middle(building)),
    ]
}
