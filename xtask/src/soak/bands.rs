//! The figures that a believable town must come to. `docs/simulation.md` gives their sources.

use kinstead_sim::Sex;
use kinstead_tests::play::DATA;

use super::decisions::GRAVE_CHOICES;
use super::figure::Figure;
use super::influences::{CITATIONS, TRAIT_EFFECTS};
use super::life_courses::AGE_GROUPS;
use super::{Mean, Measurements};

const ANY: f64 = f64::INFINITY;

pub(super) fn of_lives(Measurements { lives, .. }: &Measurements) -> Vec<Figure> {
    let [women, men] = [Sex::Female, Sex::Male].map(|sex| lives.life_expectancy(sex));
    let (least, most) = lives.headcount_range();
    let (commonest, its_share) = lives.commonest_kind();
    vec![
        Figure::estimate("Life expectancy", women.midpoint(men), 75.0..=82.0),
        Figure::effect("Years that women outlive men", women - men, 0.1..=10.0, 0.0),
        Figure::estimate("Children per woman", lives.children_per_woman(), 1.7..=2.4),
        Figure::estimate(
            "Median age at first marriage",
            lives.median_age_at_first_marriage(),
            24.0..=33.0,
        ),
        Figure::estimate(
            "First marriages divorced in 20 years, %",
            lives.divorced_percent(),
            25.0..=50.0,
        ),
        Figure::estimate("Mean household size", lives.household_size.mean(), 2.1..=3.0),
        Figure::exact("Fewest residents at the end, % of start", least, 75.0..=130.0),
        Figure::exact("Most residents at the end, % of start", most, 75.0..=130.0),
        Figure::exact(
            "Most deaths that a year's ages predict, %",
            lives.most_expected_deaths,
            0.0..=3.0,
        ),
        Figure::exact(
            "Worst year's deaths, percentile for their ages",
            lives.deaths_percentile,
            0.0..=99.99,
        ),
        Figure::estimate("Log entries a person-year", lives.entries_per_person_year(), 0.5..=4.0),
        Figure::estimate(&format!("Share of the commonest, {commonest}, %"), its_share, 0.0..=20.0),
    ]
}

pub(super) fn of_life_courses(Measurements { courses, .. }: &Measurements) -> Vec<Figure> {
    let mut figures = vec![
        Figure::estimate(
            "Births outside marriage, %",
            courses.born_outside_marriage.mean(),
            20.0..=45.0,
        ),
        Figure::estimate("Women childless at 45, %", courses.childless_at_45.mean(), 11.0..=23.0),
        Figure::estimate("Never married at 40, %", courses.never_married_at_40.mean(), 12.0..=28.0),
        Figure::estimate("Jobs held from 18 to 58", courses.jobs_in_a_life(), 8.0..=15.0),
        Figure::estimate("Adults with a goal, %", courses.adults_with_a_goal.mean(), 50.0..=100.0),
        Figure::exact("Deaths with no named cause, %", courses.deaths_of(None), 0.0..=0.0),
        Figure::estimate(
            "Deaths of heart disease, %",
            courses.deaths_of(Some("heart_disease")),
            15.0..=30.0,
        ),
        Figure::estimate("Deaths of cancer, %", courses.deaths_of(Some("cancer")), 15.0..=30.0),
    ];
    let ratios = AGE_GROUPS.iter().zip(courses.deaths_over_predicted());
    figures.extend(ratios.map(|(age, ratio)| {
        Figure::estimate(
            &format!("Deaths over the life table's, ages from {age}"),
            ratio,
            0.75..=1.3,
        )
    }));
    figures
}

pub(super) fn of_money(Measurements { lives, money, .. }: &Measurements) -> Vec<Figure> {
    let logged = |kind: &str| lives.kinds.get(kind).map_or(0.0, |count| *count as f64);
    vec![
        Figure::estimate("Unemployment, %", lives.unemployment.mean(), 3.0..=10.0),
        Figure::estimate("Homeless, %", lives.homeless.mean(), 0.0..=2.0),
        Figure::exact("Evictions", logged("evicted"), 1.0..=ANY),
        Figure::exact("Homeless households rehoused", logged("rehoused"), 1.0..=ANY),
        Figure::estimate(
            "New businesses alive after 5 years, %",
            money.survived.mean(),
            35.0..=70.0,
        ),
        Figure::estimate("Gini of household income", money.gini.mean(), 0.28..=0.52),
        Figure::estimate(
            "Shifts and school days attended, %",
            money.attendance.mean(),
            90.0..=100.0,
        ),
        Figure::estimate("Commute, minutes", lives.commute.mean(), 8.0..=35.0),
        Figure::estimate("Workers in a top rank, %", money.top_rank.mean(), 0.0..=20.0),
        Figure::exact("Lowest treasury, $", money.poorest_treasury.least(), 1.0..=ANY),
        Figure::exact("Highest treasury, in years of spending", money.reserves.most(), 0.0..=2.0),
    ]
}

