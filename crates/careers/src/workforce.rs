//! Who holds which position.

use std::cmp::Reverse;

use kinstead_foundation::{
    BusinessId, Cents, DenseMap, IdVec, JobId, Key, KeyRing, Minute, PersonId, RankId, Seq, Span,
};
use kinstead_records::{self as records, Persist};

use crate::{CareerContent, Pay};

#[derive(Clone, Copy, Debug, Persist)]
pub struct Position {
    pub job: JobId,
    /// A number that tells it from the business's other positions in the job, and gives it its
    /// shift.
    pub turn: u16,
    pub holder: Option<(PersonId, RankId)>,
    /// The entry that made it, until it is first filled.
    pub(crate) made: Option<Seq>,
}

/// One particular position, at the rank that someone would hold it at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Opening {
    /// The employer. None for work out of town.
    pub business: Option<BusinessId>,
    pub job: JobId,
    pub turn: u16,
    pub rank: RankId,
}

#[derive(Clone, Copy, Debug, Persist)]
#[persist(as = Post)]
pub struct Employment {
    pub opening: Opening,
    /// When they came to the rank.
    pub since: Minute,
    paid_until: Minute,
    /// The shifts that they have worked since they were last paid.
    shifts: u16,
    #[persist(skip)]
    pub pay: Pay,
}

/// What a worker is owed, and for what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payslip {
    pub worker: PersonId,
    /// The employer. None for work out of town.
    pub business: Option<BusinessId>,
    pub rank: RankId,
    pub wages: Cents,
    /// What was done for them, at the rank's usual rate.
    pub work: Cents,
    /// The beginning of the period that the wages are for.
    pub since: Minute,
    pub shifts: u16,
}

#[derive(Clone, Debug, Persist)]
pub(crate) struct Employer {
    key: Key,
    pub(crate) positions: Vec<Position>,
    /// The ranks given up since the last promotions, each with the entry that says so.
    pub(crate) freed: Vec<(RankId, Seq)>,
    /// How far it pays above the going rate, in per cent.
    #[persist(skip)]
    pub(crate) premium: i8,
}

/// The positions of every open business, and the working lives of residents.
#[derive(Clone, Debug, Default)]
pub struct Workforce {
    pub(crate) employers: DenseMap<BusinessId, Employer>,
    posts: DenseMap<PersonId, Employment>,
    /// When each person was last hired or left a job, and the entry that says so.
    changes: DenseMap<PersonId, (Minute, Seq)>,
    pub(crate) by_job: IdVec<JobId, JobDemand>,
}

/// The town's demand for one job.
#[derive(Clone, Debug, Default)]
pub(crate) struct JobDemand {
    pub(crate) positions: usize,
    /// The share by which its wage stands above the usual.
    pub(crate) scarcity: f32,
    /// The businesses that have a vacancy in the job.
    pub(crate) hiring: KeyRing<BusinessId>,
}

impl Workforce {
    pub fn post(&self, person: PersonId) -> Option<Employment> {
        self.posts.get(person).copied()
    }

    /// The business in town that someone works at.
    pub fn employer(&self, person: PersonId) -> Option<BusinessId> {
        self.posts.get(person)?.opening.business
    }

    pub fn workers(&self) -> impl Iterator<Item = PersonId> {
        self.posts.iter().map(|(person, _)| person)
    }

    pub fn out_of_town(&self) -> usize {
        self.posts.iter().filter(|(_, post)| post.opening.business.is_none()).count()
    }

    pub fn last_change(&self, person: PersonId) -> Option<(Minute, Seq)> {
        self.changes.get(person).copied()
    }

    /// A business's positions. One that has closed has none.
    pub fn positions(&self, business: BusinessId) -> &[Position] {
        self.employers.get(business).map_or(&[], |employer| &employer.positions)
    }

    pub fn staff(&self, business: BusinessId) -> impl Iterator<Item = PersonId> {
        self.positions(business).iter().filter_map(|position| Some(position.holder?.0))
    }

    /// Whether anyone does a business's first job.
    pub fn has_first_job_filled(&self, business: BusinessId) -> bool {
        let positions = self.positions(business);
        positions.iter().take_while(|it| it.job == positions[0].job).any(|it| it.holder.is_some())
    }

    /// Whether a business has just these positions.
    pub fn has_positions(&self, business: BusinessId, wanted: &[(JobId, usize)]) -> bool {
        let jobs = wanted.iter().flat_map(|(job, count)| std::iter::repeat_n(*job, *count));
        self.positions(business).iter().map(|position| position.job).eq(jobs)
    }

