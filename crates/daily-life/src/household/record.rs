//! A household's state as it is stored.

use kinstead_foundation::Shared;
use kinstead_records::{self as records, Persist};

use super::{Envelope, House, HouseholdState};
use crate::content::MOST_COUNTERS;
use crate::{ErrandTarget, ResidentState};

impl HouseholdState {
    /// Moves each envelope from its counter's place among `stored` to its place among `present`.
    /// One whose counter has gone is dropped, and its money, which never left the accounts, is
    /// free.
    pub(crate) fn follow_counters(&mut self, stored: &[ErrandTarget], present: &[ErrandTarget]) {
        let house = &mut self.house;
        let envelopes = std::mem::take(&mut *house.envelopes);
        let ways = std::mem::take(&mut house.ways);
        for (counter, (envelope, way)) in stored.iter().zip(envelopes.into_iter().zip(ways)) {
            if let Some(index) = present.iter().position(|it| it == counter) {
                house.envelopes[index] = envelope;
                house.ways[index] = way;
            }
        }
    }
}

impl Persist<records::Hearth> for HouseholdState {
    fn to_record(&self) -> records::Hearth {
        let house = &self.house;
        let envelopes = house.envelopes.iter().zip(house.ways).map(|(envelope, way)| {
            let Envelope { usual_shop, cents, months_unspent } = *envelope;
            records::Envelope { haunt: usual_shop.to_record(), way, cents, months_unspent }
        });
        let used = (0..).zip(envelopes).filter(|(_, it)| *it != records::Envelope::default());
        records::Hearth {
            building: house.building.to_record(),
            members: self.members.to_record(),
            larder: house.larder,
            heads: house.heads,
            mess: house.mess,
            comfort: house.comfort,
            outings: house.outings.to_record(),
            unfunded: house.unfunded.to_record(),
            adults: house.adults.to_record(),
            fittings: house.fittings.to_record(),
            last_meal: house.last_meal.to_record(),
            envelopes: used.collect(),
        }
    }

    fn from_record(record: records::Hearth) -> Self {
        let mut envelopes = [Envelope::default(); MOST_COUNTERS];
        let mut ways = [0; MOST_COUNTERS];
        for (index, records::Envelope { haunt, way, cents, months_unspent }) in record.envelopes {
            let usual_shop = Persist::from_record(haunt);
            envelopes[usize::from(index)] = Envelope { usual_shop, cents, months_unspent };
            ways[usize::from(index)] = way;
        }
        let members = Vec::<ResidentState>::from_record(record.members);
        let house = House {
            building: Persist::from_record(record.building),
            larder: record.larder,
            heads: record.heads,
            mess: record.mess,
            has_small_children: members.iter().any(ResidentState::is_small),
            comfort: record.comfort,
            outings: Persist::from_record(record.outings),
            unfunded: Persist::from_record(record.unfunded),
            adults: Persist::from_record(record.adults),
            fittings: Persist::from_record(record.fittings),
            last_meal: Persist::from_record(record.last_meal),
            envelopes: Shared::new(envelopes),
            ways,
        };
        Self { members: members.into(), house, ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use kinstead_foundation::{BusinessId, GoodId};

    use super::*;

    #[test]
    fn an_envelope_stays_with_its_good_when_content_puts_another_before_it() {
        let [bread, books] = [0, 1].map(|good| ErrandTarget::Good(GoodId(good)));
        let mut household = HouseholdState::default();
        household.house.envelopes[0].usual_shop = Some(BusinessId(7));
        household.follow_counters(&[bread], &[books, bread]);
        assert_eq!([household.usual_shop(0), household.usual_shop(1)], [None, Some(BusinessId(7))]);
    }
}
