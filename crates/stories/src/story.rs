//! Finding the stories in a log, ranking them and retelling them.

mod matching;
mod pattern;
mod ties;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use kinstead_sim::{PersonId, Seq, World};

use self::matching::{Match, matches};
pub(crate) use self::pattern::Pattern;
use crate::namesakes::tell_namesakes_apart;
use crate::telling::{Teller, in_turn};
use crate::{Lore, Prose, Sentence, tell, timing};

/// How much more a story counts for ending in this town, and for being about someone who lives here.
const NEARNESS: f32 = 1.3;

/// Every story in a town's log as of one moment, the best first.
#[derive(Clone, Debug, Default)]
pub struct Stories(Vec<Found>);

#[derive(Clone, Debug)]
struct Found {
    pattern: usize,
    matched: Match,
    score: u32,
}

/// One match of a pattern, retold.
#[derive(Clone, Debug)]
pub struct Story {
    /// The pattern's id, and what a player calls it.
    pub pattern: String,
    pub kind: String,
    pub title: Prose,
    /// Its hero first.
    pub people: Vec<PersonId>,
    /// One for each step of the pattern, citing the entry that matched it.
    pub sentences: Vec<Sentence>,
    /// Its pattern's stakes, times how rare the pattern is in this log.
    pub score: u32,
}

impl Stories {
    pub fn find(world: &World, lore: &Lore) -> Self {
        let (mut found, lives) = (Vec::new(), world.people().persons().len() as f32);
        for (index, matches) in matches(world, &lore.patterns).into_iter().enumerate() {
            let rarity = libm::log2f(1.0 + lives / matches.len() as f32);
            for matched in matches {
                let is_near = [
                    world.happened_in_town(&world.log()[matched.end()]),
                    world.households().is_resident(matched.people[0]),
                ];
                let nearness: f32 =
                    is_near.iter().map(|it| if *it { NEARNESS } else { 1.0 }).product();
                let score = (lore.patterns[index].stakes * rarity * nearness) as u32;
                found.push(Found { pattern: index, matched, score });
            }
        }
        found.sort_by_key(|it| Reverse((it.score, it.matched.end())));
        Self(found)
    }

    /// The best stories that are `wanted`, given their people and their last entry. Each pattern has
    /// its turn before any has a second, up to `each` turns, and no hero has two of a pattern.
    pub fn best<'a>(
        &'a self,
        (world, lore): (&'a World, &'a Lore),
        each: usize,
        wanted: impl Fn(&[PersonId], Seq) -> bool,
    ) -> impl Iterator<Item = Story> {
        let (mut turns, mut heroes) = (vec![0; lore.patterns.len()], BTreeSet::new());
        let candidates = self.0.iter().filter(|it| wanted(&it.matched.people, it.matched.end()));
        let mut chosen: Vec<_> = candidates
            .filter_map(|it| {
                let turn = &mut turns[it.pattern];
                (*turn < each && heroes.insert((it.pattern, it.matched.people[0]))).then(|| {
                    *turn += 1;
                    (*turn, it)
                })
            })
            .collect();
        chosen.sort_by_key(|(turn, _)| *turn);
        chosen.into_iter().map(|(_, it)| it.retell(world, &lore.patterns[it.pattern]))
    }
}

impl Found {
    fn retell(&self, world: &World, pattern: &Pattern) -> Story {
        let Match { people, entries } = &self.matched;
        let (log, choice) = (world.log(), world.people()[people[0]].key.0);
        let (mut familiar, mut setting, mut earlier) = (Vec::new(), None, None);
        let first_at = |place| {
            entries.iter().map(|seq| &log[*seq]).find(|it| it.place == place).map(|it| it.minute)
        };
        let mut sentences = Vec::new();
        for (step, seq) in pattern.steps.iter().zip(entries.iter().copied()) {
            let (entry, aged) = (&log[seq], &world.people()[people[step.subject()]]);
            let own = [timing::since(earlier, entry.minute), timing::at_age(aged, entry.minute)]
                .map(Prose::new);
            let teller = Teller {
                cast: people,
                familiar: &familiar,
                setting,
                place_as_of: first_at(entry.place).unwrap_or(entry.minute),
                own: &own,
                ..Teller::of(world, entry)
            };
            let prose =
                teller.fill(in_turn(&step.text, choice)).unwrap_or_else(|| tell(world, seq, None));
            familiar.extend(prose.people());
            setting = entry.place.map_or(setting, |place| world.far_town(place));
            earlier = Some(entry.minute);
            sentences.push(prose.capitalised().citing([seq]));
        }
        let last = &log[self.matched.end()];
        // Where a story is about a tie, its span is as long as that is known to have lasted.
        let last_tied = pattern.steps.iter().rposition(|step| !step.ties.is_empty());
        let end = last_tied.map_or(last, |step| &log[entries[step]]);
        let own = [Prose::new(timing::full_length(end.minute - log[entries[0]].minute))];
        let place_as_of = first_at(last.place).unwrap_or(last.minute);
        let teller =
            Teller { cast: people, setting, place_as_of, own: &own, ..Teller::of(world, last) };
        let mut title = teller
            .fill(in_turn(&pattern.title, choice))
            .unwrap_or_else(|| Prose::new(&pattern.name));
        let texts = sentences.iter_mut().map(|it| &mut it.prose).chain([&mut title]);
        tell_namesakes_apart(world, None, texts);
        Story {
            pattern: pattern.id.clone(),
            kind: pattern.name.clone(),
            title: title.capitalised(),
            people: people.clone(),
            sentences,
            score: self.score,
        }
    }
}

impl Story {
    pub fn entries(&self) -> impl Iterator<Item = Seq> {
        self.sentences.iter().flat_map(|sentence| sentence.cites.iter().copied())
    }
}
