//! How many places a business has at each rank, and who moves up into them.

use kinstead_foundation::{BusinessId, Minute, PersonId, RankId, Seq, Span};

use crate::{CareerContent, Careers, Position, Rank, SkillLevel, Workforce};

/// What stands between a worker and the rank above theirs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextRank {
    pub rank: RankId,
    pub lacking: Vec<SkillLevel>,
    /// How many places their employer has at that rank or above. There are none out of town.
    pub places: usize,
    pub has_vacancy: bool,
    /// When they will have served long enough in their present rank.
    pub not_before: Minute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Promotion {
    pub worker: PersonId,
    pub rank: RankId,
    /// The entry by which someone has just given up that rank.
    pub vacated_by: Option<Seq>,
}

impl Workforce {
    /// How a worker stands for promotion. None for someone with no job, or at the top of theirs.
    pub fn next_rank(
        &self,
        content: &CareerContent,
        records: &Careers,
        worker: PersonId,
    ) -> Option<NextRank> {
        let post = self.post(worker)?;
        let rank = content.rank_above(post.opening.rank)?;
        let positions = post.opening.business.map_or(&[][..], |business| self.positions(business));
        Some(NextRank {
            rank,
            lacking: records.of(worker).abilities.lacking(&content.ranks[rank].needs).collect(),
            places: content.places(positions, rank),
            has_vacancy: content.has_place(positions, rank),
            not_before: post.since + Span::MONTH * content.rules.months_in_rank.0 as i64,
        })
    }

    /// The most senior worker at a business whom nothing keeps from the next rank.
    pub fn next_promotion(
        &self,
        content: &CareerContent,
        records: &Careers,
        business: BusinessId,
        now: Minute,
    ) -> Option<Promotion> {
        let employer = self.employers.get(business)?;
        let is_due = |worker| {
            let next = self.next_rank(content, records, worker);
            next.filter(|it| it.has_vacancy && it.lacking.is_empty() && it.not_before <= now)
        };
        // Most months nobody is due, which is quicker to find out than who is senior.
        let has_room = |rank| {
            content.rank_above(rank).is_some_and(|it| content.has_place(&employer.positions, it))
        };
        let mut holders = employer.positions.iter().filter_map(|position| position.holder);
        holders.find(|(worker, rank)| has_room(*rank) && is_due(*worker).is_some())?;

        let mut staff = self.by_seniority(content, business).into_iter();
        let (worker, rank) = staff.find_map(|worker| Some((worker, is_due(worker)?.rank)))?;
        let vacated_by =
            employer.freed.iter().rfind(|(freed, _)| *freed == rank).map(|(_, cause)| *cause);
        Some(Promotion { worker, rank, vacated_by })
    }

    /// The most senior worker at a business whom only the lack of a place keeps from a rank.
    pub fn next_in_line(
        &self,
        content: &CareerContent,
        records: &Careers,
        (business, rank): (BusinessId, RankId),
        now: Minute,
    ) -> Option<PersonId> {
        self.by_seniority(content, business).into_iter().find(|worker| {
            self.next_rank(content, records, *worker).is_some_and(|it| {
                it.rank == rank && !it.has_vacancy && it.lacking.is_empty() && it.not_before <= now
            })
        })
    }

    /// Ends a round of promotions: later ones owe nothing to the places freed before it.
    pub fn clear_freed_places(&mut self) {
        self.employers.iter_mut().for_each(|(_, employer)| employer.freed.clear());
    }
}

impl CareerContent {
    /// How many of a business's positions in a job may be held at a rank or above it.
    pub(crate) fn places_among(&self, positions: usize, rank: RankId) -> usize {
        let Rank { job, step, .. } = self.ranks[rank];
        let below_top = self.jobs[job].ladder.len() - 1 - step;
        let share = self.rules.places.get(below_top).filter(|_| step > 0);
        share.map_or(positions, |share| (positions as f32 * share.0).round() as usize)
    }

    fn places(&self, positions: &[Position], rank: RankId) -> usize {
        let job = self.ranks[rank].job;
        self.places_among(positions.iter().filter(|it| it.job == job).count(), rank)
    }

    /// Whether a business has room for one more worker at a rank or above it.
    pub(crate) fn has_place(&self, positions: &[Position], rank: RankId) -> bool {
        let Rank { job, step, .. } = self.ranks[rank];
        let holders = positions.iter().filter(|it| it.job == job).filter_map(|it| it.holder);
        holders.filter(|(_, held)| self.ranks[*held].step >= step).count()
            < self.places(positions, rank)
    }
}
