//! The playtest's fortune: a house and a shop, built up and left to an heir.
//!
//! Few could afford it all, so the life is first rehearsed with each of the best-paid parents in town.

use std::cmp::Reverse;

use anyhow::{Context, Result, ensure};
use kinstead_sim::{
    BuildingUse, Command, HomeForm, HomeLevel, Improvement, PersonId, Premises, Span, World,
};
use kinstead_stories::ToldOption;

use super::choosing::{Step, look_ahead, skip_months, take};
use super::desktop::Desktop;
use super::dynasty::{PANEL, play_from_page};
use super::{begin, save};

/// How long a rehearsal waits for a chance to choose, and for the price of a storey.
const MONTHS_OF_WAITING: usize = 60;
const MONTHS_OF_SAVING: usize = 120;

/// Where the life is lived.
enum Venue<'a> {
    Rehearsal(Box<World>),
    Window(&'a mut Desktop),
}

pub(super) fn play(desktop: &mut Desktop) -> Result<()> {
    begin(desktop, "Village")?;
    desktop.press("Pause")?;
    skip_months(desktop, 1)?;
    let world = save(desktop, "settled")?.world;
    let mut failures = Vec::new();
    let found = parents_and_children(&world).into_iter().find(|pair| {
        let mut copy = Box::new(world.clone());
        let played = copy.execute(&Command::Play(Some(world.person_ref(pair[0]))));
        let rehearsal =
            played.map_err(Into::into).and_then(|_| live(&mut Venue::Rehearsal(copy), *pair));
        rehearsal.map_err(|it| failures.push(it.to_string())).is_ok()
    });
    let [parent, heir] = found.with_context(|| format!("nobody could do it: {failures:#?}"))?;
    play_from_page(desktop, &world, parent)?;
    desktop.scroll_and_press(PANEL, "Nothing")?;
    live(&mut Venue::Window(desktop), [parent, heir])?;

    desktop.press("Until something happens")?;
    desktop.wait_through_time("the farewell", "Leave the family to itself")?;
    desktop.press("Leave the family to itself")?;
    desktop.press("Pause")?;
    let world = save(desktop, "bequeathed")?.world;
    ensure!(has_inherited(&world, [parent, heir]), "the house did not pass to the heir");
    desktop.passed("left the house to the same child")
}

/// Parents of working age with their eldest child in town, the best-off first.
fn parents_and_children(world: &World) -> Vec<[PersonId; 2]> {
    let (people, households) = (world.people(), world.households());
    let is_free =
        |it: &PersonId| people.age(*it, world.now()) < 50 && world.business_of(*it).is_none();
    let mut pairs = Vec::from_iter(households.residents().filter(is_free).filter_map(|parent| {
        Some([parent, *people.children(parent).iter().find(|it| households.is_resident(**it))?])
    }));
    pairs.sort_by_key(|[parent, _]| {
        Reverse(world.household_income(households.members_with(*parent)))
    });
    pairs
}

fn live(venue: &mut Venue, [parent, heir]: [PersonId; 2]) -> Result<()> {
    let step = |decision, tab, has_worked| Step { decision, tab, months: 1, has_worked };
    let has_a_mortgaged_house = |world: &World, _: &ToldOption| {
        world.own_home(parent).is_some_and(|(dwelling, deed)| {
            deed.owner == parent
                && world.now() - deed.since <= Span::MONTH
                && world.mortgage_on(dwelling).is_some()
                && world.map()[dwelling.building].used_as == BuildingUse::Home(HomeForm::House)
        })
    };
    venue.take(
        parent,
        &step("buy_home", "Homes", &has_a_mortgaged_house),
        "bought a house with a mortgage",
    )?;
    venue.add_a_storey(parent)?;

    let has_a_shop = |world: &World, person| {
        let premises = world.business_of(person).map(|it| world.blueprint(it).premises);
        matches!(premises, Some(Premises::Shop | Premises::Store | Premises::Cafe))
    };
    let is_open = |world: &World, _: &ToldOption| has_a_shop(world, parent);
    venue.take(parent, &step("found_business", "Business", &is_open), "opened a shop")?;
    let is_the_heirs = |world: &World, option: &ToldOption| {
        option.other == Some(heir) && has_a_shop(world, heir) && !has_a_shop(world, parent)
    };
    venue.take(
        parent,
        &step("hand_on_business", "Business", &is_the_heirs),
        "handed the shop on to a child",
    )?;

    let names_the_heir = |world: &World, _: &ToldOption| world.named_heir(parent) == Some(heir);
    venue.take(parent, &step("make_a_will", "Money and wills", &names_the_heir), "made a will")?;
    if let Venue::Rehearsal(world) = venue {
        while will_stands(world, [parent, heir]) {
            world.advance(Span::MONTH);
        }
        ensure!(has_inherited(world, [parent, heir]), "the will was not carried out");
    }
    Ok(())
}

impl Venue<'_> {
    fn take(&mut self, person: PersonId, step: &Step, feat: &str) -> Result<()> {
        match self {
            Self::Window(desktop) => take(desktop, person, step).and_then(|_| desktop.passed(feat)),
            Self::Rehearsal(world) => {
                let (wait, option) =
                    look_ahead(World::clone(world), person, step, MONTHS_OF_WAITING)?;
                world.advance(Span::MONTH * wait as i64);
                world.execute(&option.command)?;
                world.advance(Span::MONTH * step.months as i64);
                Ok(())
            }
        }
    }

    fn add_a_storey(&mut self, owner: PersonId) -> Result<()> {
        let desktop = match self {
            Self::Window(desktop) => desktop,
            Self::Rehearsal(world) => return save_up_and_build(world, owner).map(drop),
        };
        let wait = save_up_and_build(&mut save(desktop, "saving")?.world, owner)?;
        skip_months(desktop, wait)?;
        let before = save(desktop, "saved")?.world;
        for button in ["Build", "Add a storey", "Upstairs"] {
            desktop.press(button)?;
        }
        let world = save(desktop, "built")?.world;
        let (home, (dwelling, _)) =
            world.interior_of(owner).zip(world.own_home(owner)).context("the house was lost")?;
        ensure!(world.floor_plan(home.on(HomeLevel::Upstairs)).is_some(), "there is no upstairs");
        ensure!(
            world.price_of(dwelling) > before.price_of(dwelling),
            "it added nothing to the price"
        );
        desktop.passed("added a storey")?;
        desktop.press("Live")
    }
}

/// Returns the months that it took to save up.
fn save_up_and_build(world: &mut World, owner: PersonId) -> Result<usize> {
    let order = Command::Improve { who: world.person_ref(owner), work: Improvement::AddStorey };
    let wait = (0..MONTHS_OF_SAVING).position(|_| {
        let is_built = world.execute(&order).is_ok();
        if !is_built {
            world.advance(Span::MONTH);
        }
        is_built
    });
    wait.context("no storey could be afforded")
}

/// Whether a home has passed from the one to the other.
fn has_inherited(world: &World, [testator, heir]: [PersonId; 2]) -> bool {
    let mut entries = world.log().of(heir).iter().map(|it| &world.log()[*it]);
    entries
        .any(|it| it.kind == world.content().kinds.inherited_home && *it.people == [heir, testator])
}

/// Whether a will still stands, with both of its people in town.
fn will_stands(world: &World, pair @ [testator, heir]: [PersonId; 2]) -> bool {
    world.named_heir(testator) == Some(heir)
        && pair.iter().all(|it| world.households().is_resident(*it))
}
