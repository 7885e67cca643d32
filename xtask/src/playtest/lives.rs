//! The playtest's first town: its people, their past and their money.

use anyhow::{Context, Result, ensure};
use kinstead_sim::{Command, Cover, HomeForm, Motive, PersonId, Span, Tile};
use kinstead_tests::play::entries;

use super::desktop::Desktop;
use super::screen::{Screen, Walker};
use super::{begin, is_clear, quit_and_resume, save};

pub(super) fn play(desktop: &mut Desktop) -> Result<()> {
    found_a_town(desktop)?;
    let person = meet_someone(desktop)?;
    skip_ten_years(desktop)?;
    follow_the_money(desktop)?;
    build(desktop)?;
    let resumed = quit_and_resume(desktop)?;
    ensure!(resumed.bookmarks.followed == [person], "the followed person was forgotten");
    Ok(())
}

fn found_a_town(desktop: &mut Desktop) -> Result<()> {
    desktop.passed("the title screen")?;
    begin(desktop, "Town")?;

    let start = desktop.look()?;
    let moved = |screen: &Screen| {
        let is_elsewhere = |it: &&Walker| {
            start.movers.iter().any(|old| old.person == it.person && old.at != it.at)
        };
        (screen.minute > start.minute && screen.movers.iter().filter(is_elsewhere).count() > 20)
            .then_some(())
    };
    desktop.wait_for("people to move", moved)?;
    desktop.passed("a new town, with people on their way")
}

fn meet_someone(desktop: &mut Desktop) -> Result<PersonId> {
    desktop.key("space")?;
    let world = save(desktop, "morning")?.world;
    ensure!(
        world.seed().0 == 7 && world.count_now().residents.abs_diff(2000) <= 200,
        "the town is not the one asked for"
    );

    let screen = desktop.look()?;
    let commuting = |person| {
        let trip = world
            .activity(person)
            .filter(|it| it.motive == Motive::Duty && world.now() < it.arrives);
        trip.is_some_and(|it| it.building.is_some() && it.building == world.workplace(person))
    };
    let alone = |it: &Walker| {
        screen
            .movers
            .iter()
            .filter(|other| (other.at[0] - it.at[0]).abs() + (other.at[1] - it.at[1]).abs() < 30.0)
            .count()
            == 1
    };
    let has_parents = |person: PersonId| world.people()[person].mother.is_some();
    let commuter = screen
        .movers
        .iter()
        .find(|it| is_clear(it.at) && alone(it) && commuting(it.person) && has_parents(it.person));
    let commuter = commuter.context("nobody is in sight on their way to work")?;
    let person = &world.people()[commuter.person];
    desktop.click(commuter.at)?;
    desktop.wait_for("their inspector", |it| {
        it.find(&person.name.to_string()).and(it.find_containing(" to work at "))
    })?;
    desktop.press("Follow")?;
    desktop.passed("clicked a commuter, and followed them")?;

    desktop.press("why?")?;
    desktop.wait_for("the causes", |screen| screen.find("Why?"))?;
    desktop.passed("asked why")?;
    desktop.press("Back")?;
    desktop.press("Family tree")?;
    let mother = &world.people()[person.mother.context("they were chosen for having one")?].name;
    desktop.press(&format!("{mother} in the tree"))?;
    desktop
        .wait_for("the mother's tree", |screen| screen.find(&format!("The family of {mother}")))?;
    desktop.passed("walked the family tree")?;
    desktop.key("Escape")?;
    desktop.key("Escape")?;

    let mut dead = world.people().persons().iter().filter(|(_, person)| !person.is_alive());
    let (_, ancestor) =
        dead.find(|(_, it)| it.name.to_string().is_ascii()).context("nobody is dead")?;
    desktop.press("Search")?;
    desktop.replace_text(&ancestor.name.to_string().to_lowercase())?;
    desktop.press(&ancestor.name.to_string())?;
    desktop.wait_for("a dead person's inspector", |screen| {
        screen.find("Died elsewhere").and(screen.find("Family tree"))
    })?;
    desktop.passed("found one of the dead")?;
    desktop.press("Close")?;
    Ok(commuter.person)
}

