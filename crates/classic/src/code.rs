//! Share codes: `g1.SEED.MONTH.FUNDS.TAX.TILES.NAME`, and the links that carry them.

use kinstead_world_grid::{Lot, Terrain, Tile, Zone};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::board::is_blank;
use crate::{Board, Tool};

/// The longest that a code can be, in UTF-16 code units.
const LONGEST_CODE: usize = 1200;
const MOST_DIGITS: usize = 8;
const SITE: &str = "https://pointcast.xyz/gridtown/";

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'!')
    .remove(b'~')
    .remove(b'*')
    .remove(b'\'')
    .remove(b'(')
    .remove(b')');

/// What a tile can be, each with its word in files and a letter for each of its levels.
pub(crate) const TILE_KINDS: [(TileKind, &str, &str); 9] = [
    (TileKind::Wild(Terrain::Meadow), "grass", "g"),
    (TileKind::Wild(Terrain::Woods), "trees", "t"),
    (TileKind::Wild(Terrain::Water), "water", "w"),
    (TileKind::Built(Tool::Road), "road", "r"),
    (TileKind::Built(Tool::Park), "park", "p"),
    (TileKind::Built(Tool::Plant), "power", "e"),
    (TileKind::Built(Tool::Zone(Zone::Homes)), "res", "abcd"),
    (TileKind::Built(Tool::Zone(Zone::Shops)), "com", "hijk"),
    (TileKind::Built(Tool::Zone(Zone::Workshops)), "ind", "mnoq"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileKind {
    Wild(Terrain),
    Built(Tool),
}

/// Why some text is not a town.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("a share code has at most {LONGEST_CODE} characters")]
    TooLong,
    #[error("a share code begins with `g1.`, and a link has `#city=` or `?seed=` in it")]
    NotACode,
    #[error("the code is cut short: it needs seven parts, with dots between them")]
    CutShort,
    #[error("the code's {0} must be 1 to {MOST_DIGITS} digits or small letters")]
    NotANumber(&'static str),
    #[error("the code's {0} is {1}, and can be at most {2}")]
    TooLarge(&'static str, i64, i64),
    #[error("the code has {0} tiles, and a board has 256")]
    TileCount(usize),
    #[error("the code has a tile `{0}`, and there is no such kind")]
    Letter(char),
    #[error("the code's water is not where its seed puts it, at tile {}, {}", .0.x, .0.y)]
    Water(Tile),
    #[error("the code's name has a `%` that does not stand for a character")]
    Name,
    #[error("the link's seed must be a whole number from 0 to {}", u32::MAX)]
    Seed,
}

impl Board {
    pub fn to_code(&self) -> String {
        let numbers =
            [self.seed.into(), self.month.into(), self.funds, self.tax.into()].map(base_36);
        let letter = |tile| {
            let ((_, _, letters), level) = self.kind_of(tile);
            char::from(letters.as_bytes()[usize::from(level)])
        };
        let tiles: String = self.map.tiles().map(letter).collect();
        format!("g1.{}.{tiles}.{}", numbers.join("."), utf8_percent_encode(&self.name, ESCAPED))
    }

    /// A link that opens the town in Gridtown.
    pub fn to_link(&self) -> String {
        format!("{SITE}#city={}", self.to_code())
    }

    /// Reads a code or a link to a town or to a bare map, with any blanks round it.
    pub fn from_pasted(text: &str) -> Result<Self, CodeError> {
        let text = text.trim_matches(is_blank);
        let seed = text.split_once("?seed=").or(text.split_once("&seed="));
        match (text.split_once("#city="), seed) {
            _ if text.starts_with("g1.") => Self::from_code(text),
            (Some((_, code)), _) => Self::from_code(code),
            (_, Some((_, rest))) => {
                let seed = rest.split(['&', '#']).next().and_then(|seed| seed.parse().ok());
                Ok(Self::new(seed.ok_or(CodeError::Seed)?, ""))
            }
            _ => Err(CodeError::NotACode),
        }
    }

    /// Reads a code exactly as it is.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        if code.encode_utf16().nth(LONGEST_CODE).is_some() {
            return Err(CodeError::TooLong);
        }
        let parts: Vec<&str> =
            code.strip_prefix("g1.").ok_or(CodeError::NotACode)?.splitn(6, '.').collect();
        let [seed, month, funds, tax, tiles, name] = parts[..] else {
            return Err(CodeError::CutShort);
        };
        let (sign, funds) = funds.strip_prefix('-').map_or((1, funds), |owed| (-1, owed));
        let mut board = Self {
            month: number("month", month, Self::LAST_MONTH)? as u32,
            funds: sign * number("sum of funds", funds, Self::MOST_FUNDS)?,
            tax: number("tax", tax, Self::HIGHEST_TAX.into())? as u8,
            ..Self::new(number("seed", seed, u32::MAX.into())? as u32, &unescape(name)?)
        };
        if tiles.chars().count() != board.map.tiles().count() {
            return Err(CodeError::TileCount(tiles.chars().count()));
        }
        for (tile, letter) in board.map.tiles().zip(tiles.chars()) {
            let found = TILE_KINDS
                .iter()
                .find_map(|(kind, _, letters)| Some((*kind, letters.find(letter)?)));
            let (kind, level) = found.ok_or(CodeError::Letter(letter))?;
            if (kind == TileKind::Wild(Terrain::Water))
                != (board.map.terrain(tile) == Terrain::Water)
            {
                return Err(CodeError::Water(tile));
            }
            board.set_tile(tile, kind, level as u8);
        }
        board.check_lessons();
        Ok(board)
    }

    /// A tile's row of [`TILE_KINDS`], and its level.
    pub(crate) fn kind_of(&self, tile: Tile) -> ((TileKind, &'static str, &'static str), u8) {
        let kind =
            self.built_on(tile).map_or(TileKind::Wild(self.map.terrain(tile)), TileKind::Built);
        let row = TILE_KINDS.into_iter().find(|(it, ..)| *it == kind);
        (
            row.expect("no tile is a bulldozer"),
            self.map.lot(tile).map_or(0, |Lot { level, .. }| level),
        )
    }

    pub(crate) fn set_tile(&mut self, tile: Tile, kind: TileKind, level: u8) {
        let terrain = if let TileKind::Wild(terrain) = kind { terrain } else { Terrain::Meadow };
        self.map.set_terrain(tile, terrain);
        if let TileKind::Built(tool) = kind {
            self.put(tool, tile, level);
        }
    }
}

fn base_36(number: i64) -> String {
    let shifted =
        std::iter::successors(Some(number.abs()), |left| Some(left / 36).filter(|it| *it > 0));
    let digits = shifted.filter_map(|left| char::from_digit((left % 36) as u32, 36));
    digits.chain((number < 0).then_some('-')).collect::<String>().chars().rev().collect()
}

fn number(field: &'static str, digits: &str, most: i64) -> Result<i64, CodeError> {
    let is_plain = digits.len() <= MOST_DIGITS
        && digits.bytes().all(|it| it.is_ascii_digit() || it.is_ascii_lowercase());
    match i64::from_str_radix(digits, 36).ok().filter(|_| is_plain) {
        None => Err(CodeError::NotANumber(field)),
        Some(number) if number > most => Err(CodeError::TooLarge(field, number, most)),
        Some(number) => Ok(number),
    }
}

/// Decodes a name's `%` escapes. The library lets a stray `%` stand, and Gridtown does not.
fn unescape(name: &str) -> Result<String, CodeError> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let decoded = percent_decode_str(name).decode_utf8().ok();
    decoded
        .filter(|_| name.split('%').skip(1).all(is_escape))
        .map(Into::into)
        .ok_or(CodeError::Name)
}
