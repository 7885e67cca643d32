//! What each pattern of story claims, over the whole of its span.

use kinstead_sim::{Bond, Entry, Minute, PersonId, Seq, Span, Union, World};
use kinstead_stories::{Story, paragraph};

use super::numbers::{length, words};
use super::ties::TieHistory;
use super::{Misprints, kind_name};

/// The entries by which someone comes to own a business.
pub(super) const OWNING: [&str; 3] = ["business_opened", "took_over", "inherited_business"];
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
    match claim.holds() {
        Some(holds) => misprints.require(holds, &format!("a false `{}`", story.pattern), &text),
        None => misprints.require(false, "a pattern that nothing here checks", &story.pattern),
    }
}

impl Claim<'_> {
    /// None for an unknown pattern.
    fn holds(&self) -> Option<bool> {
        let people = self.world.people();
        let person = |role: usize| self.story.people[role];
        let hero = person(0);
        let last = self.seqs.len() - 1;
        let has_tie = |bond| self.ties.lasted(bond, (hero, person(1)), self.span(0, last));
        let is_child_of = |child: PersonId, parent| people[child].parents().any(|it| it == parent);
        let died_at = |who: PersonId, step| people[who].died == Some(self.entry(step).minute);
        let title = self.story.title.to_string();

        Some(match self.story.pattern.as_str() {
            "lifelong_friends" => has_tie(Bond::Friend) && died_at(person(1), last),
            "feud" => has_tie(Bond::Rival) && died_at(person(1), last) && self.is_alive(hero, last),
            "old_enemies" => has_tie(Bond::Rival),
            "friend_and_rival" => has_tie(Bond::Friend) && self.parted_at(hero, person(2), 1),
            "childhood_sweethearts" => {
                let [met, wed] = self.span(0, last);
                let were_friends_until = |union: &Union| {
                    self.ties.lasted(Bond::Friend, (hero, person(1)), [met, union.began])
                };
                [hero, person(1)].iter().all(|it| !people[*it].is_adult(met))
                    && self.marriage(hero, person(1), wed).is_some_and(were_friends_until)
            }
            "love_triangle" => {
                let is_unbroken = |union: &Union| union.began == self.entry(2).minute;
                self.lasted(hero, person(1), self.span(0, 1))
                    && self.parted_at(hero, person(1), 1)
                    && self
                        .marriage(person(1), person(2), self.entry(last).minute)
                        .is_some_and(is_unbroken)
            }
            "unrequited_love" => {
                self.unions(hero, person(1)).next().is_none()
                    && self.marriage(person(1), person(2), self.entry(last).minute).is_some()
            }
            "won_over" => {
                let [fell, wed] = self.span(0, last);
                let stayed_single =
                    people.unions_of(hero).all(|it| !(fell..wed).contains(&it.began));
                self.marriage(hero, person(1), wed).is_some()
                    && (stayed_single || !title.contains("waited"))
            }
            "married_twice" => {
                let weddings = self.unions(hero, person(1)).filter_map(|it| it.married);
                let so_far = weddings.filter(|it| *it <= self.entry(last).minute).count();
                self.lasted(hero, person(1), self.span(0, 1))
                    && self.parted_at(hero, person(1), 1)
                    && (so_far == 2 || so_far > 2 && !title.contains("second"))
            }
            "late_love" => {
                died_at(person(1), 0)
                    && self.marriage(hero, person(2), self.entry(last).minute).is_some()
            }
            "together_to_the_end" => {
                self.lasted(hero, person(1), self.span(0, 1))
                    && died_at(person(1), 1)
                    && died_at(hero, last)
                    && self.entry(last).minute - self.entry(1).minute <= Span::MONTH
            }
            "a_long_marriage" => {
                self.lasted(hero, person(1), self.span(0, last)) && died_at(person(1), last)
            }
            "orphan_made_good" => is_child_of(hero, person(1)) && died_at(person(1), 0),
            "born_too_late" => {
                people[hero].father == Some(person(1))
                    && people[person(1)].died <= Some(people[hero].born)
            }
            "homecoming" => {
                let town = |step| self.entry(step).place.and_then(|it| self.world.far_town(it));
                town(0) == town(last) && !self.befell(hero, &["arrived"], 0, last)
            }
            "cheated_death" => died_at(hero, last) && !self.befell(hero, &["pulled_through"], 0, 1),
            "rags_to_riches" => {
                kind_name(self.world, self.entry(0)) == "evicted" && self.kept_it(hero, 1, last)
            }
            "ruin_and_recovery" => self.entry(0).sum.is_some() && self.kept_it(hero, 1, last),
            "family_firm" => {
                let elder = person(1);
                let heir = person(2);
                is_child_of(heir, elder)
                    && is_child_of(hero, heir)
                    && self.owners(0, last).all(|it| {
                        [elder, heir].iter().any(|owner| people.partners(*owner).contains(&it))
                            || [elder, heir]
                                .iter()
                                .any(|owner| *owner == it || is_child_of(it, *owner))
                    })
            }
            "from_the_shop_floor" => {
                self.entry(0).place == self.entry(last).place
                    && !self.befell(hero, &HIRING, 0, last)
                    && !self.befell(hero, &["laid_off", "dismissed", "resigned"], 0, last)
            }
            "one_thing_after_another" => !self.befell(hero, &HIRING, 0, last),
            "a_second_calling" => {
                let mut earlier = self.world.log().of(hero).iter().filter(|it| **it < self.seqs[0]);
                let had_been = earlier
                    .any(|it| kind_name(self.world, &self.world.log()[*it]) == "went_to_college");
                self.entry(0).about == self.entry(1).about
                    && (had_been || !title.contains("back to college"))
            }
            "easy_come" => self.entry(0).subject() == Some(hero),
            _ => return None,
        })
    }

    /// A title may not claim a day more than passed, nor fall a whole unit short. A couple's time
    /// together ends with the first death.
    fn span_is_right(&self) -> bool {
        let words = words(&self.story.title.to_string());
        let Some((said, unit)) = words.windows(2).find_map(|it| length(&it[0], &it[1])) else {
            return true;
        };
        let end = if self.story.pattern == "together_to_the_end" { 1 } else { self.seqs.len() - 1 };
        let [from, until] = self.span(0, end);
        (from + said..from + said + unit).contains(&until)
    }

    fn entry(&self, step: usize) -> &Entry {
        &self.world.log()[self.seqs[step]]
    }

    fn span(&self, first: usize, last: usize) -> [Minute; 2] {
        [first, last].map(|step| self.entry(step).minute)
    }

    fn is_alive(&self, person: PersonId, step: usize) -> bool {
        self.world.people()[person].died.is_none_or(|died| self.entry(step).minute < died)
    }

    fn unions(&self, a: PersonId, b: PersonId) -> impl Iterator<Item = &Union> {
        self.world.people().unions_of(a).filter(move |it| it.other(a) == b)
    }

    fn marriage(&self, a: PersonId, b: PersonId, wedding: Minute) -> Option<&Union> {
        self.unions(a, b).find(|it| it.married == Some(wedding))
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

    /// Whoever came to own the business of one step before another step.
    fn owners(&self, first: usize, last: usize) -> impl Iterator<Item = PersonId> {
        let between = self.world.log().since(self.seqs[first]);
        let between = between.take_while(move |(seq, _)| *seq < self.seqs[last]);
        let changes = between.filter(move |(_, it)| {
            it.place == self.entry(first).place && OWNING.contains(&kind_name(self.world, it))
        });
        changes.filter_map(|(_, it)| it.subject())
    }

    fn kept_it(&self, owner: PersonId, first: usize, last: usize) -> bool {
        self.entry(first).place == self.entry(last).place
            && self.is_alive(owner, last)
            && self.owners(first, last).all(|it| it == owner)
    }
}
