//! Cause and effect at large: the graph behind an entry, the player's acts, and whom one touched.

use egui::epaint::CubicBezierShape;
use egui::{Color32, FontId, Rect, Sense, Stroke, Ui, Vec2, pos2, vec2};
use kinstead_sim::{Fork, Origin, Seq};
use kinstead_stories::{self as stories, CauseNode, Consequences, PlayerAction, counted};

use super::layout::{level, scrolled, well};
use super::widgets::{MOST_SHOWN, labelled_button, named, section, the_rest};
use super::{PanelContext, icons, theme};
use crate::intent::Intent;
use crate::navigation::{Page, Window};

const CARD: Vec2 = vec2(330.0, 68.0);
const PITCH: Vec2 = vec2(346.0, 86.0);

pub(super) fn graph(
    ui: &mut Ui,
    context: &mut PanelContext,
    reasons: &[CauseNode],
    view: &mut Option<Rect>,
) {
    ui.weak("Each card was led to by those below it, and the thick line goes back to you. Click one for its odds; drag to move.");
    // The list is depth first, so each reason is straight above its first cause.
    let mut column = 0.0;
    let place = |(at, reason): (usize, &CauseNode)| {
        column += f32::from(reason.effect.is_some_and(|effect| effect + 1 != at));
        Rect::from_min_size(pos2(column * PITCH.x, reason.depth as f32 * PITCH.y), CARD)
    };
    let cards: Vec<Rect> = reasons.iter().enumerate().map(place).collect();
    let whole = cards.iter().fold(Rect::NOTHING, |whole, card| whole.union(*card)).expand(6.0);
    let room = ui.available_size();
    let view = view.get_or_insert_with(|| {
        Rect::from_min_size(whole.min, room / (room / whole.size()).min_elem().clamp(0.8, 1.0))
    });
    egui::Scene::new().zoom_range(0.4..=1.0).scroll_zooms(true).show(ui, view, |ui| {
        for (at, reason) in reasons.iter().enumerate() {
            for cause in reason.causes.iter().copied() {
                let pen = match reasons[cause].effect == Some(at) {
                    true if reasons[cause].leads_to_player => Stroke::new(3.5, theme::ACCENT),
                    true => Stroke::new(1.6, theme::FADED_INK),
                    false => Stroke::new(1.2, theme::BLUE),
                };
                let from = cards[at].center_bottom();
                let to = cards[cause].center_top();
                let pull = vec2(0.0, 16.0);
                let points = [from, from + pull, to - pull, to];
                ui.painter().add(CubicBezierShape::from_points_stroke(
                    points,
                    false,
                    Color32::TRANSPARENT,
                    pen,
                ));
            }
        }
        reasons.iter().zip(&cards).for_each(|(reason, rect)| card(ui, context, reason, *rect));
    });
}

fn card(ui: &Ui, context: &mut PanelContext, reason: &CauseNode, rect: Rect) {
    let entry = &context.world.log()[reason.seq];
    let painter = ui.painter_at(rect);
    let response = ui.interact(rect, egui::Id::unique(("reason", reason.seq)), Sense::click());
    let (edge, decided) = match entry.origin {
        Origin::Player => (Stroke::new(2.5, theme::ACCENT), format!("{} Your doing", icons::HAND)),
        Origin::Chance(_) => (Stroke::new(1.0, theme::RULE), format!("{} Chance", icons::DICE)),
        Origin::Decided(_) => (Stroke::new(1.0, theme::RULE), "Their choice".into()),
        Origin::Rule => (Stroke::new(1.0, theme::RULE), String::new()),
    };
    painter.rect(
        rect,
        8,
        if response.hovered() { theme::PARCHMENT } else { Color32::WHITE },
        edge,
        egui::StrokeKind::Inside,
    );
    let (icon, colour) = icons::of(context.world.content().events.kinds[entry.kind].topic);
    let inner = rect.shrink2(vec2(9.0, 6.0));
    let small = FontId::proportional(12.5);
    painter.text(
        inner.left_top(),
        egui::Align2::LEFT_TOP,
        format!("{icon} {}", reason.minute.date()),
        small.clone(),
        colour,
    );
    painter.text(inner.right_top(), egui::Align2::RIGHT_TOP, decided, small, theme::FADED_INK);
    let mut job = egui::text::LayoutJob::simple(
        reason.prose.to_string(),
        FontId::proportional(14.0),
        theme::INK,
        inner.width(),
    );
    job.wrap.max_rows = 2;
    painter.galley(inner.left_top() + vec2(0.0, 18.0), painter.layout_job(job), theme::INK);
    if reason.has_more {
        ui.painter().text(
            rect.center_bottom() + vec2(12.0, 3.0),
            egui::Align2::LEFT_CENTER,
            "…",
            theme::bold(16.0),
            theme::FADED_INK,
        );
    }
    let told = format!("{} {}", reason.prose, reason.origin.as_deref().unwrap_or_default());
    if named(response, &told).on_hover_text(&told).clicked() {
        context.emit(Intent::OpenPage(Page::Why(reason.seq)));
    }
}

