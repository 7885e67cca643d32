//! Reading the YAML in `data/`, with errors that say where the mistake is.
//!
//! Each crate owns the schema of its own files; this module is the part they have in common. A file
//! is parsed into a tree of [`Node`]s, which a mod may change, and the tree is then read as a
//! crate's own types.

mod deserializer;
mod files;
mod names;
mod node;
mod order;
mod parser;
mod text;
mod values;

pub use deserializer::Word;
pub use files::{DataError, DataFile, DataFiles};
pub use names::{Listed, Names, choose, closest, suggestion_for};
pub use node::{Field, Fields, Node, Position, Scalar, Value};
pub use order::dependency_order;
pub use text::{EncodingError, decode_text};
pub use values::{
    AgeRange, AnyCase, Count, Dollars, Minutes, Number, Share, any_case, some_any_case,
};
