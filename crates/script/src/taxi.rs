//! The lines of a commands file that are actions of the taxi.

use kinstead_sim::Cents;

use super::{number, tile};
use kinstead_sim::{PersonRef, TaxiAction};

const FORMS: &str = "write `taxi begin|end`, `taxi board|abandon WHO`, `taxi alight WHO DOLLARS`, \
    `taxi injure|kill WHO X Y`, `taxi arrest STARS`, `taxi watch X Y` or `taxi sign X Y WORDS`";

/// `words` follow the verb, and `typed` is the same words in their own letter case.
pub(super) fn action(words: &[&str], typed: &[&str]) -> Result<TaxiAction, String> {
    let called = |who: &str| PersonRef::Called(who.into());
    Ok(match *words {
        ["begin"] => TaxiAction::Begin,
        ["end"] => TaxiAction::End,
        ["board", who] => TaxiAction::Board(called(who)),
        ["abandon", who] => TaxiAction::Abandon(called(who)),
        ["alight", who, dollars] => {
            let fare = Cents::dollars(number::<u32>(dollars, "a whole number of dollars")?.into());
            TaxiAction::Alight { who: called(who), fare, tip: Cents::ZERO, sponsor: None }
        }
        [harm @ ("injure" | "kill"), who, x, y] => {
            TaxiAction::Strike { who: called(who), at: tile(x, y)?, is_fatal: harm == "kill" }
        }
        ["arrest", stars] => TaxiAction::Arrest { stars: number(stars, "a number of stars")? },
        ["watch", x, y] => TaxiAction::Watch(tile(x, y)?),
        ["sign", x, y, _, ..] => TaxiAction::Paint { at: tile(x, y)?, words: typed[3..].join(" ") },
        _ => return Err(FORMS.into()),
    })
}
