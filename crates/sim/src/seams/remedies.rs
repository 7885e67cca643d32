//! Ordering a remedy for an incident, and paying for it.

use std::sync::Arc;

use kinstead_civic::{Objection, Offer};
use kinstead_economy::{Account, Purpose};
use kinstead_events::{About, Entry, Origin};
use kinstead_foundation::{Cents, IncidentId, Seq};
use kinstead_world_grid::Tile;

use super::spot_of;
use crate::{Refusal, World};

impl World {
    pub(super) fn let_the_council_act(&mut self) {
        for id in Vec::from_iter(self.civic.known().map(|(id, _)| id)) {
            if let Some(offer) = self.civic.councils_choice(self.hour(), id) {
                self.order_remedy(id, offer, Origin::Rule);
            }
        }
    }

    pub(super) fn offer_for(&self, at: Tile, remedy: &str) -> Result<(IncidentId, Offer), Refusal> {
        let remedy = self.content.civic.remedy_names.find(remedy).map_err(Refusal::Unknown)?;
        let id = self.civic.known_at(spot_of(at)).ok_or(Objection::NoIncident)?;
        Ok((id, self.civic.check(self.hour(), id, remedy)?))
    }

    pub(super) fn order_remedy(&mut self, id: IncidentId, offer: Offer, origin: Origin) -> Seq {
        let content = Arc::clone(&self.content);
        let kind = if origin == Origin::Player {
            content.kinds.remedy_ordered
        } else {
            content.kinds.council_ordered
        };
        let found = self.civic.incident(id).found.map(|it| it.entry);
        let entry = self.entry_about(id, kind).about(About::Remedy(offer.remedy)).because(found);
        let order = self.record(Entry {
            origin,
            sum: Some(offer.price).filter(|it| *it > Cents::ZERO),
            ..entry
        });
        self.civic.order(self.hour_under(&content), id, offer, order);

        let paid_out = if content.civic.remedies[offer.remedy].compensates {
            self.compensate(id, offer.price, order)
        } else {
            Cents::ZERO
        };
        self.ledger.transfer(
            Account::Treasury,
            Account::Outside,
            offer.price - paid_out,
            Purpose::Remedies,
        );
        order
    }

    /// Shares a sum among the adults whom an incident reached, and returns how much that came to.
    fn compensate(&mut self, id: IncidentId, sum: Cents, order: Seq) -> Cents {
        let mut payees = self.custody().adults(&self.reached_by(self.civic.incident(id)));
        payees.retain(|person| self.households.is_resident(*person));
        let share = sum.share(1, payees.len() as i64);
        for payee in payees.iter().copied() {
            self.ledger.transfer(
                Account::Treasury,
                Account::Person(payee),
                share,
                Purpose::Remedies,
            );
        }
        if !payees.is_empty() {
            let entry = self.entry_about(id, self.content.kinds.compensated).because([order]);
            self.record_for_all(entry.with_sum(share).naming(&payees));
        }
        share * payees.len() as i64
    }
}
