//! The points of English grammar that sentences share.

/// Words a count as "one month", "three months", "14 months" or "no months". No people are
/// "nobody".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    if count == 0 && many == "people" {
        return "nobody".into();
    }
    let number = if count < 10 { spell_number(count) } else { grouped(count) };
    format!("{number} {}", if count == 1 { one } else { many })
}

/// "2,048".
pub fn grouped(count: usize) -> String {
    kinstead_sim::Cents::dollars(count as i64).to_string().split_off(1)
}

/// Formats a number as "+3", "-0.5" or "0". Zero has no sign, even if it was rounded from below.
pub fn signed(number: f32) -> String {
    if number == 0.0 { "0".into() } else { format!("{number:+}") }
}

/// Spells out a number below a hundred, since a length of time often begins a sentence.
pub(crate) fn spell_number(number: usize) -> String {
    const SMALL: &str = "no one two three four five six seven eight nine ten eleven twelve thirteen \
        fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: [&str; 8] =
        ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
    match (number / 10, number % 10) {
        (..2, _) => SMALL.split(' ').nth(number).unwrap_or_default().into(),
        (10.., _) => number.to_string(),
        (tens, 0) => TENS[tens - 2].into(),
        (tens, units) => format!("{}-{}", TENS[tens - 2], spell_number(units)),
    }
}

/// Words an ordinal, such as "third" or "21st".
pub(crate) fn ordinal(number: u16) -> String {
    const WORDS: [&str; 9] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    match (number, number % 100, number % 10) {
        (1..=9, ..) => WORDS[usize::from(number) - 1].into(),
        (_, 11..=13, _) | (.., 0 | 4..) => format!("{number}th"),
        (.., last) => format!("{number}{}", ["st", "nd", "rd"][usize::from(last) - 1]),
    }
}

/// Adds the indefinite article, as in "a baker" or "an engineer".
pub fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_people_are_nobody() {
        assert_eq!(counted(0, "person", "people"), "nobody");
        assert_eq!(counted(0, "birth", "births"), "no births");
        assert_eq!(counted(2, "person", "people"), "two people");
    }

    #[test]
    fn zero_has_no_sign() {
        assert_eq!([-0.3, 0.3, -2.6, 7.0].map(f32::round).map(signed), ["0", "0", "-3", "+7"]);
    }
}
