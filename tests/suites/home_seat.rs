//! Playing one household: orders, buying, building and new families.

use kinstead_script::Script;
use kinstead_sim::{
    ActionFailure, Cell, Command, EditError, Facing, FamilyError, FloorPlan, InteriorEdit, Kinship,
    Motive, Need, Partition, PersonId, PlacedObject, Refusal, Seq, Span, World,
};
use kinstead_stories::{FamilyTree, furniture_complaint, life_story, portrait};
use kinstead_tests::laws;
use kinstead_tests::play::{DATA, advance_until, obey, order, reloaded, town};

/// A town, and a well-off adult in it who lives alone and has a job.
fn town_with_a_lone_worker() -> (World, PersonId) {
    let world = town(1, 300);
    let is_fit = |it: &PersonId| {
        world.households().members_with(*it).len() == 1 && world.workplace(*it).is_some()
    };
    let person = world
        .households()
        .residents()
        .filter(is_fit)
        .max_by_key(|it| world.ledger().savings(&[*it]))
        .unwrap();
    (world, person)
}

fn plan(world: &World, person: PersonId) -> &FloorPlan {
    world.floor_plan(world.interior_of(person).unwrap()).unwrap()
}

fn tagged(world: &World, person: PersonId, tag: &str) -> Option<PlacedObject> {
    let objects = &world.content().daily.interiors.objects;
    plan(world, person).items().iter().copied().find(|it| objects[it.kind].tag == tag)
}

fn remodel(world: &mut World, person: PersonId, edit: InteriorEdit) -> Result<Seq, Refusal> {
    world.execute(&Command::Remodel { who: world.person_ref(person), edit })
}

fn doing(world: &World, person: PersonId) -> &str {
    world.content().daily.names.name(world.activity(person).unwrap().action)
}

#[test]
fn without_a_stove_nobody_cooks_and_a_new_one_is_paid_for_and_feeds_them() {
    let (mut world, person) = town_with_a_lone_worker();
    let stove = tagged(&world, person, "stove").unwrap();
    remodel(&mut world, person, InteriorEdit::Sell { at: stove.corner }).unwrap();
    assert_eq!(
        world.quote(&order(&world, person, "cook_a_meal")),
        Err(ActionFailure::NoFurniture.into())
    );
    for _ in 0..7 * 24 * 4 {
        world.advance(Span(15));
        assert_ne!(doing(&world, person), "cook_a_meal");
    }

    let savings = world.ledger().savings(&[person]);
    remodel(
        &mut world,
        person,
        InteriorEdit::Buy { object: "cooker".into(), at: stove.corner, facing: stove.facing },
    )
    .unwrap();
    assert_eq!((savings - world.ledger().savings(&[person])).as_dollars(), 420.0);
    assert!(
        life_story(&world, person)
            .last()
            .unwrap()
            .prose
            .to_string()
            .contains("bought a cooker for $420")
    );
    let is_hungry = |world: &World| world.wants(person).unwrap().of(Need::Hunger) >= 25.0;
    let may_cook = |world: &World| world.quote(&order(world, person, "cook_a_meal")).is_ok();
    advance_until(&mut world, Span::MINUTE, Span::DAY * 2, |it| is_hungry(it) && may_cook(it));
    world.execute(&order(&world, person, "cook_a_meal")).unwrap();
    advance_until(&mut world, Span::MINUTE, Span::DAY, |it| doing(it, person) == "cook_a_meal");
    world.advance(world.activity(person).unwrap().ends - world.now());
    assert!(world.wants(person).unwrap().of(Need::Hunger) < 5.0);
}

