//! Services as work that people do.

use kinstead_sim::{BusinessId, Command, Cover, Department, PersonId, Place, Span, World};
use kinstead_stories::{ServiceReport, trace_causes};
use kinstead_tests::play::{advance_until, cites, entries, kind_of, run, stage_scenario, town};

use super::{after, settled};

fn employer(world: &World, worker: PersonId) -> BusinessId {
    world.workforce().employer(worker).unwrap()
}

fn bulldoze_all(world: &mut World, department: Department) {
    for it in Vec::from_iter(world.providers_of(department)) {
        let at = world.map()[world.businesses()[it].building].tile;
        world.execute(&Command::Bulldoze { at }).unwrap();
    }
}

#[test]
fn the_ill_see_a_doctor_who_is_at_work_there_and_with_none_they_wait() {
    let mut world = settled();
    let mut seen = 0;
    while seen < 3 {
        let since = world.log().next_seq();
        advance_until(&mut world, Span::HOUR, Span::YEAR, |it| {
            entries(it, "saw_a_doctor").any(|(seq, _)| seq >= since)
        });
        let (_, visit) = entries(&world, "saw_a_doctor").last().unwrap();
        let surgery = employer(&world, visit.people[1]);
        assert!(world.providers_of(Department::Health).any(|it| it == surgery));
        assert_eq!(visit.place, Some(Place::Business(surgery)));
        assert_eq!(visit.causes.len(), 1);
        seen += 1;
    }

    bulldoze_all(&mut world, Department::Health);
    let since = world.log().next_seq();
    advance_until(&mut world, Span::DAY, Span::MONTH * 3, |it| it.waiting_list().len() >= 3);
    assert_eq!(
        ServiceReport::of(&world, Department::Health).failed.len(),
        world.waiting_list().len()
    );
    assert!(entries(&world, "saw_a_doctor").all(|(seq, _)| seq < since));
}

#[test]
fn a_fire_costs_more_to_mend_where_no_crew_is_paid() {
    let [(crewed, soon), (uncrewed, late)] = ["", "fund fire 0"].map(|line| {
        let mut world = stage_scenario(3, 900, ["", "", "", "[]"]);
        run(&mut world, line);
        let home = world.households().iter().find_map(|(_, it)| it.home).unwrap();
        let turnout = world.turnout(home);
        (
            turnout.crew.len(),
            world.content().government.fire.harm_by_minutes.at(turnout.takes.0 as f32),
        )
    });
    assert!(crewed > 0 && uncrewed == 0 && soon < late, "{crewed} {uncrewed} {soon} {late}");

    let mut world = stage_scenario(3, 900, ["{ incidents: [workplace_fire] }", "", "", "[]"]);
    advance_until(&mut world, Span::HOUR, Span::MONTH, |it| {
        entries(it, "crew_arrived").next().is_some()
    });
    let (_, answer) = entries(&world, "crew_arrived").next().unwrap();
    assert!(cites(&world, answer, "incident_began"));
    let stations = Vec::from_iter(world.providers_of(Department::Fire));
    assert!(answer.people.iter().all(|it| stations.contains(&employer(&world, *it))));
}

#[test]
fn an_officer_makes_each_arrest_and_the_court_then_fines_or_jails() {
    let mut world = stage_scenario(3, 1500, ["", "", "", "[]"]);
    run(&mut world, "fund police 200");
    let is_sentence =
        |world: &World, seq| ["was_fined", "was_jailed"].contains(&kind_of(world, seq));
    let sentence = |world: &World| {
        world.log().since(world.play_began()).map(|(seq, _)| seq).find(|it| is_sentence(world, *it))
    };
    advance_until(&mut world, Span::MONTH, Span::YEAR * 15, |it| sentence(it).is_some());
    let sentence = &world.log()[sentence(&world).unwrap()];
    assert!(cites(&world, sentence, "was_arrested"));
    assert_eq!(world.log()[sentence.causes[0]].people.len(), 2);
    assert!(world.is_in_state(sentence.people[0], |it| it.criminal_record));
}

#[test]
fn wells_serve_a_hamlet_and_sicken_a_town() {
    let mut hamlet = town(2, 120);
    bulldoze_all(&mut hamlet, Department::Water);
    hamlet.advance(Span::YEAR);
    assert_eq!(entries(&hamlet, "drank_from_a_foul_well").count(), 0);
    assert_eq!(entries(&after("", 3), "drank_from_a_foul_well").count(), 0);

    let world = after("fund water 0", 3);
    let ill = Vec::from_iter(entries(&world, "drank_from_a_foul_well"));
    assert!(ill.len() > 30, "{} fell ill", ill.len());
    assert!(
        trace_causes(&world, ill[20].0).iter().any(|it| kind_of(&world, it.seq) == "funding_set")
    );
}

#[test]
fn nothing_runs_without_power() {
    let mut world = settled();
    let running = |world: &World| {
        let staffed =
            world.businesses().open().filter(|(id, _)| world.blueprint(*id).needs_staff());
        staffed.filter(|(id, _)| !world.is_shut(*id)).count()
    };
    assert!(running(&world) > 50);
    for at in
        Vec::from_iter(world.map().tiles().filter(|it| world.map().cover(*it) == Cover::Plant))
    {
        world.execute(&Command::Bulldoze { at }).unwrap();
    }
    world.advance(Span::DAY * 2);
    assert_eq!(running(&world), 0);
    let resident = world.households().residents().next().unwrap();
    assert!(world.mood(resident).unwrap().1.iter().any(|it| it.label == "having no power"));
    assert_eq!(world.standard(Department::Health, None), 0.0);
}

#[test]
fn a_public_post_that_nobody_in_town_can_fill_is_filled_from_outside() {
    let world = after("fund health 200\nfund schools 200", 12);
    let (_, recruited) = entries(&world, "was_recruited").last().unwrap();
    assert!(cites(&world, recruited, "chose_the_town") && cites(&world, recruited, "funding_set"));
    assert!(world.funder_of(employer(&world, recruited.people[0])).is_some());
}
