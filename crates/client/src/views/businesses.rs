//! Choosing a business, for a picture of its pages or its floor.

use kinstead_sim::{Blueprint, BuildingId, Interior, Sector, Spot, World};
use kinstead_stories::Link;

use super::{View, open};
use crate::art;
use crate::game::Game;
use crate::intent::{Desk, Intent, Page};

impl View {
    pub(super) fn business(self, game: &Game) -> Vec<Intent> {
        let world = &game.world;
        match self {
            Self::Business => open_the_best_connected(world, Desk::Books),
            Self::Staff => open_the_best_connected(world, Desk::Staff),
            Self::Trade => open_the_best_connected(world, Desk::Trade),
            Self::Shop => look_into_the_fullest(world, |it| it.sector == Sector::Dining),
            Self::School => look_into_the_fullest(world, Blueprint::is_school),
            Self::Closed => visit_the_nearest_closed(game),
            _ => Vec::new(),
        }
    }
}

fn open_the_best_connected(world: &World, desk: Desk) -> Vec<Intent> {
    let best = world.businesses().open().max_by_key(|(id, it)| {
        (it.purchases.len() * world.businesses().customers_of(*id).count()).min(12)
    });
    open(best.map(|(id, _)| Page::Business(id, desk)))
}

fn look_into_the_fullest(world: &World, is_wanted: fn(&Blueprint) -> bool) -> Vec<Intent> {
    let wanted = world.businesses().open().filter(|(id, _)| is_wanted(world.blueprint(*id)));
    let fullest = wanted.max_by_key(|(id, _)| world.days().present(Spot::Business(*id)).count());
    let Some((id, business)) = fullest else { return Vec::new() };
    vec![
        Intent::Open(Page::Business(id, Desk::Staff)),
        Intent::LookInside(Interior { building: business.building, dwelling: 0 }),
    ]
}

fn visit_the_nearest_closed(game: &Game) -> Vec<Intent> {
    let world = &game.world;
    let middle = |building: BuildingId| art::middle(world.map()[building].tile);
    let closed = world.businesses().unreplaced().map(|it| it.building);
    let nearest = closed.min_by_key(|it| middle(*it).distance(game.camera.goal.focus) as u32);
    let Some(building) = nearest else { return Vec::new() };
    vec![Intent::Open(Page::of(Link::Building(building), world)), Intent::LookAt(middle(building))]
}
