//! The milestones of a career, and the aims of a scenario.

use egui::{RichText, Ui};
use kinstead_sim::politics::Mode;
use kinstead_sim::{Milestone, World};
use kinstead_stories::{Progress, Prose, describe_tool};

use super::Desk;
use crate::ui::layout::{side_by_side, well};
use crate::ui::widgets::{figure, section};
use crate::ui::{PanelContext, icons, theme};

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext, desk: &mut Desk) {
    let world = context.world;
    let progress = desk.progress.get(world, (), || progress(world));
    if let Some(predicament) = world.predicament() {
        ui.set_max_width(520.0);
        return scenario(ui, &progress.concat(), predicament.aims.len());
    }
    let mut milestones = Vec::from_iter(world.content().politics.milestones.iter().zip(progress));
    // The latest to be reached comes first, then those ahead, and then the rest.
    let latest = world.politics().milestones.last().map(|(key, _)| *key);
    milestones
        .sort_by_key(|(it, _)| (Some(it.key) != latest, world.politics().has_reached(it.key)));
    side_by_side(ui, &milestones, |ui, (it, progress)| milestone(ui, world, it, progress));
}

/// Whether the town has any aims to show.
pub(crate) fn has_any(world: &World) -> bool {
    world.politics().mode == Mode::Career
        || world.predicament().is_some_and(|it| !it.aims.is_empty())
}

/// For each milestone of a career, or else once for a scenario.
pub(crate) fn progress(world: &World) -> Vec<Vec<Progress>> {
    match world.predicament() {
        Some(predicament) => vec![predicament.tests().map(|it| Progress::now(world, it)).collect()],
        None => {
            let ahead = |it: &Milestone| !world.politics().has_reached(it.key);
            let each = |it: &Milestone| {
                it.tests.iter().filter(|_| ahead(it)).map(|it| Progress::now(world, it)).collect()
            };
            world.content().politics.milestones.iter().map(each).collect()
        }
    }
}

/// The first so many are `needed` to win.
pub(crate) fn scenario(ui: &mut Ui, progress: &[Progress], needed: usize) {
    for (place, it) in progress.iter().enumerate() {
        if place == 0 || place == needed {
            section(ui, if place == 0 { "To win, on the last day" } else { "For a star each" });
        }
        row(ui, it);
    }
}

fn milestone(ui: &mut Ui, world: &World, milestone: &Milestone, progress: &[Progress]) {
    let reached = world.politics().milestones.iter().find(|(key, _)| *key == milestone.key);
    let tools = Prose::list(milestone.opens.iter().map(|it| Prose::new(describe_tool(world, it))));
    well(ui, |ui| match reached {
        Some((_, entry)) => {
            ui.label(
                RichText::new(format!("{} {}", icons::STAR, milestone.title))
                    .font(theme::display(19.0))
                    .color(theme::GREEN),
            );
            ui.label(&milestone.text);
            ui.weak(format!(
                "Reached on {}. It brought {}, and opened {tools}.",
                world.log()[*entry].minute.date(),
                milestone.grant
            ));
        }
        None => {
            ui.label(RichText::new(&milestone.title).font(theme::display(19.0)));
            progress.iter().for_each(|it| row(ui, it));
            ui.weak(format!("It brings {}, and opens {tools}.", milestone.grant));
        }
    });
}

fn row(ui: &mut Ui, it: &Progress) {
    let icon = if it.is_met { icons::DONE } else { icons::HOURGLASS };
    figure(ui, &format!("{icon} {}, {}", it.name, it.wanted), &it.reading, it.meaning);
}
