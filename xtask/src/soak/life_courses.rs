//! Measures how whole lives go: marriage, children, jobs, and what ends them.

use std::collections::BTreeMap;

use kinstead_sim::{About, Key, Seq, Sex, Span, World};

use super::Mean;

/// Deaths are held against the life table from each of these ages.
pub(super) const AGE_GROUPS: [i32; 3] = [0, 70, 85];
const WORKING_AGES: std::ops::Range<i32> = 18..58;
/// Those who reach an age before this have spent too much of their lives under other rules.
const SETTLING: Span = Span(25 * Span::YEAR.0);

#[derive(Debug, Default)]
pub(super) struct LifeCourses {
    pub(super) born_outside_marriage: Mean,
    pub(super) childless_at_45: Mean,
    pub(super) never_married_at_40: Mean,
    pub(super) adults_with_a_goal: Mean,
    jobs_begun: f64,
    working_years: f64,
    /// `None` counts those with no cause.
    deaths_by_cause: BTreeMap<Option<Key>, f64>,
    /// For each of [`AGE_GROUPS`], the deaths that there were and that the life table predicts.
    deaths_by_age: [[f64; 2]; AGE_GROUPS.len()],
}

impl LifeCourses {
    pub(super) fn year_end(&mut self, world: &World, first: Seq) {
        let (people, content, now) = (world.people(), world.content(), world.now());
        let is_settled = now - world.log()[world.info().founded].minute >= SETTLING;
        for id in world.households().residents() {
            let (sex, age) = (people[id].sex, people[id].age(now));
            self.deaths_by_age[age_group(age)][1] +=
                f64::from(content.demography.mortality(sex, age));
            self.working_years += f64::from(WORKING_AGES.contains(&age));
            if people[id].is_adult(now) {
                self.adults_with_a_goal.count(world.goals(id).next().is_some());
            }
            if is_settled && age == 40 {
                self.never_married_at_40
                    .count(!people.unions_of(id).any(kinstead_sim::Union::is_marriage));
            } else if is_settled && (sex, age) == (Sex::Female, 45) {
                self.childless_at_45.count(people.children(id).is_empty());
            }
        }
        for (_, entry) in world.log().since(first).filter(|(_, it)| world.happened_in_town(it)) {
            let age = || people[entry.people[0]].age(entry.minute);
            match content.events.kind_names.name(entry.kind) {
                "born" => {
                    let mut unions = people.unions_of(entry.people[1]);
                    self.born_outside_marriage.count(!unions.any(|it| {
                        it.married.is_some_and(|it| it <= entry.minute)
                            && it.ended.is_none_or(|(end, _)| entry.minute < end)
                    }));
                }
                "died" => {
                    let cause = if let Some(About::CauseOfDeath(it)) = entry.about {
                        Some(it)
                    } else {
                        None
                    };
                    *self.deaths_by_cause.entry(cause).or_default() += 1.0;
                    self.deaths_by_age[age_group(age())][0] += 1.0;
                }
                "hired" | "changed_jobs" => {
                    self.jobs_begun += f64::from(WORKING_AGES.contains(&age()))
                }
                _ => {}
            }
        }
    }

    pub(super) fn absorb(&mut self, town: &Self) {
        self.born_outside_marriage.absorb(&town.born_outside_marriage);
        self.childless_at_45.absorb(&town.childless_at_45);
        self.never_married_at_40.absorb(&town.never_married_at_40);
        self.adults_with_a_goal.absorb(&town.adults_with_a_goal);
        self.jobs_begun += town.jobs_begun;
        self.working_years += town.working_years;
        for (cause, count) in &town.deaths_by_cause {
            *self.deaths_by_cause.entry(*cause).or_default() += count;
        }
        let sums = self.deaths_by_age.as_flattened_mut().iter_mut();
        sums.zip(town.deaths_by_age.as_flattened()).for_each(|(sum, more)| *sum += more);
    }

    /// At the rate at which they were begun between 18 and 58.
    pub(super) fn jobs_in_a_life(&self) -> f64 {
        WORKING_AGES.len() as f64 * self.jobs_begun / self.working_years
    }

    /// The percentage of deaths that had a cause with this id, or with `None` no cause.
    pub(super) fn deaths_of(&self, cause: Option<&str>) -> f64 {
        100.0 * self.deaths_by_cause.get(&cause.map(Key::of)).unwrap_or(&0.0)
            / self.deaths_by_cause.values().sum::<f64>()
    }

    pub(super) fn deaths_over_predicted(&self) -> [f64; AGE_GROUPS.len()] {
        self.deaths_by_age.map(|[deaths, predicted]| deaths / predicted)
    }
}

fn age_group(age: i32) -> usize {
    AGE_GROUPS.partition_point(|from| *from <= age) - 1
}
