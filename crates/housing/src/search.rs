//! Which of the homes to let a household takes, and whom a landlord trusts with one.

use kinstead_foundation::{BuildingId, Cents, Dice};

use crate::HousingRules;

/// A home with an empty dwelling, as one household sees it.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    pub home: BuildingId,
    pub rent: Cents,
    /// Tiles of road from where the household wants to be near, if a road leads there.
    pub distance: Option<u32>,
}

/// What a household has, and what it needs each month besides rent.
#[derive(Clone, Copy, Debug)]
pub struct Means {
    pub income: Cents,
    pub savings: Cents,
    pub needs: Cents,
}

impl HousingRules {
    /// The nearest of the first few homes whose rent the income can bear, or else the cheapest.
    pub fn choose_home(
        &self,
        listings: impl Iterator<Item = Listing>,
        income: Cents,
    ) -> Option<Listing> {
        let bearable = income.scaled(self.rent.bearable_rent);
        let viewed = listings.take(self.viewings);
        viewed.min_by_key(|it| (it.distance.is_none(), it.rent.max(bearable), it.distance))
    }

    /// The cheapest of the first few homes, if it saves enough of `rent` to be worth the move.
    pub fn choose_cheaper_home(
        &self,
        listings: impl Iterator<Item = Listing>,
        rent: Cents,
    ) -> Option<Listing> {
        let reachable = listings.take(self.viewings).filter(|it| it.distance.is_some());
        let cheapest = reachable.min_by_key(|it| it.rent)?;
        (rent - cheapest.rent >= rent.scaled(self.rent.worth_moving_for)).then_some(cheapest)
    }

    /// Whether anyone with a spare room offers it to a homeless household this month.
    pub fn is_room_offered(&self, dice: &mut Dice) -> bool {
        dice.chance(self.rent.chance_of_a_room)
    }

    /// Whether a landlord would trust people with a rent: their income covers it and the bare
    /// minimum, or their savings cover a deposit.
    pub fn can_pay_rent(&self, rent: Cents, means: Means) -> bool {
        let outgoings = rent + means.needs.scaled(self.rent.bare_minimum);
        means.income >= outgoings || means.savings >= outgoings.scaled(self.rent.months_of_deposit)
    }
}

/// A rent in per cent of an income, and never more than all of it.
pub fn rent_share(rent: Cents, income: Cents) -> f32 {
    100.0 * rent.0 as f32 / income.max(rent).0.max(1) as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::example;

    /// Homes numbered from 0, each with its rent in dollars and its distance.
    fn listings(homes: &[(i64, u32)]) -> impl Iterator<Item = Listing> {
        (0..).zip(homes).map(|(id, (rent, distance))| Listing {
            home: BuildingId(id),
            rent: Cents::dollars(*rent),
            distance: Some(*distance),
        })
    }

    #[test]
    fn the_nearest_bearable_home_is_taken_and_failing_that_the_cheapest() {
        let homes = [(500, 9), (900, 2), (2000, 1), (100, 0)];
        let chosen = |income| example().choose_home(listings(&homes), Cents::dollars(income));
        assert_eq!([4000, 400].map(|income| chosen(income).unwrap().home.0), [1, 0]);
    }

    #[test]
    fn nobody_moves_to_save_a_little() {
        let moves = |to| example().choose_cheaper_home(listings(&[(to, 1)]), Cents::dollars(800));
        assert_eq!([700, 701].map(|rent| moves(rent).is_some()), [true, false]);
    }

    #[test]
    fn savings_can_stand_in_for_an_income() {
        let is_trusted = |(income, savings)| {
            let [income, savings, needs] = [income, savings, 400].map(Cents::dollars);
            example().can_pay_rent(Cents::dollars(800), Means { income, savings, needs })
        };
        assert_eq!([(1000, 0), (0, 4000), (999, 3999)].map(is_trusted), [true, true, false]);
    }
}
