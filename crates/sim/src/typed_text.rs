//! Tidying the names and signs that a player types.

/// A player's text with single spaces, and no breaks or invisible characters.
pub(crate) fn on_one_line(text: &str) -> String {
    let is_blank = |c| matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}');
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || is_blank(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
