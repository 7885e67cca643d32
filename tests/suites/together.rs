//! What people do together, in a town that has been lived in.

use std::collections::BTreeSet;

use kinstead_sim::{Answer, GatheringStage, Location, Motive, SMALL_CHILD_UNTIL, Span, World};
use kinstead_tests::laws;
use kinstead_tests::play::LIVED;

fn next_hour(world: &mut World) {
    world.advance(world.now().next(Span::HOUR) - world.now());
}

#[test]
fn every_meeting_of_two_days_occupies_both_its_people_in_every_minute() {
    let mut world = LIVED.clone();
    let agreed = |world: &World| world.daily_life().statistics().meetings.agreed;
    for _ in 0..Span::DAY.0 * 2 {
        world.advance(Span::MINUTE);
        assert_eq!(laws::meetings_occupy_both(&world), Ok(()));
    }
    assert!(agreed(&world) > agreed(&LIVED) + 1000);
}

#[test]
fn as_a_gathering_begins_every_guest_is_there_or_has_a_reason_not_to_be() {
    let mut world = LIVED.clone();
    let (mut held, mut excuses) = (BTreeSet::new(), BTreeSet::new());
    for _ in 0..360 * 24 {
        next_hour(&mut world);
        let beginning =
            world.daily_life().gatherings().iter().filter(|it| it.begins == world.now());
        for gathering in
            beginning.filter(|it| it.stage == GatheringStage::Held && it.is_on(world.now()))
        {
            held.insert(world.content().daily.names.name(gathering.action).to_owned());
            for guest in &gathering.guests {
                let activity = world.activity(guest.person);
                let is_there = activity.is_some_and(|it| {
                    it.action == gathering.action && it.is_in(gathering.location, world.now())
                });
                // Two funerals can be held side by side, and someone be asked to both.
                let alike = world.daily_life().gatherings().iter().filter(|it| {
                    (it.action, it.location, it.begins)
                        == (gathering.action, gathering.location, gathering.begins)
                });
                let mut answers =
                    alike.flat_map(|it| &it.guests).filter(|it| it.person == guest.person);
                assert_eq!(
                    is_there,
                    answers.any(|it| it.answer == Answer::Yes),
                    "{guest:?} of {gathering:?} is at {activity:?}"
                );
                assert_ne!(guest.answer, Answer::Awaited);
                if let Answer::No(excuse) = guest.answer {
                    excuses.insert(excuse.to_string());
                }
            }
        }
    }
    let actions = world.content().daily.actions.iter().filter(|(_, it)| it.is_gathering());
    let all = actions.map(|(id, _)| world.content().daily.names.name(id).to_owned());
    // Only a career has milestones to give a party for.
    assert_eq!(held, BTreeSet::from_iter(all.filter(|it| it != "street_party")));
    assert!(excuses.len() >= 4, "{excuses:?}");
}

#[test]
fn couples_marry_at_their_weddings() {
    let mut world = LIVED.clone();
    let deadline = world.now() + Span::YEAR * 3;
    let mut weddings = 0;
    while weddings < 3 {
        assert!(world.now() < deadline, "there were only {weddings} weddings");
        let first = world.log().next_seq();
        next_hour(&mut world);
        for (_, entry) in world.log().since(first).filter(|(_, it)| world.happened_in_town(it)) {
            if world.content().events.kind_names.name(entry.kind) == "married" {
                let doing =
                    |it| world.content().daily.names.name(world.activity(it).unwrap().action);
                assert_eq!([entry.people[0], entry.people[1]].map(doing), ["wedding"; 2]);
                assert_eq!(entry.place, world.place_of_activity(entry.people[0]));
                weddings += 1;
            }
        }
    }
}

#[test]
fn a_grown_up_takes_each_small_child_to_the_nursery() {
    let mut world = LIVED.clone();
    let mut escorted = 0;
    for _ in 0..Span::DAY.0 * 7 / 5 {
        world.advance(Span(5));
        let is_small = |it: &_| world.people()[*it].age(world.now()) < SMALL_CHILD_UNTIL.into();
        for child in world.households().residents().filter(is_small) {
            let trip = world.activity(child).unwrap();
            if world.now() < trip.arrives && matches!(trip.location, Location::Business(_)) {
                let escort = world.activity(trip.with.unwrap()).unwrap();
                assert_eq!((escort.location, escort.arrives), (trip.location, trip.arrives));
                escorted += usize::from(escort.motive == Motive::Minding);
            }
        }
    }
    assert!(escorted > 100, "{escorted}");
}

#[test]
fn customers_are_served_by_someone_who_can_do_the_work() {
    let mut world = LIVED.clone();
    let (mut visits, mut unserved) = (0, 0);
    for _ in 0..Span::DAY.0 * 7 / 20 {
        world.advance(Span(20));
        for life in world.daily_life().residents().filter(|it| it.activity.arrives <= world.now()) {
            let activity = life.activity;
            let Location::Business(at) = activity.location else { continue };
            if world.content().daily.actions[activity.action].buys.is_some()
                && activity.failure.is_none()
            {
                let can_serve = |person| {
                    let opening = world.workforce().post(person).map(|it| it.opening);
                    opening.is_some_and(|it| {
                        it.business == Some(at) && world.blueprint(at).is_served_by(it.job)
                    })
                };
                visits += 1;
                unserved +=
                    usize::from(!world.daily_life().people_at(activity.location).any(can_serve));
            }
        }
    }
    // Someone who is on shift may be held up on the road for a few minutes.
    assert!(visits > 1000 && unserved * 100 < visits, "{unserved} of {visits}");
}
