//! Sharing a house, minding a baby, keeping a shop open and taking orders.

use super::stage::Stage;
use crate::Sex::{Female, Male};
use crate::{ActionFailure, Command, Location, Motive, Span, Weather};

#[test]
fn a_meeting_occupies_both_and_is_over_for_both_when_one_is_called_away() {
    let mut stage = Stage::new();
    let [wife, husband] = stage.family([(Female, 70), (Male, 70)]);
    stage.wait_at_home(10, &[wife, husband]);
    stage.order(wife, "bicker", Some(husband)).unwrap();
    let sides = [wife, husband].map(|it| stage.activity(it).unwrap());
    assert_eq!(
        sides.map(|it| (it.with, it.motive)),
        [(Some(husband), Motive::Order), (Some(wife), Motive::Asked)]
    );
    assert_eq!((sides[0].action, sides[0].ends), (sides[1].action, sides[1].ends));

    stage.order(husband, "have_a_wash", None).unwrap();
    assert_ne!(stage.doing(wife), "bicker");
}

#[test]
fn a_couple_share_a_bed_and_in_a_crowded_house_some_go_without() {
    let mut stage = Stage::new();
    let crowd = stage.family([
        (Female, 70),
        (Male, 70),
        (Male, 69),
        (Male, 68),
        (Female, 67),
        (Female, 66),
        (Male, 66),
        (Male, 66),
    ]);
    let beds = crowd.map(|it| stage.daily_life().resident(it).unwrap().bed());
    assert!(beds[0].is_some() && beds[0] == beds[1] && !beds[2..].contains(&beds[0]), "{beds:?}");

    stage.wait_until(|stage| stage.now().time_of_day() == 3 * 60);
    let nights = crowd.map(|it| stage.doing(it));
    assert_eq!(nights[..2], ["sleep"; 2]);
    assert!(nights.contains(&"sleep_rough"), "{nights:?}");
}

#[test]
fn whoever_finds_the_bath_taken_waits_for_it() {
    let mut stage = Stage::new();
    let pair @ [first, second] = stage.family([(Female, 70), (Male, 70)]);
    stage.wait_at_home(11, &pair);
    stage.wait_until(|stage| pair.iter().all(|it| stage.doing(*it) != "have_a_wash"));
    stage.order(first, "have_a_wash", None).unwrap();
    stage.order(second, "have_a_wash", None).unwrap();
    assert_eq!(pair.map(|it| stage.doing(it)), ["have_a_wash", "wait_a_turn"]);
    stage.world.advance(stage.activity(first).unwrap().ends - stage.now());
    assert_eq!(stage.doing(second), "have_a_wash");
}

#[test]
fn a_lone_parent_who_goes_out_carries_the_baby() {
    let mut stage = Stage::new();
    let [mother, baby] = stage.household([(Female, 30), (Male, 0)]);
    let park = stage.business("gardens");
    stage.world.advance(Span::MONTH);
    stage.wait_until(|stage| stage.now().weekday() == 5);
    stage.wait_at_home(10, &[mother, baby]);
    stage.wait_until(|stage| {
        let is_at_home = |it| matches!(stage.activity(it).unwrap().location, Location::Home(_));
        stage.weather() == Weather::Fair
            && (9..17).contains(&(stage.now().time_of_day() / 60))
            && is_at_home(mother)
            && is_at_home(baby)
    });
    let mut at_bath_time = stage.branch();
    at_bath_time.wait_until(|stage| {
        stage.weather() == Weather::Fair
            && (9..17).contains(&(stage.now().time_of_day() / 60))
            && stage.doing(mother) == "wash_child"
    });
    for mut stage in [stage, at_bath_time] {
        stage.order(mother, "walk_in_the_park", None).unwrap();
        let [own, carried] = [mother, baby].map(|it| stage.activity(it).unwrap());
        assert_eq!((own.location, carried.with), (Location::Business(park), Some(mother)));
        assert_eq!((carried.location, carried.arrives), (own.location, own.arrives));
    }
}

#[test]
fn a_shop_shuts_when_the_only_one_who_can_serve_is_called_off_their_shift() {
    let mut stage = Stage::new();
    let [baker] = stage.household([(Female, 40)]);
    let [customer] = stage.household([(Male, 70)]);
    stage.train(baker, "bakery");
    stage.set_savings(baker, 200_000);
    let bakery = stage.business("bakery");
    stage.world.advance(Span::MONTH);
    stage.set_savings(customer, 1000);
    let buying = |stage: &Stage| {
        let who = stage.person_ref(customer);
        stage
            .quote(&Command::Order { who, action: "buy_bread".into(), with: None, item: None })
            .err()
    };
    stage.wait_until(|stage| buying(stage).is_none() && stage.daily_life().is_serving(bakery));
    assert_eq!(stage.activity(baker).unwrap().location, Location::Business(bakery));

    stage.order(baker, "have_a_wash", None).unwrap();
    assert_eq!(buying(&stage), Some(ActionFailure::Shut.into()));
}

#[test]
fn nobody_can_be_sent_sledging_without_snow() {
    let mut stage = Stage::new();
    let [person] = stage.household([(Female, 30)]);
    stage.business("gardens");
    while stage.now().date().month_name() != "August" {
        stage.world.advance(Span::MONTH);
    }
    stage.wait_at_home(12, &[person]);
    assert_eq!(stage.order(person, "go_sledging", None), Err(ActionFailure::WrongWeather.into()));
}

#[test]
fn an_order_turns_someone_round_in_the_middle_of_a_journey() {
    let mut stage = Stage::new();
    // A walk is a rare thing for any one of them.
    let walkers = [(); 6].map(|()| stage.household([(Female, 70)])[0]);
    (0..6).for_each(|_| _ = stage.house());
    stage.business("gardens");
    stage.world.advance(Span::MONTH);
    let is_on_the_way = |stage: &Stage, person| {
        let trip = stage.activity(person).unwrap();
        matches!(trip.location, Location::Business(_))
            && trip.departs < stage.now()
            && stage.now() + Span(2) < trip.arrives
    };
    stage.wait_until(|stage| walkers.iter().any(|it| is_on_the_way(stage, *it)));
    let person = walkers.into_iter().find(|it| is_on_the_way(&stage, *it)).unwrap();
    stage.order(person, "have_a_wash", None).unwrap();
    let trip = stage.activity(person).unwrap();
    assert_eq!(
        (stage.doing(person), trip.departs, trip.building),
        ("have_a_wash", stage.now(), stage.home_of(person))
    );
}
