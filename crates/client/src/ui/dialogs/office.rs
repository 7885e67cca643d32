//! The dialogs that lead into a term: the scenarios, and the briefing.

use egui::{RichText, Ui};
use kinstead_sim::civic::{Ending, Figure, Scenario, Setting};
use kinstead_sim::politics::Mode;
use kinstead_sim::{Command, Decree, World};
use kinstead_stories::{Prose, capitalised, counted};

use super::confirm;
use crate::intent::Intent;
use crate::ui::widgets::{grouped, section, tabs, two_tone};
use crate::ui::{theme, town_hall};

pub(super) fn scenarios(ui: &mut Ui, scenarios: &[Scenario], chosen: &mut usize) -> Option<Intent> {
    tabs(ui, chosen, scenarios.iter().map(|it| &it.name).enumerate());
    let scenario = scenarios.get(*chosen)?;
    ui.vertical(|ui| {
        ui.set_min_height(104.0);
        ui.label(&scenario.briefing);
    });
    ui.weak(format!(
        "About {} people, and {} in the treasury.",
        grouped(scenario.people),
        scenario.treasury
    ));
    confirm(ui, "Begin", None, true).then(|| Intent::StartScenario(scenario.id.clone()))
}

/// Shows the briefing. Before a term it also has the settings, and ends in taking office.
pub(super) fn briefing(ui: &mut Ui, world: &World) -> Option<Intent> {
    let civic = world.civic();
    let hour = world.civic_context();
    let is_in_office = civic.present_term().is_some();
    let mut asked = None;
    let height = ui.ctx().content_rect().height() - 190.0;
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        outlook(ui, world);
        if !is_in_office {
            asked = town_hall::settings(ui, world);
        }
    });
    if is_in_office {
        return confirm(ui, "To work", None, true).then_some(Intent::Dismiss);
    }
    let objection = civic.check_candidacy(hour).err().map(|it| capitalised(&format!("{it}.")));
    let stands = confirm(ui, "Take office", objection.as_deref(), objection.is_none());
    asked.or(stands.then_some(Intent::Execute(Command::Decree(Decree::Stand))))
}

/// What a term is, how things stand, and how it can end.
fn outlook(ui: &mut Ui, world: &World) {
    let next = world.election_day().date();
    ui.label(match world.politics().mode {
        Mode::Career => format!(
            "This is bare land, and you are its mayor. Lay a road from the edge of the map, put up a power plant, and zone for \
             homes and work. Each milestone opens more. Those who come will ask things of you, and from {next} they vote."
        ),
        _ if !world.is_in_a_scenario() && world.civic().has_usual_term(&world.content().civic) => format!(
            "While you are mayor the council orders nothing: every incident and petition in {} waits for you. You face the voters on {next}.",
            world.name()
        ),
        _ => format!(
            "For {} days the council orders nothing: every incident and petition in {} waits for you. The town carries on afterwards, however it ends.",
            world.civic().setting(Setting::Term),
            world.name()
        ),
    });
    if let Some(predicament) = world.predicament() {
        town_hall::aims::scenario(
            ui,
            &town_hall::aims::progress(world).concat(),
            predicament.aims.len(),
        );
    }
    if !world.civic().districts().is_empty() {
        section(ui, "How things stand");
        ui.label(state_of_the_town(world).to_string());
    }
    section(ui, "How it can end");
    ui.spacing_mut().item_spacing.y = 1.0;
    let has_own_length =
        world.is_in_a_scenario() || !world.civic().has_usual_term(&world.content().civic);
    let can_come = |it: &&Ending| match () {
        () if it.is_by_aims => world.predicament().is_some_and(|it| !it.aims.is_empty()),
        () => has_own_length || it.notice != world.content().kinds.mayor_served,
    };
    for ending in world.content().civic.endings.iter().filter(can_come) {
        let colour = if ending.is_loss { theme::LINK } else { theme::GREEN };
        let name = RichText::new(format!("{}  ", ending.label)).font(theme::bold(14.0));
        let summary = RichText::new(&ending.summary).size(13.5).color(theme::INK);
        ui.label(two_tone(ui, [name.color(colour), summary]));
    }
}

fn state_of_the_town(world: &World) -> Prose {
    let civic = world.civic();
    let hour = world.civic_context();
    let gauges = Figure::STANDING[..4]
        .iter()
        .map(|it| format!("{} {:.0}", it.label(), civic.read_figure(hour, *it)));
    let weakest = civic
        .districts()
        .iter()
        .map(|(_, it)| it)
        .min_by(|a, b| a.infrastructure.total_cmp(&b.infrastructure));
    Prose::new(format!(
        "{}. The treasury holds {}, and {} known. {}",
        capitalised(&Vec::from_iter(gauges).join(", ")),
        hour.treasury,
        counted(civic.known_open_incidents().count(), "incident is", "incidents are"),
        weakest.map(|it| format!("{} is the most worn district.", it.name)).unwrap_or_default(),
    ))
}