#[test]
fn someone_who_is_walled_off_from_a_thing_says_so_until_there_is_a_door() {
    let (mut world, person) = town_with_a_lone_worker();
    let toilet = tagged(&world, person, "toilet").unwrap();
    let rooms = plan(&world, person).rooms().len();
    let bathroom = plan(&world, person).room_at(toilet.corner).unwrap();
    let edges = bathroom.iter().flat_map(|cell| Facing::ALL.map(|side| cell.edge(side)));
    let door = edges
        .into_iter()
        .find(|it| plan(&world, person).partition(*it) == Some(Partition::Door))
        .unwrap();
    let build = |partition| InteriorEdit::Build { from: door, length: 1, partition };

    let walling_up =
        Command::Remodel { who: world.person_ref(person), edit: build(Some(Partition::Wall)) };
    assert!(world.quote(&walling_up).unwrap().cut_off.contains(&toilet.kind));
    world.execute(&walling_up).unwrap();
    assert_eq!(
        world.quote(&order(&world, person, "use_the_toilet")),
        Err(ActionFailure::OutOfReach.into())
    );
    let once_at_home = (0..24).find_map(|_| {
        world.advance(Span::HOUR);
        furniture_complaint(&world, person)
    });
    assert!(once_at_home.unwrap().starts_with("\"I can't get to the "));
    world.advance(Span::DAY * 3);
    let diary = world.daily_life().resident(person).unwrap().diary.latest_first();
    let done: Vec<_> = diary.map(|it| world.content().daily.names.name(it.action)).collect();
    assert!(done.contains(&"find_a_public_toilet") && !done.contains(&"have_a_wash"), "{done:?}");

    remodel(&mut world, person, build(None)).unwrap();
    assert_eq!(
        (plan(&world, person).rooms().len(), furniture_complaint(&world, person)),
        (rooms - 1, None)
    );
    assert_eq!(
        remodel(&mut world, person, build(Some(Partition::Door))),
        Err(EditError::NoWall.into())
    );
    for partition in [Partition::Wall, Partition::Door] {
        remodel(&mut world, person, build(Some(partition))).unwrap();
    }
    assert_eq!(plan(&world, person).rooms().len(), rooms);
}

#[test]
fn each_misfit_gives_its_reason() {
    let (mut world, person) = town_with_a_lone_worker();
    let bed = tagged(&world, person, "bed").unwrap();
    let door = plan(&world, person).entrance;
    let label = world.content().daily.interiors.objects[bed.kind].label.clone();
    let stool = |at| InteriorEdit::Buy { object: "stool".into(), at, facing: Facing::Front };
    let build = |from, partition| InteriorEdit::Build { from, length: 1, partition };
    for (edit, misfit) in [
        (stool(Cell { x: -1, z: 0 }), EditError::Outside),
        (stool(bed.corner), EditError::InTheWay(label.clone())),
        (stool(door), EditError::InADoorway),
        (InteriorEdit::Sell { at: door }, EditError::NothingThere),
        (build(door.edge(Facing::Front), None), EditError::FrontDoor),
        (build(Cell::CORNER.edge(Facing::Back), None), EditError::OutsideWall),
        (
            build(
                bed.corner.edge(if bed.extent[0] > 1 { Facing::Right } else { Facing::Front }),
                Some(Partition::Wall),
            ),
            EditError::InTheWay(label),
        ),
    ] {
        assert_eq!(remodel(&mut world, person, edit), Err(misfit.into()));
    }
}

#[test]
fn a_house_keeps_its_changes_when_it_is_left_saved_and_lived_in_for_a_year() {
    let (mut world, person) = town_with_a_lone_worker();
    let interior = world.interior_of(person).unwrap();
    let room = plan(&world, person).entrance;
    remodel(&mut world, person, InteriorEdit::Paint { room, paint: 7 }).unwrap();
    world.advance(Span::YEAR);
    assert_eq!(
        world.quote(&Command::Undo { who: world.person_ref(person) }),
        Err(Refusal::NothingToUndo)
    );
    let world = reloaded(&DATA, world);
    assert_eq!(world.floor_plan(interior).unwrap().surface(room).paint, 7);
}

#[test]
fn orders_queue_can_be_cancelled_and_an_interrupted_one_settles_the_part_that_was_done() {
    let (mut world, person) = town_with_a_lone_worker();
    advance_until(&mut world, Span::MINUTE, Span::DAY * 2, |it| {
        doing(it, person) == "sleep" && it.activity(person).unwrap().arrives <= it.now()
    });
    for action in ["watch_television", "have_a_wash", "put_feet_up"] {
        world.execute(&order(&world, person, action)).unwrap();
    }
    world.advance(Span::MINUTE);
    assert_eq!(
        (doing(&world, person), world.daily_life().orders(person).len()),
        ("watch_television", 2)
    );
    let cancel = |world: &World, place| Command::Cancel { who: world.person_ref(person), place };
    assert_eq!(world.quote(&cancel(&world, 3)), Err(Refusal::NothingToCancel));
    world.execute(&cancel(&world, 1)).unwrap();
    let bored = world.wants(person).unwrap().of(Need::Fun);
    world.advance(Span(19));
    world.execute(&cancel(&world, 0)).unwrap();
    world.advance(Span::MINUTE);
    assert_eq!(doing(&world, person), "put_feet_up");
    // Twenty minutes of a programme that takes 34 points off in 120, while boredom adds 6.5 an
    // hour.
    let expected = (bored - 20.0 * (34.0 / 120.0 - 6.5 / 60.0)).max(0.0);
    assert!((world.wants(person).unwrap().of(Need::Fun) - expected).abs() < 0.01);
}