pub(super) fn acts(ui: &mut Ui, context: &mut PanelContext, deeds: &[PlayerAction]) {
    if context.game.story_cache.what_if.is_some()
        && labelled_button(ui, icons::BRANCH, "See the last what-if again").clicked()
    {
        context.emit(Intent::OpenWindow(Window::Branches));
    }
    if deeds.is_empty() {
        ui.weak("Whatever you build, bulldoze, tax or order is listed here, and you can ask whom it touched and what would have happened without it.");
    }
    let rows = egui::ScrollArea::vertical().auto_shrink(false);
    rows.show_rows(ui, 30.0, deeds.len(), |ui, seen| {
        for deed in deeds.iter().rev().skip(seen.start).take(seen.len()) {
            let first = deed.entries[0];
            let size = vec2(ui.available_width(), 30.0);
            ui.allocate_ui_with_layout(
                size,
                egui::Layout::right_to_left(egui::Align::Center),
                |ui| {
                    context.what_if_button(ui, first);
                    context.touched_button(ui, first);
                    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                        ui.add_sized(
                            [84.0, 20.0],
                            egui::Label::new(
                                egui::RichText::new(
                                    context.world.log()[first].minute.date().to_string(),
                                )
                                .weak(),
                            ),
                        );
                        ui.add(
                            egui::Label::new(deed.describe(context.world).to_string()).truncate(),
                        );
                    });
                },
            );
        }
    });
}

pub(super) fn touched(
    ui: &mut Ui,
    context: &mut PanelContext,
    seq: Seq,
    deed: Option<&PlayerAction>,
    all: &Consequences,
) {
    let world = context.world;
    let told =
        deed.map_or_else(|| stories::entry_text(world, seq, None), |deed| deed.describe(world));
    well(ui, |ui| context.entry(ui, seq, &told, &world.log()[seq].minute.date().to_string()));
    level(ui, |ui| {
        let people = counted(all.people.len(), "person", "people");
        let entries = counted(all.entries.len(), "entry", "entries");
        ui.label(match all.bears_on[..] {
            [] => format!("It touched {people}, and {entries} in the records go back to it."),
            _ => format!("It bears on those below. So far {entries} in the records go back to it."),
        });
        context.what_if_button(ui, seq);
    });
    for group in &all.bears_on {
        ui.label(group.heading());
    }
    scrolled(ui, seq, |ui| {
        for ring in
            all.people[..all.people.len().min(MOST_SHOWN)].chunk_by(|a, b| a.steps == b.steps)
        {
            section(ui, &format!("{} away", counted(ring[0].steps.into(), "step", "steps")));
            for touched in ring {
                ui.horizontal_top(|ui| {
                    ui.allocate_ui(vec2(230.0, 38.0), |ui| {
                        context.person_row(ui, touched.person, "")
                    });
                    context.dated_entry(ui, touched.entry);
                });
            }
        }
        the_rest(ui, all.people.len());
    });
}

impl PanelContext<'_> {
    pub(super) fn touched_button(&mut self, ui: &mut Ui, seq: Seq) {
        if labelled_button(ui, icons::PEOPLE, "Whom did it touch?").clicked() {
            self.emit(Intent::OpenWindow(Window::Touched(seq)));
        }
    }

    /// Shows the button only for one of the player's acts.
    pub(super) fn what_if_button(&mut self, ui: &mut Ui, seq: Seq) {
        if let Ok(act) = self.world.journal().binary_search_by_key(&seq, |act| act.entry) {
            self.fork_button(
                ui,
                "What if I hadn't?",
                &Fork::Without(act..act),
                Intent::WhatIf(seq, 0),
            );
        }
    }

    /// The button for living a choice again with one of the options that were passed over.
    pub(super) fn instead_button(&mut self, ui: &mut Ui, choice: Seq, option: usize) {
        self.fork_button(
            ui,
            "What if?",
            &Fork::Instead { choice, option },
            Intent::WhatIf(choice, option),
        );
    }

    fn fork_button(&mut self, ui: &mut Ui, label: &str, fork: &Fork, intent: Intent) {
        let obstacle =
            self.world.check_fork(fork).err().map(|it| stories::capitalised(&it.to_string()));
        let button = ui
            .add_enabled_ui(obstacle.is_none(), |ui| labelled_button(ui, icons::BRANCH, label))
            .inner;
        let button = button
            .on_hover_text("Live the time since then again the other way, and compare")
            .on_disabled_hover_text(obstacle.unwrap_or_default());
        if button.clicked() {
            self.emit(intent);
        }
    }
}
