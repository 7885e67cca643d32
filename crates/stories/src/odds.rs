//! What decided an entry besides its causes, in words.

use kinstead_sim::civic::{Figure, Incident, OddsFactor};
use kinstead_sim::{
    Cents, Entry, Fact, Odds, OddsBasis, OddsWeight, Origin, Role, Seq, Topic, World,
};

use crate::news::{is_a_souring, topic};
use crate::{Explanation, counted};

/// A factor of fewer tenths than this may have tipped the draw, but nobody would give it as the reason.
pub(crate) const TELLING: u16 = 15;
/// The id of the state that is worded as "grief".
pub(crate) const GRIEF: &str = "grieving";

/// Explains an entry by its odds and what moved them, by its reasons, or as the player's doing. Returns `None` for
/// an entry that followed from a rule.
pub(crate) fn origin(world: &World, seq: Seq) -> Option<String> {
    let entry = &world.log()[seq];
    let incident = world.civic().begun_by(seq);
    let raised = incident.and_then(|id| raised_by(world.civic().incident(id))).unwrap_or_default();
    match &entry.origin {
        Origin::Rule => None,
        Origin::Player => Some("That was your doing.".into()),
        Origin::Chance(odds) => Some(describe_odds(world, entry, odds) + &raised),
        Origin::Decided(_) => Explanation::of(world, seq).map(|it| it.summary.to_string()),
    }
}

/// The circumstances that made much likelier the incident that an entry begins, the heaviest first.
pub(crate) fn raising_circumstances(world: &World, seq: Seq) -> impl Iterator<Item = String> {
    let incident = world.civic().begun_by(seq).map(|id| world.civic().incident(id));
    incident
        .into_iter()
        .flat_map(|it| &it.raised_by)
        .take_while(|(_, times)| (10.0 * times).round() >= f32::from(TELLING))
        .map(|(it, _)| describe_circumstance(*it).into())
}

/// Those of them without which it would not have begun.
pub(crate) fn decisive_circumstances(world: &World, seq: Seq) -> impl Iterator<Item = String> {
    raising_circumstances(world, seq).take(world.log()[seq].count.unwrap_or(0).into())
}

fn raised_by(incident: &Incident) -> Option<String> {
    let worded = incident
        .raised_by
        .iter()
        .filter(|(_, times)| *times >= 1.05)
        .map(|(it, times)| format!("{} (×{times:.1})", describe_circumstance(*it)));
    let worded = Vec::from_iter(worded);
    (!worded.is_empty()).then(|| format!(" Raised by {}.", worded.join(", ")))
}

fn describe_circumstance(factor: OddsFactor) -> &'static str {
    match factor {
        OddsFactor::Figure(Figure::Infrastructure) => "the district's being run down",
        OddsFactor::Figure(Figure::LocalTrust) => "distrust of the town hall",
        OddsFactor::Figure(Figure::Stability) => "an unsteady town hall",
        OddsFactor::Figure(Figure::SplitAuthority) => {
            "muddle at the town hall over who was in charge"
        }
        OddsFactor::Figure(Figure::Inequality) => "the poverty of an unequal district",
        OddsFactor::Figure(Figure::Underfunding) => "the town hall's skimping on upkeep",
        OddsFactor::Figure(Figure::ThinStocks) => {
            "the town hall's keeping too few supplies in reserve"
        }
        OddsFactor::Figure(Figure::SoleSupplier) => "the town's reliance on too few suppliers",
        OddsFactor::Figure(Figure::Density) => "the crowding of the district",
        OddsFactor::Figure(figure) => figure.label(),
        OddsFactor::Unbacked => "there being no standby for it",
        OddsFactor::Unstaffed => "there being nobody on duty there",
        OddsFactor::Unguarded => "the services' being spread too thin there",
    }
}

