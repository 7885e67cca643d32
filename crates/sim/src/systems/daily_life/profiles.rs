//! Telling daily life who lives in town, with whom, and how things stand with them.

mod duties;

use std::collections::BTreeMap;

use kinstead_daily_life::{
    Bond, HouseholdFacts, HouseholdProfile, Journey, ResidentFacts, ResidentState,
};
use kinstead_economy::Basket;
use kinstead_events::PersonFacts;
use kinstead_foundation::{HouseholdId, Key, PersonId, Span, parallel};
use kinstead_genealogy::Traits;
use kinstead_state::State;

use self::duties::duties_of;
use crate::town::{Town, system};

system!(Profiles changes daily_life);

/// A thread is worth waking for so many households.
const HOUSEHOLDS_A_RUN: usize = 100;

/// Updates the households that are dirty or have a dirty member, as [`update`] does.
pub(crate) fn update_dirty(
    town: &mut Town<Profiles>,
    people: &[PersonId],
    mut households: Vec<HouseholdId>,
) -> Vec<HouseholdId> {
    for person in people.iter().copied() {
        households.extend(town.households().id_of(person));
        households.extend(town.daily_life().resident(person).map(ResidentState::household));
    }
    households.sort_unstable();
    households.dedup();
    let ended =
        Vec::from_iter(households.extract_if(.., |id| town.households().get(*id).is_none()));
    let moved = update(town, &households);
    for id in ended {
        town.edit().daily_life.end_household(id);
    }
    moved
}

/// Describes households and their members afresh. Returns those that are new or have moved.
pub(crate) fn update(town: &mut Town<Profiles>, households: &[HouseholdId]) -> Vec<HouseholdId> {
    let mut moved = Vec::new();
    if households.is_empty() {
        return moved;
    }
    let (daily, state): (_, &State) = (&town.content.daily, town);
    let seeking = who_seeks_whom(state);
    let profiles = parallel::map(households, HOUSEHOLDS_A_RUN, |id| describe(state, *id, &seeking));
    let mut basket = None;
    for (profile, newcomers) in Vec::from_iter(profiles) {
        let id = profile.id();
        let is_new = town.daily_life().household(id).is_none();
        if town.edit().daily_life.update_household(daily, &profile) {
            moved.push(id);
        }
        newcomers.into_iter().for_each(|newcomer| bring_feelings(town, newcomer));
        if is_new {
            let basket = basket.get_or_insert_with(|| town.basket());
            begin_budget(town, id, basket);
        }
    }
    moved
}

/// Returns a household's profile, and those of its members whom daily life does not know yet.
fn describe(
    state: &State,
    id: HouseholdId,
    seeking: &BTreeMap<PersonId, PersonId>,
) -> (HouseholdProfile, Vec<PersonId>) {
    let content = state.content();
    let household = &state.households()[id];
    let members = &household.members;
    let each = content.daily_facts.len();
    let mut facts = Vec::with_capacity(members.len() * each);
    for member in members.iter().copied() {
        facts.extend(content.daily_facts.iter().map(|fact| state.fact(member, *fact)));
    }
    let newcomers =
        Vec::from_iter(members.iter().copied().filter(|it| !state.daily_life().knows(*it)));
    let described = members.iter().copied().zip(duties_of(state, members)).enumerate();
    let described = Vec::from_iter(described.map(|(place, (member, duty))| {
        let person = &state.people()[member];
        let Traits { sociability, ambition, temper, daring } = person.traits;
        ResidentFacts {
            person: member,
            key: person.key.and(Key(state.seed().0)),
            born: person.born,
            is_adult: person.is_adult(state.now()),
            traits: [sociability, ambition, temper, daring],
            partner: state.people().partner(member),
            seeks: seeking.get(&member).copied(),
            is_housebound: state.is_housebound(member),
            vehicle: state.vehicle_of(member),
            arriving: if newcomers.contains(&member) { way_in(state, member) } else { None },
            facts: &facts[place * each..][..each],
            duty,
        }
    }));
    let levels = state.interior_of(members[0]).into_iter().flat_map(|it| state.levels_of(it));
    let house = HouseholdFacts {
        key: household.key,
        building: household.home,
        furniture: content.daily.furniture_effects(levels),
        adults: &state.adults_and_heads(members).0,
        members: &described,
        id,
    };
    (HouseholdProfile::of(&content.daily, house, state.now()), newcomers)
}

/// A newcomer is already fond of their household, partner and friends, and cold to their rivals.
fn bring_feelings(town: &mut Town<Profiles>, newcomer: PersonId) {
    let daily = &town.content.daily;
    let household = town.households().members_with(newcomer).iter().copied();
    let dear = household.filter(|it| *it != newcomer).chain(town.people().partner(newcomer));
    let ties = town.ties().of(newcomer).iter().map(|tie| (tie.other, tie.bond));
    for (other, bond) in Vec::from_iter(dear.map(|it| (it, Bond::Friend)).chain(ties)) {
        let warmth = match bond {
            Bond::Friend => daily.town_life().newcomers_affection.0,
            Bond::Rival => daily.town_life().newcomers_grudge.0,
        };
        town.edit().daily_life.set_warmth(daily, [newcomer, other], warmth);
    }
}

/// Gives a new household a budget for what is left of the month.
fn begin_budget(town: &mut Town<Profiles>, id: HouseholdId, basket: &Basket) {
    let content = town.content;
    let household = &town.households()[id];
    let key = household.key;
    let (adults, heads) = town.adults_and_heads(&household.members);
    let income = town.household_income(&household.members);
    let budget =
        town.bills(id, &adults, heads).forecast(town.ledger(), &content.economy, basket, income);
    let left = town.now().next(Span::MONTH) - town.now();
    if let Some(household) = town.edit().daily_life.household_mut(id) {
        household.begin_budget(&content.daily, key, |good| {
            basket.allowance(&budget, good).share(left.0, Span::MONTH.0)
        });
    }
}

/// Each person whom a pending meeting waits for, with the other.
fn who_seeks_whom(state: &State) -> BTreeMap<PersonId, PersonId> {
    let pairs = state.pending_meetings().iter().map(|it| [it.people[0], it.people[1]]);
    pairs.flat_map(|[a, b]| [(a, b), (b, a)]).collect()
}

/// The journey home of one of the day's newcomers. Those whom the player brings, and babies,
/// are there at once.
fn way_in(state: &State, person: PersonId) -> Option<Journey> {
    let home = state.households().home_of(person)?;
    let is_newcomer = state.is_time_for_newcomers() && state.people()[person].born < state.now();
    is_newcomer.then(|| state.router().way_out_of_town(Some(home), None))
}
