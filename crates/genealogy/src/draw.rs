//! Choosing people from elsewhere who would plausibly share a home.

use kinstead_foundation::{Curve, Dice, Key, Minute, PersonId};

use crate::{Demography, Elsewhere, People};

impl Elsewhere {
    /// Picks a head of household at random among those who are `wanted`, and gathers their people,
    /// head first. They stay elsewhere until the caller moves them.
    pub fn draw_household(
        &self,
        people: &People,
        demography: &Demography,
        now: Minute,
        dice: &mut Dice,
        is_resident: impl Fn(PersonId) -> bool,
        wanted: impl Fn(PersonId) -> bool,
    ) -> Option<Vec<PersonId>> {
        let draw = HouseholdDraw { elsewhere: self, people, demography, now, is_resident };
        // A couple is reached through one partner only, or couples would be drawn twice as often.
        let leads = |id| people.union(id).is_none_or(|union| union.partners[0] == id);
        let heads = self.living.iter_from(dice.key());
        let heads = heads.filter(|id| people[*id].is_adult(now) && leads(*id) && wanted(*id));
        let mut households = heads.map(|head| draw.gather(head, dice));
        households.find(|members| !members.iter().any(|member| self.is_expecting(*member)))
    }

    /// Whether someone lives with a parent or a grown child elsewhere, and so comes only when they do.
    pub fn lives_with_kin(
        &self,
        people: &People,
        demography: &Demography,
        now: Minute,
        person: PersonId,
        is_resident: impl Fn(PersonId) -> bool,
    ) -> bool {
        let draw = HouseholdDraw { elsewhere: self, people, demography, now, is_resident };
        let (rates, age) = (&demography.rates.draws, people[person].age(now) as f32);
        let luck = people[person].key.and(Key::of("lives with kin")).fraction();
        let is_there = |it: PersonId| draw.is_free(it) && people[it].is_adult(now);
        let is_with_a_parent =
            luck < rates.grown_child.at(age) && people[person].parents().any(is_there);
        let is_with_a_child = luck < rates.lone_parent.at(age)
            && people.children(person).iter().copied().any(is_there);
        (is_with_a_parent || is_with_a_child) && draw.is_unattached(person)
    }

    /// Someone who lives elsewhere, with their partner and those in their care. It is empty while a baby is on the way.
    pub fn family_of(
        &self,
        people: &People,
        demography: &Demography,
        now: Minute,
        head: PersonId,
        is_resident: impl Fn(PersonId) -> bool,
    ) -> Vec<PersonId> {
        let family =
            HouseholdDraw { elsewhere: self, people, demography, now, is_resident }.family(head);
        if family.iter().any(|it| self.is_expecting(*it)) { Vec::new() } else { family }
    }
}

struct HouseholdDraw<'a, IsResident> {
    elsewhere: &'a Elsewhere,
    people: &'a People,
    demography: &'a Demography,
    now: Minute,
    is_resident: IsResident,
}

impl<IsResident: Fn(PersonId) -> bool> HouseholdDraw<'_, IsResident> {
    fn family(&self, head: PersonId) -> Vec<PersonId> {
        let adults = [head].into_iter().chain(self.people.partner(head));
        adults.clone().chain(adults.flat_map(|adult| self.wards(adult))).collect()
    }

    fn gather(&self, head: PersonId, dice: &mut Dice) -> Vec<PersonId> {
        let people = self.people;
        let rates = &self.demography.rates.draws;
        let adults: Vec<_> = [head].into_iter().chain(people.partner(head)).collect();
        let mut members = self.family(head);
        let alone = members.len() == 1;

        let chance = dice.key();
        let mut invite = |guest: PersonId, by_age: &Curve| {
            let joins = dice.chance(by_age.at(people[guest].age(self.now) as f32))
                && !members.contains(&guest)
                && self.is_unattached(guest);
            if joins {
                members.push(guest);
            }
            joins
        };
        let mut joined = false;
        for adult in &adults {
            for child in people.children(*adult) {
                joined |= invite(*child, &rates.grown_child);
            }
            joined |= people[*adult].parents().any(|parent| invite(parent, &rates.lone_parent));
        }
        if alone && !joined && !people.siblings(head).iter().any(|id| invite(*id, &rates.sibling)) {
            for peer in self.elsewhere.cohorts.peers(&people[head], 1, 1, chance) {
                invite(peer, &rates.roommates);
            }
        }
        members
    }

    /// The minors for whom `adult` is the nearest grown relative who is not in town.
    fn wards(&self, adult: PersonId) -> impl Iterator<Item = PersonId> {
        let people = self.people;
        let can_care = |id| self.is_free(id) && people[id].is_adult(self.now);
        let mut minors: Vec<_> = people.relatives_by_closeness(adult).flatten().collect();
        minors.retain(|id| self.is_free(*id) && !people[*id].is_adult(self.now));
        minors.sort_by_key(|id| (people[*id].born, people[*id].key));
        minors.dedup();
        minors.into_iter().filter(move |minor| people.next_of_kin(*minor, can_care) == Some(adult))
    }

    /// Whether someone could move in without leaving a partner or a child behind.
    fn is_unattached(&self, id: PersonId) -> bool {
        self.is_free(id)
            && self.people[id].is_adult(self.now)
            && self.people.union(id).is_none()
            && self.wards(id).next().is_none()
    }

    fn is_free(&self, id: PersonId) -> bool {
        self.people[id].is_alive() && !(self.is_resident)(id)
    }
}
