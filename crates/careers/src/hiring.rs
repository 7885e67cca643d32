//! Which vacancy someone takes, and why they find none.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use kinstead_foundation::{BusinessId, Cents, Dice, JobId, Key};

use crate::{Abilities, Career, CareerContent, Opening, SkillLevel, Workforce};

/// What hiring needs to know about someone who is looking for work.
pub trait Applicant {
    /// The key that their taste in work follows from.
    fn key(&self) -> Key;
    fn record(&self) -> &Career;
    /// Their journey from home in the rush hour. None if they could not get there.
    fn minutes_to(&self, to: BusinessId) -> Option<u32>;
    /// Whether they could get out of town and back each day.
    fn can_commute_out(&self) -> bool;
    fn present_job(&self) -> Option<Opening>;
    /// What a job would pay them for full hours, or does if it is their own.
    fn wage_in(&self, job: Opening) -> Cents;
    /// Whether they would look at a job that is no better than their own.
    fn is_restless(&self) -> bool;
    /// Whether something other than their skills shuts them out of a job.
    fn is_barred_from(&self, job: Opening) -> bool;
}

/// One side of a job, as it would be for one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobTerm {
    /// In dollars a month.
    Wage,
    /// In per cent of their present wage.
    Raise,
    Minutes,
    MinutesSaved,
    /// From 0 to 100.
    Taste,
    /// The mean of their points in the skills that it uses.
    Skill,
    /// How many ranks above the bottom they would start.
    Step,
    /// How far its wage is below the best that their professions could pay them, in per cent.
    Comedown,
    /// It is 1 if they have taken a course for it.
    Trained,
    /// It is 1 if it is the work that they do, or last did.
    Practised,
    /// It is 1 if it is the work that they do now.
    Same,
}

impl JobTerm {
    pub const NAMES: [(&str, Self); 11] = [
        ("wage", Self::Wage),
        ("raise", Self::Raise),
        ("minutes", Self::Minutes),
        ("minutes_saved", Self::MinutesSaved),
        ("taste", Self::Taste),
        ("skill", Self::Skill),
        ("step", Self::Step),
        ("comedown", Self::Comedown),
        ("trained", Self::Trained),
        ("practised", Self::Practised),
        ("same", Self::Same),
    ];

    /// It is `None` if they could not get there, or for a comparison if they have no job.
    pub fn of(
        self,
        content: &CareerContent,
        applicant: &impl Applicant,
        job: Opening,
    ) -> Option<f32> {
        let rank = &content.ranks[job.rank];
        let present = |term: Self| term.of(content, applicant, applicant.present_job()?);
        let offered = |term: Self| term.of(content, applicant, job);
        Some(match self {
            Self::Wage => applicant.wage_in(job).as_dollars() as f32,
            Self::Raise => 100.0 * (offered(Self::Wage)? / present(Self::Wage)? - 1.0),
            Self::Minutes => match job.business {
                Some(business) => commute(content, applicant, business)? as f32,
                None => {
                    applicant.can_commute_out().then_some(content.rules.out_of_town.counts_as.0)?
                }
            },
            Self::MinutesSaved => present(Self::Minutes)? - offered(Self::Minutes)?,
            Self::Same => applicant.present_job().is_some_and(|it| it.job == job.job).into(),
            Self::Taste => 100.0 * applicant.key().and(content.jobs[job.job].key).fraction(),
            Self::Skill => applicant.record().abilities.mean_points(&rank.uses),
            Self::Step => rank.step as f32,
            Self::Comedown => {
                let best = applicant.record().earning_power(content)?.as_dollars() as f32;
                100.0 * (1.0 - rank.wage.as_dollars() as f32 / best)
            }
            Self::Practised => (applicant.record().trade == Some(job.job)).into(),
            Self::Trained => {
                let mut courses = applicant.record().diplomas.iter().map(|it| it.course);
                courses.any(|it| content.courses[it].opens.contains(&job.job)).into()
            }
        })
    }
}

/// Every vacancy in town, as it stands for one person.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prospects {
    /// How many vacancies they could take.
    pub open: usize,
    /// How many vacancies are too far, or have no road to them.
    pub out_of_reach: usize,
    /// For each job that is closed to them, its vacancies and the first thing that they lack.
    pub closed: Vec<(JobId, usize, SkillLevel)>,
}