pub(super) fn of_elections(Measurements { decisions, .. }: &Measurements) -> Vec<Figure> {
    vec![
        Figure::estimate("Turnout for mayor, %", decisions.turnout.mean(), 30.0..=70.0),
        Figure::exact("Elections that were contested, %", decisions.contested.mean(), 90.0..=100.0),
    ]
}

/// Only the cities have enough cases for an interval that is narrower than the band.
pub(super) fn of_crime(Measurements { money, .. }: &Measurements) -> Vec<Figure> {
    vec![Figure::estimate("Burglaries that end in an arrest, %", money.solved.mean(), 10.0..=40.0)]
}

pub(super) fn of_class(Measurements { class, .. }: &Measurements) -> Vec<Figure> {
    let [young, middle, old] = class.owning_by_age.each_ref().map(Mean::mean);
    let [prime, mothers, elders] = class.in_labour_force.each_ref().map(Mean::mean);
    let [others, graduates] = class.wages.each_ref().map(Mean::mean);
    let [renters, owners] = class.moved.each_ref().map(Mean::mean);
    let movers = Mean(class.moved.iter().flat_map(|it| &it.0).copied().collect());
    let [bottom, top] = class.years_left();
    vec![
        Figure::estimate("Households that own their home, %", class.owning.mean(), 50.0..=75.0),
        Figure::effect("Of those, 35 to 64 less under 35", middle - young, 0.0..=100.0, 0.0),
        Figure::effect("Of those, from 65 less 35 to 64", old - middle, 0.0..=100.0, 0.0),
        Figure::estimate("Gini of wealth", class.wealth_gini.mean(), 0.58..=0.85),
        Figure::estimate("The top tenth's share of wealth, %", class.top_tenth.mean(), 42.0..=70.0),
        Figure::estimate("People under half the median income, %", class.poor.mean(), 7.0..=20.0),
        Figure::effect(
            "Graduates' wages over others', %",
            100.0 * (graduates / others - 1.0),
            35.0..=85.0,
            0.0,
        ),
        Figure::effect(
            "Correlation of parents' and child's income rank",
            class.ranks.correlation(),
            0.2..=0.45,
            0.0,
        ),
        Figure::effect(
            "Correlation of spouses' degrees",
            class.degrees.correlation(),
            0.2..=0.6,
            0.0,
        ),
        Figure::estimate("In the labour force at 25 to 54, %", prime, 78.0..=92.0),
        Figure::estimate("Of mothers of children under six, %", mothers, 55.0..=80.0),
        Figure::estimate("At 65 to 74, %", elders, 12.0..=35.0),
        Figure::effect(
            "Years of life from 40, top quarter less bottom",
            top - bottom,
            2.5..=10.0,
            0.0,
        ),
        Figure::estimate("People who move in a year, %", movers.mean(), 8.0..=15.0),
        Figure::effect("Renters' moves over owners'", renters / owners, 2.0..=ANY, 1.0),
        Figure::estimate("Median rent over income, %", class.rent_share.mean(), 22.0..=36.0),
        Figure::estimate("Adults with something to drive, %", class.driving.mean(), 35.0..=90.0),
    ]
}

pub(super) fn of_days(Measurements { days, .. }: &Measurements) -> Vec<Figure> {
    vec![
        Figure::estimate("Sleep at 15 and over, hours a day", days.sleep.mean(), 7.5..=9.0),
        Figure::exact(
            "Starved with money for food, turns a town",
            days.starved_with_money.mean(),
            0.0..=0.0,
        ),
        Figure::effect(
            "Friends for each rival",
            days.friends.mean() / days.rivals.mean(),
            1.01..=ANY,
            1.0,
        ),
        Figure::estimate(
            "Courtships that say where the two met, %",
            days.met_somewhere.mean(),
            90.0..=100.0,
        ),
    ]
}

