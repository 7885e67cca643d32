//! What stands in the way of an option, told as what would open it.

use kinstead_sim::{
    CourseKind, Effect, Fact, FirmEffect, HomeEffect, Obstacle, PersonId, Relation, RoleBinding,
    RoleSearch, UnmetCondition, World,
};

use crate::odds::describe_fact;

/// Whether it only says that the option is the wrong one of a pair for them, as one for the jobless is for a worker.
pub(super) fn is_a_matter_of_standing(obstacle: Obstacle) -> bool {
    matches!(
        obstacle,
        Obstacle::Condition(UnmetCondition { fact: Fact::Employed | Fact::OwnsHome, .. })
    )
}

pub(super) fn describe(world: &World, person: PersonId, obstacle: Obstacle) -> String {
    let (name, careers) = (&world.people()[person].name.given, &world.content().careers);
    match obstacle {
        Obstacle::Condition(condition) => unmet(world, person, condition),
        Obstacle::Nobody(RoleBinding::Search(RoleSearch::Suitors)) => {
            format!(
                "{name} knows nobody who is free, of about the same age, and could be drawn to {}. People meet at work, at parties and in town.",
                world.people()[person].sex.choose("her", "him")
            )
        }
        Obstacle::Nobody(RoleBinding::Relation(Relation::Partner)) => {
            format!("{name} must find someone first.")
        }
        Obstacle::Nobody(_) => format!("{name} knows nobody whom that would fit."),
        Obstacle::Effect(Effect::Apply) => format!(
            "No vacancy within reach is open to {name}. A course or a new business would bring some."
        ),
        Obstacle::Effect(Effect::GoToCollege) if world.workforce().post(person).is_some() => {
            format!("College is full-time, so {name} must give notice first.")
        }
        Obstacle::Effect(Effect::GoToCollege)
            if world.careers().of(person).degree(careers).is_none()
                && careers
                    .courses_open_to(CourseKind::College, world.careers().of(person))
                    .is_empty() =>
        {
            format!("{name}'s marks from school are too low for any college.")
        }
        Obstacle::Effect(Effect::GoToCollege | Effect::TakeEveningCourse) => {
            format!("No such course within reach has anything to teach {name}.")
        }
        Obstacle::Effect(Effect::MoveHouse) => "No home to let would halve the way to work.".into(),
        Obstacle::Effect(Effect::MoveSomewhereCheaper) => "No home to let is much cheaper.".into(),
        Obstacle::Effect(Effect::MoveOut | Effect::MoveAnywhere) => {
            "No other home is to let. One can be built from the Town seat.".into()
        }
        Obstacle::Effect(Effect::FoundBusiness) => format!(
            "It needs empty premises, and a trade that the town has call for and {name} could do, before the age of {}.",
            world.content().economy.founding_ages().end
        ),
        Obstacle::Effect(Effect::Send(sum, _)) => format!("{name} would need {sum} put by."),
        Obstacle::Effect(Effect::Home(effect)) => match effect {
            HomeEffect::BuyHome
                if !world.homes_for_sale().any(|(it, _)| world.is_open_to_buyer(it, person)) =>
            {
                format!(
                    "Nothing that {name} could move into is for sale: it must be empty, or the home that they rent. Other homes come onto the market each year."
                )
            }
            HomeEffect::BuyHome => format!(
                "It takes a deposit of {:.0}%, the fees, and something left to live on, and the home must be empty or their own. {name} has {} toward it.",
                100.0 * world.content().economy.bank.least_deposit.0,
                world.ledger().savings(&world.custody().with_partner(person))
            ),
            HomeEffect::BuyToLet => "A home to let must be paid for outright.".into(),
            HomeEffect::SellHome => "More is owed on the home than it would fetch.".into(),
            HomeEffect::MoveIntoSpareHome => format!("No home that {name} owns stands empty."),
            HomeEffect::AddStorey => {
                "It takes a detached house of one storey, and the price in savings.".into()
            }
            _ => "It is on the market already.".into(),
        },
        Obstacle::Effect(Effect::Firm(effect)) => match effect {
            FirmEffect::RaisePrices => "Any dearer, and people would buy from out of town.".into(),
            FirmEffect::CutPrices => {
                "Any cheaper, and it would do better to sell out of town.".into()
            }
            FirmEffect::GrowBusiness => {
                "It takes money in the till, and premises with room to grow.".into()
            }
            FirmEffect::ShrinkBusiness => "It is as small as it can be.".into(),
            _ => "Pay can be moved no further that way.".into(),
        },
        Obstacle::Effect(_) => "It cannot be done as things stand.".into(),
    }
}

fn unmet(
    world: &World,
    subject: PersonId,
    UnmetCondition { person, fact, value, accepts }: UnmetCondition,
) -> String {
    let name = &world.people()[person].name.given;
    let wants_more = value < accepts.low;
    let flag = |what: &str| {
        format!("{} {name} {what}.", if wants_more { "Only once" } else { "Not while" })
    };
    match fact {
        Fact::Age if wants_more => format!("Not until {name} is {}.", accepts.low.ceil()),
        Fact::Age => format!("{name} is past the age for it."),
        Fact::State(state) => flag(&format!("is {}", world.content().events.states[state].label)),
        Fact::Single if !wants_more => format!("{name} must find someone first."),
        Fact::Single => format!("Not while {name} is with someone."),
        Fact::Courting if world.people().spouse(person).is_some() => format!("{name} is married."),
        Fact::Courting => flag("is seeing someone"),
        Fact::Married => flag("is married"),
        Fact::Employed => flag("has a job"),
        Fact::InLabourForce => flag("is free to work"),
        Fact::LivesWithPartner if wants_more => "Only once they live together.".into(),
        Fact::LivesWithPartner => "They live together already.".into(),
        Fact::SharesHome => flag("lives in someone else's home"),
        Fact::Housed => flag("has a home"),
        Fact::AtCollege => flag("is at college"),
        Fact::Studying => flag("is on a course"),
        Fact::Graduate if !wants_more => format!("{name} has a degree already."),
        Fact::Owner => flag("has a business to run"),
        Fact::MonthsInArrears => flag("owes rent"),
        Fact::OwnsHome => flag("owns the home"),
        Fact::SpareHomes => flag("owns a second home"),
        Fact::CouldTakeOver => {
            format!("{name} does not know the trade, or is not free to take it on.")
        }
        Fact::PartTime => flag("works part time"),
        Fact::Savings if wants_more => format!("{name} would need ${} put by.", accepts.low),
        Fact::Commute if wants_more => "The way to work is short already.".into(),
        Fact::RentShare if wants_more => "The rent is within their means already.".into(),
        Fact::YearsSinceJobChange if wants_more => "Only after a year or so of looking.".into(),
        Fact::Fertility => format!(
            "{} and {name} cannot have a baby together.",
            world.people()[subject].name.given
        ),
        _ => format!("Not with {}.", describe_fact(world, fact, value.round() as i32, false)),
    }
}
