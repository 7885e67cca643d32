//! The dialogs of a shift that is paused, and of one that is over.

use egui::{Button, RichText, Ui};
use kinstead_sim::taxi::{ShiftEnding, ShiftSummary};
use kinstead_sim::{Cents, PersonId, World};

use crate::controls::Scope;
use crate::game::{ShiftKind, TaxiSeat};
use crate::intent::Intent;
use crate::ui::dialogs::{WIDTH, confirm};
use crate::ui::widgets::{face_row, figure};
use crate::ui::{keys, theme};

pub(crate) fn paused(ui: &mut Ui) -> Option<Intent> {
    keys::key_table(
        ui,
        &Vec::from_iter(Scope::Taxi.controls().map(|it| (it.label(), keys::name(ui, it)))),
    );
    let ends = ui.add_sized([WIDTH, 32.0], Button::new("End the shift")).clicked();
    confirm(ui, "Drive on", None, true)
        .then_some(Intent::Dismiss)
        .or(ends.then_some(Intent::EndShift))
}

pub(crate) fn summary(ui: &mut Ui, world: &World, seat: &TaxiSeat) -> Option<Intent> {
    let summary = seat.shift.summary();
    ui.label(
        RichText::new(summary.score().to_string()).font(theme::display(36.0)).color(theme::LINK),
    );
    if summary.ending == Some(ShiftEnding::Wrecked) {
        ui.label("The taxi was wrecked. There will be another for the next shift.");
    }
    for (name, sum, meaning) in
        accounts(summary).into_iter().filter(|(_, sum, _)| *sum != Cents::ZERO)
    {
        figure(ui, name, sum, meaning);
    }
    figure(ui, "Crashes", summary.crashes, "Those that damaged the taxi");

    let mut opened = None;
    egui::ScrollArea::vertical().max_height(190.0).show(ui, |ui| {
        for (person, note) in people(summary) {
            let is_clicked = face_row(ui, (world, person), &note, false).clicked();
            opened = opened
                .or(Some(person).filter(|_| is_clicked && seat.shift_kind == ShiftKind::Real));
        }
    });
    if let Some(outcome) = &seat.outcome {
        ui.label(RichText::new(outcome).small().weak());
    }
    let leaves = confirm(ui, "Back to town", None, true).then_some(Intent::LeaveTaxi(None));
    leaves.or(opened.map(|it| Intent::LeaveTaxi(Some(it))))
}

pub(super) fn accounts(summary: &ShiftSummary) -> [(&'static str, Cents, &'static str); 5] {
    let paid = summary.payments.iter();
    [
        ("Fares", paid.clone().map(|it| it.fare).sum(), "Out of the passengers' own savings"),
        ("Tips", paid.clone().map(|it| it.tip).sum(), "For time to spare. Each crash halves one"),
        (
            "Sponsors",
            paid.filter_map(|it| Some(it.sponsor?.1)).sum(),
            "Businesses that paid a fare a second time",
        ),
        ("Screens", summary.from_screens, "For standing at one for six seconds"),
        ("Fines", -summary.fines, "For each star, when you were arrested"),
    ]
}

/// Everyone whose day it touched, the worst off first.
fn people(summary: &ShiftSummary) -> impl Iterator<Item = (PersonId, String)> {
    let fates = [
        (&summary.killed, "killed by you"),
        (&summary.injured, "injured by you"),
        (&summary.lost, "got out and walked"),
    ];
    let harmed = fates
        .into_iter()
        .flat_map(|(people, fate)| people.iter().map(move |it| (*it, fate.to_owned())));
    let paid = summary.payments.iter();
    harmed.chain(paid.map(|it| {
        (it.person, format!("{}, {}", if it.was_late { "late" } else { "in time" }, it.total()))
    }))
}
