//! Classic boards to test with.

use kinstead_sim::classic::{Board, Move, Tool};
use kinstead_sim::{Tile, Zone};

/// A board with money to spare.
pub fn rich_board(seed: u32) -> Board {
    let json = Board::new(seed, "").to_json().replace("\"funds\":2500", "\"funds\":900000");
    Board::from_json(json.as_bytes()).expect("only the funds were changed")
}

/// Rows of streets with everything between them, left to grow. The river cuts each street in two.
pub fn grown_board(seed: u32, rows: i16) -> Board {
    let mut board = rich_board(seed);
    for at in Tile::new(0, 0).area_to(Tile::new(15, rows - 1)) {
        let tool = match (at.x, at.y % 3) {
            (_, 1) => Tool::Road,
            (15, 0) | (15, 2) => Tool::Plant,
            (..8, _) => Tool::Zone(Zone::Homes),
            (..11, _) => Tool::Zone(Zone::Shops),
            _ => Tool::Zone(Zone::Workshops),
        };
        _ = board.play(Move::Build(tool, at));
    }
    (0..40).for_each(|_| board.play(Move::Month).expect("a month can always pass"));
    board
}
