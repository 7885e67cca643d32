//! The order in which things happen. Systems do not call each other, so this module and the four
//! under it are the whole of that order.

mod civic;
mod dispatch;
mod flush;
mod politics;

use kinstead_foundation::{Minute, Span};

use crate::World;
use crate::systems::business::{fates, openings, signs, trade};
use crate::systems::civic::{census, construction, growth, survey, treasury};
use crate::systems::daily_life::{gatherings, turns};
use crate::systems::events::{happenings, schedule};
use crate::systems::family::{challenges, elsewhere, estates, newcomers};
use crate::systems::government::{
    council, experience, levies, measures, ordinances, recruiting, surgeries,
};
use crate::systems::housing::{arrears, bills, homelessness, sales, valuations};
use crate::systems::minds::{decisions, goals, memories};
use crate::systems::money::{bank, fortunes};
use crate::systems::politics::campaign;
use crate::systems::work::{benefits, commutes, courses, jobs, promotions, schools};

impl World {
    /// Lets time pass. The town is the same however a span is cut into pieces, and the cost follows
    /// what happens in it: between the hours in which something is due, there are only people's
    /// turns.
    pub fn advance(&mut self, span: Span) {
        self.advance_until(span, |_| None);
    }

    /// The same, but it stops a minute before the played household would settle anything unanswered.
    pub fn advance_to_question(&mut self, span: Span) {
        let start = self.now();
        self.advance_until(span, |world| {
            world.waiting_for_the_player().map(|it| it.due - Span::MINUTE).find(|it| *it > start)
        });
    }

    fn advance_until(&mut self, span: Span, stop: impl Fn(&Self) -> Option<Minute>) {
        let latest = self.now() + span.max(Span::ZERO);
        let end = |world: &Self| stop(world).map_or(latest, |it| it.clamp(world.now(), latest));
        if latest > self.now() {
            if !self.has_checkpoint() {
                self.state.take_checkpoint();
            }
            self.adopt_present_rules();
            self.run(campaign::set_the_day);
            self.run(treasury::put_tax_in_force);
            self.apply_construction();
        }
        while let due = self.next_due()
            && due <= end(self)
        {
            self.run(|town| turns::take_until(town, due));
            self.tick();
        }
        let end = end(self);
        self.run(|town| turns::take_until(town, end));
    }

    fn next_due(&self) -> Minute {
        let keeps_hours =
            !self.civic().districts().is_empty() || !self.pending_meetings().is_empty();
        let routine = self.now().next(if keeps_hours { Span::HOUR } else { Span::DAY });
        let latest = routine.min(newcomers::next_arrival_time(self));
        let latest = self.elsewhere().next_due().map_or(latest, |due| due.min(latest));
        let latest = self.minds().pending().next().map_or(latest, |it| it.due.min(latest));
        self.schedule().next_due(self.now(), latest)
    }

    fn tick(&mut self) {
        let now = self.now();
        self.tick_elsewhere();
        self.tick_life_events();
        self.settle_decisions(now);
        if now.opens(Span::HOUR) {
            let meetings = self.run(happenings::take_due_meetings);
            self.run_each(meetings, happenings::hold_meeting);
            self.run(surgeries::hold);
            self.tick_politics();
            self.tick_civic();
        }
        if now.opens(Span::DAY) {
            self.run(gatherings::plan_for_waiting_events);
        }
        if now.opens(Span::MONTH) {
            self.close_month();
        }
        if self.is_time_for_newcomers() {
            self.run(newcomers::receive);
        }
        if now.opens(Span::YEAR) {
            self.run(newcomers::begin_year);
            self.run(elsewhere::plan_year);
            self.run(fortunes::rank_the_town);
        }
        self.flush();
        if now.opens(Span::MONTH) {
            self.open_month();
            if now.opens(Span::YEAR) {
                self.state.take_checkpoint();
            }
            self.state.edit().checkpoints.pack(self.content.fingerprint, now);
        }
    }

    pub(crate) fn settle_decisions(&mut self, due_by: Minute) {
        while self.run(|town| decisions::settle_next(town, due_by)) {}
    }

