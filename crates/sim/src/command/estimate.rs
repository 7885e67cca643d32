//! The dry run of a stroke, which is a command for each tile that a tool was dragged over.

use kinstead_economy::Account;
use kinstead_foundation::Cents;
use kinstead_state::Command;

use super::{Checked, check};
use crate::systems::civic::construction;
use crate::{Quote, Refusal, World};

/// What a stroke would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Estimate {
    /// The commands that are possible. The others are passed over.
    pub possible: Vec<Command>,
    pub quote: Quote,
}

impl World {
    /// A stroke is refused if none of it is possible, or if what is possible cannot all be paid for. It
    /// goes by what the town [allows](Self::allows).
    pub fn estimate(&self, stroke: &[Command]) -> Result<Estimate, Refusal> {
        let mut possible = Vec::new();
        let mut works = Vec::new();
        let mut total = Quote::default();
        let mut first_refusal = None;
        for command in stroke {
            match self.allows(command).and_then(|()| check(self, command)) {
                Ok((quote, checked)) => {
                    total.price += quote.price;
                    total.buy_out += quote.buy_out;
                    total.displaced.extend(quote.displaced);
                    total.laid_off.extend(quote.laid_off);
                    total.trade = total.trade.or(quote.trade);
                    possible.push(command.clone());
                    if let Checked::Works(change) = checked {
                        works.push(change);
                    }
                }
                Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
            }
        }
        if let Some(refusal) = first_refusal.filter(|_| possible.is_empty()) {
            return Err(refusal);
        }
        let funds = self.ledger().balance(Account::Treasury);
        if total.price > funds.max(Cents::ZERO) {
            return Err(Refusal::TooDear { price: total.price, funds });
        }
        total.darkened = self.land().would_lose_power(&works);
        total.stranded = construction::would_strand(self, &works);
        Ok(Estimate { possible, quote: total })
    }
}
