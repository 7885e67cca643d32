//! The panels round the Classic board.

mod boards;
mod lessons;
mod town_hall;

use egui::{Button, Key, RichText, Sense, Ui};
use kinstead_sim::Cents;
use kinstead_sim::classic::Board;

use super::map_input::{self, MapInput};
use super::widgets::{grouped, labelled_button, named, primary};
use super::{icons, keys, layers, theme, toolbar, top_bar};
use crate::classic_game::ClassicGame;
use crate::controls::Control;
use crate::intent::{BoardIntent, Dialog, Intent};
use crate::layer::Layer;
use crate::tools::Tool;
use kinstead_session::Speed;

pub(super) use self::boards::{BoardForm, choose, share};

const WIDTH: f32 = 246.0;
/// The width from the middle of the toolbar to the right of the screen, with the town hall between.
const ROOM_FOR_THE_TOOLS: f32 = WIDTH + 326.0;
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub(super) fn show(ui: &Ui, classic: &ClassicGame, in_dialog: bool) -> Vec<Intent> {
    let slots =
        if classic.file.is_some() { toolbar::ON_THE_BOARD } else { &toolbar::ON_THE_BOARD[..1] };
    let mut intents = handle_input(ui, classic, slots, in_dialog);
    map_input::label(
        ui,
        classic.lens,
        classic.land_view(),
        &classic.tools,
        classic.preview(),
        classic.active_layer.layer,
    );
    top_bar::frame(ui, |ui| bar(ui, classic, &mut intents));
    lessons::show(ui, classic, &mut intents);
    town_hall::show(ui, classic, &mut intents);
    let aside = (ui.ctx().content_rect().width() / 2.0 - ROOM_FOR_THE_TOOLS).min(0.0);
    toolbar::area(ui, "tools", aside, 0.0, |ui| {
        ui.horizontal(|ui| {
            toolbar::slots(ui, slots, classic.tools.in_hand, toolbar::Bar::Board, &mut intents);
            toolbar::undo_buttons(ui, classic.can_undo_and_redo(), &mut intents);
            ui.separator();
            layers::choices(ui, &Layer::OF_LAND, classic.active_layer.layer, &mut intents);
        });
    });
    if let Some(layer) = classic.active_layer.layer {
        layers::legend(ui, layer, theme::TOP);
    }
    intents
}

fn handle_input(
    ui: &Ui,
    classic: &ClassicGame,
    slots: &[toolbar::ToolSlot],
    in_dialog: bool,
) -> Vec<Intent> {
    let response =
        ui.interact(ui.max_rect(), egui::Id::unique("board"), Sense::CLICK | Sense::DRAG);
    let mut input =
        MapInput::new(&classic.tools, &classic.camera, classic.lens, classic.board.land().map);
    if let Some(pointer) = input.pointer(ui, &response) {
        input.steer(ui, &response, pointer, classic.tools.in_hand.builds(), false);
        input.use_pointer(ui, &response, pointer);
        if response.secondary_clicked() {
            input.emit(Intent::SelectTool(Tool::Inspect));
        }
    }
    if in_dialog || ui.ctx().text_edit_focused() {
        return input.finish();
    }
    input.use_keys(ui, slots, classic.board.tax());
    keys::steer(ui, &mut input, false);
    let escape = match (classic.tools.in_hand, classic.inspected) {
        (Tool::Inspect, None) => Intent::OpenDialog(Dialog::Menu),
        (Tool::Inspect, _) => Intent::Inspect(None),
        _ => Intent::SelectTool(Tool::Inspect),
    };
    let bound = [
        (keys::was_used(ui, Control::Pause), toggle_auto(classic)),
        (
            keys::was_used(ui, Control::Overlay),
            Intent::SetLayer(classic.active_layer.next(&Layer::OF_LAND)),
        ),
        (keys::was_pressed(ui, Key::Escape), escape),
    ];
    for (is_pressed, intent) in bound {
        if is_pressed {
            input.emit(intent);
        }
    }
    input.finish()
}

fn toggle_auto(classic: &ClassicGame) -> Intent {
    Intent::SetSpeed(if classic.auto.is_some() { Speed::Paused } else { Speed::Months })
}

fn bar(ui: &mut Ui, classic: &ClassicGame, intents: &mut Vec<Intent>) {
    let board = &classic.board;
    top_bar::name(ui, board.name(), board.title());
    let date = format!("{}, year {}", MONTHS[board.month() as usize % 12], board.month() / 12 + 1);
    ui.add_sized([96.0, 24.0], egui::Label::new(date));
    if classic.file.is_some() {
        let next = labelled_button(ui, icons::SKIP, "Next month").on_hover_text(keys::hint(
            ui,
            "Lots grow, and taxes come in",
            Control::NextMonth,
        ));
        if next.clicked() {
            intents.push(Intent::NextMonth);
        }
        let auto = named(
            ui.add(Button::new(format!("{}  Auto", icons::PLAY)).selected(classic.auto.is_some())),
            "Auto",
        );
        if auto.on_hover_text(keys::hint(ui, "A month every two seconds", Control::Pause)).clicked()
        {
            intents.push(toggle_auto(classic));
        }
    } else {
        ui.label(RichText::new("Shared with you, to look at").color(theme::LINK));
        if ui.add(primary("Keep a copy")).clicked() {
            intents.push(Intent::Board(BoardIntent::KeepCopy));
        }
    }
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        if ui.button("Menu").clicked() {
            intents.push(Intent::OpenDialog(Dialog::Menu));
        }
        if labelled_button(ui, icons::SHARE, "Share").clicked() {
            intents.push(Intent::OpenDialog(Dialog::Share));
        }
        figures(ui, board);
    });
}

/// Lays the figures out from right to left.
fn figures(ui: &mut Ui, board: &Board) {
    let causes =
        board.causes_of_happiness().into_iter().map(|(cause, by)| format!(", {by:+} for {cause}"));
    let happiness = format!("Happiness: 50 to begin with{}", causes.collect::<String>());
    top_bar::figure(ui, (icons::SMILE, theme::GREEN), board.happiness().to_string(), &happiness);
    top_bar::figure(
        ui,
        (icons::COINS, theme::GOLD),
        Cents::dollars(board.funds()).to_string(),
        "Funds. Debt never ends the game.",
    );
    top_bar::figure(
        ui,
        (icons::WORK, theme::FADED_INK),
        grouped(board.jobs()),
        "Jobs: 6 for each level of shops, and 10 for each of workshops",
    );
    top_bar::figure(
        ui,
        (icons::PEOPLE, theme::BLUE),
        grouped(board.population()),
        "Residents: 8 for each level of homes",
    );
}
