//! What a resident mayor does with the levers.

use kinstead_content::Ask;
use kinstead_events::{Origin, PersonFacts};
use kinstead_foundation::{Cents, Seq, Span};
use kinstead_government::{Department, Enactment, Lever};
use kinstead_politics::{Mode, Politician, ResidentMayor};
use kinstead_state::{Command, Measure, State, site_to_tile};

use crate::voting::Voter;
use crate::{Quote, World};

/// The next thing that the mayor would do today, with the entry that is their reason. They look at the books on the first of the
/// month, and at a petition on the day that it falls due.
pub(crate) fn next_act(world: &World, mayor: &ResidentMayor) -> Option<(Command, Seq)> {
    let rules = &world.content().politics.rules.mayors;
    let costs = world.census().latest().budget.running_costs.max(Cents::dollars(1));
    let months_in_hand = world.civic_context().treasury.0 as f32 / costs.0 as f32;
    let can_spend = months_in_hand >= rules.spends_above_months.0;
    let mut acts = Vec::new();
    if world.now().opens(Span::MONTH) {
        let must_retrench = months_in_hand < rules.retrenches_below_months.0;
        acts.extend(undoings(world, mayor, must_retrench).map(|it| (it, mayor.elected)));
        let own = world
            .politics()
            .promises
            .iter()
            .filter(|it| it.by == Politician::Resident(mayor.person));
        let to_keep = own.filter(|it| {
            can_spend && it.due.is_some() && world.act_that_met(&it.request).is_none()
        });
        acts.extend(to_keep.filter_map(|it| Some((world.way_to_meet(&it.request)?, it.entry))));
    }
    for petition in
        world.politics().petitions.iter().filter(|it| can_spend && it.due <= world.now())
    {
        let Some(demand) = world.content().politics.demand(petition.request.demand) else {
            continue;
        };
        let signers = world.log()[petition.entry].people.len() as f32;
        let way = world.way_to_meet(&petition.request);
        let price =
            way.as_ref().and_then(|it| world.quote(it).ok()).map_or(Cents::ZERO, |it| it.price);
        let is_swayed = signers
            >= rules.yields_to_share_of_residents.0 * world.households().resident_count() as f32
            || (Cents(1)..=costs.scaled(rules.trifle.0)).contains(&price)
            || Voter::of(world, mayor.person).wish_for(demand) > 0.0;
        if is_swayed && world.act_that_met(&petition.request).is_none() {
            acts.extend(way.map(|it| (it, petition.entry)));
        }
    }
    let reserve = costs.scaled(rules.spends_above_months.0);
    let spare = match world.households().resident_count() as f32 >= rules.builds_from_residents.0 {
        true => (world.civic_context().treasury - reserve).max(Cents::ZERO),
        false => Cents::ZERO,
    };
    let is_within_means = |quote: Quote| {
        let public =
            quote.trade.filter(|it| world.content().businesses.blueprints[*it].sells.is_none());
        let upkeep = public.map_or(Cents::ZERO, |it| world.cost_of_running_one(it, 1, 100));
        quote.price <= spare
            && upkeep <= world.budget_forecast().income.scaled(rules.most_new_upkeep.0)
    };
    acts.into_iter().find(|(command, _)| {
        is_theirs_to_do(world, command) && world.quote(command).is_ok_and(is_within_means)
    })
}

/// In open play, a resident mayor leaves alone whatever the player has set.
pub(crate) fn is_theirs_to_do(state: &State, command: &Command) -> bool {
    let ordinance_in = |command: &Command| match command {
        Command::Govern(Measure::Enact { ordinance, .. } | Measure::Repeal { ordinance, .. }) => {
            state.content().ordinance_named(ordinance).ok().map(|it| it.key)
        }
        _ => None,
    };
    match (command, ordinance_in(command)) {
        _ if state.politics().mode != Mode::Open => true,
        (Command::Tax(_), _) => state.players_tax().is_none(),
        (Command::Govern(Measure::Set(lever, _)), _) => state
            .government()
            .act_on(*lever)
            .is_none_or(|it| state.log()[it].origin != Origin::Player),
        (_, Some(ordinance)) => {
            state.journal().iter().all(|it| ordinance_in(&it.command) != Some(ordinance))
        }
        _ => true,
    }
}

/// They keep of what they found only what they ran on or gain by, and in a pinch nothing that costs money. They give up a
/// policy once the town is in no state to ask for it.
fn undoings<'a>(
    state: &'a State,
    mayor: &'a ResidentMayor,
    must_retrench: bool,
) -> impl Iterator<Item = Command> + 'a {
    let content = state.content();
    let ran_on = move |ask| {
        mayor.platform.iter().any(|it| content.politics.demand(*it).is_some_and(|it| it.ask == ask))
    };
    let is_own =
        move |act: Seq| act > mayor.elected || state.log()[act].subject() == Some(mayor.person);
    let repeals = state.government().enactments.iter().filter_map(move |enacted: &Enactment| {
        let ordinance = content.ordinance(enacted.ordinance).filter(|it| it.works.is_none())?;
        let mut groups = ordinance.groups.iter().filter(|it| it.gains);
        let is_kept = is_own(enacted.entry)
            || ran_on(Ask::Enact(ordinance.key))
            || groups.any(|it| it.when.hold(|fact| state.fact(mayor.person, fact)));
        let is_too_dear =
            must_retrench && state.monthly_cost(ordinance, enacted.district) > Cents::ZERO;
        let at = enacted.district.map(|it| site_to_tile(state.civic().districts()[it].seat));
        let mut demands = content.politics.demands.iter();
        let is_untimely =
            demands.any(|it| it.ask == Ask::Enact(ordinance.key) && !state.all_hold(&it.tests));
        (!is_kept || is_too_dear || is_untimely)
            .then(|| Measure::Repeal { ordinance: ordinance.id.clone(), at })
    });
    let resets = Department::ALL.iter().filter_map(move |department| {
        let lever = Lever::Funding(*department);
        let (act, setting) = (state.government().act_on(lever)?, state.government().setting(lever));
        let is_kept = is_own(act) || ran_on(Ask::Fund(*department));
        let is_undone =
            setting != lever.usual() && !is_kept || setting > lever.usual() && must_retrench;
        is_undone.then_some(Measure::Set(lever, lever.usual()))
    });
    repeals.chain(resets).map(Command::Govern)
}
