//! The passing of minutes: every household's turns, and on the hour the arranging of meetings.

use kinstead_foundation::{HouseholdId, Minute, PersonId, Span, parallel};

use super::DailyLife;
use crate::turn::{Surroundings, Turn};
use crate::{DailyContent, HouseholdState, Report, TownQueries};

/// A thread is worth waking for so many minutes of one page of households.
const PAGE_MINUTES_A_RUN: i64 = 240;
/// Members are fetched from memory this many households before their turns.
const PREFETCH_LEAD: usize = 2;

impl DailyLife {
    /// Takes every turn up to the next hour, or up to and including the minute `until` if that is
    /// sooner. What the reports say must be carried out before the next call.
    pub fn live(
        &mut self,
        content: &DailyContent,
        town: &dyn TownQueries,
        until: Minute,
    ) -> Vec<Report> {
        self.visitors.take();
        // An order may reach into any household, so while there is one, time passes by the minute.
        if !self.directed.is_empty() {
            self.now = self.now + Span::MINUTE;
            let mut report = Report::default();
            self.follow_orders(content, town, &mut report);
            return self.live_households(content, town, Span::MINUTE, report);
        }
        let span = until.min(self.now.next(Span::HOUR)) - self.now;
        self.now = self.now + span;
        self.live_households(content, town, span, Report::default())
    }

    /// Changes no town. Households of one shape take their turns alike, so the processor guesses its way
    /// through them better when they come one after another.
    pub fn sort_households(&mut self) {
        self.households.sort_by_key(|id, household| {
            let on_duty = household.members().iter().filter(|it| it.duty.is_some()).count();
            (household.house.has_small_children, household.members().len(), on_duty, id)
        });
    }

    /// Brings every household through the last `span`, up to the present.
    fn live_households(
        &mut self,
        content: &DailyContent,
        town: &dyn TownQueries,
        span: Span,
        so_far: Report,
    ) -> Vec<Report> {
        let now = self.now;
        let around = Surroundings::new(content, town, &self.venues);
        let mut pages = Vec::from_iter(self.households.pages_mut());
        let least = (PAGE_MINUTES_A_RUN / span.0.max(1)) as usize;
        let mut reports = parallel::map_runs_mut(&mut pages, least, |pages| {
            let mut report = Report::default();
            pages.iter_mut().for_each(|page| live_page(page, &around, now, &mut report, &so_far));
            report
        });
        reports.insert(0, so_far);
        for report in &reports {
            self.statistics.add(&report.statistics);
        }
        if now.opens(Span::HOUR) {
            self.arrange(content, town, &reports);
        }
        reports
    }

    /// Has someone take a turn now, out of the order of their household's, and then any of the
    /// household whom that disturbs.
    pub(crate) fn with_turn<T>(
        &mut self,
        (content, town): (&DailyContent, &dyn TownQueries),
        report: &mut Report,
        person: PersonId,
        act: impl FnOnce(&mut Turn) -> T,
    ) -> Option<T> {
        self.visitors.take();
        let household = self.households.get_mut((*self.households_of.get(person)?)?)?;
        let member = household.members().iter().position(|it| it.person == person)?;
        let around = Surroundings::new(content, town, &self.venues);
        let unpaid = report.unpaid_by(&household.house.adults);
        let mut turn = Turn::new(household, &around, report, unpaid);
        turn.pass_to(member, self.now);
        Some(act(&mut turn))
    }
}

fn live_page(
    page: &mut [(HouseholdId, HouseholdState)],
    around: &Surroundings,
    until: Minute,
    report: &mut Report,
    so_far: &Report,
) {
    let mut due = [0_u8; 256];
    let mut count = 0;
    for (index, (_, household)) in page.iter().enumerate() {
        due[count % 256] = index as u8;
        count += usize::from(household.wakes <= until);
    }
    for step in 0..count + PREFETCH_LEAD {
        if step < count {
            page[usize::from(due[step % 256])].1.prefetch_members();
        }
        if let Some(step) = step.checked_sub(PREFETCH_LEAD) {
            let household = &mut page[usize::from(due[step % 256])].1;
            let unpaid = so_far.unpaid_by(&household.house.adults);
            household.wakes = Turn::new(household, around, report, unpaid).take_all(until);
        }
    }
}
