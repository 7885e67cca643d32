//! The closed set of things that an event can know about a person.

use kinstead_foundation::data::{Names, choose};
use kinstead_foundation::{Interval, StateId};
use kinstead_records::Persist;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

/// A number about a person. Yes is 1 and no is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Fact {
    #[strum(disabled)]
    State(StateId),
    /// Whether the person is alive and in town. Every event requires this of its subject.
    Resident,
    /// The person's age, in whole years.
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
    /// Whether the person is grown, and in no state that keeps them from seeking work.
    InLabourForce,
    Children,
    /// How many more the couple would like.
    ChildrenWished,
    /// The years since the courtship began or, once married, since the wedding.
    YearsTogether,
    LivesWithPartner,
    LivesWithParent,
    /// Lives with a grown-up other than their partner or child, and is not the head of a family
    /// there.
    SharesHome,
    Housed,
    Friends,
    Rivals,
    /// The dollars in the person's own account.
    Savings,
    /// The years since the person was last hired or left a job.
    YearsSinceJobChange,
    /// The minutes from home to work.
    Commute,
    /// The town's multiplier on fertility.
    Thermostat,
    HouseholdSize,
    AtCollege,
    /// Whether the person is on any course, at college or in the evenings.
    Studying,
    Graduate,
    /// Whether the person owns the business that they work at.
    Owner,
    WorksOutOfTown,
    /// The number of consecutive rent days on which the person's household has owed rent.
    MonthsInArrears,
    /// The rent of the person's household, as a percentage of its income.
    RentShare,
    /// The person's mood over the last weeks, from 0 to 100.
    Spirits,
    /// The days of work or school that the person has lately missed with no excuse.
    DaysMissed,
    /// The subject's warmth for the person in a role.
    Liked,
    /// The warmth that the person in a role has for the subject.
    Likes,
    /// The lesser of the sparks that the subject and the person in a role have for each other.
    Spark,
    /// The smoke at the person's home, or 0 for the homeless.
    Smoke,
    /// Whether the person has a home with power.
    Powered,
    /// The land value at the person's home, or 0 for the homeless.
    LandValue,
    /// The town's rate, in per cent.
    Tax,
    /// The subject's spark for the person in a role, whether or not it is returned.
    Desired,
    /// Whether an incident has cut off the water at the person's home.
    NoWater,
    /// Whether an incident has cut off the power at the person's home.
    Blackout,
    /// Whether most of their district has police cover.
    Policed,
    /// The town's gauge of crime.
    Crime,
    /// The town's gauge of health.
    Health,
    /// The gauge of trust in the person's district.
    LocalTrust,
    /// The years between the ages of the subject and the person in a role.
    AgeGap,
    /// How alike those two are by nature: 100, less the mean difference between their traits.
    Likeness,
    /// The age of the person's youngest living child, or 200 with none.
    YoungestChild,
    /// How many more children the person would like, whatever their partner does.
    OwnChildrenWished,
    /// Whether the person's shift ends after eight in the evening.
    WorksLate,
    /// Whether the subject is in a state, and the person in a role is whom it concerns.
    #[strum(disabled)]
    BoundBy(StateId),
    /// How many months of needs and rent the person's household could pay out of its savings.
    MonthsSaved,
    /// The dollars that the person's job pays in a month.
    Wage,
    /// How many of the person's parents, children and siblings live in town.
    KinInTown,
    /// The births a year to 1,000 women of her age, if the subject and the person in a role could
    /// conceive together.
    Fertility,
    /// Whether those two are close family by blood, marriage or fostering.
    Related,
    /// Whether they are a couple, friends or rivals.
    Tied,
    Housemate,
    /// Whether they are friends.
    Befriended,
    /// How far the person's job is to their taste, from 0 to 100, or 50 with none.
    JobTaste,
    /// Whether the person's employer has any place at the rank above theirs, filled or not.
    CanRise,
    /// Whether the person has the skills for that rank.
    ReadyToRise,
    /// Whether the person's job is hard on the body.
    HeavyWork,
    /// Whether their partner is of the other sex or, if they have none, could be.
    CanHaveChildren,
    /// How many businesses are open in the town.
    BusinessesInTown,
    /// Whether the person, or the partner whom they live with, owns their home.
    OwnsHome,
    /// How many dwellings the person owns and does not live in.
    SpareHomes,
    /// How much of their home's price is not owed to the bank, in per cent. It is 100 for a tenant.
    Equity,
    /// The dollars that the person and any spouse have in all, less their debts.
    Worth,
    /// The square metres of floor for each member of the person's household.
    RoomEach,
    /// Where the person's household has stood by income, from 0 to 100: over their working years or,
    /// before those, their childhood.
    Standing,
    /// How readily the person learns, from 0 to 100.
    Aptitude,
    /// The level that school has brought the person to, or at its present pace will.
    Marks,
    /// How many of the person's parents have a degree.
    GraduateParents,
    /// The dollars that come in each month to the partner whom the person lives with.
    PartnerIncome,
    /// Whether the person works short hours.
    PartTime,
    /// Whether the person has named an heir.
    HasWill,
    /// Whether the subject and the person in a role have both been to college, or neither has.
    SchooledAlike,
    /// The months running in which the person's business has made a profit or, below 0, a loss.
    MonthsOfProfit,
    /// Its profit over the last six months, in per cent of its costs.
    Margin,
    /// Whether the town bought nearly all that it could make last month.
    SellingOut,
    /// Whether the town bought well short of that.
    TradeSlack,
    /// Whether it has long been busy, fully staffed and well in profit.
    Thriving,
    /// How many of its positions are empty, in per cent.
    PostsUnfilled,
    /// How far it pays above the going rate, in per cent.
    PayPremium,
    /// How many payrolls its till holds or, below 0, owes.
    TillMonths,
    /// The years since the person's household moved into its home, or lost it.
    YearsInHome,
    /// Whether the person in a role knows the trade of the subject's business, and is free to run it.
    CouldTakeOver,
    /// What the pupils of the person's household miss of a proper schooling, from 0 to 100.
    ShortOfSchooling,
    /// What the person misses of each of these five services at home, from 0 to 100.
    ShortOfDoctors,
    ShortOfPolice,
    ShortOfFireCover,
    BadWater,
    BadRoads,
    /// The mean of what they miss of schools, doctors, police, fire cover and water.
    IllServed,
    /// The police's strength where they live, in per cent of what is needed.
    Policing,
    /// The parks near their home, in per cent of what would satisfy them.
    Parks,
    /// All the tax that falls on them, in per cent of their income.
    TaxBurden,
    /// The town's rate, in per cent.
    BusinessTax,
    /// Whether they are ill or hurt, and have not been seen.
    #[strum(serialize = "waiting_for_a_doctor")]
    WaitingForADoctor,
    /// Whether they own a business that makes smoke.
    OwnsWorks,
    /// Whether a campaign is on, and there is room for them on the ballot.
    MayStand,
}

