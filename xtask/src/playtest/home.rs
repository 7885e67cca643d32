//! The playtest's turn in the Home seat.

use anyhow::{Context, Result, ensure};
use kinstead_sim::{
    Cell, Cells, Cents, Facing, FloorPlan, Need, Partition, PersonId, PlacedObject, Save, World,
};

use super::desktop::Desktop;
use super::{begin, quit_and_resume, save};

pub(super) fn play(desktop: &mut Desktop) -> Result<()> {
    begin(desktop, "Village")?;
    desktop.press("Pause")?;
    let world = save(desktop, "village")?.world;
    let suits = |it: &PersonId| {
        world.households().members_with(*it).len() == 1
            && world.people()[*it].name.to_string().is_ascii()
            && world.ledger().savings(&[*it]) > Cents::dollars(3000)
            && plan(&world, *it).is_ok_and(|plan| {
                bare_square(plan).is_some()
                    && stove(&world, plan).is_some_and(|it| it.extent == [1, 1])
            })
    };
    let hunger = |it: &PersonId| world.wants(*it).map(|wants| wants.of(Need::Hunger) as u32);
    let person =
        world.households().residents().filter(suits).max_by_key(hunger).context("nobody suits")?;
    let name = world.people()[person].name.to_string();
    desktop.press("Search")?;
    desktop.replace_text(&name)?;
    desktop.key("Return")?;
    desktop.press("Household")?;
    desktop.press("Play this household")?;
    desktop.wait_for("the needs", |screen| screen.number("Hunger"))?;
    desktop.await_still_camera()?;
    desktop.passed("took the Home seat")?;

    let stove = buy_a_stove(desktop, &world, person)?;
    wall_in_a_room(desktop, person)?;
    order_a_meal(desktop, stove)?;
    let played = create_a_family(desktop)?.bookmarks.played;
    ensure!(
        quit_and_resume(desktop)?.bookmarks.played == played,
        "the played household was forgotten"
    );
    Ok(())
}

fn stove(world: &World, plan: &FloorPlan) -> Option<PlacedObject> {
    let objects = &world.content().daily.interiors.objects;
    plan.items().iter().copied().find(|it| objects[it.kind].tag == "stove")
}

/// A cell with a clear way all round it.
fn bare_square(plan: &FloorPlan) -> Option<Cell> {
    plan.walkable().iter().find(|cell| {
        let around: Cells =
            cell.toward(Facing::Left).toward(Facing::Back).spanning([3, 3]).collect();
        plan.room_at(*cell).is_some_and(|room| (room & plan.walkable() & around).count() == 9)
    })
}

fn plan(world: &World, person: PersonId) -> Result<&FloorPlan> {
    world
        .interior_of(person)
        .and_then(|it| world.floor_plan(it))
        .context("the household has no home")
}

fn spot(desktop: &mut Desktop, cell: Cell) -> Result<[f32; 2]> {
    desktop.look()?.cell(cell).context("a cell is off the screen")
}

/// Sells the old one, and puts the new one where it stood.
fn buy_a_stove(desktop: &mut Desktop, before: &World, person: PersonId) -> Result<Cell> {
    let objects = &before.content().daily.interiors.objects;
    let old: PlacedObject =
        stove(before, plan(before, person)?).context("the kitchen has no stove")?;
    desktop.press("Buy")?;
    desktop.await_still_camera()?;
    desktop.press("Kitchen")?;
    desktop.press("Sell")?;
    let at = spot(desktop, old.corner)?;
    desktop.click([at[0], at[1] - 22.0])?;
    desktop.press("Cooker")?;
    for _ in 0..old.facing as usize {
        desktop.key("r")?;
    }
    desktop.click(at)?;

    let after = save(desktop, "stove")?.world;
    let new = stove(&after, plan(&after, person)?).context("no stove was bought")?;
    ensure!(
        objects[new.kind].label == "cooker" && (new.corner, new.facing) == (old.corner, old.facing),
        "it is {new:?}"
    );
    let savings = |world: &World| world.ledger().savings(world.households().members_with(person));
    let price = objects[new.kind].price - before.content().daily.interiors.resale_price(old.kind);
    ensure!(savings(before) - savings(&after) == price, "the household did not pay {price}");
    desktop.passed("sold a stove and bought another, with the household's money")?;
    Ok(new.corner)
}

