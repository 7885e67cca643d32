//! The playtest's whole life, from arriving alone to carrying on as the heir.

use anyhow::{Context, Result, ensure};
use kinstead_sim::{PersonId, Place, Span, World};
use kinstead_stories::ToldOption;

use super::choosing::{Step, look_ahead, skip_months, take};
use super::desktop::Desktop;
use super::{begin, save};

/// A point over the household's panel.
pub(super) const PANEL: [f32; 2] = [160.0, 600.0];
const MONTHS_OF_COURTING: usize = 18;
const MONTHS_TO_URGE: usize = 3;

pub(super) fn play(desktop: &mut Desktop) -> Result<()> {
    let ada = arrive(desktop)?;
    let step = Step {
        decision: "apply_for_job",
        tab: "Jobs",
        months: 1,
        has_worked: &|world, option| {
            let employer = world.workforce().post(ada).and_then(|it| it.opening.business);
            employer.is_some() && employer.map(Place::Business) == option.place
        },
    };
    take(desktop, ada, &step)?;
    desktop.passed("got the job that she chose")?;
    court_and_marry(desktop, ada)?;
    let child = name_a_child(desktop, ada)?;
    let step = Step {
        decision: "move_home",
        tab: "Homes",
        months: 1,
        has_worked: &|world, option| {
            world.households().home_of(ada).map(Place::Building) == option.place
                && will_get_to_college(world.clone(), [ada, child])
        },
    };
    take(desktop, ada, &step)?;
    desktop.passed("moved house")?;
    send_to_college(desktop, [ada, child])?;
    die_and_carry_on(desktop, ada)
}

fn arrive(desktop: &mut Desktop) -> Result<PersonId> {
    begin(desktop, "Village")?;
    desktop.press("Pause")?;
    skip_months(desktop, 5)?;
    for button in ["Play a household", "Create a family", "Surname"] {
        desktop.press(button)?;
    }
    desktop.replace_text("Quill")?;
    desktop.press("Given name")?;
    desktop.replace_text("Ada")?;
    desktop.press("30")?;
    desktop.replace_text("23")?;
    for button in ["Plenty", "Men", "Suit", "Move in"] {
        desktop.press(button)?;
    }
    desktop.scroll_and_press(PANEL, "Nothing")?;
    let world = save(desktop, "arrived")?.world;
    let ada = world.minds().played.context("nobody is played")?;
    ensure!(world.dynasty().clothes.contains_key(&ada), "her clothes were forgotten");
    desktop.passed("created a single adult")?;
    Ok(ada)
}

fn court_and_marry(desktop: &mut Desktop, ada: PersonId) -> Result<()> {
    let love = |decision, months, has_worked| Step {
        decision,
        tab: "Love and children",
        months,
        has_worked,
    };
    let is_married =
        |world: &World, option: &ToldOption| world.people().spouse(ada) == option.other;
    let proposal = love("propose", 12, &is_married);
    let was_refused_by = |world: &World, other| {
        let mut entries = world.log().of(ada).iter().map(|it| &world.log()[*it]);
        entries.any(|it| {
            world.content().events.kind_names.name(it.kind) == "said_no" && it.subject() == other
        })
    };
    let will_last = |world: &World, option: &ToldOption| {
        !was_refused_by(world, option.other)
            && world.people().partner(ada) == option.other
            && look_ahead(world.clone(), ada, &proposal, MONTHS_OF_COURTING).is_ok()
    };
    let courtship = love("ask_out", 1, &will_last);
    let is_a_setback = |world: &World, option: &ToldOption| {
        was_refused_by(world, option.other)
            && world.people().partner(ada).is_none()
            && look_ahead(world.clone(), ada, &courtship, MONTHS_OF_COURTING).is_ok()
    };
    take(desktop, ada, &love("ask_out", 1, &is_a_setback))?;
    desktop.passed("was turned down")?;
    take(desktop, ada, &courtship)?;
    take(desktop, ada, &proposal)?;
    desktop.passed("courted and married another")
}

