//! The budget and the law: funding, taxes, ordinances, bonds and the council.

mod newcomers;
mod services;

use std::sync::LazyLock;

use kinstead_sim::Levy::{Business, Property};
use kinstead_sim::{
    Account, Cents, Department, Fact, Fork, MeasureRefusal, PersonFacts, PersonId, Purpose,
    Refusal, Span, World, site_to_tile,
};
use kinstead_stories::{Forecast, player_actions, trace_causes};
use kinstead_tests::laws;
use kinstead_tests::play::{
    DATA, cites, data_with, end_month, entries, found, obey, reloaded, run, town, without_incidents,
};

/// A town of 1,000 in which nothing breaks, once its first month's books are closed.
fn settled() -> World {
    static TOWN: LazyLock<World> = LazyLock::new(|| {
        let mut world = without_incidents(town(2, 1000));
        end_month(&mut world);
        world
    });
    TOWN.clone()
}

/// That town some months after these lines.
fn after(lines: &str, months: i64) -> World {
    let mut world = settled();
    run(&mut world, lines);
    world.advance(Span::MONTH * months);
    laws::check(&world, world.play_began()).unwrap();
    world
}

fn holders(world: &World, state: &str) -> Vec<PersonId> {
    let state = Fact::State(world.content().events.state_names.find(state).unwrap());
    world.households().residents().filter(|it| world.fact(*it, state) > 0.0).collect()
}

fn treasury(world: &World) -> Cents {
    world.ledger().balance(Account::Treasury)
}

fn refusal(world: &mut World, line: &str) -> MeasureRefusal {
    match obey(world, line) {
        Err(Refusal::Measure(refusal)) => refusal,
        other => panic!("`{line}` gave {other:?}"),
    }
}

#[test]
fn a_cut_in_funding_costs_named_people_their_jobs_and_a_rise_hires_more() {
    let staff = |world: &World| {
        world
            .providers_of(Department::Schools)
            .map(|it| world.workforce().staff(it).count())
            .sum::<usize>()
    };
    let (cut, raised) = (after("fund schools 50", 1), after("fund schools 200", 6));
    assert!(staff(&cut) < staff(&settled()) && staff(&settled()) < staff(&raised));
    let act = entries(&cut, "funding_set").next().unwrap().0;
    let let_go = entries(&cut, "laid_off")
        .filter(|(seq, _)| trace_causes(&cut, *seq).iter().any(|it| it.seq == act));
    assert!(let_go.count() >= staff(&settled()) / 3);
    assert!(cut.standard(Department::Schools, None) < raised.standard(Department::Schools, None));
}

#[test]
fn each_tax_brings_in_about_what_was_forecast() {
    let world = after("tax property 1.5\ntax business 30", 1);
    let takings = world.government().takings;
    for (taken, forecast) in [
        (takings.property, settled().yield_of(Property, 15)),
        (takings.business, world.yield_of(Business, 30)),
    ] {
        let share = taken.as_dollars() / forecast.as_dollars();
        assert!((0.6..1.6).contains(&share), "{taken} was taken, and {forecast} forecast");
    }
}

#[test]
fn an_ordinance_reaches_those_whom_it_named_beforehand_until_it_is_repealed() {
    let mut world = settled();
    let ordinance = DATA.content().ordinance_named("school_meals").unwrap();
    let mut named = Forecast::of_ordinance(&world, ordinance, None).touched[0].people.clone();
    let cost = world.monthly_cost(ordinance, None);
    run(&mut world, "enact school_meals");
    let mut fed = holders(&world, "has_school_meals");
    named.sort();
    fed.sort();
    assert!(fed.len() > 20);
    assert_eq!(fed, named);
    assert_eq!(refusal(&mut world, "enact school_meals"), MeasureRefusal::InForce);

    let mut world = reloaded(&DATA, world);
    end_month(&mut world);
    let paid = world.ledger().treasury_flows().paid(Purpose::Ordinances);
    assert!((paid.as_dollars() / cost.as_dollars() - 1.0).abs() < 0.2, "{paid} against {cost}");
    run(&mut world, "repeal school_meals");
    assert_eq!(holders(&world, "has_school_meals"), []);
    assert_eq!(refusal(&mut world, "repeal school_meals"), MeasureRefusal::NotInForce);
}

