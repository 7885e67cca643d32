//! The playtest as a builder: the twelve lessons, the board brought to life, and then bare land.

use anyhow::{Context, Result, ensure};
use kinstead_session::SaveStore;
use kinstead_sim::classic::{Board, Lesson};
use kinstead_sim::{Access, Command, FolderStorage, Paving, Terrain, Tile, Zone};

use super::desktop::Desktop;
use super::{begin, is_clear, save};

/// A tool's name on the bar, and the two ends of a stroke with it.
type Stroke = (&'static str, [i16; 4]);

pub(super) fn learn(desktop: &mut Desktop) -> Result<()> {
    desktop.press("Learn to build")?;
    desktop.wait_for("the lessons", |screen| screen.find("0 of 12"))?;
    draw(
        desktop,
        &[("Road", [8, 10, 15, 10]), ("Homes", [8, 9, 15, 9]), ("Homes", [8, 11, 9, 11])],
    )?;
    desktop.key("i")?;
    desktop.wait_for("the lot's remedy", |screen| screen.find("Build a power plant, anywhere."))?;
    desktop.passed("laid a road and zoned homes, and the inspector asked for power")?;

    // From the last home, by the keyboard alone.
    for key in ["6", "Right Right Right Right Right Right Down Down Down Down", "Return"] {
        desktop.key(key)?;
    }
    desktop.wait_for("the forecast", |screen| screen.find("3 of 12"))?;
    for key in ["1", "Left Left", "shift+Up shift+Up shift+Up shift+Up", "Return"] {
        desktop.key(key)?;
    }
    let before = board(desktop)?;
    ensure!(before.land().map.stock().roads == 13, "the keys laid no road: {}", before.to_code());
    draw(desktop, &[("Bulldoze", [8, 9, 15, 11])])?;
    desktop.key("ctrl+z")?;
    ensure!(board(desktop)?.to_code() == before.to_code(), "the bulldozing was not undone");
    desktop.passed("built with the keyboard, and undid a stroke")?;

    draw(
        desktop,
        &[("Shops", [10, 11, 12, 11]), ("Workshops", [14, 12, 14, 15]), ("Park", [9, 8, 13, 8])],
    )?;
    desktop.press("Smoke overlay")?;
    desktop.wait_for("the legend of smoke", |screen| screen.find("6 or more"))?;
    desktop.press("Next month")?;
    desktop.passed("let a month pass under the smoke overlay")?;
    desktop.press("Smoke overlay")?;
    desktop.key("n n n n n n n n n")?;
    desktop.press("Auto")?;
    desktop.wait_for("all twelve lessons", |screen| screen.find("12 of 12"))?;
    desktop.key("space")?;
    let learnt = board(desktop)?;
    ensure!(Lesson::ALL.into_iter().all(|it| learnt.has_completed(it)), "a lesson was not kept");
    desktop.passed("earned all twelve lessons")?;
    meet_its_people(desktop, &learnt)
}

fn meet_its_people(desktop: &mut Desktop, board: &Board) -> Result<()> {
    desktop.press("Bring to life")?;
    desktop.wait_for("the living town", |screen| screen.find("Why the figures have changed"))?;
    for button in ["Pause", "Town", "Close this page"] {
        desktop.press(button)?;
    }
    desktop.wait_for("the next lesson", |screen| screen.find("Meet a resident"))?;
    let world = save(desktop, "alive")?.world;
    let residents = world.count_now().residents;
    ensure!(
        residents.abs_diff(board.population()) * 100 <= board.population() * 15,
        "it has {residents} residents"
    );
    desktop.passed("brought the board to life")?;

    let screen = desktop.look()?;
    let homes = screen
        .tiles
        .iter()
        .filter(|it| world.map().lot(it.tile).is_some_and(|lot| lot.zone == Zone::Homes));
    let home = homes.into_iter().find(|it| is_clear(it.at)).context("no home is in sight")?;
    let households =
        world.map().building_at(home.tile).map(|it| world.dwellings().households_in(it));
    let members =
        households.into_iter().flatten().flat_map(|it| &world.households()[*it].members).take(6);
    let person = members
        .into_iter()
        .find(|it| world.activity(**it).is_some_and(|it| it.arrives <= world.now()));
    desktop.click([home.at[0], home.at[1] - 8.0])?;
    desktop.press(&world.people()[*person.context("nobody is in")?].name.to_string())?;
    for (lesson, button) in [("Follow them", "Follow"), ("Ask why", "why?")] {
        desktop.wait_for(lesson, |screen| screen.find(lesson))?;
        desktop.press(button)?;
    }
    desktop.press("Back")?;
    desktop.press("Look inside")?;
    desktop.wait_for("the last lesson", |screen| screen.find("Lesson earned: Look inside."))?;
    desktop.passed("met a resident, followed them, asked why and looked inside")
}

pub(super) fn zone_bare_land(desktop: &mut Desktop) -> Result<()> {
    begin(desktop, "Empty land")?;
    desktop.press("Pause")?;
    let bare = save(desktop, "bare")?.world;
    let screen = desktop.look()?;
    let is_usable = |tile| {
        bare.map().terrain(tile) != Terrain::Water && screen.tile(tile).is_some_and(is_clear)
    };
    let mut corners = screen.tiles.iter().map(|it| it.tile);
    let Tile { x, y } = corners
        .find(|it| it.area_to(it.offset([7, 3])).all(is_usable))
        .context("there is no dry land in sight")?;
    let strokes = [
        ("Road", [x, y + 1, x + 7, y + 1]),
        ("Homes", [x, y, x + 3, y]),
        ("Shops", [x, y + 2, x + 3, y + 2]),
        ("Workshops", [x + 6, y + 2, x + 7, y + 2]),
        ("Power", [x + 7, y + 3, x + 7, y + 3]),
    ];
    draw(desktop, &strokes)?;
    let built = save(desktop, "zoned")?.world.hash();
    desktop.key("ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z")?;
    ensure!(save(desktop, "undone")?.world.hash() == bare.hash(), "undoing left a trace");
    desktop.key("ctrl+y ctrl+y ctrl+y ctrl+y ctrl+y")?;
    ensure!(save(desktop, "redone")?.world.hash() == built, "redoing built another town");
    join_to_the_world(desktop, Tile::new(x, y + 1))?;
    desktop.press("Inspect")?;
    let lot = desktop.look()?.tile(Tile::new(x, y)).context("the lot is out of sight")?;
    desktop.click(lot)?;
    desktop.wait_for("the forecast", |screen| screen.find("It will grow next month."))?;
    desktop.passed("zoned bare land, undid it and redid it")?;

    for month in ["Jun", "Jul", "Aug"] {
        desktop.key("n")?;
        desktop
            .wait_for(month, |screen| screen.find_containing(&format!("1 {month} 2000, 08:00")))?;
    }
    desktop.passed("let three months pass")?;
    desktop.key("Escape Escape")?;
    desktop.press("Demand")?;
    desktop.press("Raise the tax")?;
    desktop.wait_for("the new rate", |screen| screen.find("6%"))?;
    let grown = save(desktop, "grown")?.world;
    let tally = grown.count_now();
    ensure!(
        tally.residents > 20 && tally.businesses > 1 && grown.ledger().tax == 6,
        "it came to {tally:?}"
    );
    desktop.passed("families and businesses moved in, and the tax was raised in the budget")
}

/// Zooms out, and lays a road from a tile to the edge of the map.
fn join_to_the_world(desktop: &mut Desktop, from: Tile) -> Result<()> {
    let world = save(desktop, "apart")?.world;
    desktop.run("xdotool", &["mousemove", "700", "340", "click", "--repeat", "25", "5"])?;
    let mut last = None;
    desktop.wait_for("the camera to rest", |screen| {
        let at = screen.tile(from).map(|it| it.map(f32::round));
        (std::mem::replace(&mut last, at) == at).then_some(())
    })?;
    let screen = desktop.look()?;
    let is_a_way_out = |to: &Tile| {
        !to.neighbours().iter().all(|it| world.map().contains(*it))
            && screen.tile(*to).is_some_and(is_clear)
            && world.quote(&Command::BuildRoad { from, to: *to, paving: Paving::STREET }).is_ok()
    };
    let to = world.map().tiles().filter(is_a_way_out).min_by_key(|it| it.steps_to(from));
    let to = to.context("no edge of the map is in sight")?;
    draw(desktop, &[("Road", [from.x, from.y, to.x, to.y])])?;
    let access = save(desktop, "joined")?.world.map().access(None);
    ensure!(access == Access::Open, "the road does not leave the valley");
    desktop.passed("laid a road to the edge of the map")
}

fn draw(desktop: &mut Desktop, strokes: &[Stroke]) -> Result<()> {
    for (tool, [x, y, to_x, to_y]) in strokes {
        desktop.press(tool)?;
        let screen = desktop.look()?;
        let spot = |x, y| screen.tile(Tile::new(x, y)).context("a tile is out of sight");
        match [spot(*x, *y)?, spot(*to_x, *to_y)?] {
            [from, to] if from == to => desktop.click(from)?,
            [from, to] => desktop.drag(from, to)?,
        }
    }
    Ok(())
}

/// As the game has kept it.
fn board(desktop: &Desktop) -> Result<Board> {
    let shelf = SaveStore::new(FolderStorage(desktop.saves()));
    Ok(shelf.load_board(shelf.boards()?.first().context("no board was kept")?)?.0)
}