    pub(crate) fn tick_elsewhere(&mut self) {
        while let Some(news) = self.run(elsewhere::take_next) {
            self.run(|town| elsewhere::carry_out(town, news));
        }
    }

    fn tick_life_events(&mut self) {
        let due = self.run(schedule::take_due);
        for person in due.birthdays {
            self.run(|town| jobs::review_pay(town, person));
            self.run(|town| fortunes::note_year(town, person));
            self.run(|town| schools::mark_birthday(town, person));
            self.run(|town| schedule::announce_birthday(town, person));
        }
        self.answer_triggers();
        self.run_each(due.candidates, happenings::try_candidate);
    }

    /// Income comes before bills, so that nobody is evicted over pay that they are owed, and
    /// eviction before rehousing, so that nobody is taken in by a household about to be evicted.
    fn close_month(&mut self) {
        self.run(treasury::close_books);
        self.run(estates::release);
        self.sort_tables();
        self.run(jobs::pay_wages);
        self.run(levies::collect);
        self.run(trade::pay_owners);
        self.run(benefits::pay);
        self.run(treasury::pay_upkeep);
        self.run(measures::close_month);
        self.run(ordinances::close_month);
        self.run(bank::close_month);
        let rent_day = self.run(bills::pay_all);
        self.run(|town| trade::run(town, &rent_day.basket, &rent_day.shoppers));
        self.run(commutes::lay_off_the_stranded);
        self.run(fates::log_slumps);
        self.run_each(self.businesses().open_ids(), fates::review);
        self.run(openings::let_vacant_premises);
        self.run(jobs::update_scarcity);
        self.run(promotions::make_all);
        self.run(schools::end_term);
        self.run(|town| courses::end_term(town, &rent_day.fees_unpaid));
        self.run_each(rent_day.arrears, arrears::follow_up);
        self.run(|town| homelessness::rehouse_all(town, None));
        self.run(recruiting::advertise);
        self.grow_lots();
        self.run(sales::find_buyers);
        self.run(valuations::survey_if_due);
        self.run(survey::take);
        self.run(census::take);
        self.run(experience::take);
        self.run(council::review_tax);
        self.run(challenges::judge);
    }

    /// Every lot changes level before any is filled, so that those turned out of one find the rest.
    fn grow_lots(&mut self) {
        let mut grown = Vec::new();
        for verdict in growth::due_changes(self) {
            grown.extend(self.run(|town| growth::change_level(town, verdict)));
        }
        self.run_each(&grown, growth::occupy);
        // A newcomer who is about to be hired must not be taken for someone with nothing to lose.
        self.answer_triggers();
        self.run(|town| growth::offer_new_premises(town, &grown));
        self.run(growth::proclaim_title);
    }

    pub(crate) fn open_month(&mut self) {
        self.run(commutes::load_roads);
        self.run(signs::tend);
        self.refresh_daily_life();
    }

    /// Changes no town: passes are only quicker over tables that are in order.
    fn sort_tables(&mut self) {
        let sections = self.state.edit();
        sections.active_states.sort();
        sections.households.sort();
        sections.daily_life.sort_households();
    }

    /// Lets everyone take in the last minute's building, all at once however much there was.
    pub(crate) fn apply_construction(&mut self) {
        if self.run(construction::take_pending) {
            self.run(survey::take);
            self.flush();
            self.refresh_daily_life();
        }
    }

    /// When the rules have changed, what daily life knows of each person was worked out from the
    /// old content, as were their memories, and a job may have been taken with no way to it.
    fn adopt_present_rules(&mut self) {
        let now = self.now();
        if self.state.edit().rule_periods.adopt(&self.content, now) {
            self.run(commutes::check_all_anew);
            let mut residents = Vec::from_iter(self.households().residents());
            residents.sort_by_key(|it| self.people()[*it].key);
            self.run_each(residents.iter().copied(), memories::recall);
            self.run_each(residents, goals::take_stock);
            self.refresh_daily_life();
        }
    }
}
