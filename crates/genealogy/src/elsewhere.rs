//! The coarse lives of everyone who is not in town.
//!
//! Once a year each of them rolls for death, marriage, divorce and a birth. What comes up is put on
//! an agenda at a random hour of the year, and checked again when that hour comes.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_foundation::{Key, Minute, PersonId, Ring, Span};
use kinstead_records::Persist;

use crate::person::ADULT_AGE;
use crate::{Cohorts, Nature, People, Sex};

/// Strangers join from further afield whenever fewer than this share of the target are alive.
const DWINDLED: f32 = 0.7;
/// The usual gap in age between partners is within this many years.
const AGE_GAP: i64 = 4;
/// No couple parts sooner than this after coming together, or after their wedding.
const SHORTEST_UNION: Span = Span(6 * Span::MONTH.0);

/// The people off the map.
#[derive(Clone, Debug, Default, Persist)]
pub struct Elsewhere {
    /// The headcount that their own thermostat steers toward.
    pub target: usize,
    /// Each with the yearly chance that it came up against, if chance decided it.
    agenda: BTreeMap<(Minute, Key), (PersonId, Plan, Option<f32>)>,
    /// Women who left town pregnant, and stay away until the birth.
    expecting: BTreeSet<PersonId>,
    /// The last minute in which people with no known family were added, and how many.
    strangers: Option<(Minute, usize)>,
    #[persist(skip)]
    pub(crate) living: Ring<PersonId>,
    #[persist(skip)]
    pub(crate) cohorts: Cohorts,
}

#[derive(Clone, Copy, Debug, Persist)]
#[persist(as = PlanElsewhere)]
enum Plan {
    Die,
    Marry,
    Part,
    Bear,
    Deliver { father: PersonId },
}

/// Something that is about to happen elsewhere, for the caller to record and carry out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tiding {
    Death { person: PersonId },
    Wedding { couple: [PersonId; 2] },
    Parting { couple: [PersonId; 2] },
    Birth { parents: [PersonId; 2], babies: u8 },
}

impl Elsewhere {
    pub fn living(&self) -> usize {
        self.living.len()
    }

    pub fn insert(&mut self, id: PersonId, people: &People) {
        self.living.insert(people[id].key, id);
        self.cohorts.insert(id, &people[id]);
    }

    pub fn remove(&mut self, id: PersonId, people: &People) {
        self.living.remove(people[id].key);
        self.cohorts.remove(&people[id]);
    }

    /// Takes over a pregnancy that began in town.
    pub fn expect_birth(&mut self, [mother, father]: [PersonId; 2], due: Minute, people: &People) {
        self.expecting.insert(mother);
        self.agenda.insert((due, people[mother].key), (mother, Plan::Deliver { father }, None));
    }

    /// Whether a woman who left town pregnant is carrying this man's child.
    pub fn expects_child_of(&self, mother: PersonId, father: PersonId) -> bool {
        let is_theirs = |(person, plan, _): &(PersonId, Plan, _)| {
            *person == mother && matches!(plan, Plan::Deliver { father: it } if *it == father)
        };
        self.is_expecting(mother) && self.agenda.values().any(is_theirs)
    }

    pub(crate) fn is_expecting(&self, person: PersonId) -> bool {
        self.expecting.contains(&person)
    }

    /// Adds `count` people with no known family, at the ages of a steady population.
    pub fn add_founders(&mut self, people: &mut People, nature: Nature, count: usize, now: Minute) {
        let surviving = (0..90).scan(1.0, |surviving, age| {
            *surviving *= 1.0 - nature.demography.mortality(Sex::Female, age);
            Some(*surviving)
        });
        let surviving: Vec<f32> = surviving.collect();
        self.add_strangers(people, nature, count, now, &surviving);
    }

    /// Adds `count` young adults with no known family.
    pub fn add_incomers(&mut self, people: &mut People, nature: Nature, count: usize, now: Minute) {
        let ages: Vec<f32> = (0..36).map(|age| f32::from(age >= ADULT_AGE)).collect();
        self.add_strangers(people, nature, count, now, &ages);
    }

    fn add_strangers(
        &mut self,
        people: &mut People,
        nature: Nature,
        count: usize,
        now: Minute,
        ages: &[f32],
    ) {
        let last_hour = now - now.within(Span::HOUR);
        let first =
            self.strangers.filter(|(minute, _)| *minute == now).map_or(0, |(_, added)| added);
        self.strangers = Some((now, first + count));
        for order in first..first + count {
            // With no mother to be keyed by, they are keyed by when and in what order they came.
            // The target tells them from the strangers of a history that was made with the same
            // seed.
            let key = Key(nature.seed.0).with(self.target as i64).with(now.0).with(order as i64);
            let mut dice = nature.seed.dice(key, const { Key::of("founder's age") }, 0);
            let years = Span::YEAR * dice.weighted(ages.iter().copied()) as i64;
            let born = last_hour - years - Span::HOUR * dice.below(360 * 24) as i64;
            self.insert(people.add_founder(nature, key, born), people);
        }
    }

