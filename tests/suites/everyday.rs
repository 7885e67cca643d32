//! Everyone's days: what they do, what they do it with, and what comes of it.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_sim::{
    ActionFailure, Bond, Cents, Command, ErrandTarget, Interior, Location, Motive, Need, PersonId,
    SMALL_CHILD_UNTIL, SkillSource, Span, World,
};
use kinstead_stories::{describe_activity, describe_motive};
use kinstead_tests::laws;
use kinstead_tests::play::{DATA, LIVED, data_with, entries, found, town};

fn times_done(world: &World, action: &str) -> u64 {
    let action = world.content().daily.names.find(action).unwrap();
    world.daily_life().statistics().done.of(action)
}

#[test]
fn there_are_as_many_actions_and_objects_as_the_manual_says() {
    let daily = &DATA.content().daily;
    assert!(daily.actions.len() >= 80 && daily.interiors.objects.len() >= 150);
}

#[test]
fn at_any_hour_everyone_can_say_what_they_are_doing_and_why() {
    let mut world = LIVED.clone();
    let mut motives = BTreeSet::new();
    for _ in 0..7 * 24 {
        world.advance(Span(61));
        for person in world.households().residents() {
            assert!(describe_activity(&world, person).is_some());
            motives.insert(describe_motive(&world, person).unwrap());
            let life = world.daily_life().resident(person).unwrap();
            if life.activity.motive == Motive::Choice {
                let weighed: Vec<_> = life.scored_choices().collect();
                assert!(weighed.is_sorted_by(|a, b| a.score >= b.score));
                assert_eq!(
                    weighed.iter().find(|it| it.failure.is_none()).unwrap().action,
                    life.activity.action
                );
            }
        }
    }
    assert!(motives.len() >= 14, "{motives:?}");
}

#[test]
fn small_children_are_hardly_ever_at_home_without_a_grown_up() {
    let mut world = LIVED.clone();
    let mut at_home = 0;
    let mut alone = 0;
    for _ in 0..1000 {
        world.advance(Span(23));
        for (id, _) in world.households().iter() {
            let ages: Vec<i32> = world
                .daily_life()
                .people_at(Location::Home(id))
                .map(|it| world.people()[it].age(world.now()))
                .collect();
            let small = ages.iter().filter(|age| **age < SMALL_CHILD_UNTIL.into()).count();
            at_home += small;
            alone += if ages.iter().any(|age| *age >= 18) { 0 } else { small };
        }
    }
    assert!(at_home > 20_000 && alone * 100 < at_home, "{alone} of {at_home}");
    assert!(
        ["feed_child", "tag_along", "be_minded"].iter().all(|it| times_done(&world, it) > 1000)
    );
}

#[test]
fn a_shop_takes_what_its_visitors_spent_and_nothing_if_nobody_comes() {
    let mut world = LIVED.clone();
    world.advance(Span((world.now().next(Span::MONTH) - world.now()).0 + Span::MONTH.0 - 1));
    let before = world.clone();
    world.advance(Span::MINUTE);
    let is_counter = |id| {
        world
            .blueprint(id)
            .sells
            .is_some_and(|it| world.content().daily.counters.contains(&ErrandTarget::Good(it)))
    };
    let mut exact = 0;
    for (id, _) in before.businesses().open().filter(|(id, _)| is_counter(*id)) {
        let custom = before.markets().visitor_sales(id);
        let books = world.businesses()[id].last_month();
        assert!(books.visits.abs_diff(custom.visits) <= 3);
        exact +=
            usize::from(custom.visits > 0 && (books.from_households - custom.spent).0.abs() < 500);
    }
    assert!(exact >= 8, "{exact}");

    let outings = include_str!("../../data/actions/outings.yaml").replace(
        "when: [age >= 14], comes_to_mind: rarely, appeal: 16,",
        "when: [age >= 150], appeal: 16,",
    );
    let mut nobody_goes =
        found(&data_with(&[("actions/outings.yaml", &outings)]).unwrap(), 1, 1000);
    nobody_goes.advance(Span::MONTH * 2);
    let takings = |world: &World| {
        let cafes =
            world.businesses().open().filter(|(id, _)| world.blueprint(*id).label == "café");
        cafes.map(|(_, it)| it.last_month().from_households).max().unwrap()
    };
    assert_eq!(takings(&nobody_goes), Cents::ZERO);
    assert!(takings(&world) > Cents::dollars(3000));
}

