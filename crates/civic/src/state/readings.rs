//! What the gauges have been.

use kinstead_foundation::{Cents, Minute, Span};
use kinstead_records::Persist;

use super::{Civic, CivicContext};
use crate::Figure;

pub(super) const READING_INTERVAL: Span = Span(5 * Span::DAY.0);
const READINGS_KEPT: usize = 600;

/// The town's standing at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Persist)]
#[persist(as = Reading)]
pub struct GaugeReading {
    pub minute: Minute,
    /// The gauges of [`Figure::STANDING`], in that order.
    pub gauges: [f32; 6],
    pub budget: Cents,
}

impl Civic {
    /// The readings that have been kept, oldest first.
    pub fn readings(&self) -> impl Iterator<Item = GaugeReading> {
        self.readings.iter().copied()
    }

    pub fn reading(&self, hour: CivicContext) -> GaugeReading {
        GaugeReading {
            minute: hour.now,
            gauges: Figure::STANDING.map(|it| self.read_figure(hour, it)),
            budget: hour.treasury,
        }
    }

    pub fn record_gauges(&mut self, hour: CivicContext) {
        if self.readings.len() == READINGS_KEPT {
            self.readings.pop_front();
        }
        self.readings.push_back(self.reading(hour));
    }
}
