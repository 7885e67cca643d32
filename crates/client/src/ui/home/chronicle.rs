//! The window of the played family: its challenges, its heirlooms and its chronicle.

use egui::{ProgressBar, RichText, Ui};
use kinstead_sim::Command;
use kinstead_stories::{Chronicle, ChronicleEntry, Standing};

use crate::game::WindowContent;
use crate::intent::Intent;
use crate::navigation::Window;
use crate::ui::layout::{columns, scrolled, well, window_frame};
use crate::ui::widgets::{named, section, the_rest};
use crate::ui::{PanelContext, theme};

/// No more entries than this are listed, the latest first.
const MOST_LISTED: usize = 200;

pub(in crate::ui) fn show(ui: &Ui, context: &mut PanelContext, has_every_choice: bool) -> bool {
    let Some(WindowContent::Chronicle(chronicle)) = &context.game.story_cache.content else {
        return false;
    };
    window_frame(ui, &chronicle.title, 900.0, context.is_inspecting(), |ui| {
        columns(ui, 2, |columns| {
            scrolled(&mut columns[0], "family", |ui| family(ui, context, chronicle));
            let ui = &mut columns[1];
            let mut wanted = has_every_choice;
            if ui.checkbox(&mut wanted, "List every choice, however small").changed() {
                context.emit(Intent::OpenWindow(Window::Chronicle { has_every_choice: wanted }));
            }
            scrolled(ui, "chronicle", |ui| {
                let listed =
                    chronicle.entries.iter().rev().filter(|it| has_every_choice || it.is_great);
                listed.clone().take(MOST_LISTED).for_each(|it| entry(ui, context, it));
                the_rest(ui, listed.count().saturating_sub(MOST_LISTED));
                if chronicle.entries.is_empty() {
                    ui.weak("Nothing has happened yet. Every choice will be here, to be lived the other way.");
                }
            });
        });
    })
}

fn family(ui: &mut Ui, context: &mut PanelContext, chronicle: &Chronicle) {
    let world = context.world;
    chronicle.people.iter().for_each(|it| _ = context.person_row(ui, *it, ""));
    if !chronicle.heirlooms.is_empty() {
        section(ui, "Heirlooms");
        chronicle.heirlooms.iter().for_each(|it| context.prose(ui, it));
    }
    section(ui, "Challenges");
    chronicle.challenges.iter().for_each(|it| well(ui, |ui| standing(ui, it)));
    let Some(played) = world.minds().played else { return };
    for challenge in &world.content().challenges {
        let command =
            Command::Challenge { who: world.person_ref(played), challenge: challenge.id.clone() };
        if world.quote(&command).is_ok() {
            let button = ui.button(format!("Take up: {}", challenge.title));
            let years = challenge.time_allowed.years().round();
            ui.label(
                RichText::new(format!("{} Within {years} years.", challenge.briefing)).size(13.0),
            );
            if named(button, &challenge.title).clicked() {
                context.emit(Intent::Execute(command));
            }
        }
    }
}

pub(super) fn standing(ui: &mut Ui, standing: &Standing) {
    ui.label(RichText::new(&standing.title).font(theme::bold(14.5)));
    ui.label(RichText::new(&standing.briefing).size(13.0));
    ui.add(ProgressBar::new(standing.share).desired_height(6.0).fill(theme::GREEN));
    ui.label(&standing.state);
}

fn entry(ui: &mut Ui, context: &mut PanelContext, entry: &ChronicleEntry) {
    let date = context.world.log()[entry.seq].minute.date().to_string();
    context.entry(ui, entry.seq, &entry.text, &date);
    if entry.is_a_choice
        && ui.link(RichText::new("What if they had chosen otherwise?").small()).clicked()
    {
        context.emit(Intent::WhatIf(entry.seq, 0));
    }
}
