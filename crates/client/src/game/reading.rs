//! What the player has asked to read. It is worked out once, when its window opens.

use std::sync::Arc;

use kinstead_session::{BranchComparison, StorySearch};
use kinstead_sim::{PersonId, World};
use kinstead_stories::{
    self as stories, BuildingHistory, CauseNode, Chapter, Chronicle, Consequences, Dilemma,
    FoundStories, Newspaper, PlayerAction, Relation, Story, StoryContent, TermReview,
};

use super::Game;
use crate::navigation::Window;

/// How many stories of each pattern are on offer.
const OF_A_PATTERN: usize = 2;

pub(crate) struct StoryCache {
    /// The content of the open window, if it is one that needs any.
    pub(crate) content: Option<WindowContent>,
    /// The story of whoever was last met.
    pub(crate) met: Option<Story>,
    pub(crate) what_if: Option<BranchComparison>,
    story_content: Arc<StoryContent>,
    pub(crate) found: Option<StorySearch>,
    /// How many people have been met.
    pub(crate) meetings: usize,
}

pub(crate) enum WindowContent {
    Paper(Newspaper),
    Stories(Vec<Story>),
    /// The dead who lie in town, and those who lie elsewhere.
    Graves([Vec<PersonId>; 2]),
    PlayerActions(Vec<PlayerAction>),
    Life(Vec<Story>, Vec<Chapter>),
    Causes(Vec<CauseNode>),
    Touched(Option<PlayerAction>, Consequences),
    History(BuildingHistory),
    Relation(Option<Relation>),
    Review(Box<TermReview>),
    Dilemmas(Vec<Dilemma>),
    Chronicle(Chronicle),
}

impl Game {
    /// Opens a window that does not [need the stories](WindowContent::needs_stories).
    pub(crate) fn show(&mut self, window: Window) {
        self.show_content(window, WindowContent::read(self.session.world(), window));
    }

    pub(crate) fn show_content(&mut self, window: Window, content: Option<WindowContent>) {
        self.story_cache.content = content;
        self.navigation.show(window);
    }
}

impl StoryCache {
    pub(super) fn new(story_content: Arc<StoryContent>) -> Self {
        Self { content: None, met: None, what_if: None, story_content, found: None, meetings: 0 }
    }

    pub(crate) fn story_content(&self) -> &StoryContent {
        &self.story_content
    }

    /// Drops whatever may cite an entry that has been undone.
    pub(super) fn forget(&mut self) {
        self.content = None;
        self.met = None;
        self.found = None;
    }
}

/// The resident with the story of this rank or, once those run out, with the next fullest life.
pub(crate) fn person_to_meet(
    world: &World,
    story_content: &StoryContent,
    stories: &FoundStories,
    rank: usize,
) -> Option<(PersonId, Option<Story>)> {
    let households = world.households();
    let mut best = stories
        .best((world, story_content), OF_A_PATTERN, |people, _| households.is_resident(people[0]));
    if let Some(story) = best.nth(rank) {
        return Some((story.people[0], Some(story)));
    }
    let mut residents = Vec::from_iter(households.residents());
    residents.sort_by_key(|person| world.log().of(*person).len());
    Some((residents.into_iter().rev().cycle().nth(rank)?, None))
}

impl WindowContent {
    /// Whether a window's content is made [from the stories](Self::from_stories).
    pub(crate) fn needs_stories(window: Window) -> bool {
        matches!(window, Window::Paper(_) | Window::Stories | Window::Biography(_))
    }

    pub(crate) fn from_stories(
        world: &World,
        story_content: &StoryContent,
        stories: &FoundStories,
        window: Window,
    ) -> Option<Self> {
        Some(match window {
            Window::Paper(year) => Self::Paper(Newspaper::of(world, story_content, stories, year)),
            Window::Stories => Self::Stories(
                stories.best((world, story_content), OF_A_PATTERN, |_, _| true).collect(),
            ),
            Window::Biography(person) => {
                let own = stories.best((world, story_content), 1, |people, _| people[0] == person);
                Self::Life(
                    own.take(OF_A_PATTERN).collect(),
                    stories::biography(world, story_content, person),
                )
            }
            _ => return None,
        })
    }

    fn read(world: &World, window: Window) -> Option<Self> {
        Some(match window {
            Window::Cemetery => {
                Self::Graves([true, false].map(|in_town| stories::graves(world, in_town)))
            }
            Window::Acts => Self::PlayerActions(stories::player_actions(world)),
            Window::Causes(seq) => Self::Causes(stories::trace_causes(world, seq)),
            Window::Touched(seq) => {
                let deed = stories::player_action_of(world, seq);
                let consequences =
                    Consequences::of(world, deed.as_ref().map_or(&[seq][..], |it| &it.entries));
                Self::Touched(deed, consequences)
            }
            Window::History(building) => Self::History(BuildingHistory::of(world, building)),
            Window::Relation(from, to) => {
                Self::Relation(to.map(|to| Relation::between(world, from, to)))
            }
            Window::Decide(_) => Self::Dilemmas(Dilemma::all(world, world.minds().played?)),
            Window::Chronicle { .. } => Self::Chronicle(Chronicle::of(world)?),
            Window::Review => Self::Review(Box::new(TermReview::of(world)?)),
            Window::Paper(_)
            | Window::Stories
            | Window::Biography(_)
            | Window::Tree(_)
            | Window::TownHall(_)
            | Window::Dashboard
            | Window::Budget
            | Window::Digest
            | Window::Branches => return None,
        })
    }
}
