//! What rent a household can bear, and whom a landlord trusts with one.

use kinstead_foundation::{Cents, Dice};

use crate::Terms;

impl Terms {
    /// People take a higher rent than this only for want of another.
    pub fn bearable_rent(&self, income: Cents) -> Cents {
        income.scaled(self.households.bearable_rent.0)
    }

    pub fn is_worth_moving(&self, rent: Cents, to: Cents) -> bool {
        rent - to >= rent.scaled(self.households.worth_moving_for.0)
    }

    /// Whether anyone with a spare room offers it to a homeless household this month.
    pub fn is_room_offered(&self, dice: &mut Dice) -> bool {
        dice.chance(self.households.chance_of_a_room.0)
    }

    /// Whether a landlord would trust people with a rent: their income covers it and the bare
    /// minimum, or their savings cover a deposit.
    pub fn can_pay_rent(&self, rent: Cents, needs: Cents, income: Cents, savings: Cents) -> bool {
        let outgoings = rent + needs.scaled(self.households.bare_minimum.0);
        income >= outgoings || savings >= outgoings.scaled(self.households.months_of_deposit.0)
    }
}

/// In per cent of an income, and never more than all of it.
pub fn rent_share(rent: Cents, income: Cents) -> f32 {
    100.0 * rent.0 as f32 / income.max(rent).0.max(1) as f32
}
