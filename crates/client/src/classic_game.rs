//! One Classic board being played: the board, and how the player is looking at it.

use glam::Vec2;
use kinstead_render::art::Mesh;
use kinstead_render::{CameraPose, Lens, MapId, Sky};
use kinstead_session::BoardFile;
use kinstead_sim::classic::{Board, Lesson, MonthlyBudget, Move, MoveError};
use kinstead_sim::{Cents, Seed, Tile};
use kinstead_stories::lesson_text;

use crate::camera::Camera;
use crate::layer::{ActiveLayer, Layer};
use crate::markers;
use crate::scene::{LandView, SceneSource};
use crate::tools::{Preview, Stroke, Tool, Tools, price_tag};
use kinstead_session::LONGEST_FRAME;

const SECONDS_A_MONTH: f32 = 2.0;
/// On a Classic board it is always a morning in June.
const HOUR: f32 = 11.0;
const MONTH: f32 = 5.5;

pub(crate) struct ClassicGame {
    pub(crate) board: Board,
    /// The board's file. A town that someone shared has none, and can only be looked at.
    pub(crate) file: Option<BoardFile>,
    pub(crate) is_stored: bool,
    pub(crate) camera: Camera,
    pub(crate) lens: Lens,
    pub(crate) tools: Tools,
    pub(crate) active_layer: ActiveLayer,
    pub(crate) inspected: Option<Tile>,
    /// The seconds until the next month, while Auto is on.
    pub(crate) auto: Option<f32>,
    /// The months since it was opened.
    pub(crate) months: Vec<MonthlyBudget>,
    /// This month's earlier boards, latest last.
    done: Vec<Board>,
    /// The boards that were undone, next last.
    undone: Vec<Board>,
    pub(crate) sky: Sky,
    map_id: MapId,
}

impl ClassicGame {
    pub(crate) fn new(board: Board, file: Option<BoardFile>) -> Self {
        let mut camera = Camera::new(Board::SIZE.into());
        camera.goal =
            CameraPose { focus: Vec2::new(8.0, 8.9), distance: camera.furthest(), bearing: -0.1 };
        camera.arrive();
        Self {
            tools: Tools::new(if file.is_some() { Tool::ROAD } else { Tool::Inspect }),
            // A board on which nothing has been done is not worth a file.
            is_stored: board.to_code() == Board::new(board.seed(), board.name()).to_code(),
            board,
            file,
            lens: camera.lens(Vec2::ONE),
            camera,
            active_layer: ActiveLayer::default(),
            inspected: None,
            auto: None,
            months: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
            sky: Sky { hour: HOUR, grid: 1.0, ..Sky::default() },
            map_id: MapId::fresh(),
        }
    }

    /// Returns whether Auto has a month due.
    pub(crate) fn update(&mut self, seconds: f32, screen: Vec2, held: bool) -> bool {
        self.camera.glide(seconds.min(LONGEST_FRAME));
        self.lens = self.camera.lens(screen);
        self.sky.seconds += seconds;
        self.sky.layer_fade = f32::from(self.active_layer.layer.is_some());
        self.active_layer.redraw(land_view(&self.board));
        let left = self.auto.filter(|_| !held).map(|left| left - seconds);
        self.auto = left.map(|left| if left > 0.0 { left } else { SECONDS_A_MONTH }).or(self.auto);
        left.is_some_and(|left| left <= 0.0)
    }

    pub(crate) fn set_auto(&mut self, is_on: bool) {
        self.auto = (is_on && self.file.is_some()).then_some(SECONDS_A_MONTH);
    }

    pub(crate) fn moves(&self, stroke: Stroke) -> Vec<Move> {
        let Tool::Land(tool) = self.tools.in_hand else { return Vec::new() };
        self.tools.tiles(stroke).into_iter().map(|at| Move::Build(tool, at)).collect()
    }

    /// Makes those of some moves that are possible, and returns anything worth announcing.
    pub(crate) fn play(&mut self, moves: &[Move]) -> Result<Vec<String>, MoveError> {
        let (after, _) = self.trial(moves)?;
        let before = std::mem::replace(&mut self.board, after);
        let board = &self.board;
        let title = self.board.title();
        let earned = Lesson::ALL
            .into_iter()
            .filter(|it| board.has_completed(*it) && !before.has_completed(*it));
        let mut news: Vec<_> =
            earned.map(|lesson| format!("Lesson earned: {}.", lesson_text(lesson)[0])).collect();
        if title > before.title() {
            news.push(format!("{} is now a {}.", board.name(), title.label()));
        }

        self.undone.clear();
        if board.month() == before.month() {
            self.done.push(before);
        } else {
            self.done.clear();
            self.months.push(board.ledger());
        }
        self.is_stored = false;
        Ok(news)
    }

    /// Whether there is anything to undo, and to redo.
    pub(crate) fn can_undo_and_redo(&self) -> [bool; 2] {
        [!self.done.is_empty(), !self.undone.is_empty()]
    }

    /// Undoes a stroke or redoes one, if there is one.
    pub(crate) fn undo_or_redo(&mut self, is_undo: bool) {
        let (from, to) = if is_undo {
            (&mut self.done, &mut self.undone)
        } else {
            (&mut self.undone, &mut self.done)
        };
        let Some(mut board) = from.pop() else { return };
        board.rename(self.board.name());
        to.push(std::mem::replace(&mut self.board, board));
        self.is_stored = false;
    }

    pub(crate) fn preview(&self) -> Option<Preview> {
        let stroke = self.tools.stroke()?;
        let tiles = self.tools.tiles(stroke);
        let trial = self.trial(&self.moves(stroke));
        let made = trial.as_ref().map_or(vec![false; tiles.len()], |(_, made)| made.clone());
        let count = made.iter().filter(|it| **it).count();
        let tag = |(after, _): (Board, _)| {
            price_tag(
                self.tools.product(),
                count,
                Cents::dollars(self.board.funds() - after.funds()),
            )
        };
        let words = trial.map(tag).map_err(|refusal| refusal.to_string());
        Some(Preview { tiles: tiles.into_iter().zip(made).collect(), trade: None, words })
    }

    pub(crate) fn land_view(&self) -> LandView<'_> {
        land_view(&self.board)
    }

    pub(crate) fn overlay(&self) -> Mesh {
        let mut mesh = self.active_layer.mesh();
        markers::draw(
            &mut mesh,
            self.land_view(),
            &self.tools,
            self.preview().as_ref(),
            self.inspected,
        );
        mesh
    }

    pub(crate) fn scene(&self) -> SceneSource<'_> {
        SceneSource {
            land_view: self.land_view(),
            map_id: self.map_id,
            month: MONTH,
            lens: self.lens,
            sky: self.sky,
            movers: &[],
            street: None,
            inside: None,
        }
    }

    pub(crate) fn set_layer(&mut self, layer: Option<Layer>) {
        self.active_layer.layer = layer.filter(|layer| Layer::OF_LAND.contains(layer));
    }

    /// The board after some moves, and which of them were made; or the first refusal if none was.
    fn trial(&self, moves: &[Move]) -> Result<(Board, Vec<bool>), MoveError> {
        let mut board = self.board.clone();
        let outcomes: Vec<_> = moves.iter().map(|it| board.play(*it)).collect();
        match outcomes[..] {
            [Err(refusal), ..] if outcomes.iter().all(Result::is_err) => Err(refusal),
            _ => Ok((board, outcomes.iter().map(Result::is_ok).collect())),
        }
    }
}

fn land_view(board: &Board) -> LandView<'_> {
    LandView { land: board.land(), seed: Seed(board.seed().into()), world: None, felled: &[] }
}
