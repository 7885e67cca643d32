//! Details that the entries of several systems share.

use kinstead_careers::Opening;
use kinstead_civic::{CivicContext, LoggedAt};
use kinstead_events::{About, Entry, Place};
use kinstead_foundation::{Seq, Span};
use kinstead_state::State;

/// Adds to an entry the rank and the place of a job.
pub(crate) fn about_job(entry: Entry, opening: Opening) -> Entry {
    entry
        .at(opening.business.map_or(Place::OutOfTown, Place::Business))
        .about(About::Rank(opening.rank))
}

/// The whole days from a moment in an incident or a term until this hour.
pub(crate) fn days_since(hour: CivicContext, then: LoggedAt) -> usize {
    ((hour.now - then.minute).0 / Span::DAY.0) as usize
}

/// The entries about the few known incidents that have been neglected longest.
pub(crate) fn grievances(state: &State) -> Vec<Seq> {
    const MOST_CITED: usize = 4;
    let known = state.civic().known_open_incidents().map(|(_, incident)| incident);
    let neglected = known.filter(|it| it.is_neglected(&state.content().civic, state.now()));
    neglected
        .filter_map(|it| it.in_the_news.or(it.found))
        .map(|it| it.entry)
        .take(MOST_CITED)
        .collect()
}
