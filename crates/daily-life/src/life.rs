//! What every turn needs to know about one resident.

use kinstead_foundation::{ActionId, HouseholdId, Key, Minute, ObjectId, PersonId, Span};
use kinstead_records::{self as records, Persist};

use crate::action_set::ActionSet;
use crate::duty::{Due, Night};
use crate::mood::Glow;
use crate::repertoire::Test;
use crate::site::Presence;
use crate::{Activity, Diary, Duty, Failure, Journey, Mode, Need, Place, Repertoire, Wants};

/// Younger children are never left at home alone, and go nowhere by themselves.
pub const MINDED_UNTIL: u8 = 7;
/// How many of the best choices someone keeps in mind, in case one falls through.
pub(crate) const CHOICES_KEPT: usize = 4;
/// Places among [`Circumstances::traits`].
pub(crate) const SOCIABILITY: usize = 0;
pub(crate) const TEMPER: usize = 2;

/// Who someone is, as the rest of the town says.
#[derive(Clone, Copy, Debug)]
pub struct Circumstances<'a> {
    /// It must differ from town to town.
    pub key: Key,
    pub born: Minute,
    pub is_adult: bool,
    pub household: HouseholdId,
    /// Sociability, ambition, temper and daring, from 0 to 100.
    pub traits: [u8; 4],
    pub partner: Option<PersonId>,
    /// Someone whom they have a reason to go and see.
    pub seeks: Option<PersonId>,
    pub is_housebound: bool,
    /// What they have to drive.
    pub motor: Option<Mode>,
    /// For a newcomer who has yet to get to their door.
    pub arriving: Option<Journey>,
    pub duty: Option<Duty>,
    /// The value of each of [`Repertoire::facts`].
    pub facts: &'a [f32],
}

/// [`Circumstances`], boiled down.
#[derive(Clone, Copy, Debug, Persist)]
pub(crate) struct Profile {
    pub(crate) key: Key,
    pub(crate) household: HouseholdId,
    born: i32,
    pub(crate) age: u8,
    pub(crate) is_adult: bool,
    pub(crate) motor: Option<Mode>,
    pub(crate) may_go_out: bool,
    /// Each trait from -50 to 50.
    pub(crate) leanings: [i8; 4],
    pub(crate) partner: Option<PersonId>,
    pub(crate) seeks: Option<PersonId>,
    pub(crate) night: Night,
    /// Which of the rules' causes of a mood hold, and their sum.
    pub(crate) causes: u32,
    pub(crate) fortune: f32,
    pub(crate) able: ActionSet,
}

/// One resident's everyday state. It is laid out as written, so that what others read of someone
/// comes first.
#[derive(Clone, Debug, Persist)]
#[repr(C)]
pub struct Life {
    pub activity: Activity,
    /// Their mood over the last weeks, from 0 to 100.
    pub spirits: f32,
    /// Days of duty that they missed with no excuse, less one for each other day of duty since.
    pub days_missed: u8,
    /// As the activity began.
    pub(crate) wants: Wants,
    /// What other people have taken off them since.
    pub(crate) relief: Wants,
    pub(crate) profile: Profile,
    /// In minutes, going by their last journey.
    pub(crate) way_home: u8,
    pub(crate) due: Option<Due>,
    /// What their belongings make possible.
    pub(crate) equipped: ActionSet,
    pub(crate) glow: Option<Glow>,
    /// They have a guest coming, and stay in until then.
    pub(crate) hosts_until: Minute,
    pub(crate) has_orders: bool,
    /// The last day on which their household, this or another, had neither food nor money for any.
    pub(crate) short_on: Option<i32>,
    /// The best choices of their last free turn, best first, and why any fell through.
    pub(crate) ranked: [Ranked; CHOICES_KEPT],
    pub(crate) balked: [Option<Failure>; CHOICES_KEPT],
    pub diary: Diary,
}

/// A score with an action in its lowest byte, so that ranking choices is comparing integers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ranked(u32);

/// One thing that someone thought of doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weighed {
    pub action: ActionId,
    pub score: f32,
    pub failure: Option<Failure>,
}

