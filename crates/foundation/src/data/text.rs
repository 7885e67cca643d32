//! Turning the bytes of a file that someone typed into text.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is in another encoding, such as UTF-16 (\"Unicode\") or ANSI; save it as UTF-8")]
pub struct EncodingError;

/// The text, less any byte-order mark.
pub fn decode_text(bytes: &[u8]) -> Result<&str, EncodingError> {
    Ok(str::from_utf8(bytes).or(Err(EncodingError))?.trim_start_matches('\u{feff}'))
}
