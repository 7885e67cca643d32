//! Actions that are aimed at someone: finding them, asking them, and what comes of it.

use kinstead_foundation::{ActionId, Key, PersonId, Span};

use super::Turn;
use crate::action::{Company, Meeting};
use crate::action_set::ActionSet;
use crate::feelings::MeetingPlace;
use crate::mood::{Glow, mood};
use crate::needs::least;
use crate::{Activity, Days, Failure, Feeling, Life, Motive, Place, Repertoire, Thing, Town};

/// People look for company among so many who are nearest them in age, and try so many of those.
const PEERS: usize = 8;
const TRIES: usize = 3;
/// Someone who is about to move on is not worth going up to.
const WORTH_STOPPING: Span = Span(6);
/// What each point of mood above the usual, and of sociability, counts for in saying yes.
const SWAY_OF_MOOD: f32 = 0.6;
const SWAY_OF_SOCIABILITY: f32 = 0.3;
/// What each point of temper, in either of two people, takes off how well they get on.
const FRICTION_OF_TEMPER: f32 = 0.25;
/// The share of a spark that outlives a refusal.
const SPARK_AFTER_A_SNUB: f32 = 0.5;

/// Whether one person could have a meeting with another, and what it would hand over.
pub(crate) fn terms(
    days: &Days,
    repertoire: &Repertoire,
    town: &dyn Town,
    pair: [PersonId; 2],
    action: ActionId,
) -> Result<Option<Thing>, Failure> {
    days.life(pair[1]).ok_or(Failure::NobodyThere)?;
    if on_terms_for(days, repertoire, town, pair, ActionSet::from_iter([action])).is_empty() {
        return Err(Failure::NotOnSuchTerms);
    }
    to_hand_over(days, repertoire, pair, action)
}

/// Those of some meetings that one person could have with another.
pub(super) fn fit_for(
    days: &Days,
    repertoire: &Repertoire,
    town: &dyn Town,
    pair: [PersonId; 2],
    meetings: ActionSet,
) -> ActionSet {
    let mut fit = on_terms_for(days, repertoire, town, pair, meetings);
    (fit & repertoire.menus.handovers).for_each(|action| {
        fit = fit
            - ActionSet::from_iter([action])
                .when(to_hand_over(days, repertoire, pair, action).is_err());
    });
    fit
}

/// Feelings and kinship are dear to look up, so each is asked after only if some meeting turns on
/// it.
fn on_terms_for(
    days: &Days,
    repertoire: &Repertoire,
    town: &dyn Town,
    pair: [PersonId; 2],
    meetings: ActionSet,
) -> ActionSet {
    let ([life, other], rules) = (pair.map(|it| &days.lives[it]), &repertoire.rules.feelings);
    let with = |company| meetings & repertoire.menus.with(company);
    let mut fit = with(Company::Anyone).when(!other.is_small() || life.is_small())
        | with(Company::Partner).when(life.profile.partner == Some(pair[1]))
        | with(Company::Child).when(!other.profile.is_adult)
        | with(Company::Ward).when(other.is_small() && other.household() == life.household());
    if !other.is_small() && !(with(Company::Liked) | with(Company::Disliked)).is_empty() {
        let warmth = days.feelings.toward(repertoire, pair, days.now).warmth;
        fit = fit
            | with(Company::Liked).when(warmth >= rules.liked_from.0)
            | with(Company::Disliked).when(warmth <= rules.disliked_from.0);
    }
    if is_free_to_court(life) && is_free_to_court(other) && !with(Company::Eligible).is_empty() {
        fit = fit | with(Company::Eligible).when(town.may_flirt(pair, days.now));
    }
    fit
}

fn to_hand_over(
    days: &Days,
    repertoire: &Repertoire,
    pair: [PersonId; 2],
    action: ActionId,
) -> Result<Option<Thing>, Failure> {
    let is_of_use =
        |kind| !(repertoire.menus.by_object[kind] & days.lives[pair[1]].profile.able).is_empty();
    let how = repertoire.actions[action].meeting.and_then(|meeting| meeting.hands);
    how.map(|how| days.things.offer(repertoire, how, pair, is_of_use).ok_or(Failure::NothingToHand))
        .transpose()
}

fn is_free_to_court(life: &Life) -> bool {
    life.profile.is_adult && life.profile.partner.is_none()
}

