//! The Taxi seat: a shift in real time, the camera behind it, and what the driver is told.

use std::collections::VecDeque;
use std::time::SystemTime;

use glam::Vec2;
use kinstead_render::{Lens, art};
use kinstead_sim::taxi::{Car, Controls, NoRoad, ShiftEvent, TaxiEvent, TaxiShift};
use kinstead_sim::{Cents, FurnitureKind, Map, STEPS_PER_SECOND, Seed, TILE, World};
use kinstead_stories::{Prose, StoryContent, crash_reaction, small_talk};

use crate::camera::ChaseCamera;
use crate::sound::Cue;

/// A key that goes down and up within one frame counts as held for so many steps.
const STEPS_OF_A_TAP: u8 = 3;
const SECONDS_A_LINE: f32 = 5.5;
const SECONDS_A_FLASH: f32 = 3.0;
/// The share of a turn that the camera has still to follow after a second.
const LAG: f32 = 0.012;
/// A building so many tiles behind the car would hide it.
const LINE_OF_SIGHT: [f32; 2] = [0.45, 0.9];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShiftKind {
    Real,
    /// A shift in a copy of the town.
    Practice,
    /// A shift in the town that today's date gives everyone.
    Challenge,
}

pub(crate) struct TaxiSeat {
    pub(crate) shift: TaxiShift,
    pub(crate) shift_kind: ShiftKind,
    /// What became of its score, once it is over and that is known.
    pub(crate) outcome: Option<String>,
    pub(crate) held: Controls,
    /// What was last tapped, and for how many more steps it counts as held.
    tapped: (Controls, u8),
    /// What the passenger is saying and has yet to say.
    pub(crate) talk: VecDeque<Prose>,
    next_line: f32,
    /// The latest news, whether it is good, and when it goes.
    pub(crate) flash: Option<(String, bool, f32)>,
    pub(crate) seconds: f32,
    /// The part of a step that is due but not yet taken.
    pub(crate) between: f32,
    pub(crate) chase: ChaseCamera,
}

impl TaxiSeat {
    pub(super) fn take(
        world: &mut World,
        shift_kind: ShiftKind,
        everyone_dodges: bool,
    ) -> Result<Self, NoRoad> {
        let shift = TaxiShift::begin(world, everyone_dodges)?;
        Ok(Self {
            chase: ChaseCamera { facing: shift.taxi().car(1.0).heading, rush: 0.0, lift: 0.0 },
            shift,
            shift_kind,
            outcome: None,
            held: Controls::default(),
            tapped: Default::default(),
            talk: VecDeque::new(),
            next_line: 0.0,
            flash: None,
            seconds: 0.0,
            between: 0.0,
        })
    }

    pub(crate) fn steer(&mut self, held: Controls, tapped: Controls) {
        self.held = held;
        if tapped != Controls::default() {
            self.tapped = (tapped, STEPS_OF_A_TAP);
        }
    }

    pub(crate) fn car(&self) -> Car {
        self.shift.taxi().car(self.between)
    }

    pub(crate) fn run(
        &mut self,
        seconds: f32,
        world: &mut World,
        story_content: &StoryContent,
    ) -> Vec<Cue> {
        let mut cues = Vec::new();
        self.seconds += seconds;
        self.between += seconds * STEPS_PER_SECOND as f32;
        while self.between >= 1.0 {
            self.between -= 1.0;
            let tapped = if self.tapped.1 > 0 { self.tapped.0 } else { Controls::default() };
            self.tapped.1 = self.tapped.1.saturating_sub(1);
            for beat in self.shift.step(world, (u8::from(self.held) | u8::from(tapped)).into()) {
                self.handle_beat(beat, world, story_content);
                cues.extend(cue(beat));
            }
        }
        if self.seconds >= self.next_line && self.talk.len() > 1 {
            self.talk.pop_front();
            self.next_line = self.seconds + SECONDS_A_LINE;
        }
        self.flash.take_if(|(.., until)| *until < self.seconds);
        self.update_chase(seconds, world.map());
        cues
    }

    pub(super) fn lens(&self, screen: Vec2, is_steady: bool) -> Lens {
        let rush = if is_steady { 0.5 } else { self.chase.rush };
        ChaseCamera { rush, ..self.chase }.lens(self.car().position / TILE, screen)
    }

