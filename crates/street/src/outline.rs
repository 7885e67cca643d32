//! The ground that something solid stands on.

use glam::Vec2;

use crate::Mover;

/// A turned rectangle, grown all round by `rounding`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outline {
    pub(crate) centre: Vec2,
    heading: Vec2,
    half: Vec2,
    rounding: f32,
}

/// Which way a disc must go to be clear of an outline, and how far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    pub(crate) normal: Vec2,
    pub(crate) depth: f32,
}

impl Outline {
    pub(crate) fn rectangle(centre: Vec2, heading: Vec2, size: Vec2) -> Self {
        Self { centre, heading, half: size / 2.0, rounding: 0.0 }
    }

    pub(crate) fn disc(centre: Vec2, radius: f32) -> Self {
        Self { centre, heading: Vec2::X, half: Vec2::ZERO, rounding: radius }
    }

    pub(crate) fn of(mover: &Mover) -> Self {
        Self::rectangle(mover.position, mover.heading, mover.vehicle.footprint())
    }

    pub(crate) fn touch(self, point: Vec2, radius: f32) -> Option<Contact> {
        let local = self.turned_in(point - self.centre);
        let beyond = local.abs() - self.half;
        let (out, gap) = match beyond.max(Vec2::ZERO).normalize_and_length() {
            (out, gap) if gap > 0.0 => (out, gap),
            _ if beyond.x > beyond.y => (Vec2::X, beyond.x),
            _ => (Vec2::Y, beyond.y),
        };
        let depth = radius + self.rounding - gap;
        (depth > 0.0).then(|| Contact { normal: self.heading.rotate(out * local.signum()), depth })
    }

    /// How far it reaches from its centre in a direction.
    pub(crate) fn extent(self, direction: Vec2) -> f32 {
        self.turned_in(direction).abs().dot(self.half) + self.rounding
    }

    fn turned_in(self, offset: Vec2) -> Vec2 {
        Vec2::new(offset.dot(self.heading), offset.dot(self.heading.perp()))
    }
}
