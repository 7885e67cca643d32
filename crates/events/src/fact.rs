//! The closed set of things that an event can know about a person.

use kinstead_foundation::data::{Names, choose};
use kinstead_foundation::{Interval, StateId};
use kinstead_records::Persist;

/// A number about a person. Yes is 1 and no is 0.
///
/// The log stores these by position, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Fact {
    State(StateId),
    /// Alive and in town. Every event requires it of its subject.
    Resident,
    /// In whole years.
    Age,
    Female,
    Sociability,
    Ambition,
    Temper,
    Daring,
    Single,
    Courting,
    Married,
    Employed,
    /// Grown, and in no state that keeps them from seeking work.
    InLabourForce,
    Children,
    /// How many more the couple would like.
    ChildrenWished,
    /// Years since the courtship began or, once married, since the wedding.
    YearsTogether,
    LivesWithPartner,
    LivesWithParent,
    /// Lives with a grown-up other than their partner or child, and is not the head of a family
    /// there.
    SharesHome,
    Housed,
    Friends,
    Rivals,
    /// Dollars in their own account.
    Savings,
    /// Years since they were last hired or left a job.
    YearsSinceJobChange,
    /// Minutes from home to work.
    Commute,
    /// The town's multiplier on fertility.
    Thermostat,
    HouseholdSize,
    AtCollege,
    /// On any course, at college or in the evenings.
    Studying,
    Graduate,
    /// Of the business that they work at.
    Owner,
    WorksOutOfTown,
    /// For how many rent days running their household has owed rent.
    MonthsInArrears,
    /// Their household's rent, as a percentage of its income.
    RentShare,
    /// Their mood over the last weeks, from 0 to 100.
    Spirits,
    /// Days of work or school that they have lately missed with no excuse.
    DaysMissed,
    /// These three are of a role and the subject: the subject's warmth for them, theirs for the
    /// subject, and the lesser of the sparks that each has for the other.
    Liked,
    Likes,
    Spark,
    /// These three are of their home, and 0 for the homeless.
    Smoke,
    Powered,
    LandValue,
    /// The town's rate, in per cent.
    Tax,
    /// Of a role: the subject's spark for them, whether or not it is returned.
    Desired,
    /// These two are of their home, while an incident cuts it off.
    NoWater,
    Blackout,
    /// Whether most of their district has police cover.
    Policed,
    /// These two are the town's gauges, and the third their district's.
    Crime,
    Health,
    LocalTrust,
}

const FLAG: Interval = Interval::new(0.0, 1.0);
const PERCENT: Interval = Interval::new(0.0, 100.0);
const COUNT: Interval = Interval::new(0.0, 200.0);

/// Each built-in fact with its name in data.
const NAMED: [(&str, Fact); 48] = [
    ("age", Fact::Age),
    ("female", Fact::Female),
    ("sociability", Fact::Sociability),
    ("ambition", Fact::Ambition),
    ("temper", Fact::Temper),
    ("daring", Fact::Daring),
    ("single", Fact::Single),
    ("courting", Fact::Courting),
    ("married", Fact::Married),
    ("employed", Fact::Employed),
    ("in_labour_force", Fact::InLabourForce),
    ("children", Fact::Children),
    ("children_wished", Fact::ChildrenWished),
    ("years_together", Fact::YearsTogether),
    ("lives_with_partner", Fact::LivesWithPartner),
    ("lives_with_parent", Fact::LivesWithParent),
    ("shares_home", Fact::SharesHome),
    ("housed", Fact::Housed),
    ("household_size", Fact::HouseholdSize),
    ("friends", Fact::Friends),
    ("rivals", Fact::Rivals),
    ("savings", Fact::Savings),
    ("years_since_job_change", Fact::YearsSinceJobChange),
    ("commute", Fact::Commute),
    ("thermostat", Fact::Thermostat),
    ("at_college", Fact::AtCollege),
    ("studying", Fact::Studying),
    ("graduate", Fact::Graduate),
    ("owner", Fact::Owner),
    ("works_out_of_town", Fact::WorksOutOfTown),
    ("months_in_arrears", Fact::MonthsInArrears),
    ("rent_share", Fact::RentShare),
    ("spirits", Fact::Spirits),
    ("days_missed", Fact::DaysMissed),
    ("liked", Fact::Liked),
    ("likes", Fact::Likes),
    ("spark", Fact::Spark),
    ("desired", Fact::Desired),
    ("smoke", Fact::Smoke),
    ("powered", Fact::Powered),
    ("land_value", Fact::LandValue),
    ("tax", Fact::Tax),
    ("no_water", Fact::NoWater),
    ("blackout", Fact::Blackout),
    ("policed", Fact::Policed),
    ("crime", Fact::Crime),
    ("health", Fact::Health),
    ("local_trust", Fact::LocalTrust),
];

impl Fact {
    /// Whether it is about two people.
    pub fn is_feeling(self) -> bool {
        matches!(self, Self::Liked | Self::Likes | Self::Spark | Self::Desired)
    }

    pub fn named(name: &str, states: &Names<StateId>) -> Result<Self, String> {
        let states = states.iter().map(|(id, name)| (name, Self::State(id)));
        choose("fact or state", name, NAMED.into_iter().chain(states))
    }

    pub(crate) fn is_built_in(name: &str) -> bool {
        NAMED.iter().any(|(built_in, _)| *built_in == name)
    }

    /// Whether it can change only on a birthday, or when the person is
    /// [stirred](crate::Schedule::stir). The schedule may then rely on its present value.
    pub(crate) fn is_steady(self) -> bool {
        use Fact::*;
        match self {
            State(_) | Resident | Age | Female | Sociability | Ambition | Temper | Daring
            | Single | Courting | Married | Employed | InLabourForce | Children | AtCollege
            | Studying | Graduate | Owner | WorksOutOfTown | NoWater | Blackout => true,
            ChildrenWished | YearsTogether | LivesWithPartner | LivesWithParent | SharesHome
            | Housed | Friends | Rivals | Savings | YearsSinceJobChange | Commute | Thermostat
            | HouseholdSize | MonthsInArrears | RentShare | Spirits | DaysMissed | Liked
            | Likes | Spark | Desired | Smoke | Powered | LandValue | Tax | Policed | Crime
            | Health | LocalTrust => false,
        }
    }

    pub(crate) fn range(self) -> Interval {
        use Fact::*;
        match self {
            State(_) | Resident | Female | Single | Courting | Married | Employed
            | InLabourForce | LivesWithPartner | LivesWithParent | SharesHome | Housed
            | AtCollege | Studying | Graduate | Owner | WorksOutOfTown | Powered | NoWater
            | Blackout | Policed => FLAG,
            Sociability | Ambition | Temper | Daring | RentShare | Spirits | Spark | Desired
            | Tax | Crime | Health | LocalTrust => PERCENT,
            Liked | Likes => Interval::new(-100.0, 100.0),
            Age | Children | ChildrenWished | YearsTogether | Friends | Rivals
            | YearsSinceJobChange | HouseholdSize | MonthsInArrears | DaysMissed | Smoke
            | LandValue => COUNT,
            Savings => Interval::new(0.0, 1e8),
            Commute => Interval::new(0.0, 1440.0),
            Thermostat => Interval::new(0.0, 2.0),
        }
    }
}
