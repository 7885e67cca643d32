//! What someone is doing this minute, and why.

use kinstead_sim::{
    Activity, ActivityStep, BABY_UNTIL, DutyKind, Gathering, JourneyMode, Location, Motive, Need,
    PersonId, Pose, Spending, World,
};

use crate::gatherings::occasion;
use crate::{Prose, capitalised, counted};

pub(crate) const SPEAKING_AGE: i32 = 3;

/// The words for what someone is at, such as "being fed by", and the person whose name follows them.
pub fn activity_words(world: &World, person: PersonId) -> Option<(String, Option<PersonId>)> {
    let life = world.daily_life().resident(person)?;
    let actions = &world.content().daily.actions;
    let Activity { action: id, motive, with, .. } = life.activity;
    let action = &actions[id];
    let is_host =
        || gathering_under_way(world, person).is_some_and(|it| it.hosts().any(|it| it == person));
    let honoured = gathering_under_way(world, person).and_then(|it| it.honours);
    Some(match (motive, life.next_action()) {
        (Motive::Waiting, Some(next)) => {
            (format!("{} to {}", action.doing, actions[next].label), None)
        }
        (Motive::Asked, _) if action.is_meeting() => (action.other_doing.clone(), with),
        (Motive::Dependent, _) if with.is_some() && !action.is_meeting() => {
            let is_baby = world.people()[person].age(world.now()) < BABY_UNTIL.into();
            (
                if is_baby { "being carried by".into() } else { format!("{} with", action.doing) },
                with,
            )
        }
        _ if action.is_gathering() && honoured == Some(person) => (action.doing.clone(), None),
        _ if action.is_gathering() && honoured.is_some() => (action.other_doing.clone(), honoured),
        _ if action.is_gathering() && !is_host() => (action.other_doing.clone(), with),
        _ if action.is_meeting() || action.is_gathering() || motive == Motive::Minding => {
            (action.doing.clone(), with)
        }
        _ => (action.doing.clone(), None),
    })
}

/// Describes what someone is doing. Returns `None` for anyone who is not a resident.
pub fn describe_activity(world: &World, person: PersonId) -> Option<Prose> {
    let life = world.daily_life().resident(person)?;
    let (activity, actions) = (life.activity, &world.content().daily.actions);
    let naming = |prose: Prose, other: Option<PersonId>| match other {
        Some(other) => prose.text(" ").person(world, other),
        None => prose,
    };
    // Whoever sets out early for an engagement is bound for that, and not for the wait.
    let engaged = life.engagement.filter(|it| it.sets_out <= world.now());
    let action = &actions[engaged.map_or(activity.action, |it| it.action)];
    let aimed_at =
        activity.with.filter(|_| action.is_meeting() || activity.motive == Motive::Minding);
    let is_own_home =
        Some(activity.location) == world.households().id_of(person).map(Location::Home);
    let at = |prose: Prose, preposition, homeward| match (activity.location, activity.building) {
        (Location::Away, _) if action.is_in_the_park => prose.text(" in the park round the corner"),
        (Location::Away, _) if world.is_in_state(person, |it| it.in_custody) => prose,
        (Location::Away, _) => prose.text(" out of town"),
        (_, None) => prose.text(", with no home to go to"),
        (_, Some(building)) => {
            prose.text(if is_own_home { homeward } else { preposition }).building(world, building)
        }
    };
    Some(if let Some(failure) = activity.failure {
        naming(Prose::new(format!("Tried to {}", action.label)), aimed_at)
            .text(format!(", but {failure}"))
    } else if activity.step(world.now()) == ActivityStep::Walk {
        let going = match activity.mode {
            JourneyMode::Walk => "Walking",
            JourneyMode::Cycle => "Cycling",
            JourneyMode::Scoot => "Riding a scooter",
            JourneyMode::Drive => "Driving",
            JourneyMode::Bus => "Going by bus",
            JourneyMode::Train => "Going by train",
            JourneyMode::Taken => "Being taken",
            JourneyMode::Taxi => "Riding in your taxi",
        };
        let is_to_work = activity.building.is_some()
            && activity.building == world.workplace(person)
            && activity.motive == Motive::Duty;
        let prose =
            at(Prose::new(going), if is_to_work { " to work at " } else { " to " }, " home to ");
        let prose = match (activity.motive, gathering_under_way(world, person)) {
            (Motive::Invited, Some(gathering)) => {
                prose.text(format!(" for {}", occasion(world, &gathering)))
            }
            (Motive::Choice | Motive::Order | Motive::Sociable | Motive::Minding, _) => {
                naming(prose.text(format!(" to {}", action.label)), aimed_at)
            }
            _ => prose,
        };
        if activity.mode == JourneyMode::Taxi {
            prose
        } else {
            prose.text(format!(", due at {}", activity.arrives.clock()))
        }
    } else {
        let (words, other) = activity_words(world, person)?;
        at(naming(Prose::new(capitalised(&words)), other), " at ", " at home, ")
    })
}

