//! An event once compiled: every name resolved to an index.

use kinstead_foundation::{Curve, Interval, Key, KindId, Span, StateId};
use kinstead_records::Persist;
use serde::Deserialize;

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
pub enum Binding {
    Relation(Relation),
    Search(Search),
    /// By the other person in the event's trigger, who may be dead or away.
    Trigger,
}

impl Binding {
    pub(crate) fn is_for_strangers(self) -> bool {
        matches!(
            self,
            Self::Relation(Relation::Colleague | Relation::Neighbour)
                | Self::Search(Search::Acquaintances)
        )
    }
}

/// What a resident may be to the subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    Partner,
    Parent,
    Child,
    Sibling,
    Friend,
    Rival,
    Colleague,
    Neighbour,
}

/// Where to look for a resident who is nothing to the subject yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Search {
    /// People whom the subject has met, and still has in mind.
    Acquaintances,
    /// Those of them, friends included, whom the subject could court.
    Suitors,
}

/// A turning point that the simulation reports as it makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Birthday,
    FirstChild,
    FirstGrandchild,
    LeftParents,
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
}

impl Moment {
    pub(crate) const NAMED: [(&str, Self); 15] = [
        ("birthday", Self::Birthday),
        ("first_child", Self::FirstChild),
        ("first_grandchild", Self::FirstGrandchild),
        ("left_parents", Self::LeftParents),
        ("spouse_died", Self::SpouseDied),
        ("sweetheart_died", Self::SweetheartDied),
        ("parent_died", Self::ParentDied),
        ("last_parent_died", Self::LastParentDied),
        ("child_died", Self::ChildDied),
        ("friend_died", Self::FriendDied),
        ("sibling_died", Self::SiblingDied),
        ("grandparent_died", Self::GrandparentDied),
        ("grandchild_died", Self::GrandchildDied),
        ("foster_kin_died", Self::FosterKinDied),
        ("housemate_died", Self::HousemateDied),
    ];
}

/// Something that an event can follow at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Moment(Moment),
    /// An entry of this kind was logged.
    Entry(KindId),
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
    pub(crate) key: Key,
    /// For each role after the subject.
    pub(crate) bindings: Vec<Binding>,
    pub(crate) conditions: Vec<Condition>,
    pub(crate) factors: Vec<Factor>,
    /// Times a year, before the table and the factors; 0 for an event that only follows triggers.
    pub rate: f32,
    pub(crate) table: Option<AgeTable>,
    pub(crate) any_hour: bool,
    pub(crate) upon: Vec<Trigger>,
    /// Falls due when the subject has been in a state this long.
    pub(crate) after: Option<(StateId, Span)>,
    /// Whether it is the certain end of its `after` state, and so is tried again until it happens.
    pub(crate) insists: bool,
    /// That it follows `upon` or `after`, before the factors.
    pub(crate) chance: f32,
    /// Its turn among events that fall due together. Derived, as is `excludes`.
    pub(crate) turn: u16,
    /// The events that cannot happen to the same person in the same hour, itself among them.
    pub(crate) excludes: Vec<KindId>,
}

#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub(crate) role: Role,
    pub(crate) fact: Fact,
    pub(crate) accepts: Interval,
}

#[derive(Clone, Debug)]
pub(crate) struct Factor {
    pub(crate) role: Role,
    pub(crate) fact: Fact,
    pub(crate) curve: Curve,
    /// The most that the curve can give for any value of the fact.
    pub(crate) highest: f32,
}

impl Event {
    pub fn excludes(&self, other: KindId) -> bool {
        self.excludes.contains(&other)
    }

    /// The facts about the subject that it leaves with a known value.
    pub(crate) fn writes(&self, pregnant: StateId) -> Vec<(Fact, Interval)> {
        self.effects.iter().flat_map(|effect| effect.writes(pregnant)).collect()
    }
}