const FLAG: Interval = Interval::new(0.0, 1.0);
const PERCENT: Interval = Interval::new(0.0, 100.0);
const COUNT: Interval = Interval::new(0.0, 200.0);

impl Fact {
    /// Whether it is about two people.
    pub fn is_of_a_pair(self) -> bool {
        use Fact::*;
        matches!(self, Liked | Likes | Spark | Desired | AgeGap | Likeness | SchooledAlike)
            || matches!(self, BoundBy(_) | Fertility | Related | Tied | Housemate | Befriended)
            || self == CouldTakeOver
    }

    pub fn named(name: &str, states: &Names<StateId>) -> Result<Self, String> {
        if let Some(state) = name.trim().to_lowercase().strip_prefix("bound_by_") {
            return states.find(state).map(Self::BoundBy);
        }
        let states = states.iter().map(|(id, name)| (name, Self::State(id)));
        choose("fact or state", name, Self::built_in().chain(states))
    }

    pub(crate) fn is_built_in(name: &str) -> bool {
        Self::built_in().any(|(built_in, _)| built_in == name)
    }

    /// Lists the built-in facts that data can use, each with its name. `Resident` is not among
    /// them.
    fn built_in<'a>() -> impl Iterator<Item = (&'a str, Self)> + Clone {
        Self::iter().filter(|fact| *fact != Self::Resident).map(|fact| (fact.into(), fact))
    }

    /// Whether the fact can change only on a birthday, or when the person is [marked
    /// dirty](crate::EventSchedule::mark_dirty). The schedule may then rely on its present value.
    pub(crate) fn is_steady(self) -> bool {
        use Fact::*;
        match self {
            State(_) | Resident | Age | Female | Sociability | Ambition | Temper | Daring
            | Single | Courting | Married | Employed | InLabourForce | Children | AtCollege
            | Studying | Graduate | Owner | WorksOutOfTown | NoWater | Blackout | Standing
            | Aptitude | PartTime => true,
            ChildrenWished | YearsTogether | LivesWithPartner | LivesWithParent | SharesHome
            | Housed | Friends | Rivals | Savings | YearsSinceJobChange | Commute | Thermostat
            | HouseholdSize | MonthsInArrears | RentShare | Spirits | DaysMissed | Liked
            | Likes | Spark | Desired | Smoke | Powered | LandValue | Tax | Policed | Crime
            | Health | LocalTrust | AgeGap | Likeness | YoungestChild | OwnChildrenWished
            | WorksLate | BoundBy(_) | MonthsSaved | Wage | KinInTown | Fertility | Related
            | Tied | Housemate | Befriended | JobTaste | CanRise | ReadyToRise | HeavyWork
            | CanHaveChildren | BusinessesInTown | OwnsHome | SpareHomes | Equity | Worth
            | RoomEach | Marks | GraduateParents | PartnerIncome | HasWill | SchooledAlike
            | MonthsOfProfit | Margin | SellingOut | TradeSlack | Thriving | PostsUnfilled
            | PayPremium | TillMonths | YearsInHome | CouldTakeOver | ShortOfSchooling
            | ShortOfDoctors | ShortOfPolice | ShortOfFireCover | BadWater | BadRoads
            | IllServed | Policing | Parks | TaxBurden | BusinessTax | WaitingForADoctor
            | OwnsWorks | MayStand => false,
        }
    }

    pub(crate) fn range(self) -> Interval {
        use Fact::*;
        match self {
            State(_) | Resident | Female | Single | Courting | Married | Employed
            | InLabourForce | LivesWithPartner | LivesWithParent | SharesHome | Housed
            | AtCollege | Studying | Graduate | Owner | WorksOutOfTown | Powered | NoWater
            | Blackout | Policed | WorksLate | BoundBy(_) | Related | Tied | Housemate
            | Befriended | CanRise | ReadyToRise | HeavyWork | CanHaveChildren | OwnsHome
            | PartTime | HasWill | SchooledAlike | SellingOut | TradeSlack | Thriving
            | CouldTakeOver | WaitingForADoctor | OwnsWorks | MayStand => FLAG,
            Sociability | Ambition | Temper | Daring | RentShare | Spirits | Spark | Desired
            | Tax | Crime | Health | LocalTrust | Likeness | JobTaste | Standing | Aptitude
            | Marks | PostsUnfilled | ShortOfSchooling | ShortOfDoctors | ShortOfPolice
            | ShortOfFireCover | BadWater | BadRoads | IllServed | TaxBurden | BusinessTax => {
                PERCENT
            }
            Liked | Likes | Equity | MonthsOfProfit | Margin | PayPremium | TillMonths => {
                Interval::new(-100.0, 100.0)
            }
            Age | Children | ChildrenWished | YearsTogether | Friends | Rivals
            | YearsSinceJobChange | HouseholdSize | MonthsInArrears | DaysMissed | Smoke
            | LandValue | AgeGap | YoungestChild | OwnChildrenWished | MonthsSaved | KinInTown
            | Fertility | BusinessesInTown | SpareHomes | RoomEach | GraduateParents
            | YearsInHome | Policing | Parks => COUNT,
            Savings | Wage | PartnerIncome => Interval::new(0.0, 1e8),
            Worth => Interval::new(-1e8, 1e8),
            Commute => Interval::new(0.0, 1440.0),
            Thermostat => Interval::new(0.0, 2.0),
        }
    }
}