#[test]
fn every_errand_is_run_in_a_town_that_has_a_shop_for_it() {
    let mut world = town(1, 3000);
    world.advance(Span::MONTH * 2);
    let daily = &world.content().daily;
    let is_sold =
        |good| world.businesses().open().any(|(id, _)| world.blueprint(id).sells == Some(good));
    let errands = daily
        .actions
        .iter()
        .filter(|(_, it)| it.is_outing() && it.buys.is_some_and(|it| is_sold(it.good)));
    let errands = Vec::from_iter(errands.map(|(id, _)| daily.names.name(id)));
    assert!(errands.contains(&"see_the_doctor"));
    assert_eq!(errands.iter().find(|it| times_done(&world, it) == 0), None);
}

#[test]
fn friends_and_sweethearts_met_somewhere_and_courtships_begin_face_to_face() {
    let mut world = LIVED.clone();
    let mut courtships = 0;
    let deadline = world.now() + Span::YEAR * 2;
    while courtships < 10 {
        assert!(world.now() < deadline, "only {courtships} courtships began");
        let first = world.log().next_seq();
        // People ask on the hour, and are answered a minute later.
        let is_on_the_hour = world.now().opens(Span::HOUR);
        world.advance(if is_on_the_hour {
            Span::MINUTE
        } else {
            world.now().next(Span::HOUR) - world.now()
        });
        for (_, entry) in world.log().since(first) {
            if world.content().events.kind_names.name(entry.kind) == "began_courting" {
                let pair = [entry.people[1], entry.people[0]];
                assert!(world.are_together(pair) && world.feeling(pair).spark > 0.0);
                courtships += 1;
            }
        }
    }
    let placed = entries(&world, "became_friends").filter(|(_, it)| it.place.is_some()).count();
    assert!(placed > 100 && placed * 10 > entries(&world, "became_friends").count() * 9);
    let ties = |bond| {
        world
            .households()
            .residents()
            .map(|it| world.ties().with_bond(it, bond).count())
            .sum::<usize>()
    };
    assert!(ties(Bond::Rival) > 0 && ties(Bond::Friend) > ties(Bond::Rival));
}

#[test]
fn feelings_are_one_way_some_advances_are_refused_and_all_of_it_fades() {
    let world = &*LIVED;
    let pairs =
        || world.households().residents().flat_map(|a| world.feelings(a).map(move |(b, _)| [a, b]));
    let is_unrequited = |[a, b]: &[PersonId; 2]| {
        world.feeling([*a, *b]).warmth > 30.0 && world.feeling([*b, *a]).warmth < 10.0
    };
    assert!(pairs().filter(is_unrequited).count() > 50);
    let meetings = world.daily_life().statistics().meetings;
    let agreed = meetings.agreed;
    let refused = meetings.refused;
    assert!(refused * 50 > agreed && refused * 2 < agreed, "{agreed} and {refused}");

    let mut later = world.clone();
    later.advance(Span::MONTH * 3);
    let have_not_met =
        |pair: &[PersonId; 2]| later.feeling(*pair).last_met == world.feeling(*pair).last_met;
    let apart: Vec<_> =
        pairs().filter(have_not_met).filter(|it| world.feeling(*it).warmth > 1.0).collect();
    assert!(
        apart.len() > 100
            && apart.iter().all(|it| later.feeling(*it).warmth < world.feeling(*it).warmth)
    );
}

