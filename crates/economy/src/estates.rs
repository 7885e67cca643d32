//! Sharing out the money that the dead leave.

use kinstead_foundation::{Cents, PersonId, Seq};
use kinstead_records::{self as records, Persist};

use crate::{Account, Ledger, Purpose};

#[derive(Clone, Copy, Debug, Persist)]
#[persist(as = HeldEstate)]
pub struct Estate {
    pub of: PersonId,
    pub sum: Cents,
    /// The death, or the closing of a dead owner's business.
    pub cause: Seq,
}

/// The estates that are kept out of town until an heir has been born.
#[derive(Clone, Debug, Default)]
pub struct HeldEstates(Vec<Estate>);

impl Estate {
    /// Pays the estate out of `payer` and returns each heir's share. Heirs share alike, and what
    /// nobody inherits, odd cents included, goes to the treasury.
    pub fn divide(self, ledger: &mut Ledger, payer: Account, heirs: &[Account]) -> Cents {
        let share = self.sum.share(1, heirs.len() as i64);
        for heir in heirs {
            ledger.transfer(payer, *heir, share, Purpose::Inheritance);
        }
        if payer == Account::Outside {
            let left = self.sum - share * heirs.len() as i64;
            ledger.transfer(payer, Account::Treasury, left, Purpose::Inheritance);
        } else {
            ledger.close(payer, Account::Treasury, Purpose::Inheritance);
        }
        share
    }
}

impl HeldEstates {
    /// Closes the estate's account. Its money is outside until it is [released](Self::release).
    pub fn hold(&mut self, ledger: &mut Ledger, estate: Estate, account: Account) {
        ledger.close(account, Account::Outside, Purpose::Inheritance);
        self.0.push(estate);
    }

    /// Returns the held estates, oldest first.
    pub fn all(&self) -> &[Estate] {
        &self.0
    }

    /// Takes out the estates of these people, to be divided from the outside account.
    pub fn release(&mut self, of: &[PersonId]) -> Vec<Estate> {
        self.0.extract_if(.., |estate| of.contains(&estate.of)).collect()
    }
}

impl Persist<Vec<records::HeldEstate>> for HeldEstates {
    fn to_record(&self) -> Vec<records::HeldEstate> {
        self.0.to_record()
    }

    fn from_record(record: Vec<records::HeldEstate>) -> Self {
        Self(Persist::from_record(record))
    }
}
