//! Asking what if, and carrying on in the town that comes of it.

use kinstead_session::{BranchComparison, Speed, how_sure};
use kinstead_sim::{Identity, PersonId, Seq, World};
use kinstead_stories::TurningPoint;

use super::App;
use super::tasks::OnCancel;
use crate::navigation::Window;

impl App {
    pub(super) fn ask_what_if(&mut self, seq: Seq, option: usize) {
        let Some(turning_point) = TurningPoint::at(self.game.world(), seq, option) else {
            return;
        };
        let world = self.game.world().clone();
        // The last comparison's towns would take as much memory again.
        self.game.story_cache.what_if = None;
        self.start_task(
            "Living it all again, the other way…",
            OnCancel::Abandon,
            move |progress| BranchComparison::at(world, turning_point, progress),
            |app, fork| match fork {
                Ok(fork) => {
                    app.game.story_cache.what_if = Some(fork);
                    app.game.set_speed(Speed::Paused);
                    app.game.navigation.close_inspector();
                    app.game.show(Window::Branches);
                }
                Err(error) => app.refuse(&error),
            },
        );
    }

    pub(super) fn ask_how_sure(&mut self) {
        let Some(compared) = &self.game.story_cache.what_if else { return };
        let (world, fork) = (compared.worlds[0].clone(), compared.turning_point.fork.clone());
        self.start_task(
            "Living both ways again, with other luck…",
            OnCancel::Abandon,
            move |progress| how_sure(&world, &fork, |done| progress.report(done).is_continue()),
            |app, outcome| match (outcome, &mut app.game.story_cache.what_if) {
                (Ok(recurrences), Some(compared)) => compared.recurrences = Some(recurrences),
                (Ok(_), None) => {}
                (Err(error), _) => app.refuse(&error),
            },
        );
    }

    /// The town that is left is first stored under a name that no autosave will replace.
    pub(super) fn switch_branch(&mut self, side: usize) {
        if self.game.story_cache.what_if.as_ref().is_none_or(|fork| fork.played == side) {
            return self.game.navigation.close_all();
        }
        self.after_autosave(move |app| {
            let town = app.game.to_save();
            let store = app.save_store.clone();
            let label = format!("as it was in {}", town.world.now().date().year);
            app.start_task(
                "Saving…",
                OnCancel::NotOffered,
                move |_| store.store_under_new_name(&town, &label),
                move |app, kept| match kept {
                    Ok(name) => app.enter_branch(side, &name),
                    Err(error) => app.notify(error),
                },
            );
        });
    }

    fn enter_branch(&mut self, side: usize, kept_as: &str) {
        let Some(fork) = self.game.story_cache.what_if.take() else { return };
        let mut town = self.game.to_save();
        let left = std::mem::replace(&mut town.world, fork.worlds[side].clone());
        town.identity = Identity::fresh();
        let key =
            |world: &World, person: PersonId| world.people().persons().get(person).map(|it| it.key);
        let is_in_both = |person: &PersonId| key(&left, *person) == key(&town.world, *person);
        town.bookmarks.followed.retain(is_in_both);
        town.bookmarks.last_played =
            town.bookmarks.played.take().or(town.bookmarks.last_played).filter(is_in_both);
        self.begin(town);
        self.game.story_cache.what_if = Some(BranchComparison { played: side, ..fork });
        self.notify(format!(
            "You are in the other town now. The one that you left is saved as \"{kept_as}\"."
        ));
    }
}
