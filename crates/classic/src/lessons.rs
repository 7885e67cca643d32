//! The twelve lessons. Once earned, a lesson stays.

use kinstead_world_grid::Zone;
use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

use crate::Board;

/// A goal that teaches the game. Files name them in lower case.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumCount,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Lesson {
    Road,
    Homes,
    Power,
    Jobs,
    Month,
    Fifty,
    Park,
    Clean,
    Black,
    TwoHundred,
    Happy,
    Year,
}

impl Lesson {
    pub const ALL: [Self; Self::COUNT] =
        *Self::VARIANTS.as_array().expect("the count is of the variants");
}

impl Board {
    pub fn has_completed(&self, lesson: Lesson) -> bool {
        self.lessons.contains(&lesson)
    }

    pub(crate) fn check_lessons(&mut self) {
        let earned: Vec<_> = Lesson::ALL.into_iter().filter(|it| self.meets(*it)).collect();
        self.lessons.extend(earned);
    }

    fn meets(&self, lesson: Lesson) -> bool {
        let land = self.land();
        let stock = self.map.stock();
        let people = self.population();
        let zoned = |zone| self.zoned(zone).count();
        match lesson {
            Lesson::Road => stock.roads >= 3,
            Lesson::Homes => zoned(Zone::Homes) >= 4,
            Lesson::Power => stock.plants >= 1,
            Lesson::Jobs => zoned(Zone::Shops) >= 2 && zoned(Zone::Workshops) >= 2,
            Lesson::Month => self.month >= 1,
            Lesson::Fifty => people >= 50,
            Lesson::Park => self.homes().any(|home| land.parks_near(home) > 0),
            Lesson::Clean => people >= 50 && self.homes().all(|home| land.smoke(home) <= 0),
            Lesson::Black => self.month >= 1 && self.ledger.net > 0,
            Lesson::TwoHundred => people >= 200,
            Lesson::Happy => people >= 100 && self.happiness() >= 80,
            Lesson::Year => self.month >= 12 && self.funds > 0,
        }
    }
}