#[test]
fn things_are_bought_lent_returned_given_worn_out_and_bequeathed() {
    let world = &*LIVED;
    let things = LIVED.daily_life();
    assert!(["lend", "give_back", "give_a_present"].iter().all(|it| times_done(world, it) > 100));
    assert!(
        things.belongings().any(|(holder, it)| holder != it.owner)
            && things.statistics().things_discarded > 1000
    );
    assert!(entries(world, "inherited_keepsake").count() > 0);

    let event = "- { id: certain, topic: town, news: routine, text: [x], rate: 30, when: [age >= 60], effects: [die] }";
    let mut world = found(&data_with(&[("events/certain.yaml", event)]).unwrap(), 5, 400);
    let mut passed_on = 0;
    for _ in 0..20 * 24 {
        let before = world.clone();
        world.advance(Span::HOUR);
        assert_eq!(laws::things_are_conserved(&world), Ok(()));
        let owners: BTreeMap<_, _> =
            before.daily_life().belongings().map(|(_, it)| (it.key, it.owner)).collect();
        for (_, thing) in world.daily_life().belongings() {
            if let Some(dead) = owners.get(&thing.key).filter(|it| !world.people()[**it].is_alive())
            {
                passed_on += usize::from(world.people().kinship(*dead, thing.owner).is_some());
            }
        }
    }
    assert!(passed_on > 50, "{passed_on}");
}

#[test]
fn low_spirits_have_named_causes_and_bring_illness() {
    let world = &*LIVED;
    let grieving = world.content().events.state_names.find("grieving").unwrap();
    let mourner = world
        .households()
        .residents()
        .find(|it| world.active_states().get(*it, grieving).is_some())
        .unwrap();
    let (mood, causes) = world.mood(mourner).unwrap();
    assert!(causes.iter().any(|it| it.label == "grief" && it.by < 0.0));
    assert!((60.0 + causes.iter().map(|it| it.by).sum::<f32>() - mood).abs() < 3.0);

    let illnesses = |usual_spirits| {
        let daily = include_str!("../../data/daily.yaml").replace("  usual: 60", usual_spirits);
        let sickly = "- { id: fell_ill, rate: 0.64 }";
        let data = data_with(&[("daily.yaml", &daily), ("events/own.yaml", sickly)]).unwrap();
        let mut world = found(&data, 1, 400);
        world.advance(Span::MONTH * 4);
        entries(&world, "fell_ill").count()
    };
    let [wretched, usual] = ["  usual: 15", "  usual: 60"].map(illnesses);
    assert!(wretched * 2 > usual * 3, "{wretched} against {usual}");
}

#[test]
fn cooking_at_home_teaches_a_skill() {
    let knife_work = LIVED.content().careers.skill_names.find("knife_work").unwrap();
    let has_learnt = |it: &PersonId| {
        let abilities = LIVED.careers().of(*it).abilities.all();
        abilities
            .iter()
            .any(|it| it.skill == knife_work && it.gained_from(SkillSource::Pastime).points() > 3.0)
    };
    assert!(LIVED.households().residents().filter(has_learnt).count() > 200);
}

#[test]
fn with_no_grocer_people_send_for_food_and_nobody_with_money_starves() {
    let mut world = town(2, 300);
    let groceries = world.content().businesses.good_names.find("groceries").ok();
    for id in world.businesses().open_ids() {
        if world.blueprint(id).sells == groceries {
            world
                .execute(&Command::Bulldoze {
                    at: world.map()[world.businesses()[id].building].tile,
                })
                .unwrap();
        }
    }
    world.advance(Span::MONTH * 3);
    assert!(times_done(&world, "order_groceries") > 1000);
    assert_eq!(world.daily_life().statistics().starving.with_money, 0);
    let hunger = world.households().residents().map(|it| world.wants(it).unwrap().of(Need::Hunger));
    assert!(hunger.sum::<f32>() / 300.0 < 40.0);
}

