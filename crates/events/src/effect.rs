//! The closed set of things that an event can do.

use kinstead_foundation::data::{Dollars, suggestion_for};
use kinstead_foundation::{Cents, Interval, StateId};

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::{Fact, Role};

/// One change that an event makes. A [`Role`] is the person with whom the subject does it.
///
/// If any effect of an event is impossible (no vacancy, no empty home), the event does not happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Die,
    Court(Role),
    Marry(Role),
    Separate(Role),
    MoveInWith(Role),
    Conceive(Role),
    GiveBirth {
        babies: u8,
    },
    Start(StateId, Role),
    End(StateId, Role),
    Befriend(Role),
    FallOutWith(Role),
    Forget(Role),
    /// Each of the two gains so many points of warmth for the other, or below 0 loses them.
    Warm(Role, i8),
    /// The subject applies for a vacancy. Its owner, if it has one, is the entry's second person.
    Apply,
    /// The subject gives the role the job that they applied for.
    OfferJob(Role),
    /// The subject opens the business that the trigger was about.
    FoundBusiness,
    /// The subject takes the job that they were given, or else the best that they can find.
    TakeJob,
    /// The subject changes job for better pay or a shorter journey.
    ChangeJob,
    LeaveJob,
    GoToCollege,
    TakeEveningCourse,
    DropOut,
    /// The subject moves to a home of their own, with partner and children.
    MoveOut,
    /// The whole household, to a home nearer the subject's work.
    MoveHouse,
    MoveSomewhereCheaper,
    /// The whole household, to any other home.
    MoveAnywhere,
    LeaveTown,
    Pay(Cents),
    Receive(Cents),
    Send(Cents, Role),
    /// The subject goes onto short hours, or back onto full ones.
    WorkPartTime(bool),
    /// The subject leaves everything to the role.
    NameHeir(Role),
    /// The subject becomes the owner of the role's business.
    TakeOver {
        from: Role,
        pays: bool,
    },
    Home(HomeEffect),
    Firm(FirmEffect),
}

/// Something that the subject does with a dwelling. Each is written as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum HomeEffect {
    /// Buys one to live in if the bank agrees, and sells the one that they own.
    BuyHome,
    /// Buys one with savings alone, to let.
    BuyToLet,
    /// Sells their own at once, and rents.
    SellHome,
    /// Puts one that they do not live in on the market.
    ListSpareHome,
    MoveIntoSpareHome,
    AddStorey,
    BuyFurniture,
    WearOutFurniture,
}

/// Something that an owner does with their business. Each is written as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum FirmEffect {
    RaisePrices,
    CutPrices,
    RaisePay,
    CutPay,
    GrowBusiness,
    ShrinkBusiness,
    CloseBusiness,
}

const FORMS: [&str; 37] = [
    "die",
    "court ROLE",
    "marry ROLE",
    "separate_from ROLE",
    "move_in_with ROLE",
    "conceive_with ROLE",
    "give_birth",
    "give_birth_to_twins",
    "start STATE [for ROLE]",
    "end STATE [for ROLE]",
    "befriend ROLE",
    "fall_out_with ROLE",
    "forget ROLE",
    "cool ROLE by POINTS",
    "warm ROLE by POINTS",
    "apply_for_job",
    "offer_job to ROLE",
    "found_business",
    "take_job",
    "change_job",
    "leave_job",
    "go_to_college",
    "take_evening_course",
    "drop_out",
    "move_out",
    "move_house",
    "move_somewhere_cheaper",
    "move_anywhere",
    "leave_town",
    "pay DOLLARS",
    "receive DOLLARS",
    "send DOLLARS to ROLE",
    "work_part_time",
    "work_full_time",
    "name_heir ROLE",
    "take_business from ROLE",
    "buy_business from ROLE",
];

