//! What someone is doing this minute, and why.

use kinstead_sim::{Activity, DutyKind, Mode, Motive, Need, PersonId, Spending, Spot, Step, World};

use crate::{Prose, capitalised, counted};

const SPEAKS_FROM: i32 = 3;

/// None for anyone who is not a resident.
pub fn doing(world: &World, person: PersonId) -> Option<Prose> {
    let activity = world.activity(person)?;
    let action = &world.content().daily.actions[activity.action];
    let with = |prose: Prose| match activity.with {
        Some(other) if action.is_meeting() => prose.text(" ").person(world, other),
        Some(other) if activity.motive == Motive::Dependent => {
            prose.text(" with ").person(world, other)
        }
        _ => prose,
    };
    let is_own_home = Some(activity.place) == world.households().id_of(person).map(Spot::Home);
    let at = |prose: Prose, preposition, homeward| match (activity.place, activity.building) {
        (Spot::Away, _) => prose.text(" out of town"),
        (_, None) => prose.text(", with no home to go to"),
        (_, Some(building)) => {
            prose.text(if is_own_home { homeward } else { preposition }).building(world, building)
        }
    };
    Some(if let Some(failure) = activity.failure {
        with(Prose::new(format!("Tried to {}", action.label))).text(format!(", but {failure}"))
    } else if activity.step(world.now()) == Step::Walk {
        let going = match activity.mode {
            Mode::Walk => "Walking",
            Mode::Cycle => "Cycling",
            Mode::Scoot => "Riding a scooter",
            Mode::Drive => "Driving",
            Mode::Bus => "Going by bus",
            Mode::Train => "Going by train",
            Mode::Taken => "Being taken",
            Mode::Taxi => "Riding in your taxi",
        };
        let is_to_work = activity.building.is_some()
            && activity.building == world.workplace(person)
            && activity.motive == Motive::Duty;
        let prose =
            at(Prose::new(going), if is_to_work { " to work at " } else { " to " }, " home to ");
        let has_purpose = matches!(activity.motive, Motive::Choice | Motive::Order);
        let prose =
            if has_purpose { with(prose.text(format!(" to {}", action.label))) } else { prose };
        let due =
            (activity.mode != Mode::Taxi).then(|| format!(", due at {}", activity.arrives.clock()));
        prose.text(due.unwrap_or_default())
    } else {
        at(with(Prose::new(capitalised(&action.doing))), " at ", " at home, ")
    })
}

/// The reason that someone would give for what they are doing.
pub fn motive(world: &World, person: PersonId) -> Option<String> {
    let (life, daily) = (world.days().life(person)?, &world.content().daily);
    let Activity { action, motive, with, ends, .. } = life.activity;
    let action = &daily.actions[action];
    let is_moving_in = life.activity.step(world.now()) == Step::Walk
        && world.households().stay(person).is_some_and(|it| it.arrived == life.activity.departs);
    let reason = match (motive, world.days().duty(person).map(|duty| duty.kind)) {
        (Motive::Order, _) => "You told me to.",
        (Motive::Duty, _) if with.is_some() => "The little one needs me.",
        (Motive::Duty, Some(DutyKind::School)) => "It's a school day.",
        (Motive::Duty, Some(DutyKind::College)) => "I have lectures.",
        (Motive::Duty, Some(DutyKind::Nursery)) => "The grown-ups are all out.",
        (Motive::Duty, _) => "It's my shift.",
        (Motive::Dependent, _) if with.is_some() => "I can't be left on my own.",
        (Motive::Dependent, _) => "I'm hungry, and calling for someone to come.",
        (Motive::Seeking, _) => "I'm looking for someone.",
        (Motive::Default, _) if is_moving_in => "We're new here.",
        (Motive::Default, _) => "There's nothing I need to do just now.",
        _ if action.is_sleep && (ends - life.activity.arrives).0 > 150 => "I need my sleep.",
        _ if action.buys.is_some_and(Spending::is_food) => "We're running out of food.",
        _ => match life.moved_by(daily) {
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
    // A baby has its reasons, but not the words.
    let speaks = world.people()[person].age(world.now()) >= SPEAKS_FROM;
    Some(if speaks { format!("\"{reason}\"") } else { format!("({reason})") })
}

/// The furniture at home that someone could use, if only they could get to it.
pub fn complaint(world: &World, person: PersonId) -> Option<String> {
    let (plan, daily) = (world.plan(world.interior_of(person)?)?, &world.content().daily);
    let is_at_home =
        world.activity(person)?.is_in(Spot::Home(world.households().id_of(person)?), world.now());
    if !is_at_home || world.people()[person].age(world.now()) < SPEAKS_FROM {
        return None;
    }
    let cut_off = plan.items().iter().filter(|item| !item.is_reachable);
    let mut labels: Vec<&str> =
        cut_off.map(|item| daily.furnishings.objects[item.kind].label.as_str()).collect();
    labels.dedup();
    let first = labels.first()?;
    let others = if labels.len() > 1 {
        format!(", or to {}", counted(labels.len() - 1, "other thing", "other things"))
    } else {
        String::new()
    };
    Some(format!("\"I can't get to the {first}{others}.\""))
}

/// A word for how hard a want presses.
pub fn word_for_want(need: Need, want: f32) -> &'static str {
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

pub fn word_for_mood(mood: f32) -> &'static str {
    ["wretched", "low", "out of sorts", "all right", "cheerful", "happy"]
        [[25.0, 42.0, 55.0, 66.0, 78.0].iter().filter(|from| mood >= **from).count()]
}

/// As in "a dear friend".
pub fn word_for_warmth(warmth: f32) -> &'static str {
    let words = ["loathed", "disliked", "distant", "well-liked", "dear", "adored"];
    words[[-45.0, -10.0, 12.0, 38.0, 75.0].iter().filter(|from| warmth >= **from).count()]
}
