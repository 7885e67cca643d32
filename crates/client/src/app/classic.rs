//! Opening, playing and keeping Classic boards.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use kinstead_sim::classic::{Board, Move};
use kinstead_sim::{BoardFile, Past, World, read_file, write_file};
use kinstead_stories::LESSONS_OF_LIFE;

use super::{App, Opened};
use crate::clock::Speed;
use crate::intent::{BoardIntent, Intent};
use crate::sound::Cue;
use crate::table::Table;

impl App {
    /// Returns the intent if it is not one that a board answers for itself.
    pub(super) fn obey_at_table(&mut self, intent: Intent) -> Option<Intent> {
        let Some(table) = &mut self.table else { return Some(intent) };
        match intent {
            Intent::Stroke(stroke) => {
                table.tools.used_on = Some(stroke.to);
                let moves = table.moves(stroke);
                self.make_moves(&moves);
            }
            Intent::NextMonth => self.make_moves(&[Move::Month]),
            Intent::Tax(rate) => self.make_moves(&[Move::Tax(rate.into())]),
            Intent::Take(tool) => table.tools.take(tool),
            Intent::Inspect(tile) => table.inspected = tile,
            Intent::Lay(layer) => table.lay(layer),
            Intent::Pace(speed) => table.set_auto(speed != Speed::Paused),
            Intent::Undo | Intent::Redo => {
                table.retrace(matches!(intent, Intent::Undo));
                self.keep_board();
            }
            other => return Some(other),
        }
        None
    }

    /// A failure leaves whatever was open as it is, and the dialog with it.
    pub(super) fn obey_for_board(&mut self, intent: BoardIntent) {
        if let Err(error) = self.try_for_board(intent) {
            self.refuse(&format_args!("{error:#}"));
        }
    }

    /// Writes the board if it has changed, and returns whether it is safe.
    pub(super) fn keep_board(&mut self) -> bool {
        let Some(Table { board, file: Some(file), is_stored: is_stored @ false, .. }) =
            &mut self.table
        else {
            return true;
        };
        let stored = self.shelf.store_board(file, board);
        *is_stored = stored.is_ok();
        stored.map_err(|error| self.tell(error)).is_ok()
    }

    fn make_moves(&mut self, moves: &[Move]) {
        let Some(table) = self.table.as_mut().filter(|table| table.file.is_some()) else {
            return self.tell("This is someone else's town. Keep a copy to play it.");
        };
        match table.play(moves) {
            Err(refusal) => self.refuse(&refusal),
            Ok(news) if news.is_empty() => self.sound.play(Cue::Built),
            Ok(news) => {
                self.sound.play(Cue::News);
                self.tell(news.join("\n"));
            }
        }
        self.keep_board();
    }

    fn try_for_board(&mut self, intent: BoardIntent) -> Result<()> {
        let open = self.table.as_ref().map(|table| table.board.clone());
        match (intent, open) {
            (BoardIntent::New { seed, name }, _) => self.keep_new(Board::new(seed, &name))?,
            (BoardIntent::Load(name), _) => {
                let (board, file) = self.shelf.load_board(&name)?;
                self.sit_down(board, Some(file));
            }
            (BoardIntent::Visit(text), _) => match read_shared(&text)? {
                // A link to a bare map is nobody's town.
                board if board.to_code() == Board::new(board.seed(), "").to_code() => {
                    self.keep_new(board)?
                }
                board => self.sit_down(board, None),
            },
            (_, None) => bail!("no board is open"),
            (BoardIntent::KeepCopy, Some(board)) => {
                self.keep_new(board)?;
                self.tell("The copy is yours, and is kept as you play.");
            }
            (BoardIntent::Copied, _) => self.tell("Copied."),
            (BoardIntent::Rename(name), _) => {
                if let Some(table) = self.table.as_mut().filter(|table| table.file.is_some()) {
                    table.board.rename(&name);
                    table.is_stored = false;
                }
                self.keep_board();
            }
            (BoardIntent::Export(path), Some(board)) => {
                let path = std::path::absolute(path.trim()).context("a file needs a name")?;
                ensure!(!path.exists(), "{} is there already; choose another name", path.display());
                write_file(&path, board.to_json().as_bytes())
                    .with_context(|| format!("cannot write {}", path.display()))?;
                self.tell(format!("Wrote {}.", path.display()));
            }
            (BoardIntent::BringToLife, Some(board)) => self.begin_opening(move |data, _| {
                let founded = World::bring_to_life(data, &board, &Past::Shipped);
                Ok(Opened::founded(founded, LESSONS_OF_LIFE.len() as u8))
            }),
        }
        Ok(())
    }

    fn keep_new(&mut self, board: Board) -> Result<()> {
        let file = self.shelf.name_board(&board)?;
        self.sit_down(board, Some(file));
        Ok(())
    }

    fn sit_down(&mut self, board: Board, file: Option<BoardFile>) {
        if self.keep_play() {
            self.show_title();
            (self.table, self.dialog) = (Some(Table::new(board, file)), None);
            self.keep_board();
        }
    }
}

/// A share code, a link, the text of an export, or the path to one.
fn read_shared(text: &str) -> Result<Board> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let path = Path::new(text.trim_matches(['"', '\'']));
    if text.starts_with('{') {
        Board::from_json(text.as_bytes()).context("that export cannot be opened")
    } else if path.is_file()
        || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"))
            && !text.contains("g1.")
    {
        let board = read_file(path, Board::LARGEST_FILE)
            .map_err(anyhow::Error::from)
            .and_then(|it| Ok(Board::from_json(&it)?));
        board.with_context(|| format!("cannot open {}", path.display()))
    } else {
        Ok(Board::from_pasted(text)?)
    }
}