impl Life {
    /// How hard each need presses at some minute of their present activity.
    pub fn wants(&self, repertoire: &Repertoire, now: Minute) -> Wants {
        let Activity { departs, arrives, action, failure, .. } = self.activity;
        let drift = repertoire.menus.drift;
        let rates = if failure.is_some() { drift } else { repertoire.actions[action].rates };
        let on_arrival = self.wants.after(drift, (arrives.min(now) - departs).0 as f32);
        on_arrival.after(rates, (now - arrives).0.max(0) as f32).after(self.relief, -1.0)
    }

    /// The best of what they thought of when they last chose for themselves.
    pub fn weighed(&self) -> impl Iterator<Item = Weighed> {
        self.ranked.into_iter().zip(self.balked).filter_map(|(ranked, failure)| {
            Some(Weighed { action: ranked.action()?, score: f32::from_bits(ranked.0), failure })
        })
    }

    /// The need that counted for most in their present activity; none if its own appeal did.
    pub fn moved_by(&self, repertoire: &Repertoire) -> Option<Need> {
        let offer = &repertoire.menus.offers[self.activity.action];
        let gains = offer.gains(self.wants, repertoire.menus.urgency_of(self.wants));
        gains.greatest().filter(|need| gains.of(*need) > offer.appeal)
    }

    pub fn is_asleep(&self, repertoire: &Repertoire, now: Minute) -> bool {
        self.activity.arrives <= now && repertoire.actions[self.activity.action].is_sleep
    }

    pub fn household(&self) -> HouseholdId {
        self.profile.household
    }

    pub(crate) fn home(&self) -> Place {
        Place::Home(self.profile.household)
    }

    pub(crate) fn is_small(&self) -> bool {
        self.profile.age < MINDED_UNTIL
    }

    pub(crate) fn presence(&self, person: PersonId) -> Presence {
        (self.profile.born, person)
    }

    /// When duty next calls them away.
    pub(crate) fn free_until(&self) -> Minute {
        self.due.map_or(Minute(i64::MAX), |due| due.sets_out)
    }
}

impl Profile {
    pub(crate) fn of(repertoire: &Repertoire, who: &Circumstances, now: Minute) -> Self {
        let (age, rules) = ((now - who.born).whole_years().clamp(0, 255) as u8, &repertoire.rules);
        let able = repertoire.actions.iter().filter(|(_, it)| Test::all_pass(&it.tests, who.facts));
        let causes = repertoire.cause_tests.iter().zip(&rules.mood.causes).enumerate();
        let held = causes.filter(|(_, (tests, _))| Test::all_pass(tests, who.facts));
        let (causes, fortune) =
            held.fold((0, 0.0), |(bits, sum), (bit, (_, it))| (bits | 1 << bit, sum + it.by.0));
        Self {
            key: who.key,
            household: who.household,
            born: who.born.count(Span::DAY) as i32,
            is_adult: who.is_adult,
            motor: who.motor,
            may_go_out: age >= MINDED_UNTIL && !who.is_housebound,
            leanings: who.traits.map(|it| it.min(100) as i8 - 50),
            partner: who.partner,
            seeks: who.seeks,
            night: Night::of(who.key, rules.hours_of_sleep.at(age.into()), who.duty.as_ref()),
            able: able.map(|(id, _)| id).collect(),
            age,
            causes,
            fortune,
        }
    }

    /// Whether they are able to do anything with a kind of object.
    pub(crate) fn has_use_for(&self, repertoire: &Repertoire, kind: ObjectId) -> bool {
        !(repertoire.menus.by_object[kind] & self.able).is_empty()
    }
}

impl Ranked {
    /// The score must be above 0.
    pub(crate) fn new(score: f32, action: ActionId) -> Self {
        Self(score.to_bits() & !0xFF | u32::from(action.0))
    }

    pub(crate) fn action(self) -> Option<ActionId> {
        (self.0 != 0).then_some(ActionId(self.0 as u8 as u16))
    }
}

impl Persist<Option<records::Choice>> for Ranked {
    fn to_record(&self) -> Option<records::Choice> {
        let action = self.action()?.to_record();
        Some(records::Choice { action, score: f32::from_bits(self.0 & !0xFF) })
    }

    fn from_record(record: Option<records::Choice>) -> Self {
        record.map(|it| Self::new(it.score, ActionId::from_record(it.action))).unwrap_or_default()
    }
}
