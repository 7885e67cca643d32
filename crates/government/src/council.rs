//! How the council keeps the books near balance.

use kinstead_foundation::Cents;
use kinstead_foundation::data::{Count, Number};
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CouncilRules {
    pub months_between_budgets: Count<1, 120>,
    months_in_reserve: [Number<0, 120>; 2],
    highest_tax: Count<0, 20>,
}

impl CouncilRules {
    /// The income tax that it would change to, given what a month has lately brought in and cost.
    pub fn new_tax(&self, tax: u8, treasury: Cents, [income, costs]: [Cents; 2]) -> Option<u8> {
        let [least, most] = self.months_in_reserve.map(|it| costs.scaled(it.0));
        if treasury > most && income > costs {
            tax.checked_sub(1)
        } else {
            (treasury < least && income <= costs && usize::from(tax) < self.highest_tax.0)
                .then(|| tax + 1)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_moves_the_tax_only_when_the_reserve_is_out_and_getting_worse() {
        let rules = CouncilRules {
            months_between_budgets: Count(6),
            months_in_reserve: [Number(2.0), Number(10.0)],
            highest_tax: Count(8),
        };
        let after = |tax, treasury, income| {
            rules.new_tax(tax, Cents(treasury), [Cents(income), Cents(100)])
        };
        assert_eq!(
            [after(5, 1100, 110), after(5, 1100, 90), after(0, 1100, 110)],
            [Some(4), None, None]
        );
        assert_eq!(
            [after(5, 150, 90), after(5, 150, 110), after(8, 150, 90)],
            [Some(6), None, None]
        );
        assert_eq!([after(5, 500, 50), after(5, 500, 150)], [None, None]);
    }
}