/// Returns the reason that someone would give for what they are doing.
pub fn describe_motive(world: &World, person: PersonId) -> Option<String> {
    let life = world.daily_life().resident(person)?;
    let daily = &world.content().daily;
    let Activity { action, motive, with, ends, .. } = life.activity;
    let action = &daily.actions[action];
    let is_moving_in = life.activity.step(world.now()) == ActivityStep::Walk
        && world.households().stay(person).is_some_and(|it| it.arrived == life.activity.departs);
    let name =
        |other: Option<PersonId>| other.map_or("Someone", |it| &world.people()[it].name.given);
    let gathering = gathering_under_way(world, person);
    let is_host = gathering.as_ref().is_some_and(|it| it.hosts().any(|it| it == person));
    let honoured = gathering.as_ref().and_then(|it| it.honours);
    let reason = match (motive, world.daily_life().duty(person).map(|duty| duty.kind)) {
        (Motive::Order, _) => "You told me to.",
        (Motive::Duty, _) if with.is_some() => "The little one needs me.",
        (Motive::Duty, Some(DutyKind::School)) => "It's a school day.",
        (Motive::Duty, Some(DutyKind::College)) => "I have lectures.",
        (Motive::Duty, Some(DutyKind::Nursery)) => "The grown-ups are all out.",
        (Motive::Duty, Some(DutyKind::Appointment)) => "It's my turn with the doctor.",
        (Motive::Duty, Some(DutyKind::Custody)) => "The court gave me no choice.",
        (Motive::Duty, _) => "It's my shift.",
        (Motive::Dependent, _) if with.is_some() => "I can't be left on my own.",
        (Motive::Dependent, _) => "I'm hungry, and calling for someone to come.",
        (Motive::Asked, _) if action.is_outing() => &format!("{} has come round.", name(with)),
        (Motive::Asked, _) => &format!("It was {}'s idea.", name(with)),
        (Motive::Invited, _) if with == Some(person) => "I've cooked, and it's ready.",
        (Motive::Invited, _) if gathering.is_none() => {
            &format!("{} called me to the table.", name(with))
        }
        (Motive::Invited, _) if honoured == Some(person) => "It's my day.",
        (Motive::Invited, _) if honoured.is_some() => &format!("I'm here for {}.", name(honoured)),
        (Motive::Invited, _) if is_host && with.is_some() => {
            &format!("{} and I planned it.", name(with))
        }
        (Motive::Invited, _) if is_host => "I've asked people round.",
        (Motive::Invited, _) => &format!("{} invited me.", name(with)),
        (Motive::Waiting, _) => "Someone got there before me.",
        (Motive::Minding, _) if life.activity.action == daily.built_in.fetch => {
            &format!("{} is waiting to be fetched.", name(with))
        }
        (Motive::Minding, _) => &format!("Nobody will be at home with {}.", name(with)),
        (Motive::Seeking, _) => "I'm looking for someone.",
        (Motive::Default, _) if is_moving_in => "We're new here.",
        (Motive::Default, _) => "There's nothing I need to do just now.",
        _ if action.is_sleep && (ends - life.activity.arrives).0 > 150 => "I need my sleep.",
        _ if action.pose == Pose::Lie && life.main_need(daily).is_none() => "I need the rest.",
        _ if action.buys.is_some_and(Spending::is_food) => "We're running out of food.",
        _ if action.serves.is_some() => "It's nearly time to eat, and there are others in.",
        _ => match life.main_need(daily) {
            Some(Need::Hunger) => "I was hungry.",
            Some(Need::Energy) => "I was worn out.",
            Some(Need::Hygiene) => "I needed a wash.",
            Some(Need::Bladder) => "I needed the toilet.",
            Some(Need::Fun) => "I wanted something to enjoy.",
            Some(Need::Company) => "I wanted company.",
            None if action.buys.is_some() => "We'd put money by for it.",
            None if action.is_chore() => "The house needed it.",
            None => "I felt like it.",
        },
    };
    // A baby cannot speak, so its reason is in brackets and not in quotes.
    let speaks = world.people()[person].age(world.now()) >= SPEAKING_AGE;
    Some(if speaks { format!("\"{reason}\"") } else { format!("({reason})") })
}

