//! An event once compiled: every name resolved to an index.

use kinstead_foundation::data::{Names, choose};
use kinstead_foundation::{Curve, Interval, Key, KindId, Span, StateId};
use kinstead_records::Persist;
use serde::Deserialize;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::{Effect, Fact};

/// A place in an event's cast. The subject is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Role(pub u8);

impl Role {
    pub const SUBJECT: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// How a role other than the subject is filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleBinding {
    Relation(Relation),
    Search(RoleSearch),
    /// The role is filled by the other person in the event's trigger, who may be dead or away.
    Trigger,
}

impl RoleBinding {
    /// Reads a relation, or `trigger`.
    pub fn named(name: &str) -> Result<Self, String> {
        let relations = Relation::iter().map(|it| (it.into(), Self::Relation(it)));
        choose("relation", name, relations.chain([("trigger", Self::Trigger)]))
    }

    pub(crate) fn is_for_strangers(self) -> bool {
        matches!(
            self,
            Self::Relation(Relation::Colleague | Relation::Neighbour)
                | Self::Search(RoleSearch::Acquaintances)
        )
    }
}

/// What a resident may be to the subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Relation {
    Partner,
    Parent,
    Child,
    Sibling,
    Friend,
    Rival,
    Colleague,
    Neighbour,
    /// A partner, parent, child or sibling.
    Family,
    /// A parent, child, sibling or friend.
    Close,
    /// An officer who is on duty at the station that covers the subject's home.
    Officer,
}

/// Where else to look for a resident.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoleSearch {
    /// People whom the subject has met, and still has in mind.
    Acquaintances,
    /// Those of the subject's acquaintances, friends included, whom the subject could court.
    Suitors,
    /// Those of them whom the subject could court, if both were free.
    Temptations,
    /// Those whom the subject thanks or blames for something.
    Remembered,
    /// Those whom the subject's states and goals concern.
    Concerns,
}

/// A turning point that the simulation reports as it makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum LifeMoment {
    Birthday,
    ChildBorn,
    FirstChild,
    FirstGrandchild,
    LeftParents,
    /// Someone out of work heard that a new business is hiring.
    HeardOfWork,
    SpouseDied,
    SweetheartDied,
    ParentDied,
    /// A minor's last living parent died.
    LastParentDied,
    ChildDied,
    FriendDied,
    SiblingDied,
    GrandparentDied,
    GrandchildDied,
    /// A guardian, or a ward.
    FosterKinDied,
    /// Someone under the same roof who was none of those.
    HousemateDied,
    /// The other has taken up with someone whom the subject longed for.
    LostOutInLove,
    /// A parent has died at odds with the other.
    GrudgeLeft,
    /// The subject has come to own a dwelling that they do not live in.
    HomeToSpare,
    /// The subject's household could not meet its running costs and instalments.
    FellShort,
    /// A will has left to the other what would have been the subject's.
    CutOutOfWill,
}

/// Something that an event can follow at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Moment(LifeMoment),
    /// An entry of this kind was logged.
    Entry(KindId),
    /// An entry of this kind was logged, and its second person must answer its first.
    Offer(KindId),
}

impl Trigger {
    /// Reads the name of a moment or a kind of entry.
    pub fn named(name: &str, kinds: &Names<KindId>) -> Result<Self, String> {
        let moments = LifeMoment::iter().map(|moment| (moment.into(), Self::Moment(moment)));
        let entries = kinds.iter().map(|(kind, name)| (name, Self::Entry(kind)));
        choose("moment, event or notice", name, moments.chain(entries))
    }

    pub fn entry(self) -> Option<KindId> {
        match self {
            Self::Moment(_) => None,
            Self::Entry(kind) | Self::Offer(kind) => Some(kind),
        }
    }
}

/// A published yearly rate by age and sex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AgeTable {
    Mortality,
    Fertility,
}

/// Something that can happen to a resident.
#[derive(Clone, Debug)]
pub struct Event {
    pub kind: KindId,
    pub effects: Vec<Effect>,
    /// Whether it is said or done face to face, and so waits until its first two people meet.
    pub together: bool,
    /// The id of the gathering that it is held at, which its subject hosts.
    pub gathering: Option<String>,
    pub(crate) key: Key,
    /// How each role after the subject is filled.
    pub(crate) bindings: Vec<RoleBinding>,
    pub(crate) conditions: Vec<Condition>,
    pub(crate) factors: Vec<Factor>,
    /// How many times a year the event happens, before the table and the factors. It is 0 for an
    /// event that only follows triggers.
    pub rate: f32,
    pub(crate) table: Option<AgeTable>,
    pub(crate) any_hour: bool,
    pub(crate) upon: Vec<Trigger>,
    /// Falls due when the subject has been in a state this long.
    pub(crate) after: Option<(StateId, Span)>,
    /// Whether it is the certain end of its `after` state, and so is tried again until it happens.
    pub(crate) retries: bool,
    /// The chance that the event follows `upon` or `after`, before the factors.
    pub(crate) chance: f32,
    /// The event's turn among those that fall due together. It is derived, as is `excludes`.
    pub(crate) turn: u16,
    /// The events that cannot happen to the same person in the same hour, itself among them.
    pub(crate) excludes: Vec<KindId>,
}

#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub(crate) role: Role,
    pub(crate) fact: Fact,
    pub(crate) accepts: Interval,
    /// Whether what brought it about is a cause of the event, and not just context.
    pub(crate) is_a_cause: bool,
    /// If not, it says only when the event comes to mind by itself, and the player can set it aside.
    pub(crate) is_binding: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Factor {
    pub(crate) role: Role,
    pub(crate) fact: Fact,
    pub(crate) curve: Curve,
    /// The most that the curve can give for any value of the fact.
    pub(crate) highest: f32,
    /// What it gives at the fact's neutral value.
    pub(crate) neutral: f32,
}

impl Event {
    pub fn excludes(&self, other: KindId) -> bool {
        self.excludes.contains(&other)
    }

    /// Whether it is only ever someone's reply to what has just happened.
    pub fn needs_an_occasion(&self) -> bool {
        self.rate == 0.0 && self.is_a_reply()
    }

    pub fn answers(&self, offer: KindId) -> bool {
        self.upon.contains(&Trigger::Offer(offer))
    }

    pub(crate) fn follows(&self, kind: KindId) -> bool {
        self.upon.iter().any(|trigger| trigger.entry() == Some(kind))
    }

    /// Whether its first role is whoever set it off, and not someone to be looked for.
    pub(crate) fn is_a_reply(&self) -> bool {
        self.bindings.first() == Some(&RoleBinding::Trigger)
            || self.upon.iter().any(|trigger| matches!(trigger, Trigger::Offer(_)))
    }

    /// The facts about the subject that it leaves with a known value.
    pub(crate) fn writes(&self, pregnant: StateId) -> Vec<(Fact, Interval)> {
        self.effects.iter().flat_map(|effect| effect.writes(pregnant)).collect()
    }
}
