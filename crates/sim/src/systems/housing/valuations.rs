//! The survey of what people would offer for each home, and the steps that rents and prices take from it.

mod causes;
mod readings;

use kinstead_events::{About, Entry, Place};
use kinstead_foundation::{BuildingId, HouseholdId, KindId, Seq, Span};
use kinstead_housing::{Influence, MarketStep, Step, Tenure, Valuation};

use self::readings::Readings;
use crate::town::{Town, system};

system!(Valuations changes home_market);

pub(crate) fn survey_if_due(town: &mut Town<Valuations>) {
    let months = town.content.housing.market.months_between_surveys.0 as i64;
    if town.now().count(Span::MONTH) % months == 0 {
        survey(town);
    }
}

pub(crate) fn survey(town: &mut Town<Valuations>) {
    let Some(readings) = Readings::take(town) else { return };
    let rise = value_the_town(town, &readings);
    for home in readings.homes.iter().copied() {
        let rises = Vec::from_iter(value_a_home(town, home, &readings).into_iter().chain(rise));
        if !rises.is_empty() {
            for household in town.dwellings().households_in(home).to_vec() {
                give_notice(town, household, &rises);
            }
        }
    }
}

/// Returns the entry for a rise, if there is one. The first survey only notes how things stand.
fn value_the_town(town: &mut Town<Valuations>, readings: &Readings) -> Option<Seq> {
    let (rules, kinds, minute) = (&town.content.housing.market, &town.content.kinds, town.now());
    let factors = town.edit().home_market.read(rules, readings.of_the_town);
    let Some(last) = town.home_market().steps().last().copied() else {
        let entry = town.info().founded;
        town.edit().home_market.take_step(MarketStep { minute, factors, entry });
        return None;
    };
    let step = rules.step(Influence::OF_THE_TOWN, last.factors, factors)?;
    let entry = entry_for(town, &step, [kinds.rents_rose, kinds.rents_fell]).at(Place::Town);
    let entry = town.note(entry.because(causes::of_the_town(town, &step)));
    town.edit().home_market.take_step(MarketStep { minute, factors, entry });
    (step.ratio > 1.0).then_some(entry)
}

/// The same for one building.
fn value_a_home(town: &mut Town<Valuations>, home: BuildingId, readings: &Readings) -> Option<Seq> {
    let (rules, kinds) = (&town.content.housing.market, &town.content.kinds);
    let last = town.home_market().valuation(home).copied();
    let around = readings.neighbours(town, home);
    let neighbours = last.map_or(around, |it| rules.smoothed(it.neighbours, around));
    let factors = readings.factors(town, home, neighbours);
    let as_of = town.log().next_seq();
    let step = last.and_then(|it| {
        Some((rules.step(Influence::OF_A_BUILDING, it.factors, factors)?, it.as_of))
    });
    let Some((step, since)) = step else {
        let valuation = last.unwrap_or(Valuation { factors, neighbours, as_of, entry: None });
        town.edit().home_market.set_valuation(home, Valuation { neighbours, ..valuation });
        return None;
    };
    town.edit()
        .home_market
        .set_valuation(home, Valuation { factors, neighbours, as_of, entry: Some(as_of) });
    let price = town.dwellings_in(home).next().map(|it| town.price_of(it));
    let entry =
        Entry { sum: price, ..entry_for(town, &step, [kinds.street_rose, kinds.street_fell]) };
    let causes =
        causes::of_a_home(town, home, &step, readings).into_iter().filter(|it| *it >= since);
    let entry = town.note(entry.at(Place::Building(home)).because(causes));
    (step.ratio > 1.0).then_some(entry)
}

/// It counts the per cent by which rents have moved.
fn entry_for(town: &Town<Valuations>, step: &Step, [rise, fall]: [KindId; 2]) -> Entry {
    let entry = town.entry(if step.ratio > 1.0 { rise } else { fall }, &[]);
    entry
        .about(About::Influence(step.decisive[0].key()))
        .with_count((100.0 * (step.ratio - 1.0).abs()).round() as usize)
}

/// Tells tenants that their rent has gone up, unless a fall has undone it.
fn give_notice(town: &mut Town<Valuations>, id: HouseholdId, rises: &[Seq]) {
    let household = &town.households()[id];
    let Some(dwelling) = household.dwelling().filter(|_| town.tenure(id) != Some(Tenure::Own))
    else {
        return;
    };
    let this_survey = town.log().first_from(town.now());
    if town
        .price_steps_since(dwelling.building, Seq(this_survey.0.saturating_sub(1)), false)
        .next()
        .is_none()
    {
        let head = town.custody().with_household(household.members[0])[0];
        let entry = town
            .entry(town.content.kinds.rent_was_raised, &[head])
            .at(Place::Building(dwelling.building));
        town.record(entry.with_sum(town.rent_of(dwelling)).because(rises.iter().copied()));
    }
}
