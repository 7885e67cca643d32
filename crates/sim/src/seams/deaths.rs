//! A death, in town or elsewhere, and what it means for those who are left.

use kinstead_daily_life::Bond;
use kinstead_economy::Account;
use kinstead_events::Moment::*;
use kinstead_foundation::{PersonId, Seq};

use crate::World;

impl World {
    pub(super) fn die(&mut self, person: PersonId, cause: Seq) {
        self.tell_the_bereaved(person, cause);
        if let Some(partner) = self.people.partner(person) {
            self.end_couple_states(partner);
        }
        self.people.record_death(person, self.now());
        self.states.end(person, |_| true);
        let Some(household) = self.households.id_of(person) else {
            return self.elsewhere.remove(person, &self.people);
        };
        let home = self.households[household].home;
        self.leave_town_life(person, cause);
        self.households.strike_off(person);
        if self.people.is_of_age(person, self.now()) {
            self.households.note_loss(household, cause);
        }
        self.census.this_month.deaths += 1;
        // Mourning comes before the arrangements, in the log as in life.
        self.answer_prompts();
        self.mind_those_left(household, home, cause);
        self.divide_estate(person, Account::Person(person), cause);
    }

    /// Each hears of it once, as the closest thing that they were to the dead.
    fn tell_the_bereaved(&mut self, person: PersonId, cause: Seq) {
        let people = &self.people;
        let mut bereaved = Vec::new();
        if let Some(union) = people.union(person) {
            let moment = if union.is_marriage() { SpouseDied } else { SweetheartDied };
            bereaved.push((moment, union.other(person)));
        }
        for child in people.children(person).iter().copied() {
            let is_orphaned = people.is_orphaned_by(child, person, self.now());
            bereaved.push((if is_orphaned { LastParentDied } else { ParentDied }, child));
        }
        let mut add = |moment, mourners: &mut dyn Iterator<Item = PersonId>| {
            for mourner in mourners {
                if mourner != person && bereaved.iter().all(|(_, it)| *it != mourner) {
                    bereaved.push((moment, mourner));
                }
            }
        };
        add(ChildDied, &mut people[person].parents());
        add(FosterKinDied, &mut people.wards(person).into_iter().chain(people.guardians(person)));
        add(FriendDied, &mut self.ties.with_bond(person, Bond::Friend));
        add(SiblingDied, &mut people.siblings(person).into_iter());
        add(GrandchildDied, &mut people.grandparents(person).into_iter());
        add(GrandparentDied, &mut people.grandchildren(person).into_iter());
        add(HousemateDied, &mut self.households.members_with(person).iter().copied());
        for (moment, mourner) in bereaved {
            self.announce(moment, mourner, Some(person), Some(cause));
        }
    }
}
