//! The readers of text, given good files that have been mangled. Each must answer with a result or
//! a message, and whatever it accepts must be fit to play.

use kinstead_sim::classic::{Board, Move};
use kinstead_sim::{Script, Span};
use kinstead_stories::Lore;
use kinstead_tests::laws;
use kinstead_tests::play::{DATA, data_with, found, town};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::properties::config;

const ODDITIES: [&str; 20] = [
    "",
    "0",
    "-1",
    "1",
    "255",
    "32767",
    "-32768",
    "65535",
    "4294967295",
    "9223372036854775807",
    "1e30",
    "0.000001",
    ".nan",
    "[]",
    "{}",
    "é",
    "\u{0}",
    "\n",
    "null",
    "-0.5",
];
const COMMANDS: &str = "build road 30 40 36 44\nbuild homes 30 39\nat 2d build bakery 32 39\nbulldoze 31 39\ntax 7\n\
    remedy patch 30 30\nset term 30\nset rate 900\nstand\nrename street 33 33 High Street\nfamily Lima married Ana:f:34:50 Rui:m:36 Bia:f:3\n\
    buy Ana_Lima stove 1 1 front\nwall Ana_Lima 2 2 left 3\nmove Ana_Lima 1 1 2 3 back\nfloor Ana_Lima 1 1 tiles\ncancel Ana_Lima 0\n\
    taxi injure Rui_Lima 30 30\ntaxi arrest 2\ntaxi sign 30 30 Hello\ntaxi watch 30 30\ntaxi alight Ana_Lima 12\n";

/// Which word, whether to choose it among the numbers, and what to put in its place.
type Mangling = (Index, bool, &'static str);

fn manglings(most: usize) -> impl Strategy<Value = Vec<Mangling>> {
    prop::collection::vec(
        (any::<Index>(), prop::bool::weighted(0.8), select(&ODDITIES[..])),
        1..=most,
    )
}

fn mangled(text: &str, manglings: &[Mangling]) -> String {
    let uncommented =
        Vec::from_iter(text.lines().filter(|it| !it.trim_start().starts_with('#'))).join("\n");
    let is_a_gap = |it: char| !it.is_alphanumeric() && it != '_';
    let mut pieces = Vec::from_iter(uncommented.split_inclusive(is_a_gap).map(String::from));
    for (place, is_a_number, oddity) in manglings {
        let fits =
            |at: &usize| !is_a_number || pieces[*at].starts_with(|it: char| it.is_ascii_digit());
        let places = Vec::from_iter((0..pieces.len()).filter(fits));
        if let Some(at) = places.get(place.index(places.len().max(1))) {
            pieces[*at] = format!("{oddity}{}", pieces[*at].trim_start_matches(|it| !is_a_gap(it)));
        }
    }
    pieces.concat()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8 * config().cases, ..config() })]

    #[test]
    fn a_mangled_line_of_commands_is_refused_or_breaks_no_law(manglings in manglings(12)) {
        let mut world = town(1, 20);
        for line in mangled(COMMANDS, &manglings).lines() {
            let commands = Script::parse(line, world.content()).unwrap_or_default().0;
            commands.iter().for_each(|(.., command)| _ = world.execute(command));
        }
        world.advance(Span::DAY * 2);
        prop_assert_eq!(laws::money_sums_to_zero(&world), Ok(()));
    }

    #[test]
    fn a_mangled_board_is_refused_or_can_be_played(manglings in manglings(2)) {
        let board = Board::new(7, "Firstfield");
        let from_a_code = Board::from_pasted(&mangled(&board.to_link(), &manglings)).ok();
        let from_a_file = Board::from_json(mangled(&board.to_json(), &manglings).as_bytes()).ok();
        for mut board in from_a_code.into_iter().chain(from_a_file) {
            prop_assert_eq!(Board::from_code(&board.to_code()).unwrap().to_code(), board.to_code());
            _ = board.play(Move::Month);
        }
    }

    #[test]
    fn a_mangled_data_file_is_refused_or_gives_a_town_that_runs(file: Index, manglings in manglings(1)) {
        let files = Vec::from_iter(DATA.files().iter().filter(|it| it.folder().is_none() || file.index(2) == 0));
        let file = file.get(&files);
        let text = mangled(file.text, &manglings);
        let changed = Vec::from_iter(text.lines().filter(|it| !file.text.contains(it)));
        println!("{}: {changed:?}", file.path);
        if let Some(data) = data_with(&[(file.path, &text)]).ok().filter(|it| Lore::load(it).is_ok()) {
            let mut world = found(&data, 1, 30);
            world.advance(Span::DAY * 35);
            prop_assert_eq!(world.ledger().accounts().map(|(_, it)| it.0).fold(0, i64::wrapping_add), 0);
        }
    }
}
