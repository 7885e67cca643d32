//! School, courses and working lives, in whole towns.

use kinstead_sim::{About, Command, HomeForm, Level, Purpose, Source, Span, Spot, Tile, World};
use kinstead_stories::why_no_work;
use kinstead_tests::play::{
    DATA, LIVED, build_beside_homes, data_with, entries, found, kind_of, run, town,
    without_incidents,
};

#[test]
fn there_is_as_much_content_as_the_manual_says() {
    let (careers, trades) = (&DATA.content().careers, &DATA.content().trades);
    let basics = careers.skills.iter().filter(|(_, skill)| skill.is_basic()).count();
    assert!(basics == 15 && careers.skills.len() - basics >= 320);
    assert!(careers.jobs.len() >= 33 && trades.all.len() >= 39);
    assert!(careers.jobs.iter().all(|(_, job)| job.ladder.len() >= 3 && !job.grant.is_empty()));
}

#[test]
fn children_who_are_never_ill_leave_school_with_every_basic_at_exactly_sixty() {
    let states = include_str!("../../data/states/states.yaml").replace(", housebound: true", "");
    let mut world =
        without_incidents(found(&data_with(&[("states/states.yaml", &states)]).unwrap(), 1, 1000));
    let small: Vec<_> = world
        .households()
        .residents()
        .filter(|it| world.people()[*it].age(world.now()) < 7)
        .collect();
    world.advance(Span::YEAR * 18);
    assert!(world.tallies().iter().all(|tally| tally.unschooled == 0));

    let never_left = |child: &_| {
        world
            .households()
            .stay(*child)
            .is_some_and(|stay| stay.left.is_none() && stay.arrived.0 < 500)
    };
    let leavers: Vec<_> =
        small.into_iter().filter(never_left).filter(|it| world.people()[*it].is_alive()).collect();
    assert!(leavers.len() > 40);
    for leaver in leavers {
        let from_school = world
            .records()
            .of(leaver)
            .abilities
            .all()
            .iter()
            .map(|it| it.gained_from(Source::School));
        assert_eq!(from_school.filter(|level| *level == Level::of(60.0)).count(), 15);
    }
}

#[test]
fn children_take_the_nearest_school_with_a_seat_and_go_without_when_there_is_none() {
    let mut world = town(1, 3000);
    let schools = |world: &World| -> Vec<_> {
        world
            .businesses()
            .open()
            .filter(|(id, _)| world.blueprint(*id).is_school())
            .map(|(id, it)| (id, it.building))
            .collect()
    };
    let (all, mut pupils) = (schools(&world), 0);
    for (child, pupil) in
        world.households().residents().filter_map(|it| Some((it, world.schools().pupil(it)?)))
    {
        let tiles = |to| world.map().road_distance(world.households().home_of(child).unwrap(), to);
        let own = tiles(world.businesses()[pupil.school.unwrap()].building);
        assert!(
            all.iter().all(|(id, at)| tiles(*at) >= own
                || world.schools().seats_taken(*id) == world.seats(*id))
        );
        pupils += 1;
    }
    assert!(all.len() > 1);

    for (_, building) in all {
        world.execute(&Command::Bulldoze { at: world.map()[building].tile }).unwrap();
    }
    assert_eq!(
        (world.tally().unschooled, entries(&world, "lost_school_seat").count()),
        (pupils, pupils)
    );
    build_beside_homes(&mut world, "school");
    let (school, _) = schools(&world)[0];
    assert_eq!(world.tally().unschooled, pupils - world.seats(school));
    world.advance(Span::YEAR);
    assert!(world.businesses()[school].size > 1, "a full school grows");
}

