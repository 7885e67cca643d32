//! Puts towns in a predicament, and checks what they make of it over the years. Like a test, a trial
//! fails by panicking.

use std::collections::BTreeSet;
use std::panic;

use kinstead_sim::civic::{Service, ThreatCategory};
use kinstead_sim::classic::Board;
use kinstead_sim::{Cents, Command, Decree, Key, Origin, Past, Seq, Span, World};
use kinstead_stories::trace_causes;
use kinstead_tests::laws;
use kinstead_tests::play::{
    DATA, advance_until, build_beside_homes, data_with, decree, entries, found, govern_for_a_month,
    grown_board, kind_of, stage_scenario, town, without_incidents,
};
use rayon::prelude::*;

pub(super) const TRIALS: [(&str, fn()); 9] = [
    ("glut", too_many_shops_bring_closures_layoffs_arrears_and_eviction_and_then_the_town_recovers),
    ("shortage", what_the_town_stops_making_draws_a_new_business),
    (
        "homeless",
        the_homeless_take_empty_dwellings_first_and_then_spare_rooms_with_kin_or_strangers,
    ),
    ("growth", a_mayor_grows_bare_land_to_a_thousand_residents_without_going_broke),
    ("boards", a_board_that_is_brought_to_life_stays_a_town),
    ("crime", a_lawless_town_has_more_crimes),
    ("signs", signs_win_their_tenants_custom),
    ("prices", home_prices_neither_run_away_nor_collapse_in_two_centuries),
    ("elsewhere", the_people_elsewhere_never_die_out),
];

/// Runs the trial of this name, or else all of them. Returns the names of those that failed.
pub(super) fn run(only: Option<&str>) -> Vec<&'static str> {
    let chosen = TRIALS.par_iter().filter(|(name, _)| only.is_none_or(|only| only == *name));
    chosen.filter(|(_, trial)| panic::catch_unwind(trial).is_err()).map(|(name, _)| *name).collect()
}

fn too_many_shops_bring_closures_layoffs_arrears_and_eviction_and_then_the_town_recovers() {
    // Only a handful of those laid off fall behind, so not every glut goes as far as an eviction.
    assert!((5..9).any(glut_evicts_someone), "nobody was evicted by a glut");
}

/// It checks the rest of the cascade, and the recovery, either way.
fn glut_evicts_someone(seed: u64) -> bool {
    let mut world = without_incidents(town(seed, 1000));
    world.advance(Span::YEAR);
    let mut control = world.clone();
    let glut = ["bakery", "cafe", "butcher", "grocer", "restaurant", "salon", "pub", "outfitter"];
    for trade in glut.into_iter().cycle().take(glut.len() * 5) {
        build_beside_homes(&mut world, trade);
    }
    let first = world.log().next_seq();
    let months = world.monthly_counts().len();
    for branch in [&mut world, &mut control] {
        branch.advance(Span::YEAR * 8);
    }
    assert_eq!(laws::check(&world, first), Ok(()));

    let in_three_years = |world: &World| {
        world.monthly_counts()[months..months + 36]
            .iter()
            .map(|it| it.changes.closures)
            .sum::<u32>()
    };
    assert!(in_three_years(&world) > in_three_years(&control) + 20);
    let cuts = ["business_closed", "business_shrank"];
    let cascade: [&[&str]; 5] =
        [&["fell_behind"], &["laid_off"], &cuts, &["short_of_customers"], &["business_opened"]];
    let evictions: Vec<Seq> = entries(&world, "evicted")
        .map(|(seq, _)| seq)
        .filter(|seq| leads_to_player(&world, *seq, &cascade))
        .collect();
    assert!(entries(&world, "fell_behind").any(|(seq, _)| leads_to_player(
        &world,
        seq,
        &cascade[1..]
    )));
    assert!(evictions.iter().take(1).all(|it| {
        trace_causes(&world, *it)
            .iter()
            .any(|reason| reason.prose.to_string().contains(" in town."))
    }));

    // The glut evicts only a few, who may as well leave town as find a roof in it.
    let is_homeless = |it: &_| world.households().of(*it).is_some_and(|it| it.home.is_none());
    assert!(!evictions.iter().flat_map(|seq| &world.log()[*seq].people).any(is_homeless));
    let mut roofs = entries(&world, "rehoused").flat_map(|(_, entry)| &entry.people);
    assert!(roofs.any(|it| entries(&world, "evicted").any(|(_, entry)| entry.people.contains(it))));
    let vacated = entries(&world, "business_opened").flat_map(|(_, it)| it.context.clone());
    assert!(vacated.into_iter().any(|seq| leads_to_player(&world, seq, &cascade[3..])));
    let of_the_glut = |world: &World| {
        let names = &world.content().businesses.blueprint_names;
        world.businesses().open().filter(|(_, it)| glut.contains(&names.name(it.blueprint))).count()
    };
    assert!(of_the_glut(&world) < of_the_glut(&control) + 15);
    let end = world.count_now();
    assert!(end.unemployment() < 0.1 && end.homeless < 10, "{end:?}");
    !evictions.is_empty()
}

