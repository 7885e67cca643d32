//! Towns to test, and a player who does anything at all.

mod home;
mod mayor;
mod office;

use std::fs;
use std::sync::LazyLock;

use kinstead_sim::civic::Setting;
use kinstead_sim::{
    Command, Data, DataError, Decree, Entry, Fixture, Founding, HomeForm, Past, Paving, Road, Seed,
    Seq, Span, Tile, World, Zone, tile_of,
};
use kinstead_stories::Lore;
use proptest::prelude::*;
use proptest::sample::{Index, select};

pub use self::home::{HomeMove, any_home_move, order};

pub use self::mayor::govern_for_a_month;
pub use self::office::{Mayor, any_decree, decree, remedy_for};

/// The built-in content.
pub static DATA: LazyLock<Data> =
    LazyLock::new(|| Data::load(None).expect("the built-in content compiles"));

pub static LORE: LazyLock<Lore> =
    LazyLock::new(|| Lore::load(&DATA).expect("the built-in lore compiles"));

/// Forty years of one town, which are lived once for all the tests that only read them.
pub static LIVED: LazyLock<World> = LazyLock::new(|| {
    let mut world = town(2, 1200);
    world.advance(Span::YEAR * 40);
    world
});

/// A town of about so many people from a generated pool; bare land for 0.
pub fn town(seed: u64, people: usize) -> World {
    found(&DATA, seed, people)
}

/// A [`town`] with other content.
pub fn found(data: &Data, seed: u64, people: usize) -> World {
    World::found(data, &Founding { seed: Seed(seed), people, past: Past::Pool }).world
}

/// For a test of something else, which an incident would muddle.
pub fn without_incidents(mut world: World) -> World {
    assert!(decree(&mut world, Decree::Set(Setting::Rate, 0)));
    world
}

/// The built-in content under a folder of these files, each a path and its text.
pub fn data_with(files: &[(&str, &str)]) -> Result<Data, DataError> {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    for (path, text) in files {
        let path = folder.path().join(path);
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text));
        written.expect("the temporary folder can be written to");
    }
    Data::load(Some(folder.path()))
}

/// Builds a business on the free lot that is nearest to the middle of town.
pub fn build_beside_homes(world: &mut World, trade: &str) {
    let middle = Tile::new(world.map().size() / 2, world.map().size() / 2);
    let build = |at| Command::BuildWorkplace { at, trade: Some(trade.into()) };
    let lots = world.map().tiles().filter(|at| world.quote(&build(*at)).is_ok());
    let lot =
        lots.min_by_key(|at| at.steps_to(middle)).expect("there is a free lot, and money for it");
    world.execute(&build(lot)).expect("it was quoted");
}

