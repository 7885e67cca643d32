//! Which vacancy someone takes, and why they find none.

use kinstead_foundation::{BusinessId, Cents, Dice, JobId, Key};

use crate::{Abilities, Handbook, Mark, Opening, Record, Workforce};

/// How many of the businesses that are hiring for one job a search looks at, however large the
/// town.
const ADVERTS_READ: usize = 4;

/// What hiring needs to know about someone who is looking for work.
pub trait Applicant {
    /// What their taste in work follows from.
    fn key(&self) -> Key;
    fn record(&self) -> &Record;
    /// From home, in the rush hour; none if they could not get there.
    fn minutes_to(&self, to: BusinessId) -> Option<u32>;
    /// Whether they could get out of town and back each day.
    fn can_commute_out(&self) -> bool;
    fn present_job(&self) -> Option<Opening>;
}

/// Every vacancy in town, as it stands for one person.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prospects {
    /// How many they could take.
    pub open: usize,
    /// How many are too far, or have no road to them.
    pub out_of_reach: usize,
    /// For each job that is closed to them, its vacancies and the first thing that they lack.
    pub closed: Vec<(JobId, usize, Mark)>,
}

impl Workforce {
    /// The best of the offers that someone hears of by `chance`, weighing pay, skill and taste
    /// against distance. Everyone hears of work in their own callings.
    pub fn best_opening(
        &self,
        handbook: &Handbook,
        applicant: &impl Applicant,
        chance: Key,
    ) -> Option<Opening> {
        let (rules, record, present) =
            (&handbook.rules, applicant.record(), applicant.present_job());

        let is_elsewhere = |business| present.is_none_or(|present| present.business != business);
        let mut hiring: Vec<_> =
            self.by_job.iter().filter(|(_, demand)| !demand.hiring.is_empty()).collect();
        hiring.sort_unstable_by_key(|(job, _)| chance.and(handbook.jobs[*job].key));
        let heard_of = hiring.into_iter().enumerate().filter(|(place, (job, _))| {
            (*place as f32) < rules.jobs_heard_of.0
                || record.callings(handbook).any(|calling| calling == *job)
        });
        let in_town = heard_of.flat_map(|(_, (job, demand))| {
            let adverts = demand.hiring.round_from(chance).take(ADVERTS_READ);
            adverts.filter_map(move |business| {
                self.opening_at(handbook, business, job, &record.abilities)
            })
        });

        let offers = in_town
            .chain(out_of_town(handbook, record, chance))
            .filter(|it| is_elsewhere(it.business));
        let valued = offers.filter_map(|offer| Some((worth(handbook, applicant, offer)?, offer)));
        let (value, best) =
            valued.max_by_key(|(value, offer)| (*value, handbook.jobs[offer.job].key))?;
        let to_beat =
            present.and_then(|it| Some(worth(handbook, applicant, it)? + rules.worth_of_staying.0));
        (Some(value) > to_beat).then_some(best)
    }

    /// A business's vacancy in a job, at the highest rank that is open to someone and has a place.
    pub fn opening_at(
        &self,
        handbook: &Handbook,
        business: BusinessId,
        job: JobId,
        abilities: &Abilities,
    ) -> Option<Opening> {
        let positions = self.positions(business);
        let vacant = positions.iter().filter(|it| it.job == job && it.holder.is_none());
        let turn = vacant.map(|position| position.turn).min()?;
        // A recruit fills a place at their own rank and at each one below it.
        let ladder = &handbook.jobs[job].ladder;
        let steps = ladder.iter().take_while(|rank| handbook.has_place(positions, **rank)).count();
        let rank = handbook
            .ranks_open_to(job, abilities)
            .find(|rank| handbook.ranks[*rank].step < steps)?;
        Some(Opening { business: Some(business), job, turn, rank })
    }

    pub fn prospects(&self, handbook: &Handbook, applicant: &impl Applicant) -> Prospects {
        let mut prospects = Prospects::default();
        for (job, demand) in self.by_job.iter() {
            let lacking =
                applicant.record().abilities.lacking(&handbook.jobs[job].entry_needs).next();
            let mut in_reach = 0;
            for business in demand.hiring.round_from(Key(0)) {
                let vacant = self
                    .positions(business)
                    .iter()
                    .filter(|it| it.job == job && it.holder.is_none());
                match commute(handbook, applicant, business) {
                    Some(_) => in_reach += vacant.count(),
                    None => prospects.out_of_reach += vacant.count(),
                }
            }
            match lacking {
                Some(need) if in_reach > 0 => prospects.closed.push((job, in_reach, need)),
                _ => prospects.open += in_reach,
            }
        }
        prospects
    }
}

fn commute(handbook: &Handbook, applicant: &impl Applicant, to: BusinessId) -> Option<u32> {
    applicant.minutes_to(to).filter(|minutes| *minutes as f32 <= handbook.rules.longest_commute.0)
}

/// What a job is worth to someone each month; none if they could not get there.
fn worth(handbook: &Handbook, applicant: &impl Applicant, offer: Opening) -> Option<Cents> {
    let (rules, rank) = (&handbook.rules, &handbook.ranks[offer.rank]);
    let out_of_town = applicant.can_commute_out().then_some(rules.out_of_town.counts_as.0 as u32);
    let minutes = offer.business.map_or(out_of_town, |it| commute(handbook, applicant, it))?;
    let points = rank.uses.iter().map(|skill| applicant.record().abilities.level(*skill).points());
    let skill = points.sum::<f32>() / rank.uses.len().max(1) as f32;
    let taste = applicant.key().and(handbook.jobs[offer.job].key).fraction();
    Some(
        rank.wage + rules.worth_of_a_point.0.scaled(skill) + rules.worth_of_taste.0.scaled(taste)
            - rules.worth_of_a_minute.0 * minutes.into(),
    )
}

/// The offer from out of town that a search turns up now and then. It is in someone's best-paid
/// calling if they have one, and never at the top of a ladder.
fn out_of_town(handbook: &Handbook, record: &Record, chance: Key) -> Option<Opening> {
    let mut dice = Dice::new(chance);
    if !dice.chance(handbook.rules.out_of_town.chance.0) {
        return None;
    }
    let best = |job| {
        let below_top = |rank: &_| handbook.rank_above(*rank).is_some();
        handbook.ranks_open_to(job, &record.abilities).find(below_top)
    };
    let calling =
        record.callings(handbook).filter_map(best).max_by_key(|rank| handbook.ranks[*rank].wage);
    let rank = calling.or_else(|| {
        let any = handbook.jobs.ids().filter_map(best);
        any.min_by_key(|rank| chance.and(handbook.jobs[handbook.ranks[*rank].job].key))
    })?;
    Some(Opening {
        business: None,
        job: handbook.ranks[rank].job,
        turn: dice.below(2) as u16,
        rank,
    })
}
