//! What the whole-town tests and the soak share: the laws that must hold at every moment, and ways
//! to make towns and to play them at random.

pub mod fixtures;
pub mod laws;
pub mod play;
pub mod proofreading;
