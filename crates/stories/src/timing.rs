//! Saying when something happened.

use kinstead_sim::{Minute, Person, Span};

use crate::words::{counted, spelt};

/// "nine days", "a year", "thirty-one years": to the nearest, but from ten years in whole ones, as
/// ages and anniversaries are.
pub(crate) fn length(span: Span) -> String {
    if span >= Span::YEAR * 10 {
        return full_length(span);
    }
    in_words(span, |unit| (span.0 + unit.0 / 2) / unit.0)
}

/// As a [`length`], but rounded down, for how long something lasted.
pub(crate) fn full_length(span: Span) -> String {
    in_words(span, |unit| span.0 / unit.0)
}

fn in_words(span: Span, how_many: impl Fn(Span) -> i64) -> String {
    let (count, one, many) = match span {
        _ if span < Span::MONTH => (how_many(Span::DAY), "day", "days"),
        _ if how_many(Span::MONTH) < 12 => (how_many(Span::MONTH), "month", "months"),
        _ => (how_many(Span::YEAR), "year", "years"),
    };
    if count <= 1 { format!("a {one}") } else { format!("{} {many}", spelt(count as usize)) }
}

/// As a [`length`], but in hours up to two days.
pub(crate) fn duration(span: Span) -> String {
    if span < Span::DAY * 2 {
        counted((span.0 / Span::HOUR.0) as usize, "hour", "hours")
    } else {
        length(span)
    }
}

/// "three years later", or with nothing `earlier` to count from, "in 1984".
pub(crate) fn since(earlier: Option<Minute>, minute: Minute) -> String {
    match earlier.filter(|earlier| *earlier <= minute) {
        None => format!("in {}", minute.date().year),
        Some(earlier) if earlier.date() == minute.date() => "that same day".into(),
        Some(earlier) => format!("{} later", length(minute - earlier)),
    }
}

/// "at 23".
pub(crate) fn at_age(person: &Person, minute: Minute) -> String {
    match person.age(minute) {
        0 => "as a baby".into(),
        age @ 1..10 => format!("at the age of {}", spelt(age as usize)),
        age => format!("at {age}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_is_given_in_the_unit_that_suits_it() {
        let later = |span| since(Some(Minute(0)), Minute(0) + span);
        assert_eq!(later(Span::HOUR), "that same day");
        assert_eq!(later(Span::DAY * 9), "nine days later");
        assert_eq!(later(Span::DAY * 355), "a year later");
        assert_eq!(later(Span::YEAR * 31), "thirty-one years later");
        assert_eq!(later(Span::YEAR * -2), "in 1998");
    }

    #[test]
    fn nothing_is_said_to_have_lasted_longer_than_it_did() {
        assert_eq!(full_length(Span(Span::YEAR.0 * 50 - 1)), "forty-nine years");
        assert_eq!(full_length(Span::YEAR * 50), "fifty years");
    }
}
