//! Leaving out the friendships and feuds that would muddle a life's story.

use kinstead_sim::{Entry, PersonId, Span, Topic, World};

use super::episodes::Episode;
use super::hopes::fulfilments;
use super::threads::JoinKey;
use crate::news::{is_backstage, topic};

/// A friendship that a death cut shorter than this is no part of the story.
const SHORTEST: Span = Span(2 * Span::YEAR.0);

/// Keeps one friendship, feud or loan with each person, and none with a lover, whose story is told as love,
/// or with a namesake.
pub(super) fn keep_one_story_each(world: &World, person: PersonId, episodes: &mut Vec<Episode>) {
    let (log, people) = (world.log(), world.people());
    let of_love = log
        .of(person)
        .iter()
        .map(|it| &log[*it])
        .filter(|it| topic(world, it) == Topic::Love && !is_backstage(world, it));
    let mut told = Vec::from_iter(of_love.flat_map(|it| it.people.iter().copied()));
    let lovers = told.clone();
    episodes.retain(|episode| {
        let first = &log[episode.first()];
        let other = first.people.iter().copied().find(|it| *it != person);
        if is_a_hope_of_a_feud(world, first) {
            return other.is_none_or(|it| !lovers.contains(&it));
        }
        let is_a_loan =
            topic(world, first) == Topic::Money && episode.join_key() == Some(JoinKey::Person);
        let Some(other) = other.filter(|_| topic(world, first) == Topic::Friends || is_a_loan)
        else {
            return true;
        };
        let is_cut_short = people[other].died.is_some_and(|it| it - first.minute < SHORTEST);
        let is_new =
            !told.contains(&other) && people[other].name.given != people[person].name.given;
        told.push(other);
        is_new && !is_cut_short
    });
}

/// Whether an entry is of a goal to get even with someone, to make peace or the like.
fn is_a_hope_of_a_feud(world: &World, entry: &Entry) -> bool {
    let mut wanted = fulfilments(world, entry).into_iter();
    wanted.any(|it| world.content().events.kinds[it].topic == Topic::Friends)
}
