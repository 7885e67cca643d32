//! Saying when something happened.

use kinstead_sim::{Minute, Person, Span};

use crate::words::{counted, spelt};

/// "nine days", "a year", "thirty-one years".
pub(crate) fn length(span: Span) -> String {
    let rounded = |unit: Span| ((span.0 + unit.0 / 2) / unit.0).max(1) as usize;
    let (count, one, many) = match span {
        _ if span < Span::MONTH => (rounded(Span::DAY), "day", "days"),
        _ if rounded(Span::MONTH) < 12 => (rounded(Span::MONTH), "month", "months"),
        _ => (rounded(Span::YEAR), "year", "years"),
    };
    if count == 1 { format!("a {one}") } else { format!("{} {many}", spelt(count)) }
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
}