fn describe_chance(odds: &Odds) -> String {
    let likelihood = odds.per_hundred_thousand as f32 / 1e5;
    let one_in = (1.0 / likelihood).round();
    match odds.basis {
        OddsBasis::Once if likelihood >= 0.1 => format!("{:.0}%", likelihood * 100.0),
        OddsBasis::Once => format!("1 in {one_in}"),
        _ if likelihood > 6.0 => format!("1 in {} a day", (360.0 / likelihood).round().max(2.0)),
        _ if likelihood > 0.6 => format!("1 in {} a month", (12.0 / likelihood).round()),
        OddsBasis::Yearly => format!("1 in {one_in} a year"),
        OddsBasis::ByAge => format!("1 in {one_in} a year at that age"),
    }
}

fn describe_odds(world: &World, entry: &Entry, odds: &Odds) -> String {
    let chance = describe_chance(odds);
    let is_a_loss = odds.basis == OddsBasis::Once && topic(world, entry) == Topic::Death;
    let mut text = match odds.basis {
        _ if is_a_loss => format!("Chance that such a loss hits hard: {chance}."),
        OddsBasis::Once if entry.subject().is_none() => {
            format!("Chance that it would follow: {chance}.")
        }
        _ => format!("Chance: {chance}."),
    };
    for (heading, raised) in [("Raised", true), ("Lowered", false)] {
        let weights = odds
            .weights
            .iter()
            .filter(|weight| weight.tenths != 10 && (weight.tenths > 10) == raised)
            // An age lowers the odds only against an older one, which reads as if it protected.
            .filter(|weight| raised || weight.fact != Fact::Age)
            // A middling nature has no word that would not mislead.
            .filter(|weight| !is_middling(weight));
        let worded = weights.map(|it| {
            let mark = if it.is_decisive && it.tenths >= TELLING { ", decisive" } else { "" };
            format!(
                "{} (×{}{mark})",
                describe_weight(world, entry, it),
                f32::from(it.tenths) / 10.0
            )
        });
        let worded: Vec<String> = worded.collect();
        if !worded.is_empty() {
            text += &format!(" {heading} by {}.", worded.join(", "));
        }
    }
    text
}

fn is_middling(weight: &OddsWeight) -> bool {
    matches!(weight.fact, Fact::Sociability | Fact::Ambition | Fact::Temper | Fact::Daring)
        && (42..58).contains(&weight.value)
        && !weight.is_decisive
}

pub(crate) fn describe_weight(world: &World, entry: &Entry, weight: &OddsWeight) -> String {
    let worded = describe_fact(world, weight.fact, weight.value, weight.tenths > 10);
    match entry.people.get(weight.role.index()).filter(|_| weight.role != Role::SUBJECT) {
        Some(other) => {
            let other = &world.people()[*other].name.given;
            match weight.fact {
                Fact::Liked if is_a_souring(world, entry) && weight.tenths > 10 => {
                    format!("too little love for {other}")
                }
                Fact::Liked | Fact::Desired => format!("{worded} for {other}"),
                fact if fact.is_of_a_pair() && fact != Fact::Likes => worded,
                _ => format!("{worded} on {other}'s part"),
            }
        }
        None => worded,
    }
}

