//! The Classic board, and boards brought to life. `cargo xtask conformance` checks it against
//! Gridtown's own games.

use kinstead_session::SaveStore;
use kinstead_sim::classic::{Board, CodeError, Lesson, Move, MoveError, Tool};
use kinstead_sim::{MemoryStorage, Past, Seq, Terrain, Tile, World};
use kinstead_tests::laws;
use kinstead_tests::play::{DATA, grown_board, rich_board};
use proptest::prelude::*;
use proptest::sample::select;

use crate::properties::config;
use crate::readers::{Outcome, check_reader};

fn any_board() -> impl Strategy<Value = Board> {
    let build = (select(&Tool::NAMED), -1..9_i16, -1..9_i16)
        .prop_map(|((_, tool), x, y)| Move::Build(tool, Tile::new(x, y)));
    let one =
        prop_oneof![12 => build, 2 => Just(Move::Month), 1 => (-5..30_i64).prop_map(Move::Tax)];
    (any::<u32>(), "\\PC{0,50}", prop::collection::vec(one, 0..300)).prop_map(
        |(seed, name, moves)| {
            let mut board = rich_board(seed);
            board.rename(&name);
            moves.into_iter().for_each(|it| _ = board.play(it));
            board
        },
    )
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn a_boards_forecast_is_what_its_month_does(mut board in any_board()) {
        for _ in 0..4 {
            let forecast: Vec<_> = board.land().monthly_growth().map(|it| (it.tile, it.next_level)).collect();
            board.play(Move::Month).unwrap();
            prop_assert_eq!(forecast, board.land().map.lots().map(|(tile, lot)| (tile, lot.level)).collect::<Vec<_>>());
        }
    }

    #[test]
    fn codes_links_and_files_round_trip(board in any_board()) {
        let code = board.to_code();
        let json = board.to_json();
        prop_assert_eq!(&Board::from_code(&code).unwrap().to_code(), &code);
        prop_assert_eq!(&Board::from_pasted(&format!(" {}\r\n", board.to_link())).unwrap().to_code(), &code);
        let read = Board::from_json(format!("\u{feff}{json}\r\n").as_bytes()).unwrap();
        prop_assert_eq!((read.to_json(), read.checkpoint(0)), (json, board.checkpoint(0)));
    }

    #[test]
    fn any_board_comes_to_life_with_its_people_housed_on_one_network_of_roads(board in any_board()) {
        let world = World::from_board(&DATA, &board, &Past::Pool).world;
        prop_assert_eq!(check_town_matches_board(&world, &board), Ok(()));
    }
}

#[test]
fn a_mangled_code_is_refused_or_reads_as_a_town_that_can_be_played() {
    check_reader(
        config(96),
        (any_board(), 0..290_usize, "\\PC{0,2}|[a-z]"),
        |(board, at, with)| {
            let mut code = board.to_code();
            let at = at.min(code.len() - 1);
            code.replace_range(at..=at, &with);
            let Ok(mut read) = Board::from_code(&code) else { return Outcome::Refused };
            assert_eq!(Board::from_code(&read.to_code()).unwrap().to_code(), read.to_code());
            assert_eq!(read.play(Move::Month), Ok(()));
            Outcome::Accepted
        },
    );
}

fn check_town_matches_board(world: &World, board: &Board) -> Result<(), String> {
    let tally = world.count_now();
    let map = world.map();
    let first = map.buildings().ids().next();
    let is_joined = map.buildings().ids().all(|it| map.road_distance(first.unwrap(), it).is_some());
    let levels =
        |map: &kinstead_sim::Map| map.lots().map(|(_, lot)| usize::from(lot.level)).sum::<usize>();
    let is_near = tally.residents.abs_diff(board.population()) * 100 <= board.population() * 15;
    let [load, capacity] = world.land().load_and_capacity();
    if !is_joined
        || tally.residents > 0 && load > capacity
        || !is_near
        || tally.homeless > 0
        || levels(map) != levels(board.land().map)
    {
        return Err(format!("{} became {tally:?}; joined: {is_joined}", board.to_code()));
    }
    laws::check(world, Seq(0))
}

#[test]
fn a_grown_board_comes_to_life_with_work_for_its_adults() {
    for (seed, rows) in [(Board::USUAL_SEED, 3), (7, 6), (11, 15)] {
        let board = grown_board(seed, rows);
        let world = World::from_board(&DATA, &board, &Past::Shipped).world;
        assert!(board.population() >= 100, "{}", board.to_code());
        assert_eq!(check_town_matches_board(&world, &board), Ok(()));
        assert_eq!((world.name(), world.ledger().tax), (board.name(), board.tax()));
        assert!(world.count_now().unemployment() < 0.15, "seed {seed}: {:?}", world.count_now());
    }
}

