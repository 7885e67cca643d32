//! Measures the population: who was there, at what age, and what befell them.

use std::collections::BTreeMap;

use kinstead_sim::{Minute, PersonId, Seq, Sex, Span, UnionEnding, World};
use kinstead_tests::play::DATA;

use super::Mean;

/// Deaths and births are counted in five-year bands of age; the last is open-ended.
const BANDS: usize = 20;
const BAND_YEARS: f64 = 5.0;

#[derive(Debug, Default)]
pub(super) struct Observations {
    /// By sex and band of age.
    lived: [[AgeBand; BANDS]; 2],
    ages_at_first_marriage: Vec<f64>,
    /// Of first marriages, those that ended in divorce within twenty years.
    divorced: Mean,
    headcounts: Vec<f64>,
    pub(super) kinds: BTreeMap<String, u64>,
    /// The most deaths that the life table predicted for any year, as a percentage of residents. It
    /// is high when too many are of one age.
    pub(super) most_expected_deaths: f64,
    /// What the life table predicts for this year's residents.
    expected_deaths: f64,
    /// The highest of any year's deaths, among what its residents' ages could have given.
    pub(super) deaths_percentile: f64,
    pub(super) household_size: Mean,
    pub(super) unemployment: Mean,
    pub(super) homeless: Mean,
    pub(super) commute: Mean,
    pub(super) thermostat: Mean,
    pub(super) arrivals: Mean,
    pub(super) departures: Mean,
    /// This town's first marriages, to be followed up at the end.
    weddings: Vec<(PersonId, Minute)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct AgeBand {
    person_years: f64,
    deaths: f64,
    births: f64,
}

impl Observations {
    pub(super) fn midyear(&mut self, world: &World) {
        for person in world.households().residents() {
            let sex = world.people()[person].sex;
            let age = world.people().age(person, world.now());
            self.expected_deaths += f64::from(world.content().demography.mortality(sex, age));
            self.band(world, person, world.now()).person_years += 1.0;
            self.commute.0.extend(world.commute(person).map(|journey| journey.duration.0 as f64));
        }
    }

    pub(super) fn year_end(&mut self, world: &World, first: Seq) {
        let content = world.content();
        let tally = world.count_now();
        let percent = |count: usize| 100.0 * count as f64 / tally.residents as f64;
        let mut deaths = 0;
        for (_, entry) in
            world.log().since(first).filter(|(_, entry)| world.happened_in_town(entry))
        {
            *self.kinds.entry(content.events.kind_names.name(entry.kind).into()).or_default() += 1;
            if entry.kind == content.kinds.died {
                deaths += 1;
                self.band(world, entry.people[0], entry.minute).deaths += 1.0;
            } else if entry.kind == content.kinds.born {
                self.band(world, entry.people[1], entry.minute).births += 1.0;
            } else if entry.kind == content.kinds.married {
                let first_wedding =
                    |person| world.people().unions_of(person).find_map(|union| union.married);
                for person in entry
                    .people
                    .iter()
                    .copied()
                    .filter(|it| first_wedding(*it) == Some(entry.minute))
                {
                    self.ages_at_first_marriage
                        .push((entry.minute - world.people()[person].born).years().into());
                    self.weddings.push((person, entry.minute));
                }
            }
        }
        let expected = std::mem::take(&mut self.expected_deaths);
        self.most_expected_deaths =
            self.most_expected_deaths.max(100.0 * expected / tally.residents as f64);
        let percentile = poisson_percentile(deaths, expected);
        self.deaths_percentile = self.deaths_percentile.max(percentile);
        self.household_size.0.push(tally.residents as f64 / tally.households as f64);
        self.unemployment.0.push(f64::from(tally.unemployment()) * 100.0);
        self.homeless.0.push(percent(tally.homeless));
        self.thermostat.0.push(tally.thermostat.into());
        let months = || world.monthly_counts().iter().rev().take(12).map(|month| month.changes);
        self.arrivals.0.push(percent(months().map(|it| it.arrivals as usize).sum()));
        self.departures.0.push(percent(months().map(|it| it.departures as usize).sum()));
    }

    pub(super) fn finish(&mut self, world: &World) {
        self.headcounts.push(
            100.0 * world.count_now().residents as f64 / world.monthly_counts()[0].residents as f64,
        );
        for (person, married) in self.weddings.drain(..) {
            let deadline = married + Span::YEAR * 20;
            let ended = world
                .people()
                .unions_of(person)
                .find(|it| it.married == Some(married))
                .and_then(|it| it.ended);
            if deadline <= world.now() {
                let divorced = ended
                    .is_some_and(|(end, ending)| ending == UnionEnding::Parting && end <= deadline);
                self.divorced.count(divorced);
            }
        }
    }

