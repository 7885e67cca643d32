//! Into the Taxi seat and out of it, with the town set aside for a shift that is not to touch it.

use std::sync::Arc;
use std::time::SystemTime;

use anyhow::Result;
use kinstead_sim::taxi::{Replay, Shift};
use kinstead_sim::{Founding, Past, Save, Seed, Shelf, World};

use super::{App, Opened};
use crate::game::Outing;
use crate::ui;

/// Today's date at Greenwich, as one number.
pub(crate) fn seed_of_today() -> Seed {
    let digits = humantime::format_rfc3339(SystemTime::now()).to_string()[..10].replace('-', "");
    Seed(digits.parse().unwrap_or_default())
}

impl App {
    pub(super) fn drive(&mut self, outing: Outing) {
        match outing {
            Outing::Real => self.take_the_wheel(outing),
            Outing::Practice => self.drive_in(Save::new(self.game.world.clone()), outing),
            Outing::Challenge => self.begin_opening(|data, _| {
                let founding = Founding {
                    seed: seed_of_today(),
                    people: Founding::USUAL_PEOPLE,
                    past: Past::Shipped,
                };
                Ok(Opened::Challenge(Save::new(World::found(data, &founding).world)))
            }),
        }
    }

    pub(super) fn drive_in(&mut self, town: Save, outing: Outing) {
        self.begin_autosave();
        self.set_aside = Some(self.begin(town));
        self.take_the_wheel(outing);
    }

    /// Scores a shift that is over, and leaves the seat once its summary has been read.
    pub(super) fn mind_the_taxi(&mut self) {
        match self.game.taxi.as_ref().filter(|seat| seat.shift.is_over() && !self.is_held()) {
            Some(seat) if seat.outcome.is_none() => {
                self.score(seat.shift.replay(), Arc::clone(&seat.start), seat.outing)
            }
            Some(_) => self.leave_the_taxi(),
            None => {}
        }
    }

    pub(super) fn leave_the_taxi(&mut self) {
        self.game.leave_the_taxi();
        if let Some(game) = self.set_aside.take() {
            self.game = game;
        }
    }

    fn take_the_wheel(&mut self, outing: Outing) {
        match self.game.take_the_wheel(outing, self.settings.everyone_dodges) {
            Ok(()) => (self.dialog, self.notice) = (None, None),
            Err(why) => {
                self.leave_the_taxi();
                self.refuse(&why);
            }
        }
    }
}

/// Verifies a shift, keeps it with its card unless it was only practice, and says what was done.
pub(super) fn keep(replay: Replay, start: &World, outing: Outing, shelf: &Shelf) -> Result<String> {
    if outing == Outing::Practice {
        return Ok("It was only practice: none of it happened, and no score is kept.".into());
    }
    let (verified, is_a_challenge) = (replay.verify(start)?, outing == Outing::Challenge);
    let card = ui::share_card(start, &verified, is_a_challenge)?;
    let name = shelf.keep_shift(&verified, is_a_challenge, &card)?;
    let leaderboard = shelf.leaderboard()?;
    let better =
        leaderboard.of(is_a_challenge.then(|| start.seed())).take_while(|it| it.name != name);
    let whole =
        if verified.replay().inputs.len() < Shift::STEPS { "so far as it went" } else { "in full" };
    Ok(format!(
        "Verified {whole}, and number {} on the leaderboard. Its replay and a card to share are \"{name}\", in {}.",
        better.count() + 1,
        shelf.whereabouts()
    ))
}
