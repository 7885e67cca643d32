//! Finding the stories in a log, ranking them and retelling them.

mod matching;
mod pattern;
mod relationships;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use kinstead_sim::{PersonId, Seq, World};

use self::matching::{Match, find_matches};
pub(crate) use self::pattern::Pattern;
use crate::answer::choice_behind;
use crate::explanation::Choice;
use crate::namesakes::disambiguate_names;
use crate::templates::{TemplateContext, in_rotation};
use crate::{Prose, Sentence, StoryContent, entry_text, timing};

/// A story's score is multiplied by this for ending in this town, and again for having a hero who
/// lives here.
const LOCAL_BONUS: f32 = 1.3;

/// Every story in a town's log as of one moment, the best first.
#[derive(Clone, Debug, Default)]
pub struct FoundStories(Vec<ScoredMatch>);

#[derive(Clone, Debug)]
struct ScoredMatch {
    pattern: usize,
    matched: Match,
    score: u32,
}

/// One match of a pattern, retold.
#[derive(Clone, Debug)]
pub struct Story {
    /// The pattern's id in `data/`.
    pub pattern: String,
    /// The pattern's name, as a player sees it.
    pub kind: String,
    pub title: Prose,
    /// The people in the story, with its hero first.
    pub people: Vec<PersonId>,
    /// One sentence for each step of the pattern, citing the entry that matched it.
    pub sentences: Vec<Sentence>,
    /// The pattern's stakes, scaled by how rare the pattern is in this log and how close to home
    /// the story is.
    pub score: u32,
}

impl FoundStories {
    pub fn find(world: &World, story_content: &StoryContent) -> Self {
        let mut found = Vec::new();
        let lives = world.people().persons().len() as f32;
        for (index, matches) in find_matches(world, &story_content.patterns).into_iter().enumerate()
        {
            let rarity = libm::log2f(1.0 + lives / matches.len() as f32);
            for matched in matches {
                let bonus = |applies: bool| if applies { LOCAL_BONUS } else { 1.0 };
                let nearness = bonus(world.happened_in_town(&world.log()[matched.end()]))
                    * bonus(world.households().is_resident(matched.hero()));
                let score = (story_content.patterns[index].stakes * rarity * nearness) as u32;
                found.push(ScoredMatch { pattern: index, matched, score });
            }
        }
        found.sort_by_key(|it| Reverse((it.score, it.matched.end())));
        Self(found)
    }

    /// Returns the best stories that are `wanted`, given their people and their last entry. Each
    /// pattern has its turn before any has a second, up to `each` turns, and no hero has two
    /// stories of one pattern.
    pub fn best<'a>(
        &'a self,
        (world, story_content): (&'a World, &'a StoryContent),
        each: usize,
        wanted: impl Fn(&[PersonId], Seq) -> bool,
    ) -> impl Iterator<Item = Story> {
        let mut turns = vec![0; story_content.patterns.len()];
        let mut heroes = BTreeSet::new();
        let candidates = self.0.iter().filter(|it| wanted(&it.matched.people, it.matched.end()));
        let mut chosen = Vec::new();
        for candidate in candidates {
            let turn = &mut turns[candidate.pattern];
            if *turn < each && heroes.insert((candidate.pattern, candidate.matched.hero())) {
                *turn += 1;
                chosen.push((*turn, candidate));
            }
        }
        chosen.sort_by_key(|(turn, _)| *turn);
        chosen.into_iter().map(|(_, it)| it.retell(world, &story_content.patterns[it.pattern]))
    }
}

impl ScoredMatch {
    fn retell(&self, world: &World, pattern: &Pattern) -> Story {
        let Match { people, entries } = &self.matched;
        let log = world.log();
        let wording = world.people()[self.matched.hero()].key.0;
        let mut already_named = Vec::new();
        let mut setting = None;
        let mut earlier = None;
        let first_at = |place| {
            entries.iter().map(|seq| &log[*seq]).find(|it| it.place == place).map(|it| it.minute)
        };
        let mut sentences = Vec::new();
        for (step, seq) in pattern.steps.iter().zip(entries.iter().copied()) {
            let entry = &log[seq];
            let aged = &world.people()[people[step.subject()]];
            let behind = entry.subject().and_then(|it| choice_behind(world, seq, it));
            let choice = behind.filter(|it| log[*it].people.iter().all(|it| people.contains(it)));
            // A pronoun will do for whoever chose, unless someone else in the entry is of their sex.
            let sex = |it: &PersonId| world.people()[*it].sex;
            let is_unclear = |it: Seq| {
                log[it].people[1..].iter().any(|other| sex(other) == sex(&log[it].people[0]))
            };
            let grounds = choice.and_then(|it| Choice::of(world, it)?.grounds(2, is_unclear(it)));
            let own = [
                Prose::new(timing::since(earlier, entry.minute)),
                Prose::new(timing::at_age(aged, entry.minute)),
                grounds.map_or_else(|| Prose::new(""), |it| Prose::new(", because ").then(it)),
            ];
            let context = TemplateContext {
                cast: people,
                already_named: &already_named,
                setting,
                place_as_of: first_at(entry.place).unwrap_or(entry.minute),
                own_values: &own,
                ..TemplateContext::of(world, entry)
            };
            let prose = context
                .fill(in_rotation(&step.text, wording))
                .unwrap_or_else(|| entry_text(world, seq, None));
            already_named.extend(prose.people());
            setting = entry.place.map_or(setting, |place| world.far_town(place));
            earlier = Some(entry.minute);
            sentences.push(prose.capitalised().citing([seq]));
        }
        let last = &log[self.matched.end()];
        // Where a story is about a tie, its span is as long as that is known to have lasted.
        let last_tied = pattern.steps.iter().rposition(|step| !step.ties.is_empty());
        let end = last_tied.map_or(last, |step| &log[entries[step]]);
        let own = [Prose::new(timing::describe_span_rounded_down(
            end.minute - log[self.matched.start()].minute,
        ))];
        let place_as_of = first_at(last.place).unwrap_or(last.minute);
        let context = TemplateContext {
            cast: people,
            setting,
            place_as_of,
            own_values: &own,
            ..TemplateContext::of(world, last)
        };
        let mut title = context
            .fill(in_rotation(&pattern.title, wording))
            .unwrap_or_else(|| Prose::new(&pattern.name));
        let texts = sentences.iter_mut().map(|it| &mut it.prose).chain([&mut title]);
        disambiguate_names(world, None, texts);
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
        self.sentences.iter().flat_map(|sentence| sentence.cited_entries.iter().copied())
    }
}
