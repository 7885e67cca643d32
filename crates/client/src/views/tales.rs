//! Giving a town something to tell, for a picture of its stories.

use kinstead_sim::{Command, Origin, PersonId, Seq, Span, World};
use kinstead_stories::trace_causes;

use super::View;
use crate::app::App;
use crate::intent::{Dialog, Intent};
use crate::navigation::{Page, PersonTab, Window};

impl View {
    /// Bulldozes the largest business, and waits for what comes of that.
    pub(super) fn make_past(self, app: &mut App) {
        let months = match self {
            Self::Paper | Self::Cemetery | Self::Causes => 20,
            Self::History | Self::Acts | Self::Touched | Self::WhatIf => 12,
            _ => return,
        };
        let world = app.game.session.world_mut();
        let private =
            world.businesses().open().filter(|(id, _)| world.blueprint(*id).sells.is_some());
        if let Some((_, largest)) =
            private.max_by_key(|(id, _)| world.workforce().staff(*id).count())
        {
            _ = world.execute(&Command::Bulldoze { at: world.map()[largest.building].tile });
        }
        app.game.advance_at_once(Span::MONTH * months);
    }

    pub(super) fn tale(self, world: &World, person: PersonId) -> Vec<Intent> {
        let act = world.journal().first().map(|act| act.entry);
        let log = world.log();
        let show = |window: Option<Window>| window.map(Intent::OpenWindow).into_iter().collect();
        match self {
            Self::Meet => vec![Intent::Meet],
            Self::Biography => show(
                world
                    .households()
                    .residents()
                    .max_by_key(|it| log.of(*it).len())
                    .map(Window::Biography),
            ),
            Self::Paper => show(Some(Window::Paper(world.now().date().year - 1))),
            Self::Stories => show(Some(Window::Stories)),
            Self::Cemetery => show(Some(Window::Cemetery)),
            Self::Related => {
                let cousin = world.people().relatives_by_closeness(person).flatten().last();
                show(Some(Window::Relation(
                    person,
                    cousin.map(|it| world.people().partner(it).unwrap_or(it)),
                )))
            }
            Self::History => show(
                world
                    .map()
                    .buildings()
                    .iter()
                    .max_by_key(|(_, it)| it.dwellings())
                    .map(|(id, _)| Window::History(id)),
            ),
            Self::Causes => match furthest_consequence(world) {
                Some(seq) => {
                    vec![Intent::OpenPage(Page::Why(seq)), Intent::OpenWindow(Window::Causes(seq))]
                }
                None => Vec::new(),
            },
            Self::Acts => show(Some(Window::Acts)),
            Self::Touched => show(act.map(Window::Touched)),
            Self::WhatIf => act.map(|it| Intent::WhatIf(it, 0)).into_iter().collect(),
            Self::Rename => {
                vec![Intent::OpenRenameDialog(Some(Page::Person(person, PersonTab::Life)))]
            }
            Self::Export => vec![Intent::OpenDialog(Dialog::Export)],
            _ => Vec::new(),
        }
    }
}

/// An entry that is several steps from an act of the player's, and an eviction if one is.
fn furthest_consequence(world: &World) -> Option<Seq> {
    let log = world.log();
    let steps_to_an_act = |seq: Seq| {
        let reasons = trace_causes(world, seq);
        reasons.iter().find(|it| log[it.seq].origin == Origin::Player).map(|it| it.depth.min(4))
    };
    let placed = log.since(world.play_began()).filter(|(_, it)| it.place.is_some());
    placed
        .map(|(seq, _)| seq)
        .max_by_key(|seq| (steps_to_an_act(*seq), log[*seq].kind == world.content().kinds.evicted))
}
