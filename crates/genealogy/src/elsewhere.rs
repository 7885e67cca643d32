//! The coarse lives of everyone who is not in town.
//!
//! Once a year each of them rolls for death, marriage, divorce and a birth. What comes up is put on
//! an agenda at a random hour of the year, and checked again when that hour comes.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_foundation::{Key, KeyRing, Minute, PersonId, Span};
use kinstead_records::Persist;

use crate::demography::ElsewhereRates;
use crate::person::ADULT_AGE;
use crate::{BirthContext, Cohorts, People, Sex};

/// The people off the map.
#[derive(Clone, Debug, Default, Persist)]
pub struct Elsewhere {
    /// The headcount that their own thermostat steers toward.
    pub target: usize,
    /// The planned events by when they are due, each with its yearly chance if chance decided it.
    pub(crate) agenda: BTreeMap<(Minute, Key), (PersonId, PlannedEvent, Option<f32>)>,
    /// Women who left town pregnant, and stay away until the birth.
    expecting: BTreeSet<PersonId>,
    /// The last minute in which people with no known family were added, and how many.
    strangers: Option<(Minute, usize)>,
    #[persist(skip)]
    pub(crate) living: KeyRing<PersonId>,
    #[persist(skip)]
    pub(crate) cohorts: Cohorts,
}

#[derive(Clone, Copy, Debug, Persist)]
#[persist(as = PlanElsewhere)]
pub(crate) enum PlannedEvent {
    Die,
    Marry,
    Part,
    Bear,
    Deliver { father: PersonId },
}