#[test]
fn someone_who_is_kept_from_work_day_after_day_loses_the_job() {
    let (mut world, _) = town_with_a_lone_worker();
    let is_employee =
        |it: &PersonId| world.workplace(*it).is_some() && world.business_of(*it).is_none();
    let truants: Vec<PersonId> =
        world.households().residents().filter(is_employee).take(12).collect();
    let start = world.log().next_seq();
    for _ in 0..150 * 24 * 2 {
        world.advance(Span(30));
        for person in &truants {
            if world.activity(*person).is_some_and(|it| it.motive == Motive::Duty) {
                world
                    .execute(&Command::Cancel { who: world.person_ref(*person), place: 0 })
                    .unwrap();
            }
        }
    }
    let is_dismissal = |kind| world.content().events.kind_names.name(kind) == "dismissed";
    let dismissed = world
        .log()
        .since(start)
        .filter(|(_, it)| is_dismissal(it.kind) && truants.contains(&it.people[0]));
    assert!(dismissed.count() >= 7);
}

#[test]
fn a_lone_parent_and_their_children_are_in_each_others_trees() {
    let mut world = town(1, 300);
    obey(&mut world, "family da_Luz Ana:f:34 Bia:f:9 Téo:m:7").unwrap();
    let people = world.people();
    let family = world.households().residents().filter(|it| &*people[*it].name.family == "da Luz");
    let trees = Vec::from_iter(family.map(|it| FamilyTree::around(people, it)));
    let shape = |tree: &FamilyTree| (tree.cards.len(), tree.families[0].children.len());
    assert_eq!(Vec::from_iter(trees.iter().map(shape)), [(3, 2); 3]);
}

#[test]
fn a_new_family_joins_the_graph_and_lives_like_any_other() {
    let mut world = town(1, 300);
    assert_eq!(obey(&mut world, "family Lima Bia:f:9"), Err(FamilyError::NoAdult.into()));
    assert_eq!(obey(&mut world, "family Lima married Ana:f:30"), Err(FamilyError::NoCouple.into()));
    let act =
        obey(&mut world, "Family da_Luz married Ana:f:34:90 Rui:M:36 Bia:f:9 Téo:m:9 Zé:m:70")
            .unwrap();
    let called = |name: &str| {
        world
            .households()
            .residents()
            .find(|it| world.people()[*it].name.to_string() == format!("{name} da Luz"))
            .unwrap()
    };
    let [ana, rui, bia, teo, lodger] = ["Ana", "Rui", "Bia", "Téo", "Zé"].map(called);
    let kin = [(ana, rui), (bia, rui), (bia, teo), (ana, lodger)]
        .map(|(a, b)| world.people().kinship(a, b));
    assert_eq!(
        kin,
        [Some(Kinship::Spouse), Some(Kinship::Ancestor(1)), Some(Kinship::Sibling), None]
    );
    assert_eq!(
        (world.people()[ana].traits.sociability, world.people()[bia].age(world.now())),
        (90, 9)
    );
    assert_eq!(world.households().members_with(ana).len(), 5);

    obey(&mut world, "order ana_da_luz chat with RUI_DA_LUZ").unwrap();
    world.advance(Span::YEAR);
    assert_eq!(laws::check(&world, act), Ok(()));
    assert!(world.schools().pupil(bia).is_some() && world.feelings(bia).count() > 5);

    let mut bare = town(1, 0);
    for line in ["family Lima Ana:f:30 Bia:f:0", "build road 37 40 42 40", "build house 39 39"] {
        obey(&mut bare, line).unwrap();
    }
    assert_eq!((bare.count_now().residents, bare.count_now().homeless), (2, 0));
}

#[test]
fn a_new_family_has_the_faces_that_were_shown_while_it_was_described() {
    let mut world = town(1, 300);
    let line = "family Lima married Ana:f:34 Rui:m:60 Bia:f:3 Téo:m:9";
    let (.., command) = &Script::parse(line, world.content()).unwrap().0[0];
    let Command::CreateFamily(family) = command else { panic!("{command:?}") };
    let now = world.now();
    let shown = [0, 1, 2, 3]
        .map(|member| family.preview(member, now))
        .map(|it| portrait(&it, kinstead_stories::Appearance::of(&it, now)));
    world.execute(command).unwrap();
    for (described, shown) in family.members.iter().zip(shown) {
        let mut residents = world.households().residents().map(|it| &world.people()[it]);
        let name = format!("{} Lima", described.given);
        let person = residents.find(|it| it.name.to_string() == name).unwrap();
        assert_eq!(
            portrait(person, kinstead_stories::Appearance::of(person, now)),
            shown,
            "{name}"
        );
    }
}
