//! How drivers brake for what holds no claim on the road, and edge round it once it has stopped.

use glam::Vec2;

use crate::STEP;
use crate::driver::Driver;
use crate::outline::Outline;

/// How much road a driver watches when standing.
const WATCHED: f32 = 4.0;
/// How many seconds' more road a driver watches when moving.
const SECONDS_WATCHED: f32 = 1.2;
/// Nothing further off than this is in anyone's way yet.
const FURTHEST: f32 = 22.0;
const SAMPLE_SPACING: f32 = 0.4;
/// The room that a driver means to leave at the side.
const BERTH: f32 = 0.2;
/// The least room that a driver will leave at the side.
const SQUEEZE: f32 = 0.06;
/// The room that a driver leaves in front.
const HEADWAY: f32 = 0.5;
/// How far left a driver may swerve. Any further would be in the other lane.
const MOST_LEFT: f32 = 1.55;
/// How far right a driver may swerve. Any further would be among the walkers.
const MOST_RIGHT: f32 = 2.7;
/// How briskly a driver changes their line.
const SWERVE_RATE: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hazard {
    pub(crate) outline: Outline,
    /// Whether it is going nowhere, and may be passed.
    pub(crate) is_parked: bool,
}

/// How far a vehicle is to the right of its line, and how fast that is changing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Swerve {
    pub(crate) aside: f32,
    pub(crate) drift: f32,
}

impl Driver {
    /// Steers for one step, and returns how far the nose may go.
    pub(crate) fn steer_round(&mut self, hazards: &[Hazard]) -> f32 {
        let mut line = 0.0_f32;
        let mut limit = f32::INFINITY;
        let is_near = |it: &&Hazard| it.outline.centre.distance(self.point(self.nose).0) < FURTHEST;
        for Hazard { outline, is_parked } in hazards.iter().filter(is_near) {
            if let Some(round) = is_parked.then(|| self.line_round(*outline)).flatten() {
                line = if round.abs() > line.abs() { round } else { line };
            }
            let is_hit = |(_, (point, heading)): &(f32, (Vec2, Vec2))| {
                let radius = self.vehicle.footprint().y / 2.0 + SQUEEZE;
                outline.touch(point + heading.perp() * self.swerve.aside, radius).is_some()
            };
            let hit = self.watched(self.nose).find(is_hit);
            limit = hit.map_or(limit, |(along, _)| limit.min(along - HEADWAY));
        }
        let Swerve { aside, drift } = &mut self.swerve;
        *drift += ((line - *aside) * SWERVE_RATE - 2.0 * *drift) * SWERVE_RATE * STEP;
        *aside += *drift * STEP;
        if line == 0.0 && aside.abs() + drift.abs() < 1e-3 {
            self.swerve = Swerve::default();
        }
        limit
    }

    /// The line that passes an outline. None if it is not in the way, or there is no way round it.
    fn line_round(&self, outline: Outline) -> Option<f32> {
        let apart = |(point, _): &(Vec2, Vec2)| point.distance_squared(outline.centre);
        let stretch = self.watched(self.nose - self.length()).map(|(_, pose)| pose);
        let (point, heading) = stretch.min_by(|a, b| apart(a).total_cmp(&apart(b)))?;
        let [ahead, right] = [heading, heading.perp()].map(|it| it.dot(outline.centre - point));
        let berth = outline.extent(heading.perp()) + self.vehicle.footprint().y / 2.0 + BERTH;
        let goes_left = right > -BERTH && berth - right < MOST_LEFT;
        let line = if goes_left { right - berth } else { right + berth };
        let is_in_the_way =
            right.abs() < berth && ahead.abs() < outline.extent(heading) + SAMPLE_SPACING;
        (is_in_the_way && line < MOST_RIGHT).then_some(line)
    }

    fn watched(&self, from: f32) -> impl Iterator<Item = (f32, (Vec2, Vec2))> {
        let end = (self.nose + WATCHED + self.speed * SECONDS_WATCHED)
            .min(self.horizon() + SAMPLE_SPACING);
        let places = (0_u16..).map(move |grain| from + f32::from(grain) * SAMPLE_SPACING);
        places.take_while(move |along| *along <= end).map(|along| (along, self.point(along)))
    }
}
