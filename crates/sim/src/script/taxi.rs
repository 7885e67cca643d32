//! The lines of a commands file that are deeds of the taxi.

use kinstead_foundation::Cents;

use super::{number, tile};
use crate::{TaxiDeed, Who};

const FORMS: &str = "write `taxi begin|end`, `taxi board|abandon WHO`, `taxi alight WHO DOLLARS`, \
    `taxi injure|kill WHO X Y`, `taxi arrest STARS`, `taxi watch X Y` or `taxi sign X Y WORDS`";

/// `words` follow the verb, and `typed` is the same words in their own letter case.
pub(super) fn deed(words: &[&str], typed: &[&str]) -> Result<TaxiDeed, String> {
    let called = |who: &str| Who::Called(who.into());
    Ok(match *words {
        ["begin"] => TaxiDeed::Begin,
        ["end"] => TaxiDeed::End,
        ["board", who] => TaxiDeed::Board(called(who)),
        ["abandon", who] => TaxiDeed::Abandon(called(who)),
        ["alight", who, dollars] => {
            let fare = Cents::dollars(number::<u32>(dollars, "a whole number of dollars")?.into());
            TaxiDeed::Alight { who: called(who), fare, tip: Cents::ZERO, sponsor: None }
        }
        [harm @ ("injure" | "kill"), who, x, y] => {
            TaxiDeed::Strike { who: called(who), at: tile(x, y)?, is_fatal: harm == "kill" }
        }
        ["arrest", stars] => TaxiDeed::Arrest { stars: number(stars, "a number of stars")? },
        ["watch", x, y] => TaxiDeed::Watch(tile(x, y)?),
        ["sign", x, y, _, ..] => TaxiDeed::Paint { at: tile(x, y)?, words: typed[3..].join(" ") },
        _ => return Err(FORMS.into()),
    })
}
