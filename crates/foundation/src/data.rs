//! Reading the YAML in `data/`, with errors that say where the mistake is.
//!
//! Each crate owns the schema of its own files; this module is the part they have in common.

mod files;
mod names;
mod order;
mod values;

pub use files::{DataError, DataFile, DataFiles, Word};
pub use names::{Listed, Names, choose, near_miss};
pub use order::dependency_order;
pub use values::{AnyCase, Dollars, Number, Share, any_case, some_any_case};