#[test]
fn an_ordinance_for_one_district_leaves_the_others_alone() {
    let mut world = settled();
    let (district, place) =
        world.civic().districts().iter().max_by_key(|(_, it)| it.residents).unwrap();
    let at = site_to_tile(place.seat);
    run(&mut world, &format!("enact vaccination {} {}", at.x, at.y));
    let (mut reached, mut there) =
        (holders(&world, "vaccinated"), world.residents_in(Some(district)));
    reached.sort();
    there.sort();
    assert_eq!(reached, there);
    assert!((1..world.households().resident_count()).contains(&reached.len()));
}

#[test]
fn an_ordinance_that_cannot_be_paid_for_lapses() {
    let lavish = "- { id: largesse, label: largesse, text: Money., winners: [{ who: Everyone, gets: 90000 }] }";
    let mut world = found(&data_with(&[("ordinances/largesse.yaml", lavish)]).unwrap(), 2, 200);
    run(&mut world, "enact largesse");
    end_month(&mut world);
    assert!(cites(&world, entries(&world, "ordinance_lapsed").next().unwrap().1, "enacted"));
    assert!(world.in_force().next().is_none() && treasury(&world) > Cents::ZERO);
}

#[test]
fn works_beyond_the_treasury_are_paid_for_with_bonds_and_serve_once_they_are_built() {
    let mut world = settled();
    assert!(matches!(obey(&mut world, "enact new_schoolrooms"), Err(Refusal::TooDear { .. })));
    let room = world.room_for_bonds();
    assert_eq!(refusal(&mut world, "bonds 900000000"), MeasureRefusal::TooMuch(room));
    run(&mut world, "bonds 1,000,000\nenact new_schoolrooms");
    assert!(world.room_for_bonds() < room - Cents::dollars(900_000));
    assert_eq!(refusal(&mut world, "repeal new_schoolrooms"), MeasureRefusal::Built);

    world.advance(Span::MONTH * 11);
    assert_eq!(holders(&world, "in_new_schoolrooms"), []);
    world.advance(Span::MONTH * 2);
    assert!(cites(&world, entries(&world, "works_finished").next().unwrap().1, "works_begun"));
    assert!(holders(&world, "in_new_schoolrooms").len() > 50);
    let owed = world.civic().loans().iter().map(|it| it.owed).sum::<Cents>();
    assert!(Cents::dollars(900_000) < owed && owed < Cents::dollars(1_000_000), "{owed}");
    laws::check(&world, world.play_began()).unwrap();
}

#[test]
fn the_council_cuts_a_tax_that_is_not_needed_but_never_one_that_the_player_set() {
    let data = data_with(&[("economy.yaml", "opening_treasury: 9000000")]).unwrap();
    let [left_alone, set] = ["tax property 2", "tax property 2\ntax 5"].map(|lines| {
        let mut world = found(&data, 2, 300);
        run(&mut world, lines);
        world.advance(Span::MONTH * 13);
        (world.ledger().tax, entries(&world, "council_set_tax").count())
    });
    assert!(left_alone.0 < 5 && left_alone.1 > 0, "{left_alone:?}");
    assert_eq!(set, (5, 0));
}

#[test]
fn a_measure_can_be_left_untaken() {
    let world = after("enact rent_control", 2);
    let act = world.journal().len() - 1;
    let mut without = world.branch(&Fork::Without(act..act + 1)).unwrap();
    while without.advance(Span::MONTH) {}
    let without = without.world;
    assert!(without.in_force().next().is_none());
    let rents = |world: &World| {
        world
            .households()
            .residents()
            .filter_map(|it| world.dwelling_of(it))
            .map(|it| world.rent_of(it))
            .sum::<Cents>()
    };
    assert!(rents(&world) < rents(&without).share(9, 10));
}

#[test]
fn measures_that_are_taken_at_once_are_told_and_undone_apart() {
    let world = after("enact rent_control\nenact patrols", 0);
    assert_eq!(player_actions(&world).len(), player_actions(&settled()).len() + 2);
}
