//! Gridtown's JSON exports. A damaged one is refused, never repaired.

use std::collections::{BTreeSet, VecDeque};
use std::ops::RangeInclusive;

use kinstead_foundation::data::{EncodingError, decode_text, suggestion_for};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::board::NOTES_KEPT;
use crate::code::TILE_KINDS;
use crate::{Board, Lesson, MonthNote, MonthlyBudget};

/// Why a file is not a town.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("it is larger than a board's file can be, {} MiB", Board::LARGEST_FILE >> 20)]
    TooLarge,
    #[error(transparent)]
    Encoding(#[from] EncodingError),
    #[error("it is JSON, but not a board, which is one object with `version`, `tiles` and so on")]
    NotABoard,
    #[error("it is not JSON: {0}")]
    NotJson(serde_json::Error),
    #[error("`{field}` {problem}")]
    Field { field: String, problem: String },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Export<'a> {
    version: u8,
    name: &'a str,
    seed: u32,
    month: u32,
    funds: i64,
    tax_rate: u8,
    tiles: Vec<ExportedTile>,
    ledger: MonthlyBudget,
    lessons: &'a BTreeSet<Lesson>,
    log: &'a VecDeque<MonthNote>,
}

#[derive(Serialize)]
struct ExportedTile {
    id: &'static str,
    level: u8,
}

/// A value, with the path to it for an error to name.
struct JsonField<'a>(String, &'a Value);

impl Board {
    pub const LARGEST_FILE: u64 = 1 << 20;

    pub fn to_json(&self) -> String {
        let tiles = self.map.tiles().map(|tile| self.kind_of(tile));
        let export = Export {
            version: 1,
            name: &self.name,
            seed: self.seed,
            month: self.month,
            funds: self.funds,
            tax_rate: self.tax,
            tiles: tiles.map(|((_, id, _), level)| ExportedTile { id, level }).collect(),
            ledger: self.ledger,
            lessons: &self.lessons,
            log: &self.notes,
        };
        serde_json::to_string(&export).expect("every key is a string")
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() as u64 > Self::LARGEST_FILE {
            return Err(FileError::TooLarge);
        }
        let json: Value = serde_json::from_str(decode_text(bytes)?).map_err(FileError::NotJson)?;
        if !json.is_object() {
            return Err(FileError::NotABoard);
        }
        let file = |key: &str| JsonField(key.into(), &json[key]);
        let months = 0..=Self::LAST_MONTH;
        let sums = -Self::MOST_FUNDS..=Self::MOST_FUNDS;
        file("version").whole(1..=1)?;
        let name = file("name").given().map_or(Ok(""), |name| name.text())?;
        let mut board = Self {
            month: file("month").whole(months.clone())? as u32,
            funds: file("funds").whole(sums.clone())?,
            tax: file("taxRate").whole(0..=Self::HIGHEST_TAX.into())? as u8,
            ..Self::new(file("seed").whole(0..=u32::MAX.into())? as u32, name)
        };

        let tiles = file("tiles").list()?;
        if tiles.len() != board.map.tiles().count() {
            return Err(
                file("tiles").wrong(format!("has {} tiles, and a board has 256", tiles.len()))
            );
        }
        for (at, tile) in board.map.tiles().zip(tiles) {
            let id = tile.get("id").text()?;
            let (kind, _, letters) =
                TILE_KINDS.into_iter().find(|(_, known, _)| *known == id).ok_or_else(|| {
                    let hint = suggestion_for(id, TILE_KINDS.iter().map(|(_, known, _)| *known));
                    tile.get("id").wrong(format!("is no kind of tile; {hint}"))
                })?;
            board.set_tile(at, kind, tile.get("level").whole(0..=letters.len() as i64 - 1)? as u8);
        }

        if let Some(ledger) = file("ledger").given() {
            let sum = |key| ledger.get(key).whole(sums.clone());
            board.ledger =
                MonthlyBudget { income: sum("income")?, upkeep: sum("upkeep")?, net: sum("net")? };
        }
        for lesson in file("lessons").given().map_or(Ok(Vec::new()), |it| it.list())? {
            lesson.text()?;
            board.lessons.extend(Lesson::deserialize(lesson.1));
        }
        for note in file("log").given().map_or(Ok(Vec::new()), |it| it.list())? {
            let month = note.get("month").whole(months.clone())? as u32;
            board.notes.push_back(MonthNote { month, text: note.get("text").text()?.into() });
        }
        board.notes.truncate(NOTES_KEPT);
        board.check_lessons();
        Ok(board)
    }
}

impl<'a> JsonField<'a> {
    fn get(&self, key: &str) -> Self {
        Self(format!("{}.{key}", self.0), &self.1[key])
    }

    fn given(self) -> Option<Self> {
        (!self.1.is_null()).then_some(self)
    }

    fn whole(&self, range: RangeInclusive<i64>) -> Result<i64, FileError> {
        // To JSON, 7.0 is 7.
        let whole =
            self.1.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64);
        let is_quoted = self.1.as_str().is_some_and(|text| text.trim().parse::<f64>().is_ok());
        let how = if is_quoted { ", written without quotes" } else { "" };
        whole.filter(|number| range.contains(number)).ok_or_else(|| match range.into_inner() {
            (least, most) if least == most => self.wrong(format!("must be {least}{how}")),
            (least, most) => {
                self.wrong(format!("must be a whole number from {least} to {most}{how}"))
            }
        })
    }

    fn text(&self) -> Result<&'a str, FileError> {
        self.1.as_str().ok_or_else(|| self.wrong("must be text, in double quotes"))
    }

    fn list(&self) -> Result<Vec<Self>, FileError> {
        let items =
            self.1.as_array().ok_or_else(|| self.wrong("must be a list, in square brackets"))?;
        Ok(items
            .iter()
            .enumerate()
            .map(|(at, item)| Self(format!("{}[{at}]", self.0), item))
            .collect())
    }

    fn wrong(&self, problem: impl Into<String>) -> FileError {
        let missing = if self.1.is_null() { "is missing, and " } else { "" };
        FileError::Field { field: self.0.clone(), problem: format!("{missing}{}", problem.into()) }
    }
}