fn skip_ten_years(desktop: &mut Desktop) -> Result<()> {
    let before = save(desktop, "before")?.world;
    desktop.press("Skip")?;
    desktop.press("Ten years")?;
    let mut expected = before.clone();
    expected.advance(Span::YEAR * 10);
    desktop.wait_through_time("the digest", "While you were away")?;
    let kinds = expected.content().kinds;
    for (name, kind) in
        [("Weddings", kinds.married), ("Births", kinds.born), ("Deaths", kinds.died)]
    {
        let entries = expected.log().since(before.log().next_seq()).map(|(_, entry)| entry);
        let entries: Vec<_> =
            entries.filter(|it| it.kind == kind && expected.happened_in_town(it)).collect();
        let latest = entries.last().with_context(|| format!("no {name} in ten years"))?.people[0];
        desktop.press(&format!("{name} ({})", entries.len()))?;
        desktop.wait_for("the latest of them", |screen| {
            screen.find(&expected.people()[latest].name.to_string())
        })?;
    }
    desktop.passed("skipped ten years, and saw who married, was born and died")?;
    desktop.press("Town")?;
    desktop.wait_for("the dashboard", |screen| screen.find("Fertility thermostat"))?;
    desktop.passed("the dashboard")?;
    desktop.press("Close this page")?;
    ensure!(
        save(desktop, "after")?.world.hash() == expected.hash(),
        "the skip gave another town than a headless run"
    );
    Ok(())
}

fn follow_the_money(desktop: &mut Desktop) -> Result<()> {
    let world = save(desktop, "hard times")?.world;
    let (_, eviction) =
        entries(&world, "evicted").last().context("nobody was evicted in ten years")?;
    let tenant = world.people()[eviction.people[0]].name.to_string();
    desktop.press("Town")?;
    desktop.press("Homes and incomes")?;
    desktop.press(&tenant)?;
    desktop.press("Close this page")?;
    desktop.press("Skills")?;
    desktop.wait_for("their skills", |screen| screen.find("training "))?;
    desktop.passed("found someone who was evicted, and read their skills")?;
    desktop.press("Close")?;

    let (bakery, _) = world
        .businesses()
        .open()
        .find(|(id, it)| world.blueprint(*id).label == "bakery" && it.name.is_ascii())
        .context("there is no bakery")?;
    let name = &world.businesses()[bakery].name;
    desktop.press("Search")?;
    desktop.replace_text(&name.to_lowercase())?;
    desktop.press(name)?;
    desktop.wait_for("its books", |screen| screen.find_containing("PROFIT AND LOSS"))?;
    desktop.press("Trade")?;
    desktop.wait_for("its suppliers", |screen| screen.find_containing(" of flour from "))?;
    desktop.passed("read a bakery's books, and where its flour comes from")?;
    desktop.press("Close")?;

    desktop.press("Wealth overlay")?;
    desktop.wait_for("the legend of wealth", |screen| screen.find("Under $10,000"))?;
    desktop.passed("laid wealth over the town")?;
    desktop.key("o")?;
    desktop.wait_for("the legend of unemployment", |screen| screen.find("Nobody in work"))?;
    desktop.key("o")
}

fn build(desktop: &mut Desktop) -> Result<()> {
    let before = save(desktop, "unbuilt")?.world;
    let is_bare = |tile: Tile| {
        before.map().cover(tile) == Cover::None
            && before.map().terrain(tile) != kinstead_sim::Terrain::Water
    };
    let site = |screen: &Screen| {
        let spot = |tile: Tile| {
            screen.tiles.iter().find(|it| it.tile == tile && is_clear(it.at)).map(|it| it.at)
        };
        // Three tiles of road out from an old one, and a house at the end that only they make
        // possible.
        let roads =
            screen.tiles.iter().map(|it| it.tile).filter(|tile| before.map().is_road(*tile));
        roads.flat_map(|road| kinstead_sim::Side::ALL.map(|side| (road, side.step()))).find_map(
            |(road, [x, y])| {
                let [from, middle, to, house] = [1, 2, 3, 4].map(|n| road.offset([x * n, y * n]));
                let needs_road =
                    before.quote(&Command::BuildHome { at: house, form: HomeForm::House }).is_err();
                let spots = [spot(from)?, spot(to)?, spot(house)?];
                ([from, middle, to, house].into_iter().all(is_bare) && needs_road)
                    .then_some((middle, house, spots))
            },
        )
    };
    let mut zooms = 0..40;
    while site(&desktop.look()?).is_none() {
        zooms.next().context("there is nowhere to build")?;
        desktop.zoom_out()?;
    }
    desktop.await_still_camera()?;
    let (road, house, [from, to, plot]) =
        site(&desktop.look()?).context("the building site went out of view")?;

    desktop.key("1")?;
    desktop.drag(from, to)?;
    desktop.press("House")?;
    desktop.click(plot)?;
    desktop.key("Escape")?;
    let after = save(desktop, "built")?;
    let home = after.world.map().building_at(house).context("no house was built")?;
    ensure!(after.world.map().is_road(road), "no road was laid");
    ensure!(after.world.dwellings().households_in(home).len() == 1, "nobody moved in");
    ensure!(after.world.count_now().treasury < before.count_now().treasury, "it was free");
    desktop.click(plot)?;
    desktop.wait_for("the new household", |screen| screen.find("WHO LIVES HERE"))?;
    desktop.passed("laid a road, built a house, and a household moved in")
}
