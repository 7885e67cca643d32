//! Choosing freely: what is on offer, and beginning the best of it that can be done.

use kinstead_foundation::{Minute, Span};

use super::{Intent, Turn};
use crate::action::{Setting, Situation};
use crate::action_set::ActionSet;
use crate::content::{DESTINATIONS, ScoringInputs};
use crate::scoring::{CHOICES_KEPT, Distances, Moment, comes_to_mind, rank};
use crate::{Location, Motive, Sky};

/// With less of the night left than this, people get up.
const WORTH_SLEEPING: Span = Span(45);

impl Turn<'_> {
    /// Keeps to a routine, or begins the best thing that can be done. On a break, that is on the spot and over in time.
    pub(super) fn choose(&mut self, break_ends: Option<Minute>) {
        let (content, me, now) = (self.content, self.me(), self.now);
        let tables = &content.tables;
        let [night_left, until_bedtime] = me.profile.sleep_habit.at(now);
        let is_bedtime = (night_left > WORTH_SLEEPING) & break_ends.is_none();
        let by = match break_ends {
            Some(ends) => me.engagement.as_ref().map_or(ends, |it| ends.min(it.sets_out)),
            None => {
                let staying_up = content.rules.habits.minutes_past_bedtime.0;
                me.free_until().min(now + until_bedtime + staying_up)
            }
        };
        let routine = me.routine(tables.felt_at, (now, by - now), is_bedtime);
        if let Some(action) = routine
            && me.activity.location == me.home()
            && self.try_begin(Intent::new(action, None, Motive::Routine, by)).is_ok()
        {
            return;
        }
        self.weigh(by, break_ends.is_some(), is_bedtime);
    }

    #[inline(always)]
    fn weigh(&mut self, by: Minute, is_on_break: bool, is_bedtime: bool) {
        let (me, now) = (self.me(), self.now);
        let (content, tables) = (self.content, &self.content.tables);
        let situations = self.house.situations(&content.rules.housekeeping)
            | usize::from(is_bedtime) << Situation::Bedtime as usize;
        let moment = Moment { now, sky: self.around.sky, situations, chance: self.chance };

        let [near, far] = self.on_offer(is_on_break, is_bedtime);
        let thought_of =
            (near | far) & comes_to_mind(tables, me.wants, moment) & tables.within((by - now).0);
        let encounters = thought_of & tables.encounters;
        let companion = if encounters.is_empty() { None } else { self.find_companion() };
        let meetings = companion.map_or(ActionSet::NONE, |it| {
            self.pair_with(it).possible(self.around.town, encounters)
        });
        let choices = (thought_of - encounters) | meetings;
        let ranked = rank(tables, (&me.profile, me.wants), choices, &self.distances(near));

        let companion = companion.map(|it| self.members[it].person);
        let me = self.me_mut();
        (me.ranked, me.failures) = (ranked, [None; CHOICES_KEPT]);
        for (place, action) in ranked.iter().map_while(|it| it.action()).enumerate() {
            let with = companion.filter(|_| meetings.contains(action));
            match self.try_begin(Intent::new(action, with, Motive::Choice, by)) {
                Ok(()) => return,
                Err(failure) => self.me_mut().failures[place] = Some(failure),
            }
        }
        let me = self.me();
        let location = if is_on_break { me.activity.location } else { me.home() };
        self.begin(self.idle_at(location, by));
    }

    /// What could be done on the spot, and what by going somewhere. Meetings away from home are
    /// arranged on the hour, and are not among them.
    #[inline(always)]
    fn on_offer(&self, is_on_break: bool, is_bedtime: bool) -> [ActionSet; 2] {
        let (me, house) = (self.me(), &*self.house);
        let tables = &self.content.tables;
        let at_home = me.profile.at_home & tables.at(Setting::Home);
        let is_free = me.profile.may_go_out & !is_bedtime & me.engagement.is_none();
        let outings = (house.outings | tables.at(Setting::Friends)).when(is_free);
        let [near, far] = match me.activity.location {
            location if location == me.home() => {
                let barred = tables.arranged.when(!is_free | me.wish.is_some())
                    | tables.meals.when(self.is_a_meal_coming());
                [at_home - barred, outings - barred]
            }
            location => {
                let here = match location {
                    Location::Business(business) => self.around.venues.get(business),
                    _ => None,
                };
                let setting = tables.at(if is_on_break { Setting::Work } else { Setting::Out });
                // Small children, and those who have them at home, go straight back.
                let may_linger = is_on_break | !house.has_small_children;
                let here = match here {
                    Some(venue) => venue.offers & setting,
                    None => setting.when(is_on_break),
                };
                let elsewhere = at_home | outings.when(may_linger & (location != Location::Away));
                let barred = tables.encounters | tables.arranged;
                [here.when(may_linger) - barred, elsewhere.when(!is_on_break) - barred]
            }
        };
        let possible = (me.profile.able & me.equipped & tables.chosen) - house.unfunded;
        [near & possible, far & possible]
    }

    #[inline(always)]
    fn distances(&self, near: ActionSet) -> Distances {
        let (me, rules) = (self.me(), &self.content.rules);
        let mut minutes = [0; DESTINATIONS];
        minutes[..self.house.ways.len()].copy_from_slice(&self.house.ways);
        minutes[ScoringInputs::HOME] = me.way_home * u8::from(me.activity.location != me.home());
        minutes[ScoringInputs::FRIENDS] = rules.habits.minutes_to_a_friend.0 as u8;
        let halving = rules.minutes_that_halve[usize::from(self.around.sky != Sky::Fair)].0;
        Distances { near, minutes, halving }
    }
}
