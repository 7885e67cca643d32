//! The screen of the Taxi seat, and its keys.

mod card;
mod radar;
mod rank;
mod summary;

use egui::{Align2, Color32, Key, Pos2, RichText, Ui, vec2};
use kinstead_render::art::{self, palette};
use kinstead_sim::taxi::{Controls, MOST_STARS, Ride, TaxiShift, TaxiStop};
use kinstead_sim::{STEPS_PER_MINUTE, STEPS_PER_SECOND, TILE, World};
use kinstead_stories::{Prose, counted};

use super::layout::{anchored, titled};
use super::widgets::{face_row, icon_button, named, two_tone};
use super::{PanelState, icons, keys, portrait, theme};
use crate::controls::{Bindings, Control};
use crate::game::{Game, ShiftKind, TaxiSeat};
use crate::intent::{Dialog, Intent};
use crate::keyboard::{self, Press};

pub(crate) use card::share_card;
pub(super) use rank::{TaxiForm, rank};
pub(super) use summary::{paused, summary};

const KEYS_SHOWN_FOR: f32 = 10.0;
const CARD_WIDTH: f32 = 280.0;
/// A tile is 26 metres across, and a game minute a minute.
const METRES_A_UNIT: f32 = 26.0 / TILE;

pub(super) fn show(ui: &Ui, game: &Game, panels: &mut PanelState, is_blocked: bool) -> Vec<Intent> {
    let Game { taxi: Some(seat), lens, .. } = game else { return Vec::new() };
    let world = game.world();
    let mut intents = Vec::new();
    if !is_blocked {
        intents.push(steering(ui));
    }
    let goals = match seat.shift.ride() {
        Some(ride) => vec![(ride.hail.person, TaxiStop::outside(world.map(), ride.hail.to))],
        None => seat.shift.hails().iter().map(|it| (it.person, it.from)).collect(),
    };
    for (person, stop) in goals.iter().copied() {
        if !is_blocked && let Some(at) = lens.to_screen(art::above(stop.middle() / TILE, 0.3)) {
            portrait::pin(ui.painter(), Pos2::new(at.x, at.y), palette::TAXI, world, person);
        }
    }
    radar::show(ui, world.map(), seat, goals.iter().map(|(_, stop)| *stop), &mut panels.radar);
    let pauses =
        anchored(ui, "meter", Align2::LEFT_TOP, vec2(theme::MARGIN, theme::MARGIN), |ui| {
            meter(ui, world, seat)
        });
    anchored(ui, "passenger", Align2::RIGHT_TOP, vec2(-theme::MARGIN, theme::MARGIN), |ui| {
        ui.set_width(CARD_WIDTH);
        match seat.shift.ride() {
            Some(ride) => passenger(ui, world, seat, ride),
            None => for_hire(ui, world, &seat.shift),
        }
    });
    anchored(ui, "dials", Align2::RIGHT_BOTTOM, -vec2(theme::MARGIN, theme::MARGIN), |ui| {
        dials(ui, seat)
    });
    messages(ui, world, seat);
    if pauses || !is_blocked && keys::was_pressed(ui, Key::Escape) {
        intents.push(Intent::OpenDialog(Dialog::Paused));
    }
    intents
}

fn steering(ui: &Ui) -> Intent {
    let bindings = Bindings::of(ui.ctx());
    let controls = |presses: Vec<Press>| {
        let is = |control| presses.iter().any(|press| bindings.is(control, *press));
        let has = |arrow| presses.iter().any(|press| press.key == arrow);
        Controls {
            throttle: is(Control::Throttle) || has(Key::ArrowUp),
            brake: is(Control::Brake) || has(Key::ArrowDown),
            left: is(Control::SteerLeft) || has(Key::ArrowLeft),
            right: is(Control::SteerRight) || has(Key::ArrowRight),
            handbrake: is(Control::Handbrake),
            boost: is(Control::Boost),
        }
    };
    let mut held = controls(keyboard::held(ui.ctx()));
    held.boost |= ui.input(|input| input.modifiers.shift);
    Intent::Steer { held, tapped: controls(keyboard::tapped(ui.ctx())) }
}

