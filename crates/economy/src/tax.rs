//! The tax on earnings, at the rates that were in force while they were earned.

use std::ops::Range;

use kinstead_foundation::{Cents, Minute};

use crate::Ledger;

impl Ledger {
    /// Time is about to move on from `now`, so the rate that has been set begins to count.
    pub fn put_tax_in_force(&mut self, now: Minute) {
        if self.tax_rates.last().is_none_or(|(_, rate)| *rate != self.tax) {
            self.tax_rates.push((now, self.tax));
        }
    }

    /// What would be paid on an income at the present rate.
    pub(crate) fn tax_on(&self, income: Cents) -> Cents {
        self.tax_at(self.tax.into(), income)
    }

    /// What is paid on an income that was earned evenly over a period of this month.
    pub(crate) fn tax_over(&self, period: Range<Minute>, income: Cents) -> Cents {
        self.tax_at(self.mean_rate(period), income)
    }

    fn tax_at(&self, per_cent: f32, income: Cents) -> Cents {
        income.scaled(per_cent / 100.0 * (1.0 - self.withheld))
    }

    /// The first rate on record also stands for any time before it.
    fn mean_rate(&self, Range { start, mut end }: Range<Minute>) -> f32 {
        let length = (end - start).0;
        let Some(((_, first), later)) = self.tax_rates.split_first().filter(|_| length > 0) else {
            return self.tax.into();
        };
        let mut sum = 0;
        for (since, rate) in later.iter().rev() {
            let since = (*since).clamp(start, end);
            sum += (end - since).0 * i64::from(*rate);
            end = since;
        }
        sum += (end - start).0 * i64::from(*first);
        sum as f32 / length as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rate_counts_for_as_long_as_it_was_in_force() {
        let mut ledger = Ledger::default();
        for (minute, rate) in [(10, 4), (50, 20), (75, 0)] {
            ledger.tax = rate;
            ledger.put_tax_in_force(Minute(minute));
        }
        let tax = |from, until| ledger.tax_over(Minute(from)..Minute(until), Cents(1000)).0;
        assert_eq!([tax(0, 100), tax(0, 50), tax(50, 100), tax(80, 100)], [70, 40, 100, 0]);
    }
}