#[test]
fn college_takes_years_and_fees_and_opens_work_that_cites_it() {
    let (world, careers) = (&*LIVED, &LIVED.content().careers);
    for (_, entry) in entries(world, "graduated") {
        let Some(About::Course(course)) = entry.about else { panic!("{entry:?}") };
        let (course, began) = (&careers.courses[course], world.log()[entry.causes[0]].minute);
        assert!(entry.minute - began >= Span::MONTH * (course.months - 1).into());
        assert!(world.records().of(entry.people[0]).abilities.meets(&course.teaches));
    }
    let cites = |kind, cause| {
        entries(world, kind)
            .filter(|(_, it)| it.causes.iter().any(|seq| kind_of(world, *seq) == cause))
            .count()
    };
    assert!(
        cites("hired", "graduated") > 20
            && cites("promoted", "retired") > 10
            && cites("promoted", "finished_course") > 5
    );

    let mean_wage = |graduates: bool| {
        let workers = world
            .workforce()
            .workers()
            .filter(|it| world.records().of(*it).degree(careers).is_some() == graduates);
        let wages: Vec<_> = workers
            .map(|it| careers.ranks[world.workforce().post(it).unwrap().opening.rank].wage.0)
            .collect();
        wages.iter().sum::<i64>() / wages.len() as i64
    };
    assert!(mean_wage(true) * 10 > mean_wage(false) * 13);
    let fees = world
        .households()
        .residents()
        .map(|it| world.ledger().last_statement(it).net(Purpose::Fees).0);
    assert!(fees.sum::<i64>() < 0);
}

#[test]
fn people_work_nights_weekends_and_out_of_town_and_retire_on_what_they_earned() {
    let mut world = LIVED.clone();
    let mut at_work_on = |weekday, hour| {
        while (world.now().weekday(), world.now().within(Span::DAY)) != (weekday, Span::HOUR * hour)
        {
            world.advance(Span::HOUR);
        }
        let is_in = |person, place| world.activity(person).unwrap().is_in(place, world.now());
        let is_at_work = |it: &_| {
            world.workforce().employer(*it).is_some_and(|at| is_in(*it, Spot::Business(at)))
        };
        let is_away = |it: &_| is_in(*it, Spot::Away);
        [
            world.workforce().workers().filter(is_at_work).count(),
            world.workforce().workers().filter(is_away).count(),
        ]
    };
    let [[by_day, away], [by_night, _], [on_sunday, _]] =
        [(1, 11), (2, 2), (6, 13)].map(|(day, hour)| at_work_on(day, hour));
    assert!(
        away > 0 && 0 < by_night && by_night < on_sunday && on_sunday < by_day,
        "{by_day} {by_night} {on_sunday}"
    );

    let retired = entries(&LIVED, "retired")
        .map(|(_, it)| it.people[0])
        .filter(|it| LIVED.households().is_resident(*it));
    let pensions: Vec<_> = retired.map(|it| LIVED.benefits(it).as_dollars()).collect();
    assert!(pensions.iter().all(|it| *it >= 1450.0) && pensions.iter().any(|it| *it > 2200.0));
}

#[test]
fn a_business_outlives_its_owner_in_the_family_or_with_its_staff() {
    for kind in ["inherited_business", "took_over"] {
        let follows_retirement =
            |causes: &[_]| causes.iter().any(|cause| kind_of(&LIVED, *cause) == "retired");
        assert!(
            entries(&LIVED, kind).any(|(_, entry)| follows_retirement(&entry.causes)),
            "{kind}"
        );
    }
}

#[test]
fn why_not_names_the_missing_vacancy_road_or_degree() {
    let mut world = town(1, 0);
    run(&mut world, "build road 37 40 39 40\nbuild road 41 40 42 40");
    world.execute(&Command::BuildHome { at: Tile::new(38, 39), form: HomeForm::Tower }).unwrap();
    let is_idle =
        |it: &_| world.search_for_work(*it).is_ok() && world.records().of(*it).diplomas.is_empty();
    let idle: Vec<_> = world.households().residents().filter(is_idle).collect();
    let answer = |world: &World| {
        idle.iter().map(|it| why_no_work(world, *it).join(" ")).max_by_key(String::len).unwrap()
    };

    let no_way_out = "No business in town is hiring. No road leads from home to work out of town.";
    assert_eq!(answer(&world), no_way_out);
    run(&mut world, "build road 0 40 37 40");
    assert_eq!(answer(&world), "No business in town is hiring.");
    run(&mut world, "build factory 42 39");
    assert!(
        answer(&world).contains("or there is no road, to six vacancies."),
        "{}",
        answer(&world)
    );
    run(&mut world, "build road 40 40");
    assert!(
        answer(&world).contains("for an engineer: it needs")
            && answer(&world).contains("Studying engineering"),
        "{}",
        answer(&world)
    );
}
