//! Following recorded causes forward, to everyone whom an entry affected.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kinstead_sim::{Newsworthiness, PersonId, Seq, World};

use crate::Touched;

/// All that followed from some entries, by recorded causes.
#[derive(Clone, Debug, Default)]
pub struct Consequences {
    /// The entries that followed, in order of time, each with how many causes away it is.
    pub entries: Vec<(Seq, u16)>,
    /// The people who were affected, with the most directly affected first.
    pub people: Vec<ReachedPerson>,
    /// Those on whom a measure bears today. A fever that was never caught leaves no entry.
    pub bears_on: Vec<Touched>,
}

/// A person whom the consequences reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReachedPerson {
    pub person: PersonId,
    /// How many causes away the nearest entry about this person is.
    pub steps: u16,
    /// The most newsworthy consequence for this person, and of equals the nearest.
    pub entry: Seq,
}

impl Consequences {
    pub fn of(world: &World, sources: &[Seq]) -> Self {
        let sources = || sources.iter().filter(|it| !world.civic().is_hidden(**it));
        let Some(first) = sources().min().copied() else { return Self::default() };
        let log = world.log();
        let kinds = &world.content().events.kinds;
        let mut steps = vec![None; (log.next_seq().0 - first.0) as usize];
        let index_of = |seq: Seq| seq.0.checked_sub(first.0).map(|it| it as usize);
        for index in sources().filter_map(|it| index_of(*it)) {
            steps[index] = Some(0_u16);
        }

        let mut entries = Vec::new();
        let mut people = BTreeMap::new();
        for (index, (seq, entry)) in log.since(first).enumerate() {
            let nearest = entry.causes.iter().filter_map(|cause| steps[index_of(*cause)?]).min();
            let nearest = nearest.filter(|_| !world.civic().is_hidden(seq));
            steps[index] = steps[index].or(nearest.map(|it| it.saturating_add(1)));
            let Some(distance) = steps[index] else { continue };
            if distance > 0 {
                entries.push((seq, distance));
            }
            let kind = &kinds[entry.kind];
            // The dead are not affected by being mourned or inherited from.
            let is_touched =
                |it: &&PersonId| world.people()[**it].died.is_none_or(|died| entry.minute < died);
            let others = entry.people.iter().skip(1).filter(|_| !kind.private).filter(is_touched);
            for person in entry.people.iter().take(1).chain(others) {
                let weight = (kind.news.max(Newsworthiness::Routine), Reverse(distance));
                let (nearest, heaviest, main_entry) =
                    people.entry(*person).or_insert((distance, weight, seq));
                *nearest = distance.min(*nearest);
                if weight > *heaviest {
                    *heaviest = weight;
                    *main_entry = seq;
                }
            }
        }
        let mut people = Vec::from_iter(people);
        people.sort_by_key(|(_, (steps, weight, seq))| (*steps, Reverse(*weight), *seq));
        let touched = |(person, (steps, _, entry))| ReachedPerson { person, steps, entry };
        let bears_on = Touched::by(world, first);
        Self { entries, people: people.into_iter().map(touched).collect(), bears_on }
    }
}
