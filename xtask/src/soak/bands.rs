//! The figures that a believable town must come to. `docs/simulation.md` gives their sources.

use std::ops::RangeInclusive;

use kinstead_sim::Sex;
use kinstead_tests::play::DATA;

use super::Seen;

/// What is measured, what it came to, and what it may be.
pub(super) type Band = (String, f64, RangeInclusive<f64>);

const ANY: f64 = f64::INFINITY;

pub(super) fn of_lives(Seen { lives, .. }: &Seen) -> Vec<Band> {
    let [women, men] = [Sex::Female, Sex::Male].map(|sex| lives.life_expectancy(sex));
    let (least, most) = lives.headcount_range();
    let (commonest, its_share) = lives.commonest_kind();
    named([
        ("Life expectancy", women.midpoint(men), 75.0..=82.0),
        ("Years that women outlive men", women - men, 0.1..=10.0),
        ("Children per woman", lives.children_per_woman(), 1.7..=2.4),
        ("Median age at first marriage", lives.median_age_at_first_marriage(), 24.0..=33.0),
        ("First marriages divorced in 20 years, %", lives.divorced_percent(), 25.0..=50.0),
        ("Mean household size", lives.household_size.mean(), 2.1..=3.0),
        ("Fewest residents at the end, % of start", least, 75.0..=130.0),
        ("Most residents at the end, % of start", most, 75.0..=130.0),
        ("Deaths in the worst year, %", lives.worst_deaths_percent, 0.0..=3.0),
        ("Worst year's deaths, percentile for their ages", lives.deaths_percentile, 0.0..=99.99),
        ("Log entries a person-year", lives.entries_per_person_year(), 0.5..=4.0),
        (&format!("Share of the commonest, {commonest}, %"), its_share, 0.0..=20.0),
    ])
}

pub(super) fn of_money(Seen { lives, money, .. }: &Seen) -> Vec<Band> {
    let logged = |kind: &str| lives.kinds.get(kind).map_or(0.0, |count| *count as f64);
    named([
        ("Unemployment, %", lives.unemployment.mean(), 3.0..=10.0),
        ("Homeless, %", lives.homeless.mean(), 0.0..=2.0),
        ("Evictions", logged("evicted"), 1.0..=ANY),
        ("Homeless households rehoused", logged("rehoused"), 1.0..=ANY),
        ("New businesses alive after 5 years, %", money.survived.mean(), 35.0..=70.0),
        ("Gini of household income", money.gini.mean(), 0.28..=0.52),
        ("Shifts and school days attended, %", money.attendance.mean(), 90.0..=100.0),
        ("Commute, minutes", lives.commute.mean(), 8.0..=35.0),
        ("Workers in a top rank, %", money.top_rank.mean(), 0.0..=20.0),
        ("Lowest treasury, $", money.poorest_treasury.least(), 1.0..=ANY),
    ])
}

pub(super) fn of_days(Seen { days, .. }: &Seen) -> Vec<Band> {
    named([
        ("Sleep at 15 and over, hours a day", days.sleep.mean(), 7.5..=9.0),
        ("Starved with money for food, turns a town", days.starved_with_money.mean(), 0.0..=0.0),
        ("Friends for each rival", days.friends.mean() / days.rivals.mean(), 1.01..=ANY),
        ("Courtships that say where the two met, %", days.met_somewhere.mean(), 90.0..=100.0),
    ])
}

pub(super) fn of_variety(Seen { money, .. }: &Seen) -> Vec<Band> {
    named([("Trades seen", money.trades_seen.least(), 30.0..=ANY)])
}

/// In so small a place chance outweighs every rate, so it need only still be a going concern.
pub(super) fn of_survival(Seen { lives, money, .. }: &Seen) -> Vec<Band> {
    named([
        ("Fewest residents at the end, % of start", lives.headcount_range().0, 50.0..=ANY),
        ("Fewest businesses at the end", money.businesses_left.least(), 2.0..=ANY),
        ("Unemployment, %", lives.unemployment.mean(), 0.0..=20.0),
        ("Homeless, %", lives.homeless.mean(), 0.0..=2.0),
        ("Lowest treasury, $", money.poorest_treasury.least(), 1.0..=ANY),
    ])
}

/// The events that never fired, and the businesses, jobs, actions and objects that no town had.
pub(super) fn unseen_content(Seen { lives, money, days, .. }: &Seen) -> Vec<&'static str> {
    let content = DATA.content();
    let blueprints = content
        .trades
        .names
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
        .furnishings
        .names
        .iter()
        .map(|(_, name)| name)
        .filter(|it| !days.objects.contains(*it));
    lives
        .never_fired()
        .into_iter()
        .chain(blueprints)
        .chain(jobs)
        .chain(actions)
        .chain(objects)
        .collect()
}

fn named<const N: usize>(bands: [(&str, f64, RangeInclusive<f64>); N]) -> Vec<Band> {
    bands.into_iter().map(|(measure, figure, band)| (measure.to_owned(), figure, band)).collect()
}
