//! Telling whether two sets of values would be stored alike.

use serde::Serialize;
use xxhash_rust::xxh3::Xxh3;

use crate::section::encode;

/// A hash over exactly the bytes that some values would be stored as.
#[derive(Clone, Default)]
pub struct Fingerprint(Xxh3);

impl Fingerprint {
    pub fn add(&mut self, value: &impl Serialize) {
        self.0.update(&encode(value));
    }

    pub fn finish(&self) -> u64 {
        self.0.digest()
    }
}
