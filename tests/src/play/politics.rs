//! How scripted mayors answer petitions, campaign and build, with only what the game allows a player.

use kinstead_sim::politics::Politician;
use kinstead_sim::{Command, PersonId, PoliticalAct, TaxiAction, Tile, World};

/// They grant nothing that would leave less than so many months' costs in hand.
const MONTHS_IN_HAND: i64 = 2;
const PLEDGES: usize = 2;

/// Returns whether the game let the player do it.
pub fn attempt(world: &mut World, command: &Command) -> bool {
    world.allows(command).is_ok() && world.execute(command).is_ok()
}

/// Grants what the town can afford and refuses the rest, keeps every promise, and in a campaign pledges what is most wanted.
pub fn heed_the_town(world: &mut World) {
    let content = world.content().clone();
    let id = |key| content.politics.demand(key).expect("the content has not changed").id.clone();
    let politics = world.politics().clone();
    let promises =
        politics.promises.iter().filter(|it| it.by == Politician::Player && it.due.is_some());
    for promise in promises {
        attempt(world, &Command::Politics(PoliticalAct::Grant(id(promise.request.demand))));
    }
    for demand in politics.petitions.iter().map(|it| it.request.demand) {
        let budget = world.budget_forecast();
        let spare = world.civic_context().treasury - budget.running_costs * MONTHS_IN_HAND;
        let grant = Command::Politics(PoliticalAct::Grant(id(demand)));
        let is_affordable = budget.income > budget.running_costs
            && world.quote(&grant).is_ok_and(|it| it.price < spare);
        _ = is_affordable && attempt(world, &grant)
            || attempt(world, &Command::Politics(PoliticalAct::Refuse(id(demand))));
    }
    let is_polled = politics.campaign.as_ref().is_some_and(|it| it.polls.len() == 1);
    if is_polled
        && world.is_running(Politician::Player)
        && politics.pledges_of(Politician::Player).count() == 0
    {
        for (demand, _) in world.demands_wanted().into_iter().take(PLEDGES) {
            attempt(world, &Command::Politics(PoliticalAct::Promise(id(demand))));
        }
    }
}

/// Bulldozes every second home, and returns who lived in them.
pub fn raze_half_the_homes(world: &mut World) -> Vec<PersonId> {
    let homes = world
        .map()
        .buildings()
        .iter()
        .filter(|(_, it)| it.demolished.is_none() && it.dwellings() > 0);
    let homes = Vec::from_iter(homes.step_by(2).map(|(id, it)| (id, it.tile)));
    let victims = Vec::from_iter(homes.iter().flat_map(|(id, _)| world.residents_of(*id)));
    homes.into_iter().for_each(|(_, at)| _ = attempt(world, &Command::Bulldoze { at }));
    victims
}

/// Strikes so many adults with the taxi and kills one in four of them, and returns them all.
pub fn run_people_down(world: &mut World, count: usize) -> Vec<PersonId> {
    let mut struck = Vec::new();
    for person in world.residents_in(None) {
        let (who, is_fatal) = (world.person_ref(person), struck.len() % 4 == 0);
        let strike = Command::Taxi(TaxiAction::Strike { who, at: middle(world), is_fatal });
        if struck.len() < count && attempt(world, &strike) {
            struck.push(person);
        }
    }
    struck
}

/// Does something so many times, on the tiles nearest to another that allow it and have a road beside them.
pub fn build_around(
    world: &mut World,
    near: Tile,
    count: usize,
    command: impl Fn(Tile) -> Command,
) {
    let mut sites =
        Vec::from_iter(world.map().tiles().filter(|it| world.map().door_side(*it).is_some()));
    sites.sort_by_key(|it| it.steps_to(near));
    sites.into_iter().filter(|it| attempt(world, &command(*it))).take(count).for_each(drop);
}

pub fn middle(world: &World) -> Tile {
    Tile::new(world.map().size() / 2, world.map().size() / 2)
}
