//! The readers of text, given good files that have been mangled. Each must answer with a result or
//! a message, and whatever it accepts must be fit to play.

use std::cell::RefCell;
use std::collections::BTreeSet;

use kinstead_script::Script;
use kinstead_sim::Span;
use kinstead_sim::classic::{Board, Move};
use kinstead_stories::StoryContent;
use kinstead_tests::laws;
use kinstead_tests::play::{DATA, data_with, found, town};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    Accepted,
    Refused,
}

/// Runs `read` on many inputs. A reader that refused them all would keep any promise about what it
/// accepts, so both outcomes must occur.
#[track_caller]
pub(crate) fn check_reader<S: Strategy>(
    config: ProptestConfig,
    inputs: S,
    read: impl Fn(S::Value) -> Outcome,
) {
    let outcomes = RefCell::new(BTreeSet::new());
    let result = TestRunner::new(config).run(&inputs, |input| {
        let outcome = read(input);
        outcomes.borrow_mut().insert(outcome);
        Ok(())
    });
    result.unwrap();
    assert_eq!(outcomes.into_inner(), [Outcome::Accepted, Outcome::Refused].into());
}

#[test]
fn a_mangled_line_of_commands_is_refused_or_breaks_no_law() {
    let start = town(1, 20);
    check_reader(config(384), manglings(12), |manglings| {
        let mut world = start.clone();
        let mut outcome = Outcome::Refused;
        for line in mangled(COMMANDS, &manglings).lines() {
            for (.., command) in Script::parse(line, world.content()).unwrap_or_default().0 {
                if world.execute(&command).is_ok() && !COMMANDS.contains(line) {
                    outcome = Outcome::Accepted;
                }
            }
        }
        world.advance(Span::DAY * 2);
        assert_eq!(laws::money_sums_to_zero(&world), Ok(()));
        outcome
    });
}

#[test]
fn a_mangled_board_is_refused_or_can_be_played() {
    let board = Board::new(7, "Firstfield");
    let from_a_link: fn(&str) -> Option<Board> = |text| Board::from_pasted(text).ok();
    let from_a_file: fn(&str) -> Option<Board> = |text| Board::from_json(text.as_bytes()).ok();
    for (text, read) in [(board.to_link(), from_a_link), (board.to_json(), from_a_file)] {
        check_reader(config(384), manglings(2), |manglings| {
            let Some(mut board) = read(&mangled(&text, &manglings)) else {
                return Outcome::Refused;
            };
            assert_eq!(Board::from_code(&board.to_code()).unwrap().to_code(), board.to_code());
            _ = board.play(Move::Month);
            Outcome::Accepted
        });
    }
}

#[test]
fn a_mangled_data_file_is_refused_or_gives_a_town_that_runs() {
    check_reader(config(24), (any::<Index>(), manglings(1)), |(file, manglings)| {
        let files = Vec::from_iter(
            DATA.files().iter().filter(|it| it.folder().is_none() || file.index(2) == 0),
        );
        let file = file.get(&files);
        let text = mangled(file.text, &manglings);
        let changed = Vec::from_iter(text.lines().filter(|it| !file.text.contains(it)));
        println!("{}: {changed:?}", file.path);
        let data =
            data_with(&[(file.path, &text)]).ok().filter(|it| StoryContent::load(it).is_ok());
        let Some(data) = data else { return Outcome::Refused };
        let mut world = found(&data, 1, 30);
        world.advance(Span::DAY * 35);
        assert_eq!(world.ledger().accounts().map(|(_, it)| it.0).fold(0, i64::wrapping_add), 0);
        Outcome::Accepted
    });
}
