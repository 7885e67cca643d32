//! Telling everyday life who lives in town, with whom, and how things stand with them.

use std::collections::BTreeMap;
use std::mem;

use kinstead_daily_life::{Bond, Circumstances, Housekeeping, Life, Place};
use kinstead_events::{About, Entry, Lives};
use kinstead_foundation::{Cents, HouseholdId, Key, PersonId, Seq};
use kinstead_genealogy::Traits;

use crate::World;

/// A lesser thing passes to an heir all the same, but is no event in their life.
const KEEPSAKE_WORTH_TELLING: Cents = Cents::dollars(100);
/// What newcomers feel already for their household and friends, and for their rivals.
const OLD_AFFECTION: f32 = 60.0;
const OLD_GRUDGE: f32 = -50.0;

impl World {
    /// Brings everything up to date, and has every household choose its haunts afresh. It is for
    /// the changes that touch many people with no entry about them.
    pub(crate) fn refresh_everyday_life(&mut self) {
        self.businesses.open_ids().into_iter().for_each(|id| self.open_venue(id));
        let households: Vec<HouseholdId> = self.households.iter().map(|(id, _)| id).collect();
        self.describe_households(&households);
        self.choose_haunts(&households);
        self.with_days(|days, content, town| days.resettle(&content.daily, town));
    }

    /// Does the same for the households of those who have been stirred.
    pub(super) fn tell_everyday_life(&mut self) {
        let mut households = mem::take(&mut self.pending.changed_households);
        for person in self.pending.changed.drain(..) {
            households.extend(self.households.id_of(person));
            households.extend(self.days.life(person).map(Life::household));
        }
        households.sort_unstable();
        households.dedup();
        for ended in households.extract_if(.., |id| self.households.get(*id).is_none()) {
            self.days.close(Place::Home(ended));
        }
        let moved = self.describe_households(&households);
        if !moved.is_empty() {
            self.choose_haunts(&moved);
        }
        self.with_days(|days, content, town| days.resettle(&content.daily, town));
        households.clear();
        self.pending.changed_households = households;
    }

    /// Passes on the things of someone who has died. Those who leave town take theirs along.
    pub(super) fn leave_everyday_life(&mut self, person: PersonId, cause: Seq) {
        self.pending.changed_households.extend(self.days.life(person).map(Life::household));
        let mut heirs = if self.people[person].is_alive() {
            Default::default()
        } else {
            self.people.heirs(person)
        };
        heirs.retain(|heir| self.days.life(*heir).is_some());
        let passed = self.days.strike_off(&self.content.daily, person, &heirs);
        for (heir, thing) in passed {
            if self.content.daily.furnishings.objects[thing.kind].price >= KEEPSAKE_WORTH_TELLING {
                let entry =
                    Entry::new(self.now(), self.content.kinds.inherited_keepsake, &[heir, person]);
                self.record(entry.about(About::Object(thing.kind)).because([cause]));
            }
        }
    }

    /// Returns those that are new or have moved.
    fn describe_households(&mut self, households: &[HouseholdId]) -> Vec<HouseholdId> {
        let (mut moved, mut basket, mut seeking) = (Vec::new(), None, None);
        for id in households.iter().copied() {
            let is_new = self.days.hearth(id).is_none();
            moved.extend(self.describe_house(id).then_some(id));
            let seeking = seeking.get_or_insert_with(|| {
                let pairs = self.town.trysts.iter().map(|it| [it.people[0], it.people[1]]);
                pairs.flat_map(|[a, b]| [(a, b), (b, a)]).collect::<BTreeMap<_, _>>()
            });
            self.describe_members(id, seeking);
            if is_new {
                self.begin_budget(id, basket.get_or_insert_with(|| self.basket()));
            }
        }
        moved
    }

    fn describe_house(&mut self, id: HouseholdId) -> bool {
        let (household, daily) = (&self.households[id], &self.content.daily);
        let (adults, _) = self.adults_and_heads(&household.members);
        let ages = household.members.iter().map(|it| (*it, self.people.age(*it, self.now())));
        let furniture =
            daily.furnished_by(self.interior_of(household.members[0]).and_then(|it| self.plan(it)));
        let house = Housekeeping {
            key: household.key,
            building: household.home,
            furniture,
            adults: &adults,
            members: &ages.collect::<Vec<_>>(),
        };
        self.days.keep_house(id, house)
    }

    fn describe_members(&mut self, id: HouseholdId, seeking: &BTreeMap<PersonId, PersonId>) {
        let (members, daily, now) = (&self.households[id].members, &self.content.daily, self.now());
        for (member, duty) in members.iter().copied().zip(self.duties_of(members)) {
            let (person, is_new) = (&self.people[member], self.days.life(member).is_none());
            let Traits { sociability, ambition, temper, daring } = person.traits;
            let facts: Vec<f32> =
                self.content.daily_facts.iter().map(|fact| self.fact(member, *fact)).collect();
            let who = Circumstances {
                key: person.key.and(Key(self.seed().0)),
                born: person.born,
                is_adult: person.is_adult(now),
                household: id,
                traits: [sociability, ambition, temper, daring],
                partner: self.people.partner(member),
                seeks: seeking.get(&member).copied(),
                is_housebound: self.is_housebound(member),
                motor: self.motor(member),
                arriving: is_new.then(|| self.way_in(member)).flatten(),
                facts: &facts,
                duty,
            };
            self.days.describe(daily, member, &who);
            if is_new {
                let dear = members
                    .iter()
                    .copied()
                    .filter(|it| *it != member)
                    .chain(who.partner)
                    .map(|it| (it, Bond::Friend));
                for (other, bond) in
                    dear.chain(self.ties.of(member).iter().map(|tie| (tie.other, tie.bond)))
                {
                    let warmth = if bond == Bond::Friend { OLD_AFFECTION } else { OLD_GRUDGE };
                    for pair in [[member, other], [other, member]] {
                        self.days
                            .feelings
                            .change(daily, pair, (None, now), |it| it.warmth = warmth);
                    }
                }
            }
        }
    }
}
