//! What happened in town during a skip.

use egui::Ui;

use super::layout::{level, scrolled, window_frame};
use super::widgets::{MOST_SHOWN, grouped, labelled_button, tabs};
use super::{PanelContext, PanelState, icons, paper};
use crate::intent::Intent;

pub(super) fn show(ui: &Ui, context: &mut PanelContext, panels: &mut PanelState) -> bool {
    let Some((skip, digest)) = &context.game.digest else { return false };
    let lists = [
        ("Weddings", &digest.weddings),
        ("Births", &digest.births),
        ("Deaths", &digest.deaths),
        ("Came or left", &digest.arrivals_and_departures),
        ("Opened or shut", &digest.trade),
        ("Hard times", &digest.evictions_and_rehousings),
    ];
    let ours = if context.game.home.is_some() { "Your household" } else { "People you follow" };
    let mut lists = Vec::from_iter(lists.map(|(name, list)| (name, Some(list), list.len())));
    // It opens on the first tab, which should have something in it.
    lists.sort_by_key(|(.., count)| *count == 0);
    let leading = [
        (ours, Some(&digest.followed), digest.followed.len()),
        ("Stories", None, digest.stories.len()),
    ];
    let lists = Vec::from_iter(leading.into_iter().filter(|(.., count)| *count > 0).chain(lists));
    window_frame(ui, "While you were away", 940.0, context.is_inspecting(), |ui| {
        level(ui, |ui| {
            ui.weak(format!("{} to {}, latest first", skip.from.date(), skip.to.date()));
            if labelled_button(ui, icons::PAPER, "Read the paper").clicked() {
                context.emit(Intent::OpenWindow(paper::latest(context.world)));
            }
        });
        let names = lists.iter().map(|(name, _, count)| format!("{name} ({})", grouped(*count)));
        tabs(ui, &mut panels.window_tab, names.enumerate());
        let (name, Some(list), _) = lists[panels.window_tab] else {
            return scrolled(ui, "stories", |ui| context.stories(ui, &digest.stories));
        };
        scrolled(ui, name, |ui| {
            list.iter().take(MOST_SHOWN).for_each(|seq| context.dated_entry(ui, *seq));
            match list.len() {
                0 => _ = ui.weak("There were none."),
                1..=MOST_SHOWN => {}
                many => _ = ui.weak(format!("And {} before those.", grouped(many - MOST_SHOWN))),
            }
        });
    })
}
