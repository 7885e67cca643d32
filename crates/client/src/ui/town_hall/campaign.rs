//! Who is mayor, who is running and on what, the polls, and the player's own pledges.

use egui::{Button, RichText, Ui};
use kinstead_sim::politics::{Campaign, Mode, Nominee, Politician};
use kinstead_sim::{Command, Key, PoliticalAct, World};
use kinstead_stories::{ToldRequest, capitalised, describe_office, nominee_name};

use super::Desk;
use crate::intent::Intent;
use crate::navigation::{TownHallTab, Window};
use crate::ui::layout::well;
use crate::ui::plots::{Series, plot};
use crate::ui::widgets::{primary, section};
use crate::ui::{PanelContext, theme};

const POLLS_HEIGHT: f32 = 190.0;

pub(super) fn show(columns: &mut [Ui], context: &mut PanelContext, desk: &mut Desk) {
    let [left, right] = columns else { return };
    let (world, politics) = (context.world, context.world.politics());
    section(left, "The mayor");
    context.prose(left, &describe_office(world));
    left.horizontal_wrapped(|ui| {
        ways_in(ui, context);
        if let Some(last) = politics.elections.len().checked_sub(1)
            && ui.button("The last count").clicked()
        {
            context.emit(Intent::OpenWindow(Window::TownHall(TownHallTab::Count(last))));
        }
    });
    match &politics.campaign {
        Some(campaign) => {
            let nominees = world.nominees();
            section(left, "On the ballot");
            nominees.iter().for_each(|it| nominee(left, context, desk, campaign, it));
            let since = world.log().since(campaign.opened);
            let withdrawals = desk.withdrawals.get_daily(world, (), || {
                since
                    .filter(|(_, it)| it.kind == world.content().kinds.withdrew)
                    .map(|(seq, _)| seq)
                    .collect()
            });
            withdrawals.iter().for_each(|it| context.dated_entry(left, *it));
            if campaign.runners.is_empty() {
                left.weak(
                    "No resident has declared yet. Those who mean to will do so within days.",
                );
            }
            polls(right, world, campaign, &nominees);
            if world.is_running(Politician::Player) {
                pledges(right, context, desk);
            }
        }
        None => {
            _ = left.weak(
                "Candidates declare in the year before it, and the town is polled each month.",
            )
        }
    }
    if let Some(mayor) = &politics.mayor {
        section(right, "What the mayor has done");
        let since = world.log().of(mayor.person).iter().rev().take_while(|it| **it > mayor.elected);
        let acts = Vec::from_iter(
            since.filter(|it| world.content().kinds.is_a_mayors_act(world.log()[**it].kind)),
        );
        acts.iter().for_each(|it| context.dated_entry(right, **it));
        if acts.is_empty() {
            right.weak("Nothing yet.");
        }
    }
}

fn ways_in(ui: &mut Ui, context: &mut PanelContext) {
    let (world, politics) = (context.world, context.world.politics());
    if world.mayor() == Some(Politician::Player) || politics.player_runs {
        return;
    }
    let run = Command::Politics(PoliticalAct::Run);
    context.command_button(
        ui,
        primary("Run for mayor"),
        run,
        "Your name goes on the next ballot, and your record with it",
    );
    let meaning = match politics.mode {
        Mode::Open => {
            "They take office at once, and must face the next election. It will tell on their family"
        }
        _ => "Their kin and friends will vote for them, and office will tell on their family",
    };
    let household = world.minds().played.iter().flat_map(|it| world.households().members_with(*it));
    for person in household.copied().filter(|it| world.is_a_voter(*it)) {
        let button = Button::new(format!("Stand as {}", world.people()[person].name.given));
        context.command_button(
            ui,
            button,
            Command::Politics(PoliticalAct::StandAs(world.person_ref(person))),
            meaning,
        );
    }
}

fn nominee(
    ui: &mut Ui,
    context: &mut PanelContext,
    desk: &mut Desk,
    campaign: &Campaign,
    nominee: &Nominee,
) {
    let world = context.world;
    let polled =
        campaign.polls.last().filter(|it| it.votes.iter().any(|(it, _)| *it == nominee.politician));
    let share = polled.map_or("not yet polled".into(), |it| {
        format!("{:.0}% in the last poll", it.share_of(nominee.politician))
    });
    let note = if nominee.is_incumbent { format!("the mayor, {share}") } else { share };
    well(ui, |ui| {
        match nominee.person {
            Some(person) => _ = context.person_row(ui, person, &note),
            None => _ = ui.label(RichText::new(format!("You: {note}")).font(theme::bold(15.0))),
        }
        if let Some((_, stood)) =
            campaign.runners.iter().find(|(it, _)| Some(*it) == nominee.politician.resident())
        {
            context.entry(ui, *stood, &kinstead_stories::describe_choice(world, *stood), "");
        }
        let platforms = desk.platforms.get(world, (), || {
            let promises = world.politics().promises.iter().filter(|it| it.due.is_none());
            promises.filter_map(|it| Some((it.by, ToldRequest::of_promise(world, it)?))).collect()
        });
        for (_, plank) in platforms.iter().filter(|(by, _)| *by == nominee.politician) {
            let told =
                kinstead_stories::Prose::new(format!("Promises {}. ", plank.title.to_lowercase()));
            context.prose(ui, &told.then(plank.reason.clone().unwrap_or_default()));
        }
    });
}

fn polls(ui: &mut Ui, world: &World, campaign: &Campaign, nominees: &[Nominee]) {
    if campaign.polls.len() < 2 {
        return;
    }
    let minutes = Vec::from_iter(campaign.polls.iter().map(|it| it.minute));
    let lines = Vec::from_iter(nominees.iter().map(|nominee| {
        let share = move |at: usize| f64::from(campaign.polls[at].share_of(nominee.politician));
        (nominee_name(world, nominee).capitalised().to_string(), share)
    }));
    let series = Vec::from_iter(lines.iter().map(|(name, of)| -> Series { (name, of) }));
    plot(ui, "The polls, in per cent", &minutes, POLLS_HEIGHT, &series);
}

/// Each demand that the town has any call for, the most wanted first.
fn pledges(ui: &mut Ui, context: &mut PanelContext, desk: &mut Desk) {
    let (world, content) = (context.world, &context.world.content().politics);
    section(ui, "What you could promise");
    ui.weak(format!(
        "Up to {}. Each wins over those who want it, and is checked after the election.",
        content.rules.elections.most_pledges.0
    ));
    let wanted: &Vec<(Key, f32)> = desk.wanted.get_daily(world, (), || world.demands_wanted());
    for (demand, share) in
        wanted.iter().filter_map(|(key, share)| Some((content.demand(*key)?, share)))
    {
        let is_made = world.politics().promise_of(demand.key, Politician::Player).is_some();
        let has_room = world.politics().pledges_of(Politician::Player).count()
            < content.rules.elections.most_pledges.0;
        ui.horizontal(|ui| {
            let button = Button::new(format!("Promise {}", demand.label));
            if ui.add_enabled(has_room && !is_made, button).clicked() {
                context.emit(Intent::Execute(Command::Politics(PoliticalAct::Promise(
                    demand.id.clone(),
                ))));
            }
            ui.weak(capitalised(&format!(
                "{}{share:.0}% would like it",
                if is_made { "promised. " } else { "" }
            )));
        });
    }
}
