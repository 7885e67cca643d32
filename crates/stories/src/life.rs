//! What has happened to someone.

use std::collections::BTreeSet;

use kinstead_sim::{Ending, Entry, Minute, News, PersonId, Seq, Span, Topic, World};

use crate::namesakes::tell_namesakes_apart;
use crate::outcome::Outcome;
use crate::{Prose, tell};

/// One dated entry of a life.
#[derive(Clone, Debug)]
pub struct Line {
    pub seq: Seq,
    pub minute: Minute,
    pub age: i32,
    pub topic: Topic,
    pub news: News,
    pub prose: Prose,
}

/// Everything worth telling of one life, in order, from birth to death.
pub fn life_story(world: &World, person: PersonId) -> Vec<Line> {
    let line = |seq| {
        let entry = &world.log()[seq];
        let (minute, kind) = (entry.minute, &world.content().catalogue.kinds[entry.kind]);
        let (age, prose) = (world.people()[person].age(minute), tell(world, seq, Some(person)));
        Line { seq, minute, age, topic: kind.topic, news: kind.news, prose }
    };
    let mut lines = Vec::from_iter(entries_of(world, person).into_iter().map(line));
    tell_namesakes_apart(world, Some(person), lines.iter_mut().map(|it| &mut it.prose));
    lines
}

pub(crate) fn entries_of(world: &World, person: PersonId) -> Vec<Seq> {
    let (log, kinds) = (world.log(), &world.content().catalogue.kinds);
    let mut told: Vec<Seq> = log.of(person).to_vec();
    if let Some(death) = death_of(world, person) {
        told.retain(|seq| *seq <= death);
    }
    told.retain(|seq| {
        let kind = &kinds[log[*seq].kind];
        kind.news > News::Backstage
            && (!kind.private || log[*seq].subject() == Some(person))
            && !world.civic().is_hidden(*seq)
    });

    let causes = BTreeSet::from_iter(told.iter().flat_map(|seq| &log[*seq].causes));
    told.retain(|seq| !has_faded(world, &log[*seq]) || causes.contains(seq));

    // Off the map nobody's mourning is logged, but a life makes no sense without a partner's death.
    let outlived = world
        .people()
        .unions_of(person)
        .filter(|union| matches!(union.ended, Some((_, Ending::Death))));
    for death in outlived.filter_map(|union| death_of(world, union.other(person))) {
        let lived_to_see = death_of(world, person).is_none_or(|own| death < own);
        let is_told = told.iter().any(|seq| *seq == death || log[*seq].causes.contains(&death));
        if lived_to_see && !is_told {
            told.insert(told.partition_point(|seq| *seq < death), death);
        }
    }

    told
}

fn has_faded(world: &World, entry: &Entry) -> bool {
    let news = world.content().catalogue.kinds[entry.kind].news;
    news == News::Passing && world.now() - entry.minute > Span::YEAR
}

/// None for founders and the player's own families, who were born before any record of them.
pub(crate) fn birth_of(world: &World, person: PersonId) -> Option<Seq> {
    let first = *world.log().of(person).first()?;
    let entry = &world.log()[first];
    (entry.kind == world.content().kinds.born && entry.subject() == Some(person)).then_some(first)
}

pub(crate) fn death_of(world: &World, person: PersonId) -> Option<Seq> {
    world.people()[person].died?;
    let is_death = |seq: &Seq| {
        let entry = &world.log()[*seq];
        entry.subject() == Some(person) && Outcome::Death.is_of(world, entry)
    };
    world.log().of(person).iter().copied().rfind(is_death)
}
