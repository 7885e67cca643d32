//! Telling one file from another.

use xxhash_rust::xxh3::Xxh3;

use crate::section::encode;

/// A hash of a file's length and bytes. Histories name their shards by it, so it must not change.
pub fn fingerprint(file: &[u8]) -> u64 {
    let mut hash = Xxh3::new();
    hash.update(&encode(&file.len()));
    hash.update(file);
    hash.digest()
}

#[cfg(test)]
mod tests {
    use xxhash_rust::xxh3::xxh3_64;

    use super::*;

    #[test]
    fn it_is_the_hash_of_the_file_encoded_whole_as_format_1_has_it() {
        for length in [0, 7, 251, 70_000] {
            let file = Vec::from_iter((0..length).map(|at: u32| at as u8));
            assert_eq!(fingerprint(&file), xxh3_64(&encode(&file)));
        }
    }
}
