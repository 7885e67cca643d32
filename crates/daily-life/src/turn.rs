//! The turns of one household: each is the end of one member's activity, and the beginning of the next.

mod childcare;
mod choosing;
mod company;
mod duties;
mod finishing;
mod meals;
mod setting_out;

use kinstead_foundation::{ActionId, BuildingId, Cents, Key, Minute, PersonId, Span};

pub(crate) use self::childcare::{can_children_come, would_leave_children_alone};
use crate::household::House;
use crate::venues::Venues;
use crate::{
    ActionFailure, Activity, DailyContent, HouseholdState, Location, Motive, Order, Report,
    ResidentState, Sky, TownQueries,
};

/// How long an attempt lasts that comes to nothing.
const FAILED_ATTEMPT: Span = Span(3);
/// How long someone with nothing to do waits before they think again.
const LONGEST_IDLE: Span = Span(40);

/// All that a household sees of the rest of the town. None of it changes while households are lived.
pub(crate) struct Surroundings<'a> {
    content: &'a DailyContent,
    town: &'a dyn TownQueries,
    venues: &'a Venues,
    sky: Sky,
}

pub(crate) struct Turn<'a> {
    content: &'a DailyContent,
    around: &'a Surroundings<'a>,
    house: &'a mut House,
    members: &'a mut [ResidentState],
    report: &'a mut Report,
    /// What the household has spent that the ledger does not know of yet.
    unpaid: Cents,
    /// The place among the members of the one whose turn it is.
    member: usize,
    now: Minute,
    /// The one draw of the turn.
    chance: Key,
}

/// What someone means to do.
#[derive(Clone, Copy, Debug)]
struct Intent {
    order: Order,
    motive: Motive,
    /// The activity must be over by this minute.
    by: Minute,
}

impl<'a> Surroundings<'a> {
    pub(crate) fn new(
        content: &'a DailyContent,
        town: &'a dyn TownQueries,
        venues: &'a Venues,
    ) -> Self {
        Self { content, town, venues, sky: town.sky() }
    }
}

impl<'a> Turn<'a> {
    pub(crate) fn new(
        household: &'a mut HouseholdState,
        around: &'a Surroundings<'a>,
        report: &'a mut Report,
        unpaid: Cents,
    ) -> Self {
        let (house, members) = household.split();
        let (now, chance) = (Minute::DAWN_OF_TIME, Key(0));
        Self {
            content: around.content,
            around,
            house,
            members,
            report,
            unpaid,
            member: 0,
            now,
            chance,
        }
    }

    /// Makes it one member's turn at some minute.
    #[inline(always)]
    pub(crate) fn pass_to(&mut self, member: usize, now: Minute) {
        self.member = member;
        self.now = now;
        self.chance = self.members[member].profile.key.with(now.0);
    }

    /// Takes every turn up to and including a minute, and on the hour reports who could meet whom.
    /// Returns when the household next has anything to do or to report.
    #[inline(always)]
    pub(crate) fn take_all(mut self, until: Minute) -> Minute {
        let mut wakes = self.take_due(until);
        let next_hour = until.next(Span::HOUR);
        let is_on_the_hour = next_hour - until == Span::HOUR;
        let has_news = |it: &ResidentState| it.wish.is_some() | it.is_among_others();
        if !fold_members(self.members, false, |any, _, it| any | has_news(it)) {
            return wakes;
        }
        for (place, member) in self.members.iter().enumerate() {
            if member.wish.is_some() {
                wakes = wakes.min(next_hour);
                self.report.wishers.extend(is_on_the_hour.then_some(member.person));
            }
            if let Some(mingler) = member.mingling(self.content, place, until) {
                wakes = wakes.min(next_hour.max(mingler.hour_to_arrange()));
                if is_on_the_hour && mingler.hour_to_arrange() <= until {
                    self.report.minglers.push(mingler);
                }
            }
        }
        wakes
    }

    /// Takes turns in order of time, the oldest first within a minute. Returns when the next is due.
    pub(crate) fn take_due(&mut self, until: Minute) -> Minute {
        loop {
            // The place rides in the low bits, so that finding the earliest takes no branch.
            let earliest = fold_members(self.members, i64::MAX, |earliest, place, it| {
                earliest.min(it.activity.ends.0 << 16 | place as i64)
            });
            let at = Minute(earliest >> 16);
            if at > until {
                return at;
            }
            self.pass_to(earliest as u16 as usize, at);
            let last = self.me().activity.action;
            let has_counted = self.finish();
            self.close_duty();
            if !self.content.actions[last].serves.is_some_and(|meal| self.serve(meal, has_counted))
            {
                self.go_on();
            }
        }
    }

    /// Finishes what someone is doing, where they are, and begins whatever comes next.
    pub(crate) fn move_on(&mut self) {
        let last = self.me().activity;
        self.finish();
        self.close_duty();
        self.abandon_cooking(last);
        self.go_on();
    }

