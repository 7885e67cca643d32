//! What panels are laid out on: cards, windows, rows and columns.

use egui::{Align, Align2, Id, Label, Layout, RichText, ScrollArea, Ui, Vec2, vec2};

use super::widgets::icon_button;
use super::{icons, inspector, theme};

const NARROWEST_COLUMN: f32 = 330.0;

/// A card fixed to an edge or corner of the screen.
pub(super) fn anchored<R>(
    ui: &Ui,
    name: &str,
    anchor: Align2,
    offset: Vec2,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let area = egui::Area::new(Id::unique(name)).anchor(anchor, offset).fade_in(false);
    area.show(ui.ctx(), |ui| theme::card().show(ui, contents).inner).inner
}

/// An anchored card with a narrower `margin`, for a few buttons or a line of text.
pub(super) fn strip(
    ui: &Ui,
    name: &str,
    anchor: Align2,
    offset: Vec2,
    margin: i8,
    contents: impl FnOnce(&mut Ui),
) {
    let area = egui::Area::new(Id::unique(name)).anchor(anchor, offset).fade_in(false);
    area.show(ui.ctx(), |ui| theme::card().inner_margin(margin).show(ui, contents));
}

/// The large card that a [`Window`](crate::navigation::Window) is shown on, clear of any inspector.
/// Returns whether it stays open.
pub(super) fn window_frame(
    ui: &Ui,
    title: &str,
    widest: f32,
    beside_inspector: bool,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let screen = ui.ctx().content_rect().size();
    let taken = if beside_inspector { inspector::WIDTH + 26.0 + theme::MARGIN } else { 0.0 };
    let size = vec2(
        widest.min(screen.x - taken - 26.0 - 2.0 * theme::MARGIN),
        (screen.y - theme::TOP - 26.0 - theme::MARGIN).min(760.0),
    );
    // An anchor would go by the size of the window before, for one frame.
    let corner = egui::pos2((screen.x - taken - size.x - 26.0) / 2.0, theme::TOP);
    let area = egui::Area::new(Id::unique("sheet")).fixed_pos(corner).constrain(false);
    let shown = area.order(egui::Order::Foreground).fade_in(false).show(ui.ctx(), |ui| {
        theme::card().show(ui, |ui| {
            ui.set_width(size.x);
            ui.set_height(size.y);
            let closed =
                titled(ui, title, |ui| icon_button(ui, icons::CLOSE, "Close this page").clicked());
            contents(ui);
            !closed
        })
    });
    shown.inner.inner
}

/// A heading, with something at the right-hand end of its line.
pub(super) fn titled<R>(ui: &mut Ui, title: &str, right: impl FnOnce(&mut Ui) -> R) -> R {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let answer = right(ui);
            let heading = Label::new(RichText::new(title).heading()).truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(heading));
            answer
        })
        .inner
    })
    .inner
}

/// A row in which labels sit level with buttons.
pub(super) fn level<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let size = vec2(ui.available_width(), 30.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), contents).inner
}

/// A darker strip across a card, for what is true just now.
pub(super) fn well(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    egui::Frame::new().fill(theme::PARCHMENT).corner_radius(7).inner_margin(7).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

/// Lays labels and links out as one paragraph.
pub(super) fn flowing(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        ui.spacing_mut().interact_size.y = 19.0;
        ui.horizontal_wrapped(contents);
    });
}

/// Adds a space between two labels. Unlike a label of one space, it never begins the next line.
pub(super) fn word_space(ui: &mut Ui) {
    ui.add_space(ui.available_size_before_wrap().x.clamp(0.0, 4.0));
}

/// A small card beside a point of the screen.
pub(super) fn tip(ui: &Ui, at: glam::Vec2, contents: impl FnOnce(&mut Ui)) {
    let area = egui::Area::new(Id::unique("tip"))
        .fixed_pos([at.x + 16.0, at.y + 16.0])
        .pivot(Align2::LEFT_TOP);
    area.order(egui::Order::Tooltip).interactable(false).fade_in(false).show(ui.ctx(), |ui| {
        ui.set_max_width(300.0);
        theme::card().inner_margin(7).show(ui, contents);
    });
}

/// A scrolling area, which keeps a separate position for each `subject`.
pub(super) fn scrolled(ui: &mut Ui, subject: impl egui::AsIdSalt, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(subject).auto_shrink(false).show(ui, contents);
}

/// Lays items out in rows of as many as there is room for.
pub(super) fn side_by_side<T>(ui: &mut Ui, items: &[T], mut show: impl FnMut(&mut Ui, &T)) {
    let count = ((ui.available_width() / NARROWEST_COLUMN) as usize).clamp(1, items.len().max(1));
    for row in items.chunks(count) {
        columns(ui, count, |columns| {
            columns.iter_mut().zip(row).for_each(|(ui, item)| show(ui, item))
        });
        ui.separator();
    }
}

/// egui's own columns stretch text to their width.
pub(super) fn columns(ui: &mut Ui, count: usize, contents: impl FnOnce(&mut [Ui])) {
    ui.scope(|ui| {
        let spacing = ui.spacing().item_spacing;
        ui.spacing_mut().item_spacing.x = 22.0;
        ui.columns(count, |columns| {
            let ragged = |column: &mut Ui| {
                let mut ui =
                    column.new_child(egui::UiBuilder::new().layout(Layout::top_down(Align::Min)));
                ui.spacing_mut().item_spacing = spacing;
                ui
            };
            let mut children: Vec<Ui> = columns.iter_mut().map(ragged).collect();
            contents(&mut children);
            for (column, child) in columns.iter_mut().zip(children) {
                column.advance_cursor_after_rect(child.min_rect());
            }
        });
    });
}