    /// Rolls for everyone, over what is left of the year that `now` is in.
    pub fn plan_year(&mut self, people: &mut People, nature: Nature, now: Minute) {
        let floor = (self.target as f32 * DWINDLED) as usize;
        self.add_incomers(people, nature, floor.saturating_sub(self.living()), now);

        let demography = nature.demography;
        let rates = &demography.rates.elsewhere;
        let births = rates.births.0 * demography.thermostat(self.living(), self.target);
        let new_year = now - now.within(Span::YEAR);
        // The order changes nothing, and this one reads memory from end to end.
        let mut living: Vec<_> = self.living.round_from(Key(0)).collect();
        living.sort_unstable();
        for id in living {
            let person = &people[id];
            let age = person.age(new_year + Span::MONTH * 6);
            let union = people.union(id);
            let (marry, part) = match union {
                Some(union) if union.partners[0] != id => (0.0, 0.0),
                Some(union) if union.is_marriage() => {
                    (0.0, rates.divorce.at((now - union.since()).years()))
                }
                Some(_) => (rates.sweethearts_marry.0, rates.sweethearts_part.0),
                None => (rates.marriage.at(age as f32), 0.0),
            };
            let fertility = demography.fertility(person.sex, age);
            let hoping =
                fertility > 0.0 && union.is_some() && people.children_still_wished(id) > 0.0;
            let bear = if hoping { births * fertility } else { 0.0 };
            let die = demography.mortality(person.sex, age);

            let purpose = const { Key::of("a year elsewhere") };
            let mut dice = nature.seed.dice(person.key, purpose, new_year.0);
            let plans =
                [(Plan::Die, die), (Plan::Marry, marry), (Plan::Part, part), (Plan::Bear, bear)];
            for (plan, chance) in plans {
                let (roll, when) = (dice.fraction(), dice.key());
                let due = new_year + Span::HOUR * (1 + (when.0 % (360 * 24)) as i64);
                if roll < chance && due > now {
                    self.agenda.insert((due, when), (id, plan, Some(chance)));
                }
            }
        }
    }

    /// When the next thing on the agenda is due.
    pub fn next_due(&self) -> Option<Minute> {
        self.agenda.first_key_value().map(|((due, _), _)| *due)
    }

    /// The next thing due by `now` that can still happen, with its yearly chance.
    pub fn next_tiding(
        &mut self,
        people: &People,
        nature: Nature,
        now: Minute,
        is_resident: impl Fn(PersonId) -> bool,
    ) -> Option<(Tiding, Option<f32>)> {
        while self.next_due()? <= now {
            let ((_, chance), (id, plan, yearly)) = self.agenda.pop_first()?;
            if matches!(plan, Plan::Deliver { .. }) {
                self.expecting.remove(&id);
            }
            if !people[id].is_alive() || is_resident(id) {
                continue;
            }
            let twins = chance.with(0).fraction() < nature.demography.rates.elsewhere.twins.0;
            let birth =
                |father| Tiding::Birth { parents: [id, father], babies: 1 + u8::from(twins) };
            let tiding = match plan {
                Plan::Die => Some(Tiding::Death { person: id }),
                Plan::Marry => {
                    let wait = nature.demography.rates.elsewhere.years_single.0;
                    let betrothed = self.betrothed(id, people, now, wait, chance);
                    betrothed.map(|other| Tiding::Wedding { couple: [id, other] })
                }
                Plan::Part => {
                    let union = people.union(id).filter(|it| now - it.since() >= SHORTEST_UNION);
                    union.map(|it| Tiding::Parting { couple: [id, it.other(id)] })
                }
                Plan::Bear => self.father_to_be(id, people, now).map(birth),
                Plan::Deliver { father } => Some(birth(father)),
            };
            if let Some(tiding) = tiding {
                return Some((tiding, yearly));
            }
        }
        None
    }

    /// A wedding stands for the courtship too, so both must have been free for `years_single`.
    fn betrothed(
        &self,
        id: PersonId,
        people: &People,
        now: Minute,
        years_single: f32,
        chance: Key,
    ) -> Option<PersonId> {
        if let Some(union) = people.union(id) {
            return (!union.is_marriage()).then(|| union.other(id));
        }
        let is_ready = |person: PersonId| {
            let last_union = people.unions_of(person).next_back().and_then(|it| it.ended);
            let free_since = last_union.map_or(people[person].comes_of_age(), |(ended, _)| ended);
            (now - free_since).years() >= years_single
        };
        if !is_ready(id) {
            return None;
        }
        let mut peers: Vec<_> = self.cohorts.peers(&people[id], AGE_GAP, 2, chance).collect();
        peers.sort_by_cached_key(|peer| people[*peer].key.and(chance));
        peers.into_iter().find(|peer| is_ready(*peer) && people.may_court(id, *peer, now))
    }

    fn father_to_be(&self, mother: PersonId, people: &People, now: Minute) -> Option<PersonId> {
        let conceived = now - Span::MONTH * 9;
        let father = people.union(mother).filter(|union| union.began <= conceived)?.other(mother);
        let youngest = people.children(mother).last().map(|child| people[*child].born);
        let rested = youngest.is_none_or(|born| born + Span::MONTH * 3 <= conceived);
        let able = !self.is_expecting(mother) && people.may_conceive(mother, father, conceived);
        (rested && able).then_some(father)
    }
}