    fn update_chase(&mut self, seconds: f32, map: &Map) {
        let car = self.car();
        let eased = 1.0 - LAG.powf(seconds);
        let ChaseCamera { facing, rush, lift } = &mut self.chase;
        *facing = Vec2::from_angle(facing.angle_to(car.heading) * eased).rotate(*facing);
        *rush += (car.velocity.length() / Car::BOOSTED_SPEED - *rush) * eased / 2.0;
        let behind = LINE_OF_SIGHT.map(|far| art::tile_at(car.position / TILE - *facing * far));
        let is_hidden = behind.into_iter().any(|it| map.building_at(it).is_some());
        *lift += (f32::from(is_hidden) - *lift) * eased;
    }

    fn handle_beat(&mut self, beat: ShiftEvent, world: &World, story_content: &StoryContent) {
        match (beat, self.shift.ride()) {
            (ShiftEvent::Boarded(person), _) => {
                self.set_talk(
                    small_talk(world, story_content, person).into_iter().map(|it| it.prose),
                );
            }
            (ShiftEvent::Mishap(TaxiEvent::Struck { person, .. }), Some(ride)) => {
                self.set_talk(crash_reaction(world, story_content, ride.hail.person, person));
            }
            _ => {}
        }
        let is_good = matches!(
            beat,
            ShiftEvent::Paid(_) | ShiftEvent::Watched(_) | ShiftEvent::Mishap(TaxiEvent::Escaped)
        );
        if let Some(text) = message(beat, world) {
            self.flash = Some((text, is_good, self.seconds + SECONDS_A_FLASH));
        }
    }

    /// Replaces whatever the passenger had yet to say.
    fn set_talk(&mut self, lines: impl IntoIterator<Item = Prose>) {
        self.talk = lines.into_iter().collect();
        self.next_line = self.seconds + SECONDS_A_LINE;
    }
}

fn cue(beat: ShiftEvent) -> Option<Cue> {
    Some(match beat {
        ShiftEvent::Boarded(_)
        | ShiftEvent::GotOut(_)
        | ShiftEvent::Mishap(TaxiEvent::Struck { .. }) => Cue::Door,
        ShiftEvent::Paid(_) | ShiftEvent::Watched(_) => Cue::Paid,
        ShiftEvent::Mishap(TaxiEvent::Crash { .. } | TaxiEvent::Felled(_)) => Cue::Crash,
        ShiftEvent::Mishap(TaxiEvent::Blast) => Cue::Blast,
        ShiftEvent::Fined(_) | ShiftEvent::Mishap(_) => return None,
    })
}

/// Returns the message for a beat, or none if it can be seen plainly enough.
fn message(beat: ShiftEvent, world: &World) -> Option<String> {
    let name = |person| &world.people()[person].name;
    Some(match beat {
        ShiftEvent::Paid(it) => {
            let tip = match it.tip {
                _ if it.was_late => "late, so no tip".into(),
                Cents::ZERO => "and gave no tip".into(),
                tip => format!("tipped {tip}"),
            };
            let sponsor = it
                .sponsor
                .map(|(id, sum)| format!(". {} added {sum}", world.businesses()[id].name));
            format!(
                "{} paid {}, {tip}{}",
                name(it.person).given,
                it.fare,
                sponsor.unwrap_or_default()
            )
        }
        ShiftEvent::GotOut(person) => format!("{} got out, and paid nothing", name(person).given),
        ShiftEvent::Watched(sum) => format!("{sum} for watching the screen"),
        ShiftEvent::Fined(Cents::ZERO) => "Arrested, with no money for a fine".into(),
        ShiftEvent::Fined(sum) => format!("Arrested, and fined {sum}"),
        ShiftEvent::Mishap(TaxiEvent::Struck { person, is_fatal, .. }) => {
            format!("You have {} {}", if is_fatal { "killed" } else { "injured" }, name(person))
        }
        ShiftEvent::Mishap(TaxiEvent::Felled(FurnitureKind::Signal)) => {
            "The signals are out".into()
        }
        ShiftEvent::Mishap(TaxiEvent::Ablaze) => "Fire! It is going to blow".into(),
        ShiftEvent::Mishap(TaxiEvent::Escaped) => "You have shaken off the police".into(),
        ShiftEvent::Boarded(_) | ShiftEvent::Mishap(_) => return None,
    })
}

/// Today's date at Greenwich, as one number.
pub(crate) fn seed_of_today() -> Seed {
    let digits = humantime::format_rfc3339(SystemTime::now()).to_string()[..10].replace('-', "");
    Seed(digits.parse().unwrap_or_default())
}