impl Turn<'_> {
    /// Whether someone is here, and awake.
    pub(super) fn is_about(&self, other: PersonId) -> bool {
        let place = self.life().activity.place;
        let is_here = |it: &Life| {
            it.activity.is_in(place, self.now) && !it.is_asleep(self.repertoire, self.now)
        };
        place != Place::Away && self.days.life(other).is_some_and(is_here)
    }

    /// Someone here to go up to.
    pub(super) fn find_companion(&self) -> Option<PersonId> {
        let present =
            &self.site(self.life().activity.place).filter(|it| it.present.len() > 1)?.present;
        let among = present.len().min(PEERS + 1);
        let own = if among < present.len() {
            present.partition_point(|it| *it < self.life().presence(self.person))
        } else {
            0
        };
        let peers = &present[own.saturating_sub(PEERS / 2).min(present.len() - among)..][..among];
        let first = ((self.chance.0 >> 24) as u16 as usize * among) >> 16;
        let tried =
            peers[first..].iter().chain(&peers[..first]).take(TRIES).map(|(_, other)| *other);
        tried.filter(|other| *other != self.person).find(|other| {
            self.is_about(*other)
                && self.days.lives[*other].activity.ends - self.now >= WORTH_STOPPING
        })
    }

    /// Someone to call on, who is at home and up: whoever is `named`, or else comes to mind.
    pub(super) fn find_host(&self, named: Option<PersonId>) -> Result<PersonId, Failure> {
        let (life, chance) = (self.life(), self.chance.with(1));
        let is_liked = |it: &PersonId| {
            self.days.feelings.toward(self.repertoire, [self.person, *it], self.now).warmth > 0.0
        };
        let is_in = |host: &PersonId| {
            self.days.life(*host).is_some_and(|it| {
                it.household() != life.household()
                    && it.activity.is_in(it.home(), self.now)
                    && it.activity.building.is_some()
                    && !it.is_asleep(self.repertoire, self.now)
            })
        };
        let host = match named {
            Some(named) => Some(named).filter(is_in),
            None => life
                .profile
                .seeks
                .filter(is_in)
                .or_else(|| life.profile.partner.filter(|_| chance.0 >> 63 == 0).filter(is_in))
                .or_else(|| {
                    self.days.feelings.recall(self.person, chance.0).filter(is_liked).filter(is_in)
                })
                .or_else(|| self.town.someone_near(self.person, chance).filter(is_in)),
        };
        host.ok_or(Failure::NobodyThere)
    }

    /// Asks the other, fits the activity to their time, and if they are here has the meeting.
    pub(super) fn approach(
        &mut self,
        meeting: Meeting,
        activity: &mut Activity,
    ) -> Result<(), Failure> {
        let (repertoire, now) = (self.repertoire, self.now);
        let other = activity.with.ok_or(Failure::NobodyThere)?;
        let (pair, is_visit) =
            ([self.person, other], repertoire.actions[activity.action].is_outing());
        let thing = match activity.motive {
            // A companion was found fit before the choice was made.
            Motive::Choice if !is_visit && meeting.hands.is_none() => None,
            _ => terms(self.days, repertoire, self.town, pair, activity.action)?,
        };
        let theirs = &self.days.lives[other];
        if is_visit {
            let [_, until_bedtime] = theirs.profile.night.at(now.within(Span::DAY).0 as i16);
            if theirs.free_until().min(now + until_bedtime) < activity.ends {
                return Err(Failure::NobodyThere);
            }
        } else if !self.is_about(other) || activity.arrives > now {
            return Err(Failure::NobodyThere);
        } else if activity.motive == Motive::Choice {
            activity.ends = activity.ends.min(theirs.activity.ends);
        } else {
            activity.ends = activity.ends.min(theirs.activity.ends.max(theirs.free_until()));
        }

        let agrees = meeting.asks.is_none_or(|asks| self.consents(other, asks));
        self.days.usage.meetings[usize::from(!agrees)] += 1;
        if !agrees {
            if !is_visit {
                self.life_mut().glow = Some(Glow::snub(repertoire, now));
                let cool = |it: &mut Feeling| {
                    (it.warmth, it.spark) =
                        (it.warmth - (100.0 + it.warmth) * 0.02, it.spark * SPARK_AFTER_A_SNUB)
                };
                self.days.feelings.change(repertoire, pair, (self.meeting_place(), now), cool);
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
            + SWAY_OF_SOCIABILITY * f32::from(theirs.profile.leanings[0]);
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
        let luck = |key: Key| {
            (key.0 as u8 as f32 + (key.0 >> 8) as u8 as f32 + (key.0 >> 16) as u8 as f32) / 127.5
                - 3.0
        };
        let shared = Key(a.key.0 ^ b.key.0).with(0);
        let are_close = a.household == b.household || a.partner == Some(other);
        let usual =
            rules.usual.0 + rules.spread.0 * luck(shared) + rules.at_home.0 * f32::from(are_close)
                - FRICTION_OF_TEMPER * (f32::from(a.leanings[2]) + f32::from(b.leanings[2]));
        [a, b].map(|own| {
            (usual + rules.spread.0 / 2.5 * luck(shared.and(own.key))).clamp(-100.0, 100.0)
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
