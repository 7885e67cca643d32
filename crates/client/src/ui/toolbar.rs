//! The bar of tools at the foot of the screen.

mod kinds;
mod slots;

use egui::{Align2, FontId, Key, Response, Sense, Ui, vec2};

use super::layout::strip;
use super::widgets::{icon_button_if, named};
use super::{PanelContext, icons, inspector, keys, theme};
use crate::controls::Control;
use crate::intent::{Dialog, Intent};
use crate::tools::Tool;

pub(super) use self::slots::{IN_TOWN, ON_THE_BOARD, ToolSlot};

/// About half the bar's width, when it shows the tools' names.
const HALF_WIDTH: f32 = 338.0;
const HALF_WIDTH_CRAMPED: f32 = 236.0;
/// Where the minimap and the overlays end.
const LEFTMOST: f32 = 224.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bar {
    Town,
    /// The bar has icons only, to fit beside the inspector on a narrow screen.
    Cramped,
    /// The Classic board's bar, on which each tool gives its price too.
    Board,
}

pub(super) fn show(ui: &Ui, context: &mut PanelContext, is_inspecting: bool) {
    let game = context.game;
    let tools = &game.tools;
    let middle = ui.ctx().content_rect().width() / 2.0;
    // On a narrow screen it moves left, to stay clear of the inspector.
    let room = middle - inspector::WIDTH - 42.0;
    let is_cramped = is_inspecting && middle + room + theme::MARGIN < LEFTMOST + 2.0 * HALF_WIDTH;
    let (bar, half) =
        if is_cramped { (Bar::Cramped, HALF_WIDTH_CRAMPED) } else { (Bar::Town, HALF_WIDTH) };
    let aside = (room - half).min(0.0).max(LEFTMOST + half - middle);
    area(ui, "tools", aside, 0.0, |ui| {
        ui.horizontal(|ui| {
            slots(ui, &IN_TOWN, tools.in_hand, bar, &mut context.intents);
            let can = [game.session.can_undo(), game.session.can_redo()];
            undo_buttons(ui, can, &mut context.intents);
            ui.separator();
            seats(ui, context, bar);
        });
    });
    let kinds = match tools.in_hand {
        Tool::ROAD => Some("roads"),
        Tool::Home => Some("homes"),
        Tool::Workplace => Some("trades"),
        _ => None,
    };
    if let Some(name) = kinds {
        area(ui, name, aside, 64.0, |ui| {
            ui.set_max_width(2.0 * half - 10.0);
            ui.horizontal_wrapped(|ui| {
                context.intents.extend(kinds::show(ui, game.world(), tools).map(Intent::Tool));
            });
        });
    }
    if game.is_drafting && tools.in_hand != Tool::Workplace {
        area(ui, "drafting", aside, if kinds.is_some() { 110.0 } else { 64.0 }, |ui| {
            let pause = keys::name(ui, Control::Pause);
            ui.small(format!("Time waits while you build, so that you can undo. {pause} goes on."));
        });
    }
}

/// A card at the foot of the screen.
pub(super) fn area(ui: &Ui, name: &str, aside: f32, up: f32, contents: impl FnOnce(&mut Ui)) {
    strip(ui, name, Align2::CENTER_BOTTOM, vec2(aside, -theme::MARGIN - up), 6, contents);
}

pub(super) fn slots(
    ui: &mut Ui,
    slots: &[ToolSlot],
    in_hand: Tool,
    bar: Bar,
    intents: &mut Vec<Intent>,
) {
    ui.spacing_mut().item_spacing.x = 1.0;
    for ToolSlot { tool, key, words: [icon, name, meaning] } in slots {
        let price = match tool {
            Tool::Land(tool) if bar == Bar::Board => format!(". ${}", tool.price()),
            _ => String::new(),
        };
        let key = key.map(|key| format!(" ({})", keys::name(ui, key))).unwrap_or_default();
        if named(face(ui, [icon, name], in_hand == *tool, bar), name)
            .on_hover_text(format!("{meaning}{price}{key}"))
            .clicked()
        {
            intents.push(Intent::SelectTool(*tool));
        }
    }
}

pub(super) fn undo_buttons(
    ui: &mut Ui,
    [can_undo, can_redo]: [bool; 2],
    intents: &mut Vec<Intent>,
) {
    for (can, icon, name, intent) in [
        (can_undo, icons::UNDO, "Undo", Intent::Undo),
        (can_redo, icons::REDO, "Redo", Intent::Redo),
    ] {
        let button = icon_button_if(ui, can, icon, name);
        let button = button.on_disabled_hover_text(format!(
            "Building can be undone and redone until time moves on ({}, {})",
            keys::shortcut(ui, Key::Z),
            keys::shortcut(ui, Key::Y)
        ));
        if button.clicked() {
            intents.push(intent);
        }
    }
}

/// The ways into the Home seat and the Taxi seat.
fn seats(ui: &mut Ui, context: &mut PanelContext, bar: Bar) {
    let play = named(face(ui, [icons::ARMCHAIR, "Play"], false, bar), "Play a household");
    let meaning = keys::hint(ui, "Take over a household, or create a family", Control::HomeSeat);
    if play.on_hover_text(meaning).clicked() {
        context.emit(Intent::OpenDialog(Dialog::Households));
    }
    let drive = named(face(ui, [icons::TAXI, "Taxi"], false, bar), "Taxi");
    let meaning = keys::hint(ui, "Drive the town's people where they are going", Control::Taxi);
    if drive.on_hover_text(meaning).clicked() {
        context.emit(Intent::OpenDialog(Dialog::Taxi));
    }
}

/// A button with its icon over its name.
fn face(ui: &mut Ui, [icon, name]: [&str; 2], is_chosen: bool, bar: Bar) -> Response {
    let (name, narrowest, down) =
        if bar == Bar::Cramped { ("", 28.0, 10.0) } else { (name, 36.0, 2.0) };
    let name = ui.painter().layout_no_wrap(name.into(), FontId::proportional(12.0), theme::INK);
    let (rect, response) =
        ui.allocate_exact_size(vec2((name.size().x + 6.0).max(narrowest), 44.0), Sense::click());
    if is_chosen || response.hovered() || response.has_focus() {
        let look = ui.style().interact_selectable(&response, is_chosen);
        ui.painter().rect_filled(rect, look.corner_radius, look.weak_bg_fill);
    }
    ui.painter().text(
        rect.center_top() + vec2(0.0, down),
        Align2::CENTER_TOP,
        icon,
        FontId::proportional(20.0),
        theme::INK,
    );
    ui.painter().galley(rect.center_bottom() - vec2(name.size().x / 2.0, 18.0), name, theme::INK);
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}