/// Returns whether the player paused.
fn meter(ui: &mut Ui, world: &World, seat: &TaxiSeat) -> bool {
    let shift = &seat.shift;
    let summary = seat.shift.summary();
    ui.set_width(170.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    let pauses = titled(ui, &summary.score().to_string(), |ui| {
        icon_button(ui, icons::PAUSE, "Pause").clicked()
    });
    ui.label(kinstead_stories::capitalised(&counted(summary.payments.len(), "fare", "fares")));
    let left = (shift.ends() - world.now()).0 as f32
        - shift.street().steps_into_minute() as f32 / STEPS_PER_MINUTE as f32;
    ui.weak(format!("{}, with {} to go", world.now().clock(), in_real_time(left)));
    match seat.shift_kind {
        ShiftKind::Real => {}
        ShiftKind::Practice => _ = ui.weak("Practice: none of it counts"),
        ShiftKind::Challenge => _ = ui.weak("Today's challenge"),
    }
    if let stars @ 1.. = shift.taxi().stars() {
        let [lit, dark] =
            [(stars, theme::ACCENT), (MOST_STARS - stars, theme::RULE)].map(|(count, colour)| {
                RichText::new(icons::STAR.repeat(count.into())).size(22.0).color(colour)
            });
        named(
            ui.label(two_tone(ui, [lit, dark])),
            &format!("Wanted, with {}", counted(stars.into(), "star", "stars")),
        );
    }
    pauses
}

fn passenger(ui: &mut Ui, world: &World, seat: &TaxiSeat, ride: Ride) {
    let person = ride.hail.person;
    let to = Prose::default().building(world, ride.hail.to);
    face_row(ui, (world, person), &format!("to {to}"), false);
    if let Some(line) = seat.talk.front() {
        ui.label(format!("“{line}”"));
    }
    let (share, text, colour) = match ride.minutes_left() {
        left @ 0.0.. if ride.frights.saw_someone_hit => (
            left / ride.hail.hire.minutes_allowed,
            "Shaken, and will not tip".into(),
            theme::ACCENT,
        ),
        left @ 0.0.. => (
            left / ride.hail.hire.minutes_allowed,
            format!("{} left for a tip", in_real_time(left)),
            theme::GREEN,
        ),
        _ => {
            let left = ride.hail.hire.minutes_until_giving_up - ride.minutes();
            (
                left / ride.hail.hire.minutes_until_giving_up,
                format!("Late: gets out in {}", in_real_time(left)),
                theme::ACCENT,
            )
        }
    };
    bar(ui, &format!("{}. {text}", ride.hail.hire.fare), share, colour);
    if let Some(sponsor) = ride.hail.sponsor {
        ui.weak(format!("Paid double, by {}", world.businesses()[sponsor].name));
    }
}

fn for_hire(ui: &mut Ui, world: &World, shift: &TaxiShift) {
    ui.label(
        RichText::new(match shift.hails() {
            _ if shift.taxi().stars() > 0 => "Nobody gets in while the police are after you",
            [] => "For hire. Nobody is setting out near here",
            _ => "For hire. Stop in a yellow ring",
        })
        .font(theme::bold(14.0)),
    );
    for hail in shift.hails() {
        let double = if hail.sponsor.is_some() { " twice over" } else { "" };
        let note =
            format!("{}{double}, to {}", hail.hire.fare, Prose::default().building(world, hail.to));
        face_row(
            ui,
            (world, hail.person),
            &note,
            shift.destination().is_some_and(|(_, stop)| stop == hail.from),
        );
    }
}

fn dials(ui: &mut Ui, seat: &TaxiSeat) {
    let car = seat.car();
    let damage = seat.shift.taxi().damage();
    ui.set_width(130.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.heading(format!("{:.0} km/h", car.speed().abs() * METRES_A_UNIT * 3.6));
    bar(ui, "Boost", car.boost, theme::BLUE);
    bar(ui, &format!("Damage {:.0}%", damage * 100.0), damage, theme::ACCENT);
}

fn bar(ui: &mut Ui, text: &str, share: f32, colour: Color32) {
    ui.small(text);
    let (mut rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), 7.0), egui::Sense::hover());
    ui.painter().rect_filled(rect, 3, theme::RULE);
    rect.set_width(rect.width() * share.clamp(0.0, 1.0));
    ui.painter().rect_filled(rect, 3, colour);
}

/// The latest news at the top of the screen, and any advice at its foot.
fn messages(ui: &Ui, world: &World, seat: &TaxiSeat) {
    if let Some((text, is_good, _)) = &seat.flash {
        let text = RichText::new(text).font(theme::bold(19.0)).color(if *is_good {
            theme::GREEN
        } else {
            theme::LINK
        });
        anchored(ui, "flash", Align2::CENTER_TOP, vec2(-40.0, 70.0), |ui| {
            ui.add(egui::Label::new(text).extend())
        });
    }
    let car = seat.car();
    let stood = seat.shift.taxi().seconds_standing();
    let advice = if seat.shift.screens(world.map()).any(|it| it.holds(car)) && stood > 0.0 {
        format!(
            "Watch the screen for {:.0} s more, and be paid",
            (TaxiShift::WATCHING - stood).ceil()
        )
    } else if seat.seconds < KEYS_SHOWN_FOR {
        let [go, left, back, right, handbrake] = [
            Control::Throttle,
            Control::SteerLeft,
            Control::Brake,
            Control::SteerRight,
            Control::Handbrake,
        ]
        .map(|it| keys::name(ui, it));
        format!(
            "Arrows or {go} {left} {back} {right} drive. {handbrake} is the handbrake, and Shift the boost."
        )
    } else {
        return;
    };
    anchored(ui, "advice", Align2::CENTER_BOTTOM, vec2(0.0, -theme::MARGIN), |ui| {
        ui.add(egui::Label::new(advice).extend())
    });
}

/// Writes so many of the town's minutes as real time, as in "4:05".
fn in_real_time(minutes: f32) -> String {
    let seconds = (minutes * STEPS_PER_MINUTE as f32 / STEPS_PER_SECOND as f32).ceil() as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