impl Workforce {
    /// The offers that someone hears of by `chance`, one for each employer, with the best for pay, skill,
    /// taste and distance first. Everyone hears of work in their own professions.
    pub fn best_openings(
        &self,
        content: &CareerContent,
        applicant: &impl Applicant,
        chance: Key,
    ) -> Vec<Opening> {
        let rules = &content.rules;
        let record = applicant.record();
        let present = applicant.present_job();

        let is_elsewhere = |business| present.is_none_or(|present| present.business != business);
        let mut hiring: Vec<_> =
            self.by_job.iter().filter(|(_, demand)| !demand.hiring.is_empty()).collect();
        hiring.sort_unstable_by_key(|(job, _)| chance.and(content.jobs[*job].key));
        let heard_of = hiring.into_iter().enumerate().filter(|(place, (job, _))| {
            (*place as f32) < rules.jobs_heard_of.0
                || record.professions(content).any(|profession| profession == *job)
        });
        let in_town = heard_of.flat_map(|(_, (job, demand))| {
            let adverts = demand.hiring.iter_from(chance).take(rules.adverts_read.0 as usize);
            adverts.filter_map(move |business| {
                self.opening_at(content, business, job, &record.abilities)
            })
        });

        let offers = in_town
            .chain(out_of_town(content, record, chance))
            .filter(|it| is_elsewhere(it.business) && !applicant.is_barred_from(*it));
        let valued =
            offers.filter_map(|offer| Some((offer_value(content, applicant, offer)?, offer)));
        let to_beat =
            present.and_then(|it| offer_value(content, applicant, it)).map(|value| match applicant
                .is_restless()
            {
                true => value.scaled(rules.restless_settle_for.0),
                false => value + rules.worth_of_staying.0,
            });
        let mut valued = Vec::from_iter(valued.filter(|(value, _)| Some(*value) > to_beat));
        valued.sort_by_key(|(value, offer)| Reverse((*value, content.jobs[offer.job].key)));
        let mut employers = BTreeSet::new();
        valued
            .into_iter()
            .map(|(_, offer)| offer)
            .filter(|it| employers.insert(it.business))
            .collect()
    }

    /// Every vacancy in town that is open to someone and within their reach, other than with their own employer.
    pub fn all_openings(
        &self,
        content: &CareerContent,
        applicant: &impl Applicant,
    ) -> Vec<Opening> {
        let employer = applicant.present_job().and_then(|it| it.business);
        let adverts = self
            .by_job
            .iter()
            .flat_map(|(job, demand)| demand.hiring.iter_from(Key(0)).map(move |it| (it, job)));
        adverts
            .filter(|(business, _)| Some(*business) != employer)
            .filter_map(|(business, job)| {
                self.opening_at(content, business, job, &applicant.record().abilities)
            })
            .filter(|it| {
                it.business.is_some_and(|business| commute(content, applicant, business).is_some())
            })
            .filter(|it| !applicant.is_barred_from(*it))
            .collect()
    }

    /// A business's vacancy in a job, at the highest rank that is open to someone and has a place.
    pub fn opening_at(
        &self,
        content: &CareerContent,
        business: BusinessId,
        job: JobId,
        abilities: &Abilities,
    ) -> Option<Opening> {
        let positions = self.positions(business);
        let vacant = positions.iter().filter(|it| it.job == job && it.holder.is_none());
        let turn = vacant.map(|position| position.turn).min()?;
        // A recruit fills a place at their own rank and at each one below it.
        let ladder = &content.jobs[job].ladder;
        let steps = ladder.iter().take_while(|rank| content.has_place(positions, **rank)).count();
        let rank =
            content.ranks_open_to(job, abilities).find(|rank| content.ranks[*rank].step < steps)?;
        Some(Opening { business: Some(business), job, turn, rank })
    }

    pub fn prospects(&self, content: &CareerContent, applicant: &impl Applicant) -> Prospects {
        let mut prospects = Prospects::default();
        for (job, demand) in self.by_job.iter() {
            let lacking =
                applicant.record().abilities.lacking(&content.jobs[job].entry_needs).next();
            let mut in_reach = 0;
            for business in demand.hiring.iter_from(Key(0)) {
                let vacant = self
                    .positions(business)
                    .iter()
                    .filter(|it| it.job == job && it.holder.is_none());
                match commute(content, applicant, business) {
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

fn commute(content: &CareerContent, applicant: &impl Applicant, to: BusinessId) -> Option<u32> {
    applicant.minutes_to(to).filter(|minutes| *minutes as f32 <= content.rules.longest_commute.0)
}

/// What a job is worth to someone each month; none if they could not get there.
fn offer_value(
    content: &CareerContent,
    applicant: &impl Applicant,
    offer: Opening,
) -> Option<Cents> {
    let rules = &content.rules;
    let term = |term: JobTerm| term.of(content, applicant, offer);
    Some(
        applicant.wage_in(offer)
            + rules.worth_of_a_point.0.scaled(term(JobTerm::Skill)?)
            + rules.worth_of_taste.0.scaled(term(JobTerm::Taste)? / 100.0)
            - rules.worth_of_a_minute.0.scaled(term(JobTerm::Minutes)?),
    )
}

/// The offer from out of town that a search turns up now and then. It is in someone's best-paid
/// profession if they have one, and never at the top of a ladder.
fn out_of_town(content: &CareerContent, record: &Career, chance: Key) -> Option<Opening> {
    let mut dice = Dice::new(chance);
    if !dice.chance(content.rules.out_of_town.chance.0) {
        return None;
    }
    let best = |job| {
        let below_top = |rank: &_| content.rank_above(*rank).is_some();
        content.ranks_open_to(job, &record.abilities).find(below_top)
    };
    let profession =
        record.professions(content).filter_map(best).max_by_key(|rank| content.ranks[*rank].wage);
    let rank = profession.or_else(|| {
        let any = content.jobs.ids().filter_map(best);
        any.min_by_key(|rank| chance.and(content.jobs[content.ranks[*rank].job].key))
    })?;
    Some(Opening { business: None, job: content.ranks[rank].job, turn: dice.below(2) as u16, rank })
}
