//! The dialogs that are only a choice among buttons.

use egui::{Button, Ui};
use kinstead_sim::Span;

use super::WIDTH;
use crate::controls::Control;
use crate::game::{Game, Until};
use crate::intent::{Dialog, Intent};
use crate::ui::keys;

const SKIPS: [(Span, &str); 6] = [
    (Span::DAY, "A day"),
    (Span::MONTH, "Thirty days"),
    (Span::YEAR, "A year"),
    (Span(Span::YEAR.0 * 5), "Five years"),
    (Span(Span::YEAR.0 * 10), "Ten years"),
    (Span(Span::YEAR.0 * 25), "Twenty-five years"),
];

pub(super) fn menu(ui: &mut Ui, is_board: bool) -> Option<Intent> {
    let own = if is_board {
        vec![(Intent::OpenDialog(Dialog::Share), "Share")]
    } else {
        vec![
            (Intent::OpenDialog(Dialog::Save), "Save"),
            (Intent::OpenDialog(Dialog::Export), "Export a book or family tree"),
            (Intent::OpenRenameDialog(None), "Rename the town"),
        ]
    };
    let always = [
        (Intent::OpenDialog(Dialog::Load), "Load"),
        (Intent::OpenDialog(Dialog::NewTown), "New town"),
        (Intent::OpenDialog(Dialog::Scenarios), "Scenarios"),
        (Intent::OpenDialog(Dialog::Boards), "Classic boards"),
        (Intent::OpenDialog(Dialog::Settings), "Settings and keys"),
        (Intent::Title, "Title screen"),
        (Intent::Quit, "Quit"),
    ];
    let chosen =
        choice(ui, &[vec![(Intent::Dismiss, "Back to town")], own, always.into()].concat());
    ui.weak(if is_board {
        "A board of your own is kept after every move."
    } else {
        "The town is autosaved as you play, and when you leave it."
    });
    chosen
}

pub(super) fn skip_ahead(ui: &mut Ui, game: &Game) -> Option<Intent> {
    let world = game.world();
    let waits = game.home.iter().flat_map(|seat| {
        let name = &world.people()[seat.person].name.given;
        let waits = [(Until::Waking, "wakes"), (Until::Homecoming, "gets home")].into_iter();
        waits
            .filter(|(it, _)| !it.has_come(world, seat.person))
            .map(move |(it, words)| (it, format!("Until {name} {words}")))
    });
    for (until, name) in waits {
        if ui.add_sized([WIDTH, 34.0], Button::new(name)).clicked() {
            return Some(Intent::WaitUntil(until));
        }
    }
    ui.weak("Everyone lives through it in full, and you are told what you missed.");
    let next_month = ui
        .add_sized(
            [WIDTH, 34.0],
            Button::new(keys::hint(ui, "To the start of next month", Control::NextMonth)),
        )
        .clicked();
    choice(ui, &SKIPS).map(Intent::Skip).or(next_month.then_some(Intent::NextMonth))
}

/// Buttons two to a row. Returns what the pressed one stands for.
fn choice<T: Clone>(ui: &mut Ui, options: &[(T, &str)]) -> Option<T> {
    let mut chosen = None;
    for row in options.chunks(2) {
        ui.horizontal(|ui| {
            for (option, name) in row {
                if ui.add_sized([(WIDTH - 6.0) / 2.0, 31.0], Button::new(*name)).clicked() {
                    chosen = Some(option.clone());
                }
            }
        });
    }
    chosen
}
