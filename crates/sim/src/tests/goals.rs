//! Goals are formed for reasons, count in choices, and are reached or given up.

use super::stage::Stage;
use crate::Sex::{Female, Male};
use crate::{MOST_GOALS, Span};

#[test]
fn someone_who_has_set_out_to_leave_does_so_and_has_reached_the_goal() {
    let mut stage = Stage::new();
    let [dreamer] = stage.household([(Female, 40)]);
    assert_eq!(stage.branch().consider("sought_new_horizons", &[dreamer]), None);

    let formed = stage.give_goal("get_out_of_town", &[dreamer]);
    let choice = stage.consider("sought_new_horizons", &[dreamer]).unwrap();
    assert!(
        stage.decisive(choice).contains(&"set_on_get_out_of_town")
            && stage.leads_to(choice, formed)
    );
    let (left, _) = stage.latest("left_town", dreamer).unwrap();
    assert_eq!(stage.causes("reached_goal", dreamer), [formed, left]);
}

#[test]
fn a_goal_about_someone_is_reached_only_with_them() {
    let mut stage = Stage::new();
    let [lover, former, another] = [Female, Male, Male].map(|sex| stage.household([(sex, 70)])[0]);
    let formed = stage.give_goal("win_back", &[lover, former]);
    for (partner, ending) in [(former, "reached_goal"), (another, "gave_up_goal")] {
        let mut stage = stage.branch();
        let courtship = stage.force("began_courting", &[partner, lover]).unwrap();
        let (_, entry) = stage.latest(ending, lover).unwrap();
        assert!(
            entry.causes.contains(&courtship)
                && entry.follows_from(formed)
                && !stage.is_in("win_back", lover)
        );
    }
}

#[test]
fn a_goal_that_comes_to_nothing_is_given_up_at_a_blow_or_in_its_time() {
    let mut stage = Stage::new();
    let [tenant] = stage.household([(Male, 30)]);
    let formed = stage.give_goal("get_back_to_work", &[tenant]);
    stage.set_savings(tenant, 500_000);
    stage.force("retired", &[tenant]).unwrap();
    assert!(stage.latest("gave_up_goal", tenant).unwrap().1.context.contains(&formed));

    let formed = stage.give_goal("get_back_to_work", &[tenant]);
    stage.wait_for(Span::YEAR * 4, |it| !it.is_in("get_back_to_work", tenant));
    assert!(stage.now() - stage.log()[formed].minute >= Span::YEAR * 3);
}

#[test]
fn a_burglary_puts_a_goal_in_the_mind_of_anyone_who_has_room_for_one() {
    let mut stage = Stage::new();
    let [victim, _] = stage.household([(Female, 30), (Male, 1)]);
    let [thief] = stage.household([(Male, 30)]);
    stage.world.advance(Span::DAY * 2);
    stage.set_savings(victim, 50_000);
    let mut busy = stage.branch();
    let others = ["get_fit", "stop_smoking", "retire_early"];
    for goal in &others[..MOST_GOALS - stage.goals(victim).count()] {
        busy.give_goal(goal, &[victim]);
    }
    for (stage, has_room) in [(&mut stage, true), (&mut busy, false)] {
        stage.force("was_burgled", &[victim, thief]).unwrap();
        stage.world.advance(Span::DAY * 2);
        assert_eq!(stage.is_in("live_somewhere_safer", victim), has_room);
    }
}
