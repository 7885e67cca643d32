//! Reporting how far an export has got, to a caller who may cancel it.

use std::io;
use std::ops::{ControlFlow, Range};

/// The caller's callback, which is given a fraction from 0 to 1 and breaks to cancel.
#[derive(Clone, Copy)]
pub(super) struct Progress<'a>(pub(super) &'a dyn Fn(f32) -> ControlFlow<()>);

impl Progress<'_> {
    /// Fails with [`io::ErrorKind::Interrupted`] if the caller cancels.
    pub(super) fn report(self, fraction: f32) -> io::Result<()> {
        match (self.0)(fraction) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => {
                Err(io::Error::new(io::ErrorKind::Interrupted, "the export was cancelled"))
            }
        }
    }

    /// Reports `done` steps out of `total`, in a stage that takes up one `share` of the whole.
    pub(super) fn report_stage(
        self,
        share: Range<f32>,
        done: usize,
        total: usize,
    ) -> io::Result<()> {
        let fraction = done as f32 / total.max(1) as f32;
        self.report(share.start + (share.end - share.start) * fraction)
    }
}
