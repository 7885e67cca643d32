//! Making the samples, on the audio device's own thread.

use std::f32::consts::TAU;
use std::sync::mpsc::Receiver;

use kinstead_sim::{Dice, Key};

use super::cues::Note;
use super::{Cue, Soundscape, Volumes};

/// Samples a second, in one channel.
pub(super) const RATE: u32 = 32_000;
const TICK: f32 = 1.0 / RATE as f32;
/// Orders are heard, and levels moved, once in so many samples.
const BLOCK: u32 = 128;
const EASING: f32 = 0.025;
const MOST_VOICES: usize = 24;
/// At their loudest, a bird sings so many times a second.
const SONGS: f32 = 1.6;

#[derive(Clone, Copy, Debug)]
pub(super) enum SynthMessage {
    Follow(Soundscape, Volumes),
    Play(Cue),
}

pub(super) struct Synth {
    messages: Receiver<SynthMessage>,
    goal: Soundscape,
    soundscape: Soundscape,
    volumes: Volumes,
    voices: Vec<Voice>,
    dice: Dice,
    /// Noise, dulled to the sound of wind, of traffic and of rain.
    rumbles: [f32; 3],
    /// How far through their cycles the engine and the siren are.
    phases: [f32; 2],
    /// The count of samples. It wraps each minute, which every slow wave here divides.
    samples: u32,
}

struct Voice {
    note: Note,
    age: f32,
    phase: f32,
    rumble: f32,
}

impl Synth {
    pub(super) fn new(messages: Receiver<SynthMessage>) -> Self {
        Self {
            messages,
            goal: Soundscape::default(),
            soundscape: Soundscape::default(),
            volumes: Volumes::default(),
            voices: Vec::with_capacity(MOST_VOICES),
            dice: Dice::new(Key::of("sound")),
            rumbles: [0.0; 3],
            phases: [0.0; 2],
            samples: 0,
        }
    }

    fn begin_block(&mut self) {
        while let Ok(message) = self.messages.try_recv() {
            match message {
                SynthMessage::Follow(soundscape, volumes) => {
                    self.goal = soundscape;
                    self.volumes = volumes;
                }
                SynthMessage::Play(cue) => {
                    for note in cue.notes() {
                        self.strike(note, gain(cue.volume(self.volumes)));
                    }
                }
            }
        }
        self.soundscape.ease(self.goal, EASING);
        self.voices.retain(|it| it.age < it.note.lasts);
        if self.dice.chance(self.soundscape.birds * SONGS * BLOCK as f32 * TICK) {
            let pitch = self.dice.between(2200.0, 3800.0);
            let slide = self.dice.between(0.75, 1.35);
            let gap = self.dice.between(0.09, 0.17);
            let loudness = self.dice.between(0.03, 0.1);
            for chirp in 0..2 + self.dice.below(4) {
                let note = Note {
                    after: gap * chirp as f32,
                    lasts: 0.8 * gap,
                    pitch: [pitch, pitch * slide],
                    grit: 0.0,
                    loudness,
                };
                self.strike(note, gain(self.volumes.ambience));
            }
        }
    }

    fn strike(&mut self, note: Note, gain: f32) {
        if self.voices.len() < MOST_VOICES {
            let note = Note { loudness: note.loudness * gain, ..note };
            self.voices.push(Voice { note, age: -note.after, phase: 0.0, rumble: 0.0 });
        }
    }

    /// A sine of so many cycles a minute.
    fn wave(&self, cycles: u32) -> f32 {
        let minute = u64::from(60 * RATE);
        (TAU * (u64::from(self.samples) * u64::from(cycles) % minute) as f32 / minute as f32).sin()
    }

    fn ambience(&mut self, noise: f32) -> f32 {
        let gust = 0.65 + 0.2 * self.wave(7) + 0.15 * self.wave(17);
        for (rumble, cutoff) in self.rumbles.iter_mut().zip([420.0 * gust, 130.0, 3500.0]) {
            dull(rumble, noise, cutoff);
        }
        let Soundscape { wind, rain, traffic, crickets, .. } = self.soundscape;
        let [blowing, droning, hissing] = self.rumbles;
        let chirr = self.wave(264_000)
            * self.wave(1800).max(0.0)
            * (3.0 * self.wave(130) - 1.0).clamp(0.0, 1.0);
        0.55 * wind * gust * blowing
            + 1.5 * traffic * droning
            + 0.22 * rain * hissing
            + 0.035 * crickets * chirr
    }

