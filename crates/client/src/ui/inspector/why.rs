//! The chain of causes behind an entry.

use egui::{RichText, Ui};
use kinstead_sim::Seq;
use kinstead_stories as stories;

use crate::ui::widgets::section;
use crate::ui::{Viewer, icons, theme};

/// Deeper causes are indented no further, or there would be no room for them.
const DEEPEST_INDENT: usize = 5;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, seq: Seq) {
    ui.heading("Why?");
    let chain = stories::why(viewer.world, seq);
    for (place, reason) in chain.iter().enumerate() {
        if place == 1 {
            section(ui, "It came after");
        }
        let indent = 10.0 * reason.depth.saturating_sub(1).min(DEEPEST_INDENT) as f32;
        ui.horizontal_top(|ui| {
            ui.add_space(indent);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                viewer.entry(ui, reason.seq, &reason.prose, &reason.minute.date().to_string());
                if let Some(origin) = &reason.origin {
                    ui.horizontal_top(|ui| {
                        ui.add_space(22.0);
                        let origin = RichText::new(format!("{} {origin}", icons::DICE))
                            .small()
                            .color(theme::FADED_INK);
                        ui.add(egui::Label::new(origin).wrap());
                    });
                }
            });
        });
    }
    if chain.len() == 1 {
        ui.weak("Nothing earlier in the records led to it.");
    }
}
