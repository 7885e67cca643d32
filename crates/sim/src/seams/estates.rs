//! Sharing out what the dead leave.

use kinstead_economy::{Account, Purpose};
use kinstead_events::Entry;
use kinstead_foundation::{Cents, PersonId, Seq};
use kinstead_records::Persist;

use crate::World;

/// A smaller inheritance is paid, but is no event in anyone's life.
const LEGACY_WORTH_TELLING: Cents = Cents::dollars(1000);

/// An estate that is kept out of town until an heir has been born.
#[derive(Clone, Debug, Persist)]
pub(crate) struct HeldEstate {
    of: PersonId,
    sum: Cents,
    cause: Seq,
}

impl World {
    /// Closes an account that was a dead person's. Heirs share alike, and what nobody inherits, odd
    /// cents included, goes to the treasury.
    pub(super) fn divide_estate(&mut self, of: PersonId, account: Account, cause: Seq) {
        let estate = HeldEstate { of, sum: self.ledger.balance(account), cause };
        if estate.sum > Cents::ZERO && self.has_an_unborn_heir(of) {
            self.ledger.close(account, Account::Outside, Purpose::Inheritance);
            return self.held_estates.push(estate);
        }
        self.pay_heirs(&estate, account);
        self.ledger.close(account, Account::Treasury, Purpose::Inheritance);
    }

    /// Shares out those whose heir has been born, or never will be.
    pub(crate) fn release_estates(&mut self) {
        for estate in std::mem::take(&mut self.held_estates) {
            if self.has_an_unborn_heir(estate.of) {
                self.held_estates.push(estate);
            } else {
                let left = estate.sum - self.pay_heirs(&estate, Account::Outside);
                self.ledger.transfer(
                    Account::Outside,
                    Account::Treasury,
                    left,
                    Purpose::Inheritance,
                );
            }
        }
    }

    /// A spouse inherits everything, so with one there is nobody to wait for.
    fn has_an_unborn_heir(&self, father: PersonId) -> bool {
        let is_expecting = |mother: PersonId| {
            self.people[mother].is_alive()
                && (self.pregnancy(mother).is_some_and(|it| it.with == Some(father))
                    || self.elsewhere.expects_child_of(mother, father))
        };
        self.people.surviving_spouse(father).is_none()
            && self.people.unions_of(father).any(|union| is_expecting(union.other(father)))
    }

    /// Returns what was paid in all.
    fn pay_heirs(&mut self, estate: &HeldEstate, payer: Account) -> Cents {
        let heirs = self.people.heirs(estate.of);
        let share = estate.sum.share(1, heirs.len() as i64);
        for heir in heirs.iter().copied() {
            let is_resident = self.households.is_resident(heir);
            let payee = if is_resident { Account::Person(heir) } else { Account::Outside };
            self.ledger.transfer(payer, payee, share, Purpose::Inheritance);
            if share >= LEGACY_WORTH_TELLING {
                let entry =
                    Entry::new(self.now(), self.content.kinds.inherited, &[heir, estate.of]);
                self.record(entry.because([estate.cause]).with_sum(share));
            }
        }
        share * heirs.len() as i64
    }
}
