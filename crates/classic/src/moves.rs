//! What a player can do to a board.

use std::str::FromStr;

use kinstead_foundation::data::{choose, suggestion_for};
use kinstead_world_grid::{Cover, Map, Terrain, Tile, Zone};

use crate::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Road,
    Zone(Zone),
    Park,
    Plant,
    Bulldoze,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Build(Tool, Tile),
    /// Sets the tax rate, which is held to 0 to 20.
    Tax(i64),
    Month,
}

/// Why a tool cannot be used on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("that is off the board")]
    OffBoard,
    #[error("that is water, and the Classic board has no bridges")]
    Water,
    #[error("that is there already")]
    Already,
    #[error("something stands in the way; bulldoze it first")]
    Occupied,
    #[error("there is nothing there to bulldoze")]
    NothingToClear,
    #[error("it costs ${price}, and the town has ${funds}")]
    TooDear { price: i64, funds: i64 },
}

impl Tool {
    /// Each tool, with its word in moves and in files.
    pub const NAMED: [(&str, Self); 7] = [
        ("road", Self::Road),
        ("res", Self::Zone(Zone::Homes)),
        ("com", Self::Zone(Zone::Shops)),
        ("ind", Self::Zone(Zone::Workshops)),
        ("park", Self::Park),
        ("power", Self::Plant),
        ("bulldoze", Self::Bulldoze),
    ];

    pub fn price(self) -> i64 {
        match self {
            Self::Road => 10,
            Self::Zone(Zone::Homes) => 50,
            Self::Zone(Zone::Shops) => 60,
            Self::Zone(Zone::Workshops) => 70,
            Self::Park => 40,
            Self::Plant => 400,
            Self::Bulldoze => 5,
        }
    }

    /// Changes a tile, without checking that the move is allowed.
    pub(crate) fn apply(self, map: &mut Map, at: Tile) {
        match self {
            Self::Road => map.set_cover(at, Cover::STREET),
            Self::Zone(zone) => map.zone(at, zone),
            Self::Park => map.set_cover(at, Cover::Park),
            Self::Plant => map.set_cover(at, Cover::Plant),
            Self::Bulldoze => map.clear(at),
        }
    }
}

impl Board {
    /// The price of using a tool. The bulldozer works on credit.
    pub fn quote(&self, tool: Tool, at: Tile) -> Result<i64, MoveError> {
        let price = tool.price();
        let funds = self.funds;
        match (self.map.terrain(at), self.built_on(at), tool) {
            _ if !self.map.contains(at) => Err(MoveError::OffBoard),
            (Terrain::Meadow | Terrain::Water, None, Tool::Bulldoze) => {
                Err(MoveError::NothingToClear)
            }
            (.., Tool::Bulldoze) => Ok(price),
            (Terrain::Water, ..) => Err(MoveError::Water),
            (_, Some(built), _) if built == tool => Err(MoveError::Already),
            (_, Some(_), _) => Err(MoveError::Occupied),
            _ if funds < price => Err(MoveError::TooDear { price, funds }),
            _ => Ok(price),
        }
    }

    /// Makes a move. A refused move changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        match chosen {
            Move::Build(tool, at) => {
                self.funds -= self.quote(tool, at)?;
                self.put(tool, at, 0);
            }
            Move::Tax(rate) => self.tax = rate.clamp(0, Self::HIGHEST_TAX.into()) as u8,
            Move::Month => self.pass_month(),
        }
        self.check_lessons();
        Ok(())
    }

    /// The tool that made what is on a tile.
    pub(crate) fn built_on(&self, tile: Tile) -> Option<Tool> {
        match self.map.cover(tile) {
            Cover::STREET => Some(Tool::Road),
            Cover::Park => Some(Tool::Park),
            Cover::Plant => Some(Tool::Plant),
            _ => self.map.lot(tile).map(|lot| Tool::Zone(lot.zone)),
        }
    }

    pub(crate) fn put(&mut self, tool: Tool, at: Tile, level: u8) {
        tool.apply(&mut self.map, at);
        self.map.set_level(at, level);
    }
}

impl FromStr for Move {
    type Err = String;

    /// Reads `build TOOL X Y`, `bulldoze X Y`, `tax N` or `month`, in any letter case.
    fn from_str(line: &str) -> Result<Self, String> {
        let number =
            |word: &str| word.parse::<i64>().map_err(|_| format!("`{word}` is not a whole number"));
        let tile = |x, y| {
            let along = |word| number(word).map(|it| it.clamp(-1, Board::SIZE.into()) as i16);
            Ok::<_, String>(Tile::new(along(x)?, along(y)?))
        };
        match *line.to_lowercase().split_whitespace().collect::<Vec<_>>() {
            ["build", tool, x, y] => {
                Ok(Self::Build(choose("tool", tool, Tool::NAMED)?, tile(x, y)?))
            }
            ["bulldoze", x, y] => Ok(Self::Build(Tool::Bulldoze, tile(x, y)?)),
            ["tax", rate] => Ok(Self::Tax(number(rate)?)),
            ["month"] => Ok(Self::Month),
            [] | ["build" | "bulldoze" | "tax" | "month", ..] => {
                Err("write it as `build TOOL X Y`, `bulldoze X Y`, `tax N` or `month`".into())
            }
            [verb, ..] => Err(format!(
                "there is no move `{verb}`; {}",
                suggestion_for(verb, ["build", "bulldoze", "tax", "month"].into_iter())
            )),
        }
    }
}
