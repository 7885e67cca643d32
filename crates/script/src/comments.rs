//! Telling a comment from a `#` in a name.

/// The line up to its comment. `\#` is a `#` anywhere.
///
/// A line that `ends_in_name` may have one without the backslash, in a word or before a number.
pub(super) fn without_comment(line: &str, ends_in_name: bool) -> Result<String, String> {
    let mut said = String::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once('#') {
        rest = after;
        if let Some(before) = before.strip_suffix('\\') {
            said += before;
        } else {
            said += before;
            if !ends_in_name || begins_comment(&said, after)? {
                return Ok(said);
            }
        }
        said.push('#');
    }
    Ok(said + rest)
}

/// Whether a `#` between `before` and `after` begins a comment, on a line that ends in a name.
fn begins_comment(before: &str, after: &str) -> Result<bool, String> {
    let is_in_word = !before.ends_with(char::is_whitespace);
    let is_before_number = after.starts_with(|it: char| it.is_ascii_digit());
    let text = after.trim_start_matches('#');
    let stands_alone = text.chars().next().is_none_or(char::is_whitespace);
    if is_in_word || is_before_number {
        Ok(false)
    } else if stands_alone && text.trim().parse::<u32>().is_err() {
        Ok(true)
    } else {
        Err(format!(
            "`#{}` could be part of the name or a comment; write `\\#` in a name, and `# ` before \
             the words of a comment",
            after.trim_end()
        ))
    }
}
