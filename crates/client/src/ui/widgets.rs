//! The buttons, fields and labels that several panels share.

use egui::text::LayoutJob;
use egui::{Align, Align2, Button, Layout, Response, RichText, Sense, Slider, TextStyle, Ui, vec2};
use kinstead_sim::{PersonId, World};
use kinstead_stories::capitalised;
pub(super) use kinstead_stories::grouped;

use super::{icons, portrait, theme};

/// A longer list in a window is cut short.
pub(super) const MOST_SHOWN: usize = 150;

/// Text in two styles, as the face of one widget.
pub(super) fn two_tone(ui: &Ui, parts: [RichText; 2]) -> LayoutJob {
    let mut job = LayoutJob::default();
    for part in parts {
        part.append_to(&mut job, ui.style(), egui::FontSelection::Default, Align::BOTTOM);
    }
    job
}

pub(super) fn section(ui: &mut Ui, title: &str) {
    ui.add_space(4.0);
    ui.label(
        RichText::new(title.to_uppercase())
            .font(theme::bold(11.5))
            .color(theme::FADED_INK)
            .extra_letter_spacing(0.8),
    );
}

/// A button whose picture stands in for its name.
pub(super) fn icon_button(ui: &mut Ui, icon: &str, name: &str) -> Response {
    let button = Button::new(RichText::new(icon).size(17.0).color(theme::FADED_INK))
        .small()
        .frame_when_inactive(false);
    named(ui.add(button.min_size(vec2(26.0, 26.0))), name).on_hover_text(name)
}

pub(super) fn labelled_button(ui: &mut Ui, icon: &str, name: &str) -> Response {
    named(ui.button(format!("{icon}  {name}")), name)
}

/// An [`icon_button`] that is greyed out unless it is `enabled`.
pub(super) fn icon_button_if(ui: &mut Ui, enabled: bool, icon: &str, name: &str) -> Response {
    ui.add_enabled_ui(enabled, |ui| icon_button(ui, icon, name)).inner
}

/// The face of a button that has a name over some small print.
pub(super) fn name_over_note(ui: &Ui, name: &str, size: f32, note: &str) -> LayoutJob {
    let name = RichText::new(name).font(theme::bold(size));
    two_tone(ui, [name, RichText::new(format!("\n{note}")).small()])
}

/// The button that a dialog is for.
pub(super) fn primary(text: &str) -> Button<'static> {
    Button::new(RichText::new(text).color(theme::PAPER))
        .fill(theme::LINK)
        .stroke(egui::Stroke::NONE)
}

/// Gives a widget the name that screen readers and tests know it by.
pub(super) fn named(response: Response, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

/// A row of tabs, of which `chosen` is one.
pub(super) fn tabs<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    tabs: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 6.0;
        for (tab, name) in tabs {
            ui.selectable_value(chosen, tab, name.as_ref());
        }
    });
    ui.separator();
}

/// A named figure on a line of its own, which explains itself on hover.
pub(super) fn figure(ui: &mut Ui, name: &str, value: impl std::fmt::Display, meaning: &str) {
    let row = ui.horizontal(|ui| {
        ui.label(name).on_hover_text(meaning);
        let value = RichText::new(value.to_string()).font(theme::bold(14.5));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(value).on_hover_text(meaning)
        });
    });
    row.response.on_hover_text(meaning);
}

pub(super) const ROW_HEIGHT: f32 = 38.0;

/// Someone's portrait and name over a note, to be clicked.
pub(super) fn face_row(
    ui: &mut Ui,
    (world, person): (&World, PersonId),
    note: &str,
    is_chosen: bool,
) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let name = world.people()[person].name.to_string();
    let painter = ui.painter_at(rect);
    if response.hovered() || is_chosen {
        painter.rect_filled(
            rect,
            7,
            if is_chosen { ui.visuals().selection.bg_fill } else { theme::PARCHMENT },
        );
    }
    portrait::paint(&painter, rect.left_center() + vec2(19.0, 0.0), 17.0, world, person);
    painter.text(
        rect.left_top() + vec2(44.0, 1.0),
        Align2::LEFT_TOP,
        &name,
        theme::bold(14.5),
        theme::LINK,
    );
    let note = egui::WidgetText::from(RichText::new(capitalised(note)).size(12.5));
    let note = note.into_galley(
        ui,
        Some(egui::TextWrapMode::Truncate),
        rect.width() - 44.0,
        TextStyle::Body,
    );
    painter.galley_with_override_text_color(
        rect.left_top() + vec2(44.0, 19.0),
        note,
        theme::FADED_INK,
    );
    named(response, &name).on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// A field to type one line into.
pub(super) fn text_field(
    ui: &mut Ui,
    text: &mut String,
    name: &str,
    width: f32,
    longest: usize,
) -> Response {
    let field =
        egui::TextEdit::singleline(text).hint_text(name).desired_width(width).char_limit(longest);
    named(ui.add(field.margin(vec2(8.0, 5.0))), name)
}

/// Gives a field the keyboard if nothing has it, unless the player has just left that field.
pub(super) fn take_idle_keyboard(field: &Response) {
    if !field.lost_focus() && field.ctx.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
}

/// Adds a slider that shows its value, with its rail level with that.
pub(super) fn slider(ui: &mut Ui, slider: Slider) {
    ui.scope(|ui| {
        let text = ui.text_style_height(&TextStyle::Button);
        ui.spacing_mut().interact_size.y = text + 2.0 * ui.spacing().button_padding.y;
        ui.add(slider)
    });
}

pub(super) fn warning(ui: &mut Ui, text: &str) {
    ui.colored_label(theme::LINK, format!("{}  {}", icons::WARNING, capitalised(text)));
}

/// Owns up to a list of so many having been cut short.
pub(super) fn the_rest(ui: &mut Ui, count: usize) {
    if count > MOST_SHOWN {
        ui.weak(format!("And {} more.", grouped(count - MOST_SHOWN)));
    }
}

/// "85%".
pub(super) fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}
