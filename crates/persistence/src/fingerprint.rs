//! Telling one file from another.

use xxhash_rust::xxh3::xxh3_64;

use crate::section::encode;

/// A hash of a file's bytes. Histories name their shards by it, so it must not change.
pub fn fingerprint(file: &[u8]) -> u64 {
    xxh3_64(&encode(&file))
}