fn name_a_child(desktop: &mut Desktop, ada: PersonId) -> Result<PersonId> {
    let is_expecting = |world: &World, _: &ToldOption| world.pregnancy(ada).is_some();
    take(
        desktop,
        ada,
        &Step {
            decision: "try_for_baby",
            tab: "Love and children",
            months: 2,
            has_worked: &is_expecting,
        },
    )?;
    desktop.scroll_and_press(PANEL, "Turning points")?;
    desktop.press("Skip")?;
    desktop.press("A year")?;
    // The household's other cards are left to it.
    while !desktop.wait_for("the birth", |screen| {
        let is_other_card =
            screen.find("Go on").or(screen.find_containing("Enter leaves it")).map(|_| false);
        screen.find("The baby's name").map(|_| true).or(is_other_card)
    })? {
        desktop.key("Return")?;
        desktop.next_frame()?;
    }
    desktop.press("The baby's name")?;
    desktop.replace_text("Robin")?;
    desktop.passed("saw the card for a birth")?;
    desktop.scroll_and_press(PANEL, "Nothing")?;
    desktop.press("Go on")?;
    while !desktop.wait_for("the digest", |screen| {
        screen
            .find("While you were away")
            .map(|_| true)
            .or(screen.find_containing("Enter leaves it").map(|_| false))
    })? {
        desktop.key("Return")?;
    }
    desktop.key("Escape")?;
    skip_months(desktop, 1)?;
    let world = save(desktop, "named")?.world;
    let mut children = world.people().children(ada).iter().copied();
    let child = children
        .find(|it| &*world.people()[*it].name.given == "Robin")
        .context("the name was lost")?;
    desktop.passed("named a child")?;
    Ok(child)
}

fn months_until_seventeen(world: &World, child: PersonId) -> usize {
    12 * (17 - world.people().age(child, world.now())).max(0) as usize
}

/// The child makes up their own mind on coming of age, which is within a year.
fn with_urging<T>(child: PersonId, act: impl FnOnce(&Step) -> T) -> T {
    let is_at_college = |world: &World, option: &ToldOption| {
        option.other == Some(child)
            && world.students().is_at_college(&world.content().careers, child)
    };
    act(&Step { decision: "urge_to_study", tab: "Courses", months: 13, has_worked: &is_at_college })
}

/// The family is left to itself meanwhile, and might leave town or run out of money.
fn will_get_to_college(mut world: World, [ada, child]: [PersonId; 2]) -> bool {
    world.advance(Span::MONTH * months_until_seventeen(&world, child) as i64);
    world.households().live_together(ada, child)
        && with_urging(child, |step| look_ahead(world, ada, step, MONTHS_TO_URGE).is_ok())
}

fn send_to_college(desktop: &mut Desktop, [ada, child]: [PersonId; 2]) -> Result<()> {
    let world = save(desktop, "growing")?.world;
    skip_months(desktop, months_until_seventeen(&world, child))?;
    play_from_page(desktop, &world, ada)?;
    with_urging(child, |step| take(desktop, ada, step))?;
    desktop.passed("sent the child to college")
}

/// With their name by then.
fn surviving_child(mut world: World, parent: PersonId) -> Option<(PersonId, String)> {
    while world.people()[parent].is_alive() {
        world.advance(Span::MONTH);
    }
    let mut children = world.people().children(parent).iter().map(|it| (*it, &world.people()[*it]));
    children.find(|(_, it)| it.is_alive()).map(|(id, it)| (id, it.name.to_string()))
}

fn die_and_carry_on(desktop: &mut Desktop, ada: PersonId) -> Result<()> {
    let world = save(desktop, "grown")?.world;
    play_from_page(desktop, &world, ada)?;
    let (heir, name) = surviving_child(world.clone(), ada).context("no child outlives her")?;
    desktop.press("Until something happens")?;
    desktop.wait_through_time("the farewell", "Leave the family to itself")?;
    desktop.passed("saw the farewell")?;
    desktop.scroll_and_press([1080.0, 400.0], &name)?;
    desktop.wait_for("the heir's household", |screen| {
        screen.find_containing("Play ").filter(|_| screen.find("Decide").is_some())
    })?;
    desktop.press("Pause")?;
    let world = save(desktop, "heir")?.world;
    ensure!(
        !world.people()[ada].is_alive() && world.minds().played == Some(heir),
        "the heir is not played"
    );
    desktop.press("Family")?;
    desktop.wait_for("the chronicle", |screen| screen.find("The Quill family"))?;
    desktop.passed("carried on as the heir, and read the chronicle")
}

pub(super) fn play_from_page(desktop: &mut Desktop, world: &World, person: PersonId) -> Result<()> {
    let name = &world.people()[person].name;
    let portrait = format!("Play {}", name.given);
    if desktop.look()?.find(&portrait).is_none() {
        desktop.press("Search")?;
        desktop.replace_text(&name.to_string())?;
        desktop.key("Return")?;
        desktop.press("Household")?;
        desktop.press("Play this household")?;
    }
    desktop.press(&portrait)
}
