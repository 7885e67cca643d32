//! From an intent to an activity: where it is done, the way there, and how long it lasts.

use kinstead_foundation::{ActionId, Minute, PersonId, Span};

use super::{Intent, Turn};
use crate::action::{Setting, Situation};
use crate::wheel::Wheel;
use crate::{Action, Activity, Failure, Journey, Mode, Motive, Place};

/// For the homeless, and for anyone whose road home has gone.
const ON_FOOT: Journey = Journey { mode: Mode::Walk, takes: Span(20) };
/// Long enough to enter, do and leave.
const BRIEFEST: Span = Span(3);
/// People are up at least this long before they must leave.
const ALARM: Span = Span(25);
/// No journey takes longer, however bad the roads.
const LONGEST_JOURNEY: Span = Span(6 * 60);

impl Turn<'_> {
    /// Begins something, or changes nothing and says why not.
    pub(super) fn undertake(&mut self, intent: Intent) -> Result<(), Failure> {
        let Intent { order, motive, by } = intent;
        let action = &self.repertoire.actions[order.action];
        self.hearth().can_bear(action, motive, self.town)?;
        let with = if action.is_at(Setting::Friends) {
            Some(self.find_host(order.with)?)
        } else {
            order.with
        };
        let going = self.going(self.place_for(order.action, with)?, order.action, motive)?;
        let mut activity = Activity {
            with,
            item: order.item,
            ends: self.end_of(action, going.arrives, by),
            ..going
        };

        let brings_wards = action.is_outing() && self.plan_outing(action, &activity)?;
        if let Some(meeting) = action.meeting {
            match self.approach(meeting, &mut activity) {
                Err(Failure::Refused) if !action.is_outing() => {
                    self.fail(intent, Failure::Refused);
                    return Ok(());
                }
                outcome => outcome?,
            }
        }
        if brings_wards {
            self.begin_with_wards(activity)
        } else {
            self.begin(activity)
        }
        Ok(())
    }

    /// An activity at some place, with the journey there and no end yet.
    pub(super) fn going(
        &self,
        place: Place,
        action: ActionId,
        motive: Motive,
    ) -> Result<Activity, Failure> {
        let (life, stay) = (self.life(), self.staying_put(action, motive));
        let building = match self.site(place) {
            Some(site) => site.building,
            None if place == Place::Away => None,
            None => return Err(Failure::Shut),
        };
        if (place, building) == (stay.place, stay.building) {
            return Ok(stay);
        }
        // Someone finds a car to take a small child in.
        let motor = if life.is_small() { Some(Mode::Drive) } else { life.profile.motor };
        let journey = match stay.building.zip(building) {
            _ if [place, stay.place].contains(&Place::Away) => {
                self.town.way_out_of_town(building.or(stay.building), motor)
            }
            Some((from, to)) => {
                let by_road = self.town.journey([from, to], motor, self.now);
                by_road.or((place == life.home()).then_some(ON_FOOT)).ok_or(Failure::NoRoad)?
            }
            None => ON_FOOT,
        };
        let mode = if life.is_small() { Mode::Taken } else { journey.mode };
        Ok(Activity {
            place,
            building,
            from: stay.building,
            mode,
            arrives: self.now + journey.takes.min(LONGEST_JOURNEY),
            ..stay
        })
    }

    pub(super) fn staying_put(&self, action: ActionId, motive: Motive) -> Activity {
        let (now, last) = (self.now, self.life().activity);
        Activity {
            action,
            motive,
            from: None,
            departs: now,
            arrives: now,
            ends: now,
            with: None,
            item: None,
            failure: None,
            ..last
        }
    }

    pub(super) fn begin(&mut self, mut activity: Activity) {
        let (person, life) = (self.person, &mut self.days.lives[self.slot]);
        activity.ends = activity.ends.clamp(self.now + Span::MINUTE, self.now + Span(Wheel::REACH));
        let (left, presence) =
            (std::mem::replace(&mut life.activity, activity).place, life.presence(person));
        self.days.wheel.add(person, activity.ends);
        if left != activity.place {
            life.way_home = (activity.arrives - activity.departs).0.min(u8::MAX.into()) as u8;
            self.days.site_mut(left).into_iter().for_each(|site| site.release(presence));
            self.days.site_mut(activity.place).into_iter().for_each(|site| site.admit(presence));
        }
    }

    /// Whether the small children must come along on an outing, or why it cannot be made.
    fn plan_outing(&self, action: &Action, outing: &Activity) -> Result<bool, Failure> {
        if outing.ends - outing.arrives < Span(action.takes.0 / 2) {
            return Err(Failure::NoTime);
        }
        let back = outing.ends + (outing.arrives - self.now);
        let brings_wards = self.would_leave_wards(back);
        if brings_wards
            && outing.motive != Motive::Order
            && (action.is_only_if(Situation::Unburdened) || !self.can_wards_come(back))
        {
            return Err(Failure::Minding);
        }
        Ok(brings_wards)
    }

    fn place_for(&self, id: ActionId, with: Option<PersonId>) -> Result<Place, Failure> {
        let (life, hearth, action) = (self.life(), self.hearth(), &self.repertoire.actions[id]);
        let here = life.activity.place;
        let suits_here = || {
            let is_on_break =
                life.due.is_some_and(|due| due.sets_out <= self.now && due.served > 0);
            action.is_at(if is_on_break { Setting::Work } else { Setting::Out })
                && self.days.site(here).is_none_or(|site| site.offers.contains(id))
        };
        match (action.counter, with) {
            (Some(counter), _) if action.is_outing() => {
                hearth.haunt(counter.into()).map(Place::Business).ok_or(Failure::NoVenue)
            }
            (_, Some(host)) if action.is_outing() => Ok(self.days.lives[host].home()),
            _ if here != life.home() && suits_here() => Ok(here),
            _ if hearth.site.offers.contains(id) => Ok(life.home()),
            _ => Err(Failure::OutOfReach),
        }
    }

    /// Its usual time, give or take a quarter. A night's sleep lasts until morning, give or take
    /// a quarter of an hour.
    fn end_of(&self, action: &Action, begins: Minute, by: Minute) -> Minute {
        // From -128 to 127.
        let jitter = (self.chance.0 >> 56) as i64 - 128;
        let usual = begins + Span(action.takes.0 + action.takes.0 * jitter / 512);
        let end = if action.is_sleep && action.is_only_if(Situation::Bedtime) {
            let [night_left, _] = self.life().profile.night.at(begins.within(Span::DAY).0 as i16);
            let morning = if night_left > Span::ZERO {
                begins + night_left + Span(jitter / 8)
            } else {
                usual
            };
            if by - begins > ALARM * 2 { morning.min(by - ALARM) } else { morning }
        } else {
            usual
        };
        let travel = if action.is_outing() { begins - self.now } else { Span::ZERO };
        end.min(by - travel).max(begins + BRIEFEST)
    }
}
