//! What the gauges have been.

use kinstead_foundation::{Cents, Minute, Span};
use kinstead_records::Persist;

use super::{Civic, Hour};
use crate::Figure;

pub(super) const BETWEEN_READINGS: Span = Span(5 * Span::DAY.0);
const READINGS_KEPT: usize = 600;

/// The town's standing at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Persist)]
pub struct Reading {
    pub minute: Minute,
    /// Those of [`Figure::STANDING`].
    pub gauges: [f32; 6],
    pub budget: Cents,
}

impl Civic {
    /// Oldest first.
    pub fn readings(&self) -> impl Iterator<Item = Reading> {
        self.readings.iter().copied()
    }

    pub fn reading(&self, hour: Hour) -> Reading {
        Reading {
            minute: hour.now,
            gauges: Figure::STANDING.map(|it| self.read(hour, it)),
            budget: hour.treasury,
        }
    }

    pub fn take_reading(&mut self, hour: Hour) {
        if self.readings.len() == READINGS_KEPT {
            self.readings.pop_front();
        }
        self.readings.push_back(self.reading(hour));
    }
}
