//! Families from further afield, for when the town has drawn away too many of those who live elsewhere.

use kinstead_foundation::{Key, Minute, Seq, Span};

use crate::{BirthContext, Demography, Elsewhere, ElsewhereEvent, People};

/// Long enough for everyone with no known parents to have died.
const YEARS_OF_ANCESTORS: i64 = 110;

impl Elsewhere {
    /// Whether too few are left off the map.
    pub fn is_running_dry(&self, demography: &Demography) -> bool {
        (self.living() as f32) < self.target as f32 * demography.rates.elsewhere.refilled_below.0
    }

    /// Adds a people who have lived apart for generations, by the same rules as the rest. Their past is in the
    /// family graph alone, and their marriages cite `cause`.
    pub fn add_families(
        &mut self,
        people: &mut People,
        context: BirthContext,
        now: Minute,
        cause: Seq,
    ) {
        let target = (self.target.saturating_sub(self.living()))
            .max(context.demography.rates.elsewhere.least_refill.0);
        let mut apart = Self::default();
        let growth = &context.demography.rates.elsewhere.size_of_a_refill;
        // Any fewer would run out of people to marry.
        let least = context.demography.rates.elsewhere.least_refill.0;
        let size_at =
            |then: Minute| ((target as f32 * growth.at((now - then).years())) as usize).max(least);
        // Founders are keyed by when they came, so each people begins in an hour of its own.
        let hours = Span::HOUR * (people.persons().len() as i64 % (Span::YEAR.0 / Span::HOUR.0));
        let mut then = now - Span::YEAR * YEARS_OF_ANCESTORS - hours;
        apart.add_founders(people, context, size_at(then), then);
        while then < now {
            apart.target = size_at(then);
            apart.roll_year(people, context, then);
            then = then.next(Span::YEAR);
            while let Some(due) = apart.next_due().filter(|it| *it <= then.min(now)) {
                if let Some((event, _)) = apart.next_event(people, context, due, |_| false) {
                    apart.live_through(event, people, context, (due, cause));
                }
            }
        }
        apart.living.iter_from(Key(0)).for_each(|it| self.insert(it, people));
        self.agenda.append(&mut apart.agenda);
    }

    fn live_through(
        &mut self,
        event: ElsewhereEvent,
        people: &mut People,
        context: BirthContext,
        (now, cause): (Minute, Seq),
    ) {
        match event {
            ElsewhereEvent::Death { person } => {
                people.record_death(person, now);
                self.remove(person, people);
            }
            ElsewhereEvent::Wedding { couple } => {
                people.begin_courtship(couple, now, cause);
                people.marry(couple[0], now, cause);
            }
            ElsewhereEvent::Parting { couple } => people.separate(couple[0], now),
            ElsewhereEvent::Birth { parents, babies } => {
                for _ in 0..babies {
                    let baby = people.add_child(context, parents, now);
                    self.insert(baby, people);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use kinstead_foundation::Seed;

    use super::*;
    use crate::fixture::demography;

    #[test]
    fn those_who_come_from_further_afield_have_parents_and_many_are_married() {
        let (demography, mut people, mut elsewhere) =
            (demography(), People::default(), Elsewhere::default());
        let context = BirthContext { seed: Seed(1), demography: &demography };
        (0..3).for_each(|_| elsewhere.add_families(&mut people, context, Minute(0), Seq(0)));
        let living = Vec::from_iter(elsewhere.living.iter_from(Key(0)));
        assert!(living.len() > 300, "{}", living.len());
        assert!(living.iter().all(|it| people[*it].mother.is_some()));
        assert!(
            living.iter().filter(|it| people.spouse(**it).is_some()).count() * 3 > living.len()
        );
        assert_eq!(living.len(), people.persons().iter().filter(|(_, it)| it.is_alive()).count());
    }
}
