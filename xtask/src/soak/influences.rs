//! Measures what bears on what: influences that take decades of a town to stand out from chance.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_sim::{Fact, Minute, Origin, PersonId, Traits, World};
use kinstead_tests::play::{cites, entries};

use super::Mean;

/// A trait, and the kinds of entry that it makes likelier.
pub(super) struct TraitEffect {
    pub(super) name: &'static str,
    pub(super) kinds: &'static [&'static str],
    score: fn(Traits) -> u8,
}

pub(super) const TRAIT_EFFECTS: [TraitEffect; 4] = [
    TraitEffect { name: "Temper", kinds: &["quarrelled"], score: |it| it.temper },
    TraitEffect { name: "Ambition", kinds: &["went_to_college"], score: |it| it.ambition },
    TraitEffect {
        name: "Daring",
        kinds: &["was_injured", "hurt_at_play", "hurt_on_the_road", "hurt_in_training"],
        score: |it| it.daring,
    },
    TraitEffect { name: "Sociability", kinds: &["became_friends"], score: |it| it.sociability },
];

/// A kind of entry, a kind that it cites as a cause, and how often at least in 100,000 person-years.
pub(super) const CITATIONS: [(&str, &str, f64); 5] = [
    ("hired", "graduated", 42.0),
    ("promoted", "retired", 21.0),
    ("promoted", "finished_course", 11.0),
    ("inherited_business", "retired", 2.0),
    ("took_over", "retired", 2.0),
];

#[derive(Debug, Default)]
pub(super) struct Influences {
    /// For each of [`TRAIT_EFFECTS`], the trait of those whom it befell, less the town's usual.
    pub(super) trait_excess: [Mean; TRAIT_EFFECTS.len()],
    /// How often each of [`CITATIONS`] was logged.
    pub(super) citations: BTreeMap<(&'static str, &'static str), usize>,
    /// The percentage who grieved, of those who lost a sibling in town.
    pub(super) grieving_siblings: Mean,
    /// The percentage who grieved, of those who lost a grandparent in town.
    pub(super) grieving_grandchildren: Mean,
    pub(super) graduates_wages: Mean,
    pub(super) other_wages: Mean,
    pub(super) illnesses_from_smoke: usize,
}

impl Influences {
    pub(super) fn finish(&mut self, world: &World) {
        for (excess, effect) in self.trait_excess.iter_mut().zip(&TRAIT_EFFECTS) {
            let scores = |kind| {
                let subjects = entries(world, kind).map(|(_, it)| &world.people()[it.people[0]]);
                subjects.map(|it| f64::from((effect.score)(it.traits)))
            };
            // No trait bears on falling ill, so those who did stand for the town as a whole.
            let usual = Mean(scores("fell_ill").collect()).mean();
            excess
                .0
                .extend(effect.kinds.iter().flat_map(|it| scores(it)).map(|score| score - usual));
        }
        for (kind, cause, _) in CITATIONS {
            let citing = entries(world, kind).filter(|(_, it)| cites(world, it, cause));
            self.citations.insert((kind, cause), citing.count());
        }

        let people = world.people();
        self.grieving_siblings = grief(world, "lost_sibling", |it| people.siblings(it).to_vec());
        self.grieving_grandchildren =
            grief(world, "lost_grandparent", |it| people.grandchildren(it).to_vec());

        let careers = &world.content().careers;
        for worker in world.workforce().workers() {
            let is_graduate = world.careers().of(worker).degree(careers).is_some();
            let wages = if is_graduate { &mut self.graduates_wages } else { &mut self.other_wages };
            let post = world.workforce().post(worker);
            wages.0.extend(post.map(|it| careers.ranks[it.opening.rank].wage.as_dollars()));
        }

        self.illnesses_from_smoke =
            entries(world, "fell_ill").filter(|(_, it)| is_raised_by_smoke(&it.origin)).count();
    }

    pub(super) fn absorb(&mut self, town: &Self) {
        for (pooled, excess) in self.trait_excess.iter_mut().zip(&town.trait_excess) {
            pooled.absorb(excess);
        }
        for (citation, count) in &town.citations {
            *self.citations.entry(*citation).or_default() += count;
        }
        self.grieving_siblings.absorb(&town.grieving_siblings);
        self.grieving_grandchildren.absorb(&town.grieving_grandchildren);
        self.graduates_wages.absorb(&town.graduates_wages);
        self.other_wages.absorb(&town.other_wages);
        self.illnesses_from_smoke += town.illnesses_from_smoke;
    }
}

/// Counts whether each of the dead's `kin` has an entry of this kind for them.
fn grief(world: &World, kind: &str, kin: impl Fn(PersonId) -> Vec<PersonId>) -> Mean {
    let grieved = BTreeSet::from_iter(entries(world, kind).map(|(_, it)| &it.people[..]));
    let mut share = Mean::default();
    for (_, death) in entries(world, "died") {
        let dead = death.people[0];
        for bereaved in kin(dead).into_iter().filter(|it| can_grieve(world, *it, death.minute)) {
            share.count(grieved.contains(&[bereaved, dead][..]));
        }
    }
    share
}

/// Whether someone was alive, in town and old enough at that minute.
fn can_grieve(world: &World, id: PersonId, at: Minute) -> bool {
    let person = &world.people()[id];
    let stay = world.households().stay(id);
    stay.is_some_and(|it| it.arrived < at && it.left.is_none_or(|left| at < left))
        && person.died.is_none_or(|died| at < died)
        && person.age(at) >= 3
}

fn is_raised_by_smoke(origin: &Origin) -> bool {
    let Origin::Chance(odds) = origin else { return false };
    odds.weights.iter().any(|it| it.fact == Fact::Smoke && it.tenths > 10)
}
