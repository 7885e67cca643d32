//! Into the Taxi seat and out of it, with the town set aside for a shift that is not to touch it.

use anyhow::Result;
use kinstead_session::SaveStore;
use kinstead_sim::taxi::TaxiShift;
use kinstead_sim::{Past, Save, TownSetup, World};

use super::tasks::OnCancel;
use super::{App, Opened};
use crate::game::{ShiftKind, seed_of_today};
use crate::intent::Dialog;
use crate::ui;

impl App {
    pub(super) fn drive(&mut self, shift_kind: ShiftKind) {
        self.game.end_skip();
        match shift_kind {
            ShiftKind::Real => self.begin_shift(shift_kind),
            ShiftKind::Practice => self.drive_in(Save::new(self.game.world().clone()), shift_kind),
            ShiftKind::Challenge => self.begin_opening(|data, _| {
                let founding = TownSetup {
                    seed: seed_of_today(),
                    people: TownSetup::USUAL_PEOPLE,
                    past: Past::Shipped,
                };
                Ok(Opened::Challenge(Save::new(World::found(data, &founding).world)))
            }),
        }
    }

    pub(super) fn drive_in(&mut self, town: Save, shift_kind: ShiftKind) {
        self.begin_autosave();
        let panels = std::mem::take(&mut self.panels);
        self.suspended_game = Some((self.begin(town), panels));
        self.begin_shift(shift_kind);
    }

    /// Scores a shift that is over, and leaves the seat once its summary has been read.
    pub(super) fn poll_taxi(&mut self) {
        match self.game.taxi.as_ref().filter(|seat| seat.shift.is_over() && !self.is_blocked()) {
            Some(seat) if seat.outcome.is_none() => self.score(seat.shift.clone(), seat.shift_kind),
            Some(_) => self.leave_taxi(),
            None => {}
        }
    }

    pub(super) fn score(&mut self, shift: TaxiShift, shift_kind: ShiftKind) {
        let store = self.save_store.clone();
        self.start_task(
            "Counting the takings…",
            OnCancel::NotOffered,
            move |_| {
                store_score(&shift, shift_kind, &store)
                    .unwrap_or_else(|why| format!("Its score is not kept. {why:#}."))
            },
            |app, outcome| {
                if let Some(seat) = &mut app.game.taxi {
                    seat.outcome = Some(outcome);
                    app.dialog = Some(Dialog::ShiftOver);
                }
            },
        );
    }

    pub(super) fn leave_taxi(&mut self) {
        self.game.leave_taxi();
        if let Some((game, panels)) = self.suspended_game.take() {
            self.panels = panels;
            self.game = game;
        }
    }

    fn begin_shift(&mut self, shift_kind: ShiftKind) {
        match self.game.begin_shift(shift_kind, self.settings.everyone_dodges) {
            Ok(()) => {
                self.dialog = None;
                self.notice = None;
            }
            Err(why) => {
                self.leave_taxi();
                self.refuse(&why);
            }
        }
    }
}

/// Verifies a shift, keeps it with its card unless it was only practice, and says what was done.
fn store_score(shift: &TaxiShift, shift_kind: ShiftKind, save_store: &SaveStore) -> Result<String> {
    if shift_kind == ShiftKind::Practice {
        return Ok("It was only practice: none of it happened, and no score is kept.".into());
    }
    let start = shift.start();
    let verified = shift.replay().verify(start)?;
    let is_a_challenge = shift_kind == ShiftKind::Challenge;
    let card = ui::share_card(start, &verified, is_a_challenge)?;
    let name = save_store.store_shift(&verified, is_a_challenge, &card)?;
    let leaderboard = save_store.leaderboard()?;
    let better =
        leaderboard.of(is_a_challenge.then(|| start.seed())).take_while(|it| it.name != name);
    let whole = if verified.replay().inputs.len() < TaxiShift::STEPS {
        "so far as it went"
    } else {
        "in full"
    };
    Ok(format!(
        "Verified {whole}, and number {} on the leaderboard. Its replay and a card to share are \"{name}\", in {}.",
        better.count() + 1,
        save_store.describe_location()
    ))
}
