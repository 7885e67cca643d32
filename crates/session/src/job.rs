//! Work on another thread, which can say how far it has got and be asked to stop.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, JoinHandle};

use parking_lot::Mutex;

/// Dropping a job cancels it, and does not wait for it.
pub struct Job<T> {
    progress: CancelOnDrop,
    thread: JoinHandle<T>,
}

/// The work's side of a [`Job`].
#[derive(Debug, Default)]
pub struct Progress {
    done: Mutex<Option<f32>>,
    is_cancelled: AtomicBool,
}

struct CancelOnDrop(Arc<Progress>);

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let progress = Arc::new(Progress::default());
        let shared = Arc::clone(&progress);
        Self { progress: CancelOnDrop(progress), thread: thread::spawn(move || work(&shared)) }
    }

    /// How much is done, from 0 to 1, if the work has said.
    pub fn progress(&self) -> Option<f32> {
        *self.progress.0.done.lock()
    }

    /// Asks the work to stop. It still has an outcome to [wait](Self::wait) for.
    pub fn cancel(&self) {
        self.progress.0.is_cancelled.store(true, Relaxed);
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    /// Blocks until the work is over. A panic in it goes on in the caller.
    pub fn wait(self) -> T {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Progress {
    /// Says how much is done, from 0 to 1, and learns whether to go on.
    pub fn report(&self, done: f32) -> ControlFlow<()> {
        *self.done.lock() = Some(done);
        if self.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }
}

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.is_cancelled.store(true, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn work_is_seen_to_progress_and_learns_of_a_cancel() {
        let (began, has_begun) = mpsc::channel();
        let (resume, may_resume) = mpsc::channel();
        let job = Job::spawn(move |progress| {
            began.send(progress.report(0.25)).unwrap();
            may_resume.recv().unwrap();
            progress.report(0.5)
        });
        assert!(has_begun.recv().unwrap().is_continue());
        assert_eq!(job.progress(), Some(0.25));
        job.cancel();
        resume.send(()).unwrap();
        assert!(job.wait().is_break());
    }
}
