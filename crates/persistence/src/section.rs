//! How one value is named, versioned and encoded.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// No length inside a section is believed beyond this.
const LARGEST_SECTION: usize = 1 << 30;

/// The name and version under which a value of type `T` is stored. The encoding is positional, so
/// each version has a type of its own.
#[derive(Debug)]
pub struct Section<T> {
    pub name: &'static str,
    pub(crate) version: u32,
    value: PhantomData<T>,
}

impl<T> Section<T> {
    pub const fn new(name: &'static str, version: u32) -> Self {
        Self { name, version, value: PhantomData }
    }
}

/// Refuses bytes that are not exactly one `T`, and says why.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let config = bincode::config::standard().with_limit::<LARGEST_SECTION>();
    match bincode::serde::decode_from_slice(bytes, config) {
        Ok((value, read)) if read == bytes.len() => Ok(value),
        Ok(_) => Err("it has bytes left over".into()),
        Err(error) => Err(error.to_string()),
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
    fn a_value_with_bytes_left_over_is_refused() {
        let bytes = encode(&(1_u32, 2_u32));
        assert_eq!(decode(&bytes), Ok((1_u32, 2_u32)));
        assert!(decode::<u32>(&bytes).is_err());
    }
}
