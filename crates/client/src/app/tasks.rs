//! Waiting for a job of the session's, while the town is held and goes on being drawn.

use kinstead_session::{Job, Progress};

use super::App;
use crate::ui::TaskStatus;

/// A task that ends sooner than this is not worth a dialog.
const SECONDS_UNSEEN: f32 = 0.2;

/// There is at most one. It ends by doing something to the app, which may start another.
pub(super) struct Task {
    title: &'static str,
    cancel: OnCancel,
    work: Work,
    seconds: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OnCancel {
    /// The job only reads, so it is dropped at once.
    Abandon,
    /// The job writes files, so it is asked to stop, and then says what became of them.
    Stop,
    /// Play would be lost, so Cancel is not offered.
    NotOffered,
}

enum Work {
    Job(Job<Finish>),
    /// The autosave that is being written.
    Autosave(Finish),
}

type Finish = Box<dyn FnOnce(&mut App) + Send>;

impl Task {
    pub(super) fn status(&self) -> TaskStatus {
        TaskStatus {
            title: self.title,
            progress: if let Work::Job(job) = &self.work { job.progress() } else { None },
            can_cancel: self.cancel != OnCancel::NotOffered,
            is_slow: self.seconds > SECONDS_UNSEEN,
        }
    }
}

impl App {
    /// Does `work` on another thread, and `then` something with its outcome in a later frame.
    pub(super) fn start_task<T: Send + 'static>(
        &mut self,
        title: &'static str,
        cancel: OnCancel,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.drop_or_wait_for_task();
        let job = Job::spawn(move |progress| -> Finish {
            let outcome = work(progress);
            Box::new(move |app| then(app, outcome))
        });
        self.task = Some(Task { title, cancel, work: Work::Job(job), seconds: 0.0 });
    }

    /// Does something once no autosave is being written, which may be now.
    pub(super) fn after_autosave(&mut self, then: impl FnOnce(&mut Self) + Send + 'static) {
        self.drop_or_wait_for_task();
        if self.game.autosaver.is_writing() {
            let work = Work::Autosave(Box::new(then));
            self.task =
                Some(Task { title: "Saving…", cancel: OnCancel::NotOffered, work, seconds: 0.0 });
        } else {
            then(self);
        }
    }

    pub(super) fn poll_task(&mut self, seconds: f32) {
        let Some(task) = &mut self.task else { return };
        task.seconds += seconds;
        let is_finished = match &task.work {
            Work::Job(job) => job.is_finished(),
            Work::Autosave(_) => !self.game.autosaver.is_writing(),
        };
        if is_finished {
            self.finish_task();
        }
    }

    pub(super) fn cancel_task(&mut self) {
        self.task.take_if(|task| task.cancel == OnCancel::Abandon);
        if let Some(Task { cancel: OnCancel::Stop, work: Work::Job(job), .. }) = &self.task {
            job.cancel();
        }
    }

    /// Makes way for something else: a task that only reads is dropped, and any other is waited for.
    pub(super) fn drop_or_wait_for_task(&mut self) {
        while let Some(task) = &self.task {
            if task.cancel == OnCancel::Abandon { self.task = None } else { self.finish_task() }
        }
    }

    /// Blocks until there is no task, as a player who only waited would find things.
    pub(crate) fn wait_for_tasks(&mut self) {
        self.poll_digest();
        while self.task.is_some() {
            self.finish_task();
        }
    }

    fn finish_task(&mut self) {
        match self.task.take().map(|task| task.work) {
            Some(Work::Job(job)) => job.wait()(self),
            Some(Work::Autosave(then)) => {
                self.wait_for_autosave();
                then(self);
            }
            None => {}
        }
    }
}
