//! The causes behind an entry, as a tree.

use egui::{RichText, Stroke, Ui, pos2};
use kinstead_sim::{Origin, Seq};
use kinstead_stories::{self as stories, Reason};

use crate::intent::{Intent, Window};
use crate::ui::widgets::labelled_button;
use crate::ui::{Viewer, icons, theme};

const INDENT: f32 = 14.0;
/// Deeper causes are indented no further, or there would be no room for them.
const DEEPEST_INDENT: usize = 7;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, seq: Seq) {
    ui.heading("Why?");
    let reasons = stories::why(viewer.world, seq);
    ui.horizontal_wrapped(|ui| {
        if reasons.len() > 1 && labelled_button(ui, icons::GRAPH, "As a graph").clicked() {
            viewer.ask(Intent::Show(Window::Causes(seq)));
        }
        viewer.touched_button(ui, seq);
    });
    let mut corners = Vec::new();
    for reason in &reasons {
        let indent = INDENT * reason.depth.min(DEEPEST_INDENT) as f32;
        let corner = ui.cursor().left_top() + egui::vec2(indent, 0.0);
        if let Some(above) =
            reason.effect.map(|effect| corners[effect]).filter(|it: &egui::Pos2| it.x < corner.x)
        {
            let pen = if reason.is_players {
                Stroke::new(2.0, theme::ACCENT)
            } else {
                Stroke::new(1.2, theme::RULE)
            };
            let (x, y) = (above.x + 7.0, corner.y + 10.0);
            ui.painter()
                .line(vec![pos2(x, above.y + 20.0), pos2(x, y), pos2(corner.x - 1.0, y)], pen);
        }
        corners.push(corner);
        ui.horizontal_top(|ui| {
            ui.add_space(indent);
            ui.vertical(|ui| link(ui, viewer, reason));
        });
    }
    if reasons.len() == 1 {
        ui.weak("Nothing earlier in the records led to it.");
    }
}

fn link(ui: &mut Ui, viewer: &mut Viewer, reason: &Reason) {
    ui.spacing_mut().item_spacing.y = 1.0;
    viewer.entry(ui, reason.seq, &reason.prose, &reason.minute.date().to_string());
    let Some(origin) = &reason.origin else { return };
    ui.horizontal_top(|ui| {
        ui.add_space(22.0);
        ui.vertical(|ui| {
            let icon = if viewer.world.log()[reason.seq].origin == Origin::Player {
                icons::HAND
            } else {
                icons::DICE
            };
            ui.label(RichText::new(format!("{icon} {origin}")).small().color(theme::FADED_INK));
            viewer.what_if_button(ui, reason.seq);
        });
    });
}