/// Words a fact as a reason, such as "being 64" or "a quick temper". `raised` is whether it made
/// the event more likely.
pub(crate) fn describe_fact(world: &World, fact: Fact, value: i32, raised: bool) -> String {
    let scale = |low: &str, high: &str| (if value < 50 { low } else { high }).to_owned();
    let being = |what: &str| format!("{}being {what}", if value == 0 { "not " } else { "" });
    let lack = |some: &str, none: &str| (if value > 0 { some } else { none }).to_owned();
    let count = |one: &str, many: &str| match value {
        0 => format!("no {many}"),
        _ => counted(value as usize, one, many),
    };
    match fact {
        Fact::State(state) => match world.content().events.state_names.name(state) {
            GRIEF if value > 0 => "grief".into(),
            _ => being(&world.content().events.states[state].label),
        },
        Fact::Age => format!("being {value}"),
        Fact::Sociability => scale("a reserved nature", "a sociable nature"),
        Fact::Ambition => scale("little ambition", "ambition"),
        Fact::Temper if (40..60).contains(&value) => "an ordinary temper".into(),
        Fact::Temper => scale("an even temper", "a quick temper"),
        Fact::Daring => scale("caution", "daring"),
        Fact::Spirits => (if value < 65 { "low spirits" } else { "high spirits" }).into(),
        Fact::DaysMissed => count("day missed", "days missed"),
        Fact::Liked | Fact::Likes => {
            (if value <= 0 { "cool feelings" } else { "warm feelings" }).into()
        }
        Fact::Smoke => (if value > 0 { "smoke at home" } else { "clean air" }).into(),
        Fact::Powered => (if value > 0 { "having power" } else { "having no power" }).into(),
        Fact::LandValue => format!("a land value of {value}"),
        Fact::Tax => format!("a tax of {value}%"),
        Fact::NoWater => (if value > 0 { "having no water" } else { "having water" }).into(),
        Fact::Blackout => (if value > 0 { "a blackout" } else { "having light" }).into(),
        Fact::Policed => (if value > 0 { "police on the beat" } else { "having no police" }).into(),
        Fact::Crime => (if raised { "the crime in town" } else { "a law-abiding town" }).into(),
        Fact::Health => {
            (if value < 68 { "the town's poor health" } else { "the town's good health" }).into()
        }
        Fact::LocalTrust => format!("local trust of {value}"),
        Fact::Spark => "a spark between them".into(),
        Fact::Desired => "longing".into(),
        Fact::Resident => being("in town"),
        Fact::Female => (if value > 0 { "being female" } else { "being male" }).into(),
        Fact::Single => being("single"),
        Fact::Courting => being("an unmarried couple"),
        Fact::Married => being("married"),
        Fact::Employed => being("in work"),
        Fact::InLabourForce => being("free to work"),
        Fact::LivesWithPartner => being("under one roof"),
        Fact::LivesWithParent => being("in a parent's home"),
        Fact::SharesHome => being("in a shared home"),
        Fact::Housed => being("housed"),
        Fact::AtCollege => being("at college"),
        Fact::Studying => being("on a course"),
        Fact::Graduate => being("a graduate"),
        Fact::Owner => being("the owner"),
        Fact::WorksOutOfTown => being("employed out of town"),
        Fact::MonthsInArrears => count("month of arrears", "months of arrears"),
        Fact::RentShare => format!("a rent of {value}% of income"),
        Fact::Children => count("child", "children"),
        Fact::ChildrenWished | Fact::OwnChildrenWished if raised => "wanting a large family".into(),
        Fact::ChildrenWished | Fact::OwnChildrenWished => "wanting only a small family".into(),
        Fact::Friends if raised && value == 1 => {
            format!("having only {}", count("friend", "friends"))
        }
        Fact::Friends => format!("having {}", count("friend", "friends")),
        Fact::Rivals => format!("having {}", count("rival", "rivals")),
        Fact::YearsTogether if value == 0 => "being newly together".into(),
        Fact::YearsTogether => count("year together", "years together"),
        Fact::YearsSinceJobChange => {
            (if raised { "the time spent in the job" } else { "a recent change of work" }).into()
        }
        Fact::HouseholdSize => format!("a household of {value}"),
        Fact::Savings => format!("savings of ${value}"),
        Fact::Commute => format!("a commute of {value} minutes"),
        Fact::AgeGap => count("year between them", "years between them"),
        Fact::Likeness => {
            (if value < 80 { "their being so different" } else { "their being so alike" }).into()
        }
        Fact::YoungestChild if value >= 200 => "having no child".into(),
        Fact::YoungestChild => format!("a youngest child of {value}"),
        Fact::WorksLate => being("on a late shift"),
        Fact::BoundBy(state) => being(&world.content().events.states[state].label),
        Fact::MonthsSaved => format!("savings for {}", count("month", "months")),
        Fact::Wage => format!("a wage of ${value}"),
        Fact::KinInTown => format!("having {} in town", count("relative", "relatives")),
        Fact::Fertility => "her age".into(),
        Fact::Related => being("family"),
        Fact::Tied => being("close or at odds"),
        Fact::Housemate => being("under one roof"),
        Fact::Befriended => being("friends"),
        Fact::JobTaste => scale("having no taste for the work", "having a taste for the work"),
        Fact::HeavyWork => being("in heavy work"),
        Fact::BusinessesInTown => format!("{} in town", count("business", "businesses")),
        Fact::CanHaveChildren => being("drawn to the other sex"),
        Fact::CanRise => being("in a job with prospects"),
        Fact::ReadyToRise => being("ready for promotion"),
        Fact::OwnsHome => being("a homeowner"),
        Fact::SpareHomes => count("home to spare", "homes to spare"),
        Fact::Equity => format!("owning {value}% of the home"),
        Fact::Worth => format!("being worth {}", Cents::dollars(value.into())),
        Fact::RoomEach => format!("{value} square metres each"),
        Fact::Standing => scale("a life on little money", "a comfortable life"),
        Fact::Aptitude => scale("being slow to learn", "being quick to learn"),
        Fact::Marks => format!("marks of {value} at school"),
        Fact::GraduateParents => count("parent with a degree", "parents with a degree"),
        Fact::PartnerIncome => format!("a partner's income of ${value}"),
        Fact::PartTime => being("on short hours"),
        Fact::HasWill => (if value > 0 { "having made a will" } else { "having no will" }).into(),
        Fact::CouldTakeOver => being("able to run the business"),
        Fact::SchooledAlike => being("schooled alike"),
        Fact::MonthsOfProfit if value < 0 => {
            counted(value.unsigned_abs() as usize, "month of loss", "months of loss")
        }
        Fact::MonthsOfProfit => count("month of profit", "months of profit"),
        Fact::Margin => format!("a margin of {value}%"),
        Fact::SellingOut => being("sold out"),
        Fact::TradeSlack => being("short of trade"),
        Fact::Thriving => being("in a thriving business"),
        Fact::PostsUnfilled => format!("{value}% of posts unfilled"),
        Fact::PayPremium => format!("paying {value}% over the going rate"),
        Fact::YearsInHome => format!("{value} years in the home"),
        Fact::TillMonths => format!("{value} payrolls in the till"),
        Fact::ShortOfSchooling => lack("poor schooling for the children", "proper schooling"),
        Fact::ShortOfDoctors => lack("too few doctors", "doctors enough"),
        Fact::ShortOfPolice => lack("too few police", "police enough"),
        Fact::ShortOfFireCover => lack("too few firefighters", "firefighters enough"),
        Fact::BadWater => lack("foul wells", "clean water"),
        Fact::BadRoads => lack("the state of the roads", "sound roads"),
        Fact::IllServed => lack("the town's failing services", "services that mostly work"),
        Fact::Policing => {
            (if raised { "a strong police force" } else { "a thinly spread police force" }).into()
        }
        Fact::Parks => lack("a park nearby", "having no park nearby"),
        Fact::TaxBurden => format!("taxes of {value}% of income"),
        Fact::BusinessTax => format!("a tax of {value}% on profits"),
        Fact::WaitingForADoctor => lack("not having seen a doctor", "a doctor's care"),
        Fact::MayStand => being("free to run for mayor"),
        Fact::OwnsWorks => being("the owner of a works"),
        Fact::Thermostat if raised => "the high birth rate of a town with room".into(),
        Fact::Thermostat => "the low birth rate of a full town".into(),
    }
}
