//! What a job pays one person: its rank's wage, by their merit, the scarcity of hands and their employer.

use kinstead_foundation::data::{Count, Share};
use kinstead_foundation::{BusinessId, Cents, Curve, JobId, RankId};
use kinstead_records::Persist;
use serde::Deserialize;

use crate::{Abilities, CareerContent, Opening, Workforce};

/// The `pay` figures of `data/careers.yaml`, which explains each.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PayRules {
    by_skill: Curve,
    by_marks: Curve,
    by_vacant_share: Curve,
    pace_of_scarcity: Share,
    least_raise: Share,
    premium_step: Count<1, 50>,
    lowest_premium: i8,
    highest_premium: i8,
    part_time: Share,
    output_without_first_job: Share,
    output_without_another_job: Share,
}

/// The terms that someone works on.
#[derive(Clone, Copy, Debug, PartialEq, Persist)]
pub struct Pay {
    /// What full hours are paid, against the rank's wage.
    rate: f32,
    /// What they get done in those hours, against the usual.
    merit: f32,
    pub is_part_time: bool,
}

impl Default for Pay {
    fn default() -> Self {
        Self { rate: 1.0, merit: 1.0, is_part_time: false }
    }
}

impl Pay {
    /// A month's pay, to the nearest ten dollars.
    pub fn wage(self, content: &CareerContent, rank: RankId) -> Cents {
        let exact = content.ranks[rank].wage.scaled(self.rate * self.hours(content));
        Cents((exact.0 + 500) / 1000 * 1000)
    }

    /// A month's work, at what the rank usually pays for so much.
    pub fn work(self, content: &CareerContent, rank: RankId) -> Cents {
        content.ranks[rank].wage.scaled(self.merit * self.hours(content))
    }

    /// The same, raised if need be so that full hours come to a `wage`.
    pub fn at_least(self, content: &CareerContent, rank: RankId, wage: Cents) -> Self {
        Self {
            rate: self.rate.max(wage.0 as f32 / content.ranks[rank].wage.0.max(1) as f32),
            ..self
        }
    }

    pub fn with_part_time(self, is_part_time: bool) -> Self {
        Self { is_part_time, ..self }
    }

    /// The terms after a yearly review. Pay follows the `going` terms up, once they are well ahead, and never down.
    pub fn reviewed(self, content: &CareerContent, going: Self) -> Self {
        let is_behind = going.rate >= self.rate * (1.0 + content.rules.pay.least_raise.0);
        Self { rate: if is_behind { going.rate } else { self.rate }, merit: going.merit, ..self }
    }

    /// The terms after an employer has moved from one premium to another.
    pub fn repriced(self, [from, to]: [i8; 2]) -> Self {
        Self { rate: self.rate * with_premium(to) / with_premium(from), ..self }
    }

    pub fn hours(self, content: &CareerContent) -> f32 {
        if self.is_part_time { content.rules.pay.part_time.0 } else { 1.0 }
    }
}

impl Workforce {
    /// The terms that someone would be offered today.
    pub fn going_pay(&self, content: &CareerContent, abilities: &Abilities, job: Opening) -> Pay {
        let rules = &content.rules.pay;
        let skill = abilities.mean_points(&content.ranks[job.rank].uses);
        let merit = rules.by_skill.at(skill) * rules.by_marks.at(abilities.marks(content));
        let in_town = job
            .business
            .map_or(1.0, |it| self.scarcity(job.job) * with_premium(self.pay_premium(it)));
        Pay { rate: merit * in_town, merit, is_part_time: false }
    }

    /// What the town's employers must pay for a job, against its usual wage.
    pub fn scarcity(&self, job: JobId) -> f32 {
        1.0 + self.by_job.get(job).map_or(0.0, |it| it.scarcity)
    }

    /// Moves each job's wage a month's way toward what its vacancies call for.
    pub fn update_scarcity(&mut self, content: &CareerContent) {
        let rules = &content.rules.pay;
        let mut vacant = vec![0_u32; content.jobs.len()];
        let positions = self.employers.iter().flat_map(|(_, it)| &it.positions);
        positions
            .filter(|it| it.holder.is_none())
            .for_each(|it| vacant[usize::from(it.job.0)] += 1);
        for (job, vacant) in content.jobs.ids().zip(vacant) {
            let demand = self.by_job.slot(job);
            let called_for = match demand.positions {
                0 => 1.0,
                positions => rules.by_vacant_share.at(vacant as f32 / positions as f32),
            };
            demand.scarcity += (called_for - 1.0 - demand.scarcity) * rules.pace_of_scarcity.0;
        }
    }

    /// How far a business pays above the going rate, in per cent.
    pub fn pay_premium(&self, business: BusinessId) -> i8 {
        self.employers.get(business).map_or(0, |it| it.premium)
    }

    /// A business's premium after one step up or down, if it can go so far.
    pub fn moved_premium(
        &self,
        content: &CareerContent,
        business: BusinessId,
        is_up: bool,
    ) -> Option<i8> {
        let rules = &content.rules.pay;
        let step = rules.premium_step.0 as i8;
        let moved = self.pay_premium(business).checked_add(if is_up { step } else { -step })?;
        (rules.lowest_premium.max(-90)..=rules.highest_premium).contains(&moved).then_some(moved)
    }

    pub fn set_pay_premium(&mut self, business: BusinessId, premium: i8) {
        if let Some(employer) = self.employers.get_mut(business) {
            employer.premium = premium;
        }
    }

    /// The share of their usual output that a business's staff make, given the jobs that nobody does.
    pub fn staffing(&self, content: &CareerContent, business: BusinessId) -> f32 {
        let rules = &content.rules.pay;
        let jobs = self.positions(business).chunk_by(|a, b| a.job == b.job).enumerate();
        let undone = jobs.filter(|(_, positions)| positions.iter().all(|it| it.holder.is_none()));
        let share = |place| {
            if place == 0 {
                rules.output_without_first_job.0
            } else {
                rules.output_without_another_job.0
            }
        };
        undone.map(|(place, _)| share(place)).product()
    }
}

fn with_premium(per_cent: i8) -> f32 {
    1.0 + f32::from(per_cent) / 100.0
}