pub(super) fn of_decisions(Measurements { decisions, .. }: &Measurements) -> Vec<Figure> {
    let [usually, after_a_loss] = decisions.soured.each_ref().map(Mean::mean);
    let mut figures = vec![
        Figure::effect(
            "Souring after a job loss, against other years",
            after_a_loss / usually,
            1.2..=3.0,
            1.0,
        ),
        Figure::exact("Choices with no reason, %", decisions.without_reasons.mean(), 0.0..=0.0),
        Figure::estimate("Choices that whim decided, %", decisions.by_whim.mean(), 0.0..=20.0),
    ];
    for ((choices, _), grounded) in GRAVE_CHOICES.iter().zip(&decisions.grounded) {
        figures.push(Figure::estimate(
            &format!("{choices} with a decisive reason that cites, %"),
            grounded.mean(),
            70.0..=100.0,
        ));
    }
    figures
}

pub(super) fn of_influences(Measurements { lives, influences, .. }: &Measurements) -> Vec<Figure> {
    let siblings = influences.grieving_siblings.mean();
    let grandchildren = influences.grieving_grandchildren.mean();
    let wage_ratio = influences.graduates_wages.mean() / influences.other_wages.mean();
    let rate = |count: usize| 100_000.0 * count as f64 / lives.person_years();
    let mut figures = vec![
        Figure::estimate("Siblings who grieve, %", siblings, 60.0..=100.0),
        Figure::estimate("Grandchildren who grieve, %", grandchildren, 20.0..=100.0),
        Figure::effect("Siblings less grandchildren", siblings - grandchildren, 0.0..=100.0, 0.0),
        Figure::effect("Graduates' wages over others'", wage_ratio, 1.3..=ANY, 1.0),
        Figure::estimate(
            "Illnesses from smoke, per 100,000 years",
            rate(influences.illnesses_from_smoke),
            42.0..=ANY,
        ),
    ];
    for (effect, excess) in TRAIT_EFFECTS.iter().zip(&influences.trait_excess) {
        let name = format!("{} above the usual, in `{}`", effect.name, effect.kinds[0]);
        figures.push(Figure::effect(&name, excess.mean(), 4.0..=ANY, 0.0));
    }
    for (kind, cause, least) in CITATIONS {
        let name = format!("`{kind}` after `{cause}`, per 100,000 years");
        let count = influences.citations[&(kind, cause)];
        figures.push(Figure::estimate(&name, rate(count), least..=ANY));
    }
    figures
}

pub(super) fn of_variety(Measurements { money, .. }: &Measurements) -> Vec<Figure> {
    vec![Figure::exact("Trades seen", money.trades_seen.least(), 30.0..=ANY)]
}

/// In so small a place chance outweighs every rate, so it need only still be a going concern.
pub(super) fn of_survival(Measurements { lives, money, .. }: &Measurements) -> Vec<Figure> {
    vec![
        Figure::exact(
            "Fewest residents at the end, % of start",
            lives.headcount_range().0,
            50.0..=ANY,
        ),
        Figure::exact("Fewest businesses at the end", money.businesses_left.least(), 2.0..=ANY),
        Figure::estimate("Unemployment, %", lives.unemployment.mean(), 0.0..=20.0),
        Figure::estimate("Homeless, %", lives.homeless.mean(), 0.0..=2.0),
        Figure::exact("Lowest treasury, $", money.poorest_treasury.least(), 1.0..=ANY),
    ]
}

/// The content that no town had, the considerations that were never decisive and the goals never reached.
pub(super) fn unseen_content(
    Measurements { money, days, decisions, courses, .. }: &Measurements,
) -> Vec<&'static str> {
    let content = DATA.content();
    let blueprints = content
        .businesses
        .blueprint_names
        .iter()
        .map(|(_, name)| name)
        .filter(|it| !money.blueprints.contains(*it));
    let jobs = content
        .careers
        .job_names
        .iter()
        .map(|(_, name)| name)
        .filter(|it| !money.jobs.contains(*it));
    let actions =
        content.daily.names.iter().map(|(_, name)| name).filter(|it| !days.actions.contains(*it));
    let objects = content
        .daily
        .interiors
        .names
        .iter()
        .map(|(_, name)| name)
        .filter(|it| !days.objects.contains(*it));
    let idle = content
        .minds
        .considerations
        .iter()
        .filter(|it| !decisions.decisive.contains(&it.key))
        .map(|it| &*it.id);
    let goals = content
        .minds
        .goals
        .iter()
        .map(|it| &*it.decision.id)
        .filter(|it| !decisions.reached.contains(*it));
    let deaths = content
        .events
        .causes_of_death
        .iter()
        .map(|it| &*it.id)
        .filter(|it| courses.deaths_of(Some(it)) == 0.0);
    blueprints
        .chain(jobs)
        .chain(actions)
        .chain(objects)
        .chain(idle)
        .chain(goals)
        .chain(deaths)
        .collect()
}