#[test]
fn every_room_has_what_it_needs_and_richer_quarters_are_better_furnished() {
    let world = town(3, 2000);
    let furnishings = &world.content().daily.interiors;
    let mut worth = [[0, 0]; 3];
    for (building, it) in world.map().buildings().iter() {
        let Some(plan) = world.floor_plan(Interior { building, dwelling: 0 }) else { continue };
        assert!(plan.items().iter().all(|item| item.is_reachable));
        assert!(plan.rooms().iter().all(|room| room.overlaps(plan.walkable())));
        for room in plan.rooms() {
            let kind = &furnishings.rooms[furnishings.kind_of_room(plan, *room).unwrap()];
            let is_there = |choices: &Vec<_>| {
                plan.items().iter().any(|it| room.contains(it.corner) && choices.contains(&it.kind))
            };
            assert!(kind.needs.iter().all(is_there), "a {} at {building:?}", kind.label);
        }
        if it.dwellings() > 0 {
            let [sum, count] = &mut worth[it.wealth as usize];
            (*sum, *count) = (*sum + furnishings.furniture_value(plan).0, *count + 1);
        }
    }
    assert!(worth.map(|[sum, count]| sum / count).is_sorted(), "{worth:?}");
}

#[test]
fn an_action_that_cannot_be_paid_for_in_full_does_nothing() {
    let action = "- { id: feast, doing: feasting, at: [home], minutes: 60, appeal: 900, eats: true, eases: { hunger: 90 }, buys: { good: groceries, least: 9000000, stocks: 1 } }";
    let mut world = found(&data_with(&[("actions/mine.yaml", action)]).unwrap(), 1, 60);
    world.advance(Span::HOUR * 12);
    let failures = world
        .households()
        .residents()
        .flat_map(|it| world.daily_life().resident(it).unwrap().scored_choices().next()?.failure);
    assert!(failures.filter(|it| *it == ActionFailure::CannotPay).count() > 20);
    assert_eq!(times_done(&world, "feast"), 0);
}

#[test]
fn everyday_content_that_could_not_work_is_refused_with_its_place() {
    let object = |rest: &str| format!("- {{ id: x, price: 1, {rest} }}");
    let action = |rest: &str| format!("- {{ id: x, doing: y, minutes: 10, {rest} }}");
    for (path, text, expected) in [
        (
            "objects/mine.yaml",
            object("size: [1, 1], tag: gong, parts: [[0, 0, 0, 1, 1, 1, oak]]"),
            "line 1: in `tag`: no room asks",
        ),
        (
            "objects/mine.yaml",
            object("size: [1, 1], tag: bed, parts: [[0.2, 0, 0, 1, 1, 1, oak]]"),
            "line 1: in `parts`",
        ),
        (
            "objects/mine.yaml",
            object("lasts: 3, tag: kazoo"),
            "no action is done `carrying` the tag of `x`",
        ),
        (
            "rooms/mine.yaml",
            "- { id: x, floor: stone, needs: [stov] }".into(),
            "did you mean `stove`?",
        ),
        ("rooms/mine.yaml", "- { id: x, floor: stone }".into(), "no layout has this room"),
        (
            "layouts/mine.yaml",
            "- { id: x, for: [bakry], size: [8, 8], rooms: [kitchen 1] }".into(),
            "did you mean `bakery`?",
        ),
        (
            "layouts/mine.yaml",
            "- { id: x, for: [house], size: [80, 8], rooms: [kitchen 1] }".into(),
            "4 to 14 cells",
        ),
        ("actions/mine.yaml", action("pose: sit"), "nobody would choose it"),
        (
            "actions/mine.yaml",
            action("appeal: 1, when: [agee > 3]"),
            "line 1: in `when`: there is no fact or state `agee`",
        ),
        ("actions/mine.yaml", action("appeal: 1, at: [venue]"), "needs `buys` or `visits`"),
        ("actions/mine.yaml", action("eases: { hungr: 3 }"), "did you mean `hunger`?"),
    ] {
        let message = data_with(&[(path, &text)]).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