/// The gathering that someone is at or has set out for, other than a household's meal.
fn gathering_under_way(world: &World, person: PersonId) -> Option<Gathering> {
    let life = world.daily_life().resident(person)?;
    let action = life
        .engagement
        .filter(|it| it.sets_out <= world.now())
        .map_or(life.activity.action, |it| it.action);
    let mut gatherings = world.daily_life().gatherings().iter();
    gatherings
        .find(|it| {
            it.action == action && it.is_on(world.now()) && it.coming().any(|it| it == person)
        })
        .cloned()
}

/// Returns what someone at home says about furniture that they cannot reach.
pub fn furniture_complaint(world: &World, person: PersonId) -> Option<String> {
    let plan = world.floor_plan(world.interior_of(person)?)?;
    let daily = &world.content().daily;
    let is_at_home = world
        .activity(person)?
        .is_in(Location::Home(world.households().id_of(person)?), world.now());
    if !is_at_home || world.people()[person].age(world.now()) < SPEAKING_AGE {
        return None;
    }
    let cut_off = plan.items().iter().filter(|item| !item.is_reachable);
    let mut labels: Vec<&str> =
        cut_off.map(|item| daily.interiors.objects[item.kind].label.as_str()).collect();
    labels.dedup();
    let first = labels.first()?;
    let others = if labels.len() > 1 {
        format!(", or to {}", counted(labels.len() - 1, "other thing", "other things"))
    } else {
        String::new()
    };
    Some(format!("\"I can't get to the {first}{others}.\""))
}

/// Returns a word for how pressing a need is.
pub fn need_label(need: Need, want: f32) -> &'static str {
    let words = match need {
        Need::Hunger => ["full", "peckish", "hungry", "starving"],
        Need::Energy => ["fresh", "awake", "tired", "exhausted"],
        Need::Hygiene => ["spotless", "clean", "grubby", "filthy"],
        Need::Bladder => ["easy", "fine", "pressing", "desperate"],
        Need::Fun => ["amused", "content", "bored", "listless"],
        Need::Company => ["cheered", "content", "lonely", "forlorn"],
    };
    words[[25.0, 55.0, 85.0].iter().filter(|from| want >= **from).count()]
}

pub fn mood_label(mood: f32) -> &'static str {
    ["wretched", "low", "out of sorts", "all right", "cheerful", "happy"]
        [[25.0, 42.0, 55.0, 66.0, 78.0].iter().filter(|from| mood >= **from).count()]
}

/// Returns a word for how well someone is liked, as in "a dear friend".
pub fn warmth_label(warmth: f32) -> &'static str {
    let words = ["loathed", "disliked", "distant", "well-liked", "dear", "adored"];
    words[[-45.0, -10.0, 12.0, 38.0, 75.0].iter().filter(|from| warmth >= **from).count()]
}
