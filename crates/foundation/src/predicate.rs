//! One-line tests on named numbers: `married`, `not ill`, `age >= 18`.

use std::str::FromStr;

/// The numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: f32,
    pub high: f32,
}

impl Interval {
    pub const NO: Self = Self::new(0.0, 0.0);
    pub const YES: Self = Self::new(1.0, 1.0);

    pub const fn new(low: f32, high: f32) -> Self {
        Self { low, high }
    }

    pub fn contains(self, value: f32) -> bool {
        self.low <= value && value <= self.high
    }

    /// The numbers in both, if there are any.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let low = self.low.max(other.low);
        let high = self.high.min(other.high);
        (low <= high).then_some(Self { low, high })
    }
}

/// A test that the number called `name` lies in an interval. Yes is 1 and no is 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Predicate {
    pub name: String,
    pub accepts: Interval,
}

impl FromStr for Predicate {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const EDGE: f32 = f32::INFINITY;
        let unreadable = || format!("cannot read `{text}`; write `ill`, `not ill` or `age >= 18`");
        let is_operator = |c| matches!(c, '<' | '>' | '=' | '!');

        let (left, right) = text.split_at(text.find(is_operator).unwrap_or(text.len()));
        let number = right.trim_start_matches(is_operator);
        let operator = &right[..right.len() - number.len()];
        let number = number.trim().parse::<f32>().ok().filter(|number| number.is_finite());
        let left = left.to_lowercase();
        let words: Vec<&str> = left.split_whitespace().collect();

        let (name, accepts) = match (words.as_slice(), operator, number) {
            ([name], "", _) => (name, Interval::new(1.0, EDGE)),
            (["not", name], "", _) => (name, Interval::NO),
            ([name], ">=", Some(n)) => (name, Interval::new(n, EDGE)),
            ([name], ">", Some(n)) => (name, Interval::new(n.next_up(), EDGE)),
            ([name], "<=", Some(n)) => (name, Interval::new(-EDGE, n)),
            ([name], "<", Some(n)) => (name, Interval::new(-EDGE, n.next_down())),
            ([name], "=" | "==", Some(n)) => (name, Interval::new(n, n)),
            _ => return Err(unreadable()),
        };
        Ok(Self { name: (*name).to_owned(), accepts })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(text: &str, name: &str, accepted: [bool; 3]) {
        let predicate: Predicate = text.parse().unwrap();
        assert_eq!(predicate.name, name);
        assert_eq!([0.0, 1.0, 2.0].map(|x| predicate.accepts.contains(x)), accepted, "{text}");
    }

    #[test]
    fn every_form_accepts_what_it_says() {
        check("ill", "ill", [false, true, true]);
        check(" NOT  Ill ", "ill", [true, false, false]);
        check("age>1", "age", [false, false, true]);
        check("age < 1", "age", [true, false, false]);
        check("partner.age <= 1", "partner.age", [true, true, false]);
        check("age == 1", "age", [false, true, false]);
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["", "age >", "age != 3", "age >= nan", "very ill", "not age > 3"] {
            assert!(text.parse::<Predicate>().is_err(), "{text}");
        }
    }
}
