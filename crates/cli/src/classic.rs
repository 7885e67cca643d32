//! Playing the Classic board.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use kinstead_script::lines_of_commands;
use kinstead_session::files::BOARD;
use kinstead_sim::classic::{Board, Lesson, Move};
use kinstead_sim::{Zone, read_file};
use kinstead_stories::counted;

use crate::arguments::ClassicArgs;
use crate::files::{CheckedOutput, read_commands};
use crate::print_to_stderr;

pub(crate) fn play(args: &ClassicArgs, force: bool) -> Result<String> {
    let export =
        args.output.as_ref().map(|path| CheckedOutput::new(path, BOARD, force)).transpose()?;
    let mut board = match (&args.start.code, &args.start.file) {
        (Some(code), _) => Board::from_pasted(code)?,
        (_, Some(path)) => {
            import(path).with_context(|| format!("cannot open {}", path.display()))?
        }
        _ => Board::new(args.start.seed.unwrap_or(Board::USUAL_SEED), ""),
    };
    if let Some(name) = &args.name {
        board.rename(name);
    }
    let moves = args
        .moves
        .as_deref()
        .map(|path| read_moves(path).with_context(|| path.display().to_string()));

    let mut output = String::new();
    let mut print_checkpoint = |board: &Board, after| match args.json {
        true => {
            serde_json::to_string(&board.checkpoint(after)).map(|line| output += &(line + "\n"))
        }
        false => Ok(()),
    };
    print_checkpoint(&board, 0)?;
    for (after, (line, player_move)) in (1..).zip(moves.transpose()?.unwrap_or_default()) {
        if let Err(refusal) = board.play(player_move) {
            print_to_stderr(format_args!("warning: line {line} is refused: {refusal}"));
        }
        print_checkpoint(&board, after)?;
    }
    if let Some(export) = export {
        export.write(board.to_json().as_bytes())?;
    }
    if args.json { Ok(output) } else { describe(&board) }
}

fn import(path: &Path) -> Result<Board> {
    Ok(Board::from_json(&read_file(path, Board::LARGEST_FILE)?)?)
}

fn read_moves(path: &Path) -> Result<Vec<(usize, Move)>> {
    let text = read_commands(path)?;
    let parse = |(line, text): (usize, &str)| match text.parse() {
        Ok(player_move) => Ok((line, player_move)),
        Err(problem) => Err(anyhow!("line {line}: {problem}")),
    };
    lines_of_commands(&text).map(parse).collect()
}

fn describe(board: &Board) -> Result<String> {
    let code = board.to_code();
    let ledger = board.ledger();
    let [homes, shops, workshops] = Zone::ALL.map(|zone| board.land().demand(zone));
    let learnt = Lesson::ALL.into_iter().filter(|lesson| board.has_completed(*lesson)).count();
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
