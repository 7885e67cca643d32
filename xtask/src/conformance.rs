//! Holds the Classic board against games that were recorded in Gridtown itself.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use kinstead_sim::classic::{Board, Move};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

#[derive(Deserialize)]
struct Map {
    seed: u32,
    code: String,
}

#[derive(Deserialize)]
struct Game {
    seed: u32,
    name: String,
    moves: Vec<String>,
    checkpoints: Vec<Value>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
    canonical: Option<String>,
    why: String,
}

#[derive(Deserialize)]
struct Export {
    file: String,
    code: String,
}

pub(crate) fn run(folder: &Path) -> Result<()> {
    check(folder, "terrain.jsonl", |Map { seed, code }| {
        same(&Board::new(seed, "").to_code(), &code)
    })?;
    check(folder, "games.jsonl", replay)?;
    check(folder, "codes.jsonl", |Code { code, canonical, why }| {
        same(&Board::from_code(&code).ok().map(|board| board.to_code()), &canonical).context(why)
    })?;
    check(folder, "exports.jsonl", |Export { file, code }| {
        let json = fs::read_to_string(folder.join(&file)).context(file)?;
        let board = Board::from_json(json.as_bytes())?;
        same(&board.to_code(), &code).and(same(&board.to_json(), &json))
    })
}

fn check<Vector: DeserializeOwned>(
    folder: &Path,
    file: &str,
    test: impl Fn(Vector) -> Result<()>,
) -> Result<()> {
    let path = folder.join(file);
    let text =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(!text.trim().is_empty(), "{file} is empty");
    for (number, line) in (1..).zip(text.lines()) {
        let outcome = serde_json::from_str(line).map_err(Into::into).and_then(&test);
        outcome.with_context(|| format!("{file}, line {number}"))?;
    }
    println!("{file}: all {} match", text.lines().count());
    Ok(())
}

fn replay(game: Game) -> Result<()> {
    let mut board = Board::new(game.seed, &game.name);
    let mut made = 0;
    for expected in game.checkpoints {
        let after = expected["after"].as_u64().context("a checkpoint has no `after`")? as usize;
        for line in game.moves.get(made..after).context("the checkpoints are out of order")? {
            // Refused moves are among those recorded.
            _ = board.play(line.parse::<Move>().map_err(|problem| anyhow!(problem))?);
        }
        made = after;
        same(&serde_json::to_value(board.checkpoint(after))?, &expected)?;
    }
    Ok(())
}

fn same<T: PartialEq + std::fmt::Debug>(ours: &T, theirs: &T) -> Result<()> {
    ensure!(ours == theirs, "Kinstead has {ours:?}\nand Gridtown has {theirs:?}");
    Ok(())
}
