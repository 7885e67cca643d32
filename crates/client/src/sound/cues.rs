//! Short sounds, each written as a few notes.

use super::Volumes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Built,
    Razed,
    Refused,
    /// There is news of someone who is followed, or a lesson or a title has been earned.
    News,
    Alert,
    Ordered,
    Furnished,
    Door,
    Paid,
    Crash,
    Blast,
}

/// A sound that is struck, and dies away.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    /// The delay before the note, in seconds.
    pub(super) after: f32,
    pub(super) lasts: f32,
    /// The pitch in hertz, at the note's start and at its end.
    pub(super) pitch: [f32; 2],
    /// The share of noise, from 0 for a pure tone to 1 for a thud with no pitch.
    pub(super) grit: f32,
    pub(super) loudness: f32,
}

impl Cue {
    pub(super) fn notes(self) -> Vec<Note> {
        let chime = |after, pitch, lasts| Note {
            after,
            lasts,
            pitch: [pitch; 2],
            grit: 0.0,
            loudness: 0.22,
        };
        let knock = |after, pitch: f32, lasts, grit| Note {
            after,
            lasts,
            pitch: [pitch, pitch * 0.6],
            grit,
            loudness: 0.5,
        };
        match self {
            Self::Built => vec![knock(0.0, 420.0, 0.09, 0.25), knock(0.08, 560.0, 0.11, 0.2)],
            Self::Razed => vec![knock(0.0, 200.0, 0.25, 0.7), knock(0.1, 130.0, 0.4, 0.9)],
            Self::Refused => vec![chime(0.0, 233.0, 0.15), chime(0.11, 185.0, 0.25)],
            Self::News => vec![chime(0.0, 784.0, 0.6), chime(0.13, 1175.0, 0.9)],
            Self::Alert => {
                vec![chime(0.0, 659.0, 0.4), chime(0.22, 523.0, 0.4), chime(0.44, 659.0, 0.7)]
            }
            Self::Ordered => vec![chime(0.0, 880.0, 0.12)],
            Self::Furnished => vec![knock(0.0, 260.0, 0.14, 0.35), chime(0.07, 1047.0, 0.25)],
            Self::Door => vec![knock(0.0, 150.0, 0.14, 0.55)],
            Self::Paid => vec![chime(0.0, 1319.0, 0.2), chime(0.08, 1760.0, 0.7)],
            Self::Crash => vec![knock(0.0, 900.0, 0.2, 1.0), knock(0.0, 110.0, 0.35, 0.5)],
            Self::Blast => vec![knock(0.0, 500.0, 0.6, 1.0), knock(0.0, 70.0, 1.4, 0.6)],
        }
    }

    pub(super) fn volume(self, volumes: Volumes) -> u8 {
        match self {
            Self::Built | Self::Razed | Self::Refused => volumes.building,
            Self::News | Self::Alert => volumes.news,
            Self::Ordered | Self::Furnished => volumes.home,
            Self::Door | Self::Paid | Self::Crash | Self::Blast => volumes.taxi,
        }
    }
}
