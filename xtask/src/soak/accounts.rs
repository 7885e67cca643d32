//! Measures the economy: businesses, incomes, ranks and attendance.

use std::collections::BTreeSet;

use kinstead_sim::{Cents, Minute, Span, World};
use kinstead_tests::play::entries;

use super::Mean;

#[derive(Debug, Default)]
pub(super) struct Accounts {
    /// Of the businesses opened in play, those that lasted five years.
    pub(super) survived: Mean,
    pub(super) gini: Mean,
    pub(super) top_rank: Mean,
    pub(super) attendance: Mean,
    /// For each town, how many kinds of business it ever had.
    pub(super) trades_seen: Mean,
    pub(super) businesses_left: Mean,
    /// For each town, the least that its treasury held, in dollars.
    pub(super) poorest_treasury: Mean,
    /// What it held at the end of each year, in years of its spending.
    pub(super) reserves: Mean,
    /// Of the burglaries, those whose culprit was arrested.
    pub(super) solved: Mean,
    pub(super) blueprints: BTreeSet<String>,
    pub(super) jobs: BTreeSet<String>,
}

impl Accounts {
    pub(super) fn year_end(&mut self, world: &World) {
        let careers = &world.content().careers;
        let income = |members: &[_]| {
            members.iter().map(|it| world.ledger().yearly_income(*it)).sum::<Cents>()
        };
        self.gini.0.push(gini(
            world.households().iter().map(|(_, it)| income(&it.members).as_dollars()).collect(),
        ));

        let years = world.count_now().treasury.as_dollars()
            / (12.0 * world.budget_forecast().running_costs.as_dollars());
        self.reserves.0.push(years);

        for post in world.workforce().workers().filter_map(|worker| world.workforce().post(worker))
        {
            self.top_rank.count(careers.rank_above(post.opening.rank).is_none());
            self.jobs.extend(
                post.opening.business.map(|_| careers.job_names.name(post.opening.job).into()),
            );
        }
        for month in world.monthly_counts().iter().rev().take(12) {
            let [due, attended] = month.changes.duties.map(f64::from);
            if due > 0.0 {
                self.attendance.0.push(100.0 * attended / due);
            }
        }
    }

    pub(super) fn finish(&mut self, world: &World) {
        let businesses = || world.businesses().all().iter().map(|(_, business)| business);
        for business in businesses().filter(|it| it.opened > Minute(0) + Span::DAY) {
            let deadline = business.opened + Span::YEAR * 5;
            if deadline <= world.now() {
                self.survived.count(business.closed.is_none_or(|closed| closed >= deadline));
            }
        }
        let solved = BTreeSet::from_iter(
            entries(world, "was_arrested").flat_map(|(_, it)| it.causes.clone()),
        );
        entries(world, "was_burgled")
            .for_each(|(case, _)| self.solved.count(solved.contains(&case)));
        let trades: BTreeSet<_> = businesses()
            .map(|it| world.content().businesses.blueprint_names.name(it.blueprint).to_owned())
            .collect();
        self.trades_seen.0.push(trades.len() as f64);
        self.businesses_left.0.push(world.businesses().open().count() as f64);
        self.blueprints.extend(trades);
        self.poorest_treasury.0.extend(
            world.monthly_counts().iter().map(|it| it.treasury).min().map(Cents::as_dollars),
        );
    }

    pub(super) fn absorb(&mut self, town: &Self) {
        self.survived.absorb(&town.survived);
        self.gini.absorb(&town.gini);
        self.top_rank.absorb(&town.top_rank);
        self.attendance.absorb(&town.attendance);
        self.trades_seen.absorb(&town.trades_seen);
        self.businesses_left.absorb(&town.businesses_left);
        self.poorest_treasury.absorb(&town.poorest_treasury);
        self.reserves.absorb(&town.reserves);
        self.solved.absorb(&town.solved);
        self.blueprints.extend(town.blueprints.iter().cloned());
        self.jobs.extend(town.jobs.iter().cloned());
    }
}

pub(super) fn gini(mut incomes: Vec<f64>) -> f64 {
    incomes.sort_by(f64::total_cmp);
    let count = incomes.len() as f64;
    let total = incomes.iter().sum::<f64>();
    let weighted: f64 =
        incomes.iter().zip(1..).map(|(income, place)| income * f64::from(place)).sum();
    2.0 * weighted / (count * total) - (count + 1.0) / count
}
