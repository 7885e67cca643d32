//! Sharing a pass over a table between cores, with a result that does not depend on how many.
//!
//! The table is cut into runs of neighbouring items, and the results come back in the table's order.
//! The threads are those of rayon's present pool, which whoever runs the town sets up.

use parking_lot::Mutex;

/// More runs than threads, so that one slow run does not leave the other threads idle.
const RUNS_A_THREAD: usize = 4;

/// Works on runs of `items`. No run has fewer than `least`, which is the work that it takes to
/// repay waking a thread.
pub fn map_runs<T: Sync, R: Send>(
    items: &[T],
    least: usize,
    work: impl Fn(&[T]) -> R + Sync,
) -> Vec<R> {
    share_out(items.chunks(run_length(items.len(), least)), work)
}

/// Does what [`map_runs`] does, to items that it may change.
pub fn map_runs_mut<T: Send, R: Send>(
    items: &mut [T],
    least: usize,
    work: impl Fn(&mut [T]) -> R + Sync,
) -> Vec<R> {
    share_out(items.chunks_mut(run_length(items.len(), least)), work)
}

/// Maps each item, in runs of at `least` so many.
pub fn map<T: Sync, R: Send>(
    items: &[T],
    least: usize,
    work: impl Fn(&T) -> R + Sync,
) -> impl Iterator<Item = R> {
    map_runs(items, least, |run| Vec::from_iter(run.iter().map(&work))).into_iter().flatten()
}

fn run_length(items: usize, least: usize) -> usize {
    let runs = match items / least.max(1) {
        0 | 1 => 1,
        _ if rayon::current_num_threads() == 1 => 1,
        most => most.min(rayon::current_num_threads() * RUNS_A_THREAD),
    };
    items.div_ceil(runs).max(1)
}

/// The calling thread works too, where a parallel iterator would put it to sleep and wake it again:
/// these passes last well under a millisecond. It takes runs from the front and its helpers from the
/// back, so that a run tends to stay in one core's cache from pass to pass.
fn share_out<Run, R: Send>(
    runs: impl DoubleEndedIterator<Item = Run> + ExactSizeIterator + Send,
    work: impl Fn(Run) -> R + Sync,
) -> Vec<R> {
    if runs.len() <= 1 {
        return runs.map(work).collect();
    }
    let helpers = runs.len().min(rayon::current_num_threads()) - 1;
    let done = Mutex::new(Vec::with_capacity(runs.len()));
    let waiting = Mutex::new(runs.enumerate());
    let take =
        |is_helper| if is_helper { waiting.lock().next_back() } else { waiting.lock().next() };
    let drain = |is_helper| {
        while let Some((place, run)) = take(is_helper) {
            let result = work(run);
            done.lock().push((place, result));
        }
    };
    rayon::in_place_scope(|scope| {
        (0..helpers).for_each(|_| scope.spawn(|_| drain(true)));
        drain(false);
    });
    let mut done = done.into_inner();
    done.sort_unstable_by_key(|(place, _)| *place);
    done.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_the_order_of_the_items_on_any_number_of_threads() {
        let items = Vec::from_iter(0..1000);
        for threads in [1, 2, 8] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let runs = pool.install(|| map_runs(&items, 10, <[i32]>::to_vec));
            assert_eq!((runs.len() > 1, runs.concat()), (threads > 1, items.clone()));
        }
    }
}
