//! The mayor's decrees and term of office, and what they cost the treasury.

use std::sync::Arc;

use kinstead_civic::{Instalment, MonthsAccount, Objection, Setting};
use kinstead_economy::{Account, Purpose};
use kinstead_events::{Entry, Origin, Place};
use kinstead_foundation::{Cents, KindId, Seq};
use kinstead_records::Persist;
use kinstead_world_grid::Tile;

use super::incidents::days_since;
use crate::{Quote, Refusal, World};

/// An act of the town hall's. It names remedies, policies and the like by their ids in data.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub enum Decree {
    /// For the incident that is known on a tile.
    Remedy {
        at: Tile,
        remedy: String,
    },
    Policy(String),
    Inspections(String),
    Borrow(String),
    Set(Setting, u16),
    /// For mayor.
    Stand,
    Resign,
    Retire,
}

impl World {
    /// Only a scenario puts the player in office without their standing for it.
    pub fn is_in_a_scenario(&self) -> bool {
        self.civic.present_term().is_some_and(|it| self.log[it.began.entry].origin == Origin::Rule)
    }

    pub(crate) fn quote_decree(&self, decree: &Decree) -> Result<Quote, Refusal> {
        let (hour, kinds) = (self.hour(), self.content.kinds);
        let may_leave = |notice| {
            let ending = hour.charter.ending(notice).ok_or(Objection::TooEarly)?;
            self.civic.check_leaving(hour, ending)
        };
        match decree {
            Decree::Remedy { at, remedy } => {
                return Ok(Quote {
                    price: self.offer_for(*at, remedy)?.1.price,
                    ..Quote::default()
                });
            }
            Decree::Policy(id) => _ = hour.charter.policy(id).map_err(Refusal::Unknown)?,
            Decree::Inspections(id) => _ = hour.charter.inspection(id).map_err(Refusal::Unknown)?,
            Decree::Borrow(id) => {
                _ = self
                    .civic
                    .check_loan(hour, hour.charter.lender(id).map_err(Refusal::Unknown)?)?
            }
            Decree::Set(setting, value) => {
                setting.check(*value).map_err(Refusal::Unknown)?;
                if self.is_in_a_scenario() {
                    return Err(Objection::TermsAreFixed.into());
                }
            }
            Decree::Stand => self.civic.check_standing(hour)?,
            Decree::Resign => may_leave(kinds.mayor_resigned)?,
            Decree::Retire => may_leave(kinds.mayor_retired)?,
        }
        Ok(Quote::default())
    }

    /// It must have been [quoted](Self::quote_decree).
    pub(crate) fn decree(&mut self, decree: &Decree) -> Result<Seq, Refusal> {
        let content = Arc::clone(&self.content);
        let (hour, kinds) = (self.hour_under(&content), content.kinds);
        let entry = match decree {
            Decree::Remedy { at, remedy } => {
                let (id, offer) = self.offer_for(*at, remedy)?;
                return Ok(self.order_remedy(id, offer, Origin::Player));
            }
            Decree::Resign => {
                return Ok(self.end_term_of_office(kinds.mayor_resigned, Origin::Player));
            }
            Decree::Retire => {
                return Ok(self.end_term_of_office(kinds.mayor_retired, Origin::Player));
            }
            Decree::Stand => return Ok(self.take_office(Origin::Player)),
            Decree::Policy(id) => {
                self.civic.adopt(hour.charter.policy(id).map_err(Refusal::Unknown)?);
                self.act(kinds.policy_set, &[])
            }
            Decree::Inspections(id) => {
                self.civic.inspect(hour.charter.inspection(id).map_err(Refusal::Unknown)?);
                self.act(kinds.inspections_set, &[])
            }
            Decree::Borrow(id) => {
                let lent =
                    self.civic.borrow(hour, hour.charter.lender(id).map_err(Refusal::Unknown)?);
                self.ledger.transfer(Account::Outside, Account::Treasury, lent, Purpose::Loans);
                self.act(kinds.loan_taken, &[]).with_sum(lent)
            }
            Decree::Set(setting, value) => {
                self.civic.set(*setting, *value);
                self.act(kinds.setting_changed, &[])
            }
        };
        Ok(self.record(entry.at(Place::Town)))
    }

    pub(crate) fn take_office(&mut self, origin: Origin) -> Seq {
        let content = Arc::clone(&self.content);
        let entry = self.record(Entry {
            origin,
            ..Entry::new(self.now(), content.kinds.took_office, &[]).at(Place::Town)
        });
        self.civic.take_office(self.hour_under(&content), entry);
        entry
    }

    pub(super) fn check_endings(&mut self) {
        let content = Arc::clone(&self.content);
        if let Some(notice) = self.civic.check_endings(self.hour_under(&content)) {
            self.end_term_of_office(notice, Origin::Rule);
        }
    }

    /// Dues come in, and inspections, fines and instalments go out, even if that means debt. It
    /// also fixes how much of this month's tax is withheld.
    pub(crate) fn settle_the_town_halls_books(&mut self) {
        let MonthsAccount { dues, inspections, fine, tax_withheld } = self.civic.close_books();
        self.ledger.withheld = tax_withheld;
        self.ledger.transfer(Account::Outside, Account::Treasury, dues, Purpose::Dues);

        let instalments =
            self.civic.instalments().into_iter().flat_map(|Instalment { principal, interest }| {
                [(principal, Purpose::Loans), (interest, Purpose::Interest)]
            });
        for (sum, purpose) in
            instalments.chain([(inspections, Purpose::Inspections), (fine, Purpose::Fines)])
        {
            self.ledger.transfer(Account::Treasury, Account::Outside, sum, purpose);
        }
        if fine > Cents::ZERO {
            let entry = Entry::new(self.now(), self.content.kinds.town_fined, &[]).at(Place::Town);
            self.record(entry.with_sum(fine).because(self.grievances()));
        }
    }

    fn end_term_of_office(&mut self, notice: KindId, origin: Origin) -> Seq {
        let content = Arc::clone(&self.content);
        let (hour, began) = (self.hour_under(&content), self.civic.term().map(|term| term.began));
        let is_loss = content.civic.ending(notice).is_some_and(|it| it.is_loss && !it.is_chosen);
        let entry = Entry::new(hour.now, notice, &[])
            .at(Place::Town)
            .counting(began.map_or(0, |began| days_since(hour, began)))
            .because(
                began.map(|it| it.entry).into_iter().chain(self.grievances().filter(|_| is_loss)),
            );
        let entry = self.record(Entry { origin, ..entry });
        self.civic.leave_office(hour, notice, entry);
        entry
    }

    /// The longest neglected of the known incidents.
    fn grievances(&self) -> impl Iterator<Item = Seq> {
        const MOST_CITED: usize = 4;
        let neglected =
            self.civic.known().filter(|(_, it)| it.is_neglected(&self.content.civic, self.now()));
        neglected
            .filter_map(|(_, it)| it.in_the_news.or(it.found))
            .map(|it| it.entry)
            .take(MOST_CITED)
    }
}
