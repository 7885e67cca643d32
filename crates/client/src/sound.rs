//! Sound, all of it synthesised: a *soundscape* that goes on, and *cues* that mark a moment.

mod cues;
mod soundscape;
mod speaker;
mod synth;

use std::sync::mpsc::{self, Sender};

use serde::{Deserialize, Serialize};

use self::speaker::Speaker;
use self::synth::{Synth, SynthMessage};

pub(crate) use self::cues::Cue;
pub(crate) use self::soundscape::Soundscape;

/// The volume of each kind of sound, in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Volumes {
    pub(crate) ambience: u8,
    pub(crate) building: u8,
    pub(crate) news: u8,
    pub(crate) home: u8,
    pub(crate) taxi: u8,
}

/// The way to the speaker. With none it is silent, and takes orders all the same.
#[derive(Default)]
pub(crate) struct Sound(Option<(Sender<SynthMessage>, Speaker)>);

impl Sound {
    /// Why there might be none, for a player.
    pub(crate) const SILENCE: &str = Speaker::SILENCE;

    pub(crate) fn open() -> Self {
        let (sender, messages) = mpsc::channel();
        Self(Speaker::play(Synth::new(messages)).map(|speaker| (sender, speaker)))
    }

    pub(crate) fn is_heard(&self) -> bool {
        self.0.is_some()
    }

    /// If the device has gone, as when headphones are pulled out, the sound moves to another or
    /// stops.
    pub(crate) fn follow(&mut self, soundscape: Soundscape, volumes: Volumes) {
        if self.0.take_if(|(_, speaker)| speaker.is_lost()).is_some() {
            *self = Self::open();
        }
        self.send(SynthMessage::Follow(soundscape, volumes));
    }

    pub(crate) fn play(&self, cue: Cue) {
        self.send(SynthMessage::Play(cue));
    }

    fn send(&self, message: SynthMessage) {
        if let Some((sender, _)) = &self.0 {
            _ = sender.send(message);
        }
    }
}

impl Volumes {
    pub(crate) fn are_in_range(self) -> bool {
        [self.ambience, self.building, self.news, self.home, self.taxi].iter().all(|it| *it <= 100)
    }
}

impl Default for Volumes {
    fn default() -> Self {
        Self { ambience: 60, building: 70, news: 70, home: 70, taxi: 70 }
    }
}
