//! Everyone whom an entry went on to touch.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kinstead_sim::{News, PersonId, Seq, World};

/// All that followed from some entries, by recorded causes.
#[derive(Clone, Debug, Default)]
pub struct Consequences {
    /// In order of time, each with how many causes away it is.
    pub entries: Vec<(Seq, u16)>,
    /// The most directly touched first.
    pub people: Vec<Touched>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touched {
    pub person: PersonId,
    /// How many causes away the nearest entry about them is.
    pub steps: u16,
    /// The weightiest of the consequences for them, and of those the nearest.
    pub entry: Seq,
}

impl Consequences {
    pub fn of(world: &World, sources: &[Seq]) -> Self {
        let sources = || sources.iter().filter(|it| !world.civic().is_hidden(**it));
        let Some(first) = sources().min().copied() else { return Self::default() };
        let (log, kinds) = (world.log(), &world.content().catalogue.kinds);
        let mut steps = vec![None; (log.next_seq().0 - first.0) as usize];
        let place = |seq: Seq| seq.0.checked_sub(first.0).map(|it| it as usize);
        sources().flat_map(|it| place(*it)).for_each(|it| steps[it] = Some(0_u16));

        let (mut entries, mut people) = (Vec::new(), BTreeMap::new());
        for (at, (seq, entry)) in log.since(first).enumerate() {
            let nearest = entry.causes.iter().filter_map(|cause| steps[place(*cause)?]).min();
            let nearest = nearest.filter(|_| !world.civic().is_hidden(seq));
            steps[at] = steps[at].or(nearest.map(|it| it.saturating_add(1)));
            let Some(away) = steps[at] else { continue };
            entries.extend((away > 0).then_some((seq, away)));
            let kind = &kinds[entry.kind];
            // Whoever is mourned or inherited from is not touched by that.
            let is_touched =
                |it: &&PersonId| world.people()[**it].died.is_none_or(|died| entry.minute < died);
            let others = entry.people.iter().skip(1).filter(|_| !kind.private).filter(is_touched);
            for person in entry.people.iter().take(1).chain(others) {
                let weight = (kind.news.max(News::Routine), Reverse(away));
                let (nearest, heaviest, told) =
                    people.entry(*person).or_insert((away, weight, seq));
                *nearest = away.min(*nearest);
                if weight > *heaviest {
                    (*heaviest, *told) = (weight, seq);
                }
            }
        }
        let mut people = Vec::from_iter(people);
        people.sort_by_key(|(_, (steps, weight, seq))| (*steps, Reverse(*weight), *seq));
        let touched = |(person, (steps, _, entry))| Touched { person, steps, entry };
        Self { entries, people: people.into_iter().map(touched).collect() }
    }
}
