//! The playtest's whole life, from arriving alone to carrying on as the heir.
//!
//! Before each choice it looks ahead in a copy of the town for a month and an option that will turn out as the
//! step needs, as someone would who had played that town before. The choice itself is made with the mouse.

use anyhow::{Context, Result, bail, ensure};
use kinstead_sim::{PersonId, Place, Span, World};
use kinstead_stories::{Dilemma, ToldOption};

use super::desktop::Desktop;
use super::{begin, save};

/// Points over the household's panel, and over the window of decisions.
const PANEL: [f32; 2] = [160.0, 600.0];
const WINDOW: [f32; 2] = [900.0, 420.0];
/// So many options are tried in each month, for so many months.
const OPTIONS_TRIED: usize = 8;
const MONTHS_TRIED: usize = 240;
const MONTHS_OF_COURTING: usize = 18;

/// A choice to be made, and what must have come of it after so many months.
struct Step<'a> {
    decision: &'a str,
    tab: &'a str,
    months: usize,
    has_worked: &'a dyn Fn(&World, &ToldOption) -> bool,
}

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
        },
    };
    take(desktop, ada, &step)?;
    desktop.passed("moved house")?;
    send_to_college(desktop, child)?;
    die_and_carry_on(desktop, [ada, child])
}

fn arrive(desktop: &mut Desktop) -> Result<PersonId> {
    begin(desktop, "Village")?;
    desktop.press("Pause")?;
    skip_months(desktop, 3)?;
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
    let is_refused = |world: &World, option: &ToldOption| {
        let mut entries = world.log().of(ada).iter().map(|it| &world.log()[*it]);
        entries.any(|it| {
            world.content().events.kind_names.name(it.kind) == "said_no"
                && it.subject() == option.other
        }) && world.people().partner(ada).is_none()
    };
    let refuser = take(desktop, ada, &love("ask_out", 1, &is_refused))?.other;
    desktop.passed("was turned down")?;
    let is_married =
        |world: &World, option: &ToldOption| world.people().spouse(ada) == option.other;
    let proposal = love("propose", 12, &is_married);
    let will_last = |world: &World, option: &ToldOption| {
        option.other != refuser
            && world.people().partner(ada) == option.other
            && look_ahead(world.clone(), ada, &proposal, MONTHS_OF_COURTING).is_ok()
    };
    take(desktop, ada, &love("ask_out", 1, &will_last))?;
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

fn send_to_college(desktop: &mut Desktop, child: PersonId) -> Result<()> {
    let world = save(desktop, "growing")?.world;
    skip_months(desktop, 12 * (17 - world.people().age(child, world.now())) as usize)?;
    play_from_page(desktop, &world, child)?;
    let is_at_college = |world: &World, option: &ToldOption| {
        option.line.contains("college")
            && world.students().is_at_college(&world.content().careers, child)
    };
    take(
        desktop,
        child,
        &Step { decision: "enrol", tab: "Courses", months: 1, has_worked: &is_at_college },
    )?;
    desktop.passed("sent the child to college")
}

fn die_and_carry_on(desktop: &mut Desktop, [ada, child]: [PersonId; 2]) -> Result<()> {
    let world = save(desktop, "grown")?.world;
    play_from_page(desktop, &world, ada)?;
    desktop.press("Until something happens")?;
    desktop.wait_through_time("the farewell", "Leave the family to itself")?;
    desktop.passed("saw the farewell")?;
    desktop.scroll_and_press([1080.0, 400.0], &world.people()[child].name.to_string())?;
    desktop.wait_for("the heir's household", |screen| screen.find("Play Robin"))?;
    desktop.press("Pause")?;
    let world = save(desktop, "heir")?.world;
    ensure!(
        !world.people()[ada].is_alive() && world.minds().played == Some(child),
        "the heir is not played"
    );
    desktop.press("Family")?;
    desktop.wait_for("the chronicle", |screen| screen.find("The Quill family"))?;
    desktop.passed("carried on as the heir, and read the chronicle")
}

fn play_from_page(desktop: &mut Desktop, world: &World, person: PersonId) -> Result<()> {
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

/// Returns the option that was chosen.
fn take(desktop: &mut Desktop, person: PersonId, step: &Step) -> Result<ToldOption> {
    let (wait, option) = look_ahead(save(desktop, "choosing")?.world, person, step, MONTHS_TRIED)?;
    skip_months(desktop, wait)?;
    desktop.press("Decide")?;
    desktop.press(step.tab)?;
    desktop.scroll_and_press(WINDOW, &option.text.to_string())?;
    desktop.wait_for("the decision", |screen| screen.find_containing("It is decided"))?;
    skip_months(desktop, step.months)?;
    let world = save(desktop, "chosen")?.world;
    ensure!((step.has_worked)(&world, &option), "nothing came of choosing to {}", option.text);
    Ok(option)
}

/// The months to wait, and the option to take then. The world must be at the start of a month.
fn look_ahead(
    mut world: World,
    person: PersonId,
    step: &Step,
    months: usize,
) -> Result<(usize, ToldOption)> {
    let decision =
        world.content().minds.decision_named(step.decision).map_err(anyhow::Error::msg)?.key;
    for wait in 0..months {
        let dilemma = world.question(person, decision).and_then(|it| Dilemma::of(&world, &it));
        let options = dilemma.map(|it| it.options).unwrap_or_default();
        // A button is found by its words, so those must be its own.
        let is_unique =
            |it: &&ToldOption| options.iter().filter(|other| other.text == it.text).count() == 1;
        let is_to_the_point =
            |it: &&ToldOption| step.decision != "enrol" || it.line.contains("college");
        for option in
            options.iter().skip(1).filter(is_unique).filter(is_to_the_point).take(OPTIONS_TRIED)
        {
            let mut trial = world.clone();
            trial.execute(&option.command)?;
            trial.advance(Span::MONTH * step.months as i64);
            if (step.has_worked)(&trial, option) {
                return Ok((wait, option.clone()));
            }
        }
        world.advance(Span::MONTH);
    }
    bail!("no choice in `{}` would work", step.decision)
}

fn skip_months(desktop: &mut Desktop, mut months: usize) -> Result<()> {
    for (length, button) in [(120, "Ten years"), (60, "Five years"), (12, "A year")] {
        for _ in 0..months / length {
            desktop.press("Skip")?;
            desktop.press(button)?;
            desktop.wait_through_time("the digest", "While you were away")?;
            desktop.key("Escape")?;
        }
        months %= length;
    }
    for _ in 0..months {
        let morning = desktop.look()?.minute.next(Span::MONTH) + Span::HOUR * 8;
        desktop.press("Skip")?;
        desktop.press("To the start of next month (N)")?;
        desktop.wait_for("next month", |screen| (screen.minute == morning).then_some(()))?;
    }
    Ok(())
}