    /// A business's staff: the highest rank first, and within a rank whoever has held it longest.
    pub fn by_seniority(&self, content: &CareerContent, business: BusinessId) -> Vec<PersonId> {
        let mut staff: Vec<PersonId> = self.staff(business).collect();
        staff.sort_by_key(|worker| {
            self.post(*worker)
                .map(|post| (Reverse(content.ranks[post.opening.rank].step), post.since))
        });
        staff
    }

    pub fn vacancies(&self) -> usize {
        let all = self.by_job.iter().map(|(_, demand)| demand.positions).sum::<usize>();
        all + self.out_of_town() - self.posts.len()
    }

    /// How many positions the town has in a job, filled or not.
    pub fn positions_in(&self, job: JobId) -> usize {
        self.by_job.get(job).map_or(0, |demand| demand.positions)
    }

    /// How strongly a job draws students and newcomers, counted in positions.
    pub(crate) fn demand_for(&self, content: &CareerContent, job: JobId) -> f32 {
        let pull = content.rules.pull_of_a_vacancy.0;
        self.by_job.get(job).map_or(0.0, |it| it.positions as f32 + pull * it.hiring.len() as f32)
    }

    /// The entry that made a position, if nobody has held it yet.
    pub fn position_created_by(&self, opening: Opening) -> Option<Seq> {
        self.positions(opening.business?).iter().find(|it| it.is(opening))?.made
    }

    /// Who would have to go for a business to have only the `wanted` positions: the most junior
    /// first, and the `owner` last of all.
    pub fn surplus_staff(
        &self,
        content: &CareerContent,
        business: BusinessId,
        wanted: &[(JobId, usize)],
        owner: Option<PersonId>,
    ) -> Vec<PersonId> {
        let mut staff = self.by_seniority(content, business);
        staff.sort_by_key(|worker| Some(*worker) != owner);
        let mut room = wanted.to_vec();
        staff.retain(|worker| {
            let job = self.post(*worker).map(|post| post.opening.job);
            let seat = room.iter_mut().find(|(it, left)| Some(*it) == job && *left > 0);
            seat.map(|(_, left)| *left -= 1).is_none()
        });
        staff
    }

    /// Gives a business so many positions in each job, or with none closes it. Its
    /// [`surplus_staff`](Self::surplus_staff) must have been released first.
    pub fn set_positions(
        &mut self,
        (business, key): (BusinessId, Key),
        wanted: &[(JobId, usize)],
        cause: Seq,
    ) {
        let Employer { positions: old, freed, premium, .. } = self
            .employers
            .remove(business)
            .unwrap_or(Employer { key, positions: Vec::new(), freed: Vec::new(), premium: 0 });
        for position in &old {
            self.by_job[position.job].positions -= 1;
            self.by_job[position.job].hiring.remove(key);
        }

        let mut positions = Vec::new();
        for (job, count) in wanted.iter().copied() {
            let at = |turn| old.iter().find(|it| (it.job, it.turn) == (job, turn)).copied();
            let held = old.iter().filter(|it| it.job == job && it.holder.is_some()).copied();
            let vacant = (0..).map(|turn| {
                at(turn).unwrap_or(Position { job, turn, holder: None, made: Some(cause) })
            });
            positions.extend(held.chain(vacant.filter(|it| it.holder.is_none())).take(count));
        }
        if !positions.is_empty() {
            let employer = Employer { key, positions, freed, premium };
            employer.advertise(business, &mut self.by_job);
            self.employers.insert(business, employer);
        }
    }

    /// Gives an empty position to someone with no post.
    pub fn hire(
        &mut self,
        person: PersonId,
        (opening, pay): (Opening, Pay),
        now: Minute,
        cause: Seq,
    ) {
        self.posts
            .insert(person, Employment { opening, since: now, paid_until: now, shifts: 0, pay });
        self.changes.insert(person, (now, cause));
        self.seat(opening, Some((person, opening.rank)));
    }

    pub fn release(&mut self, person: PersonId, now: Minute, cause: Seq) {
        if let Some(post) = self.posts.remove(person) {
            self.changes.insert(person, (now, cause));
            self.seat(post.opening, None);
            self.note_freed(post.opening, cause);
        }
    }

    /// Moves a worker who is paid up to another rank of their job.
    pub fn promote(&mut self, person: PersonId, rank: RankId, now: Minute, cause: Seq) {
        let Some(post) = self.posts.get_mut(person) else { return };
        let before = post.opening;
        post.opening.rank = rank;
        post.since = now;
        self.seat(before, Some((person, rank)));
        self.note_freed(before, cause);
    }

    /// Changes the terms of a worker who is paid up.
    pub fn set_pay(&mut self, person: PersonId, pay: Pay) {
        if let Some(post) = self.posts.get_mut(person) {
            post.pay = pay;
        }
    }

    /// Drops the record of someone who has died or left, once they are released.
    pub fn forget(&mut self, person: PersonId) {
        self.changes.remove(person);
    }

