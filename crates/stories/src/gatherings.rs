//! A gathering, and who comes to it.

use kinstead_sim::{
    Answer, DutyKind, Excuse, Gathering, GatheringStage, Guest, Location, Minute, Span, World,
};

use crate::{Prose, capitalised};

/// What kind of gathering it is, as in "a party".
pub(crate) fn occasion<'a>(world: &'a World, gathering: &Gathering) -> &'a str {
    world.content().daily.actions[gathering.action].occasion()
}

/// "A party at 4 Mill Lane, on Saturday at 19:00".
pub fn describe_gathering(world: &World, gathering: &Gathering) -> Prose {
    let building = match gathering.location {
        Location::Home(household) => world.households().get(household).and_then(|it| it.home),
        Location::Business(business) => Some(world.businesses()[business].building),
        Location::Away => None,
    };
    let what = Prose::new(capitalised(occasion(world, gathering)));
    let what =
        gathering.honours.into_iter().fold(what, |what, it| what.text(" for ").person(world, it));
    let what = building.into_iter().fold(what, |what, it| what.text(" at ").building(world, it));
    what.text(match gathering.stage {
        GatheringStage::Held if gathering.is_on(world.now()) => {
            format!(", until {}", gathering.ends.clock())
        }
        GatheringStage::CalledOff => {
            format!(", {}, was called off", day_and_hour(world, gathering.begins))
        }
        _ => format!(", {}", day_and_hour(world, gathering.begins)),
    })
}

/// Whether a guest comes, or why not.
pub fn describe_answer(world: &World, gathering: &Gathering, guest: &Guest) -> String {
    let is_over = !gathering.is_on(world.now());
    let wording =
        |excuse: Excuse| match (excuse, world.daily_life().duty(guest.person).map(|it| it.kind)) {
            (Excuse::OnDuty, Some(DutyKind::Shift)) => "at work".into(),
            (Excuse::OnDuty, Some(DutyKind::School | DutyKind::College)) => "in class".into(),
            (Excuse::OnDuty, Some(DutyKind::Nursery)) => "at the nursery".into(),
            _ => excuse.to_string(),
        };
    match (guest.answer, gathering.stage) {
        (Answer::Awaited, _) => "invited".into(),
        (Answer::Yes, GatheringStage::Planned) => "coming".into(),
        (Answer::Yes, GatheringStage::CalledOff) => "would have come".into(),
        (Answer::Yes, GatheringStage::Held) if is_over => "was there".into(),
        (Answer::Yes, GatheringStage::Held) => "is there".into(),
        (Answer::No(excuse), _) if is_over => format!("did not come: {}", wording(excuse)),
        (Answer::No(excuse), _) => format!("not coming: {}", wording(excuse)),
    }
}

/// "Tomorrow at 19:00", in lower case.
pub(crate) fn day_and_hour(world: &World, minute: Minute) -> String {
    let day = match minute.count(Span::DAY) - world.now().count(Span::DAY) {
        -1 => "yesterday".into(),
        0 => "today".into(),
        1 => "tomorrow".into(),
        2..7 => format!("on {}", minute.weekday_name()),
        _ => format!("on {}", minute.date()),
    };
    format!("{day} at {}", minute.clock())
}
