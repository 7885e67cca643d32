//! From an intent to an activity: where it is done, the way there, and how long it lasts.

use kinstead_foundation::{ActionId, BuildingId, Minute, Span};

use super::{Intent, Turn, can_children_come, fold_members};
use crate::action::{Setting, Situation};
use crate::engagement::Step;
use crate::{
    Action, ActionFailure, Activity, Journey, JourneyMode, Location, Motive, ResidentState,
};

/// The journey of the homeless, and of anyone whose road home has gone.
const ON_FOOT: Journey = Journey { mode: JourneyMode::Walk, duration: Span(20) };
/// Every activity is long enough to enter, do and leave.
const SHORTEST_ACTIVITY: Span = Span(3);
/// No journey takes longer, however bad the roads.
const LONGEST_JOURNEY: Span = Span(6 * 60);

impl Turn<'_> {
    /// Begins something, or says why not. A refusal changes nothing, except that what must be arranged
    /// with others is kept in mind for the hour.
    #[inline(always)]
    pub(super) fn try_begin(&mut self, intent: Intent) -> Result<(), ActionFailure> {
        let Intent { order, motive, by } = intent;
        let action = &self.content.actions[order.action];
        let me = self.me();
        let is_simple = self.content.tables.simple.contains(order.action)
            & (me.activity.location == me.home())
            & (me.activity.building == self.house.building)
            & (!action.eats | (self.house.larder > 0))
            & !(action.is_sleep & me.is_baby())
            & me.engagement.is_none();
        if !is_simple || self.has_a_rival(order.action) {
            return self.try_begin_with_care(intent);
        }
        // Most turns end here, so the activity is written where it lies, and not built and copied.
        let (now, ends) = (self.now, self.end_of(action, self.now, by));
        let it = &mut self.me_mut().activity;
        (it.action, it.motive, it.item) = (order.action, motive, order.item);
        (it.departs, it.arrives, it.ends) = (now, now, ends);
        (it.from, it.with, it.failure) = (None, None, None);
        Ok(())
    }

    /// Whether anyone of the household might be using the furniture that an action needs.
    #[inline(always)]
    fn has_a_rival(&self, action: ActionId) -> bool {
        let rivals = &self.content.tables.rivals[action];
        self.content.tables.limited.contains(action)
            && fold_members(self.members, false, |any, _, it| {
                any | rivals.contains(it.activity.action)
            })
    }

    #[inline(never)]
    fn try_begin_with_care(&mut self, intent: Intent) -> Result<(), ActionFailure> {
        let Intent { order, motive, by } = intent;
        let (content, id) = (self.content, order.action);
        let action = &content.actions[id];
        if content.tables.arranged.contains(id) {
            self.me_mut().wish = Some(id);
            return Err(ActionFailure::MustArrange);
        }
        let location = self.location_for(id)?;
        self.house.check_affordable(content, (self.around.town, self.unpaid), action, motive)?;
        if action.is_in_the_park {
            return self.go_to_the_park(intent, location);
        }
        let trip = self.travel_to(location, id, motive)?;
        let ends = self.end_of(action, trip.arrives, by);
        let mut activity = Activity { with: order.with, item: order.item, ends, ..trip };
        if action.is_outing() {
            self.prepare_outing(action, &mut activity)?;
        } else if location == self.me().home() {
            if let Some(meal) = action.serves {
                self.check_cooking(meal, &activity)?;
            }
            if let Some(free) = self.taken_until(&activity) {
                return self.wait_a_turn(intent, trip, free);
            }
            if let Some(meal) = action.serves {
                self.house.last_meal = Some((meal, self.me().person, activity.ends));
            } else if action.is_sleep && self.me().is_baby() && self.be_put_to_bed(id, motive, by) {
                return Ok(());
            }
        }
        match order.with.filter(|_| action.is_meeting()) {
            Some(other) => {
                let other = self.place_of(other).ok_or(ActionFailure::NobodyThere)?;
                self.approach(other, activity);
            }
            None => self.begin(activity),
        }
        Ok(())
    }

    /// It is a walk from their own door, and neither a small child nor an engagement is left behind for it.
    fn go_to_the_park(
        &mut self,
        Intent { order, motive, by }: Intent,
        from: Location,
    ) -> Result<(), ActionFailure> {
        let ends = self.end_of(&self.content.actions[order.action], self.now, by);
        if self.house.building.is_none()
            || !self.me().is_at_home(self.now)
            || self.me().engagement.is_some()
            || from != self.me().home()
            || self.must_bring_children(ends)
        {
            return Err(ActionFailure::NoRoad);
        }
        let stay = self.stay_here(order.action, motive);
        self.begin(Activity { location: Location::Away, mode: JourneyMode::Walk, ends, ..stay });
        Ok(())
    }

    /// Goes back to what was interrupted, or on to what was waited for. Returns whether they could.
    pub(super) fn take_step(&mut self, Step { action, motive, with, until }: Step) -> bool {
        let by = until.min(self.me().free_until());
        if by - self.now < SHORTEST_ACTIVITY {
            false
        } else if motive == Motive::Invited {
            self.begin(Activity { ends: by, with, ..self.stay_here(action, motive) });
            true
        } else {
            self.try_begin(Intent::new(action, None, motive, by)).is_ok()
        }
    }

    /// An activity at home, at a business or out of town, with the journey there and no end yet.
    #[inline(always)]
    pub(super) fn travel_to(
        &self,
        location: Location,
        action: ActionId,
        motive: Motive,
    ) -> Result<Activity, ActionFailure> {
        let building = match location {
            Location::Home(_) if location == self.me().home() => self.house.building,
            Location::Home(_) => self.me().activity.building,
            Location::Business(business) => {
                Some(self.around.venues.get(business).ok_or(ActionFailure::Shut)?.building)
            }
            Location::Away => None,
        };
        self.travel((location, building), action, motive)
    }

    #[inline(always)]
    pub(super) fn travel(
        &self,
        to @ (location, building): (Location, Option<BuildingId>),
        action: ActionId,
        motive: Motive,
    ) -> Result<Activity, ActionFailure> {
        let stay = self.stay_here(action, motive);
        if to == (stay.location, stay.building) {
            return Ok(stay);
        }
        let Journey { mode, duration } = self.journey_to(to)?;
        let arrives = self.now + duration.min(LONGEST_JOURNEY);
        Ok(Activity { location, building, from: stay.building, mode, arrives, ..stay })
    }

    fn journey_to(&self, to: (Location, Option<BuildingId>)) -> Result<Journey, ActionFailure> {
        const OUT_OF_TOWN: (Location, Option<BuildingId>) = (Location::Away, None);
        let (me, town) = (self.me(), self.around.town);
        let from = (me.activity.location, me.activity.building);
        // Someone finds a car to bring a small child home in.
        let vehicle = if me.is_small() { Some(JourneyMode::Drive) } else { me.profile.vehicle };
        let journey = match from.1.zip(to.1) {
            _ if [from, to].contains(&OUT_OF_TOWN) => {
                town.journey_out_of_town(to.1.or(from.1), vehicle)
            }
            Some(ends) => town
                .journey(ends.into(), vehicle, self.now)
                .or((to.0 == me.home()).then_some(ON_FOOT))
                .ok_or(ActionFailure::NoRoad)?,
            None => ON_FOOT,
        };
        let mode = match me.activity.mode {
            _ if me.is_small() => JourneyMode::Taken,
            // Nobody leaves a car in the road, however near they have stopped.
            driven if me.activity.is_in_the_street() && Some(driven) == vehicle => driven,
            _ => journey.mode,
        };
        Ok(Journey { mode, ..journey })
    }

    #[inline(always)]
    pub(super) fn stay_here(&self, action: ActionId, motive: Motive) -> Activity {
        let now = self.now;
        let Activity { location, building, mode, .. } = self.me().activity;
        Activity {
            action,
            motive,
            location,
            building,
            from: None,
            mode,
            departs: now,
            arrives: now,
            ends: now,
            with: None,
            item: None,
            failure: None,
        }
    }

    #[inline(always)]
    pub(super) fn begin(&mut self, mut activity: Activity) {
        let now = self.now;
        let me = self.me_mut();
        let engaged = me.engagement.as_ref().map(|it| it.sets_out).filter(|it| now < *it);
        activity.ends = activity.ends.min(engaged.unwrap_or(Minute::NEVER)).max(now + Span::MINUTE);
        let home = me.home();
        let was_at_home = me.activity.location == home;
        if me.activity.location != activity.location {
            me.way_home = (activity.arrives - now).0.min(u8::MAX.into()) as u8;
        }
        me.activity = activity;
        let is_adult = me.profile.is_adult;
        if self.house.has_small_children & is_adult & !(was_at_home & (activity.location == home)) {
            self.carry_children();
        }
    }

    /// Fits an outing to the hours in which the venue serves, and gathers any small children who must
    /// come along. Or else says why it cannot be made.
    fn prepare_outing(
        &mut self,
        action: &Action,
        outing: &mut Activity,
    ) -> Result<(), ActionFailure> {
        let least = Span(action.duration.0 / 2);
        if outing.ends - outing.arrives < least {
            return Err(ActionFailure::NoTime);
        }
        if let Location::Business(business) = outing.location {
            outing.ends = self.around.venues.serves_until(business, outing.arrives, outing.ends);
        }
        if outing.ends - outing.arrives < least {
            return Err(ActionFailure::Shut);
        }
        let back = outing.ends + (outing.arrives - self.now);
        if self.must_bring_children(back) {
            let is_awake =
                |it: &ResidentState| !it.is_small() || !it.is_asleep(self.content, self.now);
            let can_come = can_children_come(self.members, [self.now, back])
                && self.members.iter().all(is_awake);
            if action.is_only_if(Situation::Unburdened)
                || !can_come && outing.motive != Motive::Order
            {
                return Err(ActionFailure::ChildrenCannotBeLeft);
            }
            self.gather_children();
        }
        Ok(())
    }

    /// When the furniture that an activity at home needs comes free, if it will all be in use.
    #[inline(always)]
    fn taken_until(&self, wanted: &Activity) -> Option<Minute> {
        let rivals = self.content.tables.rivals[wanted.action];
        let mut users = 0;
        let mut first_free = Minute::NEVER;
        for (member, other) in self.members.iter().enumerate() {
            let Activity { action, motive, location, arrives, ends, failure, .. } = other.activity;
            if rivals.contains(action)
                && member != self.member
                && (location, failure) == (wanted.location, None)
                && motive != Motive::Asked
                && arrives < wanted.ends
                && wanted.arrives < ends
            {
                users += 1;
                first_free = first_free.min(ends);
            }
        }
        (users > 0 && users >= self.house.places_for(self.content, wanted.action))
            .then_some(first_free)
    }

    /// Waits until some furniture is `free`, if what it is wanted for is worth the wait.
    #[cold]
    fn wait_a_turn(
        &mut self,
        Intent { order, motive, by }: Intent,
        trip: Activity,
        free: Minute,
    ) -> Result<(), ActionFailure> {
        let action = &self.content.actions[order.action];
        let is_worth_it = action.is_for_the_body()
            && free - trip.arrives <= self.content.rules.habits.longest_wait.0;
        if action.is_meeting()
            || by < free + SHORTEST_ACTIVITY
            || !is_worth_it && motive != Motive::Order
        {
            return Err(ActionFailure::InUse);
        }
        let action = self.content.built_in.wait_a_turn;
        self.begin(Activity { action, motive: Motive::Waiting, ends: free, ..trip });
        self.me_mut().next_step =
            Some(Step { action: order.action, motive, with: None, until: by });
        Ok(())
    }

    #[inline(always)]
    fn location_for(&self, id: ActionId) -> Result<Location, ActionFailure> {
        let me = self.me();
        let action = &self.content.actions[id];
        let here = me.activity.location;
        let suits_here = || {
            let is_on_break = me.due.sets_out <= self.now && me.due.served > 0;
            let is_there = match here {
                Location::Business(business) => {
                    self.around.venues.get(business).is_some_and(|it| it.offers.contains(id))
                }
                _ => is_on_break && me.activity.building.is_none(),
            };
            is_there && action.is_at(if is_on_break { Setting::Work } else { Setting::Out })
        };
        match action.counter {
            Some(counter) if action.is_outing() => {
                let shop = self.house.usual_shop(counter.into()).ok_or(ActionFailure::NoVenue)?;
                // A shop that is shut now and soon is not worth working out the way to.
                let is_open = |at| self.around.venues.is_serving(shop, at);
                let way = Span(self.house.ways[usize::from(counter)].into());
                (is_open(self.now) || is_open(self.now + way))
                    .then_some(Location::Business(shop))
                    .ok_or(ActionFailure::Shut)
            }
            _ if here != me.home() && suits_here() => Ok(here),
            _ if me.profile.at_home.contains(id) => Ok(me.home()),
            _ => Err(ActionFailure::OutOfReach),
        }
    }

    /// Returns when an action ends: after its usual time, give or take a quarter. A night's sleep
    /// lasts until morning, give or take a quarter of an hour.
    #[inline(always)]
    fn end_of(&self, action: &Action, begins: Minute, by: Minute) -> Minute {
        let mut end = begins + action.varied_duration(self.chance);
        if action.is_a_nights_sleep() {
            let [night_left, _] = self.me().profile.sleep_habit.at(begins);
            if night_left > Span::ZERO {
                end = begins + night_left + Span(i64::from((self.chance.0 >> 56) as i8) / 8);
            }
            let to_get_ready = self.content.rules.habits.minutes_to_get_ready.0;
            if by - begins > to_get_ready * 2 {
                end = end.min(by - to_get_ready);
            }
        }
        let travel = (begins - self.now) * action.is_outing().into();
        end.min(by - travel).max(begins + SHORTEST_ACTIVITY)
    }
}
