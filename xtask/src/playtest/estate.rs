//! What the playtest's life builds up and hands on: a house and a shop.

use anyhow::{Context, Result, ensure};
use kinstead_sim::{
    BuildingUse, Command, HomeForm, HomeLevel, Improvement, PersonId, Premises, Span, World,
};
use kinstead_stories::ToldOption;

use super::choosing::{MONTHS_TRIED, Step, look_ahead, skip_months, take};
use super::desktop::Desktop;
use super::save;

const MONTHS_OF_SHOPKEEPING: usize = 12;

pub(super) fn buy_a_house(desktop: &mut Desktop, buyer: PersonId) -> Result<()> {
    let has_a_mortgaged_house = |world: &World, _: &ToldOption| {
        world.own_home(buyer).is_some_and(|(dwelling, deed)| {
            deed.owner == buyer
                && world.mortgage_on(dwelling).is_some()
                && world.map()[dwelling.building].used_as == BuildingUse::Home(HomeForm::House)
        })
    };
    let step =
        Step { decision: "buy_home", tab: "Homes", months: 1, has_worked: &has_a_mortgaged_house };
    take(desktop, buyer, &step)?;
    desktop.passed("bought a house with a mortgage")
}

pub(super) fn add_a_storey(desktop: &mut Desktop, owner: PersonId) -> Result<()> {
    let mut world = save(desktop, "saving")?.world;
    let order = Command::Improve { who: world.person_ref(owner), work: Improvement::AddStorey };
    let wait = (0..MONTHS_TRIED).position(|_| {
        let can_pay = world.quote(&order).is_ok();
        if !can_pay {
            world.advance(Span::MONTH);
        }
        can_pay
    });
    skip_months(desktop, wait.with_context(|| format!("no storey: {:?}", world.quote(&order)))?)?;
    let (dwelling, _) = world.own_home(owner).context("the house was lost")?;
    let price = world.price_of(dwelling);
    for button in ["Build", "Add a storey", "Upstairs"] {
        desktop.press(button)?;
    }
    let world = save(desktop, "built")?.world;
    let home = world.interior_of(owner).context("she has no home")?;
    ensure!(world.floor_plan(home.on(HomeLevel::Upstairs)).is_some(), "there is no upstairs");
    ensure!(world.price_of(dwelling) > price, "the storey added nothing to its price");
    desktop.passed("added a storey")?;
    desktop.press("Live")
}

pub(super) fn open_a_shop_and_hand_it_on(
    desktop: &mut Desktop,
    [founder, heir]: [PersonId; 2],
) -> Result<()> {
    let is_the_heirs = |world: &World, option: &ToldOption| {
        option.other == Some(heir) && world.business_of(heir).is_some()
    };
    let business = |decision, has_worked| Step { decision, tab: "Business", months: 1, has_worked };
    let handover = business("hand_on_business", &is_the_heirs);
    let will_be_wanted = |world: &World, _: &ToldOption| {
        world.business_of(founder).is_some_and(|it| {
            matches!(world.blueprint(it).premises, Premises::Shop | Premises::Store)
        }) && world.business_of(heir).is_none()
            && look_ahead(world.clone(), founder, &handover, MONTHS_OF_SHOPKEEPING).is_ok()
    };
    take(desktop, founder, &business("found_business", &will_be_wanted))?;
    desktop.passed("opened a shop")?;
    take(desktop, founder, &handover)?;
    desktop.passed("handed the shop on to her child")
}

pub(super) fn make_a_will(desktop: &mut Desktop, [testator, heir]: [PersonId; 2]) -> Result<()> {
    let will_be_carried_out = |world: &World, _: &ToldOption| {
        let mut later = world.clone();
        while later.named_heir(testator) == Some(heir) && later.people()[testator].is_alive() {
            later.advance(Span::MONTH);
        }
        has_inherited(&later, [testator, heir])
    };
    let step = Step {
        decision: "make_a_will",
        tab: "Money and wills",
        months: 1,
        has_worked: &will_be_carried_out,
    };
    take(desktop, testator, &step)?;
    desktop.passed("made a will")
}

/// Whether a home has passed from the one to the other.
pub(super) fn has_inherited(world: &World, [testator, heir]: [PersonId; 2]) -> bool {
    let mut entries = world.log().of(heir).iter().map(|it| &world.log()[*it]);
    entries
        .any(|it| it.kind == world.content().kinds.inherited_home && *it.people == [heir, testator])
}
