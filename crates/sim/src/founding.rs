//! Starting a town: what is asked for, and the past that its people are drawn from.

mod endowment;
mod predicaments;
mod settlement;

use std::sync::Arc;

use kinstead_classic::{Board, Valley};
use kinstead_foundation::{Minute, Seed, Span};
use kinstead_world_grid::{Map, map_size_for};

use kinstead_content::{Content, Data};
use kinstead_state::State;
use kinstead_state::history::{self, HistoryError, Past, SettlerPossessions};

use crate::World;
use crate::systems::family::elsewhere;

/// A new town starts at seven on the first morning.
const OPENING: Minute = Minute(7 * 60);
/// Long enough for the youngest to have great-great-grandparents.
const YEARS_OF_ANCESTORS: i64 = 120;
/// Bare land is as large as a town of this many people would get, and has as many waiting
/// elsewhere.
const ROOM_ON_BARE_LAND: usize = 2000;

/// What kind of town to start.
#[derive(Clone, Debug)]
pub struct TownSetup {
    pub seed: Seed,
    /// About how many residents, up to [`TownSetup::MOST_PEOPLE`]; 0 for bare land.
    pub people: usize,
    pub past: Past,
}

#[derive(Debug)]
pub struct NewTown {
    pub world: World,
    /// Why the history was not used, if one was asked for and a generated pool stood in.
    pub without_history: Option<HistoryError>,
}

impl TownSetup {
    pub const USUAL_PEOPLE: usize = 2000;
    pub const FEWEST_PEOPLE: usize = 10;
    pub const MOST_PEOPLE: usize = 100_000;
}

impl World {
    pub fn found(data: &Data, founding: &TownSetup) -> NewTown {
        let seed = founding.seed;
        let people = founding.people.min(TownSetup::MOST_PEOPLE);
        let room = if people == 0 { ROOM_ON_BARE_LAND } else { people };
        Self::from_past(data, &founding.past, seed, room, |world, belongings| {
            **world.state.edit().map = Map::generate(seed, map_size_for(room));
            world.settle_town(people, belongings, Self::build_for);
        })
    }

    /// A living town with a board's name, tax, streets and lots, and about its population.
    pub fn from_board(data: &Data, board: &Board, past: &Past) -> NewTown {
        let seed = Seed(board.seed().into());
        let people = board.population();
        Self::from_past(data, past, seed, people.max(ROOM_ON_BARE_LAND), |world, belongings| {
            world.state.edit().info.name = board.name().into();
            world.state.edit().ledger.tax = board.tax();
            let valley = Valley::around_board(board, &world.content.town, Minute(0));
            **world.state.edit().map = valley.map.clone();
            world.settle_town(people, belongings, |world, trades, _| {
                world.move_into(valley, trades)
            });
        })
    }

    /// An empty town on a map, with no past and nobody elsewhere.
    #[cfg(test)]
    pub(crate) fn on_map(content: Arc<Content>, map: Map) -> Self {
        let mut world = Self::new(State::blank(content, Seed(0), OPENING));
        **world.state.edit().map = map;
        world.settle_town(0, &SettlerPossessions::new(), Self::build_for);
        world
    }

    /// Has `settle` make a town out of a past with `room` for so many residents.
    fn from_past(
        data: &Data,
        past: &Past,
        seed: Seed,
        room: usize,
        settle: impl FnOnce(&mut Self, &SettlerPossessions),
    ) -> NewTown {
        let (window, without_history) = match history::read_window(data, past, seed, room, OPENING)
        {
            Ok(window) => (window, None),
            Err(error) => (None, Some(error)),
        };
        let window = window.map(|(state, belongings)| (Self::resume(state), belongings));
        let (mut world, belongings) = window.unwrap_or_else(|| {
            (
                Self::with_ancestors(Arc::clone(data.content()), seed, history::living_for(room)),
                SettlerPossessions::new(),
            )
        });
        world.state.edit().ledger.tax = world.content.economy.opening_tax.0 as u8;
        settle(&mut world, &belongings);
        NewTown { world, without_history }
    }

    /// Lets founders live out generations elsewhere, until the opening morning.
    fn with_ancestors(content: Arc<Content>, seed: Seed, living: usize) -> Self {
        let start = Minute(0) - Span::YEAR * YEARS_OF_ANCESTORS;
        let mut world = Self::new(State::blank(content, seed, start));
        let nature = world.content.birth_context(seed);
        let edit = world.state.edit();
        edit.elsewhere.target = living;
        edit.elsewhere.add_founders(edit.people, nature, living, start);
        while world.now() < Minute(0) {
            let new_year = world.now().next(Span::YEAR);
            world.run(elsewhere::plan_year);
            while let Some(due) = world.elsewhere().next_due() {
                world.state.edit().info.now = due;
                world.tick_elsewhere();
            }
            world.state.edit().info.now = new_year;
            world.flush();
        }
        world.state.edit().info.now = OPENING;
        world
    }
}
