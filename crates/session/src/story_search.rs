//! The stories of a town, kept for a while because finding them reads its whole log.

use std::sync::Arc;

use kinstead_sim::{Minute, Span, World};
use kinstead_stories::{FoundStories, StoryContent};

#[derive(Clone)]
pub struct StorySearch {
    minute: Minute,
    stories: Arc<FoundStories>,
}

impl StorySearch {
    /// This is work for a [`Job`](crate::Job).
    pub fn run(world: &World, story_content: &StoryContent) -> Self {
        Self { minute: world.now(), stories: Arc::new(FoundStories::find(world, story_content)) }
    }

    /// A search does for a day of the town's time.
    pub fn is_fresh(&self, world: &World) -> bool {
        world.now() - self.minute < Span::DAY
    }

    pub fn stories(&self) -> &FoundStories {
        &self.stories
    }
}
