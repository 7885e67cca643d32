//! Reading and exporting the town's stories, which are found on another thread.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

use kinstead_session::StorySearch;
use kinstead_sim::World;
use kinstead_stories::{self as stories, FoundStories, SkipDigest, StoryContent};

use super::App;
use super::tasks::OnCancel;
use crate::game::{WindowContent, person_to_meet};
use crate::intent::ExportFormat;
use crate::navigation::{Page, PersonTab, Window};

impl App {
    pub(super) fn open_window(&mut self, window: Window) {
        if !WindowContent::needs_stories(window) {
            return self.game.show(window);
        }
        self.with_stories(
            move |world, story_content, stories| {
                WindowContent::from_stories(world, story_content, stories, window)
            },
            move |app, content| app.game.show_content(window, content),
        );
    }

    /// Goes to someone with a story, and each time to someone else.
    pub(super) fn meet(&mut self) {
        let turn = self.game.story_cache.meetings;
        self.with_stories(
            move |world, story_content, stories| {
                person_to_meet(world, story_content, stories, turn)
            },
            |app, met| {
                let Some((person, story)) = met else {
                    return app.notify("Nobody lives here yet.");
                };
                app.game.story_cache.meetings += 1;
                app.game.story_cache.met = story;
                app.game.watch(person);
                app.game.navigation.open(Page::Person(person, PersonTab::Life));
            },
        );
    }

    /// Writes the digest of a skip that has just ended.
    pub(super) fn poll_digest(&mut self) {
        let is_free = self.task.is_none();
        let Some((skip, first_entry)) = self.game.digest_due.take_if(|_| is_free) else { return };
        let followed = self.game.people_of_interest();
        self.with_stories(
            move |world, story_content, stories| {
                SkipDigest::since((world, story_content), stories, first_entry, &followed)
            },
            move |app, digest| {
                app.game.digest = Some((skip, digest));
                app.game.navigation.show(Window::Digest);
            },
        );
    }

    pub(super) fn export(&mut self, format: ExportFormat, path: PathBuf) {
        let world = self.game.world().clone();
        let story_content = Arc::clone(&self.story_content);
        self.start_task(
            "Writing…",
            OnCancel::Stop,
            move |progress| {
                let report = |done| progress.report(done);
                let written = match format {
                    ExportFormat::Book => {
                        stories::export_book_with(&world, &story_content, &path, &report)
                    }
                    ExportFormat::Gedcom => {
                        stories::export_gedcom_with(&world, &story_content, &path, &report)
                    }
                };
                (written, path)
            },
            move |app, (written, path)| match written {
                Ok(()) => {
                    let start =
                        if format == ExportFormat::Book { path.join("index.html") } else { path };
                    app.dialog = None;
                    app.notify(format!("Written. Open {}", start.display()));
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {
                    app.notify("Cancelled. Nothing was written.")
                }
                Err(error) => app.refuse(&format!("could not write {}: {error}", path.display())),
            },
        );
    }

    /// Finds the stories unless they were found lately, has `read` make something of them on the same
    /// thread, and `then` shows that.
    fn with_stories<T: Send + 'static>(
        &mut self,
        read: impl FnOnce(&World, &StoryContent, &FoundStories) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let world = self.game.world().clone();
        let story_content = Arc::clone(&self.story_content);
        let recent = self.game.story_cache.found.clone().filter(|it| it.is_fresh(&world));
        self.start_task(
            "Finding the stories…",
            OnCancel::Abandon,
            move |_| {
                let found = recent.unwrap_or_else(|| StorySearch::run(&world, &story_content));
                (read(&world, &story_content, found.stories()), found)
            },
            |app, (outcome, found)| {
                app.game.story_cache.found = Some(found);
                then(app, outcome);
            },
        );
    }
}