    fn taxi(&mut self) -> f32 {
        let pitches =
            [42.0 + 95.0 * self.soundscape.revs, if self.wave(55) > 0.0 { 660.0 } else { 495.0 }];
        self.phases = [0, 1].map(|it| (self.phases[it] + pitches[it] * TICK).fract());
        let [engine, siren] = self.phases.map(|it| it * TAU);
        let throb = engine.sin()
            + 0.6 * (2.0 * engine).sin()
            + 0.35 * (3.0 * engine).sin()
            + 0.15 * (5.0 * engine).sin();
        self.soundscape.engine * (0.06 + 0.06 * self.soundscape.revs) * throb
            + 0.07 * self.soundscape.siren * siren.sin()
    }
}

impl Iterator for Synth {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples.is_multiple_of(BLOCK) {
            self.begin_block();
        }
        self.samples = (self.samples + 1) % (60 * RATE);
        let noise = self.dice.between(-1.0, 1.0);
        let notes: f32 = self.voices.iter_mut().map(|it| it.sample(noise)).sum();
        let soundscape = self.ambience(noise) * gain(self.volumes.ambience)
            + self.taxi() * gain(self.volumes.taxi);
        Some((notes + soundscape).tanh())
    }
}

impl Voice {
    fn sample(&mut self, noise: f32) -> f32 {
        const ATTACK: f32 = 0.004;
        let Note { lasts, pitch: [first, last], grit, loudness, .. } = self.note;
        self.age += TICK;
        let spent = (self.age / lasts).clamp(0.0, 1.0);
        let pitch = first + (last - first) * spent;
        self.phase = (self.phase + pitch * TICK).fract();
        dull(&mut self.rumble, noise, 3.0 * pitch);
        let envelope = (self.age / ATTACK).clamp(0.0, 1.0) * (1.0 - spent).powi(3);
        loudness * envelope * ((1.0 - grit) * (TAU * self.phase).sin() + 2.2 * grit * self.rumble)
    }
}

/// One sample of a low-pass filter.
fn dull(level: &mut f32, sample: f32, cutoff: f32) {
    *level += (sample - *level) * (TAU * cutoff * TICK).min(1.0);
}

/// The ear hears the square as even steps.
fn gain(volume: u8) -> f32 {
    (f32::from(volume) / 100.0).powi(2)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::views::View;

    const MUTE: Volumes = Volumes { ambience: 0, building: 0, news: 0, home: 0, taxi: 0 };

    /// The root of the mean square of three seconds.
    fn loudness(messages: &[SynthMessage]) -> f32 {
        let (sender, receiver) = mpsc::channel();
        messages.iter().for_each(|it| sender.send(*it).unwrap());
        let samples = Vec::from_iter(Synth::new(receiver).take(3 * RATE as usize));
        assert!(samples.iter().all(|it| it.abs() < 0.9));
        (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).sqrt()
    }

    #[test]
    fn the_scape_follows_the_hour_the_weather_the_zoom_and_the_taxi() {
        let [street, valley, night, rain, taxi] =
            [View::Street, View::Valley, View::Night, View::Rain, View::Hail].map(|view| {
                // In a smaller town there are minutes with no car on the move.
                let mut app = crate::app::test_app(2000);
                view.stage(&mut app);
                app.update(0.0, glam::Vec2::ONE);
                Soundscape::of(&app.scene(), app.game.taxi.as_ref().map(crate::game::TaxiSeat::car))
            });
        assert!(
            street.birds > 2.0 * valley.birds
                && street.traffic > valley.traffic
                && valley.wind > street.wind
        );
        assert!(night.birds == 0.0 && night.crickets > 0.0 && street.crickets == 0.0);
        let [dry, wet, driving] = [street, rain, taxi]
            .map(|it| loudness(&[SynthMessage::Follow(it, Volumes::default())]));
        assert!(dry > 0.002 && wet > 1.3 * dry && driving > 1.3 * dry, "{dry} {wet} {driving}");
        assert_eq!(loudness(&[SynthMessage::Follow(taxi, MUTE)]), 0.0);
    }

    #[test]
    fn each_kind_of_cue_has_a_volume_of_its_own() {
        let alone = [
            Volumes { building: 100, ..MUTE },
            Volumes { news: 100, ..MUTE },
            Volumes { home: 100, ..MUTE },
            Volumes { taxi: 100, ..MUTE },
        ];
        for (own, cue) in [Cue::Built, Cue::Alert, Cue::Ordered, Cue::Blast].into_iter().enumerate()
        {
            let is_heard = alone.map(|it| {
                loudness(&[
                    SynthMessage::Follow(Soundscape::default(), it),
                    SynthMessage::Play(cue),
                ]) > 0.0
            });
            assert_eq!(is_heard, [0, 1, 2, 3].map(|it| it == own));
        }
    }
}
