//! What renting, buying or selling a dwelling would mean.

use kinstead_sim::{
    Alternative, BuildingId, Cents, Entry, HomeEffect, HomeOffer, LoanRefusal, PersonId, World,
};

use crate::{counted, describe_dwelling};

pub(super) fn to_rent(
    world: &World,
    person: PersonId,
    home: BuildingId,
    is_compared: bool,
) -> Option<String> {
    let dwelling = describe_dwelling(world, world.dwellings().first_empty(home));
    let against = if is_compared { against_now(world, person)? } else { String::new() };
    Some(format!(
        "{dwelling}, for {} a month{against}.{}",
        world.rent(home),
        way_to_work(world, person, home)
    ))
}

pub(super) fn to_own(world: &World, what: &Alternative, effect: HomeEffect) -> Option<String> {
    let person = what.people[0];
    let entry = Entry { place: what.place, ..Entry::new(world.now(), what.kind?, &what.people) };
    let HomeOffer { dwelling, monthly, purchase } = world.home_offer(&entry)?;
    let (kind, price) = (describe_dwelling(world, dwelling), world.price_of(dwelling));
    let profit = world.rent_of(dwelling) - world.upkeep_of(dwelling);
    Some(match (effect, purchase) {
        (HomeEffect::BuyToLet, Some(it)) => format!(
            "{kind}, for {} outright. Let, it brings in {profit} a month after upkeep.",
            it.price
        ),
        (_, Some(it)) => {
            let paid = match it.loan() {
                Cents::ZERO => " outright".into(),
                loan => format!(
                    ": {} down, and a mortgage of {loan} over {} years",
                    it.deposit, it.years
                ),
            };
            let bank = match it.refusal {
                Some(LoanRefusal::TooLittleIncome) => {
                    " The bank would refuse: too little comes in."
                }
                Some(LoanRefusal::BadCredit) => {
                    " The bank would refuse: it thinks them a bad risk."
                }
                None => "",
            };
            let against = against_now(world, person).unwrap_or_default();
            format!(
                "{kind}, for {}{paid}. With upkeep, {monthly} a month{against}.{bank}{}",
                it.price,
                way_to_work(world, person, dwelling.building)
            )
        }
        (HomeEffect::SellHome, _) => {
            let price = world.quick_price_of(dwelling);
            format!(
                "It would fetch {price} at once, which leaves {} after the fees and the bank.",
                world.proceeds_of(dwelling, price)
            )
        }
        (HomeEffect::ListSpareHome, _) => format!(
            "They would ask {price}, and less each month until it sells. Let, it brings in {profit} a month."
        ),
        (HomeEffect::MoveIntoSpareHome, _) => format!(
            "{kind}, for {monthly} a month{}.",
            against_now(world, person).unwrap_or_default()
        ),
        (HomeEffect::AddStorey, _) => {
            let price = world
                .content()
                .daily
                .interiors
                .price_of_a_storey(world.floor_plan(world.interior_of(person)?)?);
            format!(
                "It costs {price}, of the household's {}, and doubles the floor.",
                world.household_savings(person)
            )
        }
        _ => return None,
    })
}

fn against_now(world: &World, person: PersonId) -> Option<String> {
    let cost = world.housing_cost(world.households().id_of(person)?);
    Some(if cost > Cents::ZERO { format!(", against {cost} now") } else { String::new() })
}

fn way_to_work(world: &World, person: PersonId, home: BuildingId) -> String {
    let tiles = world.workplace(person).and_then(|it| world.map().road_distance(it, home));
    tiles
        .map(|it| format!(" It is {} from work.", counted(it as usize, "tile", "tiles")))
        .unwrap_or_default()
}
