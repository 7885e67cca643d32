//! What the player has asked to read. It is worked out once, when its window opens.

use std::sync::Arc;

use kinstead_sim::{Minute, PersonId, Span, World};
use kinstead_stories::{
    self as stories, BuildingHistory, Chapter, Comparison, Consequences, Deed, Lore, Paper, Reason,
    Relation, Review, Stories, Story,
};

use super::Game;
use crate::intent::Window;

/// How many stories of each pattern are on offer.
const OF_A_PATTERN: usize = 2;

pub(crate) struct Library {
    /// For the window that is open, if it is one that needs any.
    pub(crate) reading: Option<Reading>,
    /// The story of whoever was last met.
    pub(crate) met: Option<Story>,
    pub(crate) fork: Option<Fork>,
    lore: Arc<Lore>,
    stories: Option<(Minute, Stories)>,
    meetings: usize,
}

pub(crate) enum Reading {
    Paper(Paper),
    Stories(Vec<Story>),
    /// In town, and elsewhere.
    Graves([Vec<PersonId>; 2]),
    Deeds(Vec<Deed>),
    Life(Vec<Story>, Vec<Chapter>),
    Causes(Vec<Reason>),
    Touched(Option<Deed>, Consequences),
    History(BuildingHistory),
    Relation(Option<Relation>),
    Review(Box<Review>),
}

/// The town with an act and without it, as they were when they were compared.
pub(crate) struct Fork {
    pub(crate) act: String,
    pub(crate) worlds: [World; 2],
    pub(crate) comparison: Comparison,
    /// The later acts that were impossible without it, each with the reason.
    pub(crate) refused: Vec<String>,
    /// Whether some of the time since was first lived under other rules.
    pub(crate) crosses_rules: bool,
    /// Which of the two is being played.
    pub(crate) played: usize,
}

impl Game {
    pub(crate) fn show(&mut self, window: Window) {
        self.library.reading = self.library.read(&self.world, window);
        self.panels.show(window);
    }
}

impl Library {
    pub(super) fn new(lore: Arc<Lore>) -> Self {
        Self { reading: None, met: None, fork: None, lore, stories: None, meetings: 0 }
    }

    pub(crate) fn lore(&self) -> &Lore {
        &self.lore
    }

    /// Drops whatever may cite an entry that has been undone.
    pub(super) fn forget(&mut self) {
        (self.reading, self.met, self.stories) = (None, None, None);
    }

    /// They are searched for at most once a day.
    pub(super) fn stories(&mut self, world: &World) -> (&Lore, &Stories) {
        self.stories.take_if(|(found, _)| world.now() - *found >= Span::DAY);
        let (_, stories) =
            self.stories.get_or_insert_with(|| (world.now(), Stories::find(world, &self.lore)));
        (&self.lore, stories)
    }

    /// The resident with the next best story or, once those run out, with the next fullest life.
    pub(crate) fn meet(&mut self, world: &World) -> Option<PersonId> {
        let (turn, households) = (self.meetings, world.households());
        let (lore, stories) = self.stories(world);
        let met = stories
            .best((world, lore), OF_A_PATTERN, |people, _| households.is_resident(people[0]))
            .nth(turn);
        (self.met, self.meetings) = (met, turn + 1);
        self.met.as_ref().map(|story| story.people[0]).or_else(|| {
            let mut residents = Vec::from_iter(households.residents());
            residents.sort_by_key(|person| world.log().of(*person).len());
            residents.into_iter().rev().cycle().nth(turn)
        })
    }

    fn read(&mut self, world: &World, window: Window) -> Option<Reading> {
        Some(match window {
            Window::Paper(year) => {
                let (lore, stories) = self.stories(world);
                Reading::Paper(Paper::of(world, lore, stories, year))
            }
            Window::Stories => {
                let (lore, stories) = self.stories(world);
                Reading::Stories(stories.best((world, lore), OF_A_PATTERN, |_, _| true).collect())
            }
            Window::Biography(person) => {
                let (lore, stories) = self.stories(world);
                let own = stories.best((world, lore), 1, |people, _| people[0] == person);
                Reading::Life(
                    own.take(OF_A_PATTERN).collect(),
                    stories::biography(world, lore, person),
                )
            }
            Window::Cemetery => {
                Reading::Graves([true, false].map(|in_town| stories::graves(world, in_town)))
            }
            Window::Acts => Reading::Deeds(stories::deeds(world)),
            Window::Causes(seq) => Reading::Causes(stories::why(world, seq)),
            Window::Touched(seq) => {
                let deed = stories::deed_of(world, seq);
                let consequences =
                    Consequences::of(world, deed.as_ref().map_or(&[seq][..], |it| &it.entries));
                Reading::Touched(deed, consequences)
            }
            Window::History(building) => Reading::History(BuildingHistory::of(world, building)),
            Window::Relation(from, to) => {
                Reading::Relation(to.map(|to| Relation::between(world, from, to)))
            }
            Window::Review => Reading::Review(Box::new(Review::of(world)?)),
            Window::Tree(_)
            | Window::TownHall(_)
            | Window::Dashboard
            | Window::Budget
            | Window::Digest
            | Window::Branches => return None,
        })
    }
}
