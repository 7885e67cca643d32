//! The order in which things happen.

use kinstead_foundation::{Minute, Span};

use crate::World;

impl World {
    /// Lets time pass. The town is the same however a span is cut into pieces, and the cost follows
    /// what happens in it: between the hours in which something is due, there are only people's
    /// turns.
    pub fn advance(&mut self, span: Span) {
        let end = self.now() + span.max(Span::ZERO);
        if end > self.now() {
            self.adopt_present_rules();
            self.ledger.put_tax_in_force(self.now());
            self.heed_works();
        }
        while let due = self.next_due()
            && due <= end
        {
            self.live_until(due);
            self.tick();
        }
        self.live_until(end);
    }

    fn next_due(&self) -> Minute {
        let keeps_hours = !self.civic.districts().is_empty() || !self.town.trysts.is_empty();
        let routine = self.now().next(if keeps_hours { Span::HOUR } else { Span::DAY });
        let latest = routine.min(self.next_newcomers());
        let latest = self.elsewhere.next_due().map_or(latest, |due| due.min(latest));
        self.schedule.next_due(self.now(), latest)
    }

    fn tick(&mut self) {
        self.hear_from_elsewhere();
        self.resolve_life_events();
        if self.now().opens(Span::HOUR) {
            self.keep_trysts();
            self.keep_the_civic_hour();
        }
        if self.now().opens(Span::MONTH) {
            self.close_month();
        }
        if self.is_time_for_newcomers() {
            self.welcome_newcomers();
        }
        if self.now().opens(Span::YEAR) {
            self.plan_year_elsewhere();
        }
        self.settle();
        if self.now().opens(Span::MONTH) {
            self.count_commuters();
            self.tend_signs();
            self.refresh_everyday_life();
        }
    }

    /// Income comes before bills, so that nobody is evicted over pay that they are owed, and
    /// eviction before rehousing, so that nobody is taken in by a household about to be evicted.
    fn close_month(&mut self) {
        self.settle_the_town_halls_books();
        self.release_estates();
        self.pay_incomes();
        self.pay_upkeep();
        let rent_day = self.pay_bills();
        self.trade(&rent_day);
        self.lay_off_the_stranded();
        self.meet_fates();
        self.let_vacant_lots();
        self.make_promotions();
        self.end_term(&rent_day.fees_unpaid);
        self.chase_arrears(&rent_day.standings);
        self.rehouse_the_homeless(None);
        self.grow();
        self.survey();
        self.take_census();
    }
}
