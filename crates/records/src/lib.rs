//! What is stored, apart from how it is laid out in memory.
//!
//! A *record* is plain data with public fields, and its encoding is positional, so a record's
//! fields and variants *are* the file format. Each format has a module. A released one is frozen;
//! the next reuses its records where they still fit, and defines those that differ. The crate root
//! exports the records of the format that is written today.
//!
//! A type in memory is never serialised. It implements [`Persist`], usually by derive, and the
//! compiler refuses any change to it that its record does not follow.

mod hash;
mod persist;
pub mod v1;
pub mod v2;

pub use hash::{ContentIds, TownHasher};
pub use persist::{Persist, Unordered};
pub use v2::*;

/// Matches a type with the record of the same name, field by field and variant by variant.
///
/// - `#[persist(as = Name)]` on the type, a variant or a field gives its name in the record.
/// - `#[persist(skip)]` on a field leaves it out. It is `Default` after loading.
pub use kinstead_records_derive::Persist;
