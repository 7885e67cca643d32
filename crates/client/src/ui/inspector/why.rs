//! Why an entry came about: the reasons for a choice, and the causes as a tree.

use egui::{Label, RichText, Stroke, Ui, pos2};
use kinstead_sim::{Origin, Seq};
use kinstead_stories::{self as stories, CauseNode, Explanation, Prose};

use crate::intent::Intent;
use crate::navigation::Window;
use crate::ui::layout::well;
use crate::ui::widgets::{labelled_button, section};
use crate::ui::{PanelContext, icons, theme};

const INDENT: f32 = 14.0;
/// Deeper causes are indented no further, or there would be no room for them.
const DEEPEST_INDENT: usize = 7;

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext, seq: Seq) {
    ui.heading("Why?");
    let reasons = stories::trace_causes(context.world, seq);
    ui.horizontal_wrapped(|ui| {
        if reasons.len() > 1 && labelled_button(ui, icons::GRAPH, "As a graph").clicked() {
            context.emit(Intent::OpenWindow(Window::Causes(seq)));
        }
        context.touched_button(ui, seq);
    });
    well(ui, |ui| context.prose(ui, &stories::answer(context.world, seq)));
    if let Some(explanation) = Explanation::of(context.world, seq) {
        weighing(ui, context, seq, &explanation);
    }
    section(ui, "What led to it");
    let mut corners = Vec::new();
    for reason in &reasons {
        let indent = INDENT * reason.depth.min(DEEPEST_INDENT) as f32;
        let corner = ui.cursor().left_top() + egui::vec2(indent, 0.0);
        if let Some(above) =
            reason.effect.map(|effect| corners[effect]).filter(|it: &egui::Pos2| it.x < corner.x)
        {
            let pen = if reason.leads_to_player {
                Stroke::new(2.0, theme::ACCENT)
            } else {
                Stroke::new(1.2, theme::RULE)
            };
            let x = above.x + 7.0;
            let y = corner.y + 10.0;
            ui.painter()
                .line(vec![pos2(x, above.y + 20.0), pos2(x, y), pos2(corner.x - 1.0, y)], pen);
        }
        corners.push(corner);
        ui.horizontal_top(|ui| {
            ui.add_space(indent);
            ui.vertical(|ui| link(ui, context, reason));
        });
    }
    if reasons.len() == 1 {
        ui.weak("Nothing earlier in the records led to it.");
    }
    for (place, earlier) in stories::known_context(context.world, seq).enumerate() {
        if place == 0 {
            section(ui, "What made it possible");
        }
        let text = stories::context_text(context.world, seq, earlier);
        context.entry(ui, earlier, &text, &context.world.log()[earlier].minute.date().to_string());
    }
}

fn weighing(ui: &mut Ui, context: &mut PanelContext, seq: Seq, explanation: &Explanation) {
    for (heading, is_in_favour) in [("For", true), ("Against", false)] {
        let reasons = explanation
            .reasons
            .iter()
            .chain(&explanation.rest)
            .filter(|it| (it.points > 0) == is_in_favour);
        for (place, reason) in reasons.enumerate() {
            if place == 0 {
                section(ui, heading);
            }
            let mark = reason.mark();
            ui.horizontal_top(|ui| {
                let points = RichText::new(stories::signed(reason.points.into())).font(theme::bold(14.5));
                ui.add_sized([30.0, 19.0], Label::new(points)).on_hover_text(
                    "How much it counted with them. Without a decisive reason, they would have chosen otherwise.",
                );
                ui.vertical(|ui| {
                    context.prose(ui, &reason.prose.clone().capitalised().text(mark));
                    // What a decisive reason rests on is among the causes below.
                    reason.cites.iter().filter(|_| !reason.is_decisive).for_each(|it| context.dated_entry(ui, *it));
                });
            });
        }
    }
    section(ui, "Passed over");
    for (place, option) in explanation.passed_over.iter().enumerate() {
        ui.horizontal_top(|ui| {
            context.instead_button(ui, seq, place);
            ui.vertical(|ui| context.prose(ui, &Prose::new("To ").then(option.clone())));
        });
    }
}

fn link(ui: &mut Ui, context: &mut PanelContext, reason: &CauseNode) {
    ui.spacing_mut().item_spacing.y = 1.0;
    context.entry(ui, reason.seq, &reason.prose, &reason.minute.date().to_string());
    let is_decided = context.world.log()[reason.seq].deliberation().is_some();
    // The choice that was asked about has been told above.
    let Some(origin) = reason.origin.as_ref().filter(|_| !is_decided || reason.depth > 0) else {
        return;
    };
    ui.horizontal_top(|ui| {
        ui.add_space(22.0);
        ui.vertical(|ui| {
            let icon = match context.world.log()[reason.seq].origin {
                Origin::Player => icons::HAND,
                Origin::Decided(_) => icons::GRAPH,
                Origin::Rule | Origin::Chance(_) => icons::DICE,
            };
            ui.label(RichText::new(format!("{icon} {origin}")).small().color(theme::FADED_INK));
            context.what_if_button(ui, reason.seq);
        });
    });
}
