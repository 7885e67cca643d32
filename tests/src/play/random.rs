//! A player who does anything at all.

use kinstead_sim::{
    Cents, Command, Decree, Fixture, HomeForm, Lever, Measure, Paving, PoliticalAct, Road, Span,
    Tile, World, Zone, site_to_tile,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::DATA;
use super::home::{HomeMove, any_home_move};
use super::office::any_decree;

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
    Govern(Measure),
    /// One of four political acts, about one of the demands that are being petitioned for or, with none, of them all.
    Politics(u8, Index),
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
            Self::Govern(ref measure) => return Some(Command::Govern(measure.clone())),
            Self::Politics(act, index) => {
                let demands = &world.content().politics.demands;
                let asked = Vec::from_iter(
                    demands.iter().filter(|it| world.politics().petition_for(it.key).is_some()),
                );
                let id = if asked.is_empty() { index.get(demands) } else { *index.get(&asked) }
                    .id
                    .clone();
                let acts =
                    [PoliticalAct::Grant, PoliticalAct::Refuse, PoliticalAct::Promise, |_| {
                        PoliticalAct::Run
                    }];
                return Some(Command::Politics(acts[usize::from(act)](id)));
            }
            Self::Remedy(index, remedy) => {
                let known = Vec::from_iter(
                    world.civic().known_open_incidents().map(|(_, it)| site_to_tile(it.at)),
                );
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

/// Up to `most` moves, with waits from a minute to two years.
pub fn moves(most: usize) -> impl Strategy<Value = Vec<Move>> {
    let wait = prop_oneof![3 => 1..Span::HOUR.0, 3 => 1..Span::DAY.0, 3 => 1..Span::YEAR.0 / 2, 1 => 1..Span::YEAR.0 * 2]
        .prop_map(|minutes| Move::Wait(Span(minutes)));
    let one = prop_oneof![9 => wait, 7 => any_home_move().prop_map(Move::Home), 14 => any_act(), 8 => any_decree(), 6 => any_measure().prop_map(Move::Govern)];
    prop::collection::vec(one, 1..most)
}

/// A few acts of building at once.
pub fn any_stroke() -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec(any_act(), 1..4)
}

fn any_measure() -> impl Strategy<Value = Measure> {
    let ordinance = || {
        let ids = Vec::from_iter(DATA.content().ordinances.iter().map(|it| it.id.clone()));
        (
            select(ids),
            prop::option::weighted(0.3, (0..70_i16, 0..70_i16).prop_map(|(x, y)| Tile::new(x, y))),
        )
    };
    prop_oneof![
        4 => (select(Vec::from_iter(Lever::all())), prop_oneof![Just(0), 0..30_u8, any::<u8>()]).prop_map(|(lever, value)| Measure::Set(lever, value)),
        4 => ordinance().prop_map(|(ordinance, at)| Measure::Enact { ordinance, at }),
        2 => ordinance().prop_map(|(ordinance, at)| Measure::Repeal { ordinance, at }),
        1 => (-1..900_000_i64).prop_map(|it| Measure::IssueBonds(Cents::dollars(it))),
    ]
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