/// Whether an entry leads back, cause by cause, through one of each of these sets of kinds to
/// the player. An owner's decision may stand between two of them.
fn leads_to_player(world: &World, seq: Seq, kinds: &[&[&str]]) -> bool {
    let mut causes = world.log()[seq].causes.iter().copied();
    match kinds.split_first() {
        Some((kind, rest)) => causes.any(|cause| match kind_of(world, cause) {
            "cut_back" | "wound_up" => leads_to_player(world, cause, kinds),
            found => kind.contains(&found) && leads_to_player(world, cause, rest),
        }),
        None => causes.any(|cause| world.log()[cause].origin == Origin::Player),
    }
}

fn what_the_town_stops_making_draws_a_new_business() {
    let mut world = town(2, 1000);
    world.advance(Span::MONTH * 3);
    let bakery =
        world.content().businesses.blueprint_names.find("bakery").expect("there is such a trade");
    let bakeries = |world: &World| {
        let open = world.businesses().open().filter(|(_, it)| it.blueprint == bakery);
        Vec::from_iter(open.map(|(_, it)| world.map()[it.building].tile))
    };
    assert!(!bakeries(&world).is_empty());
    for at in bakeries(&world) {
        world.execute(&Command::Bulldoze { at }).expect("a bakery can be bulldozed");
    }
    advance_until(&mut world, Span::MONTH, Span::YEAR * 10, |it| !bakeries(it).is_empty());
}

fn the_homeless_take_empty_dwellings_first_and_then_spare_rooms_with_kin_or_strangers() {
    let hosts_are_kin: BTreeSet<_> =
        (1..=5).into_par_iter().flat_map(hosts_of_the_rehoused).collect();
    assert_eq!(hosts_are_kin, [None, Some(false), Some(true)].into());
}

/// Bulldozes every other home, and returns for those who were rehoused whether their hosts were
/// kin, if they had any.
fn hosts_of_the_rehoused(seed: u64) -> BTreeSet<Option<bool>> {
    let mut world = town(seed, 600);
    let homes: Vec<_> = world
        .map()
        .buildings()
        .iter()
        .filter(|(_, it)| it.dwellings() > 0)
        .map(|(_, it)| it.tile)
        .collect();
    for at in homes.iter().step_by(2) {
        world.execute(&Command::Bulldoze { at: *at }).expect("the tile can be bulldozed");
    }
    let turned_out = world.count_now().homeless;
    assert!(turned_out > 20 && world.count_now().empty_dwellings() == 0);

    let mut hosts_are_kin = BTreeSet::new();
    for _ in 0..36 * 30 {
        let first = world.log().next_seq();
        world.advance(world.now().next(Span::DAY) - world.now());
        // Only the evicted can be refused a dwelling that is to let.
        let homeless = world.households().iter().filter(|(_, it)| it.home.is_none());
        let causes = Vec::from_iter(homeless.map(|(_, it)| kind_of(&world, it.cause)));
        assert!(
            !world.now().opens(Span::MONTH)
                || world.homes_to_let(Key::of("any")).next().is_none()
                || causes.iter().all(|it| *it == "evicted"),
            "seed {seed}: a dwelling is empty beside those homeless for {causes:?}, after {:?}",
            Vec::from_iter(world.log().since(first).map(|(seq, _)| kind_of(&world, seq)))
        );
        for (_, entry) in
            world.log().since(first).filter(|(seq, _)| kind_of(&world, *seq) == "rehoused")
        {
            let housemates = world.households().members_with(entry.people[0]);
            let hosts = || housemates.iter().filter(|it| !entry.people.contains(it));
            hosts_are_kin.insert(hosts().next().map(|_| {
                hosts().any(|host| world.people().kinship(entry.people[0], *host).is_some())
            }));
        }
    }
    let homeless = world.count_now().homeless;
    assert!(homeless * 2 < turned_out, "seed {seed}: {homeless} of {turned_out} have no home");
    hosts_are_kin
}

