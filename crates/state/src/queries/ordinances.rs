//! Which ordinances hold where, and whom they reach.

use kinstead_content::{Group, Ordinance};
use kinstead_events::PersonFacts;
use kinstead_foundation::{BuildingId, Cents, DistrictId, PersonId, Seq};
use kinstead_government::Enactment;

use crate::State;

impl State {
    /// The ordinances that have taken effect, each with its enactment.
    pub fn in_force(&self) -> impl Iterator<Item = (&Ordinance, &Enactment)> {
        let begun = self.government.enactments.iter().filter(|it| it.from <= self.now());
        begun.filter_map(|it| Some((self.content.ordinance(it.ordinance)?, it)))
    }

    /// Those of them that hold at a building.
    pub fn in_force_at(
        &self,
        building: BuildingId,
    ) -> impl Iterator<Item = (&Ordinance, &Enactment)> {
        self.in_force().filter(move |(_, it)| it.reaches(|| self.district_of(building)))
    }

    /// The residents of a district or, with none, of the town.
    pub fn residents_in(&self, district: Option<DistrictId>) -> Vec<PersonId> {
        let is_there = |home: Option<BuildingId>| {
            district.is_none() || home.and_then(|it| self.district_of(it)) == district
        };
        let households = self.households.iter().filter(|(_, it)| is_there(it.home));
        let mut residents =
            Vec::from_iter(households.flat_map(|(_, it)| it.members.iter().copied()));
        residents.sort_by_key(|it| self.people[*it].key);
        residents
    }

    /// Those among some residents who are in one of an ordinance's groups.
    pub fn members_of(&self, group: &Group, among: &[PersonId]) -> Vec<PersonId> {
        among.iter().copied().filter(|it| group.when.hold(|fact| self.fact(*it, fact))).collect()
    }

    /// What an ordinance would cost the treasury in a month, as things stand. Below zero, it brings money in.
    pub fn monthly_cost(&self, ordinance: &Ordinance, district: Option<DistrictId>) -> Cents {
        let residents = self.residents_in(district);
        let each =
            |it: &Group| it.cost() + self.content.town.price_of_a_dwelling().scaled(it.housed);
        ordinance
            .groups
            .iter()
            .map(|it| each(it) * self.members_of(it, &residents).len() as i64)
            .sum()
    }

    /// What it costs at once to enact. Only public works cost anything.
    pub fn price_to_enact(&self, ordinance: &Ordinance, district: Option<DistrictId>) -> Cents {
        ordinance
            .works
            .map_or(Cents::ZERO, |(a_head, _)| a_head * self.residents_in(district).len() as i64)
    }

    /// The least that a full week's work in a building may pay, with the act that says so.
    pub fn least_wage_at(&self, workplace: BuildingId) -> Option<(Cents, Seq)> {
        self.in_force_at(workplace)
            .filter_map(|(it, enacted)| Some((it.least_wage?, enacted.entry)))
            .max()
    }

    /// The smoke that those in a home breathe.
    pub fn smoke_at(&self, home: BuildingId) -> f32 {
        let share: f32 = self.in_force_at(home).filter_map(|(it, _)| it.smoke).product();
        self.land().smoke(self.map[home].tile).max(0) as f32 * share
    }

    /// What ordinances multiply the private rents in a building by.
    pub(super) fn rent_control_at(&self, home: BuildingId) -> f32 {
        self.in_force_at(home).filter_map(|(it, _)| it.rents).product()
    }
}
