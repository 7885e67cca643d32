//! Reading numbers and lengths of time back out of English.

use kinstead_sim::Span;

const SMALL: &str = "no one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

/// In lower case, and without punctuation.
pub(super) fn words(text: &str) -> Vec<String> {
    text.split(' ').map(|it| it.trim_matches(['.', ',', ':']).to_lowercase()).collect()
}

/// "a", "nine", "thirty-one" or "14".
pub(super) fn number(word: &str) -> Option<usize> {
    let part = |part: &str| {
        let tens = || TENS.split(' ').position(|it| it == part).map(|at| 20 + 10 * at);
        SMALL.split(' ').position(|it| it == part).or_else(tens).or_else(|| part.parse().ok())
    };
    if word == "a" { Some(1) } else { word.split('-').map(part).sum() }
}

/// The number just before the first of some nouns that has one.
pub(super) fn count_of(text: &str, nouns: &[&str]) -> Option<usize> {
    let words = words(text);
    let mut counted = words.windows(2).filter(|pair| nouns.contains(&pair[1].as_str()));
    counted.find_map(|pair| number(&pair[0]))
}

/// Two words such as "nine days", as that span and its unit.
pub(super) fn length(count: &str, unit: &str) -> Option<(Span, Span)> {
    let unit = match unit.trim_end_matches('s') {
        "day" => Span::DAY,
        "month" => Span::MONTH,
        "year" => Span::YEAR,
        _ => return None,
    };
    Some((unit * number(count)? as i64, unit))
}