fn a_mayor_grows_bare_land_to_a_thousand_residents_without_going_broke() {
    for seed in [1, 2, 3] {
        let mut world = town(seed, 0);
        let mut unemployment = Vec::new();
        while world.count_now().residents < 1000 {
            govern_for_a_month(&mut world, |_| {});
            assert!(
                world.count_now().treasury > Cents::ZERO && world.monthly_counts().len() < 120,
                "seed {seed}: {:?}",
                world.count_now()
            );
            // New homes are filled at once, but new premises wait for people to decide to open and to apply.
            let mut soon = world.clone();
            soon.advance(Span::DAY * 3);
            unemployment.push(soon.count_now().unemployment());
        }
        // Homes and jobs come by the lot, so one month's figure says only which came last.
        let lately = unemployment.iter().rev().take(6).sum::<f32>() / 6.0;
        let tally = world.count_now();
        assert!(
            lately < 0.15 && tally.homeless * 50 < tally.residents,
            "seed {seed}: {lately}, {tally:?}"
        );
        for service in [Service::Water, Service::Police, Service::Fire] {
            let providers = world.civic().providers(&world.content().civic, service);
            assert!(providers.count() > 0, "seed {seed}: the news never asked for {service:?}");
        }
        assert_eq!(
            (entries(&world, "became_town").count(), laws::check(&world, Seq(0))),
            (1, Ok(()))
        );
    }
}

fn a_board_that_is_brought_to_life_stays_a_town() {
    for (seed, rows) in [(Board::USUAL_SEED, 3), (7, 6), (11, 15)] {
        let board = grown_board(seed, rows);
        let mut world = World::from_board(&DATA, &board, &Past::Shipped).world;
        world.advance(Span::YEAR);
        let tally = world.count_now();
        assert!(tally.residents * 10 > board.population() * 9, "seed {seed}: {tally:?}");
        assert!(tally.unemployment() < 0.15, "seed {seed}: {tally:?}");
        assert!(tally.homeless * 50 < tally.residents, "seed {seed}: {tally:?}");
    }
}

fn the_people_elsewhere_never_die_out() {
    let mut world = town(9, 10);
    for _ in 0..30 {
        world.advance(Span::YEAR * 10);
        assert!((120..400).contains(&world.living_elsewhere()), "{}", world.living_elsewhere());
    }
}

fn home_prices_neither_run_away_nor_collapse_in_two_centuries() {
    for seed in [1, 2] {
        let mut world = town(seed, 400);
        let (prices, multiples): (Vec<_>, Vec<_>) = (0..200)
            .map(|_| {
                world.advance(Span::YEAR);
                let price = world.count_homes().median_price.as_dollars();
                (price, price / (12.0 * world.count_now().incomes.low_middle_high[1].as_dollars()))
            })
            .unzip();
        let [least, most] = [f64::min, f64::max]
            .map(|pick| multiples.iter().copied().reduce(pick).unwrap_or(f64::NAN));
        let drift = prices[150..].iter().sum::<f64>() / prices[50..100].iter().sum::<f64>();
        println!(
            "Seed {seed}'s median home cost {least:.1} to {most:.1} years' income, and drifted by {drift:.2} in a century"
        );
        assert!(
            least > 2.0 && most < 8.0 && (0.75..1.33).contains(&drift),
            "seed {seed}: {prices:?}"
        );
        assert_eq!(laws::check(&world, world.log().next_seq()), Ok(()));
    }
}

fn a_lawless_town_has_more_crimes() {
    let [safe, lawless] = ["crime: 0", "crime: 100"].map(|gauges| {
        let crimes = |seed| {
            let mut world = stage_scenario(seed, 900, ["", gauges, "rate 1000", "[]"]);
            assert!(decree(&mut world, Decree::Resign));
            // It takes months for anyone to turn to crime.
            world.advance(Span::YEAR);
            let threats = world
                .civic()
                .found_incidents()
                .map(|(_, it)| &world.content().civic.threats[it.threat]);
            threats.filter(|it| it.category == ThreatCategory::Crime).count()
        };
        (1..=6).map(crimes).sum::<usize>()
    });
    assert!(lawless > safe * 2, "{lawless} against {safe}");
}

fn signs_win_their_tenants_custom() {
    let text =
        |lift| include_str!("../../../data/taxi.yaml").replace("[1000, 1.06], [8000, 1.2]", lift);
    let [plain, lifted] = ["[1000, 1]", "[1000, 1.06], [8000, 1.2]"].map(|lift| {
        let mut world = found(
            &data_with(&[("taxi.yaml", &text(lift))]).expect("the lift is a valid curve"),
            3,
            2000,
        );
        world.advance(Span::MONTH * 5);
        world
    });
    let best = Vec::from_iter(
        lifted
            .businesses()
            .open()
            .map(|(id, _)| id)
            .filter(|it| lifted.signs().sales_multiplier(*it) > 1.08),
    );
    let visits = |world: &World| -> u32 {
        best.iter()
            .flat_map(|it| world.businesses()[*it].books.iter().skip(1))
            .map(|it| it.visits)
            .sum()
    };
    assert!(
        best.len() > 5 && visits(&lifted) > visits(&plain),
        "{} {}",
        visits(&lifted),
        visits(&plain)
    );
}
