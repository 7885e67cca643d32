//! School, courses and working lives, in whole towns.

use kinstead_sim::{
    About, Cents, Command, HomeForm, Location, Purpose, SkillSource, Span, Tile, World,
};
use kinstead_stories::unemployment_reasons;
use kinstead_tests::play::{
    DATA, LIVED, advance_until, build_beside_homes, build_near_middle, cites, create_family,
    data_with, entries, found, run, town, without_incidents,
};

#[test]
fn there_is_as_much_content_as_the_manual_says() {
    let careers = &DATA.content().careers;
    let trades = &DATA.content().businesses;
    let basics = careers.skills.iter().filter(|(_, skill)| skill.is_basic()).count();
    assert!(basics == 15 && careers.skills.len() - basics >= 320);
    assert!(careers.jobs.len() >= 33 && trades.blueprints.len() >= 39);
    assert!(careers.jobs.iter().all(|(_, job)| job.ladder.len() >= 3 && !job.grant.is_empty()));
}

#[test]
fn children_who_are_never_ill_leave_school_with_every_basic_as_they_promised() {
    let states = include_str!("../../data/states/states.yaml").replace(", housebound: true", "");
    // A school teaches only while it has a teacher, and a village may have no second one.
    let departures =
        ["retired", "resigned", "changed_jobs", "dismissed", "died", "sought_new_horizons"];
    let nobody_leaves = departures.map(|id| format!("- {{ id: {id}, remove: true }}\n")).concat();
    let data =
        data_with(&[("states/states.yaml", &states), ("events/own.yaml", &nobody_leaves)]).unwrap();
    let mut world = without_incidents(found(&data, 1, 40));
    build_beside_homes(&mut world, "school");
    let mut children = Vec::new();
    for surname in ["Quill", "Lima", "Stone"] {
        let line =
            format!("family {surname} married Ana:f:30 Rui:m:30 Bia:f:6 Cid:m:6 Dee:f:5 Eli:m:5");
        children.extend(&create_family::<6>(&mut world, &line)[2..]);
        build_near_middle(&mut world, |at| Command::BuildHome { at, form: HomeForm::House });
    }
    world.advance(Span::YEAR * 13);
    assert!(world.monthly_counts().iter().all(|tally| tally.unschooled == 0));

    let mut marks = Vec::new();
    for leaver in children {
        let from_school = world
            .careers()
            .of(leaver)
            .abilities
            .all()
            .iter()
            .map(|it| it.gained_from(SkillSource::School));
        let best = from_school.clone().max().unwrap();
        assert_eq!(from_school.filter(|level| *level == best).count(), 15);
        // Their promise moves a little with their family's fortunes.
        assert!(
            (best.points() - world.promise_of(leaver).points()).abs() < 4.0,
            "{best} {}",
            world.promise_of(leaver)
        );
        marks.push(best);
    }
    assert!(marks.iter().max().unwrap().points() > marks.iter().min().unwrap().points() + 5.0);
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
    let all = schools(&world);
    let mut pupils = 0;
    for (child, pupil) in
        world.households().residents().filter_map(|it| Some((it, world.schools().pupil(it)?)))
    {
        let tiles = |to| world.map().road_distance(world.households().home_of(child).unwrap(), to);
        let own = tiles(world.businesses()[pupil.school.unwrap()].building);
        assert!(all.iter().all(|(id, at)| tiles(*at) >= own
            || world.schools().seats_taken(*id) == world.school_seats(*id)));
        pupils += 1;
    }
    assert!(all.len() > 1);

    for (_, building) in all {
        world.execute(&Command::Bulldoze { at: world.map()[building].tile }).unwrap();
    }
    assert_eq!(
        (world.count_now().unschooled, entries(&world, "lost_school_seat").count()),
        (pupils, pupils)
    );
    build_beside_homes(&mut world, "school");
    let (school, _) = schools(&world)[0];
    assert_eq!(world.count_now().unschooled, pupils - world.school_seats(school));
    let has_grown = |world: &World| world.businesses()[school].size > 1;
    advance_until(&mut world, Span::MONTH, Span::YEAR, has_grown);
}

#[test]
fn college_takes_years_and_fees_and_opens_work_that_cites_it() {
    let events = "\
- { id: enrolled, topic: town, news: routine, text: [x], rate: 200,
    when: [age >= 18, age < 40, not owner, not studying, not graduate], effects: [go_to_college] }
- { id: dropped_out, remove: true }";
    let mut world = found(&data_with(&[("events/own.yaml", events)]).unwrap(), 1, 250);
    world.advance(Span::MONTH * 2);
    let fees = |person| world.ledger().last_statement(person).net(Purpose::Fees);
    assert!(world.students().all().any(|it| fees(it) < Cents::ZERO));

    advance_until(&mut world, Span::MONTH, Span::YEAR * 6, |world| {
        entries(world, "hired").filter(|(_, it)| cites(world, it, "graduated")).count() >= 3
    });
    for (_, entry) in entries(&world, "graduated") {
        let Some(About::Course(course)) = entry.about else { panic!("{entry:?}") };
        let course = &world.content().careers.courses[course];
        let began = world.log()[entry.causes[0]].minute;
        assert!(entry.minute - began >= Span::MONTH * (course.months - 1).into());
        assert!(world.careers().of(entry.people[0]).abilities.meets(&course.teaches));
    }
}

#[test]
fn people_work_nights_weekends_and_out_of_town_and_retire_on_what_they_earned() {
    let mut world = LIVED.clone();
    let mut at_work_on = |weekday, hour| {
        advance_until(&mut world, Span::HOUR, Span::DAY * 7, |it| {
            it.now().weekday() == weekday && it.now().within(Span::DAY) == Span::HOUR * hour
        });
        let is_in = |person, place| world.activity(person).unwrap().is_in(place, world.now());
        let is_at_work = |it: &_| {
            world.workforce().employer(*it).is_some_and(|at| is_in(*it, Location::Business(at)))
        };
        let is_away = |it: &_| is_in(*it, Location::Away);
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
    let owners_retire = "- { id: retired, when: [owner, age >= 45, not retired], rate: 200 }";
    let gladly = "- { id: retire, options: [{ id: retired, threshold: -100 }] }";
    let data =
        data_with(&[("events/own.yaml", owners_retire), ("decisions/own.yaml", gladly)]).unwrap();
    let mut world = found(&data, 1, 1500);
    world.advance(Span::DAY * 10);
    for kind in ["inherited_business", "took_over"] {
        assert!(entries(&world, kind).any(|(_, it)| cites(&world, it, "retired")), "{kind}");
    }
}

#[test]
fn why_not_names_the_missing_vacancy_road_or_degree() {
    let mut world = town(1, 0);
    run(&mut world, "build road 37 40 39 40\nbuild road 41 40 42 40");
    world.execute(&Command::BuildHome { at: Tile::new(38, 39), form: HomeForm::Tower }).unwrap();
    let is_idle =
        |it: &_| world.job_search_rate(*it).is_ok() && world.careers().of(*it).diplomas.is_empty();
    let idle: Vec<_> = world.households().residents().filter(is_idle).collect();
    let answer = |world: &World| {
        idle.iter()
            .map(|it| unemployment_reasons(world, *it).join(" "))
            .max_by_key(String::len)
            .unwrap()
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
