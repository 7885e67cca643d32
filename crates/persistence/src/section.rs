//! How one value is encoded, versioned and migrated.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::FormatError;

/// No length inside a section is believed beyond this.
const LARGEST_SECTION: usize = 1 << 30;

/// The name and version under which a value of type `T` is stored.
///
/// The encoding is positional: any change to the fields of `T`, or of a type inside it, needs the
/// next version and a [`Migration`].
#[derive(Debug)]
pub struct Section<T> {
    pub(crate) name: &'static str,
    pub(crate) version: u32,
    pub(crate) migrate: Migration<T>,
}

/// Reads a section that was written at an older version, by decoding a frozen copy of that
/// version's type and converting it.
pub type Migration<T> = fn(u32, &Payload) -> Result<T, FormatError>;

impl<T> Section<T> {
    /// A section at version 1.
    pub const fn new(name: &'static str) -> Self {
        Self::revised(name, 1, |_, payload| Err(payload.damaged("it has no version".into())))
    }

    /// A section at a later `version`, which reads every earlier one through `migrate`.
    pub const fn revised(name: &'static str, version: u32, migrate: Migration<T>) -> Self {
        Self { name, version, migrate }
    }
}

/// The unpacked bytes of one section.
#[derive(Debug)]
pub struct Payload {
    pub(crate) name: &'static str,
    pub(crate) bytes: Vec<u8>,
}

impl Payload {
    /// Refuses bytes that are not exactly one `T`.
    pub fn decode<T: DeserializeOwned>(&self) -> Result<T, FormatError> {
        let config = bincode::config::standard().with_limit::<LARGEST_SECTION>();
        match bincode::serde::decode_from_slice(&self.bytes, config) {
            Ok((value, read)) if read == self.bytes.len() => Ok(value),
            Ok(_) => Err(self.damaged("it has bytes left over".into())),
            Err(error) => Err(self.damaged(error.to_string())),
        }
    }

    fn damaged(&self, cause: String) -> FormatError {
        FormatError::Damaged { section: self.name, cause }
    }
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard())
        .expect("sections are plain data, which always encodes")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_payload_with_bytes_left_over_is_refused() {
        let payload = Payload { name: "pair", bytes: encode(&(1_u32, 2_u32)) };
        assert_eq!(payload.decode(), Ok((1_u32, 2_u32)));
        assert!(matches!(payload.decode::<u32>(), Err(FormatError::Damaged { .. })));
    }
}