    /// Counts a shift that someone has learnt from.
    pub fn credit_shift(&mut self, worker: PersonId) {
        if let Some(post) = self.posts.get_mut(worker) {
            post.shifts += 1;
        }
    }

    /// What a business's present staff do in a month, at their ranks' usual rates.
    pub fn monthly_work(&self, content: &CareerContent, business: BusinessId) -> Cents {
        let posts = self.staff(business).filter_map(|it| self.post(it));
        posts.map(|it| it.pay.work(content, it.opening.rank)).sum()
    }

    /// Marks a worker as paid up to `now`, and returns what is owed for that.
    pub fn take_payslip(
        &mut self,
        content: &CareerContent,
        worker: PersonId,
        now: Minute,
    ) -> Option<Payslip> {
        self.posts.get_mut(worker).map(|post| post.draw_pay(content, worker, now))
    }

    /// Calls [`take_payslip`](Self::take_payslip) for every worker.
    pub fn payroll(
        &mut self,
        content: &CareerContent,
        now: Minute,
    ) -> impl Iterator<Item = Payslip> {
        self.posts.sort();
        self.posts.iter_mut().map(move |(worker, post)| post.draw_pay(content, worker, now))
    }

    fn seat(&mut self, opening: Opening, holder: Option<(PersonId, RankId)>) {
        let Some(business) = opening.business else { return };
        let Some(employer) = self.employers.get_mut(business) else { return };
        for position in employer.positions.iter_mut().filter(|it| it.is(opening)) {
            position.holder = holder;
            position.made = None;
        }
        let hiring = &mut self.by_job[opening.job].hiring;
        if employer.positions.iter().any(|it| it.job == opening.job && it.holder.is_none()) {
            hiring.insert(employer.key, business);
        } else {
            hiring.remove(employer.key);
        }
    }

    fn note_freed(&mut self, opening: Opening, cause: Seq) {
        if let Some(employer) = opening.business.and_then(|it| self.employers.get_mut(it)) {
            employer.freed.push((opening.rank, cause));
        }
    }
}

impl Position {
    fn is(&self, opening: Opening) -> bool {
        (self.job, self.turn) == (opening.job, opening.turn)
    }
}

impl Employment {
    /// A month's pay.
    pub fn wage(&self, content: &CareerContent) -> Cents {
        self.pay.wage(content, self.opening.rank)
    }

    fn draw_pay(&mut self, content: &CareerContent, worker: PersonId, now: Minute) -> Payslip {
        let Opening { business, rank, .. } = self.opening;
        let since = std::mem::replace(&mut self.paid_until, now);
        let [wages, work] = [self.wage(content), self.pay.work(content, rank)]
            .map(|it| it.share((now - since).0, Span::MONTH.0));
        Payslip {
            worker,
            business,
            rank,
            wages,
            work,
            since,
            shifts: std::mem::take(&mut self.shifts),
        }
    }
}

impl Employer {
    fn advertise(&self, business: BusinessId, by_job: &mut IdVec<JobId, JobDemand>) {
        for position in &self.positions {
            let demand = by_job.slot(position.job);
            demand.positions += 1;
            if position.holder.is_none() {
                demand.hiring.insert(self.key, business);
            }
        }
    }
}

impl Persist<records::Workforce> for Workforce {
    fn to_record(&self) -> records::Workforce {
        let scarce = self.by_job.iter().filter(|(_, it)| it.scarcity != 0.0);
        records::Workforce {
            employers: self.employers.to_record(),
            posts: self.posts.to_record(),
            changes: self.changes.to_record(),
            pay: self.posts.iter().map(|(worker, it)| (worker, it.pay).to_record()).collect(),
            scarcity: scarce.map(|(job, it)| (job, it.scarcity).to_record()).collect(),
            pay_premiums: self
                .employers
                .iter()
                .map(|(id, it)| (id, it.premium).to_record())
                .collect(),
        }
    }

    fn from_record(record: records::Workforce) -> Self {
        let employers = DenseMap::<BusinessId, Employer>::from_record(record.employers);
        let mut by_job = IdVec::<JobId, JobDemand>::default();
        employers.iter().for_each(|(business, employer)| employer.advertise(business, &mut by_job));
        for (job, scarcity) in record.scarcity {
            by_job.slot(JobId::from_record(job)).scarcity = scarcity;
        }
        let (posts, changes) =
            (Persist::from_record(record.posts), Persist::from_record(record.changes));
        let mut workforce = Self { employers, posts, changes, by_job };
        for (worker, pay) in record.pay.into_iter().map(Persist::from_record) {
            workforce.set_pay(worker, pay);
        }
        for (business, premium) in record.pay_premiums {
            workforce.set_pay_premium(BusinessId::from_record(business), premium);
        }
        workforce
    }
}
