//! What people's turns did to the rest of the town.

use kinstead_foundation::{BusinessId, Cents, PersonId, SkillId};
use smallvec::SmallVec;

use crate::arranging::Mingler;
use crate::{DailyStatistics, DutyKind, PointOfSale};

/// What some households did in part of an hour. Each household's items are in the order of time, and
/// no household's bear on another's, so the town comes out the same however they are interleaved.
#[derive(Debug, Default)]
pub struct Report {
    pub payments: Vec<Payment>,
    /// The businesses that a visitor came in at, once for each visit.
    pub visits: Vec<BusinessId>,
    /// Who has put in a day's worth of practice, and at what.
    pub practice: Vec<(PersonId, SkillId)>,
    pub attendance: Vec<Attendance>,
    /// Who could meet a stranger in the coming hour. It is filled only on the hour.
    pub(crate) minglers: Vec<Mingler>,
    /// Who means to make a call or hold a gathering. It is filled only on the hour.
    pub(crate) wishers: Vec<PersonId>,
    pub(crate) statistics: DailyStatistics,
}

/// A bill that the payers hold the money for between them.
#[derive(Debug)]
pub struct Payment {
    pub payers: SmallVec<[PersonId; 4]>,
    pub bill: Cents,
    pub till: PointOfSale,
}

/// A duty that is over. Someone may have been there, yet too low to have `learnt` from it.
#[derive(Clone, Copy, Debug)]
pub struct Attendance {
    pub person: PersonId,
    pub kind: DutyKind,
    pub attended: bool,
    pub learnt: bool,
}

impl Report {
    /// What some people have spent that the ledger does not know of yet.
    pub(crate) fn unpaid_by(&self, payers: &[PersonId]) -> Cents {
        self.payments.iter().filter(|it| *it.payers == *payers).map(|it| it.bill).sum()
    }
}
