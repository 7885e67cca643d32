//! Planning the gatherings that events wait for, such as weddings, and those that follow them.

use kinstead_daily_life::DailyLife;
use kinstead_events::FiredTrigger;
use kinstead_state::Router;

use crate::surroundings::Surroundings;
use crate::town::{Town, system};

system!(Gatherings changes daily_life; reads people, households, dwellings, ties, ledger, map);

/// One that was called off, or that no day could be found for, is tried again the next day.
pub(crate) fn plan_for_waiting_events(town: &mut Town<Gatherings>) {
    let (content, now) = (town.content, town.now());
    let waiting = town.pending_meetings().iter();
    let waiting = waiting.filter_map(|it| Some((it.people[0], content.gathering_for(it.kind)?)));
    for (host, action) in Vec::from_iter(waiting) {
        if town.daily_life().hosted_by(host, action).is_some_and(|it| it.is_on(now)) {
            continue;
        }
        plan(town, |life, around| _ = life.plan_gathering(&content.daily, around, host, action));
    }
}

/// A gathering honours the other person of its trigger, or else the subject, if they are of the town.
pub(crate) fn honour(town: &mut Town<Gatherings>, fired: FiredTrigger) {
    let content = town.content;
    let honoured = fired.other.unwrap_or(fired.subject);
    for &(_, action) in content.occasions.iter().filter(|(it, _)| *it == fired.trigger) {
        let age = town.people().age(honoured, town.now()) as u8;
        let is_of_the_town = town.households().stay(honoured).is_some_and(|it| it.left.is_none());
        if is_of_the_town && content.daily.actions[action].honours_at(age) {
            let pair = [fired.subject, honoured];
            plan(town, |life, around| life.gather_to_honour(&content.daily, around, pair, action));
        }
    }
}

fn plan(town: &mut Town<Gatherings>, step: impl FnOnce(&mut DailyLife, &Surroundings)) {
    let (content, seed, now) = (town.content, town.luck(), town.now());
    let Sections { daily_life, people, households, dwellings, ties, ledger, map } = town.edit();
    let router = Router { content, map, seed };
    let outdoors = router.outdoors(now);
    step(
        daily_life,
        &Surroundings { router, people, households, dwellings, ties, ledger, outdoors },
    );
}
