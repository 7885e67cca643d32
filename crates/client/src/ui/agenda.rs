//! The strip under the ticker that says what the town is waiting on the player for.

use egui::{Align2, Ui, Vec2};
use kinstead_sim::politics::Politician;
use kinstead_sim::{Minute, World};
use kinstead_stories::counted;

use super::layout::strip;
use super::town_hall::{Desk, aims};
use super::widgets::named;
use super::{PanelContext, icons};
use crate::intent::Intent;
use crate::navigation::{TownHallTab, Window};

/// Returns whether there was anything to show.
pub(super) fn show(
    ui: &Ui,
    context: &mut PanelContext,
    desk: &mut Desk,
    at: Vec2,
    width: f32,
) -> bool {
    let world = context.world;
    let items = [
        (icons::PAPER, "Petitions", TownHallTab::Petitions, requests(world)),
        (icons::STAR, "Aims", TownHallTab::Aims, aim(world, desk)),
        (icons::PEOPLE, "Election", TownHallTab::Election, election(world)),
    ];
    if items.iter().all(|(.., words)| words.is_none()) {
        return false;
    }
    strip(ui, "agenda", Align2::LEFT_TOP, at, 5, |ui| {
        ui.set_max_width(width);
        ui.horizontal(|ui| {
            for (icon, name, tab, words) in items {
                let Some(words) = words else { continue };
                let button = ui.add(egui::Button::new(format!("{icon}  {words}")).truncate());
                if named(button, &format!("{name}: {words}")).clicked() {
                    context.emit(Intent::OpenWindow(Window::TownHall(tab)));
                }
            }
        });
    });
    true
}

/// The petition or the promise that falls due soonest.
fn requests(world: &World) -> Option<String> {
    let politics = world.politics();
    let asked = politics
        .petitions
        .iter()
        .filter(|_| !world.is_out_of_power())
        .map(|it| (it.due, it.request.demand, "Asked for"));
    let own = politics.promises.iter().filter(|it| it.by == Politician::Player);
    let all = Vec::from_iter(
        asked.chain(own.filter_map(|it| Some((it.due?, it.request.demand, "Promised")))),
    );
    let (due, demand, verb) = all.iter().min()?;
    let more = if all.len() > 1 { format!(" (+{})", all.len() - 1) } else { String::new() };
    Some(format!(
        "{verb} {}, {}{more}",
        world.content().politics.demand(*demand)?.label,
        time_to(world, *due)
    ))
}

/// The first thing that is still wanted.
fn aim(world: &World, desk: &mut Desk) -> Option<String> {
    let progress =
        aims::has_any(world).then(|| desk.progress.get(world, (), || aims::progress(world)))?;
    let unmet = progress.iter().flatten().find(|it| !it.is_met);
    Some(unmet.map_or("Every aim is met".into(), |it| {
        format!("{}: {} ({})", it.name, it.reading, it.wanted)
    }))
}

fn election(world: &World) -> Option<String> {
    let campaign = world.politics().campaign.as_ref();
    let poll =
        campaign.and_then(|it| it.polls.last()).filter(|_| world.is_running(Politician::Player));
    let standing = match poll {
        Some(poll) => format!(": you poll {:.0}%", poll.share_of(Politician::Player)),
        None if world.is_out_of_power() && !world.politics().player_runs => ": run again?".into(),
        None => String::new(),
    };
    (campaign.is_some() || world.is_out_of_power())
        .then(|| format!("Election in {}{standing}", time_to(world, world.election_day())))
}

fn time_to(world: &World, then: Minute) -> String {
    match ((then - world.now()).years() * 360.0).ceil() as usize {
        days @ ..=90 => counted(days, "day", "days"),
        days => counted(days / 30, "month", "months"),
    }
}
