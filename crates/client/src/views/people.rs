//! Choosing someone, for a picture of their pages.

use std::collections::BTreeSet;

use glam::Vec2;
use kinstead_sim::{PersonId, Seq, World};
use kinstead_stories::{FamilyTree, trace_causes};

use super::{View, open};
use crate::game::Game;
use crate::intent::Intent;
use crate::navigation::{Page, PersonTab, Window};

/// A family tree of so many cards fills its window.
const BEST_TREE: usize = 22;

impl View {
    pub(super) fn life(self, world: &World, person: PersonId) -> Vec<Intent> {
        let tab = |tab| {
            vec![
                Intent::Follow(person, true),
                Intent::Watch(person),
                Intent::OpenPage(Page::Person(person, tab)),
            ]
        };
        match self {
            Self::Person => tab(PersonTab::Life),
            Self::Day => tab(PersonTab::Day),
            Self::Family => tab(PersonTab::Family),
            Self::Work => tab(PersonTab::Work),
            Self::Skills => tab(PersonTab::Skills),
            Self::Money => tab(PersonTab::Money),
            Self::Ties => tab(PersonTab::Mind),
            Self::Jobless => {
                open(someone_jobless(world).map(|it| Page::Person(it, PersonTab::Work)))
            }
            Self::Evicted => open(an_eviction(world).map(Page::Why)),
            Self::Why => open(world.people().union(person).map(|union| Page::Why(union.cause))),
            Self::Household => open(world.households().id_of(person).map(Page::Household)),
            Self::Tree => vec![Intent::OpenWindow(Window::Tree(person))],
            _ => Vec::new(),
        }
    }
}

/// Someone worth looking at: on the street and in work if possible, with a full but not sprawling
/// tree.
pub(super) fn someone(game: &Game) -> Option<PersonId> {
    let world = game.world();
    let out = BTreeSet::from_iter(game.movers.iter().filter_map(|mover| mover.errand.person()));
    let is_central = |at: Vec2| at.distance(game.camera.goal.focus) < 6.0;
    world.households().residents().max_by_key(|person| {
        let tree = FamilyTree::around(world.people(), *person).cards.len();
        (
            out.contains(person),
            game.position_of(*person).is_some_and(is_central),
            world.workforce().post(*person).is_some(),
            world.people().spouse(*person).is_some(),
            BEST_TREE.saturating_sub(tree.abs_diff(BEST_TREE)),
        )
    })
}

fn someone_jobless(world: &World) -> Option<PersonId> {
    let mut residents = world.households().residents();
    residents.find(|it| world.workforce().post(*it).is_none() && world.is_in_labour_force(*it))
}

/// Finds an eviction with a long chain of causes.
fn an_eviction(world: &World) -> Option<Seq> {
    let played = world.log().since(world.play_began());
    let evictions = played.filter(|(_, it)| it.kind == world.content().kinds.evicted);
    evictions.map(|(seq, _)| seq).max_by_key(|seq| trace_causes(world, *seq).len().min(8))
}
