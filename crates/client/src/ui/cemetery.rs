//! The graves, in rows.

use std::borrow::Cow;

use egui::{Align2, CornerRadius, FontId, ScrollArea, Sense, Stroke, Ui, Vec2, vec2};
use kinstead_sim::PersonId;
use kinstead_stories::{self as stories, Link};

use super::widgets::{grouped, named, text_field};
use super::{PanelContext, PanelState, portrait, theme};

const STONE: Vec2 = vec2(172.0, 164.0);

pub(super) fn show(
    ui: &mut Ui,
    context: &mut PanelContext,
    graves: &[Vec<PersonId>; 2],
    panels: &mut PanelState,
) {
    ui.horizontal(|ui| {
        for (tab, name) in ["Died in town", "Died elsewhere"].into_iter().enumerate() {
            ui.selectable_value(
                &mut panels.window_tab,
                tab,
                format!("{name} ({})", grouped(graves[tab].len())),
            );
        }
        text_field(ui, &mut panels.window_query, "Look for a name", 180.0, 80);
    });
    let mut shown = Cow::from(&graves[panels.window_tab]);
    if !panels.window_query.trim().is_empty() {
        let found = panels.window_results.of(context.world, &panels.window_query);
        let found: std::collections::BTreeSet<_> =
            found.iter().filter_map(|it| it.person()).collect();
        shown.to_mut().retain(|person| found.contains(person));
    }
    if shown.is_empty() {
        ui.weak(if panels.window_query.trim().is_empty() {
            "Nobody lies here yet."
        } else {
            "No stone has that name."
        });
    }
    let across = ((ui.available_width() / (STONE.x + 8.0)) as usize).max(1);
    let rows: Vec<_> = shown.chunks(across).collect();
    ScrollArea::vertical().id_salt(panels.window_tab).auto_shrink(false).show_rows(
        ui,
        STONE.y,
        rows.len(),
        |ui, seen| {
            for row in &rows[seen] {
                ui.horizontal(|ui| row.iter().for_each(|person| stone(ui, context, *person)));
            }
        },
    );
}

fn stone(ui: &mut Ui, context: &mut PanelContext, person: PersonId) {
    let world = context.world;
    let (rect, response) = ui.allocate_exact_size(STONE, Sense::click());
    let painter = ui.painter_at(rect);
    let name = world.people()[person].name.to_string();
    let shape = CornerRadius { nw: 60, ne: 60, sw: 4, se: 4 };
    let fill = if response.hovered() { theme::RULE } else { theme::PARCHMENT };
    painter.rect(rect, shape, fill, Stroke::new(1.0, theme::RULE), egui::StrokeKind::Inside);
    portrait::paint(&painter, rect.center_top() + vec2(0.0, 34.0), 24.0, world, person);
    let lines = [
        (name.clone(), theme::bold(13.5), theme::LINK),
        (stories::lifespan(world, person), FontId::proportional(12.5), theme::INK),
        (stories::epitaph(world, person), FontId::proportional(12.0), theme::FADED_INK),
    ];
    let mut top = rect.center_top() + vec2(0.0, 62.0);
    for (text, font, colour) in lines {
        let mut job = egui::text::LayoutJob::simple(text, font, colour, STONE.x - 14.0);
        job.halign = Align2::CENTER_TOP.x();
        let galley = painter.layout_job(job);
        let below = top + vec2(0.0, galley.size().y);
        painter.galley(std::mem::replace(&mut top, below), galley, colour);
    }
    if named(response, &format!("The grave of {name}"))
        .on_hover_cursor(egui::CursorIcon::PointingHand)
        .clicked()
    {
        context.open(Link::Person(person));
    }
}
