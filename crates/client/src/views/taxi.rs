//! Having a bot drive, for a picture of the Taxi seat.

use glam::Vec2;
use kinstead_sim::taxi::{Autopilot, Car, Controls, TaxiShift};
use kinstead_sim::{FurnitureKind, Map, STEPS_PER_SECOND, Span, StreetFurniture, Vehicle};

use super::View;
use crate::app::App;
use crate::game::{ShiftKind, TaxiSeat};
use crate::intent::{Dialog, Intent};

/// Anything within so many street units is near.
const NEAR: f32 = 16.0;

impl View {
    pub(super) fn drive(self, app: &mut App) {
        let is_enough: fn(&TaxiSeat) -> bool = match self {
            Self::Rank | Self::Signs | Self::Leaderboard => {
                app.game.advance_at_once(Span::MONTH);
                app.handle_intent(Intent::OpenDialog(Dialog::Taxi));
                app.forms.taxi.tab = self as usize - Self::Rank as usize;
                return;
            }
            Self::Taxi | Self::TaxiAtNight => |seat| {
                !seat.shift.summary().payments.is_empty()
                    && seat.shift.ride().is_some_and(|it| it.minutes() > 2.6)
            },
            Self::Hail => |seat| {
                seat.shift.ride().is_none()
                    && seat.shift.destination().is_some_and(|(it, _)| it.distance_left() < 16.0)
            },
            Self::Wreck => {
                |seat| seat.shift.taxi().wrecks().any(|(_, since_blast)| since_blast > -1.0)
            }
            Self::Pole => |seat| seat.shift.taxi().felled().next().is_some(),
            Self::Ambulance => |seat| is_near(seat, Vehicle::Ambulance),
            Self::Chase => {
                |seat| seat.shift.taxi().stars() > 0 && is_near(seat, Vehicle::PoliceCar)
            }
            Self::ShiftOver => |_| false,
            _ => return,
        };
        app.handle_intent(Intent::Drive(ShiftKind::Real));
        let mut pilot = Autopilot::default();
        let game = &mut app.game;
        for _ in 0..=TaxiShift::STEPS {
            let Some(seat) = game.taxi.as_mut().filter(|it| !is_enough(it)) else { break };
            seat.follow_pilot(&mut pilot);
            seat.held = self.misbehave(seat, game.session.world().map()).unwrap_or(seat.held);
            seat.run(
                1.0 / STEPS_PER_SECOND as f32,
                game.session.world_mut(),
                game.story_cache.story_content(),
            );
        }
        app.update(0.0, Vec2::ONE);
    }

    /// What the driver does instead of driving well, if this is a picture of trouble.
    fn misbehave(self, seat: &TaxiSeat, map: &Map) -> Option<Controls> {
        let taxi = seat.shift.taxi();
        let idle = Controls::default();
        let car = taxi.car(1.0);
        let charges = seat.seconds % 7.0 < 4.0;
        match self {
            Self::Wreck => Some(Controls { throttle: charges, brake: !charges, ..idle }),
            Self::Ambulance if taxi.movers(1.0).any(|it| it.vehicle == Vehicle::Fallen) => {
                Some(Controls { brake: car.speed() > 0.0, handbrake: true, ..idle })
            }
            Self::Pole => {
                let near = taxi.tile().within(2).flat_map(|tile| StreetFurniture::on(map, tile));
                charge_at(
                    car,
                    near.filter(|it| it.kind == FurnitureKind::Lamp).map(|it| it.position),
                )
            }
            Self::Ambulance | Self::Chase => {
                let people = seat.shift.street().movers(1.0).filter(|it| it.plate.is_none());
                charge_at(car, people.map(|it| it.position))
            }
            _ => None,
        }
    }
}

/// Steers for the first of the targets that is ahead, once the car is under way.
fn charge_at(car: Car, targets: impl Iterator<Item = Vec2>) -> Option<Controls> {
    let ways = targets.map(|it| it - car.position).filter(|it| it.length() < NEAR);
    let mut turns = ways.map(|it| car.heading.angle_to(it));
    let turn = turns.find(|it| it.abs() < 0.4).filter(|_| car.speed() > 3.0)?;
    Some(Controls { throttle: true, left: turn < 0.0, right: turn > 0.0, ..Controls::default() })
}

fn is_near(seat: &TaxiSeat, vehicle: Vehicle) -> bool {
    let taxi = seat.shift.taxi();
    let here = seat.shift.taxi().car(1.0).position;
    let mut movers = taxi.movers(1.0).chain(seat.shift.street().vehicles(1.0));
    movers.any(|it| it.vehicle == vehicle && it.position.distance(here) < NEAR / 2.0)
}

impl TaxiSeat {
    /// Holds down whatever a bot would.
    pub(crate) fn follow_pilot(&mut self, pilot: &mut Autopilot) {
        self.held = pilot.drive(self.shift.taxi(), self.shift.street(), self.shift.destination());
    }
}