impl Effect {
    /// Reads one line, such as `start grieving for partner`.
    pub(crate) fn parse(
        text: &str,
        role: impl Fn(&str) -> Result<Role, String>,
        state: impl Fn(&str) -> Result<StateId, String>,
    ) -> Result<Self, String> {
        let other = |name| match role(name)? {
            Role::SUBJECT => Err("this needs a role other than the subject".to_owned()),
            other => Ok(other),
        };
        let sum = |dollars: &str| {
            let dollars =
                dollars.parse::<f64>().map_err(|_| format!("`{dollars}` is not a number"));
            Dollars::try_from(dollars?).map(|sum| sum.0)
        };
        let text = text.to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        Ok(match *words.as_slice() {
            ["die"] => Self::Die,
            ["court", name] => Self::Court(other(name)?),
            ["marry", name] => Self::Marry(other(name)?),
            ["separate_from", name] => Self::Separate(other(name)?),
            ["move_in_with", name] => Self::MoveInWith(other(name)?),
            ["conceive_with", name] => Self::Conceive(other(name)?),
            ["give_birth"] => Self::GiveBirth { babies: 1 },
            ["give_birth_to_twins"] => Self::GiveBirth { babies: 2 },
            ["start", name] => Self::Start(state(name)?, Role::SUBJECT),
            ["start", name, "for", whom] => Self::Start(state(name)?, role(whom)?),
            ["end", name] => Self::End(state(name)?, Role::SUBJECT),
            ["end", name, "for", whom] => Self::End(state(name)?, role(whom)?),
            ["befriend", name] => Self::Befriend(other(name)?),
            ["fall_out_with", name] => Self::FallOutWith(other(name)?),
            ["forget", name] => Self::Forget(other(name)?),
            [verb @ ("cool" | "warm"), name, "by", points] => {
                let points = points.parse::<i8>().ok().filter(|it| (1..=100).contains(it));
                let points = points.ok_or("give from 1 to 100 points")?;
                Self::Warm(other(name)?, if verb == "warm" { points } else { -points })
            }
            ["apply_for_job"] => Self::Apply,
            ["offer_job", "to", name] => Self::OfferJob(other(name)?),
            ["found_business"] => Self::FoundBusiness,
            ["move_anywhere"] => Self::MoveAnywhere,
            ["take_job"] => Self::TakeJob,
            ["change_job"] => Self::ChangeJob,
            ["leave_job"] => Self::LeaveJob,
            ["go_to_college"] => Self::GoToCollege,
            ["take_evening_course"] => Self::TakeEveningCourse,
            ["drop_out"] => Self::DropOut,
            ["move_somewhere_cheaper"] => Self::MoveSomewhereCheaper,
            ["move_out"] => Self::MoveOut,
            ["move_house"] => Self::MoveHouse,
            ["leave_town"] => Self::LeaveTown,
            ["pay", dollars] => Self::Pay(sum(dollars)?),
            ["receive", dollars] => Self::Receive(sum(dollars)?),
            ["send", dollars, "to", name] => Self::Send(sum(dollars)?, other(name)?),
            ["work_part_time"] => Self::WorkPartTime(true),
            ["work_full_time"] => Self::WorkPartTime(false),
            ["name_heir", name] => Self::NameHeir(other(name)?),
            ["take_business", "from", name] => Self::TakeOver { from: other(name)?, pays: false },
            ["buy_business", "from", name] => Self::TakeOver { from: other(name)?, pays: true },
            [word] if let Some((_, effect)) = single_words().find(|(it, _)| *it == word) => effect,
            _ => return Err(unreadable(words.first().copied().unwrap_or_default())),
        })
    }

