//! The Taxi seat: a shift in real time, the camera behind it, and what the driver is told.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::Vec2;
use kinstead_sim::taxi::{Beat, Car, Controls, Mishap, NoRoad, Shift};
use kinstead_sim::{Cents, FittingKind, Map, STEPS_PER_SECOND, TILE, World};
use kinstead_stories::{Lore, Prose, outcry, small_talk};

use crate::art;
use crate::camera::{Chase, Lens};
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
pub(crate) enum Outing {
    Real,
    /// In a copy of the town.
    Practice,
    /// In the town that today's date gives everyone.
    Challenge,
}

pub(crate) struct TaxiSeat {
    pub(crate) shift: Shift,
    pub(crate) outing: Outing,
    /// The town as the shift began, for verifying it.
    pub(crate) start: Arc<World>,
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
    pub(crate) chase: Chase,
}

impl TaxiSeat {
    pub(super) fn take(
        world: &mut World,
        outing: Outing,
        everyone_dodges: bool,
    ) -> Result<Self, NoRoad> {
        let (start, shift) = (Arc::new(world.clone()), Shift::begin(world, everyone_dodges)?);
        Ok(Self {
            chase: Chase { facing: shift.taxi().car(1.0).heading, rush: 0.0, lift: 0.0 },
            shift,
            outing,
            start,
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

    pub(crate) fn tap(&mut self, controls: Controls) {
        self.tapped = (controls, STEPS_OF_A_TAP);
    }

    pub(crate) fn car(&self) -> Car {
        self.shift.taxi().car(self.between)
    }

    pub(crate) fn run(&mut self, seconds: f32, world: &mut World, lore: &Lore) -> Vec<Cue> {
        let mut cues = Vec::new();
        self.seconds += seconds;
        self.between += seconds * STEPS_PER_SECOND as f32;
        while self.between >= 1.0 {
            self.between -= 1.0;
            let tapped = if self.tapped.1 > 0 { self.tapped.0 } else { Controls::default() };
            self.tapped.1 = self.tapped.1.saturating_sub(1);
            for beat in self.shift.step(world, (u8::from(self.held) | u8::from(tapped)).into()) {
                self.heed(beat, world, lore);
                cues.extend(cue(beat));
            }
        }
        if self.seconds >= self.next_line && self.talk.len() > 1 {
            self.talk.pop_front();
            self.next_line = self.seconds + SECONDS_A_LINE;
        }
        self.flash.take_if(|(.., until)| *until < self.seconds);
        self.keep_up(seconds, world.map());
        cues
    }

    pub(super) fn lens(&self, screen: Vec2, is_steady: bool) -> Lens {
        let rush = if is_steady { 0.5 } else { self.chase.rush };
        Lens::chasing(self.car().position / TILE, Chase { rush, ..self.chase }, screen)
    }

    fn keep_up(&mut self, seconds: f32, map: &Map) {
        let (car, eased) = (self.car(), 1.0 - LAG.powf(seconds));
        let Chase { facing, rush, lift } = &mut self.chase;
        *facing = Vec2::from_angle(facing.angle_to(car.heading) * eased).rotate(*facing);
        *rush += (car.velocity.length() / Car::BOOSTED_SPEED - *rush) * eased / 2.0;
        let behind = LINE_OF_SIGHT.map(|far| art::tile_at(car.position / TILE - *facing * far));
        let is_hidden = behind.into_iter().any(|it| map.building_at(it).is_some());
        *lift += (f32::from(is_hidden) - *lift) * eased;
    }

    fn heed(&mut self, beat: Beat, world: &World, lore: &Lore) {
        match (beat, self.shift.ride()) {
            (Beat::Boarded(person), _) => {
                self.hear(small_talk(world, lore, person).into_iter().map(|it| it.prose));
            }
            (Beat::Mishap(Mishap::Struck { person, .. }), Some(ride)) => {
                self.hear(outcry(world, lore, ride.hail.person, person));
            }
            _ => {}
        }
        let is_good =
            matches!(beat, Beat::Paid(_) | Beat::Watched(_) | Beat::Mishap(Mishap::Escaped));
        if let Some(text) = word(beat, world) {
            self.flash = Some((text, is_good, self.seconds + SECONDS_A_FLASH));
        }
    }

    /// In place of whatever the passenger had yet to say.
    fn hear(&mut self, lines: impl IntoIterator<Item = Prose>) {
        self.talk = lines.into_iter().collect();
        self.next_line = self.seconds + SECONDS_A_LINE;
    }
}

fn cue(beat: Beat) -> Option<Cue> {
    Some(match beat {
        Beat::Boarded(_) | Beat::GotOut(_) | Beat::Mishap(Mishap::Struck { .. }) => Cue::Door,
        Beat::Paid(_) | Beat::Watched(_) => Cue::Paid,
        Beat::Mishap(Mishap::Crash { .. } | Mishap::Felled(_)) => Cue::Crash,
        Beat::Mishap(Mishap::Blast) => Cue::Blast,
        Beat::Fined(_) | Beat::Mishap(_) => return None,
    })
}

/// None for what can be seen plainly enough.
fn word(beat: Beat, world: &World) -> Option<String> {
    let name = |person| &world.people()[person].name;
    Some(match beat {
        Beat::Paid(it) => {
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
        Beat::GotOut(person) => format!("{} got out, and paid nothing", name(person).given),
        Beat::Watched(sum) => format!("{sum} for watching the screen"),
        Beat::Fined(Cents::ZERO) => "Arrested, with no money for a fine".into(),
        Beat::Fined(sum) => format!("Arrested, and fined {sum}"),
        Beat::Mishap(Mishap::Struck { person, is_fatal, .. }) => {
            format!("You have {} {}", if is_fatal { "killed" } else { "injured" }, name(person))
        }
        Beat::Mishap(Mishap::Felled(FittingKind::Signal)) => "The signals are out".into(),
        Beat::Mishap(Mishap::Ablaze) => "Fire! It is going to blow".into(),
        Beat::Mishap(Mishap::Escaped) => "You have shaken off the police".into(),
        Beat::Boarded(_) | Beat::Mishap(_) => return None,
    })
}