    pub(super) fn absorb(&mut self, town: &Self) {
        for (sum, band) in self.lived.as_flattened_mut().iter_mut().zip(town.lived.as_flattened()) {
            sum.person_years += band.person_years;
            sum.deaths += band.deaths;
            sum.births += band.births;
        }
        for (kind, count) in &town.kinds {
            *self.kinds.entry(kind.clone()).or_default() += count;
        }
        self.most_expected_deaths = self.most_expected_deaths.max(town.most_expected_deaths);
        self.deaths_percentile = self.deaths_percentile.max(town.deaths_percentile);
        self.ages_at_first_marriage.extend(&town.ages_at_first_marriage);
        self.headcounts.extend(&town.headcounts);
        self.divorced.absorb(&town.divorced);
        self.household_size.absorb(&town.household_size);
        self.unemployment.absorb(&town.unemployment);
        self.homeless.absorb(&town.homeless);
        self.commute.absorb(&town.commute);
        self.thermostat.absorb(&town.thermostat);
        self.arrivals.absorb(&town.arrivals);
        self.departures.absorb(&town.departures);
    }

    /// From an abridged period life table.
    pub(super) fn life_expectancy(&self, sex: Sex) -> f64 {
        let mut surviving = 1.0;
        let mut years = 0.0;
        for (index, band) in
            self.lived[sex as usize].iter().enumerate().filter(|(_, it)| it.person_years > 0.0)
        {
            let rate = band.deaths / band.person_years;
            let dying = if index == BANDS - 1 {
                1.0
            } else {
                (BAND_YEARS * rate / (1.0 + BAND_YEARS * rate / 2.0)).min(1.0)
            };
            years += surviving * BAND_YEARS * (1.0 - dying / 2.0);
            surviving *= 1.0 - dying;
        }
        years
    }

    /// The total fertility rate.
    pub(super) fn children_per_woman(&self) -> f64 {
        self.lived[Sex::Female as usize]
            .iter()
            .map(|band| BAND_YEARS * band.births / band.person_years.max(1.0))
            .sum()
    }

    pub(super) fn median_age_at_first_marriage(&self) -> f64 {
        let mut ages = self.ages_at_first_marriage.clone();
        ages.sort_by(f64::total_cmp);
        ages.get(ages.len() / 2).copied().unwrap_or(f64::NAN)
    }

    pub(super) fn divorced_percent(&self) -> f64 {
        self.divorced.mean()
    }

    pub(super) fn headcount_range(&self) -> (f64, f64) {
        self.headcounts
            .iter()
            .fold((f64::INFINITY, 0.0), |(least, most), it| (it.min(least), it.max(most)))
    }

    pub(super) fn entries_per_person_year(&self) -> f64 {
        self.entries() / self.person_years()
    }

    pub(super) fn person_years(&self) -> f64 {
        self.lived.as_flattened().iter().map(|band| band.person_years).sum()
    }

    /// The kind of entry that was logged most, and its percentage of them all.
    pub(super) fn commonest_kind(&self) -> (&str, f64) {
        let commonest = self.kinds.iter().max_by_key(|(_, count)| **count);
        commonest.map_or(("none", f64::NAN), |(kind, count)| {
            (kind, 100.0 * *count as f64 / self.entries())
        })
    }

    pub(super) fn never_fired(&self) -> Vec<&'static str> {
        let catalogue = &DATA.content().events;
        let events = catalogue.events().iter().map(|event| catalogue.kind_names.name(event.kind));
        events.filter(|event| !self.kinds.contains_key(*event)).collect()
    }

    fn entries(&self) -> f64 {
        self.kinds.values().sum::<u64>() as f64
    }

    fn band(&mut self, world: &World, person: PersonId, at: Minute) -> &mut AgeBand {
        let person = &world.people()[person];
        &mut self.lived[person.sex as usize][(person.age(at) as usize / 5).min(BANDS - 1)]
    }
}

/// How often, in per cent, chance gives fewer than `count` where `mean` are expected.
fn poisson_percentile(count: usize, mean: f64) -> f64 {
    let chance = |it: f64| libm::exp(it * libm::log(mean) - mean - libm::lgamma(it + 1.0));
    100.0 * (0..count).map(|it| chance(it as f64)).sum::<f64>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_ten_deaths_expected_24_are_within_the_band_and_25_are_a_wave() {
        assert!((99.98..99.99).contains(&poisson_percentile(24, 10.0)));
        assert!(poisson_percentile(25, 10.0) > 99.99);
    }
}
