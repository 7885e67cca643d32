//! Opening, playing and keeping Classic boards.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use kinstead_session::BoardFile;
use kinstead_sim::classic::{Board, Move};
use kinstead_sim::{Past, World, read_file, write_file};
use kinstead_stories::LIVING_TOWN_LESSONS;

use super::{App, Opened};
use crate::classic_game::ClassicGame;
use crate::intent::{BoardIntent, Intent};
use crate::sound::Cue;
use kinstead_session::Speed;

impl App {
    /// Returns the intent if it is not one that a board answers for itself.
    pub(super) fn handle_classic_intent(&mut self, intent: Intent) -> Option<Intent> {
        let Some(classic) = &mut self.classic else { return Some(intent) };
        match intent {
            Intent::Stroke(stroke) => {
                classic.tools.cursor.used_on = Some(stroke.to);
                let moves = classic.moves(stroke);
                self.make_moves(&moves);
            }
            Intent::NextMonth => self.make_moves(&[Move::Month]),
            Intent::SetTax(rate) => self.make_moves(&[Move::Tax(rate.into())]),
            Intent::SelectTool(tool) => classic.tools.take(tool),
            Intent::Tool(intent) => classic.tools.apply(intent),
            Intent::MoveCamera(movement) => classic.camera.apply(movement),
            Intent::Inspect(tile) => classic.inspected = tile,
            Intent::SetLayer(layer) => classic.set_layer(layer),
            Intent::SetSpeed(speed) => classic.set_auto(speed != Speed::Paused),
            Intent::Undo | Intent::Redo => {
                classic.undo_or_redo(matches!(intent, Intent::Undo));
                self.store_open_board();
            }
            other => return Some(other),
        }
        None
    }

    /// A failure leaves whatever was open as it is, and the dialog with it.
    pub(super) fn handle_board_intent(&mut self, intent: BoardIntent) {
        if let Err(error) = self.try_board_intent(intent) {
            self.refuse(&format_args!("{error:#}"));
        }
    }

    /// Writes the board if it has changed, and returns whether it is safe.
    pub(super) fn store_open_board(&mut self) -> bool {
        let Some(ClassicGame { board, file: Some(file), is_stored: is_stored @ false, .. }) =
            &mut self.classic
        else {
            return true;
        };
        let stored = self.save_store.store_board(file, board);
        *is_stored = stored.is_ok();
        stored.map_err(|error| self.notify(error)).is_ok()
    }

    fn make_moves(&mut self, moves: &[Move]) {
        let Some(classic) = self.classic.as_mut().filter(|classic| classic.file.is_some()) else {
            return self.notify("This is someone else's town. Keep a copy to play it.");
        };
        match classic.play(moves) {
            Err(refusal) => self.refuse(&refusal),
            Ok(news) if news.is_empty() => self.sound.play(Cue::Built),
            Ok(news) => {
                self.sound.play(Cue::News);
                self.notify(news.join("\n"));
            }
        }
        self.store_open_board();
    }

    fn try_board_intent(&mut self, intent: BoardIntent) -> Result<()> {
        let open = self.classic.as_ref().map(|classic| classic.board.clone());
        match (intent, open) {
            (BoardIntent::New { seed, name }, _) => self.open_new_board(Board::new(seed, &name))?,
            (BoardIntent::Load(name), _) => {
                let (board, file) = self.save_store.load_board(&name)?;
                self.open_board(board, Some(file));
            }
            (BoardIntent::Visit(text), _) => match read_shared(&text)? {
                // A link to a bare map is nobody's town.
                board if board.to_code() == Board::new(board.seed(), "").to_code() => {
                    self.open_new_board(board)?
                }
                board => self.open_board(board, None),
            },
            (_, None) => bail!("no board is open"),
            (BoardIntent::KeepCopy, Some(board)) => {
                self.open_new_board(board)?;
                self.notify("The copy is yours, and is kept as you play.");
            }
            (BoardIntent::Copied, _) => self.notify("Copied."),
            (BoardIntent::Rename(name), _) => {
                if let Some(classic) =
                    self.classic.as_mut().filter(|classic| classic.file.is_some())
                {
                    classic.board.rename(&name);
                    classic.is_stored = false;
                }
                self.store_open_board();
            }
            (BoardIntent::Export(path), Some(board)) => {
                let path = std::path::absolute(path.trim()).context("a file needs a name")?;
                ensure!(!path.exists(), "{} is there already; choose another name", path.display());
                write_file(&path, board.to_json().as_bytes())
                    .with_context(|| format!("cannot write {}", path.display()))?;
                self.notify(format!("Wrote {}.", path.display()));
            }
            (BoardIntent::BringToLife, Some(board)) => self.begin_opening(move |data, _| {
                let founded = World::from_board(data, &board, &Past::Shipped);
                Ok(Opened::founded(founded, LIVING_TOWN_LESSONS.len() as u8))
            }),
        }
        Ok(())
    }

    fn open_new_board(&mut self, board: Board) -> Result<()> {
        let file = self.save_store.new_board_file(&board)?;
        self.open_board(board, Some(file));
        Ok(())
    }

    fn open_board(&mut self, board: Board, file: Option<BoardFile>) {
        self.leave_town(|app| {
            app.show_title();
            app.classic = Some(ClassicGame::new(board, file));
            app.dialog = None;
            app.store_open_board();
        });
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