#[test]
fn each_refusal_gives_its_reason_and_the_bulldozer_works_on_credit() {
    let mut board = Board::new(Board::USUAL_SEED, "");
    let of = |terrain| {
        board
            .land()
            .map
            .tiles()
            .filter(|it| board.land().map.terrain(*it) == terrain)
            .collect::<Vec<_>>()
    };
    let grass = of(Terrain::Meadow);
    let water = of(Terrain::Water)[0];
    grass[..6].iter().for_each(|at| board.play(Move::Build(Tool::Plant, *at)).unwrap());
    for (tool, at, refusal) in [
        (Tool::Road, Tile::new(16, 0), MoveError::OffBoard),
        (Tool::Road, water, MoveError::Water),
        (Tool::Plant, grass[0], MoveError::Already),
        (Tool::Road, grass[0], MoveError::Occupied),
        (Tool::Bulldoze, grass[6], MoveError::NothingToClear),
        (Tool::Plant, grass[6], MoveError::TooDear { price: 400, funds: 100 }),
    ] {
        assert_eq!(board.play(Move::Build(tool, at)), Err(refusal));
    }
    board.play(Move::Month).unwrap();
    grass[..6].iter().for_each(|at| board.play(Move::Build(Tool::Bulldoze, *at)).unwrap());
    assert_eq!((board.funds(), board.has_completed(Lesson::Power)), (100 - 150 - 30, true));
}

#[test]
fn a_bad_code_or_file_is_refused_with_what_is_wrong() {
    let board = Board::new(5, "Rivermead");
    let code = board.to_code();
    let json = board.to_json();
    let pasted = |text: &str| Board::from_pasted(text).map(|it| it.seed());
    assert_eq!(pasted("https://example.org/gridtown/?seed=42&x=1"), Ok(42));
    assert_eq!(pasted("https://example.org/?seed=-1"), Err(CodeError::Seed));
    assert_eq!(pasted("hello"), Err(CodeError::NotACode));
    assert_eq!(pasted(&code[..40]), Err(CodeError::CutShort));
    assert_eq!(pasted(&format!("{code}%")), Err(CodeError::Name));
    assert!(matches!(pasted(&code.replace("g1.5.", "g1.6.")), Err(CodeError::Water(_))));

    let message =
        |from, to| Board::from_json(json.replacen(from, to, 1).as_bytes()).unwrap_err().to_string();
    assert_eq!(message("\"version\":1", "\"version\":2"), "`version` must be 1");
    assert_eq!(
        message("\"taxRate\":7", "\"taxRate\":\"7\""),
        "`taxRate` must be a whole number from 0 to 20, written without quotes"
    );
    assert!(message("\"funds\"", "\"fund\"").starts_with("`funds` is missing"));
    assert!(
        message("\"grass\"", "\"gras\"")
            .ends_with("].id` is no kind of tile; did you mean `grass`?")
    );
    assert!(message("\"tiles\":[", "\"tiles\":[{},").contains("257 tiles"));
    assert!(message("{", "").starts_with("it is not JSON"));
}

#[test]
fn a_kept_copy_never_replaces_another_board() {
    let shelf = SaveStore::new(MemoryStorage::default());
    let board = grown_board(7, 3);
    for kept in [&board, &Board::new(7, "gridTOWN")] {
        shelf.store_board(&mut shelf.new_board_file(kept).unwrap(), kept).unwrap();
    }
    assert_eq!(shelf.boards().unwrap(), ["gridTOWN (2)", "Gridtown (1)"]);
    assert_eq!(shelf.load_board("Gridtown (1)").unwrap().0.to_json(), board.to_json());
}

#[test]
fn two_games_on_one_board_each_keep_their_own_moves() {
    let shelf = SaveStore::new(MemoryStorage::default());
    let board = grown_board(7, 3);
    shelf.store_board(&mut shelf.new_board_file(&board).unwrap(), &board).unwrap();
    let mut games = [0, 1].map(|_| shelf.load_board("Gridtown (1)").unwrap());
    for _ in 0..2 {
        for ((board, file), tax) in games.iter_mut().zip([3, 11]) {
            board.play(Move::Tax(tax)).unwrap();
            board.play(Move::Month).unwrap();
            shelf.store_board(file, board).unwrap();
        }
    }
    assert_eq!(shelf.boards().unwrap().len(), 2);
    for (board, file) in games {
        assert_eq!(shelf.load_board(&file.name).unwrap().0.to_json(), board.to_json());
    }
}
