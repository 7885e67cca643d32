//! Whether two people stayed friends, rivals or a couple between two entries.

use kinstead_sim::{PersonId, Place, Seq, World};

use crate::life_change::{LifeChange, life_changes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Relationship {
    Friends,
    Rivals,
    Couple,
}

impl Relationship {
    /// Whether the relationship held once the entry `from` had happened, and had no break before
    /// `until`.
    pub(super) fn lasted(
        self,
        world: &World,
        [a, b]: [PersonId; 2],
        [from, until]: [Seq; 2],
    ) -> bool {
        let log = world.log();
        let beginning = match self {
            Self::Friends => LifeChange::Friendship,
            Self::Rivals => LifeChange::Quarrel,
            Self::Couple => {
                return world.people().unions_of(a).any(|union| {
                    union.other(a) == b
                        && union.began <= log[from].minute
                        && union.ended.is_none_or(|(ended, _)| log[until].minute <= ended)
                });
            }
        };
        last_change(world, [a, b], until).is_some_and(|(began, change)| {
            change == beginning
                && began <= from
                && [a, b].into_iter().all(|person| kept_their_ties(world, person, [began, until]))
        })
    }
}

/// Finds the latest entry before `until` that made, changed or ended the tie between two people.
fn last_change(world: &World, [a, b]: [PersonId; 2], until: Seq) -> Option<(Seq, LifeChange)> {
    const CHANGES: [LifeChange; 4] =
        [LifeChange::Friendship, LifeChange::Quarrel, LifeChange::TieEnded, LifeChange::Courtship];
    let earlier = world.log().of(a).iter().copied().rev().skip_while(|seq| *seq >= until);
    earlier.map(|seq| (seq, &world.log()[seq])).find_map(|(seq, entry)| {
        let is_theirs = |other| {
            let pair = entry.subject().zip(other);
            pair == Some((a, b)) || pair == Some((b, a))
        };
        let (change, _) = life_changes(world, entry)
            .find(|(it, other)| CHANGES.contains(it) && is_theirs(*other))?;
        Some((seq, change))
    })
}

/// Nothing is logged of the ties that someone loses by dying, by leaving town, or by staying behind
/// when their neighbours found a new one.
fn kept_their_ties(world: &World, person: PersonId, [from, until]: [Seq; 2]) -> bool {
    let log = world.log();
    let kinds = &world.content().kinds;
    let between = log.of(person).iter().copied().filter(|seq| (from..until).contains(seq));
    let is_settling = |seq: Seq| {
        seq < world.play_began()
            && log[seq].kind == kinds.arrived
            && !matches!(log[seq].place, Some(Place::Far(_)))
    };
    let spans_the_founding = from < world.play_began() && world.play_began() <= until;
    world.people()[person].died.is_none_or(|died| log[until].minute <= died)
        && between.clone().all(|seq| log[seq].kind != kinds.left_town)
        && (!spans_the_founding || log.of(person).iter().copied().any(is_settling))
}