    /// The facts about the subject that this leaves with a known value.
    pub(crate) fn writes(self, pregnant: StateId) -> Vec<(Fact, Interval)> {
        let yes = |fact| (fact, Interval::YES);
        let no = |fact| (fact, Interval::NO);
        match self {
            Self::Die | Self::LeaveTown => vec![no(Fact::Resident)],
            Self::Court(_) => vec![no(Fact::Single), yes(Fact::Courting)],
            Self::Marry(_) => vec![no(Fact::Courting), yes(Fact::Married)],
            Self::Separate(_) => vec![yes(Fact::Single), no(Fact::Courting), no(Fact::Married)],
            Self::Conceive(_) => vec![yes(Fact::State(pregnant))],
            Self::GiveBirth { .. } => vec![no(Fact::State(pregnant))],
            Self::Start(state, Role::SUBJECT) => vec![yes(Fact::State(state))],
            Self::End(state, Role::SUBJECT) => vec![no(Fact::State(state))],
            Self::TakeJob => vec![yes(Fact::Employed)],
            Self::LeaveJob => vec![no(Fact::Employed)],
            Self::GoToCollege => {
                vec![yes(Fact::Studying), yes(Fact::AtCollege), no(Fact::InLabourForce)]
            }
            Self::TakeEveningCourse => vec![yes(Fact::Studying)],
            Self::DropOut => vec![no(Fact::Studying), no(Fact::AtCollege)],
            Self::MoveOut => vec![no(Fact::LivesWithParent), no(Fact::SharesHome)],
            Self::WorkPartTime(true) => vec![yes(Fact::PartTime)],
            Self::WorkPartTime(false) => vec![no(Fact::PartTime)],
            Self::NameHeir(_)
            | Self::TakeOver { .. }
            | Self::Home(_)
            | Self::Firm(_)
            | Self::Start(..)
            | Self::End(..)
            | Self::Befriend(_)
            | Self::FallOutWith(_)
            | Self::Forget(_)
            | Self::Warm(..)
            | Self::Apply
            | Self::OfferJob(_)
            | Self::FoundBusiness
            | Self::MoveAnywhere
            | Self::ChangeJob
            | Self::MoveInWith(_)
            | Self::MoveHouse
            | Self::MoveSomewhereCheaper
            | Self::Pay(_)
            | Self::Receive(_)
            | Self::Send(..) => Vec::new(),
        }
    }

    /// Whom it is done with or to, besides the subject.
    pub fn other(self) -> Option<Role> {
        use Effect::*;
        match self {
            Court(role)
            | Marry(role)
            | Separate(role)
            | MoveInWith(role)
            | Conceive(role)
            | Start(_, role)
            | End(_, role)
            | Befriend(role)
            | FallOutWith(role)
            | Forget(role)
            | Warm(role, _)
            | OfferJob(role)
            | NameHeir(role)
            | TakeOver { from: role, .. }
            | Send(_, role) => Some(role),
            Die
            | GiveBirth { .. }
            | Apply
            | FoundBusiness
            | MoveAnywhere
            | TakeJob
            | ChangeJob
            | LeaveJob
            | MoveOut
            | MoveHouse
            | MoveSomewhereCheaper
            | GoToCollege
            | TakeEveningCourse
            | DropOut
            | LeaveTown
            | Pay(_)
            | WorkPartTime(_)
            | Home(_)
            | Firm(_)
            | Receive(_) => None,
        }
    }

    /// The state that this puts anyone in.
    pub(crate) fn starts(self, pregnant: StateId) -> Option<StateId> {
        match self {
            Self::Start(state, _) => Some(state),
            Self::Conceive(_) => Some(pregnant),
            _ => None,
        }
    }

    /// Whether it changes who is with whom or where. An event has one such effect at most, so that
    /// none can pull the ground from under another.
    pub(crate) fn is_major_change(self) -> bool {
        use Effect::*;
        matches!(
            self,
            Die | Court(_)
                | Marry(_)
                | Separate(_)
                | MoveInWith(_)
                | Conceive(_)
                | GiveBirth { .. }
                | TakeJob
                | ChangeJob
                | MoveOut
                | MoveHouse
                | MoveSomewhereCheaper
                | MoveAnywhere
                | FoundBusiness
                | GoToCollege
                | TakeEveningCourse
                | LeaveTown
                | TakeOver { .. }
                | Firm(FirmEffect::CloseBusiness)
                | Home(HomeEffect::BuyHome | HomeEffect::SellHome | HomeEffect::MoveIntoSpareHome)
        )
    }
}

fn single_words() -> impl Iterator<Item = (&'static str, Effect)> + Clone {
    let of_homes = HomeEffect::iter().map(|it| (it.into(), Effect::Home(it)));
    of_homes.chain(FirmEffect::iter().map(|it| (it.into(), Effect::Firm(it))))
}

fn unreadable(verb: &str) -> String {
    let forms = FORMS.into_iter().chain(single_words().map(|(word, _)| word));
    let verbs = forms.clone().filter_map(|form| form.split(' ').next());
    match forms.zip(verbs.clone()).find(|(_, known)| *known == verb) {
        Some((form, _)) => format!("write it as `{form}`"),
        None => format!("there is no effect `{verb}`; {}", suggestion_for(verb, verbs)),
    }
}
