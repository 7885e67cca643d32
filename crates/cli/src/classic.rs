//! Playing the Classic board.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use kinstead_sim::classic::{Board, Lesson, Move};
use kinstead_sim::files::BOARD;
use kinstead_sim::{Zone, lines_of_commands, read_file};
use kinstead_stories::counted;

use crate::arguments::Classic;
use crate::files::{CheckedOutput, read_commands};
use crate::remark;

pub(crate) fn play(call: &Classic, force: bool) -> Result<String> {
    let export =
        call.output.as_ref().map(|path| CheckedOutput::new(path, BOARD, force)).transpose()?;
    let mut board = match (&call.start.code, &call.start.file) {
        (Some(code), _) => Board::from_pasted(code)?,
        (_, Some(path)) => {
            import(path).with_context(|| format!("cannot open {}", path.display()))?
        }
        _ => Board::new(call.start.seed.unwrap_or(Board::USUAL_SEED), ""),
    };
    call.name.iter().for_each(|name| board.rename(name));
    let moves = call
        .moves
        .as_deref()
        .map(|path| read_moves(path).with_context(|| path.display().to_string()));

    let mut output = String::new();
    let mut check = |board: &Board, after| match call.json {
        true => {
            serde_json::to_string(&board.checkpoint(after)).map(|line| output += &(line + "\n"))
        }
        false => Ok(()),
    };
    check(&board, 0)?;
    for (after, (line, chosen)) in (1..).zip(moves.transpose()?.unwrap_or_default()) {
        if let Err(refusal) = board.play(chosen) {
            remark(format_args!("warning: line {line} is refused: {refusal}"));
        }
        check(&board, after)?;
    }
    if let Some(export) = export {
        export.write(board.to_json().as_bytes())?;
    }
    if call.json { Ok(output) } else { describe(&board) }
}

fn import(path: &Path) -> Result<Board> {
    Ok(Board::from_json(&read_file(path, Board::LARGEST_FILE)?)?)
}

fn read_moves(path: &Path) -> Result<Vec<(usize, Move)>> {
    let text = read_commands(path)?;
    let parse = |(line, text): (usize, &str)| match text.parse() {
        Ok(chosen) => Ok((line, chosen)),
        Err(problem) => Err(anyhow!("line {line}: {problem}")),
    };
    lines_of_commands(&text).map(parse).collect()
}

fn describe(board: &Board) -> Result<String> {
    let (code, ledger) = (board.to_code(), board.ledger());
    let [homes, shops, workshops] = Zone::ALL.map(|zone| board.land().demand(zone));
    let learnt = Lesson::ALL.into_iter().filter(|lesson| board.has_learnt(*lesson)).count();
    let mut text = format!(
        "{} ({}), after {}\n",
        board.name(),
        board.title().label(),
        counted(board.month() as usize, "month", "months")
    );
    writeln!(
        text,
        "{} residents, {} jobs, happiness {}",
        board.population(),
        board.jobs(),
        board.happiness()
    )?;
    writeln!(
        text,
        "Funds {}, tax {}; last month {} in and {} out",
        board.funds(),
        board.tax(),
        ledger.income,
        ledger.upkeep
    )?;
    writeln!(text, "Demand: homes {homes:+}, shops {shops:+}, workshops {workshops:+}")?;
    writeln!(text, "Lessons: {learnt} of {}\n{code}", Lesson::ALL.len())?;
    Ok(text)
}
