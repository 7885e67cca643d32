//! What each pattern of story claims, over the whole of its span.

use kinstead_sim::{Bond, Entry, Minute, PersonId, Place, Seq, Union, World};
use kinstead_stories::{Story, paragraph};

use super::numbers::{length, words};
use super::ties::TieHistory;
use super::{Misprints, kind_name};

/// The entries by which someone comes to own a business.
pub(super) const OWNING: [&str; 5] = [
    "business_opened",
    "took_over",
    "inherited_business",
    "was_handed_the_business",
    "bought_the_business",
];
const HIRING: [&str; 2] = ["hired", "changed_jobs"];

struct Claim<'a> {
    world: &'a World,
    ties: &'a TieHistory,
    story: &'a Story,
    /// One for each sentence.
    seqs: Vec<Seq>,
}

pub(super) fn check(world: &World, ties: &TieHistory, story: &Story, misprints: &mut Misprints) {
    let claim = Claim { world, ties, story, seqs: story.entries().collect() };
    let text = paragraph(&story.sentences);
    let is_about_them = |seq: &Seq| {
        let people = &world.log()[*seq].people;
        people.is_empty() || people.iter().any(|it| story.people.contains(it))
    };
    misprints.require(claim.seqs.is_sorted(), "entries out of order", &text);
    misprints.require(claim.seqs.iter().all(is_about_them), "an entry about strangers", &text);
    misprints.require(claim.span_is_right(), "a title's length of time", &text);
    // A birth only sets the scene.
    let scene = usize::from(kind_name(world, claim.entry(0)) == "born");
    let is_joined = claim.seqs[scene..].windows(2).all(|pair| leads_back(world, pair[1], pair[0]));
    misprints.require(is_joined, "a part that does not come of the one before", &text);
    misprints.require(claim.holds(), &format!("a false `{}`", story.pattern), &text);
}

fn leads_back(world: &World, seq: Seq, origin: Seq) -> bool {
    let entry = &world.log()[seq];
    entry.follows_from(origin)
        || entry.causes.iter().any(|it| *it > origin && leads_back(world, *it, origin))
}

impl Claim<'_> {
    /// What a pattern's words say, beyond that each part came of the one before.
    fn holds(&self) -> bool {
        let people = self.world.people();
        let person = |role: usize| self.story.people[role];
        let hero = person(0);
        let last = self.seqs.len() - 1;
        let is_child_of = |child: PersonId, parent| people[child].parents().any(|it| it == parent);
        let died_at = |who: PersonId, step| people[who].died == Some(self.entry(step).minute);
        let is_one_goal = || self.entry(last - 1).about == self.entry(last).about;

        match self.story.pattern.as_str() {
            "old_enemies" => self.ties.lasted(Bond::Rival, (hero, person(1)), self.span(0, last)),
            "love_triangle" => self.parted_at(hero, person(2), last),
            "money_came_between_them" => self.parted_at(hero, person(1), last),
            "won_over" => {
                self.parted_at(hero, person(1), 0)
                    && self.unions(hero, person(1)).any(|it| it.began == self.entry(last).minute)
            }
            "a_marriage_saved" => self.lasted(hero, person(1), self.span(0, last)),
            "together_to_the_end" => died_at(person(1), 0) && died_at(hero, last),
            "a_child_at_last" => people
                .children(hero)
                .first()
                .is_some_and(|it| people[*it].born == self.entry(last).minute),
            "orphan_made_good" => is_child_of(hero, person(1)) && is_one_goal(),
            "a_broken_home" => is_child_of(hero, person(1)) && is_one_goal(),
            "rags_to_riches" | "cheated_death" => is_one_goal(),
            "one_thing_after_another" => !self.befell(hero, &HIRING, 0, last),
            "a_second_calling" => self.entry(0).about == self.entry(1).about,
            "priced_out" => self.street(0).is_some() && self.street(0) == self.street(1),
            "the_family_house" => {
                is_child_of(hero, person(1)) && self.entry(0).place == self.entry(1).place
            }
            _ => true,
        }
    }

    /// A title may not claim a day more than passed, nor fall a whole unit short.
    fn span_is_right(&self) -> bool {
        let words = words(&self.story.title.to_string());
        let Some((said, unit)) = words.windows(2).find_map(|it| length(&it[0], &it[1])) else {
            return true;
        };
        let [from, until] = self.span(0, self.seqs.len() - 1);
        (from + said..from + said + unit).contains(&until)
    }

    fn entry(&self, step: usize) -> &Entry {
        &self.world.log()[self.seqs[step]]
    }

    fn street(&self, step: usize) -> Option<u16> {
        let Place::Building(home) = self.entry(step).place? else { return None };
        Some(self.world.map()[home].street())
    }

    fn span(&self, first: usize, last: usize) -> [Minute; 2] {
        [first, last].map(|step| self.entry(step).minute)
    }

    fn unions(&self, a: PersonId, b: PersonId) -> impl Iterator<Item = &Union> {
        self.world.people().unions_of(a).filter(move |it| it.other(a) == b)
    }

    fn lasted(&self, a: PersonId, b: PersonId, [from, until]: [Minute; 2]) -> bool {
        self.unions(a, b).any(|it| it.began <= from && it.ended.is_none_or(|(end, _)| until <= end))
    }

    fn parted_at(&self, a: PersonId, b: PersonId, step: usize) -> bool {
        let mut partings = self.unions(a, b).filter(|it| it.is_parted()).filter_map(|it| it.ended);
        partings.any(|(end, _)| end == self.entry(step).minute)
    }

    /// Whether an entry of some kinds names someone between two steps.
    fn befell(&self, person: PersonId, kinds: &[&str], first: usize, last: usize) -> bool {
        let log = self.world.log();
        let mut between =
            log.of(person).iter().filter(|it| self.seqs[first] < **it && **it < self.seqs[last]);
        between.any(|it| kinds.contains(&kind_name(self.world, &log[*it])))
    }
}
