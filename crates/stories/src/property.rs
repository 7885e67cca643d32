//! What is said of a home's owner, its price and what moves that.

use kinstead_sim::{BuildingId, BuildingUse, DwellingId, HomeForm, Influence, Owner, World};

use crate::{Prose, capitalised};

/// An influence that moves a rent by less than this is not worth listing.
const SLIGHTEST: f32 = 0.015;

/// "Owned by Ana Lima since 2031", and whether it is for sale.
pub fn describe_ownership(world: &World, dwelling: DwellingId) -> Prose {
    let owned = match (world.deeds().owner(dwelling), world.deeds().get(dwelling)) {
        (_, Some(deed)) => Prose::new("Owned by ")
            .person(world, deed.owner)
            .text(format!(" since {}", deed.since.date().year)),
        (Owner::Town, _) => Prose::new("Owned by the town"),
        _ => Prose::new("Owned by a landlord out of town"),
    };
    owned.text(
        world.asking_price(dwelling).map_or(".".into(), |it| format!(", and for sale at {it}.")),
    )
}

/// "A house of 110 m²".
pub fn describe_dwelling(world: &World, dwelling: DwellingId) -> String {
    let kind = match world.map()[dwelling.building].used_as {
        _ if world.is_a_house(dwelling.building) => "a house",
        BuildingUse::Home(HomeForm::House | HomeForm::Terrace) => "a terraced house",
        _ => "a flat",
    };
    format!("{} of {} m²", capitalised(kind), world.floor_area(dwelling))
}

/// What raises or lowers a home's rent, with the share by which it does and what would change it. The
/// strongest comes first.
pub fn influences_on(world: &World, home: BuildingId) -> Vec<(&'static str, f32, &'static str)> {
    let market = world.home_market();
    let of_the_town = market
        .steps()
        .last()
        .into_iter()
        .flat_map(|it| Influence::OF_THE_TOWN.into_iter().zip(it.factors));
    let its_own = market
        .valuation(home)
        .into_iter()
        .flat_map(|it| Influence::OF_A_BUILDING.into_iter().zip(it.factors));
    let worded = of_the_town.chain(its_own).filter(|(_, it)| (it - 1.0).abs() >= SLIGHTEST).map(
        |(influence, factor)| {
            let (name, meaning) = match influence {
                Influence::Incomes => (
                    "Incomes in town",
                    "People offer more for homes when more of them have good jobs",
                ),
                Influence::EmptyHomes => (
                    "Empty homes in town",
                    "The more are empty or newly built, the less any can ask. Building homes brings rents down",
                ),
                Influence::Greenery => (
                    "Parks and views",
                    "Parks and landmarks within two tiles, and water or woods beside it",
                ),
                Influence::Smoke => {
                    ("Smoke", "From workshops and plants within two tiles. A park clears it")
                }
                Influence::School => ("The way to school", "How far the nearest school is by road"),
                Influence::Jobs => (
                    "The way to work",
                    "How far the largest employers are by road, against other homes",
                ),
                Influence::Crime => (
                    "Crime",
                    "The town's crime, and neighbours who have been burgled. Police bring it down",
                ),
                Influence::Neighbours => {
                    ("The neighbours", "How well off those who live around are, against the town")
                }
            };
            (name, factor - 1.0, meaning)
        },
    );
    let mut influences = Vec::from_iter(worded);
    influences.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    influences
}

/// What follows "rents rose, as" or "rents fell, as".
pub(crate) fn influence_clause(influence: Influence, is_a_rise: bool) -> &'static str {
    let [rise, fall] = match influence {
        Influence::Incomes => ["households had more to offer", "households had less to offer"],
        Influence::EmptyHomes => ["fewer homes were to be had", "more homes were to be had"],
        Influence::Greenery => ["there was more green nearby", "there was less green nearby"],
        Influence::Smoke => ["the air had cleared", "the air had grown smoky"],
        Influence::School => ["a school was nearer", "the nearest school was further off"],
        Influence::Jobs => ["the town's jobs were nearer", "the town's jobs were further off"],
        Influence::Crime => ["the street felt safer", "the street felt less safe"],
        Influence::Neighbours => {
            ["the neighbours had grown better off", "the neighbours had grown poorer"]
        }
    };
    if is_a_rise { rise } else { fall }
}