/// Something that is about to happen elsewhere, for the caller to record and carry out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ElsewhereEvent {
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
        self.agenda
            .insert((due, people[mother].key), (mother, PlannedEvent::Deliver { father }, None));
    }

    /// Whether a woman who left town pregnant is carrying this man's child.
    pub fn expects_child_of(&self, mother: PersonId, father: PersonId) -> bool {
        let is_theirs = |(person, plan, _): &(PersonId, PlannedEvent, _)| {
            *person == mother
                && matches!(plan, PlannedEvent::Deliver { father: it } if *it == father)
        };
        self.is_expecting(mother) && self.agenda.values().any(is_theirs)
    }

    pub(crate) fn is_expecting(&self, person: PersonId) -> bool {
        self.expecting.contains(&person)
    }

    /// Adds `count` people with no known family, at the ages of a steady population.
    pub fn add_founders(
        &mut self,
        people: &mut People,
        context: BirthContext,
        count: usize,
        now: Minute,
    ) {
        let surviving = (0..90).scan(1.0, |surviving, age| {
            *surviving *= 1.0 - context.demography.mortality(Sex::Female, age);
            Some(*surviving)
        });
        let surviving: Vec<f32> = surviving.collect();
        self.add_strangers(people, context, count, now, &surviving);
    }

    /// Adds `count` young adults with no known family.
    pub(crate) fn add_young_adults(
        &mut self,
        people: &mut People,
        context: BirthContext,
        count: usize,
        now: Minute,
    ) {
        let ages: Vec<f32> = (0..36).map(|age| f32::from(age >= ADULT_AGE)).collect();
        self.add_strangers(people, context, count, now, &ages);
    }

    fn add_strangers(
        &mut self,
        people: &mut People,
        context: BirthContext,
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
            let key = Key(context.seed.0).with(self.target as i64).with(now.0).with(order as i64);
            let mut dice = context.seed.dice(key, const { Key::of("founder's age") }, 0);
            let years = Span::YEAR * dice.weighted(ages.iter().copied()) as i64;
            let born = last_hour - years - Span::HOUR * dice.below(360 * 24) as i64;
            self.insert(people.add_founder(context, key, born), people);
        }
    }

    /// Rolls for everyone, over what is left of the year that `now` is in. Strangers join first if too few are left.
    pub fn plan_year(&mut self, people: &mut People, context: BirthContext, now: Minute) {
        let floor =
            (self.target as f32 * context.demography.rates.elsewhere.refilled_below.0) as usize;
        self.add_young_adults(people, context, floor.saturating_sub(self.living()), now);
        self.roll_year(people, context, now);
    }

    pub(crate) fn roll_year(&mut self, people: &People, context: BirthContext, now: Minute) {
        let demography = context.demography;
        let rates = &demography.rates.elsewhere;
        let births = rates.births.0 * demography.fertility_multiplier(self.living(), self.target);
        let new_year = now - now.within(Span::YEAR);
        // The order changes nothing, and this one reads memory from end to end.
        let mut living: Vec<_> = self.living.iter_from(Key(0)).collect();
        living.sort_unstable();
        for id in living {
            let person = &people[id];
            let age = person.age(new_year + Span::MONTH * 6);
            let union = people.union(id);
            let (marry, part) = match union {
                Some(union) if union.partners[0] != id => (0.0, 0.0),
                Some(union) if union.is_marriage() => {
                    let likeness = person.traits.likeness(people[union.other(id)].traits);
                    let usual = rates.divorce.at((now - union.since()).years());
                    (0.0, usual * rates.divorce_by_likeness.at(likeness))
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
            let mut dice = context.seed.dice(person.key, purpose, new_year.0);
            let plans = [
                (PlannedEvent::Die, die),
                (PlannedEvent::Marry, marry),
                (PlannedEvent::Part, part),
                (PlannedEvent::Bear, bear),
            ];
            for (plan, chance) in plans {
                let roll = dice.fraction();
                let when = dice.key();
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
    pub fn next_event(
        &mut self,
        people: &People,
        context: BirthContext,
        now: Minute,
        is_resident: impl Fn(PersonId) -> bool,
    ) -> Option<(ElsewhereEvent, Option<f32>)> {
        while self.next_due()? <= now {
            let ((_, chance), (id, plan, yearly)) = self.agenda.pop_first()?;
            if matches!(plan, PlannedEvent::Deliver { .. }) {
                self.expecting.remove(&id);
            }
            if !people[id].is_alive() || is_resident(id) {
                continue;
            }
            let rates = &context.demography.rates.elsewhere;
            let twins = chance.with(0).fraction() < rates.twins.0;
            let birth = |father| ElsewhereEvent::Birth {
                parents: [id, father],
                babies: 1 + u8::from(twins),
            };
            let event = match plan {
                PlannedEvent::Die => Some(ElsewhereEvent::Death { person: id }),
                PlannedEvent::Marry => {
                    let choose_spouse = self.choose_spouse(id, people, now, rates, chance);
                    choose_spouse.map(|other| ElsewhereEvent::Wedding { couple: [id, other] })
                }
                PlannedEvent::Part => {
                    let shortest = Span::MONTH * rates.months_before_parting.0 as i64;
                    let union = people.union(id).filter(|it| now - it.since() >= shortest);
                    union.map(|it| ElsewhereEvent::Parting { couple: [id, it.other(id)] })
                }
                PlannedEvent::Bear => self.father_to_be(id, people, now).map(birth),
                PlannedEvent::Deliver { father } => Some(birth(father)),
            };
            if let Some(event) = event {
                return Some((event, yearly));
            }
        }
        None
    }

    /// A wedding stands for the courtship too, so both must have been single for `years_single`.
    fn choose_spouse(
        &self,
        id: PersonId,
        people: &People,
        now: Minute,
        rates: &ElsewhereRates,
        chance: Key,
    ) -> Option<PersonId> {
        if let Some(union) = people.union(id) {
            return (!union.is_marriage()).then(|| union.other(id));
        }
        let is_ready = |person: PersonId| {
            let last_union = people.unions_of(person).next_back().and_then(|it| it.ended);
            let free_since = last_union.map_or(people[person].comes_of_age(), |(ended, _)| ended);
            (now - free_since).years() >= rates.years_single.0
        };
        if !is_ready(id) {
            return None;
        }
        let mut peers: Vec<_> =
            self.cohorts.peers(&people[id], rates.widest_age_gap.0 as i64, 2, chance).collect();
        peers.sort_by_cached_key(|peer| people[*peer].key.and(chance));
        let likeness = |peer: &PersonId| people[id].traits.likeness(people[*peer].traits);
        let free = peers.into_iter().filter(|it| is_ready(*it) && people.may_court(id, *it, now));
        free.max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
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
