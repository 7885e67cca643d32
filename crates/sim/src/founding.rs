//! Starting a town: what is asked for, and the past that its people are drawn from.

use std::path::PathBuf;
use std::sync::Arc;

use kinstead_civic::Scenario;
use kinstead_economy::{Account, Purpose};
use kinstead_events::Origin;
use kinstead_foundation::{Minute, Seed, Span};
use kinstead_world_grid::classic::{Board, Valley};
use kinstead_world_grid::{Map, size_for};

use crate::history::{self, HistoryError, Storied};
use crate::{Content, Data, World};

/// A new town starts at seven on the first morning.
pub(crate) const OPENING: Minute = Minute(7 * 60);
/// Long enough for the youngest to have great-great-grandparents.
const YEARS_OF_ANCESTORS: i64 = 120;
/// Bare land is as large as a town of this many people would get, and has as many waiting
/// elsewhere.
const ROOM_ON_BARE_LAND: usize = 2000;

/// What kind of town to start.
#[derive(Clone, Debug)]
pub struct Founding {
    pub seed: Seed,
    /// About how many residents, up to [`Founding::MOST_PEOPLE`]; 0 for bare land.
    pub people: usize,
    pub past: Past,
}

/// Where the people of a new town come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Past {
    /// The history that is built into the program.
    Shipped,
    /// A history in this folder.
    History(PathBuf),
    /// Families generated on the spot, who have ancestors but only the bare facts of a life.
    Pool,
}

#[derive(Debug)]
pub struct Founded {
    pub world: World,
    /// Why the history was not used, if one was asked for and a generated pool stood in.
    pub without_history: Option<HistoryError>,
}

impl Founding {
    pub const USUAL_PEOPLE: usize = 2000;
    pub const FEWEST_PEOPLE: usize = 10;
    pub const MOST_PEOPLE: usize = 100_000;
}

impl World {
    pub fn found(data: &Data, founding: &Founding) -> Founded {
        let (seed, people) = (founding.seed, founding.people.min(Founding::MOST_PEOPLE));
        let room = if people == 0 { ROOM_ON_BARE_LAND } else { people };
        Self::from_past(data, &founding.past, seed, room, |world, storied| {
            world.map = Map::wild(seed, size_for(room));
            world.settle_town(people, storied, Self::build_for);
        })
    }

    /// A scenario's town, with the player in office.
    pub fn stage(data: &Data, scenario: &Scenario, past: Past) -> Founded {
        let mut founded =
            Self::found(data, &Founding { seed: scenario.seed, people: scenario.people, past });
        let (content, world) = (Arc::clone(&founded.world.content), &mut founded.world);
        let gift = scenario.treasury - world.ledger.balance(Account::Treasury);
        world.ledger.transfer(Account::Outside, Account::Treasury, gift, Purpose::Capital);

        // The town may number its content otherwise than `data` does.
        let (hour, scenario) =
            (world.hour_under(&content), content.civic.scenario(&scenario.id).unwrap_or(scenario));
        let onsets = world.civic.stage(hour, scenario);
        world.take_office(Origin::Rule);
        onsets.into_iter().for_each(|onset| world.begin_incident(hour, onset));
        world.spread_outages();
        world.settle();
        founded
    }

    /// A living town with a board's name, tax, streets and lots, and about its population.
    pub fn bring_to_life(data: &Data, board: &Board, past: &Past) -> Founded {
        let (seed, people) = (Seed(board.seed().into()), board.population());
        Self::from_past(data, past, seed, people.max(ROOM_ON_BARE_LAND), |world, storied| {
            (world.town.name, world.ledger.tax) = (board.name().into(), board.tax());
            let valley = Valley::round(board, &world.content.town, Minute(0));
            world.map = valley.map.clone();
            world.settle_town(people, storied, |world, trades, _| world.move_into(valley, trades));
        })
    }

    /// Has `settle` make a town out of a past with `room` for so many residents.
    fn from_past(
        data: &Data,
        past: &Past,
        seed: Seed,
        room: usize,
        settle: impl FnOnce(&mut Self, &Storied),
    ) -> Founded {
        let (window, without_history) = match history::window(data, past, seed, room) {
            Ok(window) => (window, None),
            Err(error) => (None, Some(error)),
        };
        let (mut world, storied) = window.unwrap_or_else(|| {
            (
                Self::with_ancestors(Arc::clone(&data.content), seed, history::living_for(room)),
                Storied::new(),
            )
        });
        world.ledger.tax = world.content.terms.opening_tax.0 as u8;
        settle(&mut world, &storied);
        Founded { world, without_history }
    }

    /// Lets founders live out generations elsewhere, until the opening morning.
    fn with_ancestors(content: Arc<Content>, seed: Seed, living: usize) -> Self {
        let mut world = Self::blank(content, seed, Minute(0) - Span::YEAR * YEARS_OF_ANCESTORS);
        let nature = world.content.nature(seed);
        world.elsewhere.target = living;
        world.elsewhere.add_founders(&mut world.people, nature, living, world.town.now);
        while world.now() < Minute(0) {
            let new_year = world.now().next(Span::YEAR);
            world.plan_year_elsewhere();
            while let Some(due) = world.elsewhere.next_due() {
                world.town.now = due;
                world.hear_from_elsewhere();
            }
            world.town.now = new_year;
            world.settle();
        }
        world.town.now = OPENING;
        world
    }
}
