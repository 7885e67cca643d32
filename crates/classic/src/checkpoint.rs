//! A board in figures, in the form of Gridtown's recorded games.

use kinstead_world_grid::{LotGrowth, Zone};
use serde::Serialize;

use crate::{Board, Lesson};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BoardSummary {
    /// How many moves have been tried.
    after: usize,
    code: String,
    funds: i64,
    month: u32,
    population: usize,
    jobs: usize,
    happiness: i32,
    demand: Demand,
    income: i64,
    upkeep: i64,
    lessons: Vec<Lesson>,
    title: u8,
    /// The tiles that a month would change, each as 16 y + x.
    grows: Vec<i16>,
    shrinks: Vec<i16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Demand {
    res: i32,
    com: i32,
    ind: i32,
}

impl Board {
    pub fn checkpoint(&self, after: usize) -> BoardSummary {
        let [res, com, ind] = Zone::ALL.map(|zone| self.land().demand(zone));
        let those = |changes: fn(LotGrowth) -> bool| {
            let changing = self.land().monthly_growth().filter(|it| changes(*it));
            changing.map(|it| Self::SIZE * it.tile.y + it.tile.x).collect()
        };
        BoardSummary {
            after,
            code: self.to_code(),
            funds: self.funds,
            month: self.month,
            population: self.population(),
            jobs: self.jobs(),
            happiness: self.happiness(),
            demand: Demand { res, com, ind },
            income: self.ledger.income,
            upkeep: self.ledger.upkeep,
            lessons: self.lessons.iter().copied().collect(),
            title: self.title() as u8,
            grows: those(LotGrowth::grows),
            shrinks: those(LotGrowth::shrinks),
        }
    }
}
