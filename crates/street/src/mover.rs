//! What is seen of someone or something on the street.

use glam::Vec2;
use kinstead_foundation::{BusinessId, GoodId, PersonId};
use strum::{EnumCount, VariantArray};

use crate::STEP;
use crate::outline::Outline;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Vehicle {
    Feet,
    Bicycle,
    Scooter,
    Car,
    Truck,
    Bus,
    Engine,
    Carriage,
    Boat,
    PoliceCar,
    Taxi,
    Ambulance,
    Helicopter,
    /// Someone who has been knocked down.
    Fallen,
}

/// Why a walker or a vehicle is on the street.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MoverPurpose {
    Person(PersonId),
    Delivery(Delivery),
    /// The round of an officer on duty.
    Patrol(PersonId),
    /// A bus, by the index of its line among the map's, and its own among that line's buses.
    Bus {
        line: usize,
        number: usize,
    },
    Train,
    Boat,
    Taxi,
    /// An ambulance that the taxi's driving has called out.
    Ambulance,
    Police,
    Wreck,
}

/// A load of goods. An end with no business is the world outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Delivery {
    pub good: GoodId,
    pub from: Option<BusinessId>,
    pub to: Option<BusinessId>,
}

/// One walker or vehicle at one instant.
#[derive(Clone, Copy, Debug)]
pub struct Mover {
    pub errand: MoverPurpose,
    pub vehicle: Vehicle,
    /// A road vehicle's number, which no other has had.
    pub plate: Option<u32>,
    /// The position of its middle.
    pub position: Vec2,
    /// The way that it faces, as a unit vector.
    pub heading: Vec2,
    pub speed: f32,
    /// How far it has come, which drives the swing of a walker's legs.
    pub travelled: f32,
    /// The part of it that is not inside a gate, in units ahead of its middle.
    pub outside: [f32; 2],
}

impl MoverPurpose {
    pub fn person(self) -> Option<PersonId> {
        if let Self::Person(person) = self { Some(person) } else { None }
    }
}

impl Vehicle {
    pub const ALL: [Self; Self::COUNT] =
        *Self::VARIANTS.as_array().expect("the count is of the variants");

    /// The vehicle's length and width.
    pub fn footprint(self) -> Vec2 {
        Vec2::from(match self {
            Self::Feet => [0.4, 0.4],
            Self::Bicycle | Self::Fallen => [1.0, 0.4],
            Self::Scooter => [1.1, 0.5],
            Self::Car | Self::PoliceCar | Self::Taxi => [2.2, 1.05],
            Self::Ambulance | Self::Helicopter => [3.0, 1.25],
            Self::Truck => [3.6, 1.3],
            Self::Bus => [4.4, 1.35],
            Self::Engine | Self::Carriage => [5.6, 1.6],
            Self::Boat => [8.0, 2.8],
        })
    }

    /// The vehicle's mass, in cars. Nothing on the road can shift a train or a boat.
    pub(crate) fn mass(self) -> f32 {
        match self {
            Self::Feet | Self::Bicycle | Self::Fallen => 0.05,
            Self::Scooter => 0.1,
            Self::Car | Self::PoliceCar | Self::Taxi => 1.0,
            Self::Ambulance | Self::Helicopter => 2.5,
            Self::Truck => 6.0,
            Self::Bus => 8.0,
            Self::Engine | Self::Carriage | Self::Boat => f32::INFINITY,
        }
    }

    /// Whether the taxi can crash into it. The train runs on arches, and the taxi passes under it.
    pub(crate) fn is_in_the_taxis_way(self) -> bool {
        use Vehicle::{Ambulance, Bus, Car, PoliceCar, Scooter, Truck};
        matches!(self, Scooter | Car | Truck | Bus | PoliceCar | Ambulance)
    }
}

impl Mover {
    /// A mover that is wholly in view.
    pub(crate) fn new(
        errand: MoverPurpose,
        vehicle: Vehicle,
        (position, heading): (Vec2, Vec2),
    ) -> Self {
        let outside = [f32::MIN, f32::MAX];
        Self {
            errand,
            vehicle,
            plate: None,
            position,
            heading,
            speed: 0.0,
            travelled: 0.0,
            outside,
        }
    }

    /// Whether the mover is on foot or on a bicycle.
    pub fn is_a_walker(&self) -> bool {
        matches!(self.vehicle, Vehicle::Feet | Vehicle::Bicycle)
    }

    /// The mover as it was a part of a step ago, going by its speed.
    pub(crate) fn earlier(self, steps: f32) -> Self {
        Self { position: self.position - self.heading * self.speed * steps * STEP, ..self }
    }

    /// Whether two footprints share any ground, which they do unless an edge of one parts them.
    pub fn overlaps(&self, other: &Self) -> bool {
        let axes = [self.heading, self.heading.perp(), other.heading, other.heading.perp()];
        axes.into_iter().all(|axis| {
            let apart = (other.position - self.position).dot(axis).abs();
            apart < Outline::of(self).extent(axis) + Outline::of(other).extent(axis)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn footprints_overlap_as_turned_rectangles_and_not_as_boxes_round_them() {
        let car = |x, y, heading: Vec2| {
            Mover::new(MoverPurpose::Wreck, Vehicle::Car, (Vec2::new(x, y), heading.normalize()))
        };
        assert!(car(0.0, 0.0, Vec2::X).overlaps(&car(2.1, 1.0, Vec2::X)));
        assert!(car(0.0, 0.0, Vec2::X).overlaps(&car(0.0, 1.6, Vec2::Y)));
        assert!(!car(0.0, 0.0, Vec2::X).overlaps(&car(0.0, 1.7, Vec2::Y)));
        assert!(!car(0.0, 0.0, Vec2::ONE).overlaps(&car(0.8, -0.8, Vec2::ONE)));
    }
}