/// The entries of one kind that happened in town since play began.
pub fn entries<'a>(
    world: &'a World,
    kind: &str,
) -> impl Iterator<Item = (Seq, &'a Entry)> + use<'a> {
    let kind = world.content().catalogue.kind_names.find(kind).expect("there is such a kind");
    world
        .log()
        .since(world.play_began())
        .filter(move |(_, entry)| entry.kind == kind && world.happened_in_town(entry))
}

pub fn kind_of(world: &World, seq: Seq) -> &str {
    world.content().catalogue.kind_names.name(world.log()[seq].kind)
}

/// One thing that the random player does.
#[derive(Clone, Debug)]
pub enum Move {
    Wait(Span),
    Act {
        tool: u8,
        aim: Aim,
        stroke: [i16; 2],
    },
    Home(HomeMove),
    Decree(Decree),
    /// For one of the known incidents.
    Remedy(Index, &'static str),
}

/// Where a tool is pointed, chosen so that most commands are possible and some are absurd.
#[derive(Clone, Copy, Debug)]
pub enum Aim {
    Building(Index),
    Road(Index),
    Roadside(Index),
    Anywhere(i16, i16),
}

impl Move {
    /// The command that this is in a given town, if it is not a wait.
    pub fn command(&self, world: &World) -> Option<Command> {
        let (tool, aim, stroke) = match *self {
            Self::Wait(_) => return None,
            Self::Home(it) => return it.command(world),
            Self::Decree(ref decree) => return Some(Command::Decree(decree.clone())),
            Self::Remedy(index, remedy) => {
                let known = Vec::from_iter(world.civic().known().map(|(_, it)| tile_of(it.at)));
                let at = if known.is_empty() { Tile::new(30, 30) } else { *index.get(&known) };
                return Some(Command::Decree(Decree::Remedy { at, remedy: remedy.into() }));
            }
            Self::Act { tool, aim, stroke } => (tool, aim, stroke),
        };
        let at = aim.tile(world);
        Some(match tool {
            0 | 16..19 => {
                let pavings = [
                    Paving::STREET,
                    Paving::OneWay,
                    Paving::TwoWay(Road::Avenue),
                    Paving::TwoWay(Road::Ring),
                ];
                Command::BuildRoad {
                    from: at,
                    to: at.offset(stroke),
                    paving: pavings[usize::from(tool.saturating_sub(15))],
                }
            }
            19 => {
                let fixtures = [Fixture::Signals, Fixture::Roundabout, Fixture::BusStop];
                Command::Fit { at, fixture: fixtures[stroke[0].rem_euclid(3) as usize] }
            }
            20 => Command::BuildCarPark { at },
            1 => Command::BuildHome { at, form: HomeForm::House },
            2 => Command::BuildHome { at, form: HomeForm::Flats },
            3 => Command::BuildWorkplace { at, trade: None },
            4 => Command::BuildWorkplace {
                at,
                trade: Some(
                    ["school", "bakery", "dentist", "gardens", "zoo"]
                        [stroke[0].rem_euclid(5) as usize]
                        .into(),
                ),
            },
            5..9 => Command::Bulldoze { at },
            9..13 => Command::Zone { at, zone: Zone::ALL[usize::from(tool) % 3] },
            13 => Command::BuildPark { at },
            14 => Command::BuildPlant { at },
            _ => Command::Tax((stroke[0] + 14) as u8),
        })
    }

    pub fn make(&self, world: &mut World) {
        match (self, self.command(world)) {
            (Self::Wait(span), _) => world.advance(*span),
            (_, command) => _ = command.map(|command| world.execute(&command)),
        }
    }
}

impl Aim {
    fn tile(self, world: &World) -> Tile {
        let map = world.map();
        let among = |index: Index, fits: &dyn Fn(Tile) -> bool| {
            let tiles: Vec<Tile> = map.tiles().filter(|tile| fits(*tile)).collect();
            if tiles.is_empty() { Tile::new(30, 30) } else { *index.get(&tiles) }
        };
        match self {
            Self::Building(index) => among(index, &|tile| map.building_at(tile).is_some()),
            Self::Road(index) => among(index, &|tile| map.is_road(tile)),
            Self::Roadside(index) => among(index, &|at| {
                world.quote(&Command::BuildHome { at, form: HomeForm::House }).is_ok()
            }),
            Self::Anywhere(x, y) => Tile::new(x, y),
        }
    }
}

/// A seed and a size, from bare land to a village.
pub fn any_town() -> impl Strategy<Value = (u64, usize)> {
    (any::<u64>(), select([0, 10, 60, 150, 300].as_slice()))
}

/// Up to `most` moves, with waits from a minute to years.
pub fn moves(most: usize) -> impl Strategy<Value = Vec<Move>> {
    let wait = prop_oneof![3 => 1..Span::HOUR.0, 3 => 1..Span::DAY.0, 3 => 1..Span::YEAR.0 / 2, 1 => 1..Span::YEAR.0 * 5]
        .prop_map(|minutes| Move::Wait(Span(minutes)));
    let one = prop_oneof![9 => wait, 7 => any_home_move().prop_map(Move::Home), 14 => any_act(), 8 => any_decree()];
    prop::collection::vec(one, 1..most)
}

/// A few acts of building at once.
pub fn any_stroke() -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec(any_act(), 1..4)
}

fn any_act() -> impl Strategy<Value = Move> {
    let act = |tools: std::ops::Range<u8>, aim: BoxedStrategy<Aim>| {
        (tools, aim, [-9..10_i16, -9..10_i16]).prop_map(|(tool, aim, stroke)| Move::Act {
            tool,
            aim,
            stroke,
        })
    };
    let coordinate = || prop_oneof![8 => 0..64_i16, 1 => any::<i16>()];
    prop_oneof![
        4 => act(9..16, any::<Index>().prop_map(Aim::Roadside).boxed()),
        4 => act(0..5, any::<Index>().prop_map(Aim::Roadside).boxed()),
        3 => act(4..9, any::<Index>().prop_map(Aim::Building).boxed()),
        1 => act(4..9, any::<Index>().prop_map(Aim::Road).boxed()),
        2 => act(16..20, any::<Index>().prop_map(Aim::Road).boxed()),
        1 => act(20..21, any::<Index>().prop_map(Aim::Roadside).boxed()),
        2 => act(0..21, (coordinate(), coordinate()).prop_map(|(x, y)| Aim::Anywhere(x, y)).boxed()),
    ]
}