    /// Begins whatever comes next for someone who has finished.
    #[inline(always)]
    pub(crate) fn go_on(&mut self) {
        if self.keep_engagement() {
            return;
        }
        let step = self.me_mut().next_step.take();
        let is_occupied = self.attend_duty()
            || self.house.has_small_children && self.mind_or_be_minded()
            || step.is_some_and(|step| self.take_step(step));
        if !is_occupied {
            self.choose(None);
        }
    }

    /// Ends what someone is doing before its time, and leaves them standing where they are. On a
    /// journey, that is in the street.
    pub(crate) fn stop(&mut self) {
        let (now, last) = (self.now, self.me().activity);
        self.finish();
        self.close_duty();
        self.abandon_cooking(last);
        let mut here = self.stay_here(self.content.built_in.pass_the_time, Motive::Default);
        if now < last.arrives {
            here.location = Location::Away;
            here.building = self.building_passed(last);
        }
        self.me_mut().activity = here;
        self.me_mut().next_step = None;
    }

    /// Stops whatever they are doing, and sends them home. Someone on the way there turns back.
    pub(crate) fn send_home(&mut self) {
        let last = self.me().activity;
        self.stop();
        if self.now < last.arrives {
            self.me_mut().activity.building = last.from.or(last.building);
        }
        self.begin(self.idle_at(self.me().home(), self.now + FAILED_ATTEMPT));
    }

    /// Begins what the player has ordered, or fails at it.
    pub(crate) fn obey(&mut self, order: Order, verdict: Result<(), ActionFailure>) {
        let intent = Intent { order, motive: Motive::Order, by: self.now + Span::DAY };
        if let Err(failure) = verdict.and_then(|()| self.try_begin(intent)) {
            self.fail(intent, failure);
        }
    }

    /// Spends a moment on something that came to nothing. Someone in the street heads for home.
    fn fail(&mut self, Intent { order, motive, .. }: Intent, failure: ActionFailure) {
        let me = self.me();
        let location =
            if me.activity.is_in_the_street() { me.home() } else { me.activity.location };
        let stay = self.idle_at(location, self.now + FAILED_ATTEMPT);
        let (action, with) = (order.action, order.with);
        self.begin(Activity { action, motive, with, failure: Some(failure), ..stay });
    }

    /// Plans to idle at a location, travelling there if need be, until `until` or for a minute
    /// after arriving.
    fn idle_at(&self, location: Location, until: Minute) -> Activity {
        let action = self.content.built_in.pass_the_time;
        let trip = self
            .travel_to(location, action, Motive::Default)
            .unwrap_or_else(|_| self.stay_here(action, Motive::Default));
        Activity {
            ends: until.min(trip.arrives + LONGEST_IDLE).max(trip.arrives + Span::MINUTE),
            ..trip
        }
    }

    /// The door that someone on a journey has got to. It is `None` out of town.
    fn building_passed(&self, trip: Activity) -> Option<BuildingId> {
        let share = (self.now - trip.departs).0 as f32 / (trip.arrives - trip.departs).0 as f32;
        match trip.from.zip(trip.building) {
            Some(ends) => Some(self.around.town.building_on_the_way(ends.into(), share)),
            None if share < 0.5 => trip.from,
            None => trip.building,
        }
    }

    /// Does something as another member's turn, in the same minute.
    fn as_member<T>(&mut self, member: usize, act: impl FnOnce(&mut Self) -> T) -> T {
        let own = (self.member, self.chance);
        self.pass_to(member, self.now);
        let outcome = act(self);
        (self.member, self.chance) = own;
        outcome
    }

    fn place_of(&self, person: PersonId) -> Option<usize> {
        self.members.iter().position(|it| it.person == person)
    }

    #[inline(always)]
    fn me(&self) -> &ResidentState {
        &self.members[self.member]
    }

    #[inline(always)]
    fn me_mut(&mut self) -> &mut ResidentState {
        &mut self.members[self.member]
    }
}

impl Intent {
    fn new(action: ActionId, with: Option<PersonId>, motive: Motive, by: Minute) -> Self {
        Self { order: Order { action, with, item: None }, motive, by }
    }
}

/// Folds over members with their places. The compiler prepares any loop for hundreds of items, so the
/// usual sizes of household are written out.
#[inline(always)]
fn fold_members<T>(
    members: &[ResidentState],
    start: T,
    step: impl Fn(T, usize, &ResidentState) -> T,
) -> T {
    let (first, rest) = members.split_at(members.len().min(4));
    let over = |so_far, (place, member)| step(so_far, place, member);
    let so_far = match first {
        [a] => [a].into_iter().enumerate().fold(start, over),
        [a, b] => [a, b].into_iter().enumerate().fold(start, over),
        [a, b, c] => [a, b, c].into_iter().enumerate().fold(start, over),
        [a, b, c, d] => [a, b, c, d].into_iter().enumerate().fold(start, over),
        _ => start,
    };
    (first.len()..).zip(rest).fold(so_far, over)
}