/// Drags four walls round a bare square of floor, takes the last back, and rebuilds it with a door.
fn wall_in_a_room(desktop: &mut Desktop, person: PersonId) -> Result<()> {
    let before = save(desktop, "unwalled")?.world;
    let floor = plan(&before, person)?;
    let cell = bare_square(floor).context("there is no bare floor")?;
    desktop.press("Build")?;
    desktop.await_still_camera()?;
    let middle = spot(desktop, cell)?;
    let mut corners = Vec::new();
    for quarter in 0..4 {
        let [x, y] = spot(
            desktop,
            cell.toward(Facing::ALL[quarter]).toward(Facing::ALL[quarter].turned(1)),
        )?;
        corners.push([x.midpoint(middle[0]), y.midpoint(middle[1])]);
    }
    for side in 0..4 {
        desktop.drag(corners[side], corners[(side + 1) % 4])?;
    }
    let walled = save(desktop, "walled")?.world;
    ensure!(
        plan(&walled, person)?.rooms().len() == floor.rooms().len() + 1,
        "four walls made no room"
    );
    desktop.press("Undo")?;
    let undone = save(desktop, "undone")?.world;
    ensure!(plan(&undone, person)?.rooms() == floor.rooms(), "the last wall was not taken back");
    desktop.drag(corners[3], corners[0])?;
    desktop.press("Door")?;
    desktop.click([0, 1].map(|axis| corners[3][axis].midpoint(corners[0][axis])))?;
    let after = save(desktop, "door")?.world;
    let after = plan(&after, person)?;
    ensure!(after.partition(cell.edge(Facing::Front)) == Some(Partition::Door), "no door was hung");
    ensure!(after.room_at(cell).is_some_and(|room| room.count() == 1), "the new room was lost");
    desktop.passed("walled in a room, undid a wall and hung a door")
}

fn order_a_meal(desktop: &mut Desktop, stove: Cell) -> Result<()> {
    desktop.press("Live")?;
    desktop.await_still_camera()?;
    let at = spot(desktop, stove)?;
    desktop.click([at[0], at[1] - 22.0])?;
    desktop.press("Fry eggs")?;
    desktop.wait_for("the order", |screen| screen.find("Cancel Fry eggs"))?;
    desktop.press("A day in a quarter of an hour")?;
    let hungry = desktop
        .wait_for("the cooking", |it| it.find_containing("Frying eggs").and(it.number("Hunger")))?;
    ensure!(hungry > 10.0, "they were not hungry to begin with");
    desktop.wait_for("hunger to fall", |screen| {
        screen.number("Hunger").filter(|now| *now <= hungry - 10.0)
    })?;
    desktop.press("Pause")?;
    desktop.passed("ordered a meal, and saw hunger fall")
}

fn create_a_family(desktop: &mut Desktop) -> Result<Save> {
    desktop.press("Switch")?;
    desktop.press("Create a family")?;
    desktop.press("Surname")?;
    desktop.replace_text("Quill")?;
    for (place, name) in ["Ada", "Ben", "Cy"].into_iter().enumerate() {
        if place > 0 {
            desktop.press("Add someone")?;
        }
        desktop.press("Given name")?;
        desktop.replace_text(name)?;
    }
    desktop.press("Move in")?;
    desktop.wait_for("the new household", |screen| screen.find("Play Cy"))?;
    desktop.await_still_camera()?;
    let left = save(desktop, "My town")?;
    let people = left.world.people();
    let ada = left.bookmarks.played.context("nobody is being played")?;
    ensure!(
        people.spouse(ada).is_some() && people.children(ada).len() == 1,
        "the Quills are no family"
    );
    desktop.passed("created a family, and switched to it")?;
    Ok(left)
}
