//! A death, in town or elsewhere, and what it means for those who are left.

use kinstead_daily_life::Bond;
use kinstead_economy::{Account, Purpose};
use kinstead_events::{Entry, Moment};
use kinstead_foundation::{Cents, PersonId, Seq};

use crate::World;

/// A smaller inheritance is paid, but is no event in anyone's life.
const LEGACY_WORTH_TELLING: Cents = Cents::dollars(1000);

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

    fn tell_the_bereaved(&mut self, person: PersonId, cause: Seq) {
        let people = &self.people;
        let partner = people.union(person).map(|union| {
            (
                if union.is_marriage() { Moment::SpouseDied } else { Moment::SweetheartDied },
                union.other(person),
            )
        });
        let children = people.children(person).iter().map(|child| {
            let orphaned = people.is_orphaned_by(*child, person, self.now());
            (if orphaned { Moment::LastParentDied } else { Moment::ParentDied }, *child)
        });
        let parents = people[person].parents().map(|parent| (Moment::ChildDied, parent));
        let friends = self
            .ties
            .with_bond(person, Bond::Friend)
            .filter(|it| people.partner(person) != Some(*it));
        let friends = friends.map(|friend| (Moment::FriendDied, friend));

        let bereaved: Vec<_> =
            partner.into_iter().chain(children).chain(parents).chain(friends).collect();
        for (moment, mourner) in bereaved {
            self.announce(moment, mourner, Some(person), Some(cause));
        }
    }

    /// Heirs share alike. What nobody inherits, odd cents included, goes to the treasury.
    pub(super) fn divide_estate(&mut self, person: PersonId, estate: Account, cause: Seq) {
        let heirs = self.people.heirs(person);
        let share = self.ledger.balance(estate).share(1, heirs.len() as i64);
        for heir in heirs {
            let payee = if self.households.is_resident(heir) {
                Account::Person(heir)
            } else {
                Account::Outside
            };
            self.ledger.transfer(estate, payee, share, Purpose::Inheritance);
            if share >= LEGACY_WORTH_TELLING {
                let entry = Entry::new(self.now(), self.content.kinds.inherited, &[heir, person]);
                self.record(Entry { sum: Some(share), ..entry.because([cause]) });
            }
        }
        self.ledger.close(estate, Account::Treasury, Purpose::Inheritance);
    }
}
