//! A hearth as it is stored.

use kinstead_records::{self as records, Persist};

use super::{Envelope, Hearth};
use crate::Counter;
use crate::repertoire::MOST_COUNTERS;

impl Hearth {
    /// Moves each envelope from its counter's place among `stored` to its place among `present`.
    /// One whose counter has gone is dropped, and its money, which never left the accounts, is free.
    pub(crate) fn follow_counters(&mut self, stored: &[Counter], present: &[Counter]) {
        let envelopes = std::mem::take(&mut self.envelopes);
        let ways = std::mem::take(&mut self.ways);
        for (counter, (envelope, way)) in stored.iter().zip(envelopes.into_iter().zip(ways)) {
            if let Some(place) = present.iter().position(|it| it == counter) {
                self.envelopes[place] = envelope;
                self.ways[place] = way;
            }
        }
    }
}

impl Persist<records::Hearth> for Hearth {
    fn to_record(&self) -> records::Hearth {
        let envelopes = self.envelopes.iter().zip(self.ways).map(|(envelope, way)| {
            let Envelope { haunt, cents, months_unspent } = *envelope;
            records::Envelope { haunt: haunt.to_record(), way, cents, months_unspent }
        });
        let used = (0..).zip(envelopes).filter(|(_, it)| *it != records::Envelope::default());
        records::Hearth {
            site: self.site.to_record(),
            larder: self.larder,
            heads: self.heads,
            mess: self.mess,
            comfort: self.comfort,
            outings: self.outings.to_record(),
            unfunded: self.unfunded.to_record(),
            wards: self.wards.to_record(),
            adults: self.adults.to_record(),
            envelopes: used.collect(),
        }
    }

    fn from_record(record: records::Hearth) -> Self {
        let mut envelopes = Box::new([Envelope::default(); MOST_COUNTERS]);
        let mut ways = [0; MOST_COUNTERS];
        for (place, records::Envelope { haunt, way, cents, months_unspent }) in record.envelopes {
            let haunt = Persist::from_record(haunt);
            envelopes[usize::from(place)] = Envelope { haunt, cents, months_unspent };
            ways[usize::from(place)] = way;
        }
        Self {
            site: Persist::from_record(record.site),
            larder: record.larder,
            heads: record.heads,
            mess: record.mess,
            comfort: record.comfort,
            outings: Persist::from_record(record.outings),
            unfunded: Persist::from_record(record.unfunded),
            wards: Persist::from_record(record.wards),
            adults: Persist::from_record(record.adults),
            ways,
            envelopes,
        }
    }
}

#[cfg(test)]
mod tests {
    use kinstead_foundation::{BusinessId, GoodId};

    use super::*;

    #[test]
    fn an_envelope_stays_with_its_good_when_content_puts_another_before_it() {
        let [bread, books] = [0, 1].map(|good| Counter::Good(GoodId(good)));
        let mut hearth = Hearth::default();
        hearth.envelopes[0].haunt = Some(BusinessId(7));
        hearth.follow_counters(&[bread], &[books, bread]);
        assert_eq!([hearth.haunt(0), hearth.haunt(1)], [None, Some(BusinessId(7))]);
    }
}
