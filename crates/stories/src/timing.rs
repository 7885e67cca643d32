//! Saying when something happened.

use kinstead_sim::{Minute, Person, Span};

use crate::grammar::{counted, spell_number};

/// Words a span as "nine days", "a year" or "thirty-one years". It is rounded to the nearest unit,
/// but from ten years on it is rounded down, as ages and anniversaries are.
pub(crate) fn describe_span(span: Span) -> String {
    if span >= Span::YEAR * 10 {
        return describe_span_rounded_down(span);
    }
    in_words(span, |unit| (span.0 + unit.0 / 2) / unit.0)
}

/// Words a span like [`describe_span`], but always rounded down, for how long something lasted.
pub(crate) fn describe_span_rounded_down(span: Span) -> String {
    in_words(span, |unit| span.0 / unit.0)
}

fn in_words(span: Span, how_many: impl Fn(Span) -> i64) -> String {
    let (count, one, many) = match span {
        _ if span < Span::MONTH => (how_many(Span::DAY), "day", "days"),
        _ if how_many(Span::MONTH) < 12 => (how_many(Span::MONTH), "month", "months"),
        _ => (how_many(Span::YEAR), "year", "years"),
    };
    if count <= 1 { format!("a {one}") } else { format!("{} {many}", spell_number(count as usize)) }
}

/// Words a span like [`describe_span`], but in hours if it is under two days.
pub(crate) fn describe_short_span(span: Span) -> String {
    if span < Span::DAY * 2 {
        counted((span.0 / Span::HOUR.0) as usize, "hour", "hours")
    } else {
        describe_span(span)
    }
}

/// "March 2031".
pub(crate) fn month_of(minute: Minute) -> String {
    format!("{} {}", minute.date().month_name(), minute.date().year)
}

/// Returns "three years later", or "in 1984" if there is nothing `earlier` to count from.
pub(crate) fn since(earlier: Option<Minute>, minute: Minute) -> String {
    match earlier.filter(|earlier| *earlier <= minute) {
        None => format!("in {}", minute.date().year),
        Some(earlier) if earlier.date() == minute.date() => "that same day".into(),
        // A reader adds the years to the last date given, and must come to the right one.
        Some(earlier)
            if minute - earlier >= Span::YEAR
                && describe_span(minute - earlier) != calendar_years(earlier, minute) =>
        {
            format!("in {}", minute.date().year)
        }
        Some(earlier) => format!("{} later", describe_span(minute - earlier)),
    }
}

fn calendar_years(from: Minute, to: Minute) -> String {
    describe_span(Span::YEAR * i64::from(to.date().year - from.date().year))
}

/// Words someone's age at the time, as in "at 23".
pub(crate) fn at_age(person: &Person, minute: Minute) -> String {
    match person.age(minute) {
        0 => "as a baby".into(),
        age @ 1..10 => format!("at the age of {}", spell_number(age as usize)),
        age => format!("at {age}"),
    }
}

/// Words a span like [`describe_span`], but in months where "a year" or "two years" would be far out.
pub(crate) fn describe_span_closely(span: Span) -> String {
    match span.0 / Span::MONTH.0 {
        months @ 15..=20 => format!("{} months", spell_number(months as usize)),
        _ => describe_span(span),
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
        let new_year = Minute(0).next(Span::YEAR) - Span::MONTH * i64::from(Minute(0).date().month);
        assert_eq!(since(Some(new_year), new_year + Span::MONTH * 34), "in 2003");
        assert_eq!(later(Span::YEAR * -2), "in 1998");
    }

    #[test]
    fn nothing_is_said_to_have_lasted_longer_than_it_did() {
        assert_eq!(describe_span_rounded_down(Span(Span::YEAR.0 * 50 - 1)), "forty-nine years");
        assert_eq!(describe_span_rounded_down(Span::YEAR * 50), "fifty years");
    }
}
