//! The playtest's village: its stories, an act and its what-if, and its book.

use anyhow::{Context, Result, ensure};
use kinstead_sim::{PersonId, Span, World};
use kinstead_stories::life_story;

use super::desktop::Desktop;
use super::{begin, is_clear, save};

const NEW_NAME: &str = "Ann <i>@home";

pub(super) fn play(desktop: &mut Desktop) -> Result<()> {
    begin(desktop, "Village")?;
    desktop.key("space")?;
    let untouched = bulldoze_an_employer(desktop)?;
    read_the_paper(desktop)?;
    ask_what_if(desktop, untouched)?;
    live_a_choice_the_other_way(desktop)?;
    meet_and_rename(desktop)?;
    export(desktop)
}

/// Returns the town as it was before.
fn bulldoze_an_employer(desktop: &mut Desktop) -> Result<World> {
    let world = save(desktop, "untouched")?.world;
    desktop.await_still_camera()?;
    let screen = desktop.look()?;
    let in_view = world.businesses().open().filter_map(|(id, it)| {
        let at = screen.tile(world.map()[it.building].tile).filter(|at| is_clear(*at))?;
        Some((world.workforce().staff(id).count(), at))
    });
    let (_, at) = in_view.max_by_key(|(staff, _)| *staff).context("no business is in view")?;
    desktop.press("Bulldoze")?;
    desktop.click(at)?;
    desktop.key("Escape")?;
    desktop.press("Skip")?;
    desktop.press("A year")?;
    desktop.wait_through_time("the digest", "While you were away")?;
    desktop.passed("bulldozed an employer, and skipped a year")?;
    Ok(world)
}

fn read_the_paper(desktop: &mut Desktop) -> Result<()> {
    desktop.press("Read the paper")?;
    desktop.wait_for("the bulldozer in the paper", |screen| {
        screen.find_containing("town hall had bulldozed")
    })?;
    desktop.passed("read of it in the paper")?;
    desktop.press("The cemetery")?;
    desktop.wait_for("the graves", |screen| screen.find_containing("Died elsewhere ("))?;
    desktop.press("Your acts")?;
    desktop.press("Whom did it touch?")?;
    desktop.wait_for("those it touched", |screen| screen.find_containing(" job as "))?;
    desktop.passed("saw whom it touched")
}

fn ask_what_if(desktop: &mut Desktop, mut untouched: World) -> Result<()> {
    desktop.press("What if I hadn't?")?;
    desktop.wait_for("the two lives", |screen| screen.find_containing("It reached them: "))?;
    desktop.passed("asked what if, and saw one person's two lives")?;
    desktop.press("Carry on in this one")?;
    desktop.press("Pause")?;
    let branch = save(desktop, "branch")?.world;
    ensure!(branch.now() - untouched.now() >= Span::YEAR, "the branch is behind the times");
    untouched.advance(branch.now() - untouched.now());
    ensure!(branch.hash() == untouched.hash(), "the branch is not the town that was left alone");
    desktop.passed("carried on in the town that was never bulldozed")
}

fn live_a_choice_the_other_way(desktop: &mut Desktop) -> Result<()> {
    let world = save(desktop, "choices")?.world;
    let has_just_chosen = |person: &PersonId| {
        let latest = life_story(&world, *person).pop().map(|line| &world.log()[line.seq]);
        world.people()[*person].name.to_string().is_ascii()
            && latest.is_some_and(|it| {
                it.subject() == Some(*person)
                    && it.deliberation().is_some()
                    && world.now() - it.minute < Span::MONTH * 9
            })
    };
    let chooser = world
        .households()
        .residents()
        .find(has_just_chosen)
        .context("nobody has chosen anything")?;
    desktop.press("Search")?;
    desktop.replace_text(&world.people()[chooser].name.to_string())?;
    desktop.key("Return")?;
    desktop.press("Mind")?;
    desktop.wait_for("their goals", |screen| screen.find("WHAT THEY WANT"))?;
    desktop.passed("read someone's mind")?;
    desktop.press("Life")?;
    desktop.press("why?")?;
    desktop.wait_for("their reasons", |screen| screen.find("PASSED OVER"))?;
    desktop.passed("asked why they chose as they did")?;
    desktop.press("What if?")?;
    desktop.press("How sure?")?;
    desktop.wait_for("both ways", |screen| {
        screen.find_containing("Both ways were lived five times")
    })?;
    desktop.passed("lived their choice the other way, and asked how sure")?;
    desktop.press("Stay in this one")
}

fn meet_and_rename(desktop: &mut Desktop) -> Result<()> {
    desktop.press("Meet someone")?;
    desktop.press("Rename")?;
    desktop.press("Given name")?;
    desktop.replace_text(NEW_NAME)?;
    desktop.key("Return")?;
    desktop.press("Read the life story")?;
    let birth = desktop.wait_for("their life", |screen| {
        screen.find_containing(&format!("{NEW_NAME} was born in"))
    })?;
    desktop.click(birth)?;
    desktop.wait_for("its record", |screen| screen.find("Why?"))?;
    desktop.passed("met someone, renamed them, read their life and opened a record")?;
    desktop.press("As a graph")?;
    desktop.wait_for("the graph", |screen| screen.find("What led to it"))?;
    desktop.passed("drew its causes")?;
    desktop.press("Close this page")
}

fn export(desktop: &mut Desktop) -> Result<()> {
    let book = desktop.home().join("our book");
    desktop.press("Menu")?;
    desktop.press("Export a book or family tree")?;
    desktop.press("Folder")?;
    desktop.replace_text(&book.to_string_lossy())?;
    desktop.key("Return")?;
    desktop.wait_for("the book", |screen| screen.find_containing("Written."))?;
    let index = std::fs::read_to_string(book.join("people.html"))?;
    ensure!(index.contains("Ann &lt;i&gt;@home"), "the book does not have the new name as text");
    desktop.passed("exported the town's book")
}
