//! The figures of `data/government.yaml`, which explains each.

use std::collections::BTreeMap;

use kinstead_foundation::data::{AnyCase, Count, DataError, DataFiles, Number, Share, Word};
use kinstead_foundation::{Curve, JobId, Span};
use serde::Deserialize;

use crate::{CouncilRules, Department};

pub const FILE: &str = "government.yaml";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GovernmentRules {
    departments: BTreeMap<AnyCase<Department>, DepartmentRules>,
    pay_by_funding: Curve,
    pub underfunding_by_funding: Curve,
    pub other_staff_count_as: Share,
    pub advertisements_answered: Share,
    pub generators_serve: Count<0, 1_000_000>,
    pub schools: SchoolRules,
    pub health: HealthRules,
    pub fire: FireRules,
    pub parks: ParkRules,
    pub roads: RoadRules,
    pub taxes: TaxRules,
    pub bonds: BondRules,
    pub council: CouncilRules,
    pub grievances: Vec<Grievance>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DepartmentRules {
    /// What follows "funding for".
    pub label: String,
    pub trades: Vec<Word>,
    expected_by_residents: Curve,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SchoolRules {
    pub usual_class: Number<1, 1000>,
    pub marks_by_standard: Curve,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HealthRules {
    pub list_of_a_public_doctor: Number<0, 100_000>,
    pub list_of_a_private_doctor: Number<0, 100_000>,
    days_to_wait: Curve,
    pub goes_alone_from: Count<7, 100>,
    pub days_to_go_elsewhere: Count<1, 360>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FireRules {
    pub minutes_to_turn_out: Count<0, 600>,
    pub minutes_from_home: Count<0, 600>,
    pub minutes_from_the_county: Count<1, 600>,
    pub harm_by_minutes: Curve,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ParkRules {
    pub standard_by_parks_near: Curve,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoadRules {
    pub pace: Share,
    pub running_costs_by_standard: Curve,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TaxRules {
    pub passed_on_to_tenants: Share,
    pub years_of_income_in_a_home: Number<0, 100>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BondRules {
    pub interest: Number<0, 100>,
    pub years: Count<1, 100>,
    pub rescue_months: Number<0, 120>,
    pub years_of_income: Number<0, 100>,
}

/// Something that people hold against the town hall while it is true of them, or give it credit for.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grievance {
    pub label: String,
    pub when: Vec<Word>,
    pub by: Number<-1000, 1000>,
}

impl GovernmentRules {
    pub fn load(files: &DataFiles) -> Result<Self, DataError> {
        let rules: Self = files.parse(FILE)?;
        match Department::ALL.iter().find(|it| !rules.departments.contains_key(&AnyCase(**it))) {
            Some(missing) => {
                Err(DataError::about(FILE, format!("`departments` lacks `{}`", missing.name())))
            }
            None => Ok(rules),
        }
    }

    pub fn department(&self, department: Department) -> &DepartmentRules {
        &self.departments[&AnyCase(department)]
    }

    /// What people miss of a service, from 0 to 100, at some standard in a town of some size.
    pub fn shortfall(&self, department: Department, standard: f32, residents: usize) -> f32 {
        let expected = self.department(department).expected_by_residents.at(residents as f32);
        (100.0 - standard).max(0.0) * expected.clamp(0.0, 1.0)
    }

    /// The positions that some funding pays for. Any at all keeps one in the first job.
    pub fn funded_positions(usual: &[(JobId, usize)], funding: u8) -> Vec<(JobId, usize)> {
        let funded = |(place, &(job, count)): (usize, &(JobId, usize))| {
            let least = usize::from(place == 0 && funding > 0);
            (job, ((count * usize::from(funding) + 50) / 100).max(least))
        };
        usual.iter().enumerate().map(funded).collect()
    }

    /// How far above the going rate some funding pays, in per cent.
    pub fn premium(&self, funding: u8) -> i8 {
        (self.pay_by_funding.at(funding.into()) - 100.0).clamp(-90.0, 100.0).round() as i8
    }
}

impl HealthRules {
    /// How long someone who is not in danger waits for their turn.
    pub fn wait(&self, standard: f32) -> Span {
        Span::HOUR * (24.0 * self.days_to_wait.at(standard).clamp(0.0, 360.0)) as i64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn funding_scales_every_job_and_keeps_one_of_the_first_until_it_is_nothing() {
        let usual = [(JobId(0), 3), (JobId(1), 1)];
        let counts = |funding| {
            Vec::from_iter(GovernmentRules::funded_positions(&usual, funding).iter().map(|it| it.1))
        };
        assert_eq!([0, 10, 100, 200].map(counts), [[0, 0], [1, 0], [3, 1], [6, 2]]);
    }
}
