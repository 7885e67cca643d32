//! What has happened to someone.

use std::collections::BTreeSet;

use kinstead_sim::{Entry, Minute, Newsworthiness, PersonId, Seq, Span, Topic, UnionEnding, World};

use crate::life_change::LifeChange;
use crate::namesakes::disambiguate_names;
use crate::{Prose, entry_text};

/// One dated entry of a life.
#[derive(Clone, Debug)]
pub struct LifeEvent {
    pub seq: Seq,
    pub minute: Minute,
    pub age: i32,
    pub topic: Topic,
    pub news: Newsworthiness,
    pub prose: Prose,
}

/// Lists everything worth telling of one life, in order from birth to death.
pub fn life_story(world: &World, person: PersonId) -> Vec<LifeEvent> {
    let line = |seq| {
        let entry = &world.log()[seq];
        let minute = entry.minute;
        let kind = &world.content().events.kinds[entry.kind];
        let age = world.people()[person].age(minute);
        let prose = entry_text(world, seq, Some(person));
        LifeEvent { seq, minute, age, topic: kind.topic, news: kind.news, prose }
    };
    let mut lines = Vec::from_iter(entries_of(world, person).into_iter().map(line));
    disambiguate_names(world, Some(person), lines.iter_mut().map(|it| &mut it.prose));
    lines
}

pub(crate) fn entries_of(world: &World, person: PersonId) -> Vec<Seq> {
    let log = world.log();
    let kinds = &world.content().events.kinds;
    let mut entries: Vec<Seq> = log.of(person).to_vec();
    if let Some(death) = death_of(world, person) {
        entries.retain(|seq| *seq <= death);
    }
    entries.retain(|seq| {
        let kind = &kinds[log[*seq].kind];
        kind.news > Newsworthiness::Backstage
            && (!kind.private || log[*seq].subject() == Some(person))
            && !world.civic().is_hidden(*seq)
    });

    let causes = BTreeSet::from_iter(entries.iter().flat_map(|seq| &log[*seq].causes));
    entries.retain(|seq| !has_faded(world, &log[*seq]) || causes.contains(seq));

    // Off the map nobody's mourning is logged, but a life makes no sense without a partner's death.
    let outlived = world
        .people()
        .unions_of(person)
        .filter(|union| matches!(union.ended, Some((_, UnionEnding::Death))));
    for death in outlived.filter_map(|union| death_of(world, union.other(person))) {
        let lived_to_see = match death_of(world, person) {
            Some(own) => death < own,
            None => world.people()[person].is_alive(),
        };
        let is_told = entries.iter().any(|seq| *seq == death || log[*seq].causes.contains(&death));
        if lived_to_see && !is_told {
            entries.insert(entries.partition_point(|seq| *seq < death), death);
        }
    }

    entries
}

fn has_faded(world: &World, entry: &Entry) -> bool {
    let news = world.content().events.kinds[entry.kind].news;
    news == Newsworthiness::Passing && world.now() - entry.minute > Span::YEAR
}

/// Returns `None` for founders and the player's own families, whose births are not in the log.
pub(crate) fn birth_of(world: &World, person: PersonId) -> Option<Seq> {
    let first = *world.log().of(person).first()?;
    let entry = &world.log()[first];
    (entry.kind == world.content().kinds.born && entry.subject() == Some(person)).then_some(first)
}

pub(crate) fn death_of(world: &World, person: PersonId) -> Option<Seq> {
    world.people()[person].died?;
    let is_death = |seq: &Seq| {
        let entry = &world.log()[*seq];
        entry.subject() == Some(person) && LifeChange::Death.happened_in(world, entry)
    };
    world.log().of(person).iter().copied().rfind(is_death)
}
