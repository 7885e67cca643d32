//! Having a bot drive, for a picture of the Taxi seat.

use kinstead_sim::taxi::{Controls, Pilot, Shift};
use kinstead_sim::{STEPS_PER_SECOND, Span};

use super::View;
use crate::app::App;
use crate::game::{Outing, TaxiSeat};
use crate::intent::{Dialog, Intent};

impl View {
    pub(super) fn drive(self, app: &mut App) {
        let is_enough: fn(&TaxiSeat) -> bool = match self {
            Self::Rank | Self::Signs | Self::Leaderboard => {
                app.game.leap(Span::MONTH);
                app.obey(Intent::Ask(Dialog::Taxi));
                app.forms.taxi.tab = self as usize - Self::Rank as usize;
                return;
            }
            Self::Taxi | Self::TaxiAtNight => |seat| {
                !seat.shift.summary().payments.is_empty()
                    && seat.shift.ride().is_some_and(|it| it.minutes() > 2.6)
            },
            Self::Hail => |seat| {
                seat.shift.ride().is_none()
                    && seat.shift.bound().is_some_and(|(it, _)| it.to_go() < 16.0)
            },
            Self::Wreck => {
                |seat| seat.shift.taxi().wrecks().any(|(_, since_blast)| since_blast > -1.0)
            }
            Self::ShiftOver => |_| false,
            _ => return,
        };
        app.obey(Intent::Drive(Outing::Real));
        let (mut pilot, game) = (Pilot::default(), &mut app.game);
        for _ in 0..=Shift::STEPS {
            let Some(seat) = game.taxi.as_mut().filter(|it| !is_enough(it)) else { break };
            seat.take_advice(&mut pilot);
            if self == Self::Wreck {
                // At whatever is in front, again and again.
                let charges = seat.seconds % 7.0 < 4.0;
                seat.held = Controls { throttle: charges, brake: !charges, ..Controls::default() };
            }
            seat.run(1.0 / STEPS_PER_SECOND as f32, &mut game.world, game.library.lore());
        }
        app.update(0.0, glam::Vec2::ONE);
    }
}

impl TaxiSeat {
    /// Holds down whatever a bot would.
    pub(crate) fn take_advice(&mut self, pilot: &mut Pilot) {
        self.held = pilot.drive(self.shift.taxi(), self.shift.street(), self.shift.bound());
    }
}
