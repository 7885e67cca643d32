//! What the mayor does moves rents and prices, and those move people. Each town is run beside a copy of it in
//! which nothing was done.

use kinstead_sim::{BuildingId, Cents, Command, Data, HomeForm, Origin, Seq, Span, World};
use kinstead_tests::laws;
use kinstead_tests::play::{
    build_beside_homes, build_near, build_near_middle, data_with, entries, found, kind_of,
    reloaded, town, without_incidents,
};
use rayon::prelude::*;

/// A settled town, what became of it after an act, and what would have become of it without.
struct Experiment {
    with: World,
    without: World,
    /// The homes that stood before the act, of those that it was meant to touch.
    homes: Vec<BuildingId>,
}

impl Experiment {
    fn run_three(
        settle: fn(u64) -> World,
        years: i64,
        act: fn(&mut World) -> Vec<BuildingId>,
    ) -> Vec<Self> {
        let run = |seed| {
            let mut with = settle(seed);
            let (mut without, first) = (with.clone(), with.log().next_seq());
            let homes = act(&mut with);
            with.advance(Span::YEAR * years);
            without.advance(Span::YEAR * years);
            assert_eq!(laws::check(&with, first), Ok(()));
            Self { with, without, homes }
        };
        (1..=3).into_par_iter().map(run).collect()
    }

    /// A sum over the homes, against what it would have been.
    fn ratio(&self, of: fn(&World, BuildingId) -> Cents) -> f64 {
        let total = |world| self.homes.iter().map(|it| of(world, *it).0).sum::<i64>() as f64;
        total(&self.with) / total(&self.without)
    }

    /// Whether some entry of the first kind leads back, cause by cause, through the others to the player.
    fn has_chain(&self, kinds: &[&str]) -> bool {
        fn leads_back(world: &World, seq: Seq, kinds: &[&str]) -> bool {
            let entry = &world.log()[seq];
            let rest = kinds.strip_prefix(&[kind_of(world, seq)]).unwrap_or(kinds);
            rest.is_empty() && entry.origin == Origin::Player
                || entry.causes.iter().any(|it| leads_back(world, *it, rest))
        }
        entries(&self.with, kinds[0]).any(|(seq, _)| leads_back(&self.with, seq, kinds))
    }
}

fn ordinary_town(seed: u64) -> World {
    let mut world = without_incidents(town(seed, 700));
    world.advance(Span::YEAR * 3);
    world
}

/// The content with one more trade, which makes so many dollars for each of wages.
fn with_a_works(output: f32) -> Data {
    let job = "- { id: fitter_of_parts, shifts: [{ from: 9, to: 17 }], \
        ranks: [{ id: fitter_of_parts, wage: 5200, needs: [fitness 20] }] }";
    let works = format!(
        "- {{ id: works, sector: industry, premises: workshop, colour: [90, 90, 90], sells: machines, \
        output_per_wage: {output}, largest: 1, positions: [{{ job: fitter_of_parts, count: {{ linear: [[1, 45]] }} }}], names: [The Works] }}"
    );
    data_with(&[("businesses/works.yaml", &works), ("jobs/works.yaml", job)]).unwrap()
}

/// A village in which one works has given a third of the jobs for some years.
fn company_town(seed: u64) -> World {
    let mut world = without_incidents(found(&with_a_works(1.8), seed, 200));
    build_beside_homes(&mut world, "works");
    for _ in 0..3 {
        build_near_middle(&mut world, |at| Command::BuildHome { at, form: HomeForm::Flats });
    }
    world.advance(Span::YEAR * 5);
    world
}

fn homes(world: &World) -> Vec<BuildingId> {
    world.map().buildings().ids().filter(|it| world.map()[*it].dwellings() > 0).collect()
}

fn rent(world: &World, home: BuildingId) -> Cents {
    world.rent(home)
}

fn price(world: &World, home: BuildingId) -> Cents {
    world.dwellings_in(home).next().map_or(Cents::ZERO, |it| world.price_of(it))
}

#[test]
fn closing_the_main_employer_lowers_prices_and_leads_to_a_foreclosure() {
    let towns = Experiment::run_three(company_town, 3, |world| {
        // The trade no longer pays, or someone would soon take it up again.
        *world = reloaded(&with_a_works(1.0), world.clone());
        // The town may have been founded with a branch of its own.
        let trade = world.content().businesses.blueprint_names.find("works").unwrap();
        let works = world.businesses().open().filter(|(_, it)| it.blueprint == trade);
        for at in Vec::from_iter(works.map(|(_, it)| world.map()[it.building].tile)) {
            world.execute(&Command::Bulldoze { at }).unwrap();
        }
        homes(world)
    });
    let ratios = Vec::from_iter(towns.iter().map(|it| it.ratio(price)));
    assert!(ratios.iter().all(|it| *it < 0.85), "{ratios:?}");
    assert!(towns.iter().all(|it| it.has_chain(&["rents_fell", "business_closed"])));
    // Most who fall behind can still sell up.
    let foreclosure = ["foreclosed", "missed_the_mortgage", "laid_off", "business_closed"];
    assert!(towns.iter().any(|it| it.has_chain(&foreclosure)));
}

#[test]
fn a_park_and_a_school_raise_the_rents_near_them_and_somebody_is_priced_out() {
    let towns = Experiment::run_three(ordinary_town, 2, |world| {
        let cheapest = homes(world)
            .into_iter()
            .min_by(|a, b| world.appeal_of(*a).total_cmp(&world.appeal_of(*b)));
        let middle = world.map()[cheapest.unwrap()].tile;
        build_near(world, middle, |at| Command::BuildWorkplace {
            at,
            trade: Some("school".into()),
        });
        for _ in 0..6 {
            build_near(world, middle, |at| Command::BuildPark { at });
        }
        homes(world).into_iter().filter(|it| world.map()[*it].tile.steps_to(middle) <= 3).collect()
    });
    let ratios = Vec::from_iter(towns.iter().map(|it| it.ratio(rent)));
    assert!(ratios.iter().all(|it| *it > 1.04), "{ratios:?}");
    assert!(towns.iter().any(|it| it.has_chain(&[
        "was_priced_out",
        "rent_was_raised",
        "street_rose"
    ])));
}

#[test]
fn more_homes_lower_rents() {
    let towns = Experiment::run_three(ordinary_town, 1, |world| {
        let before = homes(world);
        let middle = world.map()[before[0]].tile;
        for _ in 0..20 {
            build_near(world, middle, |at| Command::BuildHome { at, form: HomeForm::Flats });
        }
        before
    });
    let ratios = Vec::from_iter(towns.iter().map(|it| it.ratio(rent)));
    assert!(ratios.iter().all(|it| *it < 0.97), "{ratios:?}");
    assert!(towns.iter().any(|it| it.has_chain(&["rents_fell", "built"])));
}
