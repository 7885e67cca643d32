//! Playing a Classic board, for a picture of it or of the town that it becomes.

use kinstead_session::BoardFile;
use kinstead_sim::classic::{self, Board, Move};
use kinstead_sim::{Past, Save, Tile, World};

use super::View;
use crate::app::App;
use crate::classic_game::ClassicGame;
use crate::intent::{Dialog, Intent};

impl View {
    pub(super) fn open_classic_board(self, app: &mut App) {
        let board = if self == Self::Lessons {
            Board::new(Board::USUAL_SEED, "Firstfield")
        } else {
            grown_board()
        };
        let mut classic = ClassicGame::new(board, Some(BoardFile::new("Firstfield".into())));
        if self == Self::Lessons {
            classic.tools.cursor.stroke_from = Some(Tile::new(8, 10));
            classic.tools.cursor.pointed = Some(Tile::new(15, 10));
        } else {
            classic.inspected = classic
                .board
                .land()
                .monthly_growth()
                .find(|it| it.lack().is_some())
                .map(|it| it.tile);
        }
        app.classic = Some(classic);
        if self == Self::Share {
            app.handle_intent(Intent::OpenDialog(Dialog::Share));
        }
    }
}

pub(super) fn bring_to_life(app: &mut App) {
    let founded = World::from_board(app.data(), &grown_board(), &Past::Shipped);
    app.begin(Save::new(founded.world));
}

/// A board as a careful player might have it after two years.
fn grown_board() -> Board {
    let mut board = Board::new(Board::USUAL_SEED, "Firstfield");
    let stages = [
        ("road", [9, 10, 15, 10]),
        ("res", [9, 9, 14, 9]),
        ("road", [12, 11, 12, 15]),
        ("com", [9, 11, 11, 11]),
        ("power", [15, 15, 15, 15]),
        ("ind", [13, 13, 13, 15]),
        ("ind", [11, 13, 11, 15]),
        ("com", [13, 11, 15, 11]),
        ("park", [9, 8, 10, 8]),
        ("power", [14, 15, 14, 15]),
        ("road", [15, 4, 15, 9]),
        ("res", [14, 4, 14, 8]),
        ("road", [8, 3, 15, 3]),
        ("res", [8, 4, 13, 4]),
        ("com", [8, 2, 12, 2]),
        ("park", [9, 5, 10, 5]),
    ];
    for (tool, [x, y, to_x, to_y]) in stages {
        let tools = classic::Tool::NAMED.into_iter().filter(|(name, _)| *name == tool);
        let moves = tools.flat_map(|(_, tool)| {
            Tile::new(x, y).area_to(Tile::new(to_x, to_y)).map(move |at| Move::Build(tool, at))
        });
        moves.chain([Move::Month; 2]).for_each(|it| _ = board.play(it));
    }
    board
}
