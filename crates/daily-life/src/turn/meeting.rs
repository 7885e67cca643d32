//! Asking someone to a meeting, and what comes of it.

use kinstead_foundation::{ActionId, Key, Minute, PersonId, Span};

use super::Turn;
use crate::action::Meeting;
use crate::life::{SOCIABILITY, TEMPER};
use crate::mood::{Glow, mood};
use crate::needs::least;
use crate::terms::terms;
use crate::{Activity, Failure, Feeling, MeetingPlace, Motive, Place, Thing};

/// What each point of mood above the usual, and of sociability, counts for in saying yes.
const SWAY_OF_MOOD: f32 = 0.6;
const SWAY_OF_SOCIABILITY: f32 = 0.3;
/// What each point of temper, in either of two people, takes off how well they get on.
const FRICTION_OF_TEMPER: f32 = 0.25;
/// The luck that two people share counts this many times as much as each one's own.
const SHARED_OVER_OWN: f32 = 2.5;
/// The share of the way to hatred that a refusal takes someone.
const CHILL_OF_A_SNUB: f32 = 0.02;
/// The share of a spark that outlives a refusal.
const SPARK_AFTER_A_SNUB: f32 = 0.5;

impl Turn<'_> {
    /// Asks the other, fits the activity to their time, and if they are here has the meeting.
    pub(super) fn approach(
        &mut self,
        meeting: Meeting,
        activity: &mut Activity,
    ) -> Result<(), Failure> {
        let repertoire = self.repertoire;
        let other = activity.with.ok_or(Failure::NobodyThere)?;
        let is_visit = repertoire.actions[activity.action].is_outing();
        let thing = match activity.motive {
            // A companion was found fit before the choice was made.
            Motive::Choice if !is_visit && meeting.hands.is_none() => None,
            _ => terms(self.days, repertoire, self.town, [self.person, other], activity.action)?,
        };
        activity.ends = self.time_for(other, activity, is_visit)?;

        let agrees = meeting.asks.is_none_or(|asks| self.consents(other, asks));
        self.days.usage.meetings[usize::from(!agrees)] += 1;
        if !agrees {
            if !is_visit {
                self.take_snub(other);
            }
            return Err(Failure::Refused);
        }
        // The other stays for as long as it lasts.
        let theirs = &mut self.days.lives[other];
        theirs.hosts_until = theirs.hosts_until.max(activity.ends);
        if !is_visit {
            self.meet(activity.action, meeting, other, thing);
        }
        Ok(())
    }

    /// A call counts as a meeting if the host is still there at the end of it.
    pub(super) fn end_visit(&mut self, action: ActionId, meeting: Meeting, host: PersonId) {
        if self.is_about(host)
            && let Ok(thing) =
                terms(self.days, self.repertoire, self.town, [self.person, host], action)
        {
            self.meet(action, meeting, host, thing);
        }
    }

    /// When an activity would end, given how long the other can stay.
    fn time_for(
        &self,
        other: PersonId,
        activity: &Activity,
        is_visit: bool,
    ) -> Result<Minute, Failure> {
        let (now, theirs) = (self.now, &self.days.lives[other]);
        if is_visit {
            let [_, until_bedtime] = theirs.profile.night.at(now.within(Span::DAY).0 as i16);
            let is_in_time = activity.ends <= theirs.free_until().min(now + until_bedtime);
            is_in_time.then_some(activity.ends).ok_or(Failure::NobodyThere)
        } else if !self.is_about(other) || activity.arrives > now {
            Err(Failure::NobodyThere)
        } else if activity.motive == Motive::Choice {
            Ok(activity.ends.min(theirs.activity.ends))
        } else {
            Ok(activity.ends.min(theirs.activity.ends.max(theirs.free_until())))
        }
    }

    /// A refusal to their face stings, and cools what they feel for the other.
    fn take_snub(&mut self, other: PersonId) {
        self.life_mut().glow = Some(Glow::snub(self.repertoire, self.now));
        let at = (self.meeting_place(), self.now);
        self.days.feelings.change(self.repertoire, [self.person, other], at, |feeling| {
            feeling.warmth -= (100.0 + feeling.warmth) * CHILL_OF_A_SNUB;
            feeling.spark *= SPARK_AFTER_A_SNUB;
        });
    }

    /// The same two people, in the same minute and the same state, always give the same answer.
    fn consents(&self, other: PersonId, asks: f32) -> bool {
        let (repertoire, theirs) = (self.repertoire, &self.days.lives[other]);
        let Feeling { warmth, spark, .. } =
            self.days.feelings.toward(repertoire, [other, self.person], self.now);
        let mood = mood(
            repertoire,
            theirs,
            theirs.wants(repertoire, self.now),
            &self.days.hearths[theirs.household()],
            self.now,
        );
        let willing = warmth
            + spark
            + SWAY_OF_MOOD * (mood - repertoire.rules.mood.usual.0)
            + SWAY_OF_SOCIABILITY * f32::from(theirs.profile.leanings[SOCIABILITY]);
        self.chance.and(theirs.profile.key).fraction()
            < repertoire.rules.feelings.consent.at(willing - asks)
    }

    fn meet(&mut self, action: ActionId, meeting: Meeting, other: PersonId, thing: Option<Thing>) {
        let (repertoire, now, pair) = (self.repertoire, self.now, [self.person, other]);
        let at = (self.meeting_place(), now);
        let bounds = self.rapport(other);
        for (pair, bound) in [pair, [other, self.person]].into_iter().zip(bounds) {
            let toward = if meeting.warms < 0.0 { -100.0 } else { bound };
            self.days.feelings.change(repertoire, pair, at, |feeling| {
                feeling.warmth += (toward - feeling.warmth) * meeting.warms.abs();
                feeling.spark += (100.0 - feeling.spark) * meeting.sparks * f32::from(bound > 0.0);
            });
        }
        let theirs = &mut self.days.lives[other];
        let eased = meeting.theirs.zip(theirs.wants(repertoire, now), least);
        theirs.relief = theirs.relief.zip(eased, |so_far, more| so_far + more);
        theirs.glow = Glow::after(repertoire, action, now).or(theirs.glow);
        if let Some((how, thing)) = meeting.hands.zip(thing) {
            self.days.things.hand(how, pair, thing.serial);
            pair.into_iter().for_each(|person| self.days.re_equip(repertoire, person));
        }
    }

    /// The warmth that each of two people would come to, if they met often enough. Most of it is
    /// shared, and some is each one's own.
    fn rapport(&self, other: PersonId) -> [f32; 2] {
        let (rules, [a, b]) = (
            &self.repertoire.rules.feelings,
            [self.person, other].map(|it| &self.days.lives[it].profile),
        );
        let shared = Key(a.key.0 ^ b.key.0).with(0);
        let are_close = a.household == b.household || a.partner == Some(other);
        let usual = rules.usual.0
            + rules.spread.0 * luck(shared)
            + rules.at_home.0 * f32::from(are_close)
            - FRICTION_OF_TEMPER * (f32::from(a.leanings[TEMPER]) + f32::from(b.leanings[TEMPER]));
        [a, b].map(|own| {
            (usual + rules.spread.0 / SHARED_OVER_OWN * luck(shared.and(own.key)))
                .clamp(-100.0, 100.0)
        })
    }

    fn meeting_place(&self) -> Option<MeetingPlace> {
        let Activity { place, building, .. } = self.life().activity;
        match place {
            Place::Business(business) => Some(MeetingPlace::Business(business)),
            _ => building.map(MeetingPlace::Home),
        }
    }
}

/// Bell-shaped from -3 to 3, out of three bytes of a key, which is cheaper than rolling dice.
fn luck(key: Key) -> f32 {
    (key.0 as u8 as f32 + (key.0 >> 8) as u8 as f32 + (key.0 >> 16) as u8 as f32) / 127.5 - 3.0
}
