//! Planning the gatherings that events wait for, such as weddings.

use kinstead_state::Router;

use crate::surroundings::Surroundings;
use crate::town::{Town, system};

system!(Gatherings changes daily_life; reads people, households, dwellings, ties, ledger, map);

/// One that was called off, or that no day could be found for, is tried again the next day.
pub(crate) fn plan_for_waiting_events(town: &mut Town<Gatherings>) {
    let (content, seed, now) = (town.content, town.luck(), town.now());
    let waiting = town.pending_meetings().iter();
    let waiting = waiting.filter_map(|it| Some((it.people[0], content.gathering_for(it.kind)?)));
    for (host, action) in Vec::from_iter(waiting) {
        if town.daily_life().hosted_by(host, action).is_some_and(|it| it.is_on(now)) {
            continue;
        }
        let Sections { daily_life, people, households, dwellings, ties, ledger, map } = town.edit();
        let router = Router { content, map, seed };
        let outdoors = router.outdoors(now);
        let around = Surroundings { router, people, households, dwellings, ties, ledger, outdoors };
        _ = daily_life.plan_gathering(&content.daily, &around, host, action);
    }
}
