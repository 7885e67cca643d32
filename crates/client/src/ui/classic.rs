//! The panels round the Classic board.

mod boards;
mod lessons;
mod town_hall;

use egui::{Button, Key, RichText, Sense, Ui};
use kinstead_sim::Cents;
use kinstead_sim::classic::Board;

pub(super) use self::boards::{BoardForm, choose, share};
use super::building::{self, Hands};
use super::widgets::{grouped, labelled_button, named, primary};
use super::{icons, keys, layers, theme, toolbar, top_bar};
use crate::clock::Speed;
use crate::controls::Control;
use crate::intent::{BoardIntent, Dialog, Intent};
use crate::layer::Layer;
use crate::table::Table;
use crate::tools::Tool;

const WIDTH: f32 = 246.0;
/// From the middle of the toolbar to the right of the screen, with the town hall between.
const ROOM_FOR_THE_TOOLS: f32 = WIDTH + 326.0;
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub(super) fn show(ui: &Ui, table: &mut Table, in_dialog: bool) -> Vec<Intent> {
    let slots =
        if table.file.is_some() { toolbar::ON_THE_BOARD } else { &toolbar::ON_THE_BOARD[..1] };
    let mut intents = handle_input(ui, table, slots, in_dialog);
    building::label(
        ui,
        table.lens,
        table.subject(),
        &table.tools,
        table.preview(),
        table.sheet.layer,
    );
    top_bar::frame(ui, |ui| bar(ui, table, &mut intents));
    lessons::show(ui, table, &mut intents);
    town_hall::show(ui, table, &mut intents);
    let aside = (ui.ctx().content_rect().width() / 2.0 - ROOM_FOR_THE_TOOLS).min(0.0);
    toolbar::area(ui, "tools", aside, 0.0, |ui| {
        ui.horizontal(|ui| {
            toolbar::slots(ui, slots, table.tools.in_hand, toolbar::Bar::Board, &mut intents);
            toolbar::retracing(ui, table.can_retrace(), &mut intents);
            ui.separator();
            layers::choices(ui, &Layer::OF_LAND, table.sheet.layer, &mut intents);
        });
    });
    if let Some(layer) = table.sheet.layer {
        layers::legend(ui, layer, theme::TOP);
    }
    intents
}

fn handle_input(
    ui: &Ui,
    table: &mut Table,
    slots: &[toolbar::Slot],
    in_dialog: bool,
) -> Vec<Intent> {
    let response =
        ui.interact(ui.max_rect(), egui::Id::unique("board"), Sense::CLICK | Sense::DRAG);
    let Table { tools, camera, lens, board, .. } = table;
    let mut hands = Hands { tools, camera, lens: *lens, map: board.land().map };
    let mut intents = Vec::new();
    if let Some(pointer) = hands.pointer(ui, &response) {
        hands.steer(ui, &response, pointer, hands.tools.in_hand.builds(), false);
        intents.extend(hands.use_pointer(ui, &response, pointer));
        intents.extend(response.secondary_clicked().then_some(Intent::Take(Tool::Inspect)));
    }
    if in_dialog || ui.ctx().text_edit_focused() {
        return intents;
    }
    intents.extend(hands.use_keys(ui, slots, board.tax()));
    keys::steer(ui, &mut table.camera, false);
    let escape = match (table.tools.in_hand, table.inspected) {
        (Tool::Inspect, None) => Intent::Ask(Dialog::Menu),
        (Tool::Inspect, _) => Intent::Inspect(None),
        _ => Intent::Take(Tool::Inspect),
    };
    let bound = [
        (keys::was_used(ui, Control::Pause), toggle_auto(table)),
        (keys::was_used(ui, Control::Overlay), Intent::Lay(table.sheet.next(&Layer::OF_LAND))),
        (keys::was_pressed(ui, Key::Escape), escape),
    ];
    intents
        .extend(bound.into_iter().filter_map(|(is_pressed, intent)| is_pressed.then_some(intent)));
    intents
}

fn toggle_auto(table: &Table) -> Intent {
    Intent::Pace(if table.auto.is_some() { Speed::Paused } else { Speed::Months })
}

fn bar(ui: &mut Ui, table: &Table, intents: &mut Vec<Intent>) {
    let board = &table.board;
    top_bar::name(ui, board.name(), board.title());
    let date = format!("{}, year {}", MONTHS[board.month() as usize % 12], board.month() / 12 + 1);
    ui.add_sized([96.0, 24.0], egui::Label::new(date));
    if table.file.is_some() {
        let next = labelled_button(ui, icons::SKIP, "Next month").on_hover_text(keys::hint(
            ui,
            "Lots grow, and taxes come in",
            Control::NextMonth,
        ));
        intents.extend(next.clicked().then_some(Intent::NextMonth));
        let auto = named(
            ui.add(Button::new(format!("{}  Auto", icons::PLAY)).selected(table.auto.is_some())),
            "Auto",
        );
        intents.extend(
            auto.on_hover_text(keys::hint(ui, "A month every two seconds", Control::Pause))
                .clicked()
                .then(|| toggle_auto(table)),
        );
    } else {
        ui.label(RichText::new("Shared with you, to look at").color(theme::LINK));
        intents.extend(
            ui.add(primary("Keep a copy"))
                .clicked()
                .then_some(Intent::Board(BoardIntent::KeepCopy)),
        );
    }
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        intents.extend(ui.button("Menu").clicked().then_some(Intent::Ask(Dialog::Menu)));
        intents.extend(
            labelled_button(ui, icons::SHARE, "Share")
                .clicked()
                .then_some(Intent::Ask(Dialog::Share)),
        );
        figures(ui, board);
    });
}

/// From right to left.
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
